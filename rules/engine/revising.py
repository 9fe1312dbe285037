"""A player's changes to their own sheet."""

from typing import ClassVar

from rules.engine.events import ValueRemoved
from rules.engine.fighters import PORTRAIT
from rules.engine.scene import Scene
from rules.engine.sheet_values import editable, set_or_roll
from rules.engine.table import AboutFighter


class Revise(AboutFighter, tag="revise"):
    """A player's command to set values on their own sheet, and take things off it."""

    can_be_amended: ClassVar[bool] = False
    brings_numbers: ClassVar[bool] = True

    values: dict[str, str]
    removed: list[str] = []

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        fighter = encounter[self.fighter]
        for key, text in self.values.items():
            is_new = key not in editable(fighter)
            changed = set_or_roll(scene, fighter, key, text)
            if is_new or changed.secret_before != changed.secret_after:
                scene.tell(changed)
                encounter.after_edit(scene, fighter, key)
        encounter.take = None
        for key in self.removed:
            if key == PORTRAIT:
                fighter.portrait = None
            elif key in fighter.sheet() and encounter.take_off_sheet(fighter, key):
                scene.tell(ValueRemoved(fighter.id, key))
