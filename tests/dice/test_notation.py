"""The notation, as tables. The dice must be drawn exactly as scripted."""

import pytest

from bot.i18n import LANGUAGES, words_for
from bot.ui.rolls import roll_text
from bot.ui.view import Voice
from rules import DiceError, ScriptedDice, SeededDice, roll
from rules.rolling import is_roll


def rolled(text, faces, system=None):
    dice = ScriptedDice(faces)
    result = roll(text, system, dice)
    assert not dice.remaining
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2D6+1D4*2", [(3, 6), (5, 6), (4, 4)], 16),
        ("d20", [(17, 20)], 17),
        ("-1d6--2", [5], -3),
        ("1d(2*4)", [(8, 8)], 8),
        ("1d8/2*2", [7], 6),
        ("-1d8/2", [7], -4),
        ("1d8//2", [7], 3),
        ("1d8/2c", [7], 4),
        ("-1d8/2r", [5], -3),
        ("1d8/3r", [4], 1),
        ("4d6dl", [2, 1, 6, 4], 12),
        ("4d6pl1", [2, 1, 6, 4], 12),
        ("4d6dh2", [2, 1, 6, 4], 3),
        ("2d20kl1", [14, 3], 3),
        ("2d6kh5", [2, 3], 5),
        ("3dmin", [4, 2, 6], 2),
        ("1d6ro1", [1, 1], 1),
        ("1d6rr<3", [2, 1, 3], 3),
        ("2d6e6", [6, 1, 6, 2], 15),
        ("1d6!=3", [6], 6),
        ("2D66", [1, 2, 6, 5], 77),
        ("D66A", [6, 1], 16),
        ("D66D", [1, 6], 61),
        ("2B6+1B10>4", [4, 5, (10, 10)], 2),
        ("2R6[<=2]>=5", [1, 6, 2, 5], 2),
        ("2U6>=8@6", [6, 6, 1, 5], 1),
        ("2d6 + 3", [1, 2], 6),
        ("2d6 +3 -1 slash", [1, 2], 5),
        ("２ｄ６　＋　３", [1, 2], 6),
        ("１ｄ６×３÷２−１", [3], 3),
        ("1+2*3", [], 7),
        ("2d6 [slashing] + 3", [1, 2], 6),
        ("3d6 [fire] + 1d4 [cold]", [1, 2, 3, (4, 4)], 10),
        ("1d6[x2]+1", [3], 4),
        ("4d6 kh3", [2, 1, 6, 4], 12),
        ("3d6 x 5", [1, 2, 3], 30),
        ("2 d6", [3, 4], 7),
        ("2dx2", [3, 4], 14),
        ("3d(2)", [(1, 2), (2, 2), (2, 2)], 5),
        ("命中 2d+5", [3, 4], 12),
        ("【命中】2d+5", [3, 4], 12),
        ("strength 1d6", [3], 3),
        ("1d6*0.5*4", [3], 6),
        ("(1,2,3,4,5)kh1kl1", [], 6),
        ("(1,2,3,4,5)p1p2", [], 12),
        ("(1d6,)k2", [3], 0),
        ("((4d6kh3)kl2)kh1", [1, 2, 3, 4], 3),
        ("((1,2,3)kh2)kl1", [], 2),
        ("4d6k1k2", [1, 2, 3, 2], 5),
        ("4d6k1ph1", [1, 1, 1, 6], 2),
        ("3d6mi2ma5", [1, 3, 6], 10),
        ("2d6rr1rr2", [1, 2, 2, 4, 3], 7),
        ("2d6e5e6", [5, 1, 6, 2], 14),
        ("2d6ra<3", [1, 2, 1], 4),
        ("K0", [5, 5, 6, 6, 1, 1], 7),
        ("k20+7/2", [3, 4], 9),
        ("k20+(7/2)", [3, 4], 8),
        ("K20@13", [6, 6], 10),
        ("K20$12@13", [1, 1], 10),
        ("K20H+1", [3, 4], 4),
        ("K20+5", [1, 1], None),
        ("K20$+3", [1, 1], None),
    ],
)
def test_total(text, faces, total):
    assert rolled(text, faces).total == total


