"""Paying for an action over several turns, and what comes of it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rules.engine import FighterId, Step, require
from rules.engine.gm_requests import AskGm
from rules.engine.powers.targets import may_cast
from rules.engine.refusal import Detail
from rules.two_action import magic
from rules.two_action.actions import Acting, Action, abandon_task, check_affordable
from rules.two_action.events import ActionLost, TookEffect, UseSpent, Worked
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Task
from rules.two_action.formation import engaged_with
from rules.two_action.fronts import show_to
from rules.two_action.gear import Usable
from rules.two_action.openings import provoke

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


def check_startable(fight: Fight, fighter: Fighter, task: Task) -> None:
    """Refuse a task that cannot be begun now.

    Any reload, and anything that costs more than a round, can start with what is left.
    """
    acting = next(step for step in reversed(fight.agenda) if isinstance(step, Acting))
    is_long = task.action == "reload" or task.cost > ACTIONS_A_ROUND
    if not (is_long and acting.can_span_rounds):
        check_affordable(fighter, task.action, task.cost)


def work(scene: Scene, fighter: Fighter, task: Task) -> None:
    """Pay all that can be paid. A task that provokes does so each time."""
    begins = not task.paid
    if spent := min(fighter.actions, task.left):
        if task is not fighter.task:
            abandon_task(scene, fighter)
        fighter.actions -= spent
        task.paid += spent
        fighter.task = task if task.left else None
    done = not task.left
    scene.tell(
        Worked(fighter.id, task.action, task.means, task.text, task.paid, task.cost, done, begins)
    )
    if done:
        scene.encounter.push(Completing(fighter.id, task))
    if task.provokes:
        provoke(scene, fighter, task.action)


class LongAction(Action):
    """An action that is paid for as a task, and so may span rounds."""

    def task(self, fight: Fight) -> Task:
        """The task that this action begins."""
        raise NotImplementedError

    def cost(self, fight: Fight) -> int:
        return self.task(fight).left

    def check(self, fight: Fight) -> None:
        check_startable(fight, fight[self.fighter], self.task(fight))

    def perform(self, scene: Scene) -> None:
        work(scene, scene.encounter[self.fighter], self.task(scene.encounter))

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return {**super().preview(fight), "cost": self.cost(fight)}


class Continue(Action, tag="continue"):
    """Pay more actions towards an unfinished task."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(fighter.task, "nothing-unfinished", fighter=fighter.id)

    @classmethod
    def menu_details(cls, fight: Fight, fighter: Fighter) -> Mapping[str, Detail]:
        task = fighter.task
        assert task, "only offered while there is one"
        return {
            "action": task.action,
            "cost": str(min(fighter.actions, task.left)),
            "provokes": task.provokes and bool(engaged_with(fight, fighter)),
        }

    def check(self, fight: Fight) -> None:
        """A turn that is still open has an action to pay with."""

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        assert fighter.task
        work(scene, fighter, fighter.task)


class Completing(Step, tag="completing"):
    """A task that has been paid in full, and waits only for any opportunity attacks."""

    fighter: FighterId
    task: Task

    def resolve(self, scene: Scene) -> None:
        fighter, task = scene.encounter[self.fighter], self.task
        thing = fighter.usable(task.action, task.means)
        if not fighter.can_act or (thing and not _can_use(fighter, thing, task)):
            scene.tell(ActionLost(fighter.id, task.action))
        elif thing:
            _use(scene, fighter, thing, task)
        elif task.action != "reload":
            scene.tell(_took_effect(fighter, task))
            scene.encounter.push(Settling(fighter.id, task.means or task.text, task=task))
        elif weapon := fighter.weapon(task.means):
            weapon.loaded = weapon.in_hand


def _took_effect(fighter: Fighter, task: Task) -> TookEffect:
    if task.aimed_at == [fighter.id]:
        return TookEffect(fighter.id, task.means, task.text, None, task.action)
    return TookEffect(fighter.id, task.means, task.text, task.target, task.action, task.targets)


def _can_use(fighter: Fighter, thing: Usable, task: Task) -> bool:
    return thing.uses != 0 and may_cast(fighter, thing, is_spoken=task.action == "cast")


def _use(scene: Scene, fighter: Fighter, thing: Usable, task: Task) -> None:
    scene.tell(_took_effect(fighter, task))
    if thing.uses:
        thing.uses -= 1
        scene.tell(UseSpent(fighter.id, thing.name, thing.uses))
    aimed_at = task.aimed_at
    show_to(scene, fighter, [key for key in aimed_at if key in scene.encounter.fighters])
    if aimed_at or not thing.working:
        magic.take_effect(scene, fighter, thing, aimed_at)
    else:  # It was begun with no target, and has been given an effect since.
        scene.encounter.push(Settling(fighter.id, thing.name, task=task))


class Settling(AskGm, tag="settling", kw_only=True):
    """The GM applies the effect of something that was given in words."""

    task: Task
