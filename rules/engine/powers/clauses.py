"""What each clause of a power does to one fighter, at once or as rounds begin."""

from collections.abc import Sequence

from rules.engine.effects import end_effects, shift_value
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.events import PowerFollowed, Unaffected, ValueShifted
from rules.engine.fighters import MAX_EFFECTS, Effect, Fighter, Health, Pending
from rules.engine.powers.lasting import leave_effects
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import (
    LASTING,
    MAX_REPEATS,
    POISON,
    Clause,
    Kind,
    Mark,
    clauses_of,
)
from rules.engine.refusal import require
from rules.engine.scene import Scene

MAX_REPEATS_AT_ONCE = MAX_FIGHTERS * MAX_EFFECTS
"""More than one round can have, so only a rest is ever refused."""


def is_present(target: Fighter) -> bool:
    return not (target.gone or (target.is_down and target.health is Health.DEAD))


def affect(
    scene: Scene, casting: Casting, target: Fighter, clauses: Sequence[Clause], *, resisted: bool
) -> None:
    """Apply a power's clauses to one fighter: those that are over at once, and then the rest."""
    lasting = []
    for clause in clauses:
        applies = Mark.REDUCED in clause.marks or resisted == (Mark.IF_RESISTED in clause.marks)
        if not applies or not is_present(target):
            continue
        if clause.delay or Mark.EACH_ROUND in clause.marks:
            _put_off(scene, casting, clause, target, resisted)
        elif clause.kind in LASTING:
            lasting.append(clause)
        else:
            _do(scene, casting, clause, target, resisted)
    if lasting and is_present(target):
        leave_effects(scene, casting, target, lasting)


def _do(scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool) -> None:
    magic = scene.encounter.magic
    match clause.kind:
        case Kind.DAMAGE:
            magic.damage(scene, casting, clause, target, resisted)
        case Kind.HEAL:
            magic.heal(scene, casting, clause, target)
        case Kind.DRAIN:
            _shift(scene, target, clause.key, -magic.roll(scene, casting, clause, target, resisted))
        case Kind.RESTORE:
            _shift(scene, target, clause.key, magic.roll(scene, casting, clause, target, False))
        case Kind.DISPEL:
            _dispel(scene, casting, clause, target)
        case Kind.RESULT:
            magic.bring_about(scene, casting, clause.key, target)
        case kind if kind in LASTING:
            leave_effects(scene, casting, target, [clause])


def _shift(scene: Scene, target: Fighter, key: str, amount: int) -> None:
    """Drain or restore. A score comes back only as far as it was drained."""
    is_score = key in target.vocabulary.scores
    slot = (target.sheet() if is_score else target.state()).get(key)
    if slot is None:  # As a monster may lack an ability.
        return
    before, drained = int(slot.text), target.drained.get(key, 0)
    room = drained if is_score else scene.encounter.magic.most(target, key) - before
    # A pool may stand below 0, as fatigue can, but no drain takes it there.
    wanted = min(amount, max(0, room)) if amount > 0 else max(amount, -max(0, before))
    change = shift_value(slot, wanted)
    if is_score:
        target.drained[key] = drained - change
        target.typed(key)
    scene.tell(ValueShifted(target.id, key, amount < 0, before, before + change))
    scene.encounter.after_edit(scene, target, key)


def _dispel(scene: Scene, casting: Casting, clause: Clause, target: Fighter) -> None:
    """Plain dispelling is for magic. Poison goes only to `dispel poison`, whatever its potency."""
    poisons = [effect for effect in target.effects if effect.family == POISON]
    spells = [effect for effect in target.effects if effect.strength and effect not in poisons]
    ended = poisons if clause.key else scene.encounter.magic.dispels(scene, casting, spells)
    if not ended:
        scene.tell(Unaffected(target.id, casting.power))
    names = {effect.name for effect in ended}
    end_effects(scene, target, [effect for effect in target.effects if effect.name in names])


def _put_off(
    scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
) -> None:
    """Leave a clause that repeats or is delayed to happen as rounds begin."""
    times = 1
    if Mark.EACH_ROUND in clause.marks:
        times = min(
            MAX_REPEATS, clause.lasts.length * casting.stretch if clause.lasts else MAX_REPEATS
        )
    if not clause.delay:
        _do(scene, casting, clause, target, resisted)
        times -= 1
    if times and is_present(target) and len(target.effects) < MAX_EFFECTS - 10:
        wait = clause.delay.rounds(scene.encounter.seconds_a_round) if clause.delay else 1
        effect = Effect(casting.power, source=casting.caster, family=casting.family)
        effect.pending = Pending(clause.text, casting.points, casting.bonus, wait, times, resisted)
        effect.strength, effect.concentrated = casting.strength, Mark.CONCENTRATING in clause.marks
        target.effects.append(effect)


def recur(scene: Scene, rounds: int = 1) -> None:
    """Let some rounds begin for the clauses that repeat or were delayed."""
    pending = [one.pending for fighter in scene.encounter for one in fighter.effects if one.pending]
    if not pending:
        return
    repeats = sum(_times_due(clause, rounds) for clause in pending)
    require(repeats <= MAX_REPEATS_AT_ONCE, "too-many-repeats", limit=MAX_REPEATS_AT_ONCE)
    for fighter in scene.encounter:
        for effect in [effect for effect in fighter.effects if effect.pending]:
            _recur(scene, fighter, effect, rounds)


def _times_due(pending: Pending, rounds: int) -> int:
    return min(pending.times, max(0, rounds - pending.wait + 1))


def _recur(scene: Scene, fighter: Fighter, effect: Effect, rounds: int) -> None:
    pending = effect.pending
    assert pending
    (clause,) = clauses_of(pending.does, fighter.vocabulary)
    casting = Casting(effect.name, pending.does, effect.source, [fighter.id], pending.points)
    casting.strength, casting.family, casting.bonus = effect.strength, effect.family, pending.bonus
    due = _times_due(pending, rounds)
    pending.wait = max(1, pending.wait - rounds)
    pending.times -= due
    for _ in range(due):
        if is_present(fighter):
            scene.tell(PowerFollowed(fighter.id, effect.name))
            _do(scene, casting, clause, fighter, pending.resisted)
    if not pending.times or not is_present(fighter):
        fighter.effects = [other for other in fighter.effects if other is not effect]
