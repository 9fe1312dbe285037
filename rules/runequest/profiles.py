"""All that differs between the house rules of 1996 and those of 1998."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.engine import Modifier


class Roll(StrEnum):
    """The four rolls that a situation can modify."""

    MELEE = "melee"
    MISSILE = "missile"
    PARRY = "parry"
    DODGE = "dodge"


Situations = Mapping[str, Mapping[Roll, Modifier]]


def _adds(name: str, amount: int, *rolls: Roll) -> dict[Roll, Modifier]:
    return dict.fromkeys(rolls, Modifier(name, amount))


def _halves(name: str, *rolls: Roll) -> dict[Roll, Modifier]:
    return dict.fromkeys(rolls, Modifier(name, 2, "over"))


_ATTACKS = (Roll.MELEE, Roll.MISSILE)
_IN_BOTH: Situations = {
    "above": _adds("above", 10, *_ATTACKS),
    "still": _adds("still", 10, Roll.MISSILE),
    "blind": _adds("blind", -75, *_ATTACKS),
}


@dataclass(frozen=True)
class Profile:
    """One year's house rules, as the points on which the two years differ."""

    situations: Situations
    moves_from_rank_one: bool
    limbs_shield_the_body: bool
    """Limb damage costs total hit points only below 0, and no one blow maims or severs."""
    bleeding_costs_constitution: bool
    death_clock: bool
    """Death comes at a fixed time, in place of every system shock roll."""
    first_aid_once_a_location: bool
    weapon_size_counts: bool
    scan_offsets_range: bool

    def limb_cost(self, damage: int, hit_points: int) -> int:
        """The total hit points that a limb with this much damage has cost."""
        free = hit_points if self.limbs_shield_the_body else 0
        return min(max(0, damage - free), 2 * hit_points)


PROFILES = {
    "1996": Profile(
        situations={
            **_IN_BOTH,
            "helpless": _adds("helpless", 25, *_ATTACKS),
            "unaware": _adds("unaware", 20, *_ATTACKS),
            "behind": _adds("behind", 10, *_ATTACKS),
            "prone": _adds("prone", -20, *_ATTACKS, Roll.PARRY),
        },
        moves_from_rank_one=False,
        limbs_shield_the_body=False,
        bleeding_costs_constitution=False,
        death_clock=False,
        first_aid_once_a_location=False,
        weapon_size_counts=False,
        scan_offsets_range=False,
    ),
    "1998": Profile(
        situations={
            **_IN_BOTH,
            "helpless": _adds("fixed-target", 60, Roll.MELEE),
            "undefended": _adds("undefended", 20, Roll.MELEE),
            "two-actions": _adds("two-actions", 20, *Roll),
            "behind": _halves("behind", Roll.PARRY) | _adds("behind", -20, Roll.DODGE),
            "prone": _adds("prone", -20, Roll.MELEE, Roll.PARRY) | _halves("prone", Roll.DODGE),
        },
        moves_from_rank_one=True,
        limbs_shield_the_body=True,
        bleeding_costs_constitution=True,
        death_clock=True,
        first_aid_once_a_location=True,
        weapon_size_counts=True,
        scan_offsets_range=True,
    ),
}
