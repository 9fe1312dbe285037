"""Turns, ties, windows and reactions."""

import pytest

from rules.beast_bind import events
from rules.beast_bind.actions import APART, Attack, Cover, Move, Pass, Revive, Transform, Wait
from rules.beast_bind.attention import Watch
from rules.beast_bind.declaring import Allow, Deny
from rules.beast_bind.defence import Defend, TakeIt
from rules.beast_bind.fighter import Life
from rules.beast_bind.forms import Unleash
from rules.beast_bind.gm_commands import Close, Grant, Waive
from rules.beast_bind.love import DeclineLove, GiveLove
from rules.beast_bind.movement import LetGo
from rules.beast_bind.windows import Decline, Roll
from rules.engine.fighters import Habits
from rules.engine.gm_commands import Damage, Edit
from rules.engine.holds import Hold, Release
from rules.engine.player_commands import Entrust
from rules.engine.table import Begin, End, Next, Remove
from tests.beast_bind.cast import GHOUL, KEN, MISS, PLAIN, RIN, Scuffle, dice

SINNER = f"{PLAIN} sin 2"


def attackers(fight):
    return [each.fighter for each in fight.told(events.Attacked)]


class TestOrder:
    def test_flesh_and_then_initiative_are_rolled_once_in_order_of_joining(self):
        fight = Scuffle()
        rin, imp = fight.add("Rin", "ego-total 10", pc=True), fight.add("Imp", "ego-total 5")
        fight.do(Begin(), 1, 2, *dice(5, 9))
        assert [(each.max_hp, each.initiative_roll) for each in fight.encounter] == [
            (11, 5),
            (7, 9),
        ]
        fight.do(Pass(imp)).do(Pass(rin))
        assert (fight.encounter.round, fight.waiting) == (2, [imp])

    def test_a_new_fight_rolls_initiative_again_but_not_flesh(self):
        fight = Scuffle()
        rin = fight.add("Rin", "ego-total 10", pc=True)
        fight.do(Begin(), 1, *dice(5)).do(End()).do(Begin(), *dice(8))
        assert (fight[rin].max_hp, fight[rin].initiative_roll) == (11, 8)

    def test_the_lowest_can_go_first(self):
        fight = Scuffle(initiative_order="low")
        _, slow = fight.pc("Fast", 9), fight.npc("Slow", 3)
        assert fight.begin().waiting == [slow]

    def test_a_latecomer_acts_from_the_next_round(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9), fight.npc("Ghoul", 5)
        late = fight.begin().npc("Late", 12)
        assert fight.do(Pass(rin)).waiting == [ghoul]
        assert fight.refusal(Grant(late)) == "acts-next-round"
        assert fight.do(Pass(ghoul)).waiting == [late]

    def test_a_granted_action_lasts_one_round(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9), fight.npc("Ghoul", 5)
        fight.begin().do(Pass(rin)).do(Grant(rin)).do(Pass(ghoul))
        assert (fight.encounter.round, fight.waiting) == (1, [rin])
        assert fight.do(Pass(rin)).do(Pass(rin)).do(Pass(ghoul)).encounter.round == 3

    def test_each_turn_is_a_new_prompt(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 7), fight.npc("Ghoul", 7)
        first = fight.begin().encounter.prompt.id
        assert fight.do(Pass(ghoul)).waiting == [rin]
        assert fight.encounter.prompt.id != first

    def test_a_round_stops_once_no_foe_could_come_back(self):
        fight = Scuffle()
        rin, _ = fight.pc("Rin", 9), fight.pc("Ken", 7)
        ghoul = fight.npc("Ghoul", 5, f"{GHOUL} false-death=off")
        fight.begin().do(Damage(ghoul, 12)).do(Pass(rin))
        assert fight.encounter.is_at_leisure

    def test_the_last_foe_in_false_death_keeps_its_turn_and_pays_for_reviving(self):
        fight = Scuffle()
        rin, ghoul, ken = fight.pc("Rin", 9), fight.npc("Ghoul", 7), fight.pc("Ken", 5)
        assert fight.begin().do(Damage(ghoul, 12)).do(Pass(rin)).waiting == [ghoul]
        fight.do(Revive(ghoul, ghoul))
        assert (fight.encounter.round, fight.encounter.finished, fight.waiting) == (1, False, [ken])

    @pytest.mark.parametrize(("initiative", "regains"), [(9, False), (7, False), (5, True)])
    def test_the_revived_get_only_the_extra_turns_that_are_still_to_come(self, initiative, regains):
        fight = Scuffle()
        imp = fight.npc("Imp", initiative, f"{GHOUL} extra-actions 1")
        ghoul, _ = fight.npc("Ghoul", 7, f"{GHOUL} extra-actions 1"), fight.pc("Rin", 1)
        fight.begin().do(Damage(imp, 12))
        for _ in range(3):
            fight.do(Pass(fight.waiting[0]))
        assert fight.do(Revive(ghoul, imp)).encounter.round == (1 if regains else 2)


