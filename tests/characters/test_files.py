"""Files as people really save them."""

import itertools
import json
import random
from collections import Counter
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.i18n import LANGUAGES
from bot.sheets import ccfolia, text_sheet
from bot.sheets.character import character_of
from bot.sheets.files import read_file
from bot.sheets.importing import accounts_of
from bot.sheets.recruits import recruit
from bot.storage.documents import encode
from rules.engine import Refusal
from rules.engine.gm_commands import set_value
from tests.characters.samples import CCFOLIA, TEXT, UDONARIUM, VALUES, piece, zipped
from tests.support.bench import GAMES, voice_of

SAMPLES = {"text": TEXT, "ccfolia": CCFOLIA, "udonarium": UDONARIUM}
EXPECTED = {
    "str": "14",
    "con": "15",
    "siz": "11",
    "int": "10",
    "pow": "10",
    "dex": "16",
    "app": "10",
    "dodge": "45",
    "scan": "55",
    "broadsword": "65",
}
FORMS = {
    "clean": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "shift-jis": lambda text: text.encode("cp932"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be-bare": lambda text: text.encode("utf-16-be"),
    "full-width": lambda text: text.replace("14", "１４").replace("STR", "ＳＴＲ").encode(),
    "case": lambda text: text.replace("STR", "sTr").replace('"params"', '"Params"').encode(),
    "blank-lines": lambda text: ("\n\n" + text.replace("\n", "\n  \n")).encode(),
    "title": lambda text: f"My character sheet\n{text}".encode(),
    "fence": lambda text: f"```json\n{text}\n```".encode(),
    "tight-fence": lambda text: f"```{text}```".encode(),
    "bare-numbers": lambda text: (
        text.replace('"14"', "14").replace('"15"', "15.0").replace("13", '"13"').encode()
    ),
    "missing-keys": lambda text: (
        text.replace('"kind": "character",', "").replace('"max"', '"x"').encode()
    ),
    "brackets": lambda text: text.replace("CON", "【CON】").encode(),
}


def imported(data, *, chosen=None, usual="runequest", wanted=None):
    data = data.encode() if isinstance(data, str) else data
    return accounts_of(read_file(data, GAMES, wanted), GAMES, "en", chosen=chosen, usual=usual)


def refusal(data, **keywords):
    with pytest.raises(Refusal) as caught:
        imported(data, **keywords)
    return GAMES.voice_for(caught.value, voice_of("runequest")).refusal(caught.value)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", SAMPLES)
def test_every_form_gives_the_same_character(kind, form):
    (account,) = imported(FORMS[form](SAMPLES[kind]))
    assert (account.character.name, account.character.values) == ("ミラ", EXPECTED)
    assert account.defaulted == ["int", "pow", "app"]


def test_what_is_not_understood_is_reported_and_can_serve_the_palette():
    (account,) = imported(
        piece(values=VALUES | {"運勢": "80", "POW": "lots"}).replace("筋力", "{運勢}")
    )
    assert account.not_understood == ["POW lots", "運勢 80"]
    assert account.character.palette[-1] == "//運勢=80"


def test_a_room_needs_a_name_and_a_bare_ampersand_is_forgiven():
    room = zipped(f"<room>{piece('A & B')}{piece()}</room>")
    assert "A & B, ミラ. Say which" in refusal(room)
    assert imported(room, wanted="a & b")[0].character.name == "A & B"


def test_a_new_pieces_dummy_values_are_warned_of():
    dummy = {"HP": 200, "MP": 100} | dict.fromkeys(
        ("器用度", "敏捷度", "筋力", "生命力", "知力", "精神力"), 24
    )
    (account,) = imported(piece(values=dummy), usual=None)
    assert (account.character.system, account.warnings) == ("sword-world", ["import-dummy"])


def test_an_adventurer_who_lists_a_level_stays_an_adventurer():
    values = {"レベル": 3, "生命点": 9, "筋力": 15, "ファイター": 3}
    (account,) = imported(
        piece(values=values).replace("1d100&lt;=55 【視力】", "K17+5 大剣\nK12@13 防御"),
        usual="sword-world",
    )
    assert (
        account.character.values.items()
        >= {"strength": "15", "weapon.大剣": "17", "armour-key": "12"}.items()
    )


@pytest.mark.parametrize(
    ("data", "looks_like"),
    [
        (piece(values=VALUES | {"SAN": 50}), "Call of Cthulhu"),
        (piece(dicebot="SwordWorld2.5"), "SwordWorld2.5"),
        ("name: A\n器用度 12\n敏捷度 14\n精神力 9\nSTR 9", "Sword World"),
    ],
    ids=range(3),
)
def test_a_sheet_for_another_game_is_taken_only_on_request_and_with_a_warning(data, looks_like):
    assert f"looks like a sheet for {looks_like}" in refusal(data)
    assert imported(data, chosen="runequest")[0].warnings == ["import-doubt"]


def test_a_sheet_that_names_its_game_goes_there():
    text = "game: Sword World\nname: A\nStrength 9"
    assert imported(text)[0].character.system == "sword-world"
    assert "says that it is for Sword World" in refusal(text, chosen="runequest")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("name: A\n\nSTR 0", "Line 3: “0” must be a whole number from 1 to 999"),
        ("name: A\nCON 2d6-2", "Line 2: “2D6-2” must be"),
        ("name: A\nSTR: strong", "Line 2: “strong” must be"),
        ("name: A\ncount: many", "Line 2"),
        ("name: A\nhello", "found nothing"),
        ('title\n{"kind": "character",\n"data": }', "Line 3 is not valid JSON"),
        ('{"hello": 1}', "neither"),
        ("<character>\n<data></character>", "Line 2 is not valid XML"),
        ('<!DOCTYPE a [<!ENTITY x "y">]><character/>', "DTD"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
        (b"x" * 2_000_001, "at most 2 MB"),
        (zipped(" " * 2_000_001), "at most 2 MB"),
        (zipped("", "other.txt"), "no `data.xml`"),
        (zipped(UDONARIUM)[:60], "damaged"),
        (b"\x89PNG\x81\xff\x81", "cannot read that as text"),
        ("STR 9\n" * 1001, "at most 1000"),
    ],
    ids=itertools.count(),
)
def test_a_bad_file_is_refused_with_its_cause(data, message):
    assert message in refusal(data)


