"""Ticks, experience rolls and the POW gain roll."""

import pytest

from bot.sheets.character import character_of, fighter_of
from rules import ScriptedDice
from rules.engine import Scene
from rules.engine.experience import Award, Earn
from rules.engine.gm_commands import Affect
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry, Waive
from rules.runequest.growth.events import RolledForGain
from rules.runequest.growth.experience import Grow
from rules.runequest.magic.declare import CastSpell
from rules.runequest.rounds.deeds import FirstAid
from tests.runequest.arena import ARI, CHEST, FAILURE, FOE, SUCCESS, Arena
from tests.support.bench import Bench

MIRA = "str 12 con 12 siz 11 int 16 pow 14 dex 12 app 12 broadsword 60"
HEX = 'spell.Hex 60 spell.Hex.does="damage 1 general" spell.Hex.resist=mp'
SWORD = "broadsword.attack"


def mira(*ticks, stats="", **settings):
    """Her modifiers are Agility +2, Magic +11 and Manipulation +9. The GM has opened her rolls."""
    bench = Bench("runequest", **settings)
    bench.add("Mira", f"{MIRA} {stats}", pc=True)
    for tick in ticks:
        bench.do(Earn({ARI: tick}))
    return bench.do(Award())


@pytest.mark.parametrize(("dice", "skill", "power"), [((52, 4, 35, 3), 64, 16), ((51, 36), 60, 14)])
def test_worked_example_of_experience(dice, skill, power):
    bench = mira("pow", SWORD).do(Grow(ARI, "all-by-the-die"), *dice)
    assert (bench[ARI].weapon("broadsword").attack, bench[ARI].power) == (skill, power)
    assert bench.refusal(Grow(ARI, "all-by-the-die")) == "no-experience-rolls"


def test_flat_gains_draw_no_die_and_a_total_over_100_always_gains():
    bench = mira(SWORD, "pow", stats="broadsword 130").do(Grow(ARI, "all-flat"), 92, 35)
    assert [each.after for each in bench.told(RolledForGain)] == [133, 15]
    bench = mira(SWORD, stats="broadsword 130").do(Grow(ARI, "all-flat"), 91)
    assert bench.one(RolledForGain).after == 130


def test_one_roll_at_a_time_leaves_the_others_open_even_past_the_next_award():
    bench = mira(SWORD, "pow").do(Grow(ARI, "one-at-a-time", "pow", "flat-gain"), 1)
    assert bench.refusal(Grow(ARI, "one-at-a-time", "pow", "flat-gain")) == "not-on-offer"
    assert (bench[ARI].power, bench.do(Award())[ARI].experience_rolls) == (15, [SWORD])


def test_the_pow_gain_and_its_limit_are_settings():
    for limit, after in ((25, 17), (15, 15)):
        bench = mira("pow", pow_gain="1D3", pow_limit=limit).do(Grow(ARI, "all-by-the-die"), 5, 3)
        told = bench.one(RolledForGain)
        assert (told.needed, told.after) == (5 * (limit - 14), after)


def test_a_spell_on_a_characteristic_does_not_count_towards_experience():
    bench = mira(SWORD, "pow").do(Affect(ARI, "boon", does="dex +6; pow +6"))
    bench.do(Grow(ARI, "all-flat"), 51, 35)
    assert [each.succeeded for each in bench.told(RolledForGain)] == [False, True]


def test_what_has_grown_is_saved_with_a_standard_skill_that_was_not_on_the_sheet():
    stats = f"{HEX} spell.Hex.school=sorcery heater 40"
    bench = mira("climb", "Hex", "heater.parry", "pow", stats=stats)
    bench.do(Grow(ARI, "all-flat"), 41, 50, 39, 35)
    saved = fighter_of(bench.game, character_of(bench.game, bench[ARI]))
    grown = saved.skill("climb"), saved.spell("Hex").known, saved.weapon("heater").parry
    assert (*grown, saved.power) == (40 + 2 + 3, 63, 43, 15)


def test_a_failed_roll_leaves_a_standard_skill_at_its_base_chance():
    assert mira("climb").do(Grow(ARI, "all-flat"), 40)[ARI].skills == {}


def test_rolls_wait_for_the_gm_and_for_the_fight_to_end():
    arena = Arena().do(Earn({ARI: "dodge"}))
    assert arena.refusal(Grow(ARI, "all-flat")) == "no-experience-rolls"
    assert arena.refusal(Award(100)) == "experience-has-no-points"
    assert arena.do(Award()).begin().refusal(Grow(ARI, "all-flat")) == "not-in-a-fight"


def test_successes_in_a_fight_tick_once_and_failures_do_not():
    arena = Arena("armour 9", "armour 20")
    assert arena.blow(FAILURE, FAILURE, defence=Dodge(ARI)).end_round().ari.marks == {}
    for _ in range(2):
        arena.blow(FAILURE, SUCCESS, defence=Dodge(ARI)).end_round()
    arena.blow(FAILURE, SUCCESS, 1, 1, defence=Parry(ARI)).end_round()
    arena.round(Attack(ARI, FOE), answers=[Waive(FOE)], dice=[SUCCESS, 1, 1, CHEST])
    assert arena.ari.marks == {"dodge": 1, "broadsword.parry": 1, SWORD: 1}


def test_first_aid_ticks():
    bench = mira(stats="first-aid 60")
    bench[ARI].general_damage = bench[ARI].fresh_damage = 2
    assert bench.do(FirstAid(ARI, ARI, "general"), SUCCESS, 1)[ARI].marks == {"first-aid": 1}


@pytest.mark.parametrize(
    ("key", "tick"),
    [("swim", "swim"), (SWORD, SWORD), ("intensity", None), ("pow", None), ("untrained", None)],
)
def test_what_a_check_ticks(key, tick):
    arena = Arena("intensity 50")
    fight = arena.encounter
    rolled = fight.roll_check(Scene(fight, ScriptedDice([3])), arena.ari, key, 0)
    assert fight.growth.earned(fight, arena.ari, rolled) == tick


@pytest.mark.parametrize(
    ("school", "foes_pow", "overcoming", "ticks"),
    [
        ("spirit", 6, 90, {"pow"}),
        ("spirit", 6, 91, set()),
        ("spirit", 5, 50, set()),
        ("sorcery", 14, 50, {"pow", "Hex"}),
    ],
)
def test_overcoming_ticks_pow_unless_it_was_all_but_sure(school, foes_pow, overcoming, ticks):
    arena = Arena(f"pow 14 {HEX} spell.Hex.school={school} spell.Hex.cost 1", f"pow {foes_pow}")
    arena.round(CastSpell(ARI, "Hex", FOE), dice=[SUCCESS, overcoming])
    assert (set(arena.ari.marks), arena.foe.marks) == (ticks, {})
