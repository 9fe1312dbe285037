"""The declaration that a fighter makes when nobody chooses for them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.engine import Refusal, Verb
from rules.engine.formulas import formula
from rules.engine.offers import is_legal
from rules.engine.powers.notation import Condition
from rules.runequest.attack.declare import Attack, arms_of, main_weapon, might, usual_rank
from rules.runequest.body.healing import can_be_staunched
from rules.runequest.chances import from_requirements, weapon_chance
from rules.runequest.derived import Adjustment
from rules.runequest.equipment.handling import is_usable
from rules.runequest.equipment.weapons import Place, Style, Weapon
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.levels import SURE_FAILURE
from rules.runequest.magic.declare import CastSpell, Rouse, SpiritAttack
from rules.runequest.magic.tactics import spells_worth_casting
from rules.runequest.rounds import deeds, tasks
from rules.runequest.rounds.declarations import Ready
from rules.runequest.rounds.plans import LAST_RANK, RANKS_APART, Chore
from rules.runequest.skills import FIRST_AID

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight


_LOST = (Place.GROUND, Place.STUCK)
_WORTH_TRYING = 40
"""The First Aid skill for which it is worth leaving the fighting to others."""
_WORTH_WHEN_STOWED = 0.75
"""How much of its promise a weapon keeps, for the ranks that drawing it takes."""


def declaration(fight: Fight, fighter: Fighter) -> Verb:
    """The usual declaration: one deed, with the other action kept for defence."""
    allies = fight.allies_of(fighter)
    return _first_legal(fight, fighter, _wishes(fight, fighter, allies, patients=allies))


def advice(fight: Fight, fighter: Fighter) -> Verb:
    """The same by what a player may know: of no hidden ally, nor how near death a closed one is."""
    allies = [ally for ally in fight.allies_of(fighter) if ally.is_seen]
    patients = [ally for ally in allies if ally.is_open]
    return _first_legal(fight, fighter, _wishes(fight, fighter, allies, patients))


def _first_legal(fight: Fight, fighter: Fighter, wishes: Iterator[Verb]) -> Verb:
    if fighter.turn.deeds:
        return Ready(fighter.id)
    for wish in wishes:
        if _can_be_declared(fight, wish):
            return wish
    return Ready(fighter.id)


def _can_be_declared(fight: Fight, wish: Verb) -> bool:
    """A wished-for attack or spell names only real things, so only the rules can be against it."""
    if not isinstance(wish, (Attack, CastSpell)):
        return is_legal(fight, wish)
    try:
        wish.check(fight)
    except Refusal:
        return False
    return True


def _wishes(
    fight: Fight, fighter: Fighter, allies: list[Fighter], patients: list[Fighter]
) -> Iterator[Verb]:
    foes = fight.foes_in_sight(fighter)
    if not foes:
        yield from _nursing(fight, fighter, (fighter, *patients))
        return
    is_skilled = fighter.skill(FIRST_AID) >= _WORTH_TRYING
    if is_skilled and sum(ally.can_act for ally in allies) >= len(foes):
        yield from _nursing(fight, fighter, [ally for ally in patients if _can_be_saved(ally)])
    weapon = _best_weapon(fight, fighter)
    bodies = [foe for foe in foes if not foe.is_spirit]
    if fighter.spells:
        yield from spells_worth_casting(fight, fighter, weapon if bodies else None)
    if fighter.is_spirit:
        yield from (SpiritAttack(fighter.id, foe.id) for foe in _by_preference(fighter, [], foes))
        return
    if fighter.posture is Posture.PRONE and tasks.can_stand(fighter):
        yield deeds.Stand(fighter.id)
    for ally in allies:
        if ally.effects and _is_worth_rousing(fighter, allies, ally):
            yield Rouse(fighter.id, ally.id)
    for lost in fighter.weapons:
        if lost.place in _LOST and _is_missed(lost, weapon):
            yield from _regaining(fight, fighter, lost)
    for foe in _by_preference(fighter, allies, bodies):
        if weapon and _is_worth_splitting(fight, fighter, weapon):
            yield Attack(fighter.id, foe.id, weapon=weapon.name, split=2)
        if weapon:
            yield Attack(fighter.id, foe.id, weapon=weapon.name)
            others = (other for other in arms_of(fighter) if other is not weapon)
            yield from (Attack(fighter.id, foe.id, weapon=other.name) for other in others)
    yield from (deeds.BreakAway(fighter.id, foe.id) for foe in foes)
    yield deeds.Stand(fighter.id)


def _best_weapon(fight: Fight, fighter: Fighter) -> Weapon | None:
    """A PC keeps to the usual weapon. A monster takes its best, natural or not, but no new missile."""
    usual = main_weapon(fight, fighter)
    if fighter.pc or usual is None:
        return usual
    best, most = usual, _promise(fighter, usual)
    for weapon in arms_of(fighter):
        if weapon is usual or weapon.is_missile:
            continue
        if (promise := _promise(fighter, weapon)) > most and is_usable(fighter, weapon):
            best, most = weapon, promise
    return best


def _promise(fighter: Fighter, weapon: Weapon) -> float:
    """The chance to hit, times the mean harm of a hit and of any poison or the like after it."""
    bonus = None if weapon.style is Style.SHOT else fighter.damage_bonus
    harm = _mean_damage(weapon.damage, bonus) + weapon.magic
    for power in fighter.innate:
        if power.weapon in (None, weapon.name):
            harm += power.points / 2
    promise = (weapon.attack + from_requirements(fighter, weapon).amount) * max(1, harm)
    return promise * _WORTH_WHEN_STOWED if weapon.place is Place.STOWED else promise


@lru_cache(maxsize=1024)  # 0.09 µs, against 0.67.
def _mean_damage(damage: str, bonus: Adjustment | None) -> float:
    dice = formula(damage)
    added = bonus.sign * (sum(bonus.dice) + len(bonus.dice)) if bonus else 0
    return (dice.minimum + dice.maximum + added) / 2


def _is_worth_rousing(fighter: Fighter, allies: list[Fighter], friend: Fighter) -> bool:
    """Whether the fighter knows that a friend sleeps, and nobody else is waking them."""
    is_asleep = friend.is_standing and friend.is_under(Condition.ASLEEP)
    rousing = (task.target for ally in allies for task in ally.turn.tasks(Chore.ROUSE))
    return is_asleep and friend.id not in rousing and (friend.is_seen or not fighter.pc)


def _by_preference(
    fighter: Fighter, allies: list[Fighter], foes: list[Fighter]
) -> Iterator[Fighter]:
    """Keep to last round's foe, and otherwise spread out."""
    for foe in foes:
        if foe.id == fighter.last_target:
            yield foe
    declared = (ally.turn.strikes for ally in allies if ally.turn.deeds)
    pressed = [strikes[0].target for strikes in declared if strikes]
    others = [foe for foe in foes if foe.id != fighter.last_target]
    yield from sorted(others, key=lambda foe: pressed.count(foe.id))


