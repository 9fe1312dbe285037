"""The rules of Gyoji's games. Pure: no Discord, database, clock or display text.

>>> roll("K20+5@10", system="sword-world", dice=ScriptedDice([3, 4])).total
10
"""

from rules import moved as moved  # First, since it has a part in how the rest is imported.
from rules.dice import Dice, DiceError, Result, ScriptedDice, SecureDice, SeededDice
from rules.rolling import roll

__all__ = ["Dice", "DiceError", "Result", "ScriptedDice", "SecureDice", "SeededDice", "roll"]