@pytest.mark.parametrize("kind", [*SAMPLES, "zip"])
def test_fuzzing_a_reader_raises_only_refusals(kind):
    chance, original = (
        random.Random(kind),
        zipped(UDONARIUM) if kind == "zip" else SAMPLES[kind].encode(),
    )
    splices = [
        b"",
        b"null",
        b"[]",
        b"{}",
        b'"',
        b"\\ud800",
        b"1e999",
        b".",
        b":",
        b"\n",
        b"\0",
        b"weapon.",
        b"#1",
        b"<",
        b"-",
        b"name:",
    ]
    outcomes = Counter()
    for _ in range(150):
        data = bytearray(original)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice([0, 0, 1, 4])] = chance.choice(
                [*splices, chance.randbytes(1)]
            )
        try:
            outcomes["read"] += bool(encode([each.character for each in imported(bytes(data))]))
        except Refusal:
            outcomes["refused"] += 1
    assert outcomes["refused"]


def varied(system, chance):
    """A ready-made character with some values changed, and a weapon with an awkward name."""
    game, voice = GAMES[system], voice_of(system)
    fighter = recruit(
        game,
        voice,
        chance.choice(list(game.templates)),
        chance.choice(["Ｄａｎ: 2", "名無し", "*x*"]),
    )
    awkward = "weapon." + chance.choice(["Mk 2: Axe", "炎の剣+1", "name"])
    for key in [awkward, *chance.sample(list(fighter.sheet()), 4)]:
        trial = deepcopy(fighter)
        with suppress(Refusal):
            trial.make_room(key)
            slot = trial.sheet().get(key)
            set_value(
                trial, key, chance.choice((slot and slot.choices) or [str(chance.randint(1, 15))])
            )
            fighter = trial
    character = character_of(game, fighter)
    character.palette = chance.choice([[], ["1d100<=50 【目星】", "name: x", "//a={b}"]])
    return character


@pytest.mark.parametrize("system", GAMES)
@settings(max_examples=8, phases=[Phase.generate])
@given(chance=st.randoms(use_true_random=False), language=st.sampled_from(LANGUAGES))
def test_an_export_comes_back_unchanged(system, chance, language):
    character, game, voice = varied(system, chance), GAMES[system], voice_of(system, language)
    for data in (text_sheet.write(game, voice, character), ccfolia.write(game, voice, character)):
        (account,) = imported(data, usual=None)
        assert (account.character, account.not_understood) == (character, [])


def test_a_counter_gives_its_maximum_unless_it_is_a_tally():
    status = [{"label": "罪", "value": 2, "max": 7}, {"label": "人間性", "value": 35, "max": 60}]
    (account,) = imported(json.dumps({"name": "A", "status": status}), chosen="beast-bind")
    assert account.character.values.items() >= {"sin": "2", "humanity": "35"}.items()
