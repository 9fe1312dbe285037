"""Effects at work, and counting them down: by the round, or by somebody's turn."""

from collections.abc import Collection, Iterator
from typing import Literal

from rules.engine.encounter import AnyEncounter
from rules.engine.events import EffectEnded, Modifier
from rules.engine.fighters import Fighter, FighterId
from rules.engine.scene import Scene

ROUND = "round"
Edge = Literal["start", "end"]


def from_effects(encounter: AnyEncounter, fighter: Fighter, *keys: str) -> Iterator[Modifier]:
    """The modifiers that a fighter's effects now give to any of these keys."""
    for effect in fighter.effects:
        amount = sum(effect.modifiers.get(key, 0) for key in keys)
        if amount and effect.first_round <= encounter.round:
            yield Modifier(effect.name, amount)


def turn_clock(edge: Edge, fighter: FighterId) -> str:
    """The name of the clock that ticks as this fighter's turn starts or ends."""
    return f"{edge} {fighter}"


def count_down(scene: Scene, fighter: Fighter, clock: str = ROUND) -> None:
    """Tick a fighter's effects on one clock, and tell of those that end."""
    for effect in fighter.tick(clock):
        scene.tell(EffectEnded(fighter.id, effect.name))


def pass_turn(scene: Scene, edge: Edge, fighter: Fighter) -> None:
    """Count down what waits on a turn's start or end. Each counts only once a round."""
    encounter = scene.encounter
    clock = turn_clock(edge, fighter.id)
    if clock not in encounter.turns_passed:
        encounter.turns_passed.append(clock)
        for affected in encounter:
            if affected.effects:
                count_down(scene, affected, clock)


def pass_missed_turns(scene: Scene) -> None:
    """Count the turns that a round lacked, so that no effect waits on someone down or gone."""
    encounter = scene.encounter
    for fighter in encounter:
        missed = {effect.clock for effect in fighter.effects}.difference(encounter.turns_passed)
        for clock in sorted(clock for clock in missed if clock.startswith(("start ", "end "))):
            count_down(scene, fighter, clock)
    encounter.turns_passed = []


def pass_minutes(scene: Scene, minutes: int) -> None:
    """Count down every timed effect, whatever its clock, as time passes between fights."""
    rounds = minutes * 60 // scene.encounter.seconds_a_round
    for fighter in (*scene.encounter, *scene.encounter.departed.values()):
        for effect in list(fighter.effects):
            if effect.rounds is None:
                continue
            effect.rounds -= rounds
            if effect.rounds <= 0:
                fighter.effects.remove(effect)
                scene.tell(EffectEnded(fighter.id, effect.name))


def outlast_the_fight(fighter: Fighter, fleeting: Collection[str]) -> None:
    """Keep a fighter's effects for the time that they have left, but for the `fleeting` ones."""
    fighter.effects = [effect for effect in fighter.effects if effect.name not in fleeting]
    for effect in fighter.effects:
        effect.first_round = 0