class TestTies:
    @pytest.fixture
    def tie(self):
        fight = Scuffle()
        rin = fight.pc("Rin", 7, f"{RIN} hp 4 extra-actions 1")
        return fight, rin, fight.npc("Ghoul", 7), fight.pc("Ken", 1)

    def test_npcs_declare_first_and_then_pcs_in_any_order(self):
        fight = Scuffle()
        rin, ken, ghoul = fight.pc("Rin", 7), fight.pc("Ken", 7), fight.npc("Ghoul", 7)
        assert fight.begin().refusal(Pass(rin)) == "npcs-first"
        assert fight.do(Pass(ghoul)).waiting == [rin, ken]
        assert fight.do(Pass(ken)).waiting == [rin]

    def test_a_reaction_by_a_tie_spends_the_action_but_not_the_interrupt(self, tie):
        fight, rin, ghoul, ken = tie
        fight.begin().do(Attack(ghoul, ken)).do(Attack(rin, ghoul), *MISS, *MISS)
        assert attackers(fight) == [rin, ghoul]
        assert fight.waiting == [ken]
        assert not fight[rin].has_interrupted

    def test_a_foe_felled_by_a_tied_reaction_still_makes_its_attack(self, tie):
        fight, rin, ghoul, ken = tie
        fight.begin().do(Attack(ghoul, ken)).do(Attack(rin, ghoul), *dice(7))
        fight.do(TakeIt(ghoul), 6, 6, *dice(5))
        assert attackers(fight) == [ghoul]
        fight.do(TakeIt(ken))
        assert (fight[ken].hp, fight[ghoul].life) == (13, Life.FALSE_DEATH)

    def test_the_felled_lose_their_extra_actions(self, tie):
        fight, rin, ghoul, ken = tie
        fight.begin().do(Attack(ghoul, rin)).do(Decline(rin), *dice(5)).do(TakeIt(rin))
        assert fight.do(Pass(rin)).do(Pass(ken)).encounter.round == 2

    def test_the_felled_who_are_healed_in_time_live(self, tie):
        fight, rin, ghoul, _ = tie
        fight.begin().do(Attack(ghoul, rin)).do(Decline(rin), *dice(5)).do(TakeIt(rin))
        assert fight.do(Edit(rin, "hp", "1")).do(Pass(rin))[rin].life is Life.ALIVE

    @pytest.mark.parametrize("ending", [lambda _: End(), Remove], ids=["end", "leave"])
    def test_the_felled_cannot_escape_death_by_the_turn_never_closing(self, tie, ending):
        fight, rin, ghoul, _ = tie
        fight.begin().do(Attack(ghoul, rin)).do(Decline(rin), *dice(5)).do(TakeIt(rin))
        assert fight.do(ending(rin))[rin].life is Life.FALSE_DEATH

    def test_a_blow_from_outside_the_tie_kills_at_once(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 7, f"{GHOUL} hp 1"), fight.pc("Rin", 7)
        ken, _ = fight.pc("Ken", 1, SINNER), fight.npc("Imp", 0)
        fight.begin().do(Attack(ghoul, rin)).do(Attack(ken, ghoul)).do(Decline(rin), *dice(5))
        assert fight.do(TakeIt(ghoul)).one(events.ActionLost).fighter == ghoul

    def test_ranges_within_a_tie_are_as_they_were_when_it_opened(self, tie):
        fight, rin, ghoul, ken = tie
        fight.begin().do(Move(ghoul, APART)).do(Decline(rin)).do(LetGo(rin)).do(LetGo(ken))
        assert fight.do(Attack(rin, ghoul), *MISS).waiting == [ken]
        assert fight.refusal(Attack(ken, ghoul)) == "out-of-reach"


