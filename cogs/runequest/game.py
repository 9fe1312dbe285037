"""RuneQuest, as the bot sees a game."""

import re
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType

from bot.game import Game
from bot.ui.view import Markup
from cogs.runequest import prompts, tracker
from cogs.runequest.aid import aid_card
from cogs.runequest.blocks.layout import RuneQuestLayout
from cogs.runequest.derived import derived
from cogs.runequest.field import field_of
from cogs.runequest.injuries import injuries
from cogs.runequest.status import status_card
from cogs.runequest.templates import SAMPLE, TEMPLATES
from cogs.runequest.tones import CUES
from cogs.runequest.tracker import FightView
from rules.engine import Verb
from rules.engine.offers import is_legal
from rules.runequest import skills
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry
from rules.runequest.encounter import RuneQuest
from rules.runequest.equipment import weapons
from rules.runequest.equipment.armour import Suit
from rules.runequest.fighter import Fighter
from rules.runequest.magic.declare import SpiritAttack
from rules.runequest.rounds.bookkeeping import Bleed, Shock
from rules.runequest.sheet import CHARACTERISTICS

_VERBS: dict[str, type[Verb]] = {
    "attack": Attack,
    "parry": Parry,
    "dodge": Dodge,
    "bleed": Bleed,
    "shock": Shock,
}
_SHIELD_PARRY = re.compile(
    r"(.*(?:シールド|バックラー|ヒーター|カイト|ホプライト|shield|buckler|heater|kite|hoplite))"
    r"\W*(?:での?|の)?(?:受け|parry)\W*",
    re.IGNORECASE,
)
_OWED = {"bleed": prompts.bleeding, "shock": prompts.shock}


class RuneQuestGame(Game[RuneQuest, Fighter]):
    """RuneQuest's fighters, cards and shared commands."""

    rules = RuneQuest
    locales = Path(__file__).with_name("locales")
    templates = TEMPLATES
    sample = SAMPLE
    cues = CUES
    addable = (*weapons.CATALOGUE, *skills.CATEGORIES)
    stand_ins = MappingProxyType({"shortsword": attrgetter("wieldable")})
    body_key = "own-body"
    suits_of_armour = tuple(suit.value for suit in Suit)

    essentials = tuple(CHARACTERISTICS)
    layout = RuneQuestLayout
    derived = staticmethod(derived)
    tracker = staticmethod(tracker.tracker)
    prompt = staticmethod(prompts.prompt)
    status = staticmethod(status_card)
    field = staticmethod(field_of)
    after_fight = staticmethod(aid_card)
    injuries = staticmethod(injuries)

    def blank(self, name: str) -> Fighter:
        fighter = Fighter(name=name)
        fighter.refit()
        return fighter

    def read_roll(self, formula: str, label: str) -> Sequence[tuple[str, str]]:
        """A shield's own figure is its parry, so `ターゲットシールド受け` is the shield."""
        readings = super().read_roll(formula, label)
        found = _SHIELD_PARRY.fullmatch(label)
        return [(found[1], readings[0][1]), *readings] if found and readings else readings

    def route(self, command: str, view: FightView, fighter: Fighter) -> type[Verb] | str:
        if command == "attack" and fighter.is_spirit:
            return SpiritAttack
        verb = _VERBS[command]
        if command not in _OWED or is_legal(view.encounter, verb(fighter.id)):
            return verb
        if owed := _OWED[command](view, fighter):
            return view.say("owes-later", fighter=fighter.id, what=Markup(owed))
        return view.say(f"owes-no-{command}", fighter=fighter.id)


GAME = RuneQuestGame()
