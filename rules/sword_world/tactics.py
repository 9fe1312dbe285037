"""The declaration that a fighter makes when nobody chooses for them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.engine import FighterId, Health, Verb
from rules.engine.conditions import sleeping_friends
from rules.engine.offers import is_legal
from rules.engine.powers.tactics import options
from rules.engine.throws import total_of
from rules.sword_world import magic, totals
from rules.sword_world.declarations import Attack, Cast, Pass, Rouse
from rules.sword_world.fighter import Fighter
from rules.sword_world.gear import Spell
from rules.sword_world.rating import cell

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight

_USUAL_ROLL = 7
_PAST_ARMOUR = 1.4
"""A spell always arrives and passes armour, so it is worth more than a blow of its size."""
_WEAKEST_FIRST = (Health.BADLY_HURT, Health.HURT, Health.UNHURT)


def declaration(fight: Fight, fighter: Fighter) -> Verb:
    """Cast the spell that is worth most, or strike the foe who looks weakest, or wake a friend."""
    spells = [spell for spell in fighter.spells if _is_safe(fighter, spell)]
    choices: list[tuple[float, Verb]] = []
    for option in options(fight, fighter, spells):
        casting = Cast(fighter.id, option.power.name, FighterId(option.target))
        if is_legal(fight, casting):
            choices.append((option.worth * _PAST_ARMOUR, casting))
    if foes := fight.foes_in_sight(fighter):
        foe = min(foes, key=lambda foe: _WEAKEST_FIRST.index(foe.health))
        choices += _blows(fight, fighter, foe)
    if sleepers := sleeping_friends(fight, fighter):
        choices.append((sleepers[0].max_hp, Rouse(fighter.id, sleepers[0].id)))
    return max(choices, key=lambda choice: choice[0])[1] if choices else Pass(fighter.id)


def _blows(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[tuple[float, Verb]]:
    """Each way to attack, with its usual strike."""
    if fighter.monster or not fighter.weapons:
        yield fighter.monster.strike_points if fighter.monster else 0, Attack(fighter.id, foe.id)
        return
    for weapon in fighter.weapons:
        dice = cell(totals.weapon_key(fight, fighter, weapon), _USUAL_ROLL)
        strike = dice + total_of(totals.strike(fight, fighter, weapon))
        yield strike, Attack(fighter.id, foe.id, weapon=weapon.name)


def _is_safe(caster: Fighter, spell: Spell) -> bool:
    """Never the last mental point."""
    return magic.cost_of(caster, spell) < caster.mp
