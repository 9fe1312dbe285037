"""Random legal play, with character points spent along the way."""

import random

import pytest

from bot.sheets.line import apply_line
from bot.sheets.recruits import recruit
from rules import SeededDice
from rules.engine import advance
from rules.engine.holds import Release
from rules.engine.offers import Offer, is_legal, offers
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Add, End, Next
from rules.gurps.points import Adventure, CloseAdventure, Grow, OpenAdventure, Spend, open_uses
from tests.support.bench import GAMES, Bench, voice_of
from tests.support.random_play import RandomPlay, random_verb, sample_bench

WEIGHTS = {
    "spend": 6,
    "attack": 4,
    "cast": 6,
    "concentrate": 20,
    "surge": 5,
    "elixir": 4,
}
FURTHER = (
    "luck=on hard-to-kill 2 magic-resistance 1 dr-vs.crushing 0 weapon.halberd 12 "
    "weapon.halberd.fast-draw=12 spells: Great Haste 20, Mass Daze 20, Mental Stun 8"
)


def half_of_everyone(start, further="", **settings):
    """Every other template. Each step takes time for each fighter, and two runs have them all."""
    bench = Bench("gurps", **settings)
    japanese = voice_of("gurps", "ja")  # Among Japanese names, an id stands out.
    templates = list(GAMES["gurps"].templates)[start::2]
    fighters = [recruit(bench.game, japanese, each) for each in templates]
    for fighter in fighters[::2]:
        apply_line(bench.game, voice_of("gurps"), fighter, further)
    return bench.do(Add(fighters))


def new_adventures(play):
    """Points come back often, so that they are spent in every kind of moment."""
    fight, chance = play.bench.encounter, play.chance
    who = chance.choice(list(fight))
    if fight.adventure is Adventure.CLOSED:
        return OpenAdventure()
    if fight.holds and chance.random() < 0.5:
        return Release(fight.holds[0])
    spends = [(each, use) for each in fight for use in open_uses(fight, each) if use != "shift"]
    if spends and chance.random() < 0.5:
        fighter, use = chance.choice(spends)
        return random_verb(Offer(fight, fighter, Spend, {"use": use}), chance)
    if chance.random() > 0.1:
        return None
    others = (Show(who.id, Visibility.NUMBERS), Grow(who.id, "dr", "2", 1))
    return End() if fight.finished else chance.choice([CloseAdventure(), *others])


def check_invariants(fight):
    for each in fight:
        assert each.cp >= 0
        assert len(set(each.cp_uses)) == len(each.cp_uses)
        assert -each.full_fp <= each.fp <= each.full_fp
        assert each.hp <= each.max_hp
        assert each.dead or each.hp > -5 * each.max_hp
        assert max(each.bout.shock, each.bout.next_shock) <= 4
        assert not (each.stunned and (each.bout.casting or each.bout.missile))
        if each.bout.target:
            assert each.is_standing
            assert fight[each.bout.target].is_standing
    if fight.prompt and not fight.holds:
        for seat in fight.prompt.waiting:
            assert is_legal(fight, fight.prompt.step.default(fight, fight[seat.fighter]))


def test_random_play_keeps_every_invariant_and_reaches_every_action():
    reached = set()
    for seed, settings in enumerate(
        [
            {},
            {"npcs": "defend", "bleeding": "on"},
            {"npcs": "auto", "front_limit": 2},
            {"further": FURTHER, "early_missile_roll": "on"},
        ]
    ):
        bench = half_of_everyone(seed % 2, **settings)
        play = RandomPlay(bench, seed, weights=WEIGHTS, interfere=new_adventures)
        play.reached = reached
        for _ in range(130):
            check_invariants(play.run(1).bench.encounter)
    actions = (
        "attack all-out-attack move-and-attack all-out-defence feint move ready cast wait elixir"
    )
    answers = "parry dodge block take-hit hold release use=reroll use=shift use=flesh-wound"
    assert {*actions.split(), *answers.split()} - reached == set()


@pytest.mark.parametrize("careless", ["party", "foes"])
def test_default_choices_beat_random_ones(careless):
    start, losses = sample_bench("gurps").encounter, 0
    for seed in range(10):
        fight, dice, chance = start.copy(), SeededDice(seed), random.Random(seed)
        while not fight.finished:
            asked = fight.prompt and fight[fight.prompt.waiting[0].fighter]
            legal = offers(fight, asked) if asked and asked.side == careless else []
            advance(fight, random_verb(chance.choice(legal), chance, 0) if legal else Next(), dice)
        losses += not any(each.can_act and each.side == careless for each in fight)
    assert losses >= 8
