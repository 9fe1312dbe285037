"""Character points, holds, and rolls outside the order of play."""

import pytest

from rules.engine import Refusal
from rules.engine.amending import Correct
from rules.engine.gm_commands import Damage
from rules.engine.holds import Hold, HoldBriefly, Release
from rules.engine.offers import Offer
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Next
from rules.gurps import events, growth
from rules.gurps.actions import Pass
from rules.gurps.attacks import Attack
from rules.gurps.checks import Check, Contest, React
from rules.gurps.defence import Dodge, TakeHit
from rules.gurps.events import Attacked, Contested, Reacted
from rules.gurps.experience import Improve
from rules.gurps.points import CloseAdventure, Grow, OpenAdventure, Spend
from tests.gurps.field import KAI, ORC, Field, d, duel, skirmish


def key(field, purpose):
    return next(each.key for each in field.encounter.take.rolls if each.purpose == purpose)


def test_an_adventure_awards_five_and_the_next_renews_each_use():
    field, kai, orc = duel()
    field.act(Attack(kai, orc), 15).act(Spend(kai, "reroll", key(field, "attack")), 16)
    field.act(CloseAdventure())
    assert (field[kai].cp, field[orc].cp, field.refusal(CloseAdventure())) == (9, 0, "no-adventure")
    field.turn_of(kai).act(Attack(kai, orc), 15)
    assert field.refusal(Spend(kai, "shift", key(field, "attack"), -1)) == "no-adventure"
    assert field.act(OpenAdventure()).refusal(OpenAdventure()) == "adventure-open"
    field.turn_of(kai).act(Attack(kai, orc), 15).act(Spend(kai, "reroll", key(field, "attack")), 9)
    assert (field[kai].cp, field.waiting) == (8, [orc])


def test_a_reroll_is_of_ones_own_dice_and_must_be_kept():
    field, kai, orc, mia = skirmish()
    roll = key(field.act(Attack(kai, orc), 15), "attack")
    assert field.refusal(Spend(mia, "reroll", roll)) == "not-own-roll"
    assert field.refusal(Spend(orc, "shift", roll, 1)) == "not-a-pc"
    assert field.act(Spend(kai, "reroll", roll), 18, 11)[kai].prone
    assert field.refusal(Spend(kai, "reroll", roll)) == "use-spent"


@pytest.mark.parametrize(("by", "reason"), [(-4, "shift-too-far"), (6, "no-points")])
def test_a_shift_stays_within_the_dice_and_the_points_held(by, reason):
    field, kai, orc = duel()
    assert (
        field.act(Attack(kai, orc), 6).refusal(Spend(kai, "shift", key(field, "attack"), by))
        == reason
    )


def test_an_npcs_roll_is_hidden_until_the_gm_opens_it():
    field, kai, orc = duel()
    shift = Spend(kai, "shift", key(field.turn_of(orc).act(Attack(orc, kai), 12), "attack"), 1)
    assert (field.refusal(shift), field.refusal(Hold(kai))) == ("hidden-roll", "nothing-to-hold")
    field.act(Show(orc, Visibility.NUMBERS)).act(shift)
    assert (field.one(Attacked).outcome, field[orc].revealed) == ("failure", True)


def test_an_attack_can_be_amended_only_until_the_defender_answers():
    field, kai, orc = duel()
    shift = Spend(kai, "shift", key(field.act(Attack(kai, orc), 5), "attack"), -1)
    assert field.act(Dodge(orc), 8).refusal(shift) == "not-on-offer"
    assert field.act(Pass(orc)).refusal(shift) == "too-late-to-amend"


def test_later_rolls_keep_their_dice():
    field, kai, orc = duel(npcs="defend", orc="hp 40")
    field.act(Attack(kai, orc), 10, 12, d(5, 2)).act(Spend(kai, "shift", key(field, "damage"), 2))
    assert (field[orc].hp_lost, field.rolls("parry")[0].total) == (6, 12)


