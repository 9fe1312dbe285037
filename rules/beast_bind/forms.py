"""Taking monster form where that costs nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind.events import Transformed
from rules.beast_bind.fighter import Fighter, Kind
from rules.beast_bind.gear import Form
from rules.beast_bind.untold import hold_back, tell_the_untold
from rules.engine import Verb, require

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class Unleash(Verb, tag="unleash"):
    """Take monster form for free.

    It is no reaction, and a player who has called Wait! goes on holding play.
    """

    is_aside: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        fighter.check_ready()
        require(fighter.kind is not Kind.HUMAN, "only-human", text=fighter.name)
        require(fighter.form is Form.HUMAN, "in-that-form", fighter=fighter.id)
        require(fight.settings.to_monster == "free", "change-is-an-action")
        on_own_turn = fight.is_choosing and fight.turn and fighter.id in fight.turn.members
        is_given_love = fight.love_offer and fight.love_offer.fighter == fighter.id
        in_time = on_own_turn or is_given_love or fight.window_beneath or fight.is_at_leisure
        require(in_time or fighter.waived, "cannot-change-now", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        fighter = fight[self.fighter]
        # For a PC who has yet to act the open card shows it, so it needs no message of its own.
        is_due = fighter.pc and fight.turn and fighter.id in fight.turn.to_act
        if is_due and fight.turn and fight.is_choosing:
            fighter.form = Form.MONSTER
            fight.turn.unleashed.append(fighter.id)
            return
        change_form(scene, fighter, Form.MONSTER)
        if is_due and fight.window and fight.window.awaits_anyone_seen(fight):
            hold_back(scene)


def tell_of_the_unleashed(scene: Scene) -> None:
    """Tell the changes of form, and all else, that so far only a card has shown."""
    tell_the_untold(scene)
    if turn := scene.encounter.turn:
        for key in turn.unleashed:
            scene.tell(Transformed(key, Form.MONSTER.value))
        turn.unleashed = []


def change_form(scene: Scene, fighter: Fighter, form: Form) -> None:
    fighter.form = form
    scene.tell(Transformed(fighter.id, form.value))
