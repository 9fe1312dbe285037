"""What the rules page leaves open. Every default here is our own."""

import re
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from rules import engine
from rules.engine import require
from rules.two_action.gear import Adjustment

DiceTotal = Annotated[int, Meta(ge=2, le=12)]
_SEPARATORS = re.compile(r"[\s,、]+")


class Settings(engine.Settings, kw_only=True):
    """A table's choices for what the rules page leaves open."""

    lists_of_verbs: ClassVar[tuple[str, ...]] = ("extra_provokers",)
    """The settings that take verbs by their names in either language."""

    dramatic_on: DiceTotal | None = 12
    fatal_on: DiceTotal | None = 2
    ability_to_damage: bool = True
    catch_breath: Literal["half", "full"] = "half"
    opportunity_limit: Annotated[int, Meta(ge=0, le=99)] = 1
    extra_provokers: Annotated[str, Meta(max_length=400)] | None = None
    """The tags of further actions that provoke, as `shoot, reload`."""
    cover_bonus: Annotated[int, Meta(ge=0, le=99)] = 2
    prone_modifier: Adjustment = 0

    @property
    def provokers(self) -> list[str]:
        """The tags of the actions that this table has made to provoke."""
        return _SEPARATORS.split(self.extra_provokers.lower()) if self.extra_provokers else []

    def check(self, actions: Sequence[str]) -> None:
        """Refuse a total that is both fatal and dramatic, or a provoker not among `actions`."""
        require(self.fatal_on is None or self.fatal_on != self.dramatic_on, "same-total")
        for tag in self.provokers:
            require(tag in actions, "no-such-action", text=tag, choices=actions)