def _is_worth_splitting(fight: Fight, fighter: Fighter, weapon: Weapon) -> bool:
    """Penalties count in full against each part, so a tired fighter does better with one blow."""
    if weapon.attack <= 100 or weapon.is_missile:
        return False
    if usual_rank(fighter, weapon) + RANKS_APART > LAST_RANK:
        return False
    whole, part = (weapon_chance(fight, fighter, weapon, "attack", parts).value for parts in (1, 2))
    return 2 * part > min(whole, SURE_FAILURE - 1)


def _regaining(fight: Fight, fighter: Fighter, weapon: Weapon) -> Iterator[Verb]:
    if weapon.place is Place.GROUND and fighter.can_hold(weapon):
        yield deeds.PickUp(fighter.id, weapon.name)
    for victim in _known_to(fight, fighter):
        if location := deeds.holds_weapon_of(victim, fighter):
            has_time = victim.is_down and not _is_pressed(fight, fighter)
            pull = deeds.EaseOut if has_time else deeds.Wrench
            yield pull(fighter.id, victim.id, location)


def _is_missed(lost: Weapon, at_hand: Weapon | None) -> bool:
    """Whether it is half as good again as what is left, and so worth a round's attack."""
    if lost.is_missile or at_hand is None:
        return not lost.is_missile
    if lost.style is Style.SHIELD:
        return 2 * lost.parry >= 3 * at_hand.parry
    return 2 * might(lost) >= 3 * might(at_hand) or lost is at_hand


def _is_pressed(fight: Fight, fighter: Fighter) -> bool:
    foes = (foe for foe in _known_to(fight, fighter) if foe.side != fighter.side)
    return any(foe.can_act and foe.last_target == fighter.id for foe in foes)


def _known_to(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Everyone, but a PC knows of no hidden NPC."""
    return [other for other in fight if other.is_seen or not fighter.pc]


def _can_be_saved(patient: Fighter) -> bool:
    """Staunching does nothing for one who is at 0 hit points already."""
    return patient.unconscious and patient.hp > 0


def _nursing(fight: Fight, carer: Fighter, patients: Sequence[Fighter]) -> Iterator[Verb]:
    """Shock before bleeding, the worst hurt first, and a wound that nobody else is tending."""
    if not patients:
        return
    if aid := carer.aid:
        yield deeds.FirstAid(carer.id, aid.patient, aid.location or deeds.GENERAL)
    others = _known_to(fight, carer)
    staunching = (task for other in others for task in other.turn.tasks(Chore.STAUNCH))
    tended = [(task.target, task.location) for task in staunching]
    needs = sorted(
        ((patient.id, at) in tended, not part.shock, patient.hp, patient.id, at)
        for patient in patients
        for at, part in patient.parts.items()
        if can_be_staunched(patient, at)
    )
    yield from (deeds.Staunch(carer.id, patient, location) for *_, patient, location in needs)
