"""Which weapon is in hand, as a value of the sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from rules.engine.refusal import require
from rules.engine.slots import Slot

if TYPE_CHECKING:
    from rules.engine.fighters import Fighter

IN_HAND = "in-hand"


class _Hand(Struct):
    """A fighter's choice of weapon, in the form that a slot can hold."""

    typed_as: ClassVar[dict[str, object]] = {"in_hand": str | None}

    fighter: Any

    @property
    def in_hand(self) -> str | None:
        name: str | None = self.fighter.wielded
        return name

    @in_hand.setter
    def in_hand(self, name: str | None) -> None:
        choices = self.fighter.wieldable
        require(name is None or name in choices, "not-one-of", text=name, choices=choices)
        if name and name != self.fighter.wielded:
            self.fighter.put_in_hand(name)


def in_hand_slots(fighter: Fighter) -> dict[str, Slot]:
    """The slot, for a fighter who has a choice."""
    return {IN_HAND: Slot(_Hand(fighter), "in_hand")} if len(fighter.wieldable) > 1 else {}
