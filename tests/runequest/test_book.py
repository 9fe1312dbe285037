"""A table's book: its rows for the rules' tables, its gear, and the example in the docs."""

import re
from pathlib import Path

import pytest

from bot.books import editions
from bot.books.reading import read_book
from bot.books.writing import write_book
from bot.i18n import LANGUAGES
from bot.sheets.recruits import recruit
from bot.ui.narration import narrate
from bot.ui.view import View
from bot.ui.why import explain
from rules.engine.gm_requests import GoOn
from rules.engine.powers.settling import SettlePower
from rules.engine.use_book import UseBook
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Parry, Waive
from rules.runequest.equipment.weapons import weapon
from rules.runequest.events import Wounded
from rules.runequest.rounds.deeds import Staunch
from rules.runequest.tables import TABLES
from tests.books.test_at_the_table import offered
from tests.runequest.arena import ARI, CHEST, FAILURE, FOE, FUMBLE, HEAD, STURDY, SUCCESS, Arena
from tests.support.bench import GAMES, voice_of

GAME, VOICE = GAMES["runequest"], voice_of("runequest")
DOCS = Path(__file__).parents[2] / "docs"


def book(text):
    reading = read_book(GAME, VOICE, f"book: Prax\n{text}")
    assert reading.faults == []
    return reading.book


def using(table, rows):
    return book(f"[rules {table}]\n{rows}").command(GAME.rules)


def arena_with(table, rows, *stats, **settings):
    return Arena(*stats, **settings).do(using(table, rows))


def view_of(arena):
    return View(VOICE.words, arena.encounter, True)


def why(arena):
    return "\n".join(explain(view_of(arena), arena.events))


def story(arena):
    return "\n".join(passage.text for passage in narrate(view_of(arena), arena.events))


@pytest.mark.parametrize("row", ["lose-dodge; lose a parry", "回避を失う；受けを失う"])
def test_a_fumble_row_is_replaced_and_why_says_so_in_place_of_our_ruling(row):
    arena = arena_with("fumbles", f"6-7: {row}").blow(FUMBLE, 7)
    assert (arena.foe.lost_attacks, arena.foe.lost_parries, arena.foe.lost_dodges) == (0, 1, 1)
    assert "fumbles table is from the table's book, Prax" in why(arena)
    assert "related edition" not in why(arena)


def test_the_rest_of_its_range_is_as_it_was():
    arena = arena_with("fumbles", "6-7: lose-dodge").blow(FUMBLE, 8)
    assert (arena.foe.lost_attacks, arena.foe.lost_dodges) == (1, 0)
    assert "related edition" in why(arena)
    assert "Prax" not in why(arena)


def test_a_fumble_row_does_what_a_power_can():
    arena = arena_with("fumbles", "1: damage 1D3 general; parry -10 for 2 rounds")
    arena.blow(FUMBLE, 1, (2, 3))
    assert (arena.foe.hp, arena.foe.effects[0].modifiers) == (10, {"parry": -10})


def test_words_for_the_gm_wait_even_if_the_book_is_put_away_meanwhile():
    arena = arena_with("fumbles", "1: gm The torch goes out").threaten()
    arena.do(Parry(ARI), SUCCESS, FUMBLE, 1).do(UseBook(None))
    assert arena.encounter.pending(SettlePower).text == "The torch goes out"
    arena.do(GoOn(ARI), 2, CHEST)
    assert arena.one(Wounded).amount == 3


def test_a_book_that_comes_while_a_blow_waits_decides_its_fumble():
    arena = Arena().threaten().do(using("fumbles", "1-100: nothing"))
    assert arena.do(Waive(ARI), FUMBLE, 6).foe.lost_attacks == 0


def test_a_table_of_nothing_but_further_rolls_comes_to_an_end():
    arena = arena_with("fumbles", "1-100: roll-twice").blow(FUMBLE, *[50] * (1 + 2 + 4 + 8))
    assert arena.foe.lost_attacks == 8


@pytest.mark.parametrize(
    ("table", "struck"), [("hit locations", "head"), ("missile hit locations", "right-leg")]
)
def test_a_melee_blow_falls_by_the_melee_table_alone(table, struck):
    assert arena_with(table, "1-2: head").blow(SUCCESS, 1, 1).one(Wounded).location == struck


def test_a_missile_falls_by_the_missile_table():
    arena = arena_with("missile-locations", "1-2: 左腕", "", "javelin 70")
    assert arena.blow(SUCCESS, 1, 1, weapon="javelin").one(Wounded).location == "left-arm"


