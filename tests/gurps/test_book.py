"""The two house tables and the ready-made weapons, as a table's book changes them."""

import pytest

from bot.books import editions
from bot.books.reading import read_book
from bot.books.writing import write_book
from bot.i18n import LANGUAGES
from bot.local.records import Upload
from bot.sheets.recruits import recruit
from rules.engine.events import FromTheBook
from rules.engine.gm_requests import GoOn
from rules.engine.powers.settling import SettlePower
from rules.engine.use_book import UseBook
from rules.gurps import tables
from rules.gurps.armoury import READY_MADE
from rules.gurps.attacks import Attack
from rules.gurps.events import Attacked, Wounded
from rules.gurps.gear import Ground
from tests.gurps.field import d, duel
from tests.support.bench import GAMES, voice_of

GAME = GAMES["gurps"]


def read(text, language="en"):
    return read_book(GAME, voice_of("gurps", language), text)


def duel_by(text):
    book, faults, *_ = read(text)
    assert not faults
    field, kai, orc = duel(orc="hp 99")
    return field.act(book.command(GAME.rules)), kai, orc


def everything(language):
    voice = voice_of("gurps", language)
    return write_book(GAME, voice, editions.in_full(GAME, voice, GAME.rules(), None))


# Kai's 2d show 7, or count as 12, against DR 3.
@pytest.mark.parametrize(
    ("row", "dice", "damage", "dr"),
    [
        ("basic damage x2.5; ignore DR", [d(7, 2)], 17, 0),
        ("最大ダメージ；基本ダメージ×２", [], 24, 3),
        ("nothing", [d(7, 2)], 7, 3),
    ],
)
def test_a_critical_row_of_named_results(row, dice, damage, dr):
    field, kai, orc = duel_by(f"[rules critical hits]\n8: {row}")
    field.act(Attack(kai, orc), 4, 8, *dice)
    assert (field.one(Wounded).damage, field.one(Wounded).dr) == (damage, dr)
    assert field.one(FromTheBook).table == "critical-hits"


def test_the_rows_that_a_book_leaves_are_as_they_were():
    field, kai, orc = duel_by("[rules critical hits]\n8: nothing")
    field.act(Attack(kai, orc), 4, 9, d(7, 2))
    assert (field.one(Wounded).damage, field.told(FromTheBook)) == (10, [])


def test_a_power_befalls_the_target_of_a_critical_and_the_one_who_fumbles():
    book = "[rules criticals]\n8: prone\n[rules fumbles]\n8: damage 1d past armour; dodge -2"
    field, kai, orc = duel_by(book)
    field.act(Attack(kai, orc), 4, 8, d(2, 2))
    assert (field[kai].prone, field[orc].prone) == (False, True)
    field.turn_of(kai).act(Attack(kai, orc), 18, 8, [3])
    assert (field[kai].hp_lost, field[kai].effects[0].modifiers) == (3, {"dodge": -2})
    assert field[kai].in_hand.name == "sword"


def test_the_gms_words_are_asked_and_outlast_the_book_in_the_middle_of_a_double():
    field, kai, orc = duel_by("[rules fumbles]\n8: gm A strap breaks")
    field.act(Attack(kai, orc, option="double"), 18, 8).act(UseBook(None))
    assert field.encounter.expect(SettlePower).text == "A strap breaks"
    field.act(GoOn(kai), 18, 8)
    assert (len(field.told(Attacked)), field[kai].weapons[0].lies) == (1, "own-front")


@pytest.mark.parametrize("total", range(3, 19))
def test_a_whole_table_is_replaced(total):
    field, kai, orc = duel_by(
        "[ルール表 ファンブル]\n3D6\n3-10: 武器が敵陣後列へ飛ぶ\n11+: 軽い自傷"
    )
    fighter = field.act(Attack(kai, orc), 18, total)[kai]
    expected = ("enemy-back", 0) if total <= 10 else (None, 1)
    assert (fighter.weapons[0].lies, fighter.hp_lost, fighter.prone) == (*expected, False)


@pytest.mark.parametrize(
    ("table", "row", "reason"),
    [
        ("criticals", "8: basic-damage x1.25", "bad-multiplier"),
        ("criticals", "8: basic-damage +2", "bad-multiplier"),
        ("criticals", "8: basic-damage x2; basic-damage x3", "bad-multiplier"),
        ("criticals", "8: drop-weapon", "bad-power"),
        ("fumbles", "8: hurt-self; hit-self", "results-clash"),
        ("fumbles", "8: weapon-flies-back; weapon-flies-away", "results-clash"),
        ("fumbles", "2: fall", "row-out-of-range"),
    ],
)
def test_a_row_that_makes_no_sense_is_refused(table, row, reason):
    assert [(line, why.reason) for line, why in read(f"[rules {table}]\n{row}").faults] == [
        (2, reason)
    ]


def test_the_ready_made_rows_can_be_read_with_no_table():
    assert tables.ROW_TOPS == (3, 6, 9, 12, 15, 17, 18)
    assert tables.critical_row(14) == tables.Critical(3, ignores_dr=True)
    assert tables.fumble_row(3) == (True, True, Ground.OWN_BACK, tables.SelfHarm.NORMAL)


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_export_of_everything_reads_back_with_both_tables_and_every_weapon(language):
    book, faults, *_ = read(everything(language), language)
    assert faults == []
    assert book.rules == {table.name: table.rows for table in GAME.rules.rule_tables}
    assert [piece.name for piece in book.pieces if piece.kind == "weapon"] == list(READY_MADE)
    voice, stats = voice_of("gurps", language), "weapon.halberd 13 weapon.sling 12"
    by_the_book = recruit(GAME.stocked(book.stock), voice, "fighter", stats=stats)
    assert by_the_book.weapons == recruit(GAME, voice, "fighter", stats=stats).weapons


def test_a_book_changes_a_ready_made_weapon():
    game = GAME.stocked(read("[weapon Shortsword]\ndamage: sw+1").book.stock)
    swing, thrust = recruit(game, voice_of("gurps", "en"), "fighter", stats="Shortsword 13").weapons
    assert (swing.damage, swing.type, swing.skill, thrust.skill) == ("sw+1", "cutting", 13, 13)


def test_a_book_changes_the_thrust_that_comes_with_a_weapon():
    game = GAME.stocked(read("[weapon shortsword-thrust]\ndamage: thr+1").book.stock)
    swing, thrust = recruit(game, voice_of("gurps", "en"), "fighter", stats="Shortsword 13").weapons
    assert (swing.damage, thrust.damage, swing.skill, thrust.skill) == ("sw", "thr+1", 13, 13)


async def test_a_row_on_a_closed_npc_shows_the_gm_its_words_and_why_names_the_book(room):
    await room.start("gurps", sample=False)
    text = "book: Moor\n[rules criticals]\n8: maximum-damage; basic-damage x2; gm A strap breaks"
    offered = await room.slash(room.gm, "book import", file=Upload("book.txt", text.encode()))
    await room.press(room.gm, "Play by", offered)
    await room.slash(room.ann, "encounter join", character="Ada", stats="DX 16")
    await room.as_gm("gm add", name="Orc", stats="DX 8 hp 99")
    await room.as_gm("initiative")
    room.dice.load(*d(4), *d(8))
    await room.slash(room.ann, "attack", target="Orc")
    assert "maximum damage ×2" in room.transcript
    assert "A strap breaks" in (await room.prompt()).text
    why = await room.press(room.ann, "Why?")
    assert "critical hits table is from the table's book, Moor" in why.text
