"""The success roll: three dice at or under effective skill."""

import re

from rules.dice import Check, Dialect, Verdict
from rules.dice.result import Note
from rules.gurps.typed_tables import TableRoll, read_table_roll

_WITH_A_DIVISOR = re.compile(r"([0-9]+d(?:\s*[-+*x]\s*[0-9]+)*)\(([0-9]*\.?[0-9]+)\)")
_SKILL_FIRST = re.compile(r"([0-9]+(?:\s*[-+]\s*[0-9]+)*)\s*-\s*3d6?((?:\s*[-+]\s*[0-9]+)*)")


def judge_roll(natural: int, skill: int, modifier: int = 0) -> Verdict:
    """Judge three dice. A `modifier` to the dice moves the margin, and never a critical."""
    margin = skill - natural - modifier
    if natural <= 4 or (natural <= 6 and skill >= natural + 10):
        return Verdict(True, critical=True, margin=margin)
    if natural == 18 or (natural == 17 and skill <= 15) or natural >= skill + 10:
        return Verdict(False, fumble=True, margin=margin)
    return Verdict(natural != 17 and margin >= 0, margin=margin)


class GurpsDialect(Dialect):
    """GURPS's dice as players type them, in which `3d6<=12` is a success roll."""

    check_formula = "3D6<={skill}{modifier}"
    judged_dice = (3, 6)

    def command(self, formula: str) -> TableRoll | None:
        return read_table_roll(formula)

    def notes(self, formula: str) -> list[Note]:
        found = _WITH_A_DIVISOR.fullmatch(formula)
        return [Note("armour-divisor", found[2])] if found else []

    def rewrite(self, formula: str) -> str:
        """`12-3d6` is a check against 12, and the bracket of `3d(2)` is an armour divisor."""
        if found := _WITH_A_DIVISOR.fullmatch(formula):
            return found[1]
        found = _SKILL_FIRST.fullmatch(formula)
        return f"3d6<={found[1]}{found[2]}" if found else formula

    def judge(self, check: Check) -> Verdict | None:
        if not check.is_of(3, 6) or check.operator != "<=" or check.target is None:
            return None
        natural = sum(check.faces)
        return judge_roll(natural, check.target, check.total - natural)
