"""Which chances to cut in a fighter is asked about. None of this changes who may cut in."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from rules.beast_bind.deeds import Action, Deed, targets_of
from rules.beast_bind.events import StoppedAsking, Watching
from rules.beast_bind.fighter import Fighter
from rules.engine import Refusal, Verb, require
from rules.engine.player_commands import OwnAffair
from rules.engine.powers.targets import is_hostile

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


def has_a_use_for(fight: Fight, fighter: Fighter, deed: Deed) -> bool:
    """Whether a deed is worth stopping play to ask this fighter about."""
    if fighter.watching or fighter.waived:
        return True
    declarer = fight[deed.fighter]
    if declarer.is_seen and not fighter.is_seen:
        return False  # The pause would tell the players that someone is there.
    return declarer.side != fighter.side or _is_aimed_at(fight, deed, fighter.side)


def _is_aimed_at(fight: Fight, deed: Deed, side: str) -> bool:
    if deed.action is Action.ATTACK:
        return any(target.side == side for target in targets_of(fight, deed))
    user = fight[deed.fighter]
    technique = user.technique(deed.means or "")
    is_on_them = any(fight[key].side == side for key in deed.targets)
    return is_on_them and technique is not None and is_hostile(user, technique)


class DeclineAll(Verb, tag="decline-all"):
    """Say no to this chance to cut in, take love or try Covering, and to all that follow."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        prompt = fight.prompt
        if not (prompt and cls in prompt.step.answers() and fighter.pc):
            raise Refusal("not-asked", fighter=fighter.id)
        # On the card about a blow, the seats before the last are asked only for a defence.
        seats = prompt.seats[-1:] if fight.blow else prompt.seats
        is_seated = any(seat.fighter == fighter.id for seat in seats)
        is_declarer = fight.window and fight.window.deed.fighter == fighter.id
        require(is_seated and not is_declarer, "not-asked", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        fighter = fight[self.fighter]
        fighter.habits, fighter.watching = replace(fighter.habits, declines=True), False
        if fight.window:
            fight.window.answered.append(fighter.id)
        else:
            fight.ask_afresh()
        scene.tell(StoppedAsking(fighter.id))


class Watch(OwnAffair, tag="watch"):
    """Be asked about every action that one could cut in on, a friend's too, until the fight ends."""

    is_aside: ClassVar[bool] = False  # It may end the wait for this fighter.
    on: bool = True

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        fighter.watching = self.on
        if self.on:
            fighter.habits = replace(fighter.habits, declines=False)
        scene.tell(Watching(fighter.id, self.on))
