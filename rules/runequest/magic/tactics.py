"""The spells that a fighter casts when nobody chooses for them."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.engine import FighterId, Health
from rules.engine.powers.notation import LASTING, Kind, Side
from rules.engine.powers.power import Power
from rules.engine.powers.tactics import options
from rules.runequest.attack.declare import might
from rules.runequest.equipment.weapons import Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.magic import casting
from rules.runequest.magic.declare import CastSpell
from rules.runequest.magic.spells import SPIRIT_DEFENCE, VOCABULARY, School, Spell

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight

_SHARE_THAT_WOUNDS = 0.25
"""About how much of a weapon's greatest damage a hit gets past defence and armour."""
_NEEDY = (Health.BADLY_HURT, Health.DOWN)


class _Purpose(Enum):
    """What a spell is for, as far as that says when to cast it."""

    SCREEN = auto()
    HEALING = auto()
    BOON = auto()
    OTHER = auto()


def spells_worth_casting(
    fight: Fight, caster: Fighter, weapon: Weapon | None
) -> Iterator[CastSpell]:
    """The spells that promise more than a blow, best first, and that leave the caster awake."""
    if caster.mp_for_spells <= 1 and all(one.school is not School.DIVINE for one in caster.spells):
        return
    blow = might(weapon) * _SHARE_THAT_WOUNDS if weapon else 0
    # Weighing a spell against each target is slow, so what is plainly of no use goes first.
    timely = [spell for spell in caster.spells if _is_timely(fight, caster, spell)]
    points = {spell.name: casting.usual_points(caster, spell) for spell in timely}
    spells = {one.name: one for one in timely if _is_affordable(caster, one, points[one.name])}
    if not spells:
        return
    for option in options(fight, caster, spells.values(), lambda power: points[power.name]):
        spell, target = spells[option.power.name], FighterId(option.target)
        if _is_wasted_on(fight.fighters.get(target), spell):
            continue
        if option.worth * casting.chance_of(fight, caster, spell, points[spell.name]).value > blow:
            yield CastSpell(caster.id, spell.name, target)


def _is_affordable(caster: Fighter, spell: Spell, points: int) -> bool:
    has_uses = spell.spent + spell.uses(points) <= spell.known
    return has_uses and spell.magic_points(points) < caster.mp_for_spells


def _is_timely(fight: Fight, caster: Fighter, spell: Spell) -> bool:
    """Healing is for a friend in need, a boon for round 1, and a screen for facing spirits."""
    match _purpose(spell.working, spell.targets, spell.resist):
        case _Purpose.SCREEN:
            return any(foe.is_spirit for foe in fight.foes_in_sight(caster))
        case _Purpose.HEALING:
            return any(friend.health in _NEEDY for friend in (caster, *fight.allies_of(caster)))
        case _Purpose.BOON:
            return fight.round <= 1
        case _Purpose.OTHER:
            return True


@lru_cache(maxsize=1024)
def _purpose(does: str, targets: str | None, resist: str | None) -> _Purpose:
    power = Power("any", does=does, targets=targets, resist=resist)
    clauses = power.clauses(VOCABULARY)
    kinds = {clause.kind for clause in clauses}
    if power.reach(VOCABULARY).side not in (Side.FRIEND, Side.SELF):
        return _Purpose.OTHER
    if all(clause.key == SPIRIT_DEFENCE for clause in clauses):
        return _Purpose.SCREEN
    if kinds == {Kind.HEAL}:
        return _Purpose.HEALING
    return _Purpose.BOON if kinds.issubset(LASTING) else _Purpose.OTHER


def _is_wasted_on(target: Fighter | None, spell: Spell) -> bool:
    """A spirit has no body to harm and no blows to weaken, but a condition binds it."""
    if target is None or not target.is_spirit:
        return False
    return all(clause.kind is not Kind.CONDITION for clause in spell.clauses(VOCABULARY))
