"""What the players read: nothing of the hidden, and whose each figure is."""

import pytest

from bot.ui.matching import match
from rules.engine.events import PowerResisted, Unmasked
from rules.engine.gm_commands import Retract
from rules.engine.gm_requests import GoOn
from rules.engine.secrecy import Show, Visibility
from rules.two_action import formation
from rules.two_action.attacks import MeleeAttack
from rules.two_action.events import Provoked, SteppedUp
from rules.two_action.long_actions import Cast, Other, SetCost
from rules.two_action.movement import Flee, SecureLine
from tests.support.bench import Bench, voice_of
from tests.support.public import (
    check_each_foe_stays_hidden,
    passages,
    public_text,
    spell_figures,
)
from tests.two_action.skirmish import BOW, MISS, A, B, Skirmish


def hide(fight, fighter):
    return fight.do(Show(fighter, Visibility.HIDDEN))


def test_nothing_tells_of_a_hidden_foe_before_it_strikes():
    check_each_foe_stays_hidden("two-action")


def test_a_hidden_foe_counts_against_a_front_only_once_it_has_struck():
    """One in front holds two, and not three."""
    fight = Skirmish()
    archer, _, lurker = fight.friend("row=rear"), fight.foe(), fight.foe()
    hide(fight, lurker).begin().skip_to(lurker)
    assert not fight[archer].in_front
    fight.do(MeleeAttack(lurker, A), *MISS)
    assert fight.one(SteppedUp).fighter == archer


def test_a_hidden_foe_neither_engages_nor_screens_nor_punishes_flight():
    fight = Skirmish()
    archer = fight.foe("row=rear")
    hide(fight, B)
    assert not formation.is_screened(fight.encounter, fight[archer])
    fight = hide(Skirmish(), B).begin().do(Flee(A))
    assert fight[A].fled
    assert not fight.told(Provoked)


def test_a_hidden_fighter_provokes_nobody_and_takes_aim_unannounced():
    fight = hide(Skirmish(), B).begin().skip_to(B).do(Flee(B))
    assert fight[B].fled
    fight = Skirmish()
    friend, sniper = fight.friend("row=rear"), fight.foe(f"{BOW} row=rear")
    hide(fight, sniper).begin().skip_to(sniper).do(SecureLine(sniper, friend))
    assert fight[sniper].line == friend
    assert "line of fire" not in public_text(fight)


def caster(stats):
    fight = Skirmish(aya=f"row=rear {stats}")
    return fight, fight.friend()


@pytest.mark.parametrize(("resist", "total"), [("", 7 + 1), ("spell.Hex.resist=body", 7 + 4)])
def test_a_foe_resists_an_unknown_spell_by_will_unless_the_sheet_says(resist, total):
    fight, _ = caster(f"spell.Hex 2 spell.Hex.does=ask {resist}")
    fight.begin().do(Cast(A, "Hex", B), 1, 2, 3, 4)
    assert [rolled.total for rolled in fight.rolls("resistance")] == [total]
    assert fight.one(PowerResisted).resisted


def test_a_friend_does_not_resist_an_unknown_spell():
    fight, friend = caster("spell.Hex 2 spell.Hex.does=ask")
    fight.begin().do(Cast(A, "Hex", friend))
    assert fight.encounter.prompt.step.reached == [friend]


def test_a_hidden_caster_who_helps_someone_in_sight_is_seen():
    fight = Skirmish()
    witch = fight.foe("row=rear spell.Boon 2 spell.Boon.does=ask")
    hide(fight, witch).begin().skip_to(witch).do(Cast(witch, "Boon", B))
    assert fight.one(Unmasked).fighter == witch


def test_the_odds_on_a_closed_foe_are_the_casters_own_roll_and_cost():
    fight, _ = caster("spell.Zap 3 spell.Zap.does=held spell.Zap.resist=body")
    fight.begin()
    assert spell_figures(fight, A, B) == ["+3 to cast ●●●"]
    assert spell_figures(fight, A, B, "ja") == ["行使+3 ●●●"]


def test_each_line_of_harm_names_its_owner():
    fight, _ = caster('spell.Zap 2 spell.Zap.does="damage 5" spell.Zap.targets="all foes"')
    other = fight.foe()
    fight.do(Show(B, Visibility.NUMBERS)).do(Show(other, Visibility.NUMBERS))
    text = "\n".join(passages(fight.begin().do(Cast(A, "Zap", "all-foes"))))
    for name in ("Orc", "Extra 4"):
        assert f"{name}: 5 − 2 armour = **3** · HP 18 → **15**" in text


@pytest.mark.parametrize(
    ("stats", "held"),
    [
        ("weapon.axe 2D", ["axe"]),
        ("weapon.axe 2D weapon.axe.place=stowed", []),
        ("weapon.axe 2D weapon.club 1D", ["axe"]),
        ("weapon.axe 2D weapon.club 1D weapon.club.place=hand", ["club"]),
        ("weapon.axe 2D weapon.axe.place=hand weapon.club 1D in-hand=club", ["club"]),
    ],
)
def test_what_is_in_hand_at_the_start(stats, held):
    bench = Bench("two-action")
    assert [one.name for one in bench[bench.add("Oni", stats)].held(ranged=False)] == held


@pytest.mark.parametrize("typed", ["意思", "意志"])
def test_either_spelling_finds_the_will_save(typed):
    fight = Skirmish()
    keys = fight.encounter.checks(fight[A])
    assert match(voice_of("two-action", "ja"), typed, keys) == "save.will"


@pytest.mark.parametrize(("again", "actions"), [(True, 2), (False, 1)])
def test_cancelling_closes_the_card_for_a_deed_in_words(again, actions):
    fight = Skirmish().begin().do(Other(A, "kick the door")).do(SetCost(A, 1))
    fight.do(Retract(A, again=again))
    assert (fight.waiting, fight[A].actions) == ([A], actions)
    assert fight.refusal(GoOn(A)) == "not-asked"
