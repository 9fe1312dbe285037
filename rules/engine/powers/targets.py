"""Choosing whom to cast a power on. Every game's casting verb uses these for its `target`."""

from collections.abc import Iterable, Sequence

from rules.engine.commands import Field
from rules.engine.encounter import AnyEncounter
from rules.engine.fighters import SEVERAL, Fighter, FighterId, Health
from rules.engine.powers.notation import Condition, Kind, Side
from rules.engine.powers.power import Innate, Power
from rules.engine.refusal import require

ALL_FOES, ALL_FRIENDS = "all-foes", "all-friends"


def castable(fighter: Fighter) -> list[Power]:
    """The powers that a fighter can use as an action, whatever they would cost."""
    return [one for one in fighter.powers if not isinstance(one, Innate)]


def is_hostile(caster: Fighter, power: Power) -> bool:
    return power.reach(caster.vocabulary).side is Side.FOE


def check_may_cast(caster: Fighter, power: Power, *, is_spoken: bool = True) -> None:
    """Refuse a power that a condition forbids. A potion is not spoken."""
    if caster.effects:
        for condition, forbids in (
            (Condition.SILENCED, is_spoken),
            (Condition.PACIFIED, is_hostile(caster, power)),
        ):
            is_barred = forbids and caster.is_under(condition)
            require(not is_barred, "under-condition", fighter=caster.id, condition=condition)


def may_cast(caster: Fighter, power: Power, *, is_spoken: bool = True) -> bool:
    """The same, for the moment at which a declared power comes up."""
    is_muted = is_spoken and caster.is_under(Condition.SILENCED)
    return caster.can_act and not is_muted and (caster.may_attack or not is_hostile(caster, power))


def likely_targets(encounter: AnyEncounter, caster: Fighter, power: Power) -> list[Fighter]:
    """Those whom a power is meant for, and could do something to."""
    side = power.reach(caster.vocabulary).side
    if side is Side.SELF:
        return [caster]
    found = []
    if side is not Side.FOE:
        found += _open_to(caster, power, (caster, *encounter.allies_of(caster)))
    if side is not Side.FRIEND:
        foes = encounter.foes_of(caster)
        found += [foe for foe in foes if foe.is_standing and _knows_of(caster, foe)]
    return found


def _knows_of(caster: Fighter, other: Fighter) -> bool:
    return other.is_seen or not caster.pc


def _only_heals(caster: Fighter, power: Power) -> bool:
    return {clause.kind for clause in power.clauses(caster.vocabulary)} == {Kind.HEAL}


def can_reach(caster: Fighter, power: Power, target: Fighter) -> bool:
    """Whether a power can be cast on this fighter. Nothing hostile is for one who is down."""
    if target.is_standing:
        return True
    return not (target.gone or target.health is Health.DEAD or is_hostile(caster, power))


def target_field(
    encounter: AnyEncounter, caster: Fighter, power: Power | None, *, most: int | None = None
) -> Field:
    """A verb's `target`: a fighter, several, or a whole side. `most` overrides the power's own."""
    if power is None:
        return Field("target", list(encounter.fighters), takes_several=True)
    reach = power.reach(caster.vocabulary)
    likely = likely_targets(encounter, caster, power)
    values: list[str] = [target.id for target in likely]
    if reach.side in (Side.FOE, Side.FRIEND) and 1 < len(likely) <= (most or reach.most):
        whole_side = ALL_FOES if reach.side is Side.FOE else ALL_FRIENDS
        values = [whole_side, *values] if reach.most > 1 else [*values, whole_side]
    unlisted = [] if reach.side is Side.SELF else [*encounter.fighters, ALL_FOES, ALL_FRIENDS]
    return Field("target", values, unlisted=unlisted, takes_several=True)


def named(encounter: AnyEncounter, caster: Fighter, power: Power, target: str) -> list[FighterId]:
    """The fighters that a `target` stands for. One alone is the centre of a power's area."""
    if target in (ALL_FOES, ALL_FRIENDS):
        side = (
            encounter.foes_of(caster)
            if target == ALL_FOES
            else [caster, *encounter.allies_of(caster)]
        )
        return [one.id for one in _open_to(caster, power, side)]
    keys = [FighterId(key) for key in dict.fromkeys(target.split(SEVERAL))]
    if len(keys) == 1 and power.reach(caster.vocabulary).is_area:
        caught = encounter.magic.area(encounter, caster, encounter[keys[0]])
        reached = {*keys, *(one.id for one in _open_to(caster, power, caught))}
        return [one.id for one in caught if one.id in reached]
    return keys


def _open_to(caster: Fighter, power: Power, others: Iterable[Fighter]) -> list[Fighter]:
    reached = [one for one in others if _knows_of(caster, one) and can_reach(caster, power, one)]
    if _only_heals(caster, power):
        return [one for one in reached if one.health is not Health.UNHURT]
    return reached


def check_targets(
    encounter: AnyEncounter,
    caster: Fighter,
    power: Power,
    targets: Sequence[FighterId],
    *,
    most: int | None = None,
) -> None:
    """Refuse targets on whom the casting would be wasted, and more than it can take."""
    most = most or power.reach(caster.vocabulary).most
    require(targets, "nothing-to-pick", field="target")
    require(len(targets) <= most, "too-many-targets", power=power.name, limit=most)
    for target in (encounter[key] for key in targets):
        require(can_reach(caster, power, target), "power-cannot-reach", target=target.id)
        is_wasted = _only_heals(caster, power) and target.health is Health.UNHURT
        require(not is_wasted, "nothing-to-heal", fighter=target.id)
        if target.side != caster.side:
            require(
                caster.may_attack,
                "under-condition",
                fighter=caster.id,
                condition=Condition.PACIFIED,
            )


def still_there(
    encounter: AnyEncounter, caster: Fighter, power: Power, targets: Sequence[FighterId]
) -> list[FighterId]:
    """Those of a declared power's targets on whom it can still be cast when it comes up."""
    present = (key for key in targets if key in encounter.fighters)
    return [key for key in present if can_reach(caster, power, encounter[key])]


def harms_a_friend(
    encounter: AnyEncounter, caster: Fighter, power: Power, targets: Sequence[FighterId]
) -> bool:
    """Whether the caster should be asked if they mean it."""
    return is_hostile(caster, power) and any(encounter[key].side == caster.side for key in targets)
