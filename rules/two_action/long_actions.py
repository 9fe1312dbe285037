"""The actions that can span rounds: reloading, magic, items, and whatever the GM prices."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from rules.engine import Field, FighterId, Verb, require
from rules.engine.commands import Picks
from rules.engine.conditions import rouse, sleeping_friends
from rules.engine.gm_requests import Petition, Verdict
from rules.engine.powers import targets
from rules.engine.powers.notation import Condition
from rules.engine.refusal import Detail
from rules.two_action import magic
from rules.two_action.actions import Action, Provoking
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Response, Task
from rules.two_action.fronts import show_to
from rules.two_action.gear import MAX_COST, Usable
from rules.two_action.petitions import Forbid
from rules.two_action.tasks import Completing, LongAction, check_startable, work

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene

_USUAL_COSTS = (0, 1, 2, 3, 4)


class Reload(LongAction, tag="reload"):
    """Ready one shot, at the weapon's own cost."""

    weapon: str

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(fighter.held(ranged=True), "no-ranged-weapon", fighter=fighter.id)

    @classmethod
    def means(cls, fighter: Fighter) -> Sequence[str]:
        held = fighter.held(ranged=True)
        return [
            weapon.name for weapon in held if fighter.has_a_shot(weapon) and not weapon.is_ready
        ]

    @classmethod
    def planned(cls, holder: FighterId, means: str, response: Response, foe: FighterId) -> Self:
        return cls(holder, means)

    @classmethod
    def listed_price(cls, fighter: Fighter) -> Detail:
        costs = {weapon.reload for weapon in fighter.weapons if weapon.name in cls.means(fighter)}
        return costs.pop() if len(costs) == 1 else "1–4"

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("weapon", [weapon.name for weapon in fighter.held(ranged=True)])

    def check(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        weapon, task = fighter.weapon(self.weapon), fighter.task
        assert weapon
        require(fighter.has_a_shot(weapon), "no-ammunition", weapon=weapon.name)
        require(not weapon.is_ready, "already-loaded", weapon=weapon.name)
        is_under_way = task and (task.action, task.means) == ("reload", weapon.name)
        require(not is_under_way, "already-reloading", weapon=weapon.name)
        super().check(fight)

    def task(self, fight: Fight) -> Task:
        weapon = fight[self.fighter].weapon(self.weapon)
        cost = weapon.reload if weapon else 0
        return Task("reload", cost, self.weapon, provokes=self.provokes(fight))


class Use(LongAction):
    """The use of something on the sheet, at its cost, or of something in words, at the GM's."""

    action: ClassVar[Literal["cast", "use-item"]]
    is_free_at_leisure: ClassVar[bool] = True
    option_names: ClassVar[Mapping[str, str]] = {"spell": "which"}
    which: str | None = None
    target: FighterId | None = None
    actions: int | None = None
    text: str = ""

    @classmethod
    def known(cls, fighter: Fighter) -> list[Usable]:
        """The spells or items on the sheet that this action can use."""
        raise NotImplementedError

    @classmethod
    def means(cls, fighter: Fighter) -> Sequence[str]:
        return [thing.name for thing in cls.known(fighter) if thing.uses != 0] or [""]

    @classmethod
    def planned(cls, holder: FighterId, means: str, response: Response, foe: FighterId) -> Self:
        return cls(holder, means) if means else cls(holder, text=response.text)

    @classmethod
    def listed_price(cls, fighter: Fighter) -> Detail:
        return f"{cls.price}+"

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = [thing.name for thing in cls.known(fighter)]
        if names and "text" not in picks:
            yield Field("which", names)
        thing = fighter.usable(cls.action, str(picks.get("which")))
        if thing and thing.does:
            yield targets.target_field(fight, fighter, thing)
        else:
            yield Field("target", [other.id for other in fight if other.is_present], optional=True)
        if "which" not in picks:
            yield Field("actions", range(cls.price, MAX_COST + 1), optional=True)
            yield Field("text", None, optional=bool(names) and "text" not in picks)

    def task(self, fight: Fight) -> Task:
        known = self.known(fight[self.fighter])
        listed = (thing.cost for thing in known if thing.name == self.which)
        cost = next(listed, self.actions or self.price)
        task = Task(self.action, cost, self.which, self.text, self.target, self.provokes(fight))
        if aimed_at := self._aimed_at(fight):
            task.target, task.targets = aimed_at[0], aimed_at
        return task

    def _thing(self, fight: Fight) -> Usable | None:
        """The spell or item, if it says what it does."""
        thing = fight[self.fighter].usable(self.action, self.which)
        return thing if thing and thing.does else None

    def _aimed_at(self, fight: Fight) -> list[FighterId]:
        thing = self._thing(fight)
        if not (thing and self.target):
            return []
        return targets.named(fight, fight[self.fighter], thing, self.target)

    def check(self, fight: Fight) -> None:
        user, thing = fight[self.fighter], self._thing(fight)
        is_muted = self.action == "cast" and user.is_under(Condition.SILENCED)
        require(not is_muted, "under-condition", fighter=user.id, condition="silenced")
        listed = user.usable(self.action, self.which)
        require(not listed or listed.uses != 0, "used-up", item=self.which)
        if thing and self.target:
            targets.check_may_cast(user, thing, is_spoken=False)
            targets.check_targets(fight, user, thing, self._aimed_at(fight))
        if fight.is_at_leisure:
            require(thing and not targets.is_hostile(user, thing), "no-round")
        else:
            super().check(fight)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        user = fight[self.fighter]
        thing = user.usable(self.action, self.which)
        aimed_at = self._aimed_at(fight) or ([self.target] if self.target else [])
        odds = magic.figures(fight, user, thing, aimed_at) if thing else {}
        usual = {"provokes": False, "rolls": bool(odds), "at_once": fight.is_at_leisure}
        return {**usual, **super().preview(fight), **odds}

    def needs_confirming(self, fight: Fight) -> bool:
        thing, user = self._thing(fight), fight[self.fighter]
        return bool(thing and targets.harms_a_friend(fight, user, thing, self._aimed_at(fight)))

    def perform(self, scene: Scene) -> None:
        if scene.encounter.is_at_leisure:
            Completing(self.fighter, self.task(scene.encounter)).resolve(scene)
        else:
            super().perform(scene)


class Cast(Use, Provoking, tag="cast"):
    """Work magic or a miracle, which provokes in each round of casting."""

    action: ClassVar[Literal["cast", "use-item"]] = "cast"
    is_spell: ClassVar[bool] = True

    @classmethod
    def known(cls, fighter: Fighter) -> list[Usable]:
        return fighter.spells


class UseItem(Use, tag="use-item"):
    """Use a potion, a wand or another item."""

    action: ClassVar[Literal["cast", "use-item"]] = "use-item"

    @classmethod
    def known(cls, fighter: Fighter) -> list[Usable]:
        return fighter.items


class Rouse(Action, tag="rouse"):
    """Wake a sleeping friend."""

    price: ClassVar[int] = 1
    is_free_at_leisure: ClassVar[bool] = True
    target: FighterId

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [friend.id for friend in sleeping_friends(fight, fighter)])

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        show_to(scene, fighter, [self.target])
        rouse(scene, fighter, scene.encounter[self.target])


