"""The effects that a power leaves on a fighter."""

from fractions import Fraction

from rules.engine.effects import end_effects, settle_scores
from rules.engine.events import ConditionBegan, EffectBegan, Unaffected
from rules.engine.fighters import MAX_EFFECTS, Effect, Fighter
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import Clause, Condition, Kind, Mark
from rules.engine.scene import Scene


def leave_effects(scene: Scene, casting: Casting, target: Fighter, clauses: list[Clause]) -> None:
    """Put a power's lasting clauses on a fighter, unless a stronger casting of it is there."""
    effects = _effects_of(scene, casting, target, clauses)
    rivals = [effect for effect in target.effects if _is_rival(effect, casting)]
    is_weaker = any(
        rival.name == casting.power and rival.strength > casting.strength for rival in rivals
    )
    if not effects or (is_weaker and casting.caster) or len(target.effects) >= MAX_EFFECTS - 10:
        scene.tell(Unaffected(target.id, casting.power))
        return
    end_effects(scene, target, [rival for rival in rivals if rival.name != casting.power])
    target.effects = [effect for effect in target.effects if not _is_rival(effect, casting)]
    were_under = target.ailments
    target.effects += effects
    for effect in effects:
        if effect.modifiers or effect.factors or effect.ward:
            scene.tell(EffectBegan(target.id, effect.name, effect.rounds or 0))
        for condition in effect.conditions:
            scene.tell(ConditionBegan(target.id, condition.value, effect.rounds or 0))
    settle_scores(scene, target)
    for ailment in target.ailments:
        if ailment not in were_under:
            scene.encounter.magic.after_condition(scene, target, ailment)


def _is_rival(effect: Effect, casting: Casting) -> bool:
    is_kin = casting.family is not None and effect.family == casting.family
    return effect.pending is None and (effect.name == casting.power or is_kin)


def _effects_of(
    scene: Scene, casting: Casting, target: Fighter, clauses: list[Clause]
) -> list[Effect]:
    """One for each duration. A clause that gives none shares that of the last one that does."""
    timed = [clause for clause in clauses if _is_timed(clause)]
    effects: dict[tuple[int | None, bool, bool], Effect] = {}
    for clause in clauses:
        timing = clause if _is_timed(clause) or not timed else timed[-1]
        once, concentrated = Mark.ONCE in timing.marks, Mark.CONCENTRATING in timing.marks
        rounds = _rounds(scene, casting, timing)
        blank = Effect(casting.power, {}, rounds, once=once, concentrated=concentrated)
        effect = effects.setdefault((rounds, once, concentrated), blank)
        effect.source, effect.family, effect.strength = (
            casting.caster,
            casting.family,
            casting.strength,
        )
        _add(scene, effect, casting, clause, target)
    return [
        one
        for one in effects.values()
        if one.modifiers or one.factors or one.conditions or one.ward
    ]


def _is_timed(clause: Clause) -> bool:
    return bool(clause.lasts or clause.marks & {Mark.ONCE, Mark.CONCENTRATING})


def _rounds(scene: Scene, casting: Casting, clause: Clause) -> int | None:
    rounds = casting.rounds
    if clause.lasts:
        rounds = clause.lasts.rounds(scene.encounter.seconds_a_round)
    elif Mark.CONCENTRATING in clause.marks:
        rounds = None
    elif clause.key == Condition.SURPRISED and rounds is None:
        rounds = scene.encounter.rounds_of_surprise
    return rounds and rounds * casting.stretch


def _add(scene: Scene, effect: Effect, casting: Casting, clause: Clause, target: Fighter) -> None:
    key, times = clause.key, clause.times(casting.points)
    if Mark.ON_WEAPON in clause.marks:
        weapon = casting.weapon or scene.encounter.magic.weapon_in_use(target, casting)
        if weapon is None:
            return
        key = f"{weapon}.{key}"
    match clause.kind:
        case Kind.ADD:
            effect.modifiers[key] = effect.modifiers.get(key, 0) + int(clause.amount) * times
        case Kind.MULTIPLY:
            effect.factors[key] = Fraction(clause.amount).as_integer_ratio()
        case Kind.CONDITION:
            effect.conditions.append(Condition(key))
        case Kind.WARD:
            effect.ward = int(clause.amount) * times if clause.amount else casting.strength
