"""A homebrew 2D6 game with two actions a round."""

from rules.dice import Dialect


class TwoActionDialect(Dialect):
    """The game's typed rolls, which have no criticals."""

    against_formula = "2D6+{skill}{modifier}>={against}"


DIALECT = TwoActionDialect()
