"""The moment between an action's declaration and its dice, in which others may react."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind import entitlement, tactics
from rules.beast_bind.actions import Attack, Cover
from rules.beast_bind.attention import DeclineAll, has_a_use_for
from rules.beast_bind.deeds import Deed, Way, is_possible
from rules.beast_bind.doing import Doing
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.order import precedence
from rules.beast_bind.untold import hold_back, tell_the_untold
from rules.engine import FighterId, Refusal, Seat, Step, Verb, require
from rules.engine.holds import Hold, Release

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class Window(Step, tag="window"):
    """The time in which others may react to a deed. With nobody to ask, it closes as it opens."""

    has_more_to_offer: ClassVar[bool] = True
    deed: Deed
    reactions: list[Deed] = []
    answered: list[FighterId] = []
    awaited: list[FighterId] = []
    """Those whose Wait! was set aside for another's question, and who have yet to choose."""
    ready: bool = False
    """Whether the declarer has pressed Roll."""
    closed: bool = False
    asks_everyone: bool = True
    """So for one that an earlier release stored, which might otherwise be waiting for nobody."""

    @classmethod
    def on(cls, deed: Deed) -> Window:
        """The window that a deed opens."""
        return cls(deed, asks_everyone=False)

    def seats(self, fight: Fight) -> list[Seat]:
        """The declarer is never waited for, but has a seat while Roll would end some of the wait."""
        seats = [
            seat
            for fighter in entitlement.with_a_claim(fight, self.deed)
            if fighter.id not in self.answered and (seat := self._seat(fight, fighter))
        ]
        if self.closed or not seats or not is_possible(fight, self.deed):
            return []
        awaited = (fight[seat.fighter] for seat in seats if seat.blocking)
        may_roll = not fight.is_automatic(fight[self.deed.fighter]) and any(
            fighter.is_seen and not self._outlasts_roll(fight, fighter) for fighter in awaited
        )
        return [*seats, Seat(self.deed.fighter, blocking=False)] if may_roll else seats

    def _seat(self, fight: Fight, fighter: Fighter) -> Seat | None:
        ways = entitlement.ways_to_react(fight, fighter, self.deed)
        if Way.WAIT in ways:
            return Seat(fighter.id)
        if fight.is_automatic(fighter) or fight.declines_to_cut_in(fighter):
            # An NPC decides at once. Nobody spends an absent player's sin or love.
            return Seat(fighter.id) if ways and not fighter.pc else None
        if not (ways or entitlement.could_fund_an_ally(fight, fighter, self.deed)):
            return None
        is_in_time = not self.ready or self._outlasts_roll(fight, fighter)
        is_asked = is_in_time and (self.asks_everyone or has_a_use_for(fight, fighter, self.deed))
        return Seat(fighter.id, blocking=is_asked or self._is_choosing(fight, fighter))

    def _is_choosing(self, fight: Fight, fighter: Fighter) -> bool:
        return fighter.id in (*fight.holds, *self.awaited)

    def _outlasts_roll(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether the declarer cannot go ahead without this fighter's answer."""
        ways = entitlement.ways_to_react(fight, fighter, self.deed)
        return Way.WAIT in ways or Way.TIE in ways or self._is_choosing(fight, fighter)

    def awaits_anyone_seen(self, fight: Fight) -> bool:
        """Whether the channel has a card for this window, which can show what is yet untold."""
        return any(seat.blocking and fight[seat.fighter].is_seen for seat in self.seats(fight))

    def is_open_to(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether this fighter is being offered a reaction."""
        is_seated = any(seat.fighter == fighter.id for seat in self.seats(fight))
        return is_seated and fighter.id != self.deed.fighter

    def answers(self) -> Sequence[type[Verb]]:
        return (Cover, Attack, Decline, DeclineAll, Hold, Release, Roll)

    def answers_in(self, fight: Fight) -> Sequence[type[Verb]]:
        """Where one player is awaited, their advice leads, even if the buttons are shared."""
        awaited = (fight[seat.fighter] for seat in self.seats(fight) if seat.blocking)
        players = [fighter for fighter in awaited if fighter.pc and fighter.is_seen]
        advised = [type(self.advice(fight, players[0]))] if len(players) == 1 else []
        return list(dict.fromkeys((*advised, *self.answers())))

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        if fighter.id == self.deed.fighter:
            return Roll(fighter.id)
        return tactics.reaction(fight, fighter, self.deed) or Decline(fighter.id)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        if fighter.id == self.deed.fighter:
            return Roll(fighter.id)
        return tactics.advised_reaction(fight, fighter, self.deed) or Decline(fighter.id)

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        if scene.left_to_default and scene.left_to_default[0] is Window:
            scene.left_to_default = None  # The GM's press was for this window, and for no other.
        self.reactions.sort(key=lambda deed: precedence(fight, fight[deed.fighter]))
        fight.push(*map(Window.on, self.reactions), Doing(self.deed))
        if (nested := fight.window) and nested.awaits_anyone_seen(fight):
            hold_back(scene)
        else:
            tell_the_untold(scene)


class Roll(Verb, tag="roll"):
    """The declarer goes ahead without those who could only buy an interrupt."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(not fight.holds, "held", fighters=fight.holds)
        window = fight.window
        if window is None or window.deed.fighter != fighter.id:
            raise Refusal("nothing-to-roll", fighter=fighter.id)
        waiting = [seat.fighter for seat in window.seats(fight) if seat.blocking]
        require(not window.ready, "still-deciding", fighters=waiting)

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Window).ready = True


class Decline(Verb, tag="decline"):
    """Let this action go by. A wait or an unspent action is kept."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        is_asked = fight.window and fight.window.is_open_to(fight, fighter)
        require(is_asked, "not-asked", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Window).answered.append(self.fighter)
