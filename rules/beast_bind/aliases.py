"""Names for annotations only. At run time the encounter imports every topic, not the reverse."""

from typing import TypeAlias

from rules import engine
from rules.beast_bind.encounter import BeastBind

Fight: TypeAlias = BeastBind
Scene: TypeAlias = engine.Scene[BeastBind]
