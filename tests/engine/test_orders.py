"""Orders, standing plans and play by post, in the rules of every game."""

import random

import msgspec
import pytest

from rules import SeededDice
from rules.engine import Refusal, play
from rules.engine.durations import duration_text, seconds_in
from rules.engine.events import Defaulted, OrderLapsed, PlanEnded, RoundBegan
from rules.engine.fighters import Habits, Plan, Until
from rules.engine.gm_commands import Damage
from rules.engine.offers import is_legal, offers, standing_answer
from rules.engine.order_commands import order
from rules.engine.orders import can_be_ordered, foresee
from rules.engine.planning import Planning
from rules.engine.player_commands import Entrust
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Begin, Configure, Next
from rules.gurps.actions import Pass
from rules.gurps.attacks import Attack
from rules.gurps.defence import Defending
from tests.support.bench import GAMES, Bench
from tests.support.random_play import random_verb, sample_bench

every_game = pytest.mark.parametrize("system", GAMES)


class Transcript:
    """A fight on seeded dice, and all its events, less those that only say who pressed."""

    def __init__(self, system, seed, **settings):
        self.encounter = sample_bench(system, npcs="auto", **settings).encounter
        self.dice, self.events = SeededDice(seed), []
        for pc in [one for one in self.encounter if one.pc]:
            self.play(Entrust(pc.id, Habits(declines=True)))

    def play(self, command):
        self.encounter, events = play(self.encounter, command, self.dice)
        told = (msgspec.to_builtins(one) for one in events if not isinstance(one, Defaulted))
        self.events += [{**event, "occurrence": None} for event in told]

    def awaited(self):
        """The step, and the first fighter whom it waits for."""
        prompt = self.encounter.prompt
        return prompt.step, self.encounter[prompt.waiting[0].fighter]

    def answer_by_default(self):
        if self.encounter.agenda and not self.encounter.holds:
            self.play(standing_answer(self.encounter, *self.awaited()))
        else:
            self.play(Next())


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_orders_give_the_events_of_the_same_choices_by_hand(system, seed):
    by_hand, chance, choices = Transcript(system, seed), random.Random(seed), []
    for _ in range(25):
        step, fighter = by_hand.awaited() if by_hand.encounter.agenda else (None, None)
        if step and step.takes_orders and not by_hand.encounter.holds:
            legal = [one for one in offers(by_hand.encounter, fighter) if can_be_ordered(one.verb)]
            is_random = chance.random() < 0.4
            choices.append(
                random_verb(chance.choice(legal), chance)
                if is_random
                else step.default(by_hand.encounter, fighter)
            )
            by_hand.play(choices[-1])
        else:
            choices.append(None)
            by_hand.answer_by_default()

    # Each choice is now ordered one action before its moment, if it can be made by then.
    ordered, ahead, position = Transcript(system, seed), 0, 0
    while position < len(choices):
        now, following = choices[position], [*choices, None][position + 1]
        if following and _is_orderable(ordered, now, following):
            ordered.play(order(ordered.encounter, following.fighter, following))
            ahead, position = ahead + 1, position + 1
        ordered.play(now) if now else ordered.answer_by_default()
        position += 1
    assert ahead
    assert ordered.events[: len(by_hand.events)] == by_hand.events


def _is_orderable(fight, now, following):
    encounter = fight.encounter
    if not encounter.agenda or encounter.finished:
        return False
    is_awaited = following.fighter in [seat.fighter for seat in encounter.prompt.waiting]
    return not is_awaited and is_legal(foresee(encounter, following.fighter), following)


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_a_fight_by_post_changes_no_rule(system, seed):
    live, post = Transcript(system, seed), Transcript(system, seed, pace="post")
    for fight in (live, post):
        while not fight.encounter.finished and fight.encounter.round < 4:
            fight.answer_by_default()
    shorter = min(len(live.events), len(post.events))
    assert shorter > 30
    assert post.events[:shorter] == live.events[:shorter]


@every_game
def test_by_post_a_round_waits_once_for_each_player_in_any_order(system):
    fight = Transcript(system, 1, pace="post")
    fight.play(Begin())
    pcs = [one.id for one in fight.encounter if one.pc]
    for pc in reversed(pcs):
        assert (fight.encounter.round, type(fight.encounter.prompt.step)) == (1, Planning)
        turn = foresee(fight.encounter, pc)
        fight.play(order(fight.encounter, pc, turn.prompt.step.default(turn, turn[pc])))
    assert (fight.encounter.round, type(fight.encounter.prompt.step)) == (2, Planning)


