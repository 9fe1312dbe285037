"""What a fighter must roll under, to attack, defend, cast or endure."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from rules.engine import Modifier
from rules.engine.effects import factor_of, from_effects, with_factors
from rules.gurps.damage import DamageType
from rules.gurps.fighter import Fighter, Stance, halved
from rules.gurps.gear import Weapon
from rules.gurps.rolls import LEAST_SKILL, Level
from rules.gurps.running_spells import running
from rules.gurps.spells import INSTANTS, Spell

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight

DODGE, PARRY, BLOCK, INSTANT = "dodge", "parry", "block", "instant"
_INCREASED = {DODGE: Stance.DODGE, PARRY: Stance.PARRY, BLOCK: Stance.BLOCK}


def plain(fight: Fight, fighter: Fighter, base: int, *keys: str) -> Level:
    """A level under whatever effects lie on these keys, or on every roll."""
    level = Level(base)
    if fighter.effects:
        for effect in from_effects(fight, fighter, "checks", *keys):
            level.add(effect.name, effect.amount)
        for part in with_factors(fighter, [Modifier("base", level.total)], "checks", *keys)[1:]:
            level.add(part.name, part.amount)
    return level


def skilled(fight: Fight, fighter: Fighter, base: int, *keys: str) -> Level:
    """A level for DX, IQ or one of their skills, which shock lowers."""
    return plain(fight, fighter, base, *keys).add("shock", -fighter.bout.shock)


def health(fight: Fight, fighter: Fighter) -> Level:
    """The level of an HT roll."""
    return plain(fight, fighter, fighter.ht, "ht").add("fit", fighter.fitness)


def attribute(fight: Fight, fighter: Fighter, key: str) -> Level:
    """The level of a roll against an attribute, Will or Perception, leaving shock aside."""
    if key == "ht":
        return health(fight, fighter)
    return plain(fight, fighter, getattr(fighter, key), key)


def will(fight: Fight, fighter: Fighter) -> Level:
    """The level of a Will roll."""
    return plain(fight, fighter, fighter.will, "will")


def keys_of(fighter: Fighter, weapon: Weapon, key: str) -> set[str]:
    """The keys that bear on a weapon's attack or damage, with those of the thing that is held."""
    return {key, f"{weapon.name}.{key}", f"{fighter.item_of(weapon).name}.{key}"}


def attack(fight: Fight, fighter: Fighter, weapon: Weapon) -> Level:
    """Skill with a weapon, before the lanes, the target and the manoeuvre are counted."""
    level = skilled(fight, fighter, weapon.skill, *keys_of(fighter, weapon, "attack"))
    return level.add("prone", -4 if fighter.prone and not weapon.is_ranged else 0)


def fast_draw(fight: Fight, fighter: Fighter, weapon: Weapon) -> Level | None:
    """The level of a Fast-Draw, if one applies: to a missile weapon's reloading, or another's draw."""
    is_reloaded = weapon.is_ranged and weapon.reload > 0
    skill = fighter.item_of(weapon).fast_draw
    if not skill or fighter.is_ready(weapon) != is_reloaded:
        return None
    level = skilled(fight, fighter, skill)
    level.add("combat-reflexes", 1 if fighter.combat_reflexes else 0)
    return level if level.total >= LEAST_SKILL else None


def against_feint(fight: Fight, fighter: Fighter) -> Level:
    """The level that sees through a feint: the best of DX, Shield and any melee skill."""
    skills = (weapon.skill for weapon in fighter.arms if not weapon.is_ranged)
    return plain(fight, fighter, max(fighter.dx, fighter.shield, *skills))


def casting(fight: Fight, fighter: Fighter, spell: Spell) -> Level:
    """Skill with a spell. Shock does not lower an instant one."""
    under = plain if spell.kind in INSTANTS else skilled
    level = under(fight, fighter, spell.skill, "casting", spell.name)
    return level.add("spells-running", -sum(one.burden for one in running(fight, fighter)))


def dodge(fight: Fight, fighter: Fighter) -> Level:
    """The level of a dodge. Wounds and fatigue halve it before anything is added."""
    full = fighter.full_dodge
    hurt = halved(full, 1) if fighter.is_reeling else full
    tired = halved(hurt, 1) if fighter.is_tired else hurt
    level = _defence(fight, fighter, DODGE, full)
    return level.add("reeling", hurt - full).add("tired", tired - hurt)


def block(fight: Fight, fighter: Fighter) -> Level:
    """The level of a block: 3 plus half the Shield skill."""
    return _defence(fight, fighter, BLOCK, 3 + fighter.shield // 2)


def parry(fight: Fight, fighter: Fighter, weapon: Weapon, against: Weapon | None = None) -> Level:
    """The level of a parry: 3 plus half the weapon's skill, and less for each earlier parry."""
    level = _defence(fight, fighter, PARRY, 3 + weapon.skill // 2 + (weapon.parry or 0))
    earlier = fighter.bout.parries.count(fighter.item_of(weapon).name)
    level.add("further-parry", earlier * (-2 if weapon.fencing else -4))
    if against:
        level.add("thrown", -1 if against.is_ranged else 0)
        level.add("bare-handed", -3 if weapon.unarmed and against.is_swung else 0)
    return level


def _defence(fight: Fight, fighter: Fighter, kind: str, base: int) -> Level:
    return (
        plain(fight, fighter, base, "defence", kind)
        .add("db", fighter.db if fighter.db and fighter.has_a_free_arm else 0)
        .add(f"enhanced-{kind}", getattr(fighter, f"enhanced_{kind}"))
        .add("combat-reflexes", 1 if fighter.combat_reflexes else 0)
        .add("all-out-defence", 2 if fighter.bout.stance is _INCREASED[kind] else 0)
        .add("stunned", -4 if fighter.is_dazed else 0)
        .add("prone", -3 if fighter.prone else 0)
    )


def bonus(fight: Fight, fighter: Fighter, *keys: str) -> int:
    """What effects add to a figure that is not rolled against."""
    if not fighter.effects:
        return 0
    return sum(effect.amount for effect in from_effects(fight, fighter, *keys))


def armour(fight: Fight, fighter: Fighter, kind: DamageType | None = None) -> int:
    """A fighter's DR, with effects, and against one type of damage if that is given."""
    dr = fighter.dr_against(kind) + bonus(fight, fighter, "armour")
    return max(0, ceil(dr * factor_of(fighter, "armour")))


def armour_against(fight: Fight, fighter: Fighter, weapon: Weapon, extra: int = 0) -> int:
    """The DR that a weapon meets, with any extra for this one hit, after its armour divisor."""
    if weapon.past_armour:
        return 0
    return (armour(fight, fighter, weapon.type) + extra) * weapon.dr_times // weapon.divisor
