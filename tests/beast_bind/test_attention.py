"""Who is asked about an action, and who is left in peace."""

import msgspec
import pytest

from rules import SeededDice
from rules.beast_bind import events
from rules.beast_bind.actions import Attack, Cover, Pass, Revive, UseTechnique, Wait
from rules.beast_bind.attention import DeclineAll, Watch
from rules.beast_bind.love import GiveLove
from rules.beast_bind.windows import Decline, Window
from rules.engine import advance
from rules.engine.fighters import Habits
from rules.engine.gm_commands import Damage, Edit
from rules.engine.holds import Hold
from rules.engine.order_commands import order
from rules.engine.player_commands import Entrust
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Begin, Configure, End, Next
from tests.beast_bind.cast import GHOUL, MIO, MISS, PLAIN, Scuffle, dice
from tests.support.random_play import sample_bench

SINNER = f"{PLAIN} sin 2"


class TestAFriendsAction:
    @pytest.fixture
    def friends(self):
        fight = Scuffle()
        rin = fight.pc("Rin", 9, f"{PLAIN} technique.Lull 0 technique.Lull.does=asleep")
        return fight, rin, fight.pc("Ken", 7, SINNER), fight.npc("Ghoul", 5)

    def test_it_takes_one_press(self, friends):
        fight, rin, _, ghoul = friends
        assert fight.begin().do(Attack(rin, ghoul), *dice(5)).step == "defending"

    def test_even_when_the_friend_is_tied(self):
        fight = Scuffle()
        ghoul, imp, rin = fight.npc("Ghoul", 9), fight.npc("Imp", 9), fight.pc("Rin", 5)
        fight.begin().do(Attack(ghoul, rin), *MISS)
        assert (fight.step, fight.waiting) == ("choosing", [imp])

    def test_one_who_watches_is_asked_and_can_cut_in(self, friends):
        fight, rin, ken, ghoul = friends
        assert fight.do(Watch(ken)).begin().do(Attack(rin, ghoul)).waiting == [ken]
        fight.do(Attack(ken, ghoul), *MISS, *MISS)
        assert [each.fighter for each in fight.told(events.Attacked)] == [ken, rin]

    def test_watching_ends_on_request_and_with_the_fight(self, friends):
        fight, rin, ken, ghoul = friends
        fight.do(Watch(ken)).begin().do(Attack(rin, ghoul)).do(Watch(ken, False), *MISS)
        assert fight.step == "choosing"
        assert not fight.do(Watch(ken)).do(End())[ken].watching

    @pytest.mark.parametrize("is_a_blow", [True, False])
    def test_one_that_turns_on_its_own_side_is_asked_about(self, friends, is_a_blow):
        fight, rin, ken, _ = friends
        mio = fight.pc("Mio", 3)
        deed = Attack(rin, mio) if is_a_blow else UseTechnique(rin, "Lull", target=mio)
        fight.begin().do(deed)
        assert (fight.step, fight.waiting) == ("window", [ken])

    def test_a_window_that_is_open_anyway_is_open_to_the_friend(self, friends):
        fight, rin, ken, ghoul = friends
        fight.do(Edit(ghoul, "sin", "1")).begin().do(Attack(rin, ghoul))
        assert (fight.waiting, fight.optional) == ([ghoul], [ken, rin])
        assert fight.do(Hold(ken)).waiting == [ken, ghoul]

    def test_a_window_that_an_earlier_release_stored_still_waits_for_someone(self, friends):
        fight, rin, ken, ghoul = friends
        deed = {"fighter": rin, "action": "attack", "target": ghoul, "means": "Club"}
        fight.begin().encounter.push(msgspec.convert({"step": "window", "deed": deed}, Window))
        assert (fight.waiting, fight.optional) == ([ken], [rin])


