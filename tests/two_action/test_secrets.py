"""An initiative that was set by a closed NPC's would give that number away."""

from bot.ui.narration import narrate
from bot.ui.view import View
from rules.engine.gm_commands import Edit
from rules.engine.table import Remove
from rules.two_action.stances import Bide
from rules.two_action.turns import Delay
from tests.support.bench import voice_of
from tests.two_action.skirmish import A, B, Skirmish


def seen(fight, *, is_gm=False):
    """The latest result, and the tracker."""
    view = View(voice_of("two-action").words, fight.encounter, is_gm)
    told = [each.text for each in narrate(view, fight.events)]
    return "\n".join([*told, *fight.game.tracker(view)])


def behind_the_orc():
    """Aya has delayed from 15 to 10, and a friend is at 7."""
    fight = Skirmish()
    fight.friend()
    return fight.begin().do(Delay(A, after=B))


def test_only_the_gm_sees_the_number_after_a_delay_behind_a_closed_npc():
    fight = behind_the_orc()
    assert "10" not in seen(fight)
    assert "Aya (10)" in seen(fight, is_gm=True)


def test_following_the_follower_gives_nothing_away():
    fight = Skirmish()
    friend = fight.friend("initiative 14")
    fight.begin().do(Delay(A, after=B)).do(Delay(friend, after=A))
    assert fight[friend].initiative == 9
    assert "9" not in seen(fight)


def test_no_refusal_tells_which_numbers_are_lower():
    fight = behind_the_orc().skip_to(A).do(Delay(A, 10))
    assert fight[A].initiative == 9
    assert "9" not in seen(fight)
    assert "Aya (8)" in seen(fight.do(Delay(A, 8)))
    assert "9" not in seen(fight)


def test_biding_or_the_gm_gives_a_number_of_ones_own_again():
    fight = behind_the_orc().skip_to(A).do(Bide(A)).skip_to(A)
    assert "Aya (15)" in seen(fight)
    assert "10" not in seen(fight)
    edited = seen(behind_the_orc().do(Edit(A, "initiative", "4")))
    assert "Aya (4)" in edited
    assert "10" not in edited


def test_the_number_stays_closed_after_the_npc_has_left():
    fight = behind_the_orc()
    fight.foe()
    fight.do(Remove(B)).come_round()
    assert "10" not in seen(fight)
    assert fight.encounter.is_coherent()