class TestWindows:
    @pytest.fixture
    def window(self):
        fight = Scuffle()
        ghoul, rin, ken = fight.npc("Ghoul", 9), fight.pc("Rin", 7), fight.pc("Ken", 5, SINNER)
        return fight.begin().do(Attack(ghoul, rin)), ghoul, rin, ken

    def test_there_is_none_when_nobody_could_react(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9, f"{SINNER} love 3"), fight.npc("Ghoul", 5)
        fight.pc("Ken", 3, f"{PLAIN} love 3")
        assert fight.begin().do(Attack(rin, ghoul), *dice(5)).step == "defending"

    def test_one_who_could_only_buy_an_interrupt_is_asked_until_the_declarer_rolls(self, window):
        fight, ghoul, rin, ken = window
        assert (fight.waiting, fight.optional) == ([ken], [ghoul])
        assert fight.refusal(Attack(rin, ghoul)) == "cannot-react"
        assert fight.refusal(Attack(ghoul, rin)) == "own-action"
        fight.do(Roll(ghoul), *dice(5))
        assert fight.refusal(Attack(ken, ghoul)) == "too-late-to-react"

    def test_roll_does_not_cut_off_a_waiter(self):
        fight = Scuffle()
        rin, ghoul, ken = fight.pc("Rin", 9), fight.npc("Ghoul", 7), fight.pc("Ken", 5, SINNER)
        fight.begin().do(Wait(rin)).do(Attack(ghoul, ken)).do(Roll(ghoul))
        assert fight.waiting == [rin]
        assert fight.refusal(Roll(ghoul)) == "still-deciding"
        assert fight.do(Decline(rin), *MISS).waiting == [ken]
        assert fight[rin].is_waiting

    def test_a_diceless_action_waits_for_its_window_too(self):
        fight = Scuffle()
        rin, _ = fight.pc("Rin", 9, RIN), fight.npc("Ghoul", 7, f"{GHOUL} sin 1")
        assert fight.begin().do(Transform(rin))[rin].form == "monster"
        assert fight.do(Roll(rin))[rin].form == "human"

    def test_wait_holds_the_dice_until_its_caller_has_chosen(self, window):
        fight, ghoul, rin, ken = window
        assert fight.refusal(Hold(rin)) == "nothing-to-hold"
        assert fight.do(Hold(ken)).refusal(Roll(ghoul)) == "held"
        assert fight.do(Unleash(ken)).refusal(Roll(ghoul)) == "held"
        fight.do(Cover(ken, rin), *dice(5))
        assert (fight[ken].hp, fight[ken].sin, fight.encounter.holds) == (13, 1, [])

    def test_a_released_hold_spends_nothing(self, window):
        fight, ghoul, _, ken = window
        fight.do(Hold(ken)).do(Release(ken)).do(Roll(ghoul), *MISS)
        assert fight[ken].sin == 2

    def test_one_holders_reaction_does_not_close_the_window_on_another(self):
        fight = Scuffle()
        ghoul, rin, ken = (
            fight.npc("Ghoul", 9),
            fight.pc("Rin", 7, SINNER),
            fight.pc("Ken", 5, SINNER),
        )
        fight.begin().do(Attack(ghoul, rin)).do(Hold(rin)).do(Hold(ken)).do(Attack(rin, ghoul))
        assert (fight.encounter.window.deed.fighter, fight.waiting) == (ghoul, [ken])

    def test_a_hold_waits_its_turn_while_the_gm_is_asked_about_anothers_reaction(self):
        fight = Scuffle()
        ken, ghoul, rin = fight.pc("Ken", 9), fight.npc("Ghoul", 7), fight.pc("Rin", 5, SINNER)
        fight.begin().do(Wait(ken)).do(Attack(ghoul, rin)).do(Roll(ghoul))
        fight.do(Hold(rin)).do(Hold(ken)).do(Cover(ken, rin)).do(Allow(ken))
        assert (fight.encounter.window.deed.fighter, fight.waiting) == (ghoul, [rin])

    def test_or_while_another_answers_an_offer_of_love(self):
        fight = Scuffle()
        ghoul, ken = fight.npc("Ghoul", 9), fight.pc("Ken", 9, f"{PLAIN} love 1")
        rin, mio = fight.pc("Rin", 5, SINNER), fight.pc("Mio", 3)
        fight.begin().do(Attack(ghoul, mio)).do(Roll(ghoul)).do(Hold(rin)).do(Hold(ken))
        fight.do(GiveLove(ken, mio)).do(Attack(mio, ghoul)).do(Decline(ken))
        assert (fight.encounter.window.deed.fighter, fight.waiting) == (ghoul, [rin])

    def test_the_gm_closes_it_at_any_time(self, window):
        fight, _, rin, ken = window
        fight.do(Hold(ken)).do(Close(), *dice(5))
        assert (fight.waiting, fight.encounter.holds) == ([rin], [])
        assert fight.refusal(Close()) == "no-window"

    def test_an_automatic_npc_never_rolls_past_a_player_who_could_cut_in(self):
        fight = Scuffle(npcs="auto")
        _, rin, ken = fight.npc("Ghoul", 9), fight.pc("Rin", 7, SINNER), fight.pc("Ken", 5, SINNER)
        assert fight.begin().waiting == [rin, ken]
        assert fight.do(Decline(rin)).waiting == [ken]
        assert fight.do(Decline(ken), *MISS).step == "choosing"

    def test_nor_does_it_wait_for_an_absent_player_or_spend_their_sin(self):
        fight = Scuffle(npcs="auto")
        _, rin, ken = fight.npc("Ghoul", 9), fight.pc("Rin", 7), fight.pc("Ken", 5, SINNER)
        fight.do(Entrust(ken, Habits(away=True))).do(Begin(), *MISS)
        assert (fight.waiting, fight[ken].sin) == ([rin], 2)

    def test_the_gms_press_for_npcs_does_not_answer_the_next_window(self):
        fight = Scuffle()
        ghoul, imp = fight.npc("Ghoul", 9), fight.npc("Imp", 8, f"{GHOUL} sin 1")
        rin = fight.pc("Rin", 5, SINNER)
        fight.do(Watch(imp)).begin().do(Attack(ghoul, rin)).do(Attack(rin, ghoul))
        fight.do(Next(only=[ghoul, imp]))
        assert (fight.encounter.window.deed.fighter, fight.waiting) == (rin, [imp])

    def test_reactions_resolve_in_order_of_initiative_before_their_trigger(self):
        fight = Scuffle()
        ghoul, slow, fast = (
            fight.npc("Ghoul", 9),
            fight.pc("Slow", 3, SINNER),
            fight.pc("Fast", 7, SINNER),
        )
        fight.begin().do(Attack(ghoul, slow)).do(Attack(slow, ghoul))
        fight.do(Attack(fast, ghoul), *MISS * 3)
        assert attackers(fight) == [fast, slow, ghoul]

    def test_reactions_nest_and_unwind_from_the_innermost(self):
        fight = Scuffle()
        ghoul = fight.npc("Ghoul", 9, f"{GHOUL} sin 1")
        rin, ken = fight.pc("Rin", 7, SINNER), fight.pc("Ken", 5, SINNER)
        outer = fight.begin().do(Attack(ghoul, rin)).encounter.prompt.id
        fight.do(Attack(rin, ghoul)).do(Roll(ghoul))
        assert fight.encounter.prompt.id != outer
        fight.do(Attack(ghoul, ken))
        assert (fight.waiting, fight.optional) == ([ken], [ghoul])
        fight.do(Attack(ken, ghoul), *MISS * 4)
        assert attackers(fight) == [ken, ghoul, rin, ghoul]
        assert (fight.step, fight.waiting) == ("choosing", [rin])

    def test_an_attack_whose_target_has_stepped_away_is_lost(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 7, SINNER)
        fight.begin().do(Attack(ghoul, rin)).do(Move(rin, APART)).do(LetGo(ghoul))
        assert fight.one(events.ActionLost).fighter == ghoul

    def test_waiting_is_no_reaction(self, window):
        fight, _, _, ken = window
        assert fight.refusal(Wait(ken)) == "not-a-reaction"


