"""What goes into each check and total, part by part."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from rules.engine import Modifier
from rules.engine.effects import from_effects
from rules.engine.throws import Parts
from rules.sword_world.fighter import Fighter, Trouble
from rules.sword_world.gear import Skill, Spell, Weapon

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight

AVERAGE = 7
"""What a monster's fixed value holds in place of two dice."""
_POINTS_A_BONUS = 6


def bonus(score: int) -> int:
    return score // _POINTS_A_BONUS


def trained(fighter: Fighter, skill: str, ability: str) -> Parts:
    """Without the skill, the ability's bonus is not added either."""
    level = fighter.skill(skill)
    return [Modifier(skill, level), _ability(fighter, ability)] if level else []


def initiative(fight: Fight, fighter: Fighter) -> Parts:
    wits = (
        Modifier("initiative-bonus", fighter.monster.initiative_bonus)
        if fighter.monster
        else _ability(fighter, "intelligence")
    )
    return [Modifier("level", fighter.level), wits, *on_a_check(fight, fighter, "initiative")]


def attack(fight: Fight, fighter: Fighter, weapon: Weapon) -> Parts:
    if fighter.monster:
        own = [Modifier("attack-points", fighter.monster.attack_points - AVERAGE)]
    else:
        own = [*_fighting(fighter, weapon, "dexterity"), Modifier("weapon", weapon.attack)]
    return [
        *own,
        *_stance(fighter, "attack"),
        *on_a_check(fight, fighter, "attack", f"{weapon.name}.attack"),
    ]


def evasion(fight: Fight, fighter: Fighter) -> Parts:
    if fighter.monster:
        own = [Modifier("evasion-points", fighter.monster.evasion_points - AVERAGE)]
    else:
        own = [
            *_fighting(fighter, None, "agility"),
            Modifier("evasion-modifier", fighter.evasion_modifier),
        ]
    return [*own, *_stance(fighter, "evasion"), *on_a_check(fight, fighter, "evasion")]


def strike(fight: Fight, fighter: Fighter, weapon: Weapon) -> Parts:
    if fighter.monster:
        own = [Modifier("strike-points", fighter.monster.strike_points)]
    else:
        own = [*_fighting(fighter, weapon, "strength"), Modifier("weapon", weapon.damage)]
    effects = from_effects(fight, fighter, "damage", f"{weapon.name}.damage")
    return [*own, *_stance(fighter, "strike"), *_troubles(fighter, 2), *effects]


def protection(fight: Fight, fighter: Fighter) -> Parts:
    if fighter.monster:
        own = [Modifier("defence-points", fighter.monster.defence_points)]
    else:
        own = [
            Modifier("damage-reduction", fighter.level),
            Modifier("protection-modifier", fighter.protection_modifier),
        ]
    return [
        *own,
        *_stance(fighter, "protection"),
        *_troubles(fighter, 2),
        *from_effects(fight, fighter, "armour"),
    ]


def resistance(fight: Fight, fighter: Fighter, kind: Literal["life", "mental"]) -> Parts:
    key = f"{kind}-resistance"
    if fighter.monster:
        own = [Modifier(key, getattr(fighter.monster, f"{kind}_resistance") - AVERAGE)]
    else:
        own = [
            Modifier("level", fighter.level),
            _ability(fighter, "life" if kind == "life" else "mind"),
        ]
    return [*own, *on_a_check(fight, fighter, key)]


def magic_power(fight: Fight, fighter: Fighter, spell: Spell) -> Parts:
    return [
        *trained(fighter, spell.skill, "intelligence"),
        *from_effects(fight, fighter, "magic-power"),
    ]


def recovery(fight: Fight, fighter: Fighter, trouble: Trouble) -> Parts:
    """Further knockbacks do not deepen the penalty, but each hinders this one roll."""
    further = len(fighter.knockbacks) - 1 if trouble is Trouble.KNOCKBACK else 0
    return [*resistance(fight, fighter, "life"), Modifier("further-knockbacks", -further)]


def critical_value(fighter: Fighter, weapon: Weapon) -> int:
    as_thief = fighter.combat_skill == "thief" and fighter.skill(Skill.THIEF) > 0
    return weapon.critical - as_thief


def on_a_check(fight: Fight, fighter: Fighter, *keys: str) -> Parts:
    return [*_troubles(fighter, 1), *from_effects(fight, fighter, "checks", *keys)]


def _ability(fighter: Fighter, ability: str) -> Modifier:
    return Modifier(f"{ability}.bonus", bonus(getattr(fighter, ability)))


def _fighting(fighter: Fighter, weapon: Weapon | None, ability: str) -> Parts:
    """A ranger's skill serves only with missiles, and never to evade."""
    if fighter.combat_skill == "ranger" and not (weapon and weapon.missile):
        return []
    return trained(fighter, fighter.combat_skill, ability)


def _stance(fighter: Fighter, total: str) -> Parts:
    return [Modifier("stance", getattr(fighter.stance, total))] if fighter.stance else []


def _troubles(fighter: Fighter, each: int) -> Parts:
    if not fighter.penalty:
        return []
    return [
        Modifier(Trouble.KNOCKBACK.value, -each * bool(fighter.knockbacks)),
        Modifier(Trouble.SHOCK.value, -each * len(fighter.shocks)),
    ]
