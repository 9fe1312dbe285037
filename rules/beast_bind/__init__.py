"""Beast Bind, first edition."""

from rules.dice import Dialect


class BeastBindDialect(Dialect):
    """Beast Bind's typed rolls. None is a critical, since each table sets which roll is one."""

    check_formula = "2D6<={skill}{modifier}"


DIALECT = BeastBindDialect()
