"""Reading and writing books, and rolling on their tables."""

import random
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.books import editions
from bot.books.reading import read_book
from bot.books.roll_tables import roll_on
from bot.books.writing import write_book
from bot.i18n import LANGUAGES
from bot.sheets.character import fighter_of, texts_of
from bot.sheets.recruits import recruit
from bot.storage.books import Book
from bot.util.text_files import decode_text
from rules import ScriptedDice, SeededDice
from rules.engine import Refusal
from rules.engine.book_text import shipped_text
from tests.support.bench import GAMES, voice_of
from tests.support.reading import raw_ids

SYSTEM = "sword-world"
BOOK = """game: Sword World
book: Marsh
# The table's own.
[settings]
lethal: on
[rules stances]
heavy: attack -2; strike +4
[spell Frost]
cost: 8
resist: mental resistance
does: damage 1D6 past armour; attack -1 for 3 rounds
[weapon Eel spear]
key: 12
critical: 9
[armour Reed coat]
armour key: 4
[effect Mired]
modifiers: evasion -2
rounds: 3
[monster Bog hag]
level 4 life-points 2D6+10 magic-power 5
spells: Frost
[group Coven]
Bog hag: 3
Wolf x2
[table Weather]
1D6
1-4: Mist
5: {Storms} for {1D4} hours
6: 2D6 frogs
[secret table Storms]
D66A
11-26: Hail
33+: Sleet
"""


def read(text, system=SYSTEM, language="en", earlier=None):
    return read_book(GAMES[system], voice_of(system, language), text, earlier)


def faults(text):
    found = read(text).faults
    assert all(voice_of(SYSTEM, "ja").refusal(why) for _, why in found)
    return [(line, why.reason) for line, why in found]


def rolled(book, name, *faces):
    dice = ScriptedDice(faces)
    result = roll_on(book.tables_by_name[name], book.tables_by_name, dice)
    assert not dice.remaining
    return result.text


def test_each_kind_of_section_is_read():
    book, found, *_ = read(BOOK)
    assert (found, book.name, book.settings) == ([], "Marsh", {"lethal": "on"})
    assert book.command(GAMES[SYSTEM].rules).settings["heavy.strike"] == "4"
    assert book.stock.named("eel spear", "weapon").values == {
        "weapon.Eel spear": "12",
        "weapon.Eel spear.critical": "9",
    }
    assert (book.effects[0].modifiers, book.effects[0].rounds) == ({"evasion": -2}, 3)
    assert (
        book.monsters[0].values.items()
        >= {"life-points": "2D6+10", "spell.Frost.cost": "8"}.items()
    )
    assert book.groups == {"Coven": {"Bog hag": 3, "wolf": 2}}


def test_a_result_can_hold_dice_and_roll_on_another_table():
    book = read(BOOK).book
    assert rolled(book, "weather", 4) == "Mist"
    assert rolled(book, "weather", 5, 6, 2, 3) == "Hail for 3 hours"
    assert rolled(book, "weather", 6, 3, 4) == "2D6(7) frogs"


def test_a_table_that_rolls_on_itself_now_and_then_is_allowed_and_bounded():
    book, found, *_ = read("[table Loot]\n1D2\n1: coin\n2: {Loot} and {Loot}")
    assert (found, rolled(book, "loot", 2, 1, 1)) == ([], "coin and coin")
    with pytest.raises(Refusal, match="too-many-table-rolls"):
        roll_on(book.tables[0], book.tables_by_name, ScriptedDice([2] * 200))


def test_one_of_bcdices_original_tables_is_read_as_it_is():
    reading = read("飲み物表\n1D3\n1:水\n2:緑茶\\nおかわり\n3:ＳＯＤＡ\n")
    assert (reading.faults, reading.is_one_table) == ([], True)
    assert rolled(reading.book, "飲み物表", 3) == "ＳＯＤＡ"


