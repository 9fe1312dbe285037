"""Dice: where they come from, how they are written, and what they add up to."""

from rules.dice.dialect import Check, Dialect
from rules.dice.errors import DiceError
from rules.dice.result import Result, Verdict
from rules.dice.sources import Dice, ScriptedDice, ScriptError, SecureDice, SeededDice

__all__ = [
    "Check",
    "Dialect",
    "Dice",
    "DiceError",
    "Result",
    "ScriptError",
    "ScriptedDice",
    "SecureDice",
    "SeededDice",
    "Verdict",
]