class TestDecliningEverything:
    @pytest.fixture
    def asked(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9, f"{GHOUL} extra-actions 1"), fight.pc("Rin", 5, SINNER)
        return fight.begin().do(Attack(ghoul, rin)), ghoul, rin

    def test_it_answers_this_window_and_the_later_ones(self, asked):
        fight, ghoul, rin = asked
        fight.do(DeclineAll(rin), *MISS).do(Pass(rin)).do(Attack(ghoul, rin), *MISS)
        assert (fight.encounter.round, fight[rin].sin) == (2, 2)

    def test_it_can_be_taken_back(self, asked):
        fight, ghoul, rin = asked
        fight.do(DeclineAll(rin), *MISS).do(Pass(rin)).do(Entrust(rin, Habits()))
        assert fight.do(Attack(ghoul, rin)).step == "window"

    def test_it_is_only_for_a_player_who_is_asked(self, asked):
        fight, ghoul, rin = asked
        assert fight.refusal(DeclineAll(ghoul)) == "not-asked"
        assert fight.do(Decline(rin), *MISS).refusal(DeclineAll(rin)) == "not-asked"

    def test_it_covers_a_tie_and_keeps_the_action(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 9)
        fight.do(Entrust(rin, Habits(declines=True))).begin().do(Attack(ghoul, rin), *MISS)
        assert (fight.step, fight.waiting) == ("choosing", [rin])

    def test_one_who_has_spent_an_action_on_waiting_is_still_asked(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9), fight.npc("Ghoul", 5)
        fight.do(Entrust(rin, Habits(declines=True))).begin().do(Wait(rin)).do(Attack(ghoul, rin))
        assert (fight.step, fight.waiting) == ("window", [rin])

    def test_it_does_not_take_away_the_right_to_cut_in(self):
        fight = Scuffle()
        ghoul = fight.npc("Ghoul", 9)
        rin, ken = fight.pc("Rin", 7, SINNER), fight.pc("Ken", 5, SINNER)
        fight.do(Entrust(ken, Habits(declines=True))).begin().do(Attack(ghoul, rin))
        assert fight.waiting == [rin]
        assert fight.do(Cover(ken, rin))[ken].sin == 1

    def test_it_turns_down_love_which_the_giver_keeps(self):
        fight = Scuffle()
        ken, rin, _ = fight.pc("Ken", 9, f"{PLAIN} love 1"), fight.pc("Rin", 7), fight.npc("Imp", 5)
        fight.begin().do(GiveLove(ken, rin)).do(DeclineAll(rin)).do(GiveLove(ken, rin))
        assert fight.told(events.LoveDeclined) == [events.LoveDeclined(rin, ken)]
        assert (fight.step, fight.waiting, fight[ken].love) == ("choosing", [ken], 1)

    def test_it_passes_up_covering(self):
        fight = Scuffle()
        ghoul, rin, mio = fight.npc("Ghoul", 9), fight.pc("Rin", 7), fight.pc("Mio", 5, MIO)
        assert fight.begin().do(Attack(ghoul, rin), *dice(5)).waiting == [rin, mio]
        assert fight.refusal(DeclineAll(rin)) == "not-asked"
        fight.do(DeclineAll(mio))
        assert (fight.step, fight.waiting) == ("defending", [rin])


class TestAHiddenNpcWithSin:
    @pytest.fixture
    def lurking(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9), fight.npc("Ghoul", 5)
        lurker = fight.npc("Lurker", 3, f"{GHOUL} sin 1")
        return fight.do(Show(lurker, Visibility.HIDDEN)), rin, ghoul, lurker

    def test_it_does_not_stop_play(self, lurking):
        fight, rin, ghoul, _ = lurking
        assert fight.begin().do(Attack(rin, ghoul), *dice(5)).step == "defending"

    def test_when_it_watches_the_declarer_has_no_seat_to_tell_of_it(self, lurking):
        fight, rin, ghoul, lurker = lurking
        fight.do(Watch(lurker)).begin().do(Attack(rin, ghoul))
        assert (fight.waiting, fight.optional) == ([lurker], [])


@pytest.mark.parametrize("seed", range(5))
def test_by_post_only_the_planning_card_waits_and_nothing_is_spent_unordered(seed):
    bench = sample_bench("beast-bind")
    party = [fighter.id for fighter in bench.encounter if fighter.pc]
    for key in party:
        bench.do(Edit(key, "sin", "3")).do(Edit(key, "love", "3")).do(Watch(key))
    for key in list(bench.encounter.fighters):
        bench.do(Edit(key, "initiative", "1D3"))
    fight = bench.do(Configure("npcs", "auto")).do(Configure("pace", "post")).encounter
    seeded = SeededDice(seed)

    def purses():
        return [(fight[key].sin, fight[key].love, fight[key].humanity) for key in party]

    before = purses()
    advance(fight, Begin(), seeded)
    while not fight.finished:
        assert fight.prompt is None or fight.prompt.step.gathers_orders
        advance(fight, Next(), seeded)
    assert purses() == before


def test_by_post_the_falsely_dead_order_their_revival_on_the_planning_card():
    fight = Scuffle(npcs="auto", pace="post")
    rin, ken, _ = fight.pc("Rin", 9), fight.pc("Ken", 7), fight.npc("Ghoul", 5)
    assert fight.do(Damage(rin, 20)).begin().waiting == [rin, ken]
    fight.do(order(fight.encounter, rin, Revive(rin, rin)))
    assert fight.do(order(fight.encounter, ken, Pass(ken))).step == "petition"