def test_another_body_keeps_its_own_locations():
    arena = arena_with("hit-locations", "1-20: chest", "plan=centaur")
    assert arena.blow(SUCCESS, 1, HEAD).one(Wounded).location == "head"


@pytest.mark.parametrize(
    ("row", "lost", "bleeding", "told"),
    [
        ("stop-bleeding", 0, None, "stops bleeding"),
        ("lose-blood; lose-blood", 4, 5, "−4 HP"),
        ("lose-blood; stop-bleeding", 2, None, "and then stops"),
        ("damage 3 general", 3, 5, "bleeds a little"),
    ],
)
def test_a_bleeding_row_is_replaced(row, lost, bleeding, told):
    arena = arena_with("bleeding", f"failure: {row}").set("chest.bleeding", 5).idle(FAILURE)
    assert (12 - arena.ari.hp, arena.ari.parts["chest"].bleeding) == (lost, bleeding)
    assert told in story(arena)


def test_a_bleeding_row_can_tire_and_ask_the_gm():
    arena = arena_with("bleeding", "success: fp -4; gm Flies gather").set("chest.bleeding", 5)
    arena.idle(SUCCESS, (1, 3))
    assert arena.ari.tiredness == 4
    assert arena.do(GoOn(ARI)).encounter.is_declaring


def test_a_bleeding_row_can_drain_con_between_one_wound_and_the_next():
    arena = arena_with("bleeding", "failure: drain con 1").set("chest.bleeding", 5)
    assert arena.set("head.bleeding", 5).idle(FAILURE, FAILURE).ari.constitution == 10


def test_a_bleeding_row_asks_the_gm_between_fights_too():
    arena = arena_with("bleeding", "failure: gm Flies gather").set("chest.bleeding", 5)
    arena.do(Staunch(FOE, ARI, "chest"), FAILURE, FAILURE)
    assert arena.encounter.pending(SettlePower).text == "Flies gather"
    assert arena.do(GoOn(ARI)).encounter.is_at_leisure


@pytest.mark.parametrize(
    ("table", "location"), [("head", "head"), ("trunk", "abdomen"), ("limb", "left-leg")]
)
def test_a_maiming_row_is_replaced(table, location):
    arena = arena_with(f"{table} maiming", "1: lose POW; damage 2 general; gm A scar", STURDY)
    arena.set("asleep", "on").hurt(68, location, "crushing", dice=[1])
    assert (arena.ari.power, arena.ari.hp) == (9, 100 - 68 - 2)
    assert arena.encounter.pending(SettlePower).text == "A scar"
    assert not arena.do(GoOn(ARI)).encounter.agenda


@pytest.mark.parametrize(
    ("year", "row", "chance"),
    [
        ("1996", "behind: melee +25", 95),
        ("1996", "behind: melee +10; melee x3/4", 60),
        ("1998", "behind: 近接 ×2", 140),
    ],
)
def test_a_situation_is_replaced(year, row, chance):
    arena = arena_with(f"situations-{year}", row, profile=year)
    assert arena.preview(Attack(FOE, ARI, behind=True))["chance"] == chance


@pytest.mark.parametrize(("year", "chance"), [("1996", 95), ("1998", 80)])
def test_only_the_situation_table_in_force_counts_and_is_named(year, chance):
    arena = arena_with(f"situations-{year}", "behind: melee +25").blow(99, behind=True)
    assert arena.chances("attack") == [chance]
    assert ("Prax" in why(arena)) == (year == "1996")


def test_a_book_can_bring_in_a_situation_that_the_year_lacks():
    attack = Attack(FOE, ARI, two_actions=True)
    assert Arena().begin().refusal(attack) == "field-does-not-apply"
    assert arena_with("situations-1996", "two-actions: melee +15").preview(attack)["chance"] == 85


