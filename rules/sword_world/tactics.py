"""The declaration that a fighter makes when nobody chooses for them, and the one advised."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.engine import FighterId, Health, Refusal, Verb
from rules.engine.conditions import sleeping_friends
from rules.engine.powers.tactics import Option, options
from rules.engine.powers.targets import named
from rules.engine.throws import total_of
from rules.sword_world import magic, totals
from rules.sword_world.declarations import Attack, Cast, Pass, Rouse
from rules.sword_world.fighter import Fighter
from rules.sword_world.gear import VOCABULARY, Spell
from rules.sword_world.rating import cell

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight

_USUAL_ROLL = 7
_PAST_ARMOUR = 1.4
"""A spell always arrives and passes armour, so it is worth more than a blow of its size."""
_A_POINT_TO_HIT = 2
"""In points of damage, as the stances trade them."""
_A_POISON = 3
_WEAKEST_FIRST = (Health.BADLY_HURT, Health.HURT, Health.UNHURT)


def declaration(fight: Fight, fighter: Fighter) -> Verb:
    """Cast the spell that is worth most, or strike the foe who looks weakest, or wake a friend."""
    choices = list(_castings(fight, fighter)) if fighter.spells else []
    if foes := fight.foes_in_sight(fighter):
        foe = min(foes, key=lambda foe: _WEAKEST_FIRST.index(foe.health))
        choices += _blows(fight, fighter, foe)
    sleepers = [one for one in sleeping_friends(fight, fighter) if one.is_seen == fighter.is_seen]
    if sleepers:
        choices.append((sleepers[0].max_hp, Rouse(fighter.id, sleepers[0].id)))
    # Only a casting can be illegal, and finding out is slow, so the best is tried first.
    for _, verb in sorted(choices, key=lambda choice: -choice[0]):
        if not isinstance(verb, Cast) or _is_allowed(fight, verb):
            return verb
    return Pass(fighter.id)


def advice(fight: Fight, fighter: Fighter) -> Verb:
    """The same choice by what the players know.

    An attack is with the weapon in hand, since its button names no weapon.
    """
    if not fighter.pc:
        return declaration(fight, fighter)
    seen = {one.id: one if one.is_open else _as_it_looks(one) for one in fight if one.is_seen}
    verb = declaration(replace(fight, fighters=seen), fighter)
    return Attack(fighter.id, verb.target) if isinstance(verb, Attack) else verb


def _as_it_looks(npc: Fighter) -> Fighter:
    """An ordinary fighter in a closed NPC's place, who looks just as hurt."""
    blank = Fighter(name=npc.name, id=npc.id, side=npc.side, effects=npc.effects, dead=npc.dead)
    lost = {Health.UNHURT: 0, Health.HURT: 1, Health.BADLY_HURT: blank.max_hp - 1}
    blank.lp_lost = lost.get(npc.health, blank.max_hp)
    return blank


def _is_allowed(fight: Fight, casting: Cast) -> bool:
    """Its spell and target came from the lists on offer, so those need not be built again."""
    try:
        casting.check(fight)
    except Refusal:
        return False
    return True


def _castings(fight: Fight, caster: Fighter) -> Iterator[tuple[float, Verb]]:
    spells = [spell for spell in caster.spells if _is_worth_weighing(fight, caster, spell)]
    for option in options(fight, caster, spells) if spells else ():
        if _is_discreet(fight, caster, option):
            casting = Cast(caster.id, option.power.name, FighterId(option.target))
            yield option.worth * _PAST_ARMOUR, casting


def _is_discreet(fight: Fight, fighter: Fighter, option: Option) -> bool:
    """Whether it gives nobody away, as help between the hidden and the seen would."""
    reached = (fight[key] for key in named(fight, fighter, option.power, option.target))
    return all(one.is_seen == fighter.is_seen for one in reached if one.side == fighter.side)


def _is_worth_weighing(fight: Fight, caster: Fighter, spell: Spell) -> bool:
    """Not a cure that nobody needs, nor a bane of undead who are not there, nor the last MP."""
    if spell.healing and not spell.does:
        friends = (caster, *fight.allies_of(caster))
        if all(2 * friend.lp_lost < friend.max_hp for friend in friends):
            return False
    if _is_for_undead(spell) and not any(foe.undead for foe in fight.foes_in_sight(caster)):
        return False
    return magic.cost_of(caster, spell, settings=fight.settings) < caster.mp


def _is_for_undead(spell: Spell) -> bool:
    clauses = spell.clauses(VOCABULARY)
    return spell.undead_only or any(clause.key == "holy-key" for clause in clauses)


def _blows(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[tuple[float, Verb]]:
    """Each way to attack, with its usual strike."""
    if fighter.monster:
        yield fighter.monster.strike_points, Attack(fighter.id, foe.id)
        for attack in fighter.attacks:
            weapon = fighter.weapon(attack.name)
            aim = fighter.fixed_value(weapon, "attack_points") - fighter.monster.attack_points
            worth = fighter.fixed_value(weapon, "strike_points") + aim * _A_POINT_TO_HIT
            worth += _A_POISON * sum(power.weapon == attack.name for power in fighter.innate)
            yield worth, Attack(fighter.id, foe.id, weapon=attack.name)
        return
    weapons = fighter.usable_weapons
    if not weapons:
        yield 0, Attack(fighter.id, foe.id)
    for weapon in weapons:
        dice = cell(totals.weapon_key(fight, fighter, weapon, foe), _USUAL_ROLL)
        strike = dice + total_of(totals.strike(fight, fighter, weapon))
        yield strike, Attack(fighter.id, foe.id, weapon=weapon.name)
