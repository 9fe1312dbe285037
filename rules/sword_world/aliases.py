"""Names for annotations only. At run time the encounter imports every topic, not the reverse."""

from typing import TypeAlias

from rules import engine
from rules.sword_world.encounter import SwordWorld

Fight: TypeAlias = SwordWorld
Scene: TypeAlias = engine.Scene[SwordWorld]