def test_the_pick_of_a_stray_shots_victim_cannot_be_amended():
    field, _, orc, mia, _ = skirmish(("B", f"{KAI} dx 9", True))
    field.turn_of(mia).act(Attack(mia, orc), 13, [6], [1], [5])
    assert field.refusal(Spend(mia, "reroll", key(field, "victim"))) == "not-a-roll"
    field.act(Spend(mia, "shift", key(field, "friendly-fire"), -1))
    assert not any(each.hp_lost for each in field.encounter)


def test_a_flesh_wound_saves_even_the_dead_but_is_only_for_ones_own_wound():
    field, kai, orc, mia = skirmish()
    field.turn_of(orc).set(kai, hp=-60).act(Attack(orc, kai), 10).act(TakeHit(kai), [6])
    assert field[kai].dead
    assert field.refusal(Spend(mia, "flesh-wound", key(field, "injury"))) == "no-wound"
    field.act(Spend(kai, "flesh-wound", key(field, "injury")))
    assert (field[kai].dead, field[kai].hp) == (False, -61)


def test_a_wound_of_one_point_leaves_nothing_to_buy():
    field, kai, _ = duel()
    assert field.act(Damage(kai, 1)).encounter.take is None


@pytest.mark.parametrize("by_gm", [False, True])
def test_wait_holds_play_through_a_spend_until_it_is_released(by_gm):
    field, kai, orc, mia = skirmish()
    field.act(Attack(kai, orc), 15).act(Hold(mia))
    assert field.refusal(Pass(orc)) == "held"
    assert field.act(Spend(mia, "shift", key(field, "attack"), -1)).refusal(Dodge(orc)) == "held"
    assert field.act(Next() if by_gm else Release(mia)).act(Dodge(orc), 8).waiting == [orc]


def test_growth_is_at_any_time_and_alters_no_roll_already_made():
    field, kai, orc = duel()
    field.act(Attack(kai, orc), 16).act(Grow(kai, "weapon.sword", "15", 2))
    field.act(Grow(kai, "skill.Climbing", "11", 1)).act(
        Spend(kai, "shift", key(field, "attack"), -1)
    )
    assert (field.one(Attacked).needed, field.one(Attacked).outcome) == (14, "failure")
    assert (field[kai].cp, field.turn_of(kai).skill(Attack(kai, orc))) == (1, 15)


@pytest.mark.parametrize(
    ("name", "cost", "reason"),
    [
        ("dx", 6, "no-points"),
        ("dx", 0, "out-of-range"),
        ("cp", 1, "cannot-grow"),
        ("hp", 1, "cannot-grow"),
    ],
)
def test_growth_that_is_refused(name, cost, reason):
    field, kai, _ = duel()
    assert field.refusal(Grow(kai, name, "13", cost)) == reason


def between_fights():
    field = Field()
    return field, field.add("Kai", f"{KAI} will 12", pc=True), field.add("Orc", ORC)


def test_points_work_on_a_will_roll_between_fights():
    field, kai, _ = between_fights()
    assert field.act(Check(kai, "will", -1), 13).one(events.Tested).margin == 2
    assert (
        field.act(Spend(kai, "shift", key(field, "check"), -2)).one(events.Tested).outcome
        == "success"
    )
    assert field.refusal(Check(kai, "sword.attack", -12)) == "skill-too-low"
    assert field.act(Check(kai, "will", -12), 4).one(events.Tested).outcome == "critical"


@pytest.mark.parametrize(
    ("ours", "theirs", "winner"),
    [(12, 12, 0), (10, 8, 1), (13, 14, 0), (10, 9, None), (14, 13, None), (4, 3, None)],
)
def test_a_quick_contest(ours, theirs, winner):
    field, *fighters = between_fights()
    field.act(Contest(fighters[0], "dx", fighters[1], "dx"), ours, theirs)
    assert field.one(Contested).winner == (None if winner is None else fighters[winner])


