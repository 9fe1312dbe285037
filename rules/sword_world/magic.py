"""Casting: what a spell costs, its casting roll, and what its words mean in this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId, Modifier, require
from rules.engine.effects import from_effects
from rules.engine.powers import interpreter, targets
from rules.engine.powers.magic import Casting, Magic
from rules.engine.powers.notation import Clause, Condition, Kind, Mark
from rules.engine.powers.power import Power
from rules.engine.throws import Parts, throw, total_of
from rules.sword_world import events, harm, rolls, totals
from rules.sword_world.events import ActionLost, Struck
from rules.sword_world.fighter import Fighter, Plan
from rules.sword_world.gear import VOCABULARY, Spell
from rules.sword_world.melee import doubles_of, overcomes
from rules.sword_world.rating import DOUBLE_ONES, NEVER_CRITICAL, USUAL_CRITICAL, cell
from rules.sword_world.rolls import Throw

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene


def cost_of(caster: Fighter, spell: Spell, plan: Plan | None = None) -> int:
    """The base cost divided by magic power, rounded up, and then times each expansion.

    Penalties on checks do not raise it.
    """
    power = total_of(totals.own_magic_power(caster, spell))
    power += sum(effect.modifiers.get("magic-power", 0) for effect in caster.effects)
    cost = ceil_div(spell.cost, max(1, power))
    if plan is None:
        return cost
    castings = ceil_div(len(plan.targets) or 1, spell.reach(VOCABULARY).most)
    return cost * castings * (plan.boost + 1) * plan.duration


def check_castable(caster: Fighter, spell: Spell, plan: Plan | None = None) -> None:
    """Refuse a spell that is above the caster's skill, or costs more than they have left."""
    is_learnt = caster.monster or caster.skill(spell.skill) >= spell.level
    require(is_learnt, "spell-too-high", spell=spell.name, skill=spell.skill, level=spell.level)
    cost = cost_of(caster, spell, plan)
    require(cost <= caster.mp, "no-mental-points", spell=spell.name, cost=cost, left=caster.mp)


def can_reach(spell: Spell, target: Fighter) -> bool:
    """Whether a spell can be cast on this target. Nothing hostile is for one who is out."""
    return targets.can_reach(target, spell, target)


def cast(scene: Scene, caster: Fighter, target: Fighter, plan: Plan) -> None:
    """Roll a casting for each target, or one for an area. Apply the spell, and pay for it.

    A spell that takes the last mental point goes off before the caster faints.
    """
    spell = caster.spell(plan.means)
    cost = cost_of(caster, spell, plan)
    aimed_at = targets.still_there(scene.encounter, caster, spell, plan.targets) or [target.id]
    groups = [aimed_at] if spell.reach(VOCABULARY).is_area else [[key] for key in aimed_at]
    clauses = spell.clauses(VOCABULARY)
    needs_the_gm = not clauses or any(clause.kind is Kind.GM for clause in clauses)
    for_one_card = []
    for group in groups:
        casting = _roll_casting(scene, caster, plan, group, cost if group is groups[0] else 0)
        if casting.natural != DOUBLE_ONES and needs_the_gm:
            for_one_card.append(casting)
        elif casting.natural != DOUBLE_ONES:
            interpreter.cast(scene, casting, goes_on=group is not groups[0])
    if for_one_card:
        interpreter.cast(scene, *for_one_card)
    caster.mp_spent += cost
    if not caster.mp:
        harm.fall(scene, caster)


def _roll_casting(
    scene: Scene, caster: Fighter, plan: Plan, group: list[FighterId], cost: int
) -> Casting:
    fight, spell = scene.encounter, caster.spell(plan.means)
    told = events.Cast(caster.id, group[0], spell.name, plan.modifier, cost, caster.mp - cost)
    told.targets = list(group)
    scene.tell(told)
    power = totals.magic_power(fight, caster, spell)
    parts = [*power, *totals.on_a_check(fight, caster), Modifier("typed", plan.modifier)]
    parts.append(Modifier("boost", plan.boost))
    rolled = rolls.as_throw(throw(scene, caster, "casting", parts, spell.name))
    told.total, told.doubles = rolled.total, doubles_of(rolled)
    casting = Casting.of(spell, caster, group)
    casting.resist, casting.stretch = spell.resisted_by, plan.duration
    casting.natural, casting.total = rolled
    casting.strength, casting.bonus = max(1, rolled.total), total_of(power)
    return casting


class SwordWorldMagic(Magic["Fight", Fighter]):
    """Powers in Sword World: resisted by a contest of totals, and rolled on the rating table."""

    vocabulary = VOCABULARY

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        how = str(casting.resist)
        parts = totals.resistance(
            scene.encounter, target, "life" if how == "life-resistance" else "mental"
        )
        affected, _ = overcomes(scene, Throw(casting.natural, casting.total), target, how, parts)
        return not affected

    def damage(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> None:
        """Armour does not count against a power, but level does."""
        force = self.roll(scene, casting, clause, target, resisted)
        spells = from_effects(scene.encounter, target, "damage-reduction")
        stopped = target.level + total_of(list(spells))
        harm.wound(scene, target, force, 0 if Mark.PAST_ARMOUR in clause.marks else stopped)

    def roll(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> int:
        """A key is rolled with magic power. Resisting lowers it, and allows no critical."""
        if not clause.amount.startswith("k"):
            return super().roll(scene, casting, clause, target, resisted)
        roller, key = scene.encounter[casting.caster or target.id], int(clause.amount[1:])
        power = _power_behind(scene.encounter, roller, casting)
        if not clause.is_harmful(VOCABULARY):
            return rolls.rating_roll(scene, roller, "healing", key, NEVER_CRITICAL, power)[1]
        is_reduced = resisted and Mark.REDUCED in clause.marks
        key = max(0, key - scene.encounter.settings.key_lost_to_resistance) if is_reduced else key
        critical = NEVER_CRITICAL if is_reduced else USUAL_CRITICAL
        rating, force = rolls.rating_roll(scene, roller, "spell", key, critical, power)
        scene.tell(Struck(roller.id, force, len(rating.totals) - 1, rating.fumbled))
        return force

    def mean(self, caster: Fighter, power: Power, clause: Clause, points: int) -> float:
        if not (clause.amount.startswith("k") and isinstance(power, Spell)):
            return super().mean(caster, power, clause, points)
        own = total_of(totals.own_magic_power(caster, power))
        return cell(int(clause.amount[1:]), totals.AVERAGE) + own

    def most(self, fighter: Fighter, pool: str) -> int:
        return fighter.max_mp

    def weapon_in_use(self, fighter: Fighter, casting: Casting) -> str | None:
        plan = fighter.plan
        declared = plan.means if plan and plan.action == "attack" else None
        return None if fighter.monster else fighter.weapon(declared).name

    def after_condition(self, scene: Scene, fighter: Fighter, condition: str) -> None:
        plan = fighter.plan
        if condition in (Condition.SILENCED, Condition.PACIFIED) or fighter.initiative is None:
            return  # Those two are looked at when the action comes up.
        if plan and plan.action != "pass" and scene.encounter.has_yet_to_act(fighter):
            scene.tell(ActionLost(fighter.id))
        fighter.plan, fighter.stance = Plan("pass"), None


def _power_behind(fight: Fight, caster: Fighter, casting: Casting) -> Parts:
    """Part by part while the caster still has the spell, so that Why can show them."""
    spell = next((spell for spell in caster.spells if spell.name == casting.power), None)
    if spell and casting.natural:
        return totals.magic_power(fight, caster, spell)
    return [Modifier("magic-power", casting.bonus)]
