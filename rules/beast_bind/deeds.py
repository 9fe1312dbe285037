"""An action that has been declared, and whether it can be done.

One check serves both moments: the declaration, and again after the reactions to it.
"""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.beast_bind import ranges
from rules.beast_bind.fighter import Fighter, Kind, Life
from rules.beast_bind.gear import Form, Range, Technique
from rules.engine import FighterId, Refusal, require
from rules.engine.ammunition import check_has_a_shot
from rules.engine.conditions import check_may_attack
from rules.engine.powers.notation import Condition
from rules.engine.powers.targets import can_reach, check_may_cast

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight


class Action(StrEnum):
    """The kinds of thing that an action can be spent on."""

    ATTACK = "attack"
    MOVE = "move"
    COVER = "cover"
    WAIT = "wait"
    TECHNIQUE = "technique"
    REVIVE = "revive"
    TRANSFORM = "transform"
    CALL = "call"
    OTHER = "other"
    ROUSE = "rouse"


class Way(StrEnum):
    """What entitles a fighter to an action."""

    TURN = "turn"
    TIE = "simultaneous"
    WAIT = "waiting"
    SIN = "sin"
    LOVE = "love"
    WAIVER = "waiver"
    LEISURE = "leisure"


class Deed(Struct, omit_defaults=True):
    """An action as it was declared: who does what to whom, and by what right."""

    fighter: FighterId
    action: Action
    target: FighterId | None = None
    means: str | None = None
    """The weapon, the technique, the form, or the deed in words."""
    number: int = 0
    """The typed modifier, or the value of the bond that is called on."""
    way: Way = Way.TURN
    waived: bool = False
    covers: dict[FighterId, FighterId] = {}
    """Who has stepped in front of each target."""
    targets: list[FighterId] = []
    """Those on whom a technique is used."""
    retracted: bool = False


def targets_of(fight: Fight, attack: Deed) -> list[Fighter]:
    """Whom an attack is aimed at: its one target, or everyone in its area."""
    attacker = fight[attack.fighter]
    if attacker.weapon(attack.means).area:
        return ranges.area_of(fight, attacker)
    return [fight[attack.target]] if attack.target else []


def can_affect(
    fight: Fight, user: Fighter, technique: Technique, target: Fighter, *, waived: bool
) -> bool:
    """A technique reaches anyone in sight. Only the GM can say what one does for the falsely dead."""
    is_in_sight = waived or ranges.between(fight, user, target) is not Range.OVER
    is_open = target.is_standing or not technique.working
    return is_in_sight and is_open and can_reach(user, technique, target)


def still_affected(fight: Fight, deed: Deed, technique: Technique) -> list[FighterId]:
    """Those of a declared technique's targets whom it can affect as things now stand."""
    user = fight[deed.fighter]
    aimed_at = (fight[key] for key in deed.targets)
    return [
        one.id for one in aimed_at if can_affect(fight, user, technique, one, waived=deed.waived)
    ]


def is_possible(fight: Fight, deed: Deed) -> bool:
    try:
        check_possible(fight, deed)
    except Refusal:
        return False
    return True


def check_possible(fight: Fight, deed: Deed) -> None:
    """Refuse a deed that cannot be done as things now stand."""
    fighter, target = fight[deed.fighter], fight[deed.target or deed.fighter]
    require(not deed.retracted, "nothing-declared", fighter=fighter.id)
    if deed.action is Action.REVIVE:
        _check_revival(fighter, target)
        return
    fighter.check_ready()
    match deed.action:
        case Action.ATTACK:
            _check_attack(fight, deed)
        case Action.MOVE:
            _check_move(fight, deed)
        case Action.COVER:
            require(target.is_standing, "target-out", target=target.id)
        case Action.ROUSE:
            is_asleep = target.is_standing and target.is_under(Condition.ASLEEP)
            require(is_asleep, "target-out", target=target.id)
            is_near = deed.waived or ranges.between(fight, fighter, target) is Range.SHORT
            require(is_near, "too-far-to-rouse", target=target.id)
        case Action.CALL:
            require(target.can_act, "target-out", target=target.id)
        case Action.TECHNIQUE:
            _check_technique(fight, deed)
        case Action.TRANSFORM:
            require(fighter.kind is not Kind.HUMAN, "only-human", text=fighter.name)
            require(fighter.form != deed.means, "in-that-form", fighter=fighter.id)


def _check_form(fighter: Fighter, deed: Deed, form: Form | None) -> None:
    fits = deed.waived or form is None or form is fighter.form
    require(fits, "wrong-form", means=deed.means, form=form)


def _check_technique(fight: Fight, deed: Deed) -> None:
    user = fight[deed.fighter]
    technique = user.technique(deed.means or "")
    if technique is None:
        raise Refusal("not-on-offer", field="technique", value=deed.means)
    _check_form(user, deed, technique.form)
    check_may_cast(user, technique)
    can_pay = user.humanity is None or user.humanity >= technique.cost
    require(can_pay, "no-humanity", fighter=user.id, technique=technique.name)
    if deed.targets:
        reached = still_affected(fight, deed, technique)
        require(reached, "power-cannot-reach", target=deed.targets[0])
        if any(fight[key].side != user.side for key in reached):
            check_may_attack(user)


def _check_attack(fight: Fight, deed: Deed) -> None:
    attacker = fight[deed.fighter]
    check_may_attack(attacker)
    weapon = attacker.weapon(deed.means)
    is_known = weapon.technique is None or attacker.technique(weapon.technique)
    require(is_known, "no-such-technique", weapon=weapon.name, technique=weapon.technique)
    if weapon.range is not Range.SHORT:
        check_has_a_shot(attacker, weapon.name)
    fight.settings.check_attribute(weapon.attribute)
    _check_form(attacker, deed, attacker.form_for(weapon))
    targets = targets_of(fight, deed)
    require(targets, "nobody-in-area")
    if not weapon.area:
        (target,) = targets
        require(target.is_standing, "target-out", target=target.id)
        distance = ranges.between(fight, attacker, target)
        require(
            deed.waived or ranges.reaches(weapon, distance),
            "out-of-reach",
            weapon=weapon.name,
            reach=weapon.range,
            target=target.id,
            distance=distance,
        )


def _check_move(fight: Fight, deed: Deed) -> None:
    mover = fight[deed.fighter]
    is_far = mover.spot.distant
    if deed.target:
        target = fight[deed.target]
        require(not target.gone, "target-out", target=target.id)
        require(target.spot != mover.spot, "already-there", target=target.id)
        is_far = ranges.between(fight, mover, target) is Range.OVER
    else:
        others = (fighter for fighter in fight if fighter is not mover and fighter.is_seen)
        has_company = any(other.spot == mover.spot for other in others)
        require(has_company, "already-apart", fighter=mover.id)
    require(deed.waived or not is_far, "too-far-to-move")


def _check_revival(fighter: Fighter, target: Fighter) -> None:
    if fighter is not target:
        fighter.check_ready()
    require(not target.gone, "target-out", target=target.id)
    require(target.life is not Life.TRUE_DEATH, "truly-dead", target=target.id)
    require(target.life is Life.FALSE_DEATH, "not-dead", target=target.id)
