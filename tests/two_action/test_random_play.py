"""Random legal play, and the default choices."""

import random

from rules import SeededDice
from rules.engine import advance
from rules.engine.gm_commands import Edit, Heal
from rules.engine.offers import is_legal, offers
from rules.engine.table import Next
from rules.two_action.fronts import SetContact, shortfalls
from rules.two_action.turns import Turn
from tests.support.bench import Bench
from tests.support.random_play import RandomPlay, random_verb, sample_bench

THE_TABLE = [
    *("quick-attack", "move", "melee-attack", "charge", "full-move", "guard", "brace", "use-item"),
    *("delay", "intercept", "catch-breath", "shoot", "reload", "secure-line", "take-cover"),
    *("finish", "stand-up", "stow", "drop", "draw", "pick-up", "flee", "cast"),
]
THE_REST = [
    *("bide", "stand-up-in-haste", "pick-up-in-haste", "other", "set-cost", "continue"),
    *("respond", "opportunity-attack", "step-up"),
]


def check_and_meddle(play):
    """Check what must always hold, and now and then do what only a GM can bring about."""
    fight, chance = play.bench.encounter, play.chance
    for seat in fight.prompt.waiting if fight.prompt else ():
        assert is_legal(fight, fight.prompt.step.default(fight, fight[seat.fighter]))
    if turn := fight.pending(Turn):
        assert not shortfalls(fight)
        assert fight[turn.fighter].stance is None
    for fighter in fight:
        assert 0 <= fighter.actions <= 2
        assert fighter.opportunities_taken <= 1
        assert len(fighter.used) == len(set(fighter.used))
        assert fighter.can_act or not (fighter.stance or fighter.task)
        assert all(each.in_hand for each in fighter.weapons if each.loaded)
    if chance.random() > 0.1:
        return None
    one, other = chance.sample(list(fight.fighters), 2)
    return chance.choice([
        Edit(one, chance.choice(["prone", "prone", "unconscious"]), "on"),
        Edit(one, chance.choice(["fled", "unconscious"]), "off"),
        Heal(one, 10),
        SetContact(one, other, chance.random() < 0.5),
    ])  # fmt: skip


class Curious(dict):
    """Weights that favour whatever has not been done yet."""

    def __init__(self, reached):
        super().__init__(flee=0.2, intercept=3)
        self.reached = reached

    def get(self, tag, default):
        return super().get(tag, default) if tag in self.reached else 20


def test_random_play_reaches_all_23_actions():
    wanted, reached = {*THE_TABLE, *THE_REST}, set()
    for seed in range(10):
        bench, weights = Bench("two-action"), Curious(reached)
        for template in ("aya", "ren", "mio", "orc", "crossbowman"):
            bench.add(template.title(), template=template, pc=bench.game.templates[template].pc)
        play = RandomPlay(bench, seed, sensible=0.15, weights=weights, interfere=check_and_meddle)
        play.reached = reached
        if wanted <= play.run(60).reached:
            break
    assert len(THE_TABLE) == 23
    assert wanted - reached == set()


def party_wins(sample, seed, *, at_random):
    fight, dice, chance = sample.copy(), SeededDice(seed), random.Random(seed)
    while not fight.finished:
        asked = fight.prompt and fight[fight.prompt.waiting[0].fighter]
        if at_random and asked and asked.pc:
            advance(fight, random_verb(chance.choice(offers(fight, asked)), chance, 0), dice)
        else:
            advance(fight, Next(), dice)
    return any(each.pc and each.can_act for each in fight)


def test_the_default_choices_beat_random_ones():
    sample = sample_bench("two-action").encounter
    assert sum(party_wins(sample, seed, at_random=False) for seed in range(50)) >= 20
    assert not any(party_wins(sample, seed, at_random=True) for seed in range(4))