@pytest.mark.parametrize(
    ("comparison", "success"),
    [
        (">=7", True),
        (">7", False),
        ("<=7", True),
        ("<7", False),
        ("=7", True),
        ("<>7", False),
        ("=>3+5", False),
        ("<=7%", True),
        ("≦７", True),
        (">=?", None),
        ("", None),
    ],
)
def test_comparison(comparison, success):
    assert rolled(f"2d6{comparison}", [3, 4]).success is success


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("1d6 Ｆｉｒｅ ×2", "Ｆｉｒｅ ×2"),
        ("1d6攻撃", "攻撃"),
        ("1d6 - the door", "- the door"),
        ("1d6 3 goblins", "3 goblins"),
        ("1d6", ""),
        ("1d6[Fire]", "[Fire]"),
        ("1d6 # 1d4 more", "# 1d4 more"),
        ("1d6 ph level", "ph level"),
        ("1d6 !", "!"),
        ("Hit: 1d6 twice", "Hit: twice"),
    ],
)
def test_the_comment_is_kept_as_typed(text, comment):
    assert rolled(text, [1]).comment == comment


@pytest.mark.parametrize(
    ("text", "secret"), [("S1d6", True), ("x1 s1d6", True), ("sx1 1d6", True), ("1d6 s", False)]
)
def test_secret(text, secret):
    assert rolled(text, [1]).secret is secret


@pytest.mark.parametrize(
    ("text", "faces", "picks"),
    [
        ("choice2[a, b,,c]", [(2, 3), (2, 2)], ("b", "c")),
        ("choice 犬 猫", [2], ("猫",)),
        ("choice(3-10)", [(8, 8)], ("10",)),
    ],
)
def test_choice(text, faces, picks):
    assert rolled(text, faces).picks == picks


def level(result):
    return next(
        (name for name in ("critical", "special", "fumble", "success") if getattr(result, name)),
        "failure",
    )


@pytest.mark.parametrize(
    ("skill", "face", "expected"),
    [(70, 4, "critical"), (70, 5, "special"), (70, 14, "special"), (70, 15, "success"), (70, 98, "failure"), (70, 99, "fumble"),
     (9, 95, "failure"), (9, 96, "fumble"), (2, 5, "success"), (2, 6, "failure"), (99, 96, "failure"), (99, 100, "fumble")],
)  # fmt: skip
def test_runequest_levels(skill, face, expected):
    assert level(rolled(f"1d100<={skill}", [face], "runequest")) == expected


@pytest.mark.parametrize(
    ("text", "faces", "expected", "margin"),
    [
        ("3d6<=3", [1, 1, 2], "critical", -1),
        ("3d6<=14", [1, 2, 2], "success", 9),
        ("3d6<=16", [2, 2, 2], "critical", 10),
        ("3d6<=15", [6, 6, 5], "fumble", -2),
        ("3d6<=18", [6, 6, 5], "failure", 1),
        ("3d6<=5", [5, 5, 5], "fumble", -10),
        ("12-3d6", [4, 4, 4], "success", 0),
    ],
)
def test_gurps_checks(text, faces, expected, margin):
    result = rolled(text, faces, "gurps")
    assert (level(result), result.margin) == (expected, margin)


def test_a_game_judges_only_its_own_checks():
    assert rolled("2d6>=13", [6, 6], "sword-world").success
    assert not rolled("2d6>=13", [6, 6], "runequest").success
    assert rolled("12-3d6", [1, 1, 1]).total == 9


@pytest.mark.parametrize(
    ("text", "reason", "position"),
    [
        ("", "empty", 0),
        ("1d6/0", "division-by-zero", 3),
        ("1d0", "no-sides", 1),
        ("0d6", "no-dice", 1),
        ("d1!", "endless", 2),
        ("1d6r<7", "endless", 3),
        ("2R6<=7", "endless", 1),
        ("1R1=1", "endless", 1),
        ("9999999d999999999", "too-many-dice", 7),
        ("10001d6", "too-many-dice", 5),
        ("1d1000001", "too-many-sides", 1),
        ("x100 200d6", "too-many-dice", 8),
        ("x101 1d6", "repeat-count", 1),
        ("x2 X2 1d6", "nested-repeat", 3),
        pytest.param("(" * 500 + "1" + ")" * 499, "too-deep", 32, id="500 brackets"),
        pytest.param("9" * 900, "number-too-large", 0, id="900 digits"),
        pytest.param("1+" * 501, "too-long", 1000, id="long"),
        ("2d6+", "unfinished", 4),
        ("(2d6", "unclosed-bracket", 4),
        ("(1.5)d6", "decimal", 5),
        ("1d6[6]", "label", 3),
        ("1d6!!", "repeated-modifier", 4),
        ("4d6rrl1", "endless", 3),
        ("2d6 1d4", "more-formula", 4),
        ("1d100 60", "more-formula", 6),
        ("1d8 slashing + 2d6 fire", "more-formula", 13),
        ("2d6 fire + 3", "more-formula", 9),
        ("1d20+5 adv", "more-formula", 7),
        ("s 2d6", "empty", 1),
        ("CRT+2", "table-takes-no-modifier", 3),
        ("YFMB", "other-games-table", 0),
        ("4d6k3", "ambiguous-keep", 3),
        ("1d6>=1d6", "dice-not-allowed", 3),
        ("(1d6)d6", "dice-not-allowed", 5),
        ("5B6+1", "mixed-pool", 3),
        ("3U6", "no-threshold", 1),
        ("K101", "rating-key", 1),
        ("K20@2", "rating-critical", 4),
        ("K20r5", "later-edition", 3),
        ("choice[a]", "choice-items", 7),
    ],
)
def test_bad_input_is_named_and_placed(text, reason, position):
    with pytest.raises(DiceError) as caught:
        roll(text)
    assert (caught.value.reason, caught.value.position) == (reason, position)


