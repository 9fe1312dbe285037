"""What is added to each roll, part by part."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.engine import Modifier
from rules.engine.effects import from_effects, with_factors
from rules.engine.throws import Parts, total_of
from rules.two_action.fighter import Fighter, Stance
from rules.two_action.gear import DamageType, Weapon

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight


STANCE_BONUS = 2


def ability(fighter: Fighter, *, ranged: bool) -> Modifier:
    """The ability that a fighter fights with: Skill at range, and Body in melee."""
    return Modifier("skill", fighter.skill) if ranged else Modifier("body", fighter.body)


def hit(fight: Fight, fighter: Fighter, *, ranged: bool) -> Parts:
    """What is added to a melee or ranged hit roll, whatever the weapon."""
    own = fighter.ranged_hit_mod if ranged else fighter.melee_hit_mod
    return [
        *_fighting(fight, fighter, own, ranged=ranged),
        *from_effects(fight, fighter, "attack", "ranged-hit" if ranged else "melee-hit"),
    ]


def hit_with(fight: Fight, fighter: Fighter, weapon: Weapon) -> Parts:
    """What is added to a hit roll with this weapon."""
    parts = hit(fight, fighter, ranged=weapon.ranged)
    parts += from_effects(fight, fighter, f"{weapon.name}.attack")
    return with_factors(fighter, parts, "attack", f"{weapon.name}.attack")


def evasion(fight: Fight, fighter: Fighter, *, ranged: bool) -> Parts:
    """What is added to an evasion roll."""
    own = fighter.ranged_evade_mod if ranged else fighter.melee_evade_mod
    parts = [
        *_fighting(fight, fighter, own, ranged=ranged),
        *_stance(fighter, Stance.GUARDING),
        *(_cover(fight, fighter) if ranged else ()),
        *from_effects(fight, fighter, "evasion", "ranged-evasion" if ranged else "melee-evasion"),
    ]
    return with_factors(fighter, parts, "evasion")


def damage(fight: Fight, fighter: Fighter, weapon: Weapon) -> Parts:
    """What is added to damage, beyond the weapon's own formula and before any charge."""
    added = ability(fighter, ranged=weapon.ranged).amount if fight.settings.ability_to_damage else 0
    effects = from_effects(fight, fighter, "damage", f"{weapon.name}.damage")
    return [Modifier("ability", added), *effects]


def armour(fight: Fight, fighter: Fighter, kind: DamageType | None = None) -> int:
    """What is taken off each hit of a type, with effects, and never less than 0."""
    parts = [
        Modifier("armour", fighter.armour_against(kind)),
        *from_effects(fight, fighter, "armour"),
    ]
    return max(0, total_of(with_factors(fighter, parts, "armour")))


def save(fight: Fight, fighter: Fighter, name: str | None, *, magic: bool = False) -> Parts:
    """What is added to a save. Cover counts only against magic."""
    return [
        Modifier(name or "all-saves", fighter.save_value(name)),
        *_stance(fighter, Stance.BRACING),
        *(_cover(fight, fighter) if magic else ()),
        *from_effects(fight, fighter, "save", f"save.{name}"),
    ]


def initiative(fight: Fight, fighter: Fighter) -> Parts:
    """What is added to the initiative roll."""
    parts = [
        Modifier("intellect", fighter.intellect),
        Modifier("feats", fighter.initiative_mod),
        *from_effects(fight, fighter, "initiative"),
    ]
    return with_factors(fighter, parts, "initiative")


def _fighting(fight: Fight, fighter: Fighter, own: int, *, ranged: bool) -> Parts:
    parts = [
        ability(fighter, ranged=ranged),
        Modifier("combat", fighter.combat),
        Modifier("feats", own),
    ]
    return [*parts, Modifier("prone", fight.settings.prone_modifier)] if fighter.prone else parts


def _stance(fighter: Fighter, stance: Stance) -> Iterable[Modifier]:
    return [Modifier(stance.value, STANCE_BONUS)] if fighter.stance is stance else ()


def _cover(fight: Fight, fighter: Fighter) -> Iterable[Modifier]:
    return [Modifier("cover", fight.settings.cover_bonus)] if fighter.cover else ()
