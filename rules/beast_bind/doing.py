"""Carrying out a deed, once its window has closed and the reactions to it are over."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING

from rules.beast_bind import checks, harm, magic
from rules.beast_bind.blows import Blow, Landing, end_attack
from rules.beast_bind.covering import Incoming
from rules.beast_bind.deeds import Action, Deed, is_possible, still_affected, targets_of
from rules.beast_bind.events import ActionLost, Attacked, Called, Covered, Used, Waited
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.forms import change_form
from rules.beast_bind.gear import Form, Range
from rules.beast_bind.movement import Leaving
from rules.beast_bind.order import in_order
from rules.beast_bind.passions import Heeding
from rules.engine import Step
from rules.engine.ammunition import spend_shot
from rules.engine.conditions import rouse, strike_from_hiding
from rules.engine.gm_requests import AskGm

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Scene


class Doing(Step, tag="doing"):
    """A deed about to be carried out. It is lost if reactions have made it impossible."""

    deed: Deed

    def resolve(self, scene: Scene) -> None:
        if is_possible(scene.encounter, self.deed):
            _carry_out(scene, self.deed)
        elif not self.deed.retracted:
            scene.tell(ActionLost(self.deed.fighter, self.deed.action.value))


class Settling(Step, tag="settling"):
    """A deed in words. It lies under the GM's card, so that it can still be taken back."""

    deed: Deed

    def resolve(self, scene: Scene) -> None:
        """The card above it has done all that there is to do."""


_ON_ANOTHER = (Action.COVER, Action.TECHNIQUE, Action.REVIVE, Action.CALL, Action.ROUSE)


def _carry_out(scene: Scene, deed: Deed) -> None:
    fight = scene.encounter
    fighter, target = fight[deed.fighter], fight[deed.target or deed.fighter]
    others = deed.targets or [target.id]
    if deed.action in _ON_ANOTHER and any(fight[key].is_seen for key in others):
        strike_from_hiding(scene, fighter)
    match deed.action:
        case Action.ATTACK:
            _attack(scene, fighter, deed)
        case Action.MOVE:
            fight.push(Leaving(deed))
        case Action.COVER:
            _cover(scene, fighter, target)
        case Action.WAIT:
            fighter.waiting_since = fight.round
            scene.tell(Waited(fighter.id))
        case Action.TECHNIQUE:
            _use_technique(scene, fighter, deed)
        case Action.REVIVE:
            harm.revive(scene, target)
        case Action.TRANSFORM:
            change_form(scene, fighter, Form(deed.means or ""))
        case Action.CALL:
            scene.tell(Called(fighter.id, target.id))
            fight.push(Heeding(owing=[target.id], value=deed.number))
        case Action.ROUSE:
            rouse(scene, fighter, target)
        case Action.OTHER:
            fight.push(AskGm(fighter.id, deed.means or ""), Settling(deed))


def _attack(scene: Scene, attacker: Fighter, deed: Deed) -> None:
    """One roll serves for all the targets, who then meet it in order of initiative."""
    fight, weapon = scene.encounter, attacker.weapon(deed.means)
    targets = [target.id for target in in_order(fight, targets_of(fight, deed))]
    if weapon.area:
        for fighter in fight:
            fighter.in_area = None
    told = Attacked(attacker.id, targets, weapon.name, is_covered=bool(deed.covers))
    scene.tell(told)
    is_unseen = strike_from_hiding(scene, attacker)
    if weapon.range is not Range.SHORT:
        spend_shot(scene, attacker, weapon.name)
    check = checks.to_attack(attacker, weapon, deed.number)
    result = check.roll(scene)
    told.missed = not result.succeeded
    if result.succeeded:
        fight.blow = Blow(attacker.id, copy(weapon), check.technique.ability, result)
        fight.blow.is_unseen = is_unseen
        fight.push(*(Incoming(deed.covers.get(key, key), key) for key in targets), Landing())
    else:
        end_attack(scene, attacker, weapon, check.technique.ability)


def _cover(scene: Scene, coverer: Fighter, target: Fighter) -> None:
    # Other reactions to the attack are still windows, so the nearest deed in hand is the attack.
    attack = next(step for step in reversed(scene.encounter.agenda) if isinstance(step, Doing))
    attack.deed.covers[target.id] = coverer.id
    scene.tell(Covered(coverer.id, target.id))


def _use_technique(scene: Scene, fighter: Fighter, deed: Deed) -> None:
    check = checks.best(scene.encounter, fighter, "check", fighter.techniques, deed.means)
    check.typed = deed.number
    scene.tell(Used(fighter.id, check.technique.name))
    magic.pay(scene, fighter, check.technique)
    result = check.roll(scene)
    if result.succeeded and deed.targets:
        reached = still_affected(scene.encounter, deed, check.technique)
        magic.take_effect(scene, fighter, check.technique, reached, result)
    elif result.succeeded:
        scene.encounter.push(AskGm(fighter.id, check.technique.name))
