"""Spirit combat."""

from itertools import islice

import pytest

from bot.i18n import LANGUAGES
from bot.sheets.powers import as_line
from bot.ui.narration import narrate
from bot.ui.view import View
from bot.ui.why import explain
from rules import SeededDice
from rules.engine.gm_commands import Damage
from rules.engine.table import Begin, Next
from rules.odds.simulation import simulate
from rules.runequest.attack.declare import Attack
from rules.runequest.fighter import Fighter
from rules.runequest.magic.declare import CastSpell, SpiritAttack
from rules.runequest.magic.events import Preoccupied, SpellCast, SpiritAppeared, SpiritBeaten
from rules.runequest.rounds.declarations import Ready
from tests.runequest.test_magic import CASTS, MIRA, OVERCOMES
from tests.support.bench import GAMES, Bench
from tests.support.random_play import RandomPlay
from tests.support.rooms import Room

GHOST = "#2"


def haunting(*spells, mira="", ghost="", **settings):
    """Mira has 14 MP, and an automatic ghost 16."""
    bench = Bench("runequest", **{"own_rolls": "off", "npcs": "auto"} | settings)
    bench.add("Mira", f"int 16 pow 14 broadsword 60 {as_line(Fighter, *spells)} {mira}", pc=True)
    bench.add("Ghost", ghost, template="ghost")
    return bench


def appeared(bench):
    assert bench.do(Begin()).do(Ready(MIRA)).one(SpiritAppeared).fighter == GHOST
    return bench


def chances(bench):
    return [roll.target for roll in bench.rolls("spirit-combat")]


def test_a_ghost_of_16_has_60_against_40_and_then_both_have_13():
    bench = appeared(haunting()).do(Ready(MIRA), 58, 35, 1, 3)
    assert chances(bench) == [60, 40]
    assert (bench[MIRA].magic_points, bench[GHOST].magic_points) == (13, 13)
    assert chances(bench.do(Ready(MIRA), 51, 51)) == [50, 50]


@pytest.mark.parametrize(
    ("spell", "expected"), [("spirit-screen 2", [50, 30]), ("spirit-block", [10, 40])]
)
def test_a_screen_helps_only_in_defence(spell, expected):
    """Spirit Screen 2 costs Mira 2 MP and gives 4. Spirit Block costs none and gives 10."""
    bench = haunting(spell).do(CastSpell(MIRA, spell.split()[0], MIRA), CASTS)
    assert chances(appeared(bench).do(Ready(MIRA), 96, 96)) == expected


def test_stored_points_count_for_nothing():
    assert chances(appeared(haunting(mira="stored-mp 9")).do(Ready(MIRA), 96, 96)) == [60, 40]


@pytest.mark.parametrize(
    ("stats", "dice", "loser"),
    [({"mira": "mp 2"}, [40, 96, 3], MIRA), ({"ghost": "mp 2"}, [96, 40, 3], GHOST)],
)
def test_whoever_has_no_points_left_is_beaten(stats, dice, loser):
    bench = appeared(haunting(**stats)).do(Ready(MIRA), *dice)
    assert (bench.one(SpiritBeaten).fighter, bench[loser].magic_points) == (loser, 0)
    assert (bench[loser].is_down, bench.encounter.finished) == (True, True)


def test_a_victim_needs_int_times_3_to_do_anything_else():
    verb = CastSpell(MIRA, "protection", MIRA)
    assert appeared(haunting("protection")).do(verb, 96, 96, 49).told(Preoccupied)
    assert appeared(haunting("protection")).do(verb, 96, 96, 48, CASTS).told(SpellCast)
    bench = appeared(haunting("protection", spirits_distract="off"))
    assert bench.do(verb, 96, 96, CASTS).told(SpellCast)


def test_nothing_bodily_harms_a_spirit_and_no_body_begins_spirit_combat():
    bench = haunting("disruption").do(Begin())
    assert bench.refusal(Attack(MIRA, GHOST)) == "target-bodiless"
    assert bench.refusal(Damage(GHOST, 3)) == "target-bodiless"
    assert bench.refusal(SpiritAttack(MIRA, GHOST)) == "not-a-spirit"
    assert not bench.do(CastSpell(MIRA, "disruption", GHOST), CASTS, OVERCOMES)[GHOST].is_injured


def test_two_spirits_fight_one_combat_a_round():
    bench = haunting(mira="plan=bodiless").do(Begin()).do(SpiritAttack(MIRA, GHOST))
    assert chances(bench.do(SpiritAttack(MIRA, GHOST), 96, 96)) == [40, 60]


def test_an_automatic_fighter_screens_itself_against_a_spirit_and_wastes_no_spell():
    bench = haunting("disruption", "spirit-screen 2").do(Begin()).do(Next(), CASTS)
    assert bench[MIRA].has_effect("spirit-screen")
    assert not bench.do(Next(), 96, 96, 1).told(SpellCast)


def test_a_simulation_runs_spirit_combat_to_its_end():
    *_, forecast = islice(simulate(haunting(ghost="pow 40").encounter, SeededDice(1)), 10)
    assert (forecast.wins, forecast.falls) == ({"foes": 10}, {MIRA: 10})


@pytest.mark.parametrize("language", LANGUAGES)
def test_spirit_combat_tells_nothing_of_a_closed_spirits_points(language):
    def told(power):
        bench = appeared(haunting(ghost=f"pow {power}")).do(Ready(MIRA), 25, 25, 1, 1)
        view = View(GAMES.words("runequest", language), bench.encounter)
        return narrate(view, bench.events), explain(view, bench.events)

    assert told(15) == told(17)


@pytest.mark.parametrize("seed", range(2))
def test_random_play_with_spirits(seed):
    bench = haunting("spirit-screen 2", "befuddle", npcs="manual")
    bench.add("Scorpion", template="scorpion-man")
    bench.add("Ally", "plan=bodiless pow 12", pc=True)
    assert (
        "spirit-attacked" in RandomPlay(bench, seed, weights={"spirit-attack": 10}).run(60).reached
    )


async def test_a_ghost_at_the_table(world):
    room = Room(world, "ja")
    await room.start("runequest", sample=False, ann="サイ")
    await room.as_gm("gm add", template="ゴースト")
    await room.as_gm("initiative")
    await room.as_gm("attack")
    await room.press(room.ann, GAMES.words("runequest", "ja").say("verb-ready"))
    await room.as_gm("gm settings", name="npcs", value="auto")
    room.dice.load(50, 96, 2)
    await room.press(room.ann, GAMES.words("runequest", "ja").say("verb-ready"))
    assert (await room.fighter("サイ")).magic_points == 11
    assert "ゴーストがサイに精霊戦闘" in room.transcript
    status = await room.slash(room.gm, "encounter status", fighter="ゴースト")
    assert ("MP 16/16" in status.text, "HP" in status.text) == (True, False)
