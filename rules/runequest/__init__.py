"""RuneQuest, third edition, with the house rules of 1996 and 1998."""

from rules.runequest.levels import RuneQuestDialect

DIALECT = RuneQuestDialect()
