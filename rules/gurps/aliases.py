"""Names for annotations only. At run time the encounter imports every topic, not the reverse."""

from typing import TypeAlias

from rules import engine
from rules.gurps.encounter import Gurps

Fight: TypeAlias = Gurps
Scene: TypeAlias = engine.Scene[Gurps]