class TestWaiting:
    @pytest.fixture
    def overnight(self):
        """Rin waited at the end of the first round, and the ghoul now attacks in the second."""
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 5, f"{SINNER} extra-actions 0")
        return fight.begin().do(Pass(ghoul)).do(Wait(rin)).do(Attack(ghoul, rin)), ghoul, rin

    def test_reacting_in_the_next_round_spends_that_rounds_action(self, overnight):
        fight, ghoul, rin = overnight
        fight.do(Attack(rin, ghoul), *MISS, *MISS)
        assert fight.one(events.TurnSpent).fighter == rin
        assert (fight.encounter.round, fight[rin].sin, fight[rin].is_waiting) == (3, 2, False)

    def test_but_not_an_extra_action(self, overnight):
        fight, ghoul, rin = overnight
        fight.do(Grant(rin)).do(Attack(rin, ghoul), *MISS, *MISS)
        assert (fight.encounter.round, fight.encounter.turn.extra, fight.waiting) == (2, 1, [rin])

    def test_a_waiter_may_pay_in_sin_and_keep_the_action(self, overnight):
        fight, ghoul, rin = overnight
        fight.do(Attack(rin, ghoul, option="sin"), *MISS, *MISS)
        assert (fight.encounter.round, fight.waiting, fight[rin].sin) == (2, [rin], 1)

    def test_a_wait_ends_when_the_next_turn_begins(self, overnight):
        fight, _, rin = overnight
        assert not fight.do(Decline(rin), *MISS)[rin].is_waiting

    def test_reacting_in_the_same_round_costs_nothing_more(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9), fight.npc("Ghoul", 5)
        fight.begin().do(Wait(rin)).do(Attack(ghoul, rin)).do(Attack(rin, ghoul), *MISS, *MISS)
        assert (fight.encounter.round, fight.waiting) == (2, [rin])

    @pytest.mark.parametrize("apart", [True, False])
    @pytest.mark.parametrize(
        ("verdict", "faces", "waits"), [(Allow, MISS, False), (Deny, (), True)]
    )
    def test_the_gm_rules_on_a_waiters_cover(self, verdict, faces, waits, apart):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 7), fight.pc("Rin", 5)
        ken = fight.pc("Ken", 9, KEN, apart=apart)
        fight.begin().do(Wait(ken)).do(Attack(ghoul, rin)).do(Cover(ken, rin))
        assert fight.encounter.prompt.waiting[0].for_gm
        assert fight.do(verdict(ken), *faces)[ken].is_waiting == waits


