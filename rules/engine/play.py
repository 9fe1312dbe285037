"""The one entry to the rules."""

from typing import Generic, NamedTuple

import msgspec

from rules.dice import Dice
from rules.engine.commands import Command, Verb
from rules.engine.conditions import drop_what_is_not_kept_up
from rules.engine.effects import pass_missed_turns
from rules.engine.encounter import AnyEncounter, Pace
from rules.engine.events import Event, Finished, RoundBegan
from rules.engine.growth import mark_rolls
from rules.engine.offers import check_verb, standing_answer
from rules.engine.orders import answer_by_orders, is_answered_by_orders
from rules.engine.planning import gather_orders, open_round
from rules.engine.scene import E, Scene
from rules.engine.steps import Seat, Step
from rules.engine.takes import MOST_AMENDABLE_ROLLS, MOST_DEPTH, Take

DRAW_AFTER_ROUNDS = 100


class Outcome(NamedTuple, Generic[E]):
    """The encounter after a command, and the events that led to it."""

    encounter: E
    events: list[Event]


def play(encounter: E, command: Command, dice: Dice) -> Outcome[E]:
    """Return the encounter after a command, and its events, or raise a `Refusal`."""
    check(encounter, command)
    after = encounter.copy()
    take = Take(after.last_take + 1)
    scene = Scene(after, dice, take)
    carry_out(scene, command)
    # An aside that lets play go on to a roll, as the end of a hold can, has moved the fight on.
    _keep_take(after, command, None if command.is_aside and not take.rolls else take)
    return Outcome(after, scene.events)


def advance(encounter: AnyEncounter, command: Command, dice: Dice) -> list[Event]:
    """Play in place, and keep no record for amending."""
    check(encounter, command)
    encounter.take = None
    scene = Scene(encounter, dice)
    carry_out(scene, command)
    return scene.events


def check(encounter: AnyEncounter, command: Command) -> None:
    """Raise a `Refusal` if a command may not be carried out now."""
    if isinstance(command, Verb):
        check_verb(encounter, command)
    else:
        command.check(encounter)


def carry_out(scene: Scene, command: Command) -> None:
    """Perform a command that has been checked, and go on until someone has to be asked."""
    encounter = scene.encounter
    if isinstance(command, Verb) and not command.is_aside and command.fighter in encounter.holds:
        encounter.holds.remove(command.fighter)
    was_in_round = bool(encounter.agenda)
    command.perform(scene)
    was_in_round |= bool(encounter.agenda)
    _run_agenda(scene)
    _judge_ending(scene)
    if was_in_round and not scene.asks_nobody and _next_round_follows(encounter):
        begin_round(scene)
        _run_agenda(scene)
        _judge_ending(scene)
    if not scene.asks_nobody:  # A simulated fighter has no use for experience.
        mark_rolls(scene)
    scene.note_targets()


def _keep_take(encounter: AnyEncounter, command: Command, take: Take | None) -> None:
    if take:
        is_amendable = command.can_be_amended and 0 < len(take.rolls) <= MOST_AMENDABLE_ROLLS
        encounter.take = take if is_amendable else None
        encounter.last_take = take.number
    elif encounter.take and encounter.take.depth < MOST_DEPTH:
        encounter.take.depth += 1
    else:
        encounter.take = None
    if encounter.take:
        encounter.take.commands.append(msgspec.to_builtins(command))


def begin_round(scene: Scene) -> None:
    """Close the round before, if any, and put the next one's steps on the agenda."""
    encounter = scene.encounter
    if encounter.round:
        pass_missed_turns(scene)
    encounter.round += 1
    scene.left_to_default = None
    encounter.departed = {key: fighter for key, fighter in encounter.departed.items() if fighter.pc}
    scene.tell(RoundBegan(encounter.round))
    if encounter.settings.pace is Pace.POST and encounter.takes_orders:
        gather_orders(scene)
    else:
        open_round(scene)


def _run_agenda(scene: Scene) -> None:
    encounter = scene.encounter
    drop_what_is_not_kept_up(scene)
    if scene.asks_nobody:
        _run_without_asking(scene)
    while encounter.agenda:
        step = encounter.agenda[-1]
        waits = False
        for seat in step.seats(encounter):
            if seat.blocking and _goes_unasked(scene, step, seat):
                scene.unasked.append(standing_answer(encounter, step, encounter[seat.fighter]))
                scene.unasked[-1].perform(scene)
                break
            waits |= seat.blocking
        else:
            if not waits:
                encounter.agenda.pop().resolve(scene)
            elif not _follow_orders(scene, step):
                _number_the_prompt(encounter, step)
                return


def _run_without_asking(scene: Scene) -> None:
    """Empty the agenda, by standing answers alone."""
    encounter = scene.encounter
    while encounter.agenda:
        step = encounter.agenda[-1]
        if fighter := step.first_awaited(encounter):
            verb = standing_answer(encounter, step, encounter[fighter])
            scene.unasked.append(verb)
            verb.perform(scene)
        else:
            encounter.agenda.pop().resolve(scene)


def _follow_orders(scene: Scene, step: Step) -> bool:
    """Where play would stop for a person, go on by their orders just as if they had answered."""
    encounter = scene.encounter
    for seat in step.seats(encounter):
        if is_answered_by_orders(encounter, step, seat):
            _judge_ending(scene)
            answer_by_orders(scene, step, encounter[seat.fighter])
            drop_what_is_not_kept_up(scene)
            return True
    return False


def _number_the_prompt(encounter: AnyEncounter, step: Step) -> None:
    if not step.prompt:
        step.prompt = encounter.last_prompt = encounter.last_prompt + 1


def _goes_unasked(scene: Scene, step: Step, seat: Seat) -> bool:
    encounter = scene.encounter
    kind, chosen = scene.left_to_default or (None, ())
    if encounter.holds:
        return False
    if type(step) is kind and seat.fighter in chosen:
        return True
    fighter = encounter[seat.fighter]
    # A player who is away leaves their own choices to the referee, and not the GM's.
    return not (seat.for_gm and fighter.pc) and encounter.is_automatic(fighter, step)


def _judge_ending(scene: Scene) -> None:
    encounter = scene.encounter
    if not encounter.round:
        return
    standing = {fighter.side for fighter in encounter if fighter.is_standing}
    rounds_done = encounter.round - 1 if encounter.agenda else encounter.round
    finished = len(standing) <= 1 or rounds_done >= DRAW_AFTER_ROUNDS
    if finished and not encounter.finished:
        scene.tell(Finished(standing.pop() if len(standing) == 1 else None))
    encounter.finished = finished


def _next_round_follows(encounter: AnyEncounter) -> bool:
    """Play goes on by itself only into a round in which somebody will be asked."""
    if encounter.agenda or encounter.finished or not encounter.round:
        return False
    return any(fighter.can_act and not encounter.is_automatic(fighter) for fighter in encounter)
