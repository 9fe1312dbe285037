"""Beast Bind, first edition."""

from rules.dice import Dialect


class BeastBindDialect(Dialect):
    """A typed roll has no critical, since which roll is one is a table's own setting."""

    check_formula = "2D6<={skill}{modifier}"


DIALECT = BeastBindDialect()
