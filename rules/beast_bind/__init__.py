"""Beast Bind, first edition."""

from rules.dice import Dialect

DIALECT = Dialect()
