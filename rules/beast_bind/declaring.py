"""From a fighter's word to the agenda: the GM's leave where it is needed, the price, the window."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.beast_bind import entitlement
from rules.beast_bind.deeds import Action, Deed, Way, is_possible
from rules.beast_bind.doing import Doing
from rules.beast_bind.events import Denied, Reacted
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.forms import tell_of_the_unleashed
from rules.beast_bind.untold import hold_back
from rules.beast_bind.windows import Window
from rules.engine import Seat, Step, Verb, gm_requests

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


def propose(scene: Scene, deed: Deed) -> None:
    """Declare a deed, or first ask the GM if it needs leave."""
    fight = scene.encounter
    tell_of_the_unleashed(scene)
    if _needs_leave(fight, deed):
        fight.ask_first(Petition(fighter=deed.fighter, deed=deed))
    else:
        _declare(scene, deed)


def _needs_leave(fight: Fight, deed: Deed) -> bool:
    """What an NPC does is the GM's own word already."""
    fighter = fight[deed.fighter]
    if not fighter.pc or deed.waived:
        return False
    if deed.action is Action.COVER:
        return deed.way is Way.WAIT
    return deed.action in (Action.REVIVE, Action.CALL)


def _declare(scene: Scene, deed: Deed) -> None:
    fight = scene.encounter
    giver = None
    if offer := fight.love_offer:
        giver = offer.giver
        fight.agenda.pop()
    entitlement.pay(fight, fight[deed.fighter], deed.way, fight[giver] if giver else None)
    if deed.way is Way.LEISURE:
        fight.push(Doing(deed))
        return
    if deed.way is not Way.TURN:
        # Naming someone who is seen would have a hidden fighter's reaction told to the players.
        target = deed.target if fight[deed.fighter].is_seen else None
        scene.tell(Reacted(deed.fighter, deed.way.value, deed.action.value, target, giver))
    if window := fight.window:
        window.reactions.append(deed)
        window.answered.append(deed.fighter)
        if window.awaits_anyone_seen(fight):
            hold_back(scene)
        return
    card = fight.agenda[-1].prompt
    fight.ask_afresh()
    if card and deed.way is Way.TURN and deed.action is Action.MOVE and fight[deed.fighter].pc:
        fight.push(Resuming(card))
    fight.push(Window.on(deed))


class Resuming(Step, tag="resuming"):
    """The end of a PC's move, after which those who tie with it go on choosing on the same card."""

    card: int

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        is_open = self.card == fight.last_prompt and entitlement.choosers(fight)
        if is_open and hold_back(scene):
            fight.agenda[-1].prompt = self.card


class Petition(gm_requests.Petition, tag="petition", kw_only=True):
    """A deed that waits for the GM's leave. Nothing is spent until it is given."""

    deed: Deed

    def seats(self, fight: Fight) -> list[Seat]:
        asks = self.granted is None and is_possible(fight, self.deed)
        return [Seat(self.fighter, for_gm=True)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Allow, Deny)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return Allow(fighter.id)

    def resolve(self, scene: Scene) -> None:
        fight, deed = scene.encounter, self.deed
        ways = entitlement.ways_to_act(fight, fight[deed.fighter])
        if self.granted and (deed.way is Way.LEISURE or deed.way in ways):
            _declare(scene, deed)
        else:
            scene.tell(Denied(deed.fighter, deed.action.value))


class Allow(gm_requests.Verdict, tag="allow"):
    """The GM gives leave for the deed."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Petition).granted = True


class Deny(gm_requests.Verdict, tag="deny"):
    """The GM refuses leave for the deed."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Petition).granted = False