def test_the_limits_themselves_are_legal():
    assert roll("10000d1").total == 10_000
    assert roll("(" * 32 + "1d1" + ")" * 32).total == 1
    assert rolled("1d1000000", [10**6]).total == 10**6


def test_a_count_before_the_dice_repeats_them():
    assert [each.total for each in rolled("2 1d6+1", [3, 5]).repeats] == [4, 6]


@pytest.mark.parametrize(
    ("text", "system", "reasons"),
    [
        ("3d6!>4", None, ["explode-compare"]),
        ("d%+d66", None, ["percentile", "two-digits"]),
        ("5d6>=4", None, ["count"]),
        ("1d8/2*2", None, ["division"]),
        ("4d6kh3r1", None, ["order"]),
        ("2d6 x5", None, ["times"]),
        ("1d20+5 Longsword +1", None, ["not-added"]),
        ("3d(2)", None, ["sides-in-brackets"]),
        ("3d(2) burn", "gurps", ["armour-divisor"]),
        ("2d6+3>=7 jump", None, []),
        ("3d6>=11", None, []),
    ],
)
def test_a_roll_says_which_way_it_was_read(text, system, reasons):
    result = roll(text, system, SeededDice(1))
    assert [note.reason for note in result.notes] == reasons
    for language in LANGUAGES:
        assert roll_text(Voice(words_for(language)), result).count("-# ") == len(reasons)


def test_under_gurps_a_bracket_after_the_dice_is_not_their_sides():
    assert rolled("3d+1(2) burn", [(6, 6)] * 3, "gurps").total == 19


@pytest.mark.parametrize(
    ("text", "faces", "words"),
    [
        ("CRT", [4, 4, 4], "maximum damage"),
        ("HCRT", [1, 1, 1], "damage ×3"),
        ("fmb", [1, 3, 3], "drop the weapon"),
        ("MFMB", [3, 3, 3], "stunned until an IQ roll"),
        ("HIT", [6, 6, 5], "neck"),
        ("REACT-5", [1, 1, 2], "disastrous"),
        ("REACT + 2", [6, 6, 5], "excellent"),
        ("FEAR+30", [6, 6, 6], "1 IQ is lost"),
    ],
)
def test_a_gurps_table_is_rolled_in_any_channel(text, faces, words):
    assert words in roll_text(Voice(words_for("en")), rolled(text, faces))


@pytest.mark.parametrize(
    "table", ["CRT", "FMB", "MFMB", "HIT", "REACT+5", "REACT-5", "FEAR+22", "FEAR+6", "FEAR"]
)
def test_every_row_of_a_table_has_words(table):
    for total in range(3, 19):
        row = rolled(table, [total // 3, (total + 1) // 3, (total + 2) // 3]).row
        assert words_for("ja").has(f"term-{row}")


@pytest.mark.parametrize(
    "talk",
    ["3D printer", "3d printer", "2Dゲーム", "choice of weapon", "c4", "K9 unit", "hit me", "HIT me", "fear", "I rolled 2d6", "d"],
)  # fmt: skip
def test_ordinary_talk_is_no_roll(talk):
    assert not is_roll(talk)


@pytest.mark.parametrize(
    "chat", ["2d6 attack", "2d 命中", "２Ｄ", "d%", "c(1+2)", "choice[a,b]", "choice 犬 猫", "K20", "CRT", "REACT+1"]
)  # fmt: skip
def test_a_roll_in_chat_is_answered(chat):
    assert is_roll(chat)
