"""What the GM can choose."""

from typing import Annotated

from msgspec import Meta

from rules import engine
from rules.gurps.gear import Adjustment


class Settings(engine.Settings, kw_only=True):
    """The GM's choices: a limit to the front lane, shots from front to front, and bleeding."""

    front_limit: Annotated[int, Meta(ge=1, le=99)] | None = None
    front_to_front_ranged: Adjustment | None = 0
    """None forbids the shot."""
    bleeding: bool = False
