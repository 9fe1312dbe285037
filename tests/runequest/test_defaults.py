"""What a fighter does when nobody chooses."""

import random
from collections import Counter

import pytest

from rules import SeededDice
from rules.engine import advance
from rules.engine.offers import offers
from rules.engine.table import Next, Remove
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry
from rules.runequest.rounds.deeds import PickUp, Stand, Staunch, Wrench
from tests.runequest.arena import ARI, BYSTANDER, CHEST, FAILURE, FOE, SPECIAL, STURDY, Arena
from tests.support.random_play import random_verb


def choice(arena, fighter=ARI):
    encounter = arena.begin().encounter
    return encounter.prompt.step.default(encounter, encounter[fighter])


@pytest.mark.parametrize(
    ("key", "value", "verb"),
    [
        ("posture", "kneeling", Attack),
        ("posture", "prone", Stand),
        ("broadsword.place", "ground", PickUp),
    ],
)
def test_it_mends_what_hinders_and_otherwise_attacks(key, value, verb):
    assert type(choice(Arena("fist 30").set(key, value))) is verb


@pytest.mark.parametrize(("skill", "verb"), [(89, Attack), (90, PickUp)])
def test_it_picks_up_a_shield_that_is_much_the_better_parry(skill, verb):
    assert type(choice(Arena(f"heater {skill}").set("heater.place", "ground"))) is verb


def test_it_picks_up_its_only_weapon():
    assert choice(Arena().set("broadsword.place", "ground")) == PickUp(ARI, "broadsword")


def test_it_fights_on_with_a_spare_that_is_nearly_as_good():
    assert choice(Arena("shortsword 70").set("broadsword.place", "ground")).weapon == "shortsword"


@pytest.mark.parametrize(("tiredness", "split"), [(13, 2), (43, 1)])
def test_it_splits_while_two_blows_are_better_than_one(tiredness, split):
    assert choice(Arena("broadsword 110").set("tiredness", tiredness)).split == split


def test_it_goes_after_a_weapon_that_is_stuck():
    arena = (
        Arena(STURDY, "broadsword 0 fist 25 short-spear 70")
        .blow(SPECIAL, 1, 1, CHEST, FAILURE)
        .end_round()
    )
    assert choice(arena, FOE) == Wrench(FOE, ARI, "chest")


def test_it_tends_a_friend_in_shock_only_while_others_hold_the_line():
    arena = Arena().do(Remove(BYSTANDER))
    friend = arena.add("Friend", pc=True)
    arena.set("chest.bleeding", 5, friend).set("head.shock", "on", friend).set(
        "asleep", "on", friend
    )
    assert type(choice(arena)) is Attack
    arena.add("Guard", pc=True)
    assert choice(arena) == Staunch(ARI, friend, "head")


@pytest.mark.parametrize(
    ("ari", "answer"), [("dodge 59", Parry(ARI, "broadsword")), ("dodge 61", Dodge(ARI))]
)
def test_it_defends_with_the_best_chance(ari, answer):
    assert choice(Arena(ari).threaten(Attack(ARI, FOE, rank=9))) == answer


def test_it_parries_and_dodges_the_last_blow_if_both_actions_are_left():
    assert choice(Arena().threaten()) == Parry(ARI, "broadsword", also="dodge")
    assert choice(Arena(foe="broadsword 120").threaten(split=2)) == Parry(ARI, "broadsword")


def test_it_beats_random_play_in_a_mirror_match():
    start, wins = Arena().do(Remove(BYSTANDER)).encounter, Counter()
    for seed in range(30):
        encounter, dice, chance = start.copy(), SeededDice(seed), random.Random(seed)
        while not encounter.finished:
            if encounter.prompt and encounter.prompt.waiting[0].fighter == ARI:
                command = random_verb(chance.choice(offers(encounter, encounter[ARI])), chance, 0)
            else:
                command = Next(only=[FOE] if encounter.prompt else None)
            advance(encounter, command, dice)
        wins.update(each.id for each in encounter if each.can_act)
    assert wins[FOE] >= 24
