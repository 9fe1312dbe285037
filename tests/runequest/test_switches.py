"""Settings that take one rule from the other profile, or turn one combat option off."""

from dataclasses import fields

import pytest

from rules.engine.offers import Offer, is_legal, offers
from rules.engine.table import Configure
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Parry, Waive
from rules.runequest.events import Attacked
from rules.runequest.profiles import PROFILES, Profile
from rules.runequest.rounds.bookkeeping import Bookkeeping
from rules.runequest.rounds.declarations import Move
from rules.runequest.rounds.deeds import CloseIn
from rules.runequest.rounds.plans import Option
from tests.runequest.arena import ARI, FAILURE, FOE, Arena

SWITCHES = {
    "situation_rule": {"situations", "situation_table"},
    "movement_rule": {"moves_from_rank_one"},
    "limb_rule": {"limbs_shield_the_body"},
    "blood_loss_rule": {"bleeding_costs_constitution"},
    "death_rule": {"death_clock"},
    "first_aid_rule": {"first_aid_once_a_location"},
    "weapon_size_rule": {"weapon_size_counts"},
    "long_range_rule": {"scan_offsets_range"},
}


@pytest.mark.parametrize(("year", "other"), [("1996", "1998"), ("1998", "1996")])
@pytest.mark.parametrize("switch", SWITCHES)
def test_a_switch_changes_its_own_rule_and_no_other(switch, year, other):
    mixed = Arena(profile=year, **{switch: other}).encounter.profile
    names = (field.name for field in fields(Profile))
    changed = {name for name in names if getattr(mixed, name) != getattr(PROFILES[year], name)}
    assert changed == SWITCHES[switch]


def test_all_the_switches_together_are_the_other_profile():
    assert Arena(**dict.fromkeys(SWITCHES, "1998")).encounter.profile == PROFILES["1998"]


def test_the_rules_of_both_years_are_played_side_by_side():
    arena = Arena(limb_rule="1998", movement_rule="1998").hurt(2, "left-leg")
    assert arena.ari.hp == 12
    assert arena.preview(Move(ARI, "walk"))["first"] == 1
    assert arena.preview(Attack(FOE, ARI, behind=True))["chance"] == 80


def test_blood_loss_alone_can_cost_con():
    arena = Arena(blood_loss_rule="1998").set("chest.bleeding", 5).idle(FAILURE, (1, 3))
    assert (arena.ari.hp, arena.ari.current_constitution) == (10, 10)


def test_the_death_rule_can_change_while_a_shock_roll_is_awaited():
    arena = Arena(own_rolls="on").begin().hurt(12).idle()
    assert arena.encounter.pending(Bookkeeping)
    arena.do(Configure("death-rule", "1998"))
    assert (arena.encounter.is_declaring, arena.ari.death_round) == (True, 2)
    assert arena.do(Configure("death-rule", "by-profile")).ari.death_round is None


@pytest.mark.parametrize("option", Option)
def test_an_option_that_is_off_is_not_listed_and_is_refused(option):
    arena = Arena(**{f"allow_{option}": "off"}).begin()
    offer = Offer(arena.encounter, arena.ari, Attack, {"target": FOE})
    (field,) = (field for field in offer.fields() if field.name == "option")
    assert set(field.values) == set(Option) - {option}
    needs = {
        "aim-critical": {"steps": 1},
        "chosen-location": {"location": "head"},
        "feint-act": {"delay": 1},
        "feint-fake": {"delay": 1},
    }
    assert arena.refusal(Attack(ARI, FOE, option, **needs.get(option, {}))) == "option-off"


def test_closing_in_can_be_turned_off():
    arena = Arena(allow_close_in="off").begin()
    assert CloseIn not in [offer.verb for offer in offers(arena.encounter, arena.ari)]
    assert arena.refusal(CloseIn(ARI, FOE, "by-dodging")) == "option-off"


def test_taking_it_on_the_weapon_can_be_turned_off():
    arena = Arena(allow_on_weapon="off").threaten()
    assert arena.refusal(Parry(ARI, on_weapon=True)) == "option-off"
    assert is_legal(arena.encounter, Parry(ARI))


def test_an_option_that_is_already_declared_is_played_out():
    arena = Arena().threaten(option="two-locations").do(Configure("allow-two-locations", "off"))
    assert arena.do(Waive(ARI), FAILURE).one(Attacked).option == "two-locations"
