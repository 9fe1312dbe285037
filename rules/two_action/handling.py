"""Weapons in hand, stowed and on the ground, and getting up from it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from rules.engine import Field, FighterId, require
from rules.engine.commands import Picks
from rules.engine.refusal import Detail
from rules.two_action.actions import Action, Provoking, abandon_task
from rules.two_action.events import Acted
from rules.two_action.fighter import Fighter, Response
from rules.two_action.gear import Place

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


class Handling(Action):
    """Takes a weapon from one place to another. `text` is anything else, such as a torch."""

    is_free_at_leisure: ClassVar[bool] = True
    source: ClassVar[Place]
    destination: ClassVar[Place]
    weapon: str | None = None
    text: str = ""

    @classmethod
    def means(cls, fighter: Fighter) -> Sequence[str]:
        movable = (weapon for weapon in fighter.weapons if not weapon.natural)
        return [weapon.name for weapon in movable if weapon.place is cls.source]

    @classmethod
    def planned(cls, holder: FighterId, means: str, response: Response, foe: FighterId) -> Self:
        return cls(holder, means)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        carried = [weapon.name for weapon in fighter.weapons]
        yield Field("weapon", cls.means(fighter), optional="text" in picks, unlisted=carried)
        if Place.GROUND in (cls.source, cls.destination) and "weapon" not in picks:
            yield Field("text", None, optional=True)

    def check(self, fight: Fight) -> None:
        if weapon := fight[self.fighter].weapon(self.weapon):
            require(not weapon.natural, "natural-weapon", weapon=weapon.name)
            where = weapon.place
            require(where is self.source, "wrong-place", weapon=weapon.name, place=where.value)
        super().check(fight)

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        scene.tell(Acted(fighter.id, self.tag(), self.weapon, self.text))
        if weapon := fighter.weapon(self.weapon):
            weapon.put(self.destination)
            abandon_broken_reload(scene, fighter)


def abandon_broken_reload(scene: Scene, fighter: Fighter) -> None:
    """Give up a reload whose weapon has left the hand, or is loaded already."""
    if fighter.task and fighter.task.action == "reload":
        weapon = fighter.weapon(fighter.task.means)
        if not (weapon and weapon.in_hand and not weapon.loaded):
            abandon_task(scene, fighter)


class Draw(Handling, tag="draw"):
    """Take a stowed weapon in hand."""

    source: ClassVar[Place] = Place.STOWED
    destination: ClassVar[Place] = Place.HAND

    @classmethod
    def listed_price(cls, fighter: Fighter) -> Detail:
        return str(fighter.draw_cost)

    def cost(self, fight: Fight) -> int:
        return fight[self.fighter].draw_cost


class Stow(Handling, tag="stow"):
    """Put a weapon in its sheath or holder."""

    price: ClassVar[int] = 1
    source: ClassVar[Place] = Place.HAND
    destination: ClassVar[Place] = Place.STOWED


class Drop(Handling, tag="drop"):
    """Let a weapon or another held thing fall, for no action."""

    price: ClassVar[int] = 0
    source: ClassVar[Place] = Place.HAND
    destination: ClassVar[Place] = Place.GROUND


class PickUp(Handling, tag="pick-up"):
    """Take something from the ground, for both actions."""

    source: ClassVar[Place] = Place.GROUND
    destination: ClassVar[Place] = Place.HAND


class PickUpInHaste(PickUp, Provoking, tag="pick-up-in-haste"):
    """Take something from the ground for one action, which provokes."""

    price: ClassVar[int] = 1
    is_free_at_leisure: ClassVar[bool] = False


class StandUp(Action, tag="stand-up"):
    """Get up from prone, for both actions."""

    is_free_at_leisure: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(fighter.prone, "not-prone", fighter=fighter.id)

    @classmethod
    def means(cls, fighter: Fighter) -> Sequence[str]:
        return [""] if fighter.prone else []

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        fighter.prone = False
        scene.tell(Acted(fighter.id, self.tag()))


class StandUpInHaste(StandUp, Provoking, tag="stand-up-in-haste"):
    """Get up from prone for one action, which provokes."""

    price: ClassVar[int] = 1
    is_free_at_leisure: ClassVar[bool] = False


HandlingOrRising = Draw | Stow | Drop | PickUp | PickUpInHaste | StandUp | StandUpInHaste
