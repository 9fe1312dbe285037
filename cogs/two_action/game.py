"""The two-action game, as the bot sees a game."""

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType

from bot.game import Game
from cogs.two_action import prompts, tracker
from cogs.two_action.field import field_of
from cogs.two_action.status import status_card
from cogs.two_action.templates import SAMPLE, TEMPLATES
from cogs.two_action.tones import CUES
from cogs.two_action.tracker import FightView
from rules.engine import Verb
from rules.engine.offers import Offer
from rules.two_action.attacks import Charge, MeleeAttack, QuickAttack, Shoot
from rules.two_action.encounter import TwoAction
from rules.two_action.fighter import Fighter
from rules.two_action.gear import SAVES
from rules.two_action.openings import Opening, OpportunityAttack
from rules.two_action.sheet import ABILITIES
from rules.two_action.stances import Guard
from rules.two_action.turns import Turn


class TwoActionGame(Game[TwoAction, Fighter]):
    """The two-action game's fighters, cards and shared commands."""

    rules = TwoAction
    locales = Path(__file__).with_name("locales")
    templates = TEMPLATES
    sample = SAMPLE
    cues = CUES
    stand_ins = MappingProxyType({"weapon.sword": attrgetter("weapons")})
    addable = (*SAVES.values(), *(f"save.{name}" for name in SAVES.values()))
    essentials = (*ABILITIES, "hp")
    tracker = staticmethod(tracker.tracker)
    prompt = staticmethod(prompts.prompt)
    status = staticmethod(status_card)
    field = staticmethod(field_of)

    def blank(self, name: str) -> Fighter:
        return Fighter(name=name)

    def route(self, command: str, view: FightView, fighter: Fighter) -> type[Verb] | str:
        turn = view.encounter.pending(Turn)
        if command == "attack":
            return _attack(view.encounter, fighter)
        if command == "parry" and turn and turn.fighter == fighter.id:
            return Guard
        answer = view.say(f"no-such-rule-{command}")
        return f"{answer}\n{tracker.counters(view, fighter)}" if command == "shock" else answer

    def plain_check(self, command: str, view: FightView, fighter: Fighter) -> Sequence[str]:
        if command == "attack":
            weapons = sorted(fighter.weapons, key=lambda weapon: not weapon.in_hand)
            return [f"{weapon.name}.attack" for weapon in weapons] or ["melee-hit"]
        return ["melee-evasion"] if command == "dodge" else []


def _attack(fight: TwoAction, fighter: Fighter) -> type[Verb]:
    """The attack that can be made now, or else the one whose refusal will help most."""
    opening = fight.pending(Opening)
    if opening and opening.fighter == fighter.id:
        return OpportunityAttack
    usual = Shoot if fighter.held(ranged=True) else MeleeAttack
    kinds: Sequence[type[Verb]] = (MeleeAttack, Shoot, QuickAttack, Charge)
    return next((kind for kind in kinds if Offer(fight, fighter, kind, {}).is_legal), usual)


GAME = TwoActionGame()
