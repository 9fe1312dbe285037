"""What the GM can choose."""

from typing import Annotated

from msgspec import Meta

from rules import engine
from rules.gurps.gear import Adjustment


class Settings(engine.Settings, kw_only=True):
    """The GM's choices: the lanes, the optional rules, and the points on which tables differ."""

    front_limit: Annotated[int, Meta(ge=1, le=99)] | None = None
    front_to_front_ranged: Adjustment | None = 0
    """None forbids the shot."""
    bleeding: bool = False
    spell_distance: Annotated[int, Meta(ge=0, le=9)] = 0
    """The penalty for each lane between a caster and the subject of an ordinary spell."""
    area_radius: Annotated[int, Meta(ge=1, le=9)] = 2
    """The yards of radius that it takes to cover a lane, by which an area's cost is multiplied."""
    early_missile_roll: bool = False
    magery_raises_limits: bool = False
    recalled_effects: bool = True
    backfire_table: bool = True
    tech_level: Annotated[int, Meta(ge=0, le=4)] = 3
