"""Beast Bind, as the bot sees a game."""

from collections.abc import Sequence
from pathlib import Path

from bot.game import Game
from bot.ui.tracker import appearance, name_of
from cogs.beast_bind import prompts, tracker
from cogs.beast_bind.field import field_of
from cogs.beast_bind.layout import BeastBindLayout
from cogs.beast_bind.status import status_card
from cogs.beast_bind.templates import SAMPLE, TEMPLATES
from cogs.beast_bind.tones import CUES
from cogs.beast_bind.tracker import FightView
from rules.beast_bind.actions import Attack
from rules.beast_bind.defence import Defend, Dodge
from rules.beast_bind.encounter import BeastBind
from rules.beast_bind.fighter import Fighter, Kind
from rules.beast_bind.gear import Ability, Use
from rules.beast_bind.harm import is_worsening
from rules.beast_bind.recovery import Treat
from rules.beast_bind.sheet import ESSENTIALS
from rules.engine import Verb

_VERBS: dict[str, type[Verb]] = {"attack": Attack, "parry": Defend, "dodge": Dodge}
_PLAIN_CHECKS = {"parry": (Use.DEFENCE, Use.BRAWL, Use.MELEE, Use.DODGE), "dodge": (Use.DODGE,)}


class BeastBindGame(Game[BeastBind, Fighter]):
    """Beast Bind's fighters, cards and shared commands."""

    rules = BeastBind
    locales = Path(__file__).with_name("locales")
    templates = TEMPLATES
    sample = SAMPLE
    cues = CUES
    layout = BeastBindLayout
    tallies = ("humanity", "love", "sin")
    essentials = ESSENTIALS
    tracker = staticmethod(tracker.tracker)
    prompt = staticmethod(prompts.prompt)
    status = staticmethod(status_card)
    field = staticmethod(field_of)

    def blank(self, name: str) -> Fighter:
        return Fighter(name=name)

    def route(self, command: str, view: FightView, fighter: Fighter) -> type[Verb] | str:
        if command == "shock":
            return f"{view.say('no-such-rule-shock')}\n{_how_it_stands(view, fighter)}"
        if command != "bleed":
            return _VERBS[command]
        if view.is_gm and fighter.kind is Kind.HUMAN and fighter.is_standing:
            return Treat
        state = "bleed-worsening" if is_worsening(fighter) else "bleed-steady"
        key = state if fighter.kind is Kind.HUMAN else "refusal-needs-no-care"
        return f"{view.say('no-such-rule-bleed')}\n{view.say(key, fighter=fighter.id)}"

    def plain_check(self, command: str, view: FightView, fighter: Fighter) -> Sequence[str]:
        if command == "attack":
            return [key for key in view.encounter.checks(fighter) if key.endswith(".attack")]
        techniques = [technique.name for technique in fighter.usable(*_PLAIN_CHECKS[command])]
        return [*techniques, *(score.value for score in reversed(Ability))]


def _how_it_stands(view: FightView, fighter: Fighter) -> str:
    if view.knows(fighter):
        return "\n".join(tracker.in_full(view, fighter))
    return f"{name_of(view, fighter)} {appearance(view, fighter)}"


GAME = BeastBindGame()
