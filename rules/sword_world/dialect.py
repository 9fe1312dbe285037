"""Sword World's dice as players type them."""

from rules.dice import Check, Dialect, Verdict
from rules.sword_world.rating import DOUBLE_ONES, DOUBLE_SIXES
from rules.sword_world.rating_command import RatingCommand, read_rating_command


def judge_doubles(natural: int) -> Verdict | None:
    """The verdict of double sixes, which succeed, or double ones, which fail; or None."""
    if natural == DOUBLE_SIXES:
        return Verdict(True, critical=True)
    return Verdict(False, fumble=True) if natural == DOUBLE_ONES else None


class SwordWorldDialect(Dialect):
    """Sword World's dice as players type them: two-dice checks, and `K` rating rolls."""

    judged_dice = (2, 6)
    check_formula = "2D6+{skill}{modifier}>=?"
    against_formula = "2D6+{skill}{modifier}>={against}"

    def command(self, formula: str) -> RatingCommand | None:
        return read_rating_command(formula)

    def judge(self, check: Check) -> Verdict | None:
        return judge_doubles(sum(check.faces)) if check.is_of(2, 6) else None
