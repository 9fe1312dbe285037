"""Effects at work, and counting them down: by the round, or by somebody's turn."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from fractions import Fraction
from math import ceil
from typing import Literal, TypeVar

from rules.engine.encounter import AnyEncounter
from rules.engine.events import ConditionEnded, EffectEnded, Modifier
from rules.engine.fighters import Effect, Fighter, FighterId
from rules.engine.refusal import Refusal
from rules.engine.scene import Scene
from rules.engine.slots import Slot

F = TypeVar("F", bound=Fighter)
ROUND = "round"
Edge = Literal["start", "end"]


def from_effects(encounter: AnyEncounter, fighter: Fighter, *keys: str) -> Iterator[Modifier]:
    """The modifiers that a fighter's effects now give to any of these keys."""
    for effect in fighter.effects:
        if effect.modifiers and effect.first_round <= encounter.round:
            amount = sum(effect.modifiers.get(key, 0) for key in keys)
            if amount:
                yield Modifier(effect.name, amount)


def factor_of(fighter: Fighter, *keys: str) -> Fraction | int:
    """What a fighter's effects multiply any of these keys by."""
    product: Fraction | int = 1
    for effect in fighter.effects:
        for key in keys:
            if key in effect.factors:
                product *= Fraction(*effect.factors[key])
    return product


def with_factors(fighter: Fighter, parts: Iterable[Modifier], *keys: str) -> list[Modifier]:
    """The parts of a sum, and what each effect's factor then adds to it, rounding up."""
    found = list(parts)
    for effect in fighter.effects:
        if not effect.factors:
            continue
        for factor in (Fraction(*effect.factors[key]) for key in keys if key in effect.factors):
            total = sum(part.amount for part in found)
            found.append(Modifier(effect.name, ceil(total * factor) - total))
    return found


def end_effects(scene: Scene, fighter: Fighter, ended: Sequence[Effect]) -> None:
    """Take effects off a fighter, with all that follows, and tell of it."""
    if not ended:
        return
    fighter.effects = [one for one in fighter.effects if not any(one is gone for gone in ended)]
    for effect in ended:
        if effect.modifiers or effect.factors or not effect.conditions:
            scene.tell(EffectEnded(fighter.id, effect.name))
        for condition in effect.conditions:
            if not fighter.is_under(condition):
                scene.tell(ConditionEnded(fighter.id, condition.value))
    settle_scores(scene, fighter)


def settle_scores(scene: Scene, fighter: Fighter) -> None:
    """Move the sheet's scores to where the fighter's effects now put them."""
    touched = {key for one in fighter.effects for key in (*one.modifiers, *one.factors)}
    for key in fighter.vocabulary.scores:
        if (key in touched or key in fighter.boosts) and (slot := fighter.sheet().get(key)):
            now = int(slot.text)
            own = now - fighter.boosts.get(key, 0)
            added = sum(effect.modifiers.get(key, 0) for effect in fighter.effects)
            change = shift_value(slot, ceil(own * factor_of(fighter, key)) + added - now)
            fighter.boosts.pop(key, None)
            if key in touched:
                fighter.boosts[key] = now + change - own
            if change:
                fighter.typed(key)
                scene.encounter.after_edit(scene, fighter, key)


def without_boosts(fighter: F) -> F:
    """A copy of a fighter with its own scores, as a sheet should be saved."""
    plain = deepcopy(fighter)
    for key, boost in fighter.boosts.items():
        if slot := plain.sheet().get(key):
            shift_value(slot, -boost)
            plain.typed(key)
    return plain


def shift_value(slot: Slot, change: int) -> int:
    """Move a number by as much of a change as its limits allow, and give how far it moved."""
    before = int(slot.text)
    try:
        slot.assign(str(before + change))
    except Refusal as refusal:
        limit = refusal.details.get("low" if change < 0 else "high")
        with suppress(Refusal):
            slot.assign(str(limit))
    return int(slot.text) - before


def turn_clock(edge: Edge, fighter: FighterId) -> str:
    """The name of the clock that ticks as this fighter's turn starts or ends."""
    return f"{edge} {fighter}"


def count_down(scene: Scene, fighter: Fighter, clock: str = ROUND) -> None:
    """Tick a fighter's effects on one clock, and tell of those that end."""
    if ended := fighter.tick(clock):
        end_effects(scene, fighter, ended)


def pass_turn(scene: Scene, edge: Edge, fighter: Fighter) -> None:
    """Count down what waits on a turn's start or end. Each counts only once a round."""
    encounter = scene.encounter
    clock = turn_clock(edge, fighter.id)
    if clock not in encounter.turns_passed:
        encounter.turns_passed.append(clock)
        for affected in encounter.fighters.values():
            if affected.effects:
                count_down(scene, affected, clock)


def pass_missed_turns(scene: Scene) -> None:
    """Count the turns that a round lacked, so that no effect waits on someone down or gone."""
    encounter = scene.encounter
    for fighter in encounter:
        if not fighter.effects:
            continue
        missed = {effect.clock for effect in fighter.effects}.difference(encounter.turns_passed)
        for clock in sorted(clock for clock in missed if clock.startswith(("start ", "end "))):
            count_down(scene, fighter, clock)
    encounter.turns_passed = []


def pass_minutes(scene: Scene, minutes: int) -> None:
    """Count down every timed effect, whatever its clock, as time passes between fights."""
    rounds = minutes * 60 // scene.encounter.seconds_a_round
    for fighter in (*scene.encounter, *scene.encounter.departed.values()):
        for effect in fighter.effects:
            if effect.rounds is not None:
                effect.rounds = max(0, effect.rounds - rounds)
        ended = [one for one in fighter.effects if one.rounds == 0 or one.concentrated]
        end_effects(scene, fighter, ended)


def outlast_the_fight(fighter: Fighter, fleeting: Collection[str]) -> None:
    """Keep a fighter's effects for the time that they have left, but for the `fleeting` ones."""
    fighter.effects = [effect for effect in fighter.effects if effect.name not in fleeting]
    for effect in fighter.effects:
        effect.first_round = 0
