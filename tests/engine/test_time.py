"""What outlasts a fight in every game: the party's NPCs, and effects with time left."""

import pytest

from bot.sheets.recruits import recruit
from rules import SeededDice
from rules.engine.effects import from_effects
from rules.engine.events import EffectEnded, Rolled
from rules.engine.gm_commands import Affect, Edit, Rest
from rules.engine.table import Add, Begin, End, Next
from tests.support.bench import GAMES, Bench, voice_of

ROUNDS_A_MINUTE = {"runequest": 5, "sword-world": 6, "gurps": 60, "beast-bind": 1, "two-action": 6}

every_game = pytest.mark.parametrize("system", GAMES)


class Outing(Bench):
    """A PC and an NPC friend against one foe, all alike, in the first round of a fight."""

    def __init__(self, system, party="party"):
        super().__init__(system)
        self.dice = SeededDice(1)
        self.hero = self.seat("Hero", party, pc=True)
        self.friend = self.seat("Friend", party)
        self.foe = self.seat("Foe", "foes")
        self.go(Begin())

    def go(self, command):
        """Play a command whose dice do not matter."""
        self.play(command, self.dice)
        return self

    def seat(self, name, side, *, pc=False):
        """Add a copy of the sample's first fighter, and return its id."""
        fighter = recruit(self.game, voice_of(self.system), next(iter(self.game.sample)), name)
        fighter.side, fighter.pc = side, pc
        self.go(Add([fighter]))
        return list(self.encounter.fighters)[-1]

    def wound(self, fighter):
        """Take off two hit points, and return how many are left."""
        left = self[fighter].hp - 2
        # On a two-action sheet, `hp` is the maximum.
        key, value = ("wounds", 2) if self.system == "two-action" else ("hp", left)
        self.go(Edit(fighter, key, str(value)))
        return left

    def bless(self, fighter, rounds, **clock):
        """Give +1 to attacks for some rounds."""
        return self.go(Affect(fighter, "Blessing", {"attack": 1}, rounds, **clock))

    def fight_again(self):
        """End this fight, and begin another against a new foe."""
        self.go(End())
        self.foe = self.seat("Another foe", "foes")
        return self.go(Begin())

    def play_a_round(self):
        """Take the defaults until the next round has begun."""
        this_round = self.encounter.round
        while self.encounter.round == this_round:
            self.go(Next())
        return self

    def rounds_left(self, fighter):
        """The time left on the fighter's blessing, as a list that is empty once it is over."""
        return [effect.rounds for effect in self[fighter].effects if effect.name == "Blessing"]


@every_game
@pytest.mark.parametrize("party", ["party", "Red"])
def test_a_wounded_friend_stays_with_its_wounds_and_the_foe_leaves(system, party):
    outing = Outing(system, party)
    full, left = outing[outing.friend].max_hp, outing.wound(outing.friend)
    outing.go(End())
    assert [fighter.name for fighter in outing.encounter] == ["Hero", "Friend"]
    assert (outing[outing.friend].hp, outing[outing.friend].max_hp) == (left, full)


@every_game
def test_a_party_with_its_friend_has_no_fight_to_end(system):
    assert Outing(system).go(End()).refusal(End()) == "no-fight-to-end"


@every_game
def test_the_friend_enters_a_second_fight_wounded_and_takes_part(system):
    outing = Outing(system)
    left = outing.wound(outing.friend)
    assert outing.fight_again()[outing.friend].hp == left
    asked = set()
    while outing.encounter.round == 1 and outing.encounter.agenda:
        asked.update(outing.waiting)
        outing.go(Next())
    assert outing.friend in asked
    assert outing.encounter.is_coherent()


def test_a_friends_flesh_and_blood_is_rolled_once_a_scenario_and_initiative_each_fight():
    outing = Outing("beast-bind").fight_again()
    rolled = [roll.purpose for roll in outing.told(Rolled) if roll.fighter == outing.friend]
    assert rolled == ["initiative"]
    assert outing[outing.friend].spot == outing[outing.hero].spot != outing[outing.foe].spot


def test_a_monster_friend_regains_a_point_an_hour_between_fights():
    outing = Outing("beast-bind")
    left = outing.wound(outing.friend)
    assert outing.go(End()).go(Rest(60))[outing.friend].hp == left + 1


@every_game
def test_an_effect_keeps_its_time_and_works_in_the_next_fight(system):
    outing = Outing(system)
    outing.bless(outing.hero, 75).bless(outing.friend, 75).fight_again()
    for fighter in (outing.hero, outing.friend):
        assert outing.rounds_left(fighter) == [75]
        bonuses = from_effects(outing.encounter, outing[fighter], "attack")
        assert [bonus.amount for bonus in bonuses] == [1]
    assert outing.play_a_round().rounds_left(outing.hero) == [74]


@every_game
def test_an_effect_timed_by_a_foe_who_has_left_still_runs_out(system):
    outing = Outing(system)
    outing.bless(outing.hero, 1, until="end", whose=outing.foe).fight_again()
    assert outing.rounds_left(outing.hero) == [1]
    assert outing.play_a_round().rounds_left(outing.hero) == []


@every_game
@pytest.mark.parametrize("until", [None, "start"])
def test_a_rest_counts_an_effect_down_by_the_games_own_round(system, until):
    outing = Outing(system)
    outing.bless(outing.friend, 2 * ROUNDS_A_MINUTE[system] + 1, until=until)
    outing.go(End()).go(Rest(2))
    assert (outing.rounds_left(outing.friend), outing.told(EffectEnded)) == ([1], [])


@every_game
@pytest.mark.parametrize("minutes", [2, 3])
def test_an_effect_that_runs_out_in_a_rest_is_told_once(system, minutes):
    outing = Outing(system)
    outing.bless(outing.hero, 2 * ROUNDS_A_MINUTE[system]).go(End()).go(Rest(minutes))
    assert outing.rounds_left(outing.hero) == []
    assert outing.told(EffectEnded) == [EffectEnded(outing.hero, "Blessing")]


@every_game
def test_an_effect_with_no_time_outlasts_any_rest(system):
    outing = Outing(system)
    outing.bless(outing.hero, None).go(End()).go(Rest(24 * 60))
    assert outing.rounds_left(outing.hero) == [None]


@every_game
async def test_the_table_is_told_when_a_rest_ends_an_effect(system, room):
    await room.start(system)
    hero = next(iter(await room.encounter())).name
    await room.as_gm("gm effect", fighter=hero, name="Blessing", modifiers="attack +1", rounds=75)
    await room.as_gm("encounter end")
    assert "Blessing" in room.tracker.text
    assert "Blessing" in (await room.as_gm("gm rest", hours=2)).text
    assert "Blessing" not in room.tracker.text
