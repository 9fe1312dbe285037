"""The ready-made weapons: figures only."""

from copy import copy

from msgspec.structs import replace

from rules.gurps.damage import DamageType
from rules.gurps.gear import Reach, Weapon

_CUT, _IMPALE, _CRUSH = DamageType.CUTTING, DamageType.IMPALING, DamageType.CRUSHING
_SKILL = 10


def _polearm(name: str, damage: str, kind: DamageType) -> Weapon:
    return Weapon(name, _SKILL, damage, kind, Reach.POLEARM, two_handed=True)


def _bow(name: str, damage: str, reload: int = 2) -> Weapon:
    return Weapon(name, _SKILL, damage, _IMPALE, Reach.RANGED, reload=reload, two_handed=True)


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("large-knife", _SKILL, "sw-2", _CUT, parry=-1),
        Weapon("shortsword", _SKILL, "sw", _CUT),
        Weapon("thrusting-broadsword", _SKILL, "sw+1", _CUT),
        _polearm("thrusting-greatsword", "sw+3", _CUT),
        Weapon("rapier", _SKILL, "thr+1", _IMPALE, Reach.POLEARM, fencing=True),
        Weapon("one-handed-axe", _SKILL, "sw+2", _CUT, unbalanced=True),
        Weapon("one-handed-mace", _SKILL, "sw+3", _CRUSH, unbalanced=True),
        replace(_polearm("great-axe", "sw+3", _CUT), unbalanced=True, reload=1),
        replace(_polearm("halberd", "sw+5", _CUT), unbalanced=True, reload=1),
        Weapon("one-handed-spear", _SKILL, "thr+2", _IMPALE),
        _polearm("two-handed-spear", "thr+3", _IMPALE),
        replace(_polearm("quarterstaff", "sw+2", _CRUSH), parry=2),
        _bow("short-bow", "thr"),
        _bow("regular-bow", "thr+1"),
        _bow("longbow", "thr+2"),
        _bow("composite-bow", "thr+3"),
        _bow("crossbow", "thr+4", reload=4),
        Weapon("sling", _SKILL, "sw", DamageType.PIERCING, Reach.RANGED, reload=2),
        Weapon("thrown-spear", _SKILL, "thr+3", _IMPALE, Reach.RANGED, thrown=True),
    )
}
THRUSTS = {
    name: replace(
        WEAPONS[name], name=f"{name}-thrust", damage=damage, type=kind, reload=0, same_as=name
    )
    for name, damage, kind in (
        ("large-knife", "thr", _IMPALE),
        ("shortsword", "thr", _IMPALE),
        ("thrusting-broadsword", "thr+2", _IMPALE),
        ("thrusting-greatsword", "thr+3", _IMPALE),
        ("halberd", "thr+3", _IMPALE),
        ("quarterstaff", "thr+2", _CRUSH),
    )
}
"""The second use of each weapon that has one, by the weapon's name."""
READY_MADE = WEAPONS | {thrust.name: thrust for thrust in THRUSTS.values()}


def new_weapon(name: str) -> Weapon:
    """A weapon by name, with its figures if it is a ready-made one."""
    return copy(READY_MADE[name]) if name in READY_MADE else Weapon(name)
