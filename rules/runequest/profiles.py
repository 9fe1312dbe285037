"""All that differs between the house rules of 1996 and those of 1998."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from operator import attrgetter

from rules.engine import Modifier
from rules.engine.powers.notation import Kind
from rules.engine.rule_tables import Row, RuleTable
from rules.runequest.settings import Edition, Settings
from rules.runequest.tables import SITUATIONS_1996, SITUATIONS_1998


class Roll(StrEnum):
    """The four rolls that a situation can modify."""

    MELEE = "melee"
    MISSILE = "missile"
    PARRY = "parry"
    DODGE = "dodge"


Situations = Mapping[str, Mapping[Roll, Modifier]]


def modifiers_of(name: str, row: Row, roll: Roll) -> Iterator[Modifier]:
    """What a row of a situation table does to one roll, under this name."""
    for clause in (clause for clause in row.own if clause.key == roll):
        if clause.kind is Kind.ADD:
            yield Modifier(name, int(clause.amount))
            continue
        times, over = Fraction(clause.amount).as_integer_ratio()
        if times != 1:
            yield Modifier(name, times, "times")
        if over != 1:
            yield Modifier(name, over, "over")


def _situations(table: RuleTable, **names: str) -> Situations:
    """A table's own rows, read. `names` are for modifiers that do not go by their situation's."""
    rows = {situation: table.read(text) for situation, text in table.rows.items()}
    return {
        situation: {
            roll: modifier
            for roll in Roll
            for modifier in modifiers_of(names.get(situation, situation), row, roll)
        }
        for situation, row in rows.items()
        if row.own
    }


@dataclass(frozen=True)
class Profile:
    """One year's house rules, as the points on which the two years differ."""

    situations: Situations
    """The modifiers that apply where no book says otherwise."""
    moves_from_rank_one: bool
    limbs_shield_the_body: bool
    """Limb damage costs total hit points only below 0, and no one blow maims or severs."""
    bleeding_costs_constitution: bool
    death_clock: bool
    """Death comes at a fixed time, in place of every system shock roll."""
    first_aid_once_a_location: bool
    weapon_size_counts: bool
    scan_offsets_range: bool
    situation_table: RuleTable = SITUATIONS_1996

    def limb_cost(self, damage: int, hit_points: int) -> int:
        """The total hit points that a limb with this much damage has cost."""
        free = hit_points if self.limbs_shield_the_body else 0
        return min(max(0, damage - free), 2 * hit_points)


PROFILES = {
    "1996": Profile(
        situations=_situations(SITUATIONS_1996),
        moves_from_rank_one=False,
        limbs_shield_the_body=False,
        bleeding_costs_constitution=False,
        death_clock=False,
        first_aid_once_a_location=False,
        weapon_size_counts=False,
        scan_offsets_range=False,
    ),
    "1998": Profile(
        situations=_situations(SITUATIONS_1998, helpless="fixed-target"),
        moves_from_rank_one=True,
        limbs_shield_the_body=True,
        bleeding_costs_constitution=True,
        death_clock=True,
        first_aid_once_a_location=True,
        weapon_size_counts=True,
        scan_offsets_range=True,
        situation_table=SITUATIONS_1998,
    ),
}
# Each setting, with the points of a profile that it decides.
_SWITCHES = {
    "situation_rule": ("situations", "situation_table"),
    "movement_rule": ("moves_from_rank_one",),
    "limb_rule": ("limbs_shield_the_body",),
    "blood_loss_rule": ("bleeding_costs_constitution",),
    "death_rule": ("death_clock",),
    "first_aid_rule": ("first_aid_once_a_location",),
    "weapon_size_rule": ("weapon_size_counts",),
    "long_range_rule": ("scan_offsets_range",),
}
_editions_of = attrgetter("profile", *_SWITCHES)


def profile_of(settings: Settings) -> Profile:
    """The chosen year's rules, but for the points that are switched to the other's."""
    return _mixed(*_editions_of(settings))


@cache
def _mixed(year: str, *editions: Edition) -> Profile:
    switched = {
        point: getattr(PROFILES[edition], point)
        for edition, points in zip(editions, _SWITCHES.values(), strict=True)
        if edition in PROFILES
        for point in points
    }
    return replace(PROFILES[year], **switched)
