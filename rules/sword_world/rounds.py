"""A round: initiative, declarations from the loser up, recovery, and actions by Agility."""

from __future__ import annotations

from collections import defaultdict
from copy import copy
from typing import TYPE_CHECKING

from rules.engine import FighterId, Step
from rules.engine.conditions import after_attack, rouse, strike_from_hiding
from rules.engine.effects import count_down, pass_turn
from rules.engine.gm_requests import AskGm
from rules.engine.powers import targets
from rules.engine.powers.notation import Condition
from rules.engine.throws import throw
from rules.sword_world import magic, melee, totals
from rules.sword_world.declarations import Declaring
from rules.sword_world.events import ActionLost, ActionsBegan, Declared, OrderSet
from rules.sword_world.fighter import Fighter, Plan
from rules.sword_world.troubles import Recovering

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene


def begin(scene: Scene) -> None:
    """Start a round: roll initiative, and line up declarations, recovery and actions."""
    fight = scene.encounter
    fight.stances = [copy(stance) for stance in fight.settings.stances.values()]
    for fighter in fight:
        fighter.plan = fighter.stance = fighter.initiative = None
    told = OrderSet(fight.round, [])
    scene.tell(told)
    order = _in_order(scene, [fighter for fighter in fight if fighter.can_act])
    fight.order = told.fighters = [fighter.id for fighter in order]
    fight.push(
        *(Declaring(fighter.id) for fighter in order),
        Announcing(),
        Recovering(owing=list(fight.order)),
        *(Acting(fighter.id) for fighter in by_agility(order)),
        RoundEnd(),
    )


def by_agility(declaring: list[Fighter]) -> list[Fighter]:
    """The order of actions: the faster first, and of equals the one who won initiative."""
    return sorted(declaring, key=lambda fighter: fighter.agility)[::-1]


def _in_order(scene: Scene, fighters: list[Fighter]) -> list[Fighter]:
    """Lowest initiative first. A tie rolls again among itself, only to settle its own order."""
    rolled: dict[int, list[Fighter]] = defaultdict(list)
    for fighter in fighters:
        parts = totals.initiative(scene.encounter, fighter)
        total = throw(scene, fighter, "initiative", parts).total
        rolled[total].append(fighter)
        fighter.initiative = total if fighter.initiative is None else fighter.initiative
    order: list[Fighter] = []
    for _, tied in sorted(rolled.items()):
        order += _in_order(scene, tied) if len(tied) > 1 else tied
    return order


def take_out(fight: Fight, fighter: Fighter) -> None:
    """Strike a fighter from this round.

    When the last of a side goes and only one side stands, nobody else declares or acts.
    """
    was_in_round = fighter.initiative is not None
    fighter.plan = fighter.stance = fighter.initiative = None
    standing = {other.side for other in fight if other.is_standing}
    if was_in_round and len(standing) <= 1 and fighter.side not in standing:
        needless = Declaring | Announcing | Recovering | Acting
        fight.agenda = [step for step in fight.agenda if not isinstance(step, needless)]


class Announcing(Step, tag="announcing"):
    """The step that tells every declaration for the record, once all have been made."""

    def resolve(self, scene: Scene) -> None:
        scene.tell(ActionsBegan())
        for fighter in (scene.encounter[key] for key in scene.encounter.order):
            if plan := fighter.plan:
                stance = fighter.stance.name if fighter.stance else None
                target = plan.target if fighter.is_seen else None
                told = Declared(fighter.id, plan.action, target, plan.means, stance)
                told.targets = list(plan.aimed_at)
                scene.tell(told)


class Acting(Step, tag="acting"):
    """One fighter's turn to carry out what they declared."""

    fighter: FighterId

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        fighter = fight[self.fighter]
        if fighter.can_act and fighter.plan:
            pass_turn(scene, "start", fighter)
            fight.push(Acted(self.fighter))
            _carry_out(scene, fighter, fighter.plan)


class Acted(Step, tag="acted"):
    """The end of a fighter's action, after any checks that it called for."""

    fighter: FighterId

    def resolve(self, scene: Scene) -> None:
        pass_turn(scene, "end", scene.encounter[self.fighter])


def _carry_out(scene: Scene, fighter: Fighter, plan: Plan) -> None:
    target = scene.encounter[plan.target or fighter.id]
    if plan.action == "other":
        scene.encounter.push(AskGm(fighter.id, plan.text))
    elif plan.action == "attack" and target.is_standing and fighter.may_attack:
        melee.attack(scene, fighter, target, plan)
        after_attack(scene, fighter, plan.means)
    elif plan.action == "cast" and _can_cast(scene.encounter, fighter, plan):
        magic.cast(scene, fighter, target, plan)
    elif plan.action == "rouse" and target.is_under(Condition.ASLEEP):
        if target.is_seen:
            strike_from_hiding(scene, fighter)
        rouse(scene, fighter, target)
    elif plan.action != "pass":
        scene.tell(ActionLost(fighter.id, _forbidding(fighter, plan)))


def _forbidding(fighter: Fighter, plan: Plan) -> str | None:
    """The condition that forbids what a fighter declared, if one does."""
    if plan.action == "cast" and fighter.is_under(Condition.SILENCED):
        return Condition.SILENCED.value
    is_hostile = plan.action == "attack" or (
        plan.action == "cast" and targets.is_hostile(fighter, fighter.spell(plan.means))
    )
    return Condition.PACIFIED.value if is_hostile and not fighter.may_attack else None


def _can_cast(fight: Fight, caster: Fighter, plan: Plan) -> bool:
    spell = caster.spell(plan.means)
    left = targets.still_there(fight, caster, spell, plan.aimed_at or [caster.id])
    is_affordable = magic.cost_of(caster, spell, plan, fight.settings) <= caster.mp
    return bool(left) and is_affordable and targets.may_cast(caster, spell)


class RoundEnd(Step, tag="round-end"):
    """The end of a round, when declarations and stances lapse and effects count down."""

    def resolve(self, scene: Scene) -> None:
        scene.encounter.order = []
        for fighter in scene.encounter:
            fighter.plan = fighter.stance = None
            count_down(scene, fighter)
