"""The engine, on a toy game."""

import msgspec
import pytest

from rules import ScriptedDice
from rules.engine import Refusal, Seat, advance, play
from rules.engine.events import Finished
from rules.engine.offers import offers
from rules.engine.table import Add, Begin, Next, Remove
from tests.engine.toy import Brawl, Heckler, Landed, Shout, Shrug

A, B, C, D = "#1", "#2", "#3", "#4"


def step(brawl, command, *faces):
    """Each step starts from the stored form, as it would after a restart."""
    return play(
        msgspec.json.decode(msgspec.json.encode(brawl), type=Brawl), command, ScriptedDice(faces)
    )


@pytest.fixture
def brawl():
    hecklers = [
        Heckler(name=name, side=side, pc=True) for name, side in zip("ABCD", "xxyy", strict=True)
    ]
    return step(step(Brawl(), Add(hecklers)).encounter, Begin()).encounter


def test_prompts_nest_with_several_seats_and_unwind_in_order(brawl):
    outer = brawl.prompt.id
    brawl = step(brawl, Shrug(D)).encounter
    brawl = step(brawl, Shout(A, C)).encounter
    middle = brawl.prompt.id
    assert brawl.prompt.seats == [Seat(C), Seat(D, blocking=False)]
    brawl = step(brawl, Shout(D, B)).encounter
    assert len({outer, middle, brawl.prompt.id}) == 3
    brawl, events = step(brawl, Shrug(B), 6)
    assert events[-1] == Landed(D, B)
    assert (brawl.prompt.id, brawl.prompt.seats) == (middle, [Seat(C)])
    brawl, events = step(brawl, Shrug(C), 4)
    assert events[-1] == Landed(A, C)
    assert (brawl.prompt.id, brawl.prompt.waiting) == (outer, [Seat(B), Seat(C)])


def test_a_resumed_step_checks_its_fighters_again(brawl):
    brawl = step(brawl, Shout(A, C)).encounter
    brawl[A].nerve = 1
    brawl = step(brawl, Shout(C, A)).encounter
    _, events = step(brawl, Shrug(A), 6)
    assert [each for each in events if isinstance(each, Landed)] == [Landed(C, A)]


def test_removing_the_one_who_is_awaited_moves_play_on(brawl):
    outer = brawl.prompt.id
    assert step(step(brawl, Shout(A, C)).encounter, Remove(C), 1).encounter.prompt.id == outer


def test_a_refusal_changes_nothing(brawl):
    before = brawl.copy()
    with pytest.raises(Refusal, match="not-on-offer"):
        play(brawl, Shout(A, B), ScriptedDice())
    assert brawl == before


def test_offers_list_just_what_is_legal(brawl):
    (shout, shrug) = offers(brawl, brawl[A])
    assert [way.build() for way in shout.completions()] == [Shout(A, C), Shout(A, D)]
    brawl[A].breath = 0
    assert [each.verb for each in offers(brawl, brawl[A])] == [shrug.verb]


def test_a_fight_that_nobody_can_win_is_a_draw(brawl):
    ones = ScriptedDice([1] * 1000)
    while not brawl.finished:
        events = advance(brawl, Next(), ones)
    assert Finished(None) in events


def test_an_id_is_not_used_again_after_going_back(brawl):
    later = step(brawl, Shout(A, C)).encounter
    brawl.succeed(later)
    assert brawl.prompt.id > later.prompt.id


def test_a_hold_stops_everyone_but_its_holder_until_the_gm_goes_on(brawl):
    brawl.holds = [A]
    with pytest.raises(Refusal, match="held"):
        step(brawl, Shrug(B))
    assert step(brawl, Shrug(A)).encounter.holds == []
    released = step(brawl, Next()).encounter
    assert (released.holds, len(released.prompt.waiting)) == ([], 4)
