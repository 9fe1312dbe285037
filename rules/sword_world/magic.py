"""Damaging and healing spells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import Modifier, require
from rules.engine.throws import throw, total_of
from rules.sword_world import events, harm, rolls, totals
from rules.sword_world.events import Struck
from rules.sword_world.fighter import Fighter, Plan
from rules.sword_world.gear import Spell
from rules.sword_world.melee import doubles_of, overcomes
from rules.sword_world.rating import DOUBLE_ONES, NEVER_CRITICAL, USUAL_CRITICAL
from rules.sword_world.rolls import Throw

if TYPE_CHECKING:
    from rules.sword_world.aliases import Scene

_KEY_LOST_TO_RESISTANCE = 10


def cost_of(caster: Fighter, spell: Spell) -> int:
    """The base cost divided by magic power, rounded up. Penalties on checks do not raise it."""
    power = total_of(totals.trained(caster, spell.skill, "intelligence"))
    power += sum(effect.modifiers.get("magic-power", 0) for effect in caster.effects)
    return ceil_div(spell.cost, max(1, power))


def check_castable(caster: Fighter, spell: Spell) -> None:
    """Refuse a spell that is above the caster's skill, or costs more than they have left."""
    is_learnt = caster.skill(spell.skill) >= spell.level
    require(is_learnt, "spell-too-high", spell=spell.name, skill=spell.skill, level=spell.level)
    cost = cost_of(caster, spell)
    require(cost <= caster.mp, "no-mental-points", spell=spell.name, cost=cost, left=caster.mp)


def can_reach(spell: Spell, target: Fighter) -> bool:
    """Whether a spell can be cast on this target. Only healing is for one who is out."""
    return not (target.dead or target.gone) if spell.healing else target.can_act


def cast(scene: Scene, caster: Fighter, target: Fighter, plan: Plan) -> None:
    """Roll a casting, apply the spell, and pay for it.

    A spell that takes the last mental point goes off before the caster faints.
    """
    fight = scene.encounter
    spell = caster.spell(plan.means)
    cost = cost_of(caster, spell)
    power = totals.magic_power(fight, caster, spell)
    told = events.Cast(caster.id, target.id, spell.name, plan.modifier, cost, caster.mp - cost)
    scene.tell(told)
    parts = [*power, *totals.on_a_check(fight, caster), Modifier("typed", plan.modifier)]
    casting = rolls.as_throw(throw(scene, caster, "casting", parts, spell.name))
    told.total, told.doubles = casting.total, doubles_of(casting)
    if casting.natural != DOUBLE_ONES and spell.healing:
        _, amount = rolls.rating_roll(scene, caster, "healing", spell.key, NEVER_CRITICAL, power)
        harm.heal(scene, target, amount)
    elif casting.natural != DOUBLE_ONES:
        _blast(scene, caster, target, spell, casting)
    caster.mp_spent += cost
    if not caster.mp:
        harm.fall(scene, caster)


def _blast(scene: Scene, caster: Fighter, target: Fighter, spell: Spell, casting: Throw) -> None:
    resistance = totals.resistance(scene.encounter, target, "mental")
    affected, _ = overcomes(scene, casting, target, "mental-resistance", resistance)
    key = spell.key if affected else max(0, spell.key - _KEY_LOST_TO_RESISTANCE)
    critical = USUAL_CRITICAL if affected else NEVER_CRITICAL
    power = totals.magic_power(scene.encounter, caster, spell)
    rating, force = rolls.rating_roll(scene, caster, "spell", key, critical, power)
    scene.tell(Struck(caster.id, force, len(rating.totals) - 1, rating.fumbled))
    harm.wound(scene, target, force, target.level)
