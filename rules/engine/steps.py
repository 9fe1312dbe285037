"""The agenda: what is still to happen, and whom it waits for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from msgspec import Struct

from rules.engine.commands import Verb
from rules.engine.fighters import FighterId

if TYPE_CHECKING:
    from rules.engine.scene import Scene


class Seat(Struct, gc=False, frozen=True):
    """A fighter's place in a prompt. An optional seat may answer, but is not waited for."""

    fighter: FighterId
    blocking: bool = True
    for_gm: bool = False
    """The GM answers, though it is about this fighter."""


class Step(Struct, gc=False, tag_field="step", kw_only=True):
    """Pending work. It waits while it has a blocking seat, and then resolves.

    Seats are worked out afresh each time, so a step never waits for a fighter who has
    fallen or left in the meantime.
    """

    reactive: ClassVar[bool] = False
    """Whether this asks for a reaction, which NPCs may make alone while the GM acts for them."""
    has_more_to_offer: ClassVar[bool] = False
    """Whether there are other verbs or options than those of `answers`."""
    is_menu: ClassVar[bool] = False
    """Whether it has so many answers that only the first gets a button for each of its ways."""
    gathers_orders: ClassVar[bool] = False
    """Whether this is the wait for orders with which a round by post begins."""
    prompt: int = 0

    @property
    def takes_orders(self) -> bool:
        """Whether this is where a fighter chooses what to do with their own turn."""
        return False

    def tag(self) -> str:
        return str(self.__struct_config__.tag)

    def seats(self, encounter: Any) -> Iterable[Seat]:
        """The fighters who may answer now."""
        return ()

    def first_awaited(self, encounter: Any) -> FighterId | None:
        """The fighter in the first blocking seat, if there is one."""
        for seat in self.seats(encounter):
            if seat.blocking:
                return seat.fighter
        return None

    def answers(self) -> Sequence[type[Verb]]:
        """The verbs that most answers will use, and that deserve a button."""
        return ()

    def answers_in(self, encounter: Any) -> Sequence[type[Verb]]:
        """The same, for a step whose likely answers depend on how the fight stands."""
        return self.answers()

    def default(self, encounter: Any, fighter: Any) -> Verb:
        """A sensible, legal answer that brings the fighter closer to leaving the seat."""
        raise NotImplementedError

    def advice(self, encounter: Any, fighter: Any) -> Verb:
        """The best answer by what the fighter's player may know, which becomes the blue button.

        A step whose default looks at a foe's numbers has to give one that does not.
        """
        return self.default(encounter, fighter)

    def resolve(self, scene: Scene[Any]) -> None:
        """Carry on, once off the agenda."""


class Prompt(NamedTuple):
    """The step that play waits at, with its id and seats."""

    id: int
    step: Step
    seats: list[Seat]

    @property
    def waiting(self) -> list[Seat]:
        """The seats that play cannot go on without."""
        return [seat for seat in self.seats if seat.blocking]
