"""Sword World, first edition, with the advanced mock-battle rules."""

from rules.sword_world.dialect import SwordWorldDialect

DIALECT = SwordWorldDialect()
