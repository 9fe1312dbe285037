"""What needs another's press, what stays private, and the way on when people vanish."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.local.records import Upload, User
from bot.storage.database import open_database
from rules.engine.names import likeness
from tests.support.bench import GAMES
from tests.support.rooms import Room, to_the_parry


async def forget(room, user):
    await room.press(user, "Delete", await room.slash(user, "forget me"))


async def duel(room, system="sword-world"):
    await room.slash(room.ann, "duel", opponent=room.ben, system=system)
    await room.press(room.ben, "Accept as")


def all_seen_by(room, user):
    return str([(message.text, message.labels) for message in room.seen_by(user)])


# New numbers and new sides


async def test_a_stranger_joins_a_fight_only_by_the_gms_press_who_sees_the_numbers(room):
    await to_the_parry(room)
    asked = await room.slash(
        room.ben, "encounter join", character="Zed", side="foes", stats="str 99 armour 99"
    )
    assert asked.message.pings == (room.gm.id,)
    assert all(text in asked.text for text in ("**Zed** (foes)", "STR 99", "armour 99"))
    for user in (room.ann, room.ben):
        assert "Only the GM" in (await room.press(user, "Agree", asked)).text
    assert len((await room.encounter()).fighters) == 2
    await room.press(room.ann, "Parry")
    await room.world.restart()
    await room.press(room.gm, "Agree", asked)
    zed = await room.fighter("Zed")
    assert (zed.strength, zed.side, (await room.table()).seating.player_of(zed)) == (
        99,
        "foes",
        room.ben.id,
    )
    assert f"<@{room.ben.id}> plays **Zed**" in room.transcript


async def test_leaving_does_not_dodge_a_blow(room):
    await to_the_parry(room)
    asked = await room.slash(room.ann, "encounter leave")
    assert asked.message.pings == (room.gm.id,)
    await room.press(room.gm, "Decline", asked)
    assert "no longer works" in (await room.press(room.gm, "Agree", asked)).text
    room.dice.load(40, 78, 5, 2, 6)
    await room.press(room.ann, "Parry")
    assert (await room.fighter("Ari")).hp == 8


@pytest.mark.parametrize("name", ["Ari\u200b", "A\u2060ri", "Ari\u3164", "Аrі", "ＡＲＩ"])
async def test_a_name_that_looks_alike_brings_back_the_same_fighter(room, name):
    await room.start("runequest", ann="Ari")
    await room.as_gm("gm set", fighter="Ari", name="hp", value="1")
    await room.slash(room.ann, "encounter leave")
    assert (
        "taken"
        in (await room.slash(room.ben, "encounter join", character=name, stats="CON 18")).text
    )
    await room.slash(room.ann, "encounter join", character=name, stats="CON 18")
    assert [(pc.name, pc.hp) for pc in await room.encounter() if pc.pc][-1] == ("Ari", 1)
    assert "taken" in (await room.slash(room.gm, "gm add", name=name)).text


def test_names_that_look_different_are_different():
    names = ["Ari", "Ária", "Orc 1", "Orc l", "カイ", "ガイ", "かい", "Вера", "Vera"]
    assert len({likeness(name) for name in names}) == len(names)
    assert likeness("カイ") == likeness("力イ")


async def test_a_fight_that_looks_finished_is_guarded_until_it_is_ended(room):
    await room.slash(room.ann, "character new", system="gurps", template="fighter", name="Kai")
    await room.start("gurps", sample=False, ann="Kai")
    await room.as_gm("gm add")
    await room.as_gm("initiative")
    await room.slash(room.ann, "encounter leave")
    await room.press(room.gm, "Agree")
    await room.slash(room.ann, "encounter join", character="Kai", side="foes")
    assert "bring **Kai** back into the fight (foes)" in room.channel.public[-1].text
    await room.press(room.gm, "Agree")
    assert (await room.encounter()).finished
    before = (await room.fighter("Kai")).dr
    await room.slash(room.ann, "character edit", field="dr", value="50")
    assert (await room.fighter("Kai")).dr == before
    await room.as_gm("encounter end")
    await room.slash(room.ann, "character load")
    assert (await room.fighter("Kai")).dr == 50


async def test_growth_in_a_duel_needs_the_opponents_press_and_is_paid_for_once(room):
    await duel(room, "gurps")
    before = (await room.encounter())["#1"]
    asked = await room.slash(room.ann, "gurps cp grow", name="dr", value="99", cost=1)
    assert "Only the opponent" in (await room.press(room.ann, "Agree", asked)).text
    assert (await room.encounter())["#1"].dr == before.dr
    for _ in range(2):
        await room.press(room.ben, "Agree", asked)
    after = (await room.encounter())["#1"]
    assert (after.dr, after.cp) == (99, before.cp - 1)


# People who vanish


async def test_an_empty_table_is_its_gms(room):
    await room.start("runequest", sample=False)
    before = await room.version()
    export = Upload("a.json", json.dumps(await room.export()).encode())
    for command, options in (
        ("encounter start", {"system": "runequest"}),
        ("gm import", {"file": export}),
        ("duel", {"opponent": room.ben}),
    ):
        assert (await room.slash(room.ann, command, **options)).is_private
    assert await room.version() == before
    await room.start("gurps")


async def test_when_the_gm_is_forgotten_a_player_takes_over_and_the_party_stays(room):
    await to_the_parry(room)
    await forget(room, room.gm)
    before, stranger = await room.version(), User("Stranger")
    for user, command, options in (
        (stranger, "encounter start", {"system": "runequest"}),
        (stranger, "encounter join", {"character": "Bea"}),
        (room.ann, "encounter leave", {}),
        (room.ann, "gm next", {}),
        (room.ann, "help", {}),
    ):
        assert "/encounter take-over" in (await room.slash(user, command, **options)).text
    assert "Manage Server" in (await room.slash(stranger, "encounter take-over")).text
    assert await room.version() == before
    await room.slash(room.ann, "encounter take-over")
    assert not (await room.slash(room.ann, "gm next")).is_private


async def test_when_the_other_duellist_is_forgotten_there_is_a_way_on(room):
    await duel(room)
    await forget(room, room.ben)
    assert "/encounter take-over" in (await room.slash(room.ann, "gm next")).text
    await room.slash(room.ann, "encounter take-over")
    assert not (await room.slash(room.ann, "gm next")).is_private


async def test_a_duellist_who_is_kept_waiting_can_concede_and_one_who_is_awaited_must_ask(room):
    room.dice.load(1, 1, 6, 6)
    await duel(room)
    assert "Agree" in (await room.slash(room.ann, "encounter leave")).message.labels
    await room.slash(room.ben, "encounter leave")
    assert (await room.encounter()).finished


# Libraries


async def test_a_duel_shows_nothing_of_a_library_until_its_owner_picks(room):
    for user, name in ((room.gm, "The Mayor, a vampire"), (room.ann, "Spy")):
        await room.slash(user, "character new", system="sword-world", template="aldo", name=name)
    choice = await room.slash(room.ann, "duel", opponent=room.gm)
    assert room.channel.public == []
    challenge = (await room.press(room.ann, "Cora", choice)).message
    assert challenge.pings == (room.gm.id,)
    assert "Only the opponent" in (await room.press(room.ann, "my own", challenge)).text
    own = await room.press(room.gm, "my own", challenge)
    assert "Mayor" not in all_seen_by(room, room.ann)
    await room.press(room.gm, "The Mayor", own)
    assert [fighter.name for fighter in await room.encounter()] == ["Cora", "The Mayor, a vampire"]
    assert challenge.id not in room.channel.messages
    assert "Spy" not in all_seen_by(room, room.gm)


async def test_join_does_not_seat_a_gms_only_saved_character_unasked(room):
    await room.slash(room.gm, "character new", system="runequest", template="troll", name="Mayor")
    await room.start("runequest")
    assert (await room.press(room.gm, "Join")).is_private
    assert "Mayor" not in all_seen_by(room, room.ann)


@pytest.mark.parametrize("accepted", [False, True])
async def test_a_forgotten_challengers_sheet_leaves_the_file(room, accepted):
    sheet = f"game: sword-world\nname: Rook\ndexterity 14\n[palette]\n2d6 Quixotic{accepted}"
    await room.slash(room.ann, "character import", file=Upload("a.txt", sheet.encode()))
    await room.slash(room.ann, "duel", opponent=room.ben, character="Rook")
    if accepted:
        await room.press(room.ben, "Accept as")

    def is_on_disk():
        files = room.world.database.parent.glob(f"{room.world.database.name}*")
        return any(f"Quixotic{accepted}".encode() in file.read_bytes() for file in files)

    assert is_on_disk()
    await forget(room, room.ann)
    assert not is_on_disk()


async def test_what_was_deleted_without_wiping_is_wiped_when_the_file_is_next_opened(tmp_path):
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file, isolation_level=None)) as old:
        old.executescript("PRAGMA secure_delete=OFF; CREATE TABLE a (b)")
        old.execute("INSERT INTO a VALUES (?)", ["Quixotic" * 50_000])
        old.execute("DROP TABLE a")
    assert b"Quixotic" in file.read_bytes()
    engine = await open_database(f"sqlite:///{file}")
    async with engine.connect() as connection:
        assert (await connection.exec_driver_sql("PRAGMA secure_delete")).scalar() == 1
    await engine.dispose()
    assert b"Quixotic" not in file.read_bytes()


# Hidden fighters


@pytest.mark.parametrize("system", GAMES)
async def test_a_wait_for_a_hidden_fighter_shows_to_the_gm_alone(room, system):
    first_pc = next(key for key, template in GAMES[system].templates.items() if template.pc)
    await room.start(system, sample=False, ann=first_pc)
    await room.as_gm("gm add", name="Lurker", hidden=True)
    await room.slash(room.ann, "initiative")
    while (await room.encounter()).prompt.waiting[0].fighter == "#1":
        await room.as_gm("gm next", fighter="#1")
    for command in ("help", "attack", "act", "initiative", "encounter status"):
        await room.slash(room.ann, command)
    # Every table's opening card has the GM's menu, which speaks of NPCs.
    seen = re.sub("(live|by post): [a-z ]*npcs[a-z ]*", "", all_seen_by(room, room.ann).lower())
    assert re.findall(".{0,60}(?:lurker|someone|waiting for the gm|npc).{0,40}", seen) == []
    asked = [message for message in room.seen_by(room.gm) if message.viewer][-1]
    assert "Lurker" in asked.text
    before = await room.version()
    await room.press(room.gm, "NPC defaults", asked)
    assert await room.version() != before


async def test_a_gm_who_has_not_acted_lately_is_told_by_direct_message(room):
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm add", name="Lurker", hidden=True)
    await room.world.restart()
    await room.slash(room.ann, "initiative")
    await room.press(room.ann, "Ready")
    (message,) = room.stand_in.api.direct_channels[room.gm.id].public
    assert f"<#{room.channel.id}>" in message.text
    assert str(room.gm.id) not in room.transcript.partition("is the GM")[2]


async def test_a_player_may_take_a_hidden_fighters_name(room):
    await room.start("runequest", sample=False)
    await room.as_gm("gm add", template="ari", hidden=True, side="foes")
    await room.as_gm("gm set", fighter="Ari", name="pc", value="off")
    assert "Ari" in await room.suggest(room.ann, "encounter join", "character")
    joined = await room.slash(room.ann, "encounter join", character="Ari")
    assert "Ari 2" not in joined.text
    assert [(one.name, one.hidden) for one in await room.encounter()] == [
        ("Ari 2", True),
        ("Ari", False),
    ]


# Exports


@pytest.mark.parametrize("system", GAMES)
async def test_an_export_with_a_name_in_place_of_an_id_is_refused(room, system):
    await room.start(system)
    await room.as_gm("initiative")
    await room.as_gm("gm next")
    export = await room.export()
    export["encounter"]["take"] = None
    head, *tails = json.dumps(export).split('"#')
    other = Room(room.world)
    for index in range(0, len(tails), 3):
        spoilt = [f'"{"Troll" if at == index else "#"}{tail}' for at, tail in enumerate(tails)]
        await other.slash(
            other.gm, "gm import", file=Upload("a.json", (head + "".join(spoilt)).encode())
        )
        assert await other.table() is None, tails[index - 1][-30:]


async def test_a_counter_whose_name_is_like_an_id_is_exported_and_imported(room):
    await room.start("runequest", ann="Ari")
    await room.slash(room.ann, "counter", name="#1234567890", to=3)
    other = Room(room.world)
    await other.as_gm("gm import", file=Upload("a.json", json.dumps(await room.export()).encode()))
    assert (await other.fighter("Ari")).counters == {"#1234567890": 3}
