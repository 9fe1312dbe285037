"""What goes into each check and total, part by part."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from rules.engine import Modifier
from rules.engine.effects import from_effects, with_factors
from rules.engine.powers.notation import Condition
from rules.engine.throws import Parts, total_of
from rules.sword_world import outfit
from rules.sword_world.armoury import ARMOURS
from rules.sword_world.fighter import Fighter, Trouble
from rules.sword_world.gear import Skill, Spell, Weapon
from rules.sword_world.rating import MAX_KEY, NEVER_CRITICAL

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight

AVERAGE = 7
"""What a monster's fixed value holds in place of two dice."""
_POINTS_A_BONUS = 6
_EVASION_IN_SURPRISE = -4


def bonus(score: int) -> int:
    """An ability's bonus: 1 for each full 6 points."""
    return score // _POINTS_A_BONUS


def trained(fighter: Fighter, skill: str, ability: str) -> Parts:
    """A skill's level and an ability's bonus. Without the skill, neither is added."""
    level = fighter.skill(skill)
    return [Modifier(skill, level), _ability(fighter, ability)] if level else []


def as_adventurer(fighter: Fighter, ability: str) -> Parts:
    """The adventurer level and an ability's bonus. With no skill at all, neither is added."""
    return [Modifier("level", fighter.level), _ability(fighter, ability)] if fighter.level else []


def initiative(fight: Fight, fighter: Fighter) -> Parts:
    """What is added to the dice for initiative."""
    if fighter.monster:
        wits = Modifier("initiative-bonus", fighter.monster.initiative_bonus)
    else:
        wits = _ability(fighter, "intelligence")
    return [Modifier("level", fighter.level), wits, *on_a_check(fight, fighter, "initiative")]


def attack(fight: Fight, fighter: Fighter, weapon: Weapon) -> Parts:
    """What is added to the dice to hit."""
    if fighter.monster:
        own = [Modifier("attack-points", fighter.fixed_value(weapon, "attack_points") - AVERAGE)]
    else:
        own = [*_fighting(fighter, weapon, "dexterity"), Modifier("weapon", weapon.attack)]
        own.append(Modifier("weapon-class", weapon.adds.attack))
    effects = on_a_check(fight, fighter, "attack", f"{weapon.name}.attack")
    parts = [*own, *_stance(fighter, "attack"), *effects]
    return with_factors(fighter, parts, "attack", f"{weapon.name}.attack")


def evasion(fight: Fight, fighter: Fighter, *, is_unseen: bool = False) -> Parts:
    """What is added to the dice to evade. A blow from hiding is met as in surprise."""
    if fighter.monster:
        own = [Modifier("evasion-points", fighter.monster.evasion_points - AVERAGE)]
    else:
        gear = Modifier("evasion-modifier", fighter.evasion_modifier)
        own = [*_fighting(fighter, None, "agility"), gear]
        own.append(Modifier("shield", outfit.evasion_from_shield(fighter)))
        if fighter.armour_type:
            own.append(Modifier("armour-type", ARMOURS[fighter.armour_type].evasion))
    if is_unseen or fighter.is_under(Condition.SURPRISED):
        own.append(Modifier(Condition.SURPRISED.value, _EVASION_IN_SURPRISE))
    parts = [*own, *_stance(fighter, "evasion"), *on_a_check(fight, fighter, "evasion")]
    return with_factors(fighter, parts, "evasion")


def strike(fight: Fight, fighter: Fighter, weapon: Weapon) -> Parts:
    """What is added to a weapon's rating roll, or the whole of a monster's strike."""
    if fighter.monster:
        own = [Modifier("strike-points", fighter.fixed_value(weapon, "strike_points"))]
    else:
        own = [*_fighting(fighter, weapon, "strength"), Modifier("weapon", weapon.damage)]
    effects = from_effects(fight, fighter, "damage", f"{weapon.name}.damage")
    parts = [*own, *_stance(fighter, "strike"), *_troubles(fighter, 2), *effects]
    return with_factors(fighter, parts, "damage", f"{weapon.name}.damage")