class TestSinAndLove:
    @pytest.fixture
    def lover(self):
        fight = Scuffle()
        ken, rin = fight.pc("Ken", 9, f"{KEN} love 2"), fight.pc("Rin", 7, RIN)
        mio, ghoul = fight.pc("Mio", 5), fight.npc("Ghoul", 3)
        return fight.begin(), ken, rin, mio, ghoul

    def test_sin_buys_one_interrupt_in_each_round(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9, f"{GHOUL} extra-actions 1"), fight.pc("Rin", 5, SINNER)
        fight.begin().do(Attack(ghoul, rin)).do(Attack(rin, ghoul), *MISS, *MISS).do(Pass(rin))
        fight.do(Attack(ghoul, rin), *MISS)
        fight.do(Attack(ghoul, rin))
        assert (fight.step, fight.waiting) == ("window", [rin])

    def test_the_price_is_a_setting(self):
        fight = Scuffle(interrupt_cost=2)
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 5, SINNER)
        fight.pc("Poor", 3, f"{PLAIN} sin 1")
        assert fight.begin().do(Attack(ghoul, rin)).waiting == [rin]
        assert fight.do(Attack(rin, ghoul), *MISS, *MISS)[rin].sin == 0

    def test_love_is_only_for_others_and_only_on_ones_own_turn(self, lover):
        fight, ken, rin, *_ = lover
        assert fight.refusal(GiveLove(ken, ken)) == "love-is-for-others"
        assert fight.do(Pass(ken)).refusal(GiveLove(ken, rin)) == "love-off-turn"
        assert fight.refusal(GiveLove(rin, ken)) == "no-love"

    def test_love_that_is_declined_is_kept(self, lover):
        fight, ken, rin, *_ = lover
        fight.do(GiveLove(ken, rin)).do(DeclineLove(rin))
        assert (fight[ken].love, fight[rin].has_interrupted, fight.waiting) == (2, False, [ken])

    def test_one_giver_funds_several_and_nobody_loses_an_action(self, lover):
        fight, ken, rin, mio, ghoul = lover
        fight.do(Watch(ken)).do(GiveLove(ken, rin)).do(Attack(rin, ghoul))
        assert (fight.step, fight.waiting) == ("window", [ken])
        fight.do(GiveLove(ken, mio)).do(Attack(mio, ghoul), *MISS, *MISS)
        assert (attackers(fight), fight[ken].love) == ([mio, rin], 0)
        assert fight.do(Pass(ken)).do(Pass(rin)).waiting == [mio]

    def test_love_buys_a_cover_against_a_reaction_on_the_givers_turn(self, lover):
        fight, ken, rin, _, ghoul = lover
        fight.do(Edit(ken, "love", "1")).do(Edit(ghoul, "sin", "1"))
        fight.do(Attack(ken, ghoul)).do(Attack(ghoul, ken))
        fight.do(GiveLove(ken, rin)).do(Cover(rin, ken), *dice(5))
        fight.do(Defend(rin, "Claw"), *dice(4), *MISS)
        assert (fight[rin].hp, fight[ken].hp, attackers(fight)) == (13, 20, [ken])


