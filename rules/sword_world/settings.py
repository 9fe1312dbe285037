"""What the GM can choose."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from rules import engine
from rules.engine import Name, Slot, slots_of
from rules.sword_world.stances import Stance, usual_stances


class Settings(engine.Settings, kw_only=True):
    """The GM's choices: whether a fight is lethal, the doubtful rules, and the six stances."""

    lethal: bool = False
    death_check_base: Annotated[int, Meta(ge=0, le=30)] = 7
    key_lost_to_resistance: Annotated[int, Meta(ge=0, le=100)] = 10
    stances: Annotated[dict[Name, Stance], Meta(min_length=6, max_length=6)] = msgspec.field(
        default_factory=usual_stances
    )
    """By the name that each had at first."""
    cost_divisor: Literal["magic-power", "skill-margin"] = "magic-power"
    expansion_costs: Literal["multiplied", "added"] = "multiplied"
    weapon_spells_add: bool = False
    experience_a_level: Annotated[int, Meta(ge=0, le=1000)] = 10

    def slots(self) -> dict[str, Slot]:
        found = {key: slot for key, slot in super().slots().items() if key != "stances"}
        for key, stance in self.stances.items():
            found |= slots_of(stance, *stance.__struct_fields__, prefix=key)
        return found
