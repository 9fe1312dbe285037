"""What a game supplies for its characters to grow."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.engine.counters import COUNTER, MAX_COUNT, add_counter
from rules.engine.events import Awarded, Rolled
from rules.engine.fighters import MAX_MARKS, Fighter
from rules.engine.refusal import require

if TYPE_CHECKING:
    from rules.engine.commands import Verb
    from rules.engine.encounter import Encounter
    from rules.engine.scene import Scene

E = TypeVar("E", bound="Encounter[Any, Any]")
F = TypeVar("F", bound=Fighter)
EXPERIENCE = "experience"


class Growth(Generic[E, F]):
    """A game's rules of experience. As it stands, it only keeps count of the points given."""

    verb: type[Verb] | None = None
    """How a player spends what was awarded."""

    def earned(self, encounter: E, fighter: F, roll: Rolled) -> str | None:
        """The mark that a PC's roll earns, such as a tick on its skill."""
        return None

    def note_defeat(self, encounter: E, foe: F) -> None:
        """Credit the party with a foe who is leaving beaten."""

    def check_award(self, encounter: E, points: int | None) -> None:
        """Refuse an award that has points which the game has no use for, or lacks those it needs."""
        require(points, "experience-needs-points")

    def award(self, scene: Scene[E], fighter: F, points: int | None) -> None:
        """Give one PC the adventure's experience, using up their marks, and tell of it."""
        add_counter(fighter.counters, f"{COUNTER}.{EXPERIENCE}")
        total = min(MAX_COUNT, fighter.counters[EXPERIENCE] + (points or 0))
        fighter.counters[EXPERIENCE] = total
        scene.tell(Awarded(fighter.id, points or 0, total))


def give_mark(fighter: Fighter, mark: str, count: int = 1, *, is_secret: bool = False) -> None:
    """Note something towards a fighter's next experience."""
    marks = fighter.secret_marks if is_secret else fighter.marks
    if mark in marks or len(marks) < MAX_MARKS:
        marks[mark] = marks.get(mark, 0) + count


def disclose_marks(fighter: Fighter) -> None:
    """Count what secret checks have earned with the rest."""
    for mark, count in fighter.secret_marks.items():
        give_mark(fighter, mark, count)
    fighter.secret_marks = {}


def mark_rolls(scene: Scene) -> None:
    """Give the PCs what the rolls of this scene have earned."""
    encounter = scene.encounter
    pcs = {fighter.id: fighter for fighter in encounter if fighter.pc}
    for roll in scene.events:
        if isinstance(roll, Rolled) and (fighter := pcs.get(roll.fighter)):
            mark = encounter.growth.earned(encounter, fighter, roll)
            if mark:
                give_mark(fighter, mark)