def protection(fight: Fight, fighter: Fighter) -> Parts:
    """What is added to the armour's rating roll, or the whole of a monster's protection."""
    if fighter.monster:
        own = [Modifier("defence-points", fighter.monster.defence_points)]
    else:
        gear = Modifier("protection-modifier", fighter.protection_modifier)
        own = [Modifier("damage-reduction", fighter.level), gear]
    effects = from_effects(fight, fighter, "armour", "damage-reduction")
    parts = [*own, *_stance(fighter, "protection"), *_troubles(fighter, 2), *effects]
    return with_factors(fighter, parts, "armour")


def resistance(fight: Fight, fighter: Fighter, kind: Literal["life", "mental"]) -> Parts:
    """What is added to the dice for life resistance or mental resistance."""
    key = f"{kind}-resistance"
    if fighter.monster:
        own = [Modifier(key, getattr(fighter.monster, f"{kind}_resistance") - AVERAGE)]
    else:
        ability = "life" if kind == "life" else "mind"
        own = [Modifier("level", fighter.level), _ability(fighter, ability)]
    return with_factors(fighter, [*own, *on_a_check(fight, fighter, key)], key)


def magic_power(fight: Fight, fighter: Fighter, spell: Spell) -> Parts:
    """The magic skill and Intelligence bonus, added to a casting and to its rating roll."""
    effects = from_effects(fight, fighter, "magic-power")
    return with_factors(fighter, [*own_magic_power(fighter, spell), *effects], "magic-power")


def own_magic_power(fighter: Fighter, spell: Spell) -> Parts:
    """Magic power before any effect."""
    if fighter.monster:
        return [Modifier("magic-power", fighter.monster.magic_power)]
    return trained(fighter, spell.skill, "intelligence")


def weapon_key(
    fight: Fight, fighter: Fighter, weapon: Weapon, target: Fighter | None = None
) -> int:
    """A weapon's key on the rating table, with any spell that is on it."""
    keys = [f"{weapon.name}.key"]
    if target and target.undead:
        keys.append(f"{weapon.name}.holy-key")
    spells = from_effects(fight, fighter, *keys)
    parts = with_factors(fighter, [Modifier("key", weapon.key_in_hand), *spells], *keys)
    return max(0, min(MAX_KEY, total_of(parts)))


def recovery(fight: Fight, fighter: Fighter, trouble: Trouble) -> Parts:
    """What is added to the dice to recover from a trouble.

    Further knockbacks do not deepen the penalty, but each hinders this one roll.
    """
    further = len(fighter.knockbacks) - 1 if trouble is Trouble.KNOCKBACK else 0
    return [*resistance(fight, fighter, "life"), Modifier("further-knockbacks", -further)]


def critical_value(fighter: Fighter, weapon: Weapon) -> int:
    """The total at which a strike rolls again, which is 1 lower for a thief."""
    as_thief = fighter.combat_skill == "thief" and fighter.skill(Skill.THIEF) > 0
    critical = min(NEVER_CRITICAL, weapon.critical + weapon.adds.critical)
    return critical - 1 if as_thief else critical


def on_a_check(fight: Fight, fighter: Fighter, *keys: str) -> Parts:
    """What bears on every check: knockback, shock and the GM's effects."""
    return [*_troubles(fighter, 1), *from_effects(fight, fighter, "checks", *keys)]


def _ability(fighter: Fighter, ability: str) -> Modifier:
    return Modifier(f"{ability}.bonus", bonus(getattr(fighter, ability)))


def _fighting(fighter: Fighter, weapon: Weapon | None, ability: str) -> Parts:
    """A ranger's skill serves only with missiles, and never to evade."""
    if fighter.combat_skill == "ranger" and not (weapon and weapon.shoots):
        return []
    return trained(fighter, fighter.combat_skill, ability)


def _stance(fighter: Fighter, total: str) -> Parts:
    return [Modifier("stance", getattr(fighter.stance, total))] if fighter.stance else []


def _troubles(fighter: Fighter, points: int) -> Parts:
    if not fighter.penalty:
        return []
    return [
        Modifier(Trouble.KNOCKBACK.value, -points if fighter.knockbacks else 0),
        Modifier(Trouble.SHOCK.value, -points * len(fighter.shocks)),
    ]
