"""Names for annotations only. At run time the encounter imports every topic, not the reverse."""

from typing import TypeAlias

from rules import engine
from rules.runequest.encounter import RuneQuest

Fight: TypeAlias = RuneQuest
Scene: TypeAlias = engine.Scene[RuneQuest]
