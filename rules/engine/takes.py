"""The record of the latest command that moved the fight on, from which it can be amended."""

import re
from collections.abc import Sequence

from msgspec import Struct

from rules.dice import Dice
from rules.engine.fighters import FighterId

MOST_AMENDABLE_ROLLS = 200
MOST_DEPTH = 100
"""After more commands than this, a take can no longer be amended, and is dropped."""
ROLL_PATTERN = re.compile(r"@[0-9]+/#[0-9]+/[-a-z]+/[0-9]+")
REROLL, SHIFT, SET = "reroll", "shift", "set"


class Change(Struct, frozen=True):
    """One amendment. A game may add kinds of its own, and ask for them with `Scene.is_changed`."""

    kind: str
    roll: str
    """The key of a `Drawn`."""
    amount: int = 0
    """For a shift, how far the dice move. For a set, what they add up to."""
    payer: FighterId | None = None
    cost: int = 0


class Drawn(Struct):
    """A roll as it stands, or, with no dice, some other amount that can be amended."""

    key: str
    fighter: FighterId
    purpose: str
    sides: list[int]
    total: int
    """Of the dice alone."""
    target: int | None = None


class Take(Struct):
    """The dice of the latest command, by key, with all that is needed to play it again."""

    number: int
    commands: list[dict[str, object]] = []
    """The command as plain data, and then the asides that have followed it."""
    depth: int = 1
    """How many commands have been played since the encounter that it started from."""
    rolls: list[Drawn] = []
    faces: dict[str, int] = {}
    """Every die drawn, before shifts. Those no longer called for stay, so none is a free reroll."""
    changes: list[Change] = []

    def roll(self, key: str) -> Drawn | None:
        """The roll with this key, if there is one."""
        return next((drawn for drawn in self.rolls if drawn.key == key), None)

    def key(self, fighter: FighterId, purpose: str, occurrence: int) -> str:
        """The key of a roll in this take, in the form of `ROLL_PATTERN`."""
        return f"@{self.number}/{fighter}/{purpose}/{occurrence}"

    def draw(self, key: str, sides: Sequence[int], dice: Dice) -> list[int]:
        """The faces of a roll: remembered where they can be, and as its changes leave them."""
        faces = []
        for index, size in enumerate(sides):
            die = f"{key} {index}d{size}"
            if die not in self.faces:
                self.faces[die] = dice.roll(size)
            faces.append(self.faces[die])
        total = sum(faces)
        changes = self.changes_to(key)
        reroll = next((change for change in reversed(changes) if change.kind == REROLL), None)
        for change in changes:
            if change is reroll:  # Earlier shifts stay, but only as far as the new dice can go.
                total = min(sum(sides), max(len(sides), total))
            elif change.kind == SET:
                total = change.amount
            elif change.kind == SHIFT:
                total += change.amount
        return _adding_up_to(total, faces, sides)

    def changes_to(self, key: str) -> list[Change]:
        return [change for change in self.changes if change.roll == key]

    def amended(self, change: Change) -> "Take":
        """The start of another try. A reroll forgets the dice and any set total, but no shift."""
        faces, changes = dict(self.faces), self.changes
        if change.kind == REROLL:
            faces = {die: face for die, face in faces.items() if die.split()[0] != change.roll}
            changes = [made for made in changes if (made.kind, made.roll) != (SET, change.roll)]
        return Take(self.number, self.commands, self.depth + 1, [], faces, [*changes, change])


def _adding_up_to(total: int, faces: list[int], sides: Sequence[int]) -> list[int]:
    """Turn the dice, first to last, until they show a total or can go no further."""
    for index, most in enumerate(sides):
        faces[index] = min(most, max(1, faces[index] + total - sum(faces)))
    return faces
