"""The five levels of a percentile roll, by the third edition's table."""

from enum import StrEnum
from functools import cached_property

from rules.dice import Check, Dialect, Verdict
from rules.dice.arithmetic import ceil_div
from rules.runequest.resistance import ResistanceCommand, read_resistance_command

SURE_SUCCESS = 5
SURE_FAILURE = 96


class Level(StrEnum):
    """How well a percentile roll went, from worst to best."""

    FUMBLE = "fumble"
    FAILURE = "failure"
    SUCCESS = "success"
    SPECIAL = "special"
    CRITICAL = "critical"

    @cached_property
    def succeeded(self) -> bool:
        return self not in (Level.FUMBLE, Level.FAILURE)

    def at_least(self, other: "Level") -> bool:
        return _RANKS[self] >= _RANKS[other]


_RANKS = {level: rank for rank, level in enumerate(Level)}


def critical_range(chance: int) -> int:
    """The highest roll that is a critical: a twentieth of the chance, and at least 1."""
    return (chance + 10) // 20 if chance >= 10 else 1


def special_range(chance: int) -> int:
    """The highest roll that is a special: a fifth of the chance, and at least 1."""
    return (chance + 2) // 5 if chance >= 3 else 1


def lowest_fumble(chance: int) -> int:
    """The lowest roll that fumbles: 96 up to a chance of 10, one higher for each further 20."""
    return min(100, SURE_FAILURE + ceil_div(max(0, chance - 10), 20))


def level_of(roll: int, chance: int, *, critical_bonus: int = 0, special_times: int = 1) -> Level:
    """Read a roll against a chance. Aiming widens the critical range, and a smash the special."""
    if roll >= SURE_FAILURE:
        return Level.FUMBLE if roll >= lowest_fumble(chance) else Level.FAILURE
    if roll > chance and roll > SURE_SUCCESS:
        return Level.FAILURE
    if roll <= critical_range(chance) + critical_bonus:
        return Level.CRITICAL
    if roll <= special_range(chance) * special_times and roll <= max(1, chance):
        return Level.SPECIAL
    return Level.SUCCESS


class RuneQuestDialect(Dialect):
    """RuneQuest's reading of typed dice: `1D100<=n` is judged by the five levels."""

    judged_dice = (1, 100)
    check_formula = "1D100<={skill}{modifier}"
    against_formula = "RES({skill}-{against})M0{modifier}"

    def command(self, formula: str) -> ResistanceCommand | None:
        return read_resistance_command(formula, self)

    def judge(self, check: Check) -> Verdict | None:
        if not check.is_of(1, 100) or check.operator != "<=" or check.target is None:
            return None
        # A modifier typed on the left moves the chance, so that 01 and 00 keep their meaning.
        level = level_of(check.faces[0], check.target - (check.total - check.faces[0]))
        return Verdict(
            level.succeeded,
            critical=level is Level.CRITICAL,
            special=level is Level.SPECIAL,
            fumble=level is Level.FUMBLE,
        )
