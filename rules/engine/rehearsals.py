"""Trying an attack or a spell by itself, on a copy, with every answer to it left to the default."""

from rules.dice import Dice
from rules.engine.commands import Verb
from rules.engine.play import Outcome
from rules.engine.scene import E, Scene


def rehearsal(encounter: E, attack: Verb, dice: Dice) -> Outcome[E]:
    """Play one attack out on a copy of the encounter. The attack must be legal."""
    scene = rehearsed_scene(encounter, attack, dice)
    return Outcome(scene.encounter, scene.events)


def rehearsed_scene(encounter: E, verb: Verb, dice: Dice) -> Scene[E]:
    """The scene in which a legal attack or spell has been played out on a copy."""
    trial = encounter.copy()
    trial.holds = []
    scene = Scene(trial, dice)
    if verb.is_spell:
        trial.magic.rehearse(scene, verb)
    else:
        trial.rehearse(scene, verb)
    while trial.agenda:
        step = trial.agenda[-1]
        if seat := next((seat for seat in step.seats(trial) if seat.blocking), None):
            step.default(trial, trial[seat.fighter]).perform(scene)
        else:
            trial.agenda.pop().resolve(scene)
    return scene
