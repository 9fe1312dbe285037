"""A homebrew 2D6 game with two actions a round."""

from rules.dice import Dialect

DIALECT = Dialect()
