"""Casting: what a spell costs, its casting roll, and what its words mean in this game."""

from __future__ import annotations

from math import prod
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId, Modifier, require
from rules.engine.conditions import strike_from_hiding
from rules.engine.effects import from_effects
from rules.engine.events import Unaffected
from rules.engine.fighters import Effect
from rules.engine.powers import interpreter, targets
from rules.engine.powers.magic import Casting, Magic
from rules.engine.powers.notation import Clause, Condition, Kind, Mark
from rules.engine.powers.power import Power
from rules.engine.throws import Parts, throw, total_of
from rules.sword_world import events, harm, outfit, rolls, totals
from rules.sword_world.events import ActionCancelled, Struck
from rules.sword_world.fighter import Fighter, Plan
from rules.sword_world.gear import VOCABULARY, WEAPON_SPELL, Spell
from rules.sword_world.melee import doubles_of, overcomes
from rules.sword_world.rating import DOUBLE_ONES, DOUBLE_SIXES, NEVER_CRITICAL, USUAL_CRITICAL, cell
from rules.sword_world.rolls import Throw
from rules.sword_world.settings import Settings

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene


_USUAL_SETTINGS = Settings()
_ON_DOUBLE_SIXES = 999
"""The strength of a casting that only another like it can dispel."""


def cost_of(
    caster: Fighter, spell: Spell, plan: Plan | None = None, settings: Settings = _USUAL_SETTINGS
) -> int:
    """The base cost divided by magic power, rounded up, and then times each expansion."""
    cost = ceil_div(spell.cost, max(1, _divisor(caster, spell, settings)))
    if plan is None:
        return cost
    castings = ceil_div(len(plan.targets) or 1, spell.reach(VOCABULARY).most)
    factors = [castings, plan.boost + 1, plan.duration]
    if is_by_the_point(spell):
        cost *= plan.points  # Never merely added, or a gift of MP could be more than it costs.
        return cost * castings * _price(factors[1:], settings)
    return cost * _price([*factors, plan.points], settings)


def _divisor(caster: Fighter, spell: Spell, settings: Settings) -> int:
    """Penalties on checks do not lower it."""
    if settings.cost_divisor == "skill-margin" and not caster.monster:
        return caster.skill(spell.skill) - spell.level + 1
    power = total_of(totals.own_magic_power(caster, spell))
    return power + sum(effect.modifiers.get("magic-power", 0) for effect in caster.effects)


def _price(factors: list[int], settings: Settings) -> int:
    if settings.expansion_costs == "added":
        return 1 + sum(factor - 1 for factor in factors)
    return prod(factors)


def is_by_the_point(spell: Spell) -> bool:
    """Whether its caster says how many points to put in."""
    return any(Mark.PER_POINT in clause.marks for clause in spell.clauses(VOCABULARY))


def is_rated(spell: Spell) -> bool:
    """Whether it rolls on the rating table, and so can be expanded for certainty."""
    return any(clause.amount.startswith("k") for clause in spell.clauses(VOCABULARY))


def check_castable(
    caster: Fighter, spell: Spell, plan: Plan | None = None, settings: Settings = _USUAL_SETTINGS
) -> None:
    """Refuse a spell that the caster's skill or armour forbids, or that costs too much."""
    is_learnt = caster.monster or caster.skill(spell.skill) >= spell.level
    require(is_learnt, "spell-too-high", spell=spell.name, skill=spell.skill, level=spell.level)
    is_free = not outfit.hinders(caster, spell.skill)
    require(is_free, "armour-hinders", skill=spell.skill, armour=caster.armour_type)
    cost = cost_of(caster, spell, plan, settings)
    require(cost <= caster.mp, "no-mental-points", spell=spell.name, cost=cost, left=caster.mp)


def casting_parts(fight: Fight, caster: Fighter, plan: Plan) -> Parts:
    """What is added to the dice of a casting."""
    power = totals.magic_power(fight, caster, caster.spell(plan.means))
    chosen = [Modifier("typed", plan.modifier), Modifier("boost", plan.boost)]
    return [*power, *totals.on_a_check(fight, caster), *chosen]


def resistance_to(fight: Fight, target: Fighter, how: str | None) -> Parts:
    """What is added to the resistance that a power names."""
    return totals.resistance(fight, target, "life" if how == "life-resistance" else "mental")


def resisted_with(caster: Fighter, spell: Spell, target: Fighter) -> str | None:
    """The spell's own resistance. Failing that, a foe's mind resists one that is left to the GM."""
    is_resisted_anyway = not spell.working and target.side != caster.side
    return spell.resisted_by or ("mental-resistance" if is_resisted_anyway else None)


def can_reach(spell: Spell, target: Fighter) -> bool:
    """Whether a spell can be cast on this target. Nothing hostile is for one who is out."""
    return targets.can_reach(target, spell, target)


