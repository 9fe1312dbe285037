"""GURPS, as the bot sees a game."""

from collections.abc import Mapping
from pathlib import Path

from bot.game import Game, Reading
from cogs.gurps import gcs, prompts, tracker
from cogs.gurps.blocks.layout import GurpsLayout
from cogs.gurps.derived import derived
from cogs.gurps.field import field_of
from cogs.gurps.status import shock_report, status_card
from cogs.gurps.templates import SAMPLE, TEMPLATES
from cogs.gurps.tones import CUES
from cogs.gurps.tracker import FightView
from rules.engine import Verb
from rules.gurps.armoury import READY_MADE, THRUSTS
from rules.gurps.attacks import Attack
from rules.gurps.damage import DamageType
from rules.gurps.defence import Dodge, Parry
from rules.gurps.encounter import Gurps
from rules.gurps.fighter import Fighter
from rules.gurps.recovery import Bleed
from rules.gurps.sheet import ATTRIBUTES
from rules.gurps.spells import KNOWN

_VERBS: dict[str, type[Verb]] = {"attack": Attack, "parry": Parry, "dodge": Dodge, "bleed": Bleed}


class GurpsGame(Game[Gurps, Fighter]):
    """GURPS's fighters, cards and shared commands."""

    rules = Gurps
    locales = Path(__file__).with_name("locales")
    templates = TEMPLATES
    sample = SAMPLE
    cues = CUES
    addable = (
        *(f"spell.{name}" for name in KNOWN),
        *(f"weapon.{name}" for name in READY_MADE),
        *(f"dr-vs.{kind}" for kind in DamageType),
    )
    comes_with = {f"weapon.{name}": f"weapon.{thrust.name}" for name, thrust in THRUSTS.items()}
    essentials = ATTRIBUTES
    layout = GurpsLayout
    derived = staticmethod(derived)
    tracker = staticmethod(tracker.tracker)
    prompt = staticmethod(prompts.prompt)
    status = staticmethod(status_card)
    field = staticmethod(field_of)

    def blank(self, name: str) -> Fighter:
        return Fighter(name=name)

    def read_json(self, document: Mapping[str, object]) -> Reading | None:
        return gcs.read(document)

    def route(self, command: str, view: FightView, fighter: Fighter) -> type[Verb] | str:
        return _VERBS.get(command) or shock_report(view, fighter)


GAME = GurpsGame()
