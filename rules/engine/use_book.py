"""The command that changes a table's book, and what a row of it does to a fighter."""

from typing import ClassVar

from rules.engine.book import BookMark
from rules.engine.commands import Command
from rules.engine.encounter import AnyEncounter
from rules.engine.events import BookChanged
from rules.engine.fighters import Fighter, FighterId
from rules.engine.powers.interpreter import cast
from rules.engine.powers.magic import Casting
from rules.engine.refusal import require
from rules.engine.rule_tables import Row, RuleTable
from rules.engine.scene import Scene
from rules.engine.sheet_values import set_value


class UseBook(Command, tag="use-book"):
    """The GM's command to play by a book from now on, or with none by the ready-made rules."""

    can_be_amended: ClassVar[bool] = False

    book: BookMark | None
    settings: dict[str, str] = {}
    powers: dict[FighterId, dict[str, str]] = {}
    """The values that it gives to powers which these fighters have as blanks."""

    def check(self, encounter: AnyEncounter) -> None:
        require(self.book or encounter.settings.book, "no-book")
        keys = list(encounter.settings.slots())
        for key in self.settings:
            require(key in keys, "not-one-of", text=key, choices=keys)

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        settings, slots = encounter.settings, encounter.settings.slots()
        defaults = type(settings)().slots()
        earlier = settings.book.settings if settings.book else []
        wanted = {key: defaults[key].text for key in earlier if key in defaults} | self.settings
        changed = [key for key, text in wanted.items() if slots[key].text != text]
        for key in changed:
            slots[key].assign(wanted[key])
        settings.book = self.book
        scene.tell(BookChanged(self.book.name if self.book else None))
        for key in changed:
            encounter.after_setting(scene, key)
        for fighter in encounter:
            for key, text in self.powers.get(fighter.id, {}).items():
                set_value(fighter, key, text)


def befall(scene: Scene, table: RuleTable, row: Row, fighter: Fighter) -> None:
    """Do to a fighter whatever a row does as a power. Nobody resists it."""
    if row.does:
        cast(scene, Casting(f"table-{table.name}", row.does, None, [fighter.id], strength=0))
