"""Declaring an intercept, with its response named in advance."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from typing import TYPE_CHECKING, ClassVar, get_args

from msgspec.structs import replace

from rules.engine import Field, FighterId, require
from rules.engine.commands import Picks
from rules.engine.fighters import NOBODY
from rules.two_action.actions import Action, check_affordable
from rules.two_action.attacks import Finish, MeleeAttack, QuickAttack, Shoot
from rules.two_action.events import Waiting
from rules.two_action.exchanges import planned
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Response, Stance
from rules.two_action.handling import Handling, HandlingOrRising
from rules.two_action.long_actions import Cast, Other, Reload, UseItem
from rules.two_action.stances import Brace, CatchBreath, Guard

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene

NOTHING = "nothing"
_SLOTS = ("response", "then", "last")
_WITHOUT_MOVEMENT: Sequence[type[Action]] = (
    *(MeleeAttack, QuickAttack, Shoot, Reload, Guard, Brace, Cast, UseItem, CatchBreath),
    *(*get_args(HandlingOrRising), Finish, Other),
)
_IN_WORDS = (Cast.tag(), UseItem.tag(), Other.tag())


class Intercept(Action, tag="intercept"):
    """Wait for a melee attack, with up to two actions named in advance to meet it."""

    has_many_ways: ClassVar[bool] = True

    response: str
    then: str | None = None
    last: str | None = None
    target: FighterId | None = None
    text: str = ""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        check_affordable(fighter, cls.tag(), cls.price)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        """Each part is asked for while there are actions to spare."""
        parts: list[str] = []
        for slot in _SLOTS:
            spare = ACTIONS_A_ROUND - _cost(fight, fighter, parts)
            possible = _possible(fight, fighter, parts)
            if spare > 0 and Other.tag() not in parts:
                listed = [part for part in possible if _cost(fight, fighter, [part]) <= spare]
                yield Field(slot, [*listed, NOTHING] if parts else listed, unlisted=possible)
            else:
                yield Field(slot, [], optional=True, unlisted=possible)
            if picks.get(slot) not in possible:
                break
            parts.append(str(picks[slot]))
        if Finish.tag() in parts:
            yield Field("target", _unconscious_foes(fight, fighter))
        if any(part in _IN_WORDS for part in parts):
            yield Field("text", None)

    @property
    def parts(self) -> list[str]:
        """The parts of the response, in order."""
        return [part for part in (self.response, self.then, self.last) if part and part != NOTHING]

    def check(self, fight: Fight) -> None:
        cost = _cost(fight, fight[self.fighter], self.parts)
        require(cost <= ACTIONS_A_ROUND, "response-too-long", cost=cost)

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        target = self.target if self.target in scene.encounter.fighters else None
        fighter.stance = Stance.INTERCEPTING
        fighter.response = Response(self.parts, target, self.text)
        scene.tell(Waiting(fighter.id, self.parts))


def _unconscious_foes(fight: Fight, fighter: Fighter) -> list[FighterId]:
    return [foe.id for foe in fight.foes_of(fighter) if foe.is_present and foe.is_unconscious]


def _actions(fight: Fight, fighter: Fighter, parts: Sequence[str]) -> Iterator[Action]:
    return filter(None, (planned(fight, fighter.id, part, Response([]), NOBODY) for part in parts))


def _cost(fight: Fight, fighter: Fighter, parts: Sequence[str]) -> int:
    return sum(action.cost(fight) for action in _actions(fight, fighter, parts))


def _possible(fight: Fight, fighter: Fighter, earlier: Sequence[str]) -> list[str]:
    """What the fighter could do once the earlier parts were done, whatever it costs."""
    imagined = replace(fighter, weapons=[copy(weapon) for weapon in fighter.weapons])
    ruled_out = set() if _unconscious_foes(fight, fighter) else {Finish.tag()}
    for action in _actions(fight, fighter, earlier):
        _imagine(imagined, action)
        if not isinstance(action, Handling | Reload):
            ruled_out.add(action.tag())
    return [
        f"{action.tag()}.{means}" if means else action.tag()
        for action in _WITHOUT_MOVEMENT
        if action.tag() not in ruled_out
        for means in action.means(imagined)
    ]


def _imagine(fighter: Fighter, action: Action) -> None:
    """Leave the weapons as the action would."""
    for weapon in fighter.weapons:
        match action:
            case Handling() if action.weapon == weapon.name:
                weapon.put(action.destination)
            case Reload() if action.weapon == weapon.name:
                weapon.loaded = True
            case Shoot() if action.weapon in (None, weapon.name) and weapon.loaded:
                weapon.fire()