class TestTheGmsHand:
    def test_a_waiver_allows_one_reaction_with_nothing_to_pay_for_it(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 5, apart=True)
        ken = fight.pc("Ken", 3)
        fight.begin().do(Waive(rin)).do(Attack(ghoul, ken)).do(Attack(rin, ghoul), *MISS, *MISS)
        assert attackers(fight) == [rin, ghoul]
        assert fight.refusal(Attack(rin, ghoul)) == "out-of-reach"

    def test_monster_form_is_free_on_ones_own_turn_but_not_on_anothers(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 5)
        assert fight.begin().refusal(Unleash(rin)) == "cannot-change-now"
        assert fight.do(Pass(ghoul)).do(Unleash(rin)).waiting == [rin]

    def test_monster_form_can_be_made_an_action(self):
        fight = Scuffle(to_monster="action")
        rin, ghoul = fight.pc("Rin", 9), fight.npc("Ghoul", 5)
        assert fight.begin().refusal(Unleash(rin)) == "change-is-an-action"
        assert fight.do(Transform(rin)).waiting == [ghoul]
        assert fight[rin].form == "monster"


def test_a_standing_dodge_answers_in_place_of_the_better_defence():
    fight = Scuffle()
    ghoul = fight.npc("Ghoul", 9)
    rin = fight.pc("Rin", 5, f"{RIN} technique.Duck 0 technique.Duck.type=dodge")
    fight.do(Entrust(rin, Habits(defence="dodge"))).begin().do(Attack(ghoul, rin), *dice(5, 6))
    assert fight.one(events.Defended).dodged
