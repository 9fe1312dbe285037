"""Taking back what a fighter has begun: a Wait, a spell, reloading, or an action still pending."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Step
from rules.gurps import ammunition, injury
from rules.gurps.defence import Defending
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Weapon
from rules.gurps.rounds import Acting, NextTurn, Turn, Watching
from rules.gurps.spells import HELD
from rules.gurps.strain import Straining
from rules.gurps.striking import Striking

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


def has_declared(fight: Fight, fighter: Fighter) -> bool:
    bout = fighter.bout
    return bool(_pending(fight, fighter) or bout.watch or bout.casting or _half_loaded(fighter))


def retract(scene: Scene, fighter: Fighter, *, again: bool) -> None:
    """Take back the latest thing begun. With `again`, the turn that it took is given back."""
    fight = scene.encounter
    if pending := _pending(fight, fighter):
        fight.agenda = [step for step in fight.agenda if not any(step is one for one in pending)]
        if again:
            _unmake(fighter, pending)
    elif fighter.bout.watch or fighter.bout.casting:
        fighter.bout.watch = None
        injury.stop_casting(scene, fighter)
    else:
        for weapon in _half_loaded(fighter):
            weapon.loading = weapon.loading + 1 if again else weapon.reload
    if again:
        _ask_anew(fight, fighter)


def _pending(fight: Fight, fighter: Fighter) -> list[Step]:
    """The steps of an action that is under way, with the rolls and rulings that it waits for."""
    own: list[Step] = [step for step in fight.agenda if _actor(step) == fighter.id]
    if any(isinstance(step, Acting) for step in own):
        own += [
            one for one in fight.agenda if isinstance(one, Straining) and fighter.id in one.owing
        ]
    return own


def _actor(step: Step) -> str | None:
    match step:
        case Acting():
            return step.action.fighter
        case Watching():
            return step.foe
        case Striking():
            return step.swing.attacker
        case Defending():
            return step.blow.attacker
    return None


def _half_loaded(fighter: Fighter) -> list[Weapon]:
    return [weapon for weapon in fighter.ready_weapons if 0 < weapon.loading < weapon.reload]


def _unmake(fighter: Fighter, steps: list[Step]) -> None:
    """Give back the defences, the shot or the held spell that an action cost."""
    bout = fighter.bout
    bout.stance, bout.attacked_with, bout.used_both_hands = None, None, False
    for used in (step.blow.weapon for step in steps if isinstance(step, Defending)):
        if used.spell:
            is_held = any(one.name == used.name and one.kind in HELD for one in fighter.spells)
            bout.missile = used if is_held else bout.missile
        elif fighter.has_weapon(used.name):
            weapon = fighter.weapon(used.name)
            weapon.loading, fighter.item_of(weapon).lies = 0, None
            ammunition.give_back(fighter, weapon)


def _ask_anew(fight: Fight, fighter: Fighter) -> None:
    """The new turn comes as soon as whatever someone else is in the middle of is over."""
    places = [index for index, step in enumerate(fight.agenda) if isinstance(step, Turn | NextTurn)]
    if places:
        fight.agenda.insert(places[-1] + 1, Turn(fighter.id))
