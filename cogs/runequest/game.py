"""RuneQuest, as the bot sees a game."""

from pathlib import Path

from bot.game import Game
from bot.ui.view import Markup
from cogs.runequest import prompts, tracker
from cogs.runequest.aid import aid_card
from cogs.runequest.status import status_card
from cogs.runequest.templates import SAMPLE, TEMPLATES
from cogs.runequest.tracker import FightView
from rules.engine import Verb
from rules.engine.offers import is_legal
from rules.runequest import skills
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry
from rules.runequest.encounter import RuneQuest
from rules.runequest.equipment import weapons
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
_OWED = {"bleed": prompts.bleeding, "shock": prompts.shock}


class RuneQuestGame(Game[RuneQuest, Fighter]):
    """RuneQuest's fighters, cards and shared commands."""

    rules = RuneQuest
    locales = Path(__file__).with_name("locales")
    templates = TEMPLATES
    sample = SAMPLE
    addable = (*weapons.CATALOGUE, *skills.CATEGORIES)

    essentials = tuple(CHARACTERISTICS)
    tracker = staticmethod(tracker.tracker)
    prompt = staticmethod(prompts.prompt)
    status = staticmethod(status_card)
    after_fight = staticmethod(aid_card)

    def blank(self, name: str) -> Fighter:
        fighter = Fighter(name=name)
        fighter.refit()
        return fighter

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