def cast(scene: Scene, caster: Fighter, target: Fighter, plan: Plan) -> None:
    """Roll a casting for each target, or one for an area. Apply the spell, and pay for it.

    A spell that takes the last mental point goes off before the caster faints.
    """
    spell = caster.spell(plan.means)
    cost = cost_of(caster, spell, plan, scene.encounter.settings)
    aimed_at = targets.still_there(scene.encounter, caster, spell, plan.targets) or [target.id]
    groups = [aimed_at] if spell.reach(VOCABULARY).is_area else [[key] for key in aimed_at]
    clauses = spell.clauses(VOCABULARY)
    needs_the_gm = not clauses or any(clause.kind is Kind.GM for clause in clauses)
    for_one_card: list[Casting] = []
    for group in groups:
        casting = _roll_casting(scene, caster, plan, group, cost if group is groups[0] else 0)
        if casting.natural == DOUBLE_ONES:
            continue
        if spell.undead_only:
            _pass_over_the_living(scene, casting)
        if needs_the_gm:
            for_one_card += _one_by_one(scene.encounter, caster, spell, casting)
        else:
            interpreter.cast(scene, casting, goes_on=group is not groups[0])
    if for_one_card:
        interpreter.cast(scene, *for_one_card)
    caster.mp_spent += cost
    if not caster.mp:
        harm.fall(scene, caster)


def _one_by_one(fight: Fight, caster: Fighter, spell: Spell, casting: Casting) -> list[Casting]:
    """A casting for each target, since a foe may resist what a friend does not."""
    return [
        replace(casting, targets=[key], resist=resisted_with(caster, spell, fight[key]))
        for key in casting.targets
    ] or [casting]


def _pass_over_the_living(scene: Scene, casting: Casting) -> None:
    living = [key for key in casting.targets if not scene.encounter[key].undead]
    for key in living:
        scene.tell(Unaffected(key, casting.power))
        casting.targets.remove(key)


def _roll_casting(
    scene: Scene, caster: Fighter, plan: Plan, group: list[FighterId], cost: int
) -> Casting:
    fight, spell = scene.encounter, caster.spell(plan.means)
    told = events.Cast(caster.id, group[0], spell.name, plan.modifier, cost, caster.mp - cost)
    told.targets = list(group)
    scene.tell(told)
    if any(fight[key].is_seen for key in group):
        strike_from_hiding(scene, caster)
    power = totals.magic_power(fight, caster, spell)
    parts = casting_parts(fight, caster, plan)
    rolled = rolls.as_throw(throw(scene, caster, "casting", parts, spell.name))
    told.total, told.doubles = rolled.total, doubles_of(rolled)
    casting = Casting.of(spell, caster, list(group), plan.points)
    casting.resist, casting.stretch = spell.resisted_by, plan.duration
    casting.natural, casting.total = rolled
    casting.strength = _ON_DOUBLE_SIXES if rolled.natural == DOUBLE_SIXES else max(1, rolled.total)
    casting.bonus = total_of(power)
    if casting.family == WEAPON_SPELL and fight.settings.weapon_spells_add:
        casting.family = None
    return casting


class SwordWorldMagic(Magic["Fight", Fighter]):
    """Powers in Sword World: resisted by a contest of totals, and rolled on the rating table."""

    vocabulary = VOCABULARY

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        how = str(casting.resist)
        parts = resistance_to(scene.encounter, target, how)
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
        # The points of an innate power are its potency, and it has no casting roll.
        tries = casting.points if casting.natural else 1
        if not clause.is_harmful(VOCABULARY):
            return rolls.best_rating(scene, roller, "healing", key, NEVER_CRITICAL, power, tries)[1]
        is_reduced = resisted and Mark.REDUCED in clause.marks
        key = max(0, key - scene.encounter.settings.key_lost_to_resistance) if is_reduced else key
        critical = NEVER_CRITICAL if is_reduced else USUAL_CRITICAL
        rating, force = rolls.best_rating(scene, roller, "spell", key, critical, power, tries)
        scene.tell(Struck(roller.id, force, len(rating.totals) - 1, rating.fumbled))
        is_lessened = clause.kind is Kind.DRAIN and Mark.PAST_ARMOUR not in clause.marks
        return max(0, force - target.level) if is_lessened else force

    def dispels(self, scene: Scene, casting: Casting, effects: list[Effect]) -> list[Effect]:
        """One casting total is set against that of each spell, with none of it used up."""
        return [effect for effect in effects if effect.strength <= casting.strength]

    def mean(self, caster: Fighter, power: Power, clause: Clause, points: int) -> float:
        if not (clause.amount.startswith("k") and isinstance(power, Spell)):
            return super().mean(caster, power, clause, points)
        own = total_of(totals.own_magic_power(caster, power))
        return cell(int(clause.amount[1:]), totals.AVERAGE) + own

    def most(self, fighter: Fighter, pool: str) -> int:
        return fighter.max_mp

    def weapon_in_use(self, fighter: Fighter, casting: Casting) -> str | None:
        return None if fighter.monster else fighter.weapon_in_use.name

    def after_condition(self, scene: Scene, fighter: Fighter, condition: str) -> None:
        plan = fighter.plan
        if condition in (Condition.SILENCED, Condition.PACIFIED) or fighter.initiative is None:
            return  # Those two are looked at when the action comes up.
        if plan and plan.action != "pass" and scene.encounter.has_yet_to_act(fighter):
            scene.tell(ActionCancelled(fighter.id, condition))
        fighter.plan, fighter.stance = Plan("pass"), None


def _power_behind(fight: Fight, caster: Fighter, casting: Casting) -> Parts:
    """Part by part while the caster still has the spell, so that Why can show them."""
    spell = next((spell for spell in caster.spells if spell.name == casting.power), None)
    if spell and casting.natural:
        return totals.magic_power(fight, caster, spell)
    return [Modifier("magic-power", casting.bonus)]
