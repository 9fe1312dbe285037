"""Trying an attack or a spell by itself, on a copy, with every answer to it left to the default."""

from typing import Generic

from msgspec.structs import replace

from rules.dice import Dice
from rules.engine.commands import Verb
from rules.engine.fighters import Fighter, FighterId
from rules.engine.play import Outcome
from rules.engine.scene import E, Scene


def rehearsal(encounter: E, attack: Verb, dice: Dice) -> Outcome[E]:
    """Play one attack out on a copy of the encounter. The attack must be legal."""
    scene = rehearsed_scene(encounter, attack, dice)
    return Outcome(scene.encounter, scene.events)


def rehearsed_scene(encounter: E, verb: Verb, dice: Dice) -> Scene[E]:
    """The scene in which a legal attack or spell has been played out on a copy."""
    return _play_out(encounter.copy(), verb, dice)


class Rehearsals(Generic[E]):
    """One legal attack or spell, to be played many times. A scene is good only until the next."""

    def __init__(self, encounter: E, verb: Verb) -> None:
        self.encounter = encounter
        self.verb = verb
        self._used: dict[FighterId, Fighter] = {}

    def play(self, dice: Dice) -> Scene[E]:
        # Comparing the bystanders costs a fifth of copying them afresh.
        everyone = self.encounter.fighters
        intact = {key: one for key, one in self._used.items() if one == everyone.get(key)}
        changed = {key: one for key, one in everyone.items() if key not in intact}
        trial = replace(self.encounter, fighters=changed).copy()
        copies = intact | trial.fighters
        trial.fighters = self._used = {key: copies[key] for key in everyone}
        return _play_out(trial, self.verb, dice)


def _play_out(trial: E, verb: Verb, dice: Dice) -> Scene[E]:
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
