"""Sword World, as the bot sees a game."""

import re
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType

from bot.game import Game
from bot.ui.tracker import name_of
from cogs.sword_world import hokanjo, prompts, tracker
from cogs.sword_world.derived import derived
from cogs.sword_world.field import field_of
from cogs.sword_world.layout import SwordWorldLayout
from cogs.sword_world.status import status_card
from cogs.sword_world.templates import SAMPLE, TEMPLATES
from cogs.sword_world.tones import CUES
from cogs.sword_world.tracker import FightView
from rules.engine import Verb
from rules.engine.offers import is_legal
from rules.sword_world.declarations import Attack
from rules.sword_world.encounter import SwordWorld
from rules.sword_world.fighter import Fighter
from rules.sword_world.rating import NEVER_CRITICAL
from rules.sword_world.sheet import ABILITIES, MONSTER_KEYS, STANDARD_GEAR
from rules.sword_world.troubles import Recover, Resist

_PLAIN_CHECKS = {"attack": "attack", "dodge": "evasion"}


class SwordWorldGame(Game[SwordWorld, Fighter]):
    """Sword World's fighters, cards and shared commands."""

    rules = SwordWorld
    locales = Path(__file__).with_name("locales")
    templates = TEMPLATES
    sample = SAMPLE
    cues = CUES
    addable = (*MONSTER_KEYS, *STANDARD_GEAR)
    essentials = ABILITIES
    stand_ins = MappingProxyType(
        {"weapon.sword": attrgetter("weapons"), "fighter": attrgetter("level")}
    )
    suits_duels = True
    layout = SwordWorldLayout
    derived = staticmethod(derived)
    read_json = staticmethod(hokanjo.read)
    tracker = staticmethod(tracker.tracker)
    prompt = staticmethod(prompts.prompt)
    status = staticmethod(status_card)
    field = staticmethod(field_of)

    def blank(self, name: str) -> Fighter:
        return Fighter(name=name)

    def read_roll(self, formula: str, label: str) -> Sequence[tuple[str, str]]:
        found = re.match(r"K([0-9]+)[-+0-9]*@([0-9]+)$", formula)
        if not found:
            return []
        names_armour = re.search("防御|鎧|armou?r", label, re.IGNORECASE)
        is_armour = int(found[2]) >= NEVER_CRITICAL and names_armour
        return [("armour-key" if is_armour else f"weapon.{label}", found[1])]

    def route(self, command: str, view: FightView, fighter: Fighter) -> type[Verb] | str:
        if command == "attack":
            return Attack
        if command != "shock":
            return view.say(f"no-such-rule-{command}")
        for verb in (Resist, Recover):
            if is_legal(view.encounter, verb(fighter.id)):
                return verb
        lines = tracker.trouble_lines(view, fighter) or [view.say("no-troubles")]
        return "\n".join([name_of(view, fighter), *lines])

    def plain_check(self, command: str, view: FightView, fighter: Fighter) -> Sequence[str]:
        keys = view.encounter.checks(fighter)
        return [key for key in keys if key.rpartition(".")[2] == _PLAIN_CHECKS.get(command)]


GAME = SwordWorldGame()
