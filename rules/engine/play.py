"""The one entry to the rules."""

from typing import Any, Generic, NamedTuple

from rules.dice import Dice
from rules.engine.commands import Command, Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.events import Event, Finished, RoundBegan
from rules.engine.offers import check_verb
from rules.engine.scene import E, Scene

DRAW_AFTER_ROUNDS = 100


class Outcome(NamedTuple, Generic[E]):
    encounter: E
    events: list[Event]


def play(encounter: E, command: Command, dice: Dice) -> Outcome[E]:
    """Return the encounter after a command, and its events, or raise a `Refusal`."""
    after = encounter.copy()
    return Outcome(after, advance(after, command, dice))


def advance(encounter: AnyEncounter, command: Command, dice: Dice) -> list[Event]:
    """Carry out a command in place, and go on until someone has to be asked."""
    if isinstance(command, Verb):
        check_verb(encounter, command)
    else:
        command.check(encounter)
    scene = Scene(encounter, dice)
    was_in_round = bool(encounter.agenda)
    command.perform(scene)
    was_in_round |= bool(encounter.agenda)
    _run_agenda(scene)
    _judge_ending(scene)
    if was_in_round and _next_round_follows(encounter):
        begin_round(scene)
        _run_agenda(scene)
        _judge_ending(scene)
    return scene.events


def begin_round(scene: Scene[Any]) -> None:
    encounter: AnyEncounter = scene.encounter
    encounter.round += 1
    encounter.departed = {key: each for key, each in encounter.departed.items() if each.pc}
    scene.tell(RoundBegan(encounter.round))
    encounter.begin_round(scene)


def _run_agenda(scene: Scene[Any]) -> None:
    encounter: AnyEncounter = scene.encounter
    while encounter.agenda:
        step = encounter.agenda[-1]
        waiting = [encounter[seat.fighter] for seat in step.seats(encounter) if seat.blocking]
        if not waiting:
            encounter.agenda.pop().resolve(scene)
        elif automatic := next((f for f in waiting if encounter.is_automatic(f, step)), None):
            step.default(encounter, automatic).perform(scene)
        else:
            if not step.prompt:
                step.prompt = encounter.last_prompt = encounter.last_prompt + 1
            return


def _judge_ending(scene: Scene[Any]) -> None:
    encounter: AnyEncounter = scene.encounter
    if not encounter.round:
        return
    standing = {fighter.side for fighter in encounter if fighter.can_act}
    rounds_done = encounter.round - bool(encounter.agenda)
    finished = len(standing) <= 1 or rounds_done >= DRAW_AFTER_ROUNDS
    if finished and not encounter.finished:
        scene.tell(Finished(standing.pop() if len(standing) == 1 else None))
    encounter.finished = finished


def _next_round_follows(encounter: AnyEncounter) -> bool:
    """Play goes on by itself only into a round in which somebody will be asked."""
    if encounter.agenda or encounter.finished or not encounter.round:
        return False
    return any(each.can_act and not encounter.is_automatic(each) for each in encounter)
