"""Names for annotations only. At run time the encounter imports every topic, not the reverse."""

from typing import TypeAlias

from rules import engine
from rules.two_action.encounter import TwoAction

Fight: TypeAlias = TwoAction
Scene: TypeAlias = engine.Scene[TwoAction]
