"""Random legal play, and how the default choices compare with it."""

import random

import pytest

from rules import SeededDice
from rules.beast_bind import gm_commands
from rules.beast_bind.actions import Attack, Move
from rules.beast_bind.attention import Watch
from rules.beast_bind.doing import Doing
from rules.beast_bind.events import Reacted
from rules.beast_bind.love import GiveLove
from rules.beast_bind.passions import PASSIONS, Sway
from rules.engine import advance
from rules.engine.events import RoundBegan
from rules.engine.gm_commands import Edit
from rules.engine.offers import Offer, offers
from rules.engine.table import Next
from tests.support.random_play import RandomPlay, random_verb, sample_bench

EAGER = {"attack": 8, "cover": 12, "love": 20, "wait": 3, "pass": 0.3, "hold": 0.5}
MOST_STEPS_TO_UNWIND = 100


def passionate_bench():
    """Everyone can interrupt and is asked, and ties are common."""
    bench = sample_bench("beast-bind")
    for fighter in list(bench.encounter.fighters):
        for key, value in (("sin", "9"), ("love", "9"), ("initiative", "1D3")):
            bench.do(Edit(fighter, key, value))
        bench.do(Watch(fighter))
    return bench


def gm_rulings(play):
    chance = play.chance
    if chance.random() > 0.06:
        return None
    one, other = chance.sample(list(play.bench.encounter.fighters), 2)
    return chance.choice([
        gm_commands.Place(one, other), gm_commands.Place(one, distant=chance.random() < 0.3),
        gm_commands.Grant(one), gm_commands.Waive(one), gm_commands.EditArea(one, chance.random() < 0.5),
        gm_commands.Close(), Watch(one, chance.random() < 0.8), Sway(one, chance.choice(PASSIONS), 7),
    ])  # fmt: skip


def love_until_taken(play):
    """Love needs an offer and then its taker's action, which chance alone may never put together."""
    encounter = play.bench.encounter
    if "way=love" in play.reached:
        return None
    verbs = (Attack, Move) if encounter.love_offer else (GiveLove,)
    offered = (Offer(encounter, fighter, verb, {}) for fighter in encounter for verb in verbs)
    return next((way.build() for offer in offered for way in offer.completions()), None)


def interfere(play):
    return love_until_taken(play) or gm_rulings(play)


def depth_of(encounter):
    return sum(isinstance(step, Doing) for step in encounter.agenda)


def check_unwinds(encounter):
    """From here, the defaults alone get back to somebody's turn, and leave nothing behind."""
    encounter, dice = encounter.copy(), SeededDice(0)
    for _ in range(MOST_STEPS_TO_UNWIND):
        if encounter.is_choosing or not encounter.agenda:
            break
        advance(encounter, Next(), dice)
    assert [step.tag() for step in encounter.agenda] in ([], ["next-turn", "choosing"])
    assert encounter.blow is None


@pytest.mark.parametrize("seed", range(3))
def test_nested_reactions_always_unwind_and_keep_the_house_limits(seed):
    play = RandomPlay(passionate_bench(), seed, sensible=0.05, weights=EAGER, interfere=interfere)
    deepest, interrupters, seen = 0, [], None
    for _ in range(120):
        bench = play.run(1).bench
        encounter, before = bench.encounter, bench.past[-1]
        for event in bench.events if bench.events is not seen else ():
            if isinstance(event, RoundBegan):
                interrupters = []
            elif isinstance(event, Reacted):
                assert before.blow is None, "a reaction after the dice"
                assert event.giver is None or event.giver in before.turn.members
                interrupters += [event.fighter] * (event.way in ("sin", "love"))
        seen = bench.events
        assert len(interrupters) == len(set(interrupters))
        assert all(each.hp > 0 or each.is_down or each.falling for each in encounter)
        assert not any(each.falling and each.id not in encounter.turn.members for each in encounter)
        if depth := depth_of(encounter):
            deepest = max(deepest, depth)
            check_unwinds(encounter)
    assert deepest >= 2
    assert {"way=sin", "way=love", "way=simultaneous"} <= play.reached


def party_wins(start, seed, *, at_random):
    encounter, dice, chance = start.copy(), SeededDice(seed), random.Random(seed)
    while not encounter.finished:
        asked = encounter[encounter.prompt.waiting[0].fighter] if encounter.prompt else None
        legal = offers(encounter, asked) if asked and at_random and not encounter.holds else ()
        legal = [each for each in legal if each.verb.tag() != "revive"]
        advance(encounter, random_verb(chance.choice(legal), chance, 0) if legal else Next(), dice)
    return all(each.pc for each in encounter if each.can_act)


def test_the_default_choices_beat_random_ones():
    start = sample_bench("beast-bind", npcs="auto").encounter
    by_default, by_chance = (
        sum(party_wins(start, seed, at_random=at_random) for seed in range(10))
        for at_random in (False, True)
    )
    assert by_default >= by_chance + 4
