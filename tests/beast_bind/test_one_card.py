"""Questions that share a card, and what the card shows until its result tells it."""

import msgspec
import pytest

from rules.beast_bind.actions import APART, Attack, Cover, Move, Pass
from rules.beast_bind.covering import Shield, StandBy
from rules.beast_bind.defence import Defend, TakeIt
from rules.beast_bind.encounter import BeastBind
from rules.beast_bind.events import Checked, Moved, Passed, Reacted, Shielded
from rules.beast_bind.windows import Decline
from rules.engine.gm_commands import Edit
from rules.engine.table import End, Next
from tests.beast_bind.cast import GHOUL, KEN, MIO, MISS, RIN, Scuffle, dice
from tests.support.public import public_text

RIN_ID, KEN_ID, MIO_ID = "#2", "#3", "#4"


def attacked(*, area=False):
    """A bite of 7 and achievement 6 is on its way to Rin, or to all three. Mio has Covering."""
    fight = Scuffle()
    ghoul = fight.npc("Ghoul", 9, f"{GHOUL} weapon.Bite.area={'on' if area else 'off'}")
    fight.pc("Rin", 7, RIN), fight.pc("Ken", 5, KEN), fight.pc("Mio", 3, MIO)
    return fight.begin().do(Attack(ghoul, RIN_ID), *dice(6))


def checks_told(fight):
    return [(check.fighter, check.purpose, check.outcome) for check in fight.told(Checked)]


def test_a_failed_covering_shows_on_the_card_and_is_told_with_the_defence():
    fight = attacked()
    card = fight.encounter.prompt.id
    fight.do(Shield(MIO_ID), *MISS)
    assert (fight.events, fight.encounter.prompt.id, fight.waiting) == ([], card, [RIN_ID])
    assert "Mio's Covering fails: rolled **12**, needed 7 or less." in public_text(fight)
    fight.do(Defend(RIN_ID, "Claw"), *dice(8))
    assert checks_told(fight) == [(MIO_ID, "covering", "failure"), (RIN_ID, "defence", "success")]
    assert [roll.total for roll in fight.rolls("covering")] == [12]


def test_a_covering_that_succeeds_does_not_wait_for_the_target():
    fight = attacked().do(Shield(MIO_ID), *dice(3))
    assert (fight.step, fight[MIO_ID].hp, fight[RIN_ID].hp) == ("choosing", 20 - (7 - 1), 20)


@pytest.mark.parametrize(("totals", "rin", "mio"), [((3,), 20, 14), ((12, 12), 13, 20)])
def test_a_defence_chosen_ahead_is_rolled_only_if_the_attack_gets_there(totals, rin, mio):
    fight = attacked().do(Defend(RIN_ID, "Claw"))
    assert (fight.events, fight.waiting) == ([], [MIO_ID])
    fight.do(Shield(MIO_ID), *dice(*totals))
    assert (fight[RIN_ID].hp, fight[MIO_ID].hp) == (rin, mio)


def test_a_defence_that_no_longer_serves_is_asked_for_again():
    fight = attacked().do(Defend(RIN_ID, "Claw")).do(Edit(RIN_ID, "technique.Claw.type", "run"))
    assert fight.do(StandBy(MIO_ID)).waiting == [RIN_ID]


def test_an_area_attack_is_one_card_on_which_each_covering_is_chosen_after_the_last():
    fight = attacked(area=True)
    card = fight.encounter.prompt.id
    assert fight.waiting == [RIN_ID, KEN_ID, MIO_ID]
    assert fight.refusal(TakeIt(MIO_ID)) == "no-attack-waiting"
    assert fight.refusal(Shield(RIN_ID)) == "no-covering-now"
    for answer, faces in (
        (Shield(MIO_ID), dice(3)), (StandBy(MIO_ID), ()), (Defend(KEN_ID, "Guard"), dice(7)),
    ):  # fmt: skip
        assert (fight.do(answer, *faces).events, fight.encounter.prompt.id) == ([], card)
    fight.do(TakeIt(MIO_ID))
    assert fight.told(Shielded) == [Shielded(MIO_ID, RIN_ID)]
    assert [fight[key].hp for key in (RIN_ID, KEN_ID, MIO_ID)] == [20, 20, 20 - 2 * (7 - 1)]


def test_the_gm_moves_on_for_all_whom_the_card_awaits():
    fight = attacked().do(Next(), *dice(8))
    assert (checks_told(fight), fight.step) == ([(RIN_ID, "defence", "success")], "choosing")


def test_what_the_card_showed_is_told_if_the_fight_is_ended():
    fight = attacked().do(Shield(MIO_ID), *MISS).do(End())
    assert checks_told(fight) == [(MIO_ID, "covering", "failure")]


def test_a_blow_that_was_stored_without_its_card_plays_on():
    fight = attacked()
    stored = msgspec.to_builtins(fight.encounter)
    del stored["untold"], stored["blow"]["guards"], stored["blow"]["card"], stored["blow"]["called"]
    fight.encounter = msgspec.convert(stored, BeastBind)
    assert fight.do(Shield(MIO_ID), *MISS).do(TakeIt(RIN_ID))[RIN_ID].hp == 20 - 7


def test_a_reaction_is_told_when_the_others_have_answered():
    fight = Scuffle()
    ghoul = fight.npc("Ghoul", 9)
    rin, ken = fight.pc("Rin", 7, f"{RIN} sin 1"), fight.pc("Ken", 5, f"{KEN} sin 1")
    assert fight.begin().do(Attack(ghoul, rin)).do(Cover(ken, rin)).events == []
    assert "First: Ken covers Rin" in public_text(fight)
    assert fight.do(Decline(rin), *MISS).events[0] == Reacted(ken, "sin", "cover", rin, None)


def test_a_reaction_that_opens_a_window_is_shown_on_its_card():
    fight = Scuffle()
    rin, ghoul = fight.pc("Rin", 9, f"{RIN} sin 1"), fight.npc("Ghoul", 5, f"{GHOUL} sin 1")
    assert fight.begin().do(Attack(rin, ghoul)).do(Attack(ghoul, rin)).events == []
    assert "**Ghoul** spends sin to attack Rin first." in public_text(fight)
    assert fight.do(Decline(rin), *MISS * 2).events[0] == Reacted(ghoul, "sin", "attack", rin, None)


def test_a_move_within_a_tie_keeps_the_card_for_the_other_player():
    fight = Scuffle()
    rin, ken = fight.pc("Rin", 7, RIN), fight.pc("Ken", 7, KEN)
    fight.npc("Ghoul", 3, apart=True)
    card = fight.begin().encounter.prompt.id
    fight.do(Move(rin, APART))
    assert (fight.events, fight.encounter.prompt.id, fight.waiting) == ([], card, [ken])
    assert "Rin moves apart" in public_text(fight)
    assert fight.do(Pass(ken)).events[-2:] == [Moved(rin, None), Passed(ken)]