@pytest.mark.parametrize(
    ("totals", "reaction"),
    [
        ((-2, 0), "disastrous"),
        ((1, 3), "very-bad"),
        ((4, 6), "bad"),
        ((7, 9), "poor"),
        ((10, 12), "neutral"),
        ((13, 15), "good"),
        ((16, 18), "very-good"),
        ((19, 25), "excellent"),
    ],
)
def test_reactions(totals, reaction):
    field, _, orc = between_fights()
    for total in totals:
        assert field.act(React(orc, total - 10), 10).one(Reacted).reaction == reaction


def test_each_use_is_once_for_a_player_who_has_two_pcs():
    field, kai, orc, mia = skirmish()
    roll = key(field.act(Attack(kai, orc), 16), "attack")
    fight = field.act(Spend(mia, "shift", roll, -1)).encounter
    Spend(kai, "reroll", roll).check_for_player(fight, [fight[kai], fight[mia]])
    with pytest.raises(Refusal) as refused:
        Spend(kai, "shift", roll, -1).check_for_player(fight, [fight[kai], fight[mia]])
    assert (refused.value.reason, refused.value.details["fighter"]) == ("use-spent", mia)


def test_the_growth_menu_does_not_price_everything_again_for_each_choice(monkeypatch):
    field = Field()
    skills = " ".join(
        f"skill.Lore{a}{b} 12 skill.Lore{a}{b}.based-on=iq" for a in "abcde" for b in "abcde"
    )
    sage = field.add("Sage", f"cp 30 {skills}", pc=True)
    offer = Offer(field.encounter, field[sage], Improve, {})
    priced, advance_in = [], growth.advance_in
    monkeypatch.setattr(
        growth, "advance_in", lambda *given: priced.append(given) or advance_in(*given)
    )
    choices = offer.allowed(offer.missing)
    assert 25 < len(choices) < len(priced) < 10 * len(choices)


def test_an_amendment_ends_the_holds_that_forms_made_and_keeps_a_wait():
    field, kai, orc, mia = skirmish()
    field.act(Attack(kai, orc), 15).act(HoldBriefly(kai)).act(Hold(mia))
    assert field.act(Spend(kai, "shift", key(field, "attack"), -1)).encounter.holds == [mia]


@pytest.mark.parametrize(
    ("modifier", "rolled", "by"),
    [(0, 15, -1), (0, 18, -4), (4, 17, -1), (-11, 7, -3), (0, 14, None), (-4, 16, None)],
)
def test_the_suggested_shift_is_the_least_that_succeeds_and_can_be_paid(modifier, rolled, by):
    """Kai has skill 14 and 5 CP. A 17 always fails, and a 4 always succeeds."""
    field, kai, _ = between_fights()
    field.act(Check(kai, "sword.attack", modifier), rolled)
    suggested = Spend.suggestion(field.encounter, field[kai])
    assert suggested == (by and Spend(kai, "shift", key(field, "check"), by))


def held_by_both(first_roll):
    """Kai attacks an Orc who defends by itself, while Mia's Wait! still holds play."""
    field, kai, orc, mia = skirmish(npcs="defend")
    field.turn_of(mia).act(Attack(mia, orc), 16, [3]).act(Hold(kai)).act(Hold(mia))
    return field.act(Attack(kai, orc), first_roll), kai, orc, mia


def test_the_rolls_that_follow_a_release_are_the_latest_and_keep_their_dice():
    field, _, orc, mia = held_by_both(10)
    attack = key(field, "attack")
    field.act(Release(mia), 16, d(6, 2))
    assert field[orc].hp == 12 - 4  # 6 cutting, less DR 3, times 1.5.
    assert field.refusal(Correct(attack, 9)) == "too-late-to-amend"
    field.act(Correct(field.encounter.take.rolls[0].key, 15))
    assert field[orc].hp == 12 - 4


def test_rolls_that_an_amendment_brings_after_a_release_are_told_and_kept():
    field, _, orc, mia = held_by_both(16)
    attack = key(field, "attack")
    field.act(Release(mia)).act(Correct(attack, 10), 16, d(6, 2))
    assert [roll.total for roll in field.rolls("damage")] == [6]
    assert field.act(Correct(attack, 9))[orc].hp == 12 - 4