class Other(Action, tag="other"):
    """Anything that is not in the table. The GM sets its cost."""

    price: ClassVar[int] = 0
    text: str

    @classmethod
    def planned(cls, holder: FighterId, means: str, response: Response, foe: FighterId) -> Self:
        return cls(holder, response.text)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("text", None)

    def perform(self, scene: Scene) -> None:
        scene.encounter.push(Pricing(Task("other", 0, text=self.text), fighter=self.fighter))


class Pricing(Petition, tag="pricing"):
    """A free-form action that waits for the GM to set its cost."""

    has_more_to_offer: ClassVar[bool] = True
    task: Task

    def answers(self) -> Sequence[type[Verb]]:
        return (SetCost, Forbid)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return SetCost(fighter.id, min(fighter.actions, ACTIONS_A_ROUND))

    def resolve(self, scene: Scene) -> None:
        if self.granted:
            work(scene, scene.encounter[self.fighter], self.task)


class SetCost(Verdict, tag="set-cost"):
    """The GM says what a free-form action costs, and whether it provokes."""

    settles: ClassVar[type[Petition]] = Pricing
    actions: int
    provokes: bool = False

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("actions", _USUAL_COSTS, unlisted=range(MAX_COST + 1))
        yield Field("provokes", [True], optional=True)

    def check(self, fight: Fight) -> None:
        check_startable(fight, fight[self.fighter], Task("other", self.actions))

    def perform(self, scene: Scene) -> None:
        step = scene.encounter.expect(Pricing)
        step.granted = True
        step.task.cost, step.task.provokes = self.actions, self.provokes

    def preview(self, fight: Fight) -> dict[str, Detail]:
        return {"cost": str(self.actions), "provokes": self.provokes}