@pytest.mark.parametrize(
    ("table", "row", "reason"),
    [
        ("fumbles", "1: roll-twice; roll-thrice", "row-rolls-again-twice"),
        ("fumbles", "1: lose-lunch", "bad-power"),
        ("hit-locations", "1: head; chest", "row-needs-one-location"),
        ("hit-locations", "1: nothing", "row-needs-one-location"),
        ("hit-locations", "21: head", "row-out-of-range"),
        ("bleeding", "failure: fp x2", "bad-row"),
        ("limb-maiming", "6: damage 20 slashing", "row-wounds-again"),
        ("situations-1996", "blind: melee x0", "bad-row"),
        ("situations-1996", "blind: gm Guess", "bad-row"),
    ],
)
def test_a_row_that_makes_no_sense_is_refused_with_its_line(table, row, reason):
    (fault,) = read_book(GAME, VOICE, f"[rules {table}]\n{row}").faults
    assert (fault.line, fault.why.reason) == (2, reason)


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_export_of_everything_has_the_tables_and_gear_and_comes_back_unchanged(language):
    voice = voice_of("runequest", language)
    whole = editions.in_full(GAME, voice, GAME.rules(), None)
    whole.monsters = []
    text = write_book(GAME, voice, whole)
    reading = read_book(GAME, voice, text)
    assert reading.faults == []
    assert editions.entries(reading.book) == editions.entries(whole)
    assert list(reading.book.rules) == [table.name for table in TABLES]
    assert {"halberd-weapon", "plate"} <= {piece.name for piece in reading.book.pieces}
    assert "-weapon]" not in text
    stocked = GAME.stocked(reading.book.stock)
    assert recruit(stocked, voice, "fighter", None, "halberd 40").weapons[-1] == weapon(
        "halberd-weapon", 40
    )


def test_a_book_changes_ready_made_gear_under_any_of_its_names():
    stock = book("[weapon broadsword]\ndamage: 1D8+2\n[armour chain]\nsuit: chainmail\narmour: 9")
    stats = "sword 50 suit=chainmail"
    fighter = recruit(GAME.stocked(stock.stock), VOICE, "fighter", None, stats)
    assert (fighter.weapon("broadsword").damage, fighter.parts["head"].armour) == ("1D8+2", 9)


@pytest.mark.parametrize(
    ("stats", "weapons"),
    [
        ("battleaxe 50", ["fist", "battleaxe"]),
        ("heater 50", ["fist", "shortsword", "heater"]),
        ("battleaxe 50 shortsword 40", ["fist", "shortsword", "battleaxe"]),
    ],
)
def test_the_plain_fighters_shortsword_gives_way_to_a_typed_weapon(stats, weapons):
    assert [one.name for one in recruit(GAME, VOICE, "fighter", None, stats).weapons] == weapons


def test_the_docs_name_every_table_and_result():
    page = (DOCS / "runequest.md").read_text("utf-8")
    words = {word for table in TABLES for word in (table.name, *table.results, *table.keys)}
    assert {word for word in words if f"`{word}`" not in page} == set()


async def test_damage_to_a_side_passes_over_its_ghost(room):
    await room.start("runequest", sample=False)
    await room.as_gm("gm add", template="ghost")
    await room.as_gm("gm add", name="Bob")
    await room.as_gm("gm damage", fighter="foes", amount=2)
    assert [one.max_hp - one.hp for one in await room.encounter()] == [0, 2]


async def test_the_example_in_the_docs(room):
    example = re.search("```text\n(.*?)```", (DOCS / "book.md").read_text("utf-8"), re.DOTALL)[1]
    await room.start("runequest", sample=False)
    await room.press(room.gm, "Play by", await offered(room, example))
    stats = "pow 14 dex 16 broadsword 70 spells: Sandblast"
    await room.slash(room.ann, "encounter join", character="Vasana", stats=stats)
    room.dice.load(*[3] * 7)
    await room.as_gm("gm add", template="Cactoid")
    cactoid = await room.fighter("Cactoid")
    assert (cactoid.max_hp, list(cactoid.parts)) == (11, ["root", "trunk", "crown"])

    await room.as_gm("initiative")
    await room.slash(room.ann, "cast", spell="Sandblast", target="Cactoid")
    room.dice.load(SUCCESS, SUCCESS, 2)
    await room.as_gm("rq ready", fighter="Cactoid")
    cactoid = await room.fighter("Cactoid")
    assert (cactoid.hp, cactoid.effects[0].modifiers) == (9, {"attack": -20})

    await room.slash(room.ann, "attack", target="Cactoid")
    await room.as_gm("rq ready", fighter="Cactoid")
    room.dice.load(SUCCESS, 3, 18)
    await room.press(room.gm, "Save my defence")
    assert (await room.fighter("Cactoid")).parts["crown"].damage == 3 + 1 - 2

    await room.slash(room.ann, "attack", target="Cactoid")
    await room.as_gm("rq ready", fighter="Cactoid")
    room.dice.load(FUMBLE, 3)
    await room.press(room.gm, "Save my defence")
    assert (await room.fighter("Vasana")).lost_attacks == 1
    assert "Sand gets in the eyes" in (await room.prompt()).text
    assert "from the table's book, Prax" in (await room.press(room.ann, "Why")).text

    room.dice.load(5, 3)
    assert "Rain for 3 hours" in (await room.slash(room.ben, "book roll", name="Weather")).text
