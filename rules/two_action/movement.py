"""Moving, fleeing, lines of fire and cover."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Verb, require
from rules.engine.commands import Picks
from rules.engine.gm_requests import Petition, Verdict
from rules.engine.offers import is_legal
from rules.engine.refusal import Detail
from rules.two_action import formation, harm
from rules.two_action.actions import Action, Provoking
from rules.two_action.events import Acted, LineSecured, Moved
from rules.two_action.fighter import Fighter, Row
from rules.two_action.fronts import check_fronts
from rules.two_action.petitions import Forbid

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


class OnFoot(Action):
    """An action that a prone fighter cannot take."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(not fighter.prone, "must-stand", fighter=fighter.id)


class OnTheGround(Action):
    """An action that may depend on the lie of the land, which only the GM knows."""

    @property
    def needs_approval(self) -> bool:
        """Whether a PC must have the GM's leave for it."""
        raise NotImplementedError

    def perform(self, scene: Scene) -> None:
        if self.needs_approval and scene.encounter[self.fighter].pc:
            assert isinstance(self, Move | TakeCover)
            scene.encounter.push(Approving(self, fighter=self.fighter))
        else:
            self.go_ahead(scene)

    def go_ahead(self, scene: Scene) -> None:
        """Pay for the action and take it, with no more asking."""
        super().perform(scene)


class Move(OnFoot, OnTheGround, tag="move"):
    """Changes row, joins the unit of `ally`, or makes a unit of one against that of `foe`."""

    price: ClassVar[int] = 1
    is_free_at_leisure: ClassVar[bool] = True
    row: str | None = None
    ally: FighterId | None = None
    foe: FighterId | None = None

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        rows = [row.value for row in Row]
        yield Field("row", rows if "ally" in picks else [], optional=True, unlisted=rows)
        if not fight.is_at_leisure:
            others = [other for other in fight if other.can_act and other.unit != fighter.unit]
            allies = [other.id for other in others if other.side == fighter.side]
            foes = [other.id for other in others if other.side != fighter.side]
            yield Field("ally", allies, optional=True)
            yield Field("foe", foes, optional=True)

    @property
    def needs_approval(self) -> bool:
        return bool(self.ally or self.foe)

    def check(self, fight: Fight) -> None:
        require(not (self.foe and (self.ally or self.row == Row.REAR)), "one-move")
        super().check(fight)

    def destination(self, fighter: Fighter) -> Row:
        """The row that the move ends in."""
        if self.row:
            return Row(self.row)
        if self.ally:
            return fighter.row
        return Row.REAR if fighter.in_front and not self.foe else Row.FRONT

    def metres(self, fighter: Fighter) -> int:
        """How far the move can go."""
        return fighter.move_metres * self.price

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        fight, row = scene.encounter, self.destination(fighter)
        formation.move_to(fight, fighter, row)
        if self.ally:
            fighter.unit_number = fight[self.ally].unit_number
        elif self.foe:
            formation.split_off(fight, fighter, fight[self.foe].unit)
        towards = self.ally or self.foe
        scene.tell(Moved(fighter.id, self.how, row.value, towards, self.metres(fighter)))
        check_fronts(fight)

    @property
    def how(self) -> str:
        """Which of the three moves this is: `ally`, `foe` or `row`."""
        if self.ally:
            return "ally"
        return "foe" if self.foe else "row"

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        row, towards = self.destination(fight[self.fighter]), self.ally or self.foe
        return {**super().preview(fight), "how": self.how, "row": row.value, "towards": towards}


class FullMove(Move, tag="full-move"):
    """A move of twice the distance, for both actions."""

    price: ClassVar[int] = 2
    is_free_at_leisure: ClassVar[bool] = False


class Flee(OnFoot, Provoking, tag="flee"):
    """Leave the fight, which provokes from the front row."""

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        fighter.fled = True
        scene.tell(Acted(fighter.id, self.tag()))
        harm.settle(scene.encounter, fighter)


class SecureLine(OnFoot, tag="secure-line"):
    """Find a line of fire from the rear to one target in the enemy's rear."""

    price: ClassVar[int] = 1
    target: FighterId

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        can_shoot = any(weapon.ranged for weapon in fighter.weapons)
        require(can_shoot, "no-ranged-weapon", fighter=fighter.id)
        require(not fighter.in_front, "line-not-needed")

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        foes = [foe for foe in fight.foes_of(fighter) if foe.is_present]
        rear = [foe.id for foe in foes if not foe.in_front and not foe.is_down]
        yield Field("target", rear, unlisted=[foe.id for foe in foes])

    def check(self, fight: Fight) -> None:
        require(not fight[self.target].in_front, "line-not-needed")
        require(fight[self.fighter].line != self.target, "has-line", target=self.target)
        super().check(fight)

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        fighter.line = self.target if scene.encounter[self.target].is_present else None
        if fighter.is_seen:
            scene.tell(LineSecured(fighter.id, self.target))


class TakeCover(OnTheGround, tag="take-cover"):
    """Break all lines of fire to oneself, and perhaps get behind an obstacle."""

    price: ClassVar[int] = 1
    obstacle: bool = False

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        is_engaged = formation.engaged_with(fight, fighter)
        require(not is_engaged, "engaged", fighter=fighter.id, action=cls.tag())

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("obstacle", [True], optional=True)

    @property
    def needs_approval(self) -> bool:
        return self.obstacle

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        formation.break_lines_to(scene.encounter, fighter)
        fighter.cover |= self.obstacle
        scene.tell(Acted(fighter.id, self.tag(), "obstacle" if self.obstacle else None))


class Approving(Petition, tag="approving"):
    """A move or a taking of cover that waits for the GM's leave."""

    action: Move | FullMove | TakeCover

    def answers(self) -> Sequence[type[Verb]]:
        return (Allow, Forbid)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return Allow(fighter.id)

    def resolve(self, scene: Scene) -> None:
        if self.granted and is_legal(scene.encounter, self.action):
            self.action.go_ahead(scene)


class Allow(Verdict, tag="allow"):
    """The GM gives leave for the move or the cover."""

    settles: ClassVar[type[Petition]] = Approving

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Approving).granted = True
