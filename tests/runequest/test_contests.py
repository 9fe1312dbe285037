"""Resistance rolls and opposed rolls, from a sheet and as typed."""

import pytest

from bot.i18n import LANGUAGES
from bot.ui.matching import match
from bot.ui.view import View
from bot.ui.why import describe_roll
from rules import ScriptedDice, roll
from rules.dice import DiceError
from rules.engine import Scene
from rules.engine.contests import Check, Standing
from rules.runequest import DIALECT
from tests.runequest.arena import ARI, CRITICAL, FAILURE, FOE, FUMBLE, SPECIAL, SUCCESS, Arena
from tests.support.bench import GAMES, voice_of


def contest(arena, check, against, *faces):
    """The standing, and the rolls."""
    dice, contests = ScriptedDice(faces), arena.encounter.contests
    scene = Scene(arena.encounter, dice)
    settle = contests.against_number if isinstance(against, int) else contests.against_rival
    standing = settle(scene, check, against)
    assert not dice.remaining
    return standing, scene.events


@pytest.mark.parametrize(
    ("key", "passive", "modifier", "chance"),
    [
        ("str", 10, 0, 65),
        ("str", 40, 0, 5),
        ("str", 1, 0, 95),
        ("str", 13, 20, 70),
        ("mp", 6, 0, 40),
    ],
)
def test_a_score_against_a_number_is_the_resistance_roll(key, passive, modifier, chance):
    arena = Arena().set("mp", 4)
    for face, outcome in ((chance, "success"), (chance + 1, "failure")):
        standing, (rolled,) = contest(arena, Check(ARI, key, modifier), passive, face)
        assert (standing, rolled.target, rolled.outcome) == (None, chance, outcome)


def test_a_resistance_roll_against_a_closed_npc_tells_only_how_it_went():
    arena = Arena(foe="siz 17")
    _, (rolled,) = contest(arena, Check(ARI, "str"), Check(FOE, "siz"), 27)
    words = GAMES.words("runequest", "en")
    public, gms = (describe_roll(View(words, arena.encounter, gm), rolled) for gm in (False, True))
    assert "30" in gms
    assert "success" in public
    assert not any(map(str.isdigit, public))


@pytest.mark.parametrize("against", [Check(FOE, "dodge"), 50])
@pytest.mark.parametrize(
    ("ours", "theirs", "standing"),
    [
        (SPECIAL, SUCCESS, Standing.WINS),
        (SPECIAL, CRITICAL, Standing.LOSES),
        (SUCCESS, SUCCESS - 1, Standing.TIES),
        (SUCCESS, FAILURE, Standing.WINS),
        (FAILURE, FUMBLE, Standing.TIES),
    ],
)
def test_the_better_success_wins_an_opposed_roll(against, ours, theirs, standing):
    found, rolls = contest(Arena(), Check(ARI, "first-aid"), against, ours, theirs)
    assert (found, [each.target for each in rolls]) == (standing, [60, 50])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("typed", ["POW*3", "POW×3", "POWx3", "pow * 3", "ＰＯＷ＊３", "pow.x3"])
def test_a_characteristic_roll_is_found_however_it_is_typed(typed, language):
    arena = Arena("pow 14")
    fight = arena.encounter
    key = match(voice_of("runequest", language), typed, fight.checks(arena.ari))
    for each in (key, "pow.x3"):
        assert fight.roll_check(Scene(fight, ScriptedDice([50])), arena.ari, each, 0).target == 42


@pytest.mark.parametrize(
    ("ari", "asked", "chance"),
    [
        ("", "dagger.attack", 70),
        ("", "heater.parry", 60),
        ("broadsword.parry 0", "heater.parry", 50),
        ("", "Juggle", 0),
    ],
)
def test_nobody_is_left_out_of_a_check(ari, asked, chance):
    arena = Arena(ari)
    fight = arena.encounter
    key = fight.contests.stand_in(fight, arena.ari, asked)
    assert key in fight.checks(arena.ari)
    assert fight.roll_check(Scene(fight, ScriptedDice([50])), arena.ari, key, 0).target == chance


@pytest.mark.parametrize("system", [None, "runequest", "gurps"])
@pytest.mark.parametrize(
    ("typed", "chance"),
    [
        ("RES(9-11)", 40),
        ("res(9-11)m20", 60),
        ("RES(9-11)M-10 door", 30),
        ("RES(30-1)", 95),
        ("RES-2", 40),
        (DIALECT.against_formula.format(skill=16, against=13, modifier=""), 65),
        (DIALECT.against_formula.format(skill=16, against=13, modifier="-20"), 45),
    ],
)
def test_a_typed_resistance_roll_is_judged_by_the_levels_anywhere(typed, chance, system):
    result = roll(typed, system, ScriptedDice([6]))
    assert (result.formula, result.success, result.special) == (f"1D100<={chance}", True, True)
    assert not roll(typed, system, ScriptedDice([chance + 1])).success


@pytest.mark.parametrize("typed", ["RES(9-11", "RES(1d6-3)", "RES(9-11)m", "RES(9-11)<=40", "rest"])
def test_a_mistyped_resistance_roll_is_refused(typed):
    with pytest.raises(DiceError):
        roll(typed)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("names", "key"),
    [
        (("Luck", "luck roll", "幸運", "幸運ロール"), "pow.x5"),
        (("Idea", "アイデア", "アイディア"), "int.x5"),
        (("Effort", "努力"), "str.x5"),
        (("Stamina", "スタミナ"), "con.x5"),
        (("Agility", "機敏"), "dex.x5"),
        (("Charisma", "カリスマ"), "app.x5"),
        (("POW*5",), "pow.x5"),
    ],
)
def test_a_characteristic_roll_is_found_by_its_name(names, key, language):
    arena, voice = Arena(), voice_of("runequest", language)
    assert {match(voice, name, arena.encounter.checks(arena.ari)) for name in names} == {key}
