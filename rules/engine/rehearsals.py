"""Trying an attack by itself, on a copy, with every answer to it left to the default."""

from rules.dice import Dice
from rules.engine.commands import Verb
from rules.engine.play import Outcome
from rules.engine.scene import E, Scene


def rehearsal(encounter: E, attack: Verb, dice: Dice) -> Outcome[E]:
    """Play one attack out on a copy of the encounter. The attack must be legal."""
    trial = encounter.copy()
    trial.holds = []
    scene = Scene(trial, dice)
    trial.rehearse(scene, attack)
    while trial.agenda:
        step = trial.agenda[-1]
        if seat := next((seat for seat in step.seats(trial) if seat.blocking), None):
            step.default(trial, trial[seat.fighter]).perform(scene)
        else:
            trial.agenda.pop().resolve(scene)
    return Outcome(trial, scene.events)