class Skirmish(Bench):
    """GURPS: Ann, who is quickest, then Ben, against two slow orcs whom the GM plays."""

    def __init__(self, **settings):
        super().__init__("gurps", **settings)
        self.ann, self.ben = (
            self.add(name, f"dx {dx} weapon.sword 12", pc=True)
            for name, dx in (("Ann", 18), ("Ben", 14))
        )
        self.orc, self.other = (self.add(f"Orc {n}", f"dx {n} weapon.axe 12") for n in (8, 4))
        self.play(Begin(), SeededDice(1))

    def order(self, fighter, what, *until):
        self.play(order(self.encounter, fighter, what, *until), SeededDice(1))

    def on_a_hit(self, command):
        self.play(command, _Threes())


class _Threes:
    def roll(self, sides):
        return 3


def test_an_order_can_be_changed_until_its_moment():
    fight = Skirmish()
    fight.order(fight.ben, Attack(fight.ben, fight.orc))
    fight.order(fight.ben, Attack(fight.ben, fight.other))
    assert (fight.events, fight.waiting) == ([], [fight.ann])
    fight.on_a_hit(Pass(fight.ann))
    assert (type(fight.encounter.prompt.step), fight.waiting) == (Defending, [fight.other])
    assert fight[fight.ben].orders.action is None


@pytest.mark.parametrize("pace", ["live", "post"])
def test_an_order_never_reaches_one_who_has_since_been_hidden(pace):
    fight = Skirmish(pace=pace)
    fight.do(Entrust(fight.ben, Habits(asks_to_defend=True)))
    fight.order(fight.ben, Attack(fight.ben, fight.orc))
    for orc in (fight.orc, fight.other):
        fight.do(Show(orc, Visibility.HIDDEN))
    if pace == "post":
        fight.play(Next(only=[fight.orc, fight.other]), _Threes())
    fight.order(fight.ann, Pass(fight.ann))
    assert (fight.told(OrderLapsed), fight.waiting) == ([OrderLapsed(fight.ben)], [fight.ben])


def test_an_order_that_could_not_be_carried_out_is_refused_at_once():
    fight = Skirmish()
    absent = order(fight.encounter, fight.ben, Attack(fight.ben, fight.orc, weapon="bow"))
    assert fight.refusal(absent) == "not-on-offer"
    assert fight.refusal(order(fight.encounter, fight.ben, Pass(fight.ann))) == "cannot-be-ordered"


@pytest.mark.parametrize(
    ("until", "victim", "damage", "reason"),
    [
        (Until.HURT, "ben", 1, "hurt"),
        (Until.HURT, "ann", 1, None),
        (Until.FRIEND_FALLS, "ben", 1, None),
        (Until.ANYTHING, "ben", 1, "hurt"),
        (Until.NEVER, "ben", 1, None),
        (Until.FRIEND_FALLS, "ann", 200, "friend-falls"),
        (Until.NEWCOMER, None, 0, "newcomer"),
    ],
)
def test_a_plan_lasts_until_its_point(until, victim, damage, reason):
    fight = Skirmish()
    fight.order(fight.ben, Plan.DEFEND, until)
    if victim:
        fight.on_a_hit(Damage(getattr(fight, victim), damage))
    else:
        fight.add("Troll", "dx 1")
    if fight.waiting == [fight.ann]:
        fight.on_a_hit(Pass(fight.ann))
    assert fight.told(PlanEnded) == ([PlanEnded(fight.ben, reason)] if reason else [])
    assert fight.waiting == [fight.ben if reason else fight.orc]
    assert (fight[fight.ben].bout.stance is None) == bool(reason)


@pytest.mark.parametrize("asks", [False, True])
def test_by_post_a_player_can_still_be_stopped_for_a_defence(asks):
    fight = Skirmish(pace="post")
    fight.do(Entrust(fight.ann, Habits(asks_to_defend=asks)))
    for idle in (fight.ann, fight.ben, fight.other):
        fight.order(idle, Pass(idle))
    fight.on_a_hit(order(fight.encounter, fight.orc, Attack(fight.orc, fight.ann)))
    assert type(fight.encounter.prompt.step) is (Defending if asks else Planning)
    assert fight.told(RoundBegan) == ([] if asks else [RoundBegan(2)])


def test_going_live_ends_the_wait_for_orders():
    fight = Skirmish(pace="post")
    fight.play(Configure("pace", "live"), SeededDice(1))
    assert fight.waiting == [fight.ann]


@pytest.mark.parametrize(
    ("typed", "seconds", "shown"),
    [
        ("10s", 10, "10s"),
        ("90 sec", 90, "1m30s"),
        ("1h 30m", 5400, "1h30m"),
        ("2 Days", 172800, "2d"),
        ("1時間30分", 5400, "1h30m"),
        ("off", None, "off"),
    ],
)
def test_a_duration_is_read(typed, seconds, shown):
    assert (seconds_in(typed), duration_text(seconds)) == (seconds, shown)


@pytest.mark.parametrize("typed", ["", "5", "9s", "31d", "1.5h", "30m1h", "soon", "-5m"])
def test_a_duration_that_could_be_misread_is_refused(typed):
    with pytest.raises(Refusal, match="bad-duration"):
        seconds_in(typed)