def test_all_the_faults_are_found_at_once_with_their_lines():
    text = """game: GURPS
[settings]
speed: 3
lethal: perhaps
[table A]
1D6
1-3: {B}
3-4: {Nowhere}
[table B]
1D2
1-2: {C}
[table C]
1D2
1-2: {B}
[rules stances]
reckless: attack +1
heavy: damage 1D6
nimble: evasion +11
[spell Frost]
does: freeze
colour: blue
[monster Hag]
level 4
charm 9
[group Coven]
Witch: 2
[body Blob]
[potato Chip]
[table A]
"""
    assert faults(text) == [
        (1, "book-of-another-game"), (3, "no-such-setting"), (4, "not-one-of"), (5, "rows-missing"),
        (8, "rows-overlap"), (8, "no-such-table"), (9, "table-endless"), (12, "table-endless"),
        (16, "not-one-of"), (17, "bad-row"), (18, "out-of-range"), (20, "bad-power"), (21, "not-one-of"),
        (24, "bad-book-value"), (26, "no-such-monster"), (27, "not-in-this-game"),
        (28, "bad-book-heading"), (29, "book-name-twice"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "saved",
    [
        BOOK.replace("\n", "\r\n").encode("utf-8-sig"),
        BOOK.replace("\n", " \r\n\r\n").encode("utf-16"),
        BOOK.replace("[", "【")
        .replace("]", "】")
        .replace(": ", "：")
        .replace("1-4", "１〜４")
        .encode("cp932"),
        BOOK.replace("[table Weather]\n1D6", "［表　Weather］\n１ｄ６")
        .replace("11-26", "１１ー２６")
        .encode(),
    ],
    ids=["notepad", "utf-16", "shift-jis", "ime"],
)
def test_a_book_is_the_same_however_it_was_saved(saved):
    assert read(decode_text(saved)) == read(BOOK)


def test_a_later_row_leaves_an_earlier_range_the_rest_of_its_totals():
    def book(rows):
        return Book("beast-bind", "B", rules={"humanity": rows})

    rows = editions.merged(book({"0-39": "armour +2"}), book({"10-19": "armour +5"})).rules[
        "humanity"
    ]
    assert rows == {"0-9": "armour +2", "10-19": "armour +5", "20-39": "armour +2"}


@pytest.mark.parametrize("system", GAMES)
def test_the_ready_made_things_are_a_book_like_any_other(system):
    game = GAMES[system]
    book, found, *_ = read(shipped_text(game.blank("-").starter_set.package), system)
    assert found == []
    assert [monster.name for monster in book.monsters] == list(game.templates)
    for monster in book.monsters:
        ready_made = recruit(game, voice_of(system), monster.name)
        assert texts_of(fighter_of(game, monster)) == texts_of(ready_made)


def part_of(book, chance):
    """Some of each kind of entry."""

    def some(entries):
        return [one for one in entries if chance.random() < 0.25] or list(entries)[:1]

    rules = {name: kept for name, rows in book.rules.items() if (kept := dict(some(rows.items())))}
    settings = dict(some(book.settings.items()))
    return Book(book.system, book.name, settings, rules, some(book.pieces), some(book.monsters)[:2], {}, some(book.effects), book.tables)  # fmt: skip


@pytest.mark.parametrize("system", GAMES)
@settings(max_examples=4, phases=[Phase.generate])
@given(seed=st.integers(), language=st.sampled_from(LANGUAGES))
def test_an_export_comes_back_unchanged(system, seed, language):
    game, voice = GAMES[system], voice_of(system, language)
    own = read(BOOK).book if system == SYSTEM else None
    book = part_of(editions.in_full(game, voice, game.rules(), own), random.Random(seed))
    reading = read(write_book(game, voice, book), system, language)
    assert reading.faults == []
    assert editions.entries(reading.book) == editions.entries(book)


def test_fuzzing_the_reader_raises_only_refusals():
    chance, outcomes = random.Random(20), Counter()
    splices = [*"[]{}:-+#\n 0", "D66", "999999", "[table A]\n", "{Weather}", "name: x\n", "\0", "."]
    for _ in range(150):
        text = BOOK
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(splices) + text[at + chance.choice([0, 1, 6]) :]
        book, found, *_ = read(text)
        outcomes[bool(found)] += 1
        for table in () if found else book.tables:
            assert roll_on(table, book.tables_by_name, SeededDice(1)).text
    assert outcomes[True]
    assert outcomes[False]


@pytest.mark.parametrize("typed", ["battleaxe 15", "バトルアックス15"])
def test_a_book_changes_a_standard_weapon_of_sword_world(typed):
    book = read("[weapon battleaxe]\ntype: battleaxe\nweapon class: maces\ngrip: two hands").book
    stocked = GAMES[SYSTEM].stocked(book.stock)
    (axe,) = recruit(stocked, voice_of(SYSTEM), "fighter", "Rolf", f"Strength 15 {typed}").weapons
    assert (axe.key_in_hand, axe.adds.attack, axe.takes_both_hands) == (15 + 5, 1, True)


@pytest.mark.parametrize("system", GAMES)
def test_the_whole_book_in_japanese_has_no_id_and_comes_back_unchanged(system):
    game, voice = GAMES[system], voice_of(system, "ja")
    book = editions.in_full(game, voice, game.rules(), None)
    text = write_book(game, voice, book)
    assert raw_ids([text]) == []
    assert editions.entries(read(text, system, "ja").book) == editions.entries(book)
