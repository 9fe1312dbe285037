"""The declaration that a fighter makes when nobody chooses for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Health, Verb
from rules.engine.throws import total_of
from rules.sword_world import magic, totals
from rules.sword_world.declarations import Attack, Cast, Pass
from rules.sword_world.fighter import Fighter
from rules.sword_world.gear import Spell
from rules.sword_world.rating import cell

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight

_USUAL_ROLL = 7
_WEAKEST_FIRST = (Health.BADLY_HURT, Health.HURT, Health.UNHURT)


def declaration(fight: Fight, fighter: Fighter) -> Verb:
    """Heal a friend who is out or badly hurt, or else strike the foe who looks weakest."""
    known = [] if fighter.monster else fighter.spells
    spells = [spell for spell in known if _is_safe(fighter, spell)]
    friends = [ally for ally in (fighter, *fight.allies_of(fighter)) if not ally.dead and ally.mp]
    patient = min(friends, key=lambda friend: friend.hp / friend.max_hp)
    cures = (spell for spell in spells if spell.healing)
    cure = max(cures, key=lambda spell: spell.key, default=None)
    if cure and 2 * patient.hp <= patient.max_hp:
        return Cast(fighter.id, cure.name, patient.id)
    foes = fight.foes_in_sight(fighter)
    if not foes:
        return Pass(fighter.id)
    foe = min(foes, key=lambda foe: _WEAKEST_FIRST.index(foe.health))
    return _hardest_blow(fight, fighter, foe, [spell for spell in spells if not spell.healing])


def _hardest_blow(fight: Fight, fighter: Fighter, foe: Fighter, spells: list[Spell]) -> Verb:
    if fighter.monster or not (spells or fighter.weapons):
        return Attack(fighter.id, foe.id)
    # A spell always arrives and passes armour, which is worth about twice its dice.
    blows: list[tuple[int, Verb]] = []
    for spell in spells:
        dice = 2 * cell(spell.key, _USUAL_ROLL)
        force = dice + total_of(totals.magic_power(fight, fighter, spell))
        blows.append((force, Cast(fighter.id, spell.name, foe.id)))
    for weapon in fighter.weapons:
        strike = cell(weapon.key, _USUAL_ROLL) + total_of(totals.strike(fight, fighter, weapon))
        blows.append((strike, Attack(fighter.id, foe.id, weapon=weapon.name)))
    return max(blows, key=lambda blow: blow[0])[1]


def _is_safe(caster: Fighter, spell: Spell) -> bool:
    """Never the last mental point."""
    return caster.skill(spell.skill) >= spell.level and magic.cost_of(caster, spell) < caster.mp
