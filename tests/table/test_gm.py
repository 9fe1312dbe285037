"""The GM's hand: harm, effects, secrets, undo, amending and files."""

import json
import random
import re

import msgspec
import pytest

from bot.local.records import Upload, snowflake
from bot.table.commands import Redo, Undo
from bot.table.state import Actor
from rules import ScriptedDice
from rules.engine.gm_commands import Affect
from rules.engine.offers import offers
from rules.engine.table import Begin, Next
from tests.support.bench import GAMES, Bench
from tests.support.random_play import random_verb
from tests.support.rooms import Room


@pytest.fixture
async def table(room):
    await room.start("runequest", ann="Ari")
    return room


async def test_a_crowd_is_numbered_and_names_are_told_apart(table):
    await table.as_gm("gm add", name="Rat", count=12, stats="STR 3 CON 4 SIZ 2")
    assert "**Rat** 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 unhurt" in table.tracker.text
    for name in ("Daniel", "Dan"):
        await table.as_gm("gm add", name=name)
    await table.as_gm("gm damage", fighter="dan", amount=1)
    assert [(await table.fighter(name)).hp for name in ("Dan", "Daniel")] == [9, 10]
    assert (
        "could be Daniel, Dan"
        in (await table.slash(table.gm, "gm damage", fighter="Da", amount=1)).text
    )
    assert "at most 100" in (await table.slash(table.gm, "gm add", count=80)).text


@pytest.mark.parametrize("system", ["runequest", "sword-world"])
async def test_one_press_declares_for_all_npcs(room, system):
    await room.start(system, sample=False)
    await room.as_gm("gm add", count=5)
    await room.slash(
        room.ann,
        "encounter join",
        character="Hero",
        stats="armour 1" if system == "runequest" else "fighter 15",
    )
    await room.as_gm("initiative")
    await room.press(room.gm, "NPC defaults")
    assert [seat.fighter for seat in (await room.encounter()).prompt.waiting] == ["#6"]


async def test_an_effect_changes_the_chance_is_remembered_and_runs_out(table):
    await table.as_gm(
        "gm effect", fighter="Ari", name="Bladesharp", modifiers="broadsword attack +10", rounds=1
    )
    await table.as_gm("gm effect", fighter="Ari", name="bladesharp", rounds=0)
    assert list(await table.suggest(table.gm, "gm effect", "name")) == [
        "Bladesharp broadsword attack +10"
    ]
    await table.as_gm("gm effect", fighter="Ari", name="Bladesharp")
    await table.as_gm("initiative")
    assert "Troll (SR 7, 80%)" in await table.suggest(table.ann, "attack", "target")
    while (await table.encounter()).round == 1:
        await table.as_gm("gm next")
    assert not (await table.fighter("Ari")).has_effect("Bladesharp")


@pytest.mark.parametrize(
    ("until", "whose", "attack"), [("start", "#1", 8), ("end", "#1", 11), ("end", "#2", 8)]
)
def test_an_effect_lasts_until_the_start_or_end_of_a_turn(until, whose, attack):
    bench = Bench("sword-world")
    bench.add("Aldo", template="aldo", pc=True)
    bench.add("Bree", template="bree")
    bench.do(Begin(), 1, 1, 6, 6).do(Affect("#1", "Luck", {"attack": 3}, until=until, whose=whose))
    bench.do(Next()).do(Next(), 1, 1, 1, 2, 6, 6, 1, 1, 6, 6)
    assert bench.rolls("attack")[1].total == attack
    assert bench["#1"].effects == []


async def test_a_hidden_fighter_is_nowhere_until_shown(table):
    await table.as_gm("gm add", template="wolf", name="Lurker", hidden=True)
    await table.as_gm("gm set", fighter="Lurker", name="STR", value="30")
    await table.slash(table.gm, "check", skill="dodge", fighter="Lurker")
    await table.as_gm("initiative")
    seen = [
        await table.suggest(table.ann, command, option)
        for command, option in (
            ("attack", "target"),
            ("encounter status", "fighter"),
            ("gm damage", "fighter"),
        )
    ]
    for command, options in (
        ("encounter status", {}),
        ("attack", {}),
        ("attack", {"target": "Lu"}),
        ("attack", {"target": "#8"}),
        ("encounter status", {"fighter": "#8"}),
        ("help", {}),
    ):
        await table.slash(table.ann, command, **options)
    log = await table.slash(table.ann, "encounter log")
    seen += [(each.text, each.labels) for each in table.seen_by(table.ann)] + [
        file.data for file in log.message.files
    ]
    assert "Lurker" not in str(seen)
    assert "Lurker" in (await table.slash(table.gm, "encounter status")).text
    await table.as_gm("gm show", fighter="Lurker", how="in-words")
    assert "**Lurker** unhurt" in table.tracker.text
    await table.as_gm("gm show", fighter="Lurker")
    assert "**Lurker** HP 11/11" in table.tracker.text


async def test_a_closed_npcs_status_has_no_picture_and_the_gms_roll_no_trace(table):
    before = table.transcript
    status = await table.slash(table.ann, "encounter status", fighter="Troll")
    assert (status.text, status.message.files) == ("▰▰▰▰▰▰▰▰ **Troll** unhurt", ())
    assert (await table.slash(table.gm, "encounter status", fighter="Troll")).message.files
    assert "**3**" in (await table.slash(table.gm, "gm roll", expression="3d1")).text
    assert table.transcript == before


async def test_undo_goes_back_fifty_actions_and_redo_never_rolls(table):
    await table.as_gm("initiative")
    states = [(await table.export())["summary"]]
    for _ in range(50):
        await table.as_gm("gm next")
        states.append([each._asdict() for each in (await table.encounter()).summary()])
    for state in states[-2::-1]:
        await table.as_gm("gm undo")
        assert [each._asdict() for each in (await table.encounter()).summary()] == state
    table.dice.reset(ScriptedDice())
    for _ in range(50):
        await table.as_gm("gm redo")
    assert (await table.export())["summary"] == states[-1]


async def test_undo_says_what_it_undid_marks_the_message_and_the_next_dice(table):
    harm = await table.as_gm("gm damage", fighter="Ari", amount=4, location="head")
    assert "Undone: **Ari takes 4 in the head**" in (await table.as_gm("gm undo")).text
    assert table.channel.messages[harm.message.id].labels == ["↩ Undone"]
    assert "nothing to undo" in (await table.slash(table.gm, "gm undo")).text
    assert (
        "rolled after an undo"
        in (await table.as_gm("gm damage", fighter="Ari", amount=4, location="head")).text
    )


@pytest.mark.parametrize("system", GAMES)
async def test_undo_after_any_random_action_restores_the_encounter_exactly(room, system):
    def essence(encounter):
        plain = msgspec.to_builtins(encounter) | dict.fromkeys(
            ("last_prompt", "last_take", "last_fighter")
        )
        return plain | {"agenda": [step | {"prompt": None} for step in plain["agenda"]]}

    await room.start(system)
    chance, referee = random.Random(1), room.world.bot.services.referee

    def submit(command):
        return referee.submit(
            Actor(room.gm.id, room.channel.id, room.channel.guild_id, snowflake(), "en"), command
        )

    for _ in range(30):
        before = await room.encounter()
        legal = (
            offers(before, before[before.prompt.waiting[0].fighter])
            if before.prompt and before.prompt.waiting
            else []
        )
        after = (
            await submit(random_verb(chance.choice(legal), chance) if legal else Next())
        ).table.encounter
        assert essence((await submit(Undo())).table.encounter) == essence(before)
        assert essence((await submit(Redo())).table.encounter) == essence(after)


async def test_ending_a_fight_asks_first_and_can_be_undone(table):
    await table.as_gm("initiative")
    asked = await table.slash(table.gm, "encounter end")
    assert (await table.encounter()).round == 1
    await table.press(table.gm, "End the fight", asked)
    assert len((await table.encounter()).fighters) == 3
    await table.as_gm("gm undo")
    assert "Round 1" in (await table.prompt()).text


async def test_the_gm_amends_a_roll_after_a_restart(table):
    table.dice.load(90)
    first = await table.as_gm("gm damage", fighter="Ari", amount=4, location="head")
    await table.world.restart()
    ((label, key),) = (await table.suggest(table.gm, "gm amend", "roll")).items()
    assert label.endswith(" 90")
    assert await table.suggest(table.ann, "gm amend", "roll") == {}
    assert "replaces the last result" in (await table.as_gm("gm amend", roll=key, total=10)).text
    assert table.channel.messages[first.message.id].labels == ["✎ Replaced by a later result"]
    assert ((await table.fighter("Ari")).hp, (await table.fighter("Ari")).is_down) == (8, False)
    await table.as_gm("initiative")
    assert "play has moved on" in (await table.slash(table.gm, "gm amend", roll=key)).text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_an_export_restores_a_fight_in_another_channel(table, encoding):
    await table.as_gm("initiative")
    await table.as_gm("gm next")
    export, other = await table.export(), Room(table.world)
    assert list(export)[:5] == ["format", "system", "round", "finished", "summary"]
    assert export["summary"][0] == {"name": "Ari", "hp": 12, "max_hp": 12, "conditions": []}
    await other.as_gm("gm import", file=Upload("fight.json", json.dumps(export).encode(encoding)))
    assert (await other.export())["summary"] == export["summary"]
    await other.finish()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 2', '"format": 99', "newer version"),
        ('"strength": 13', '"strength": "x"', "strength"),
        ('"id": "#1"', '"id": "#9"', "do not fit"),
        ("{", "", "not a file from"),
    ],
)
async def test_a_bad_import_changes_nothing(table, old, new, message):
    export = await table.export()
    reply = await table.slash(
        table.gm,
        "gm import",
        file=Upload("fight.json", json.dumps(export).replace(old, new).encode()),
    )
    assert message in reply.text
    assert await table.export() == export


async def test_an_ambush_is_not_given_away_by_its_turn_its_side_or_a_bare_attack(room):
    await room.start("sword-world", sample=False, ann="Aldo")
    added = await room.as_gm("gm add", template="ogre", side="Assassins", hidden=True)
    assert added.is_private
    assert "Ogre" in added.text
    room.dice.load(6, 6, 1, 1)
    await room.as_gm("initiative")
    assert (await room.table()).board.prompt_message is None
    await room.slash(room.gm, "sw pass")
    assert "no target" in (await room.slash(room.ann, "attack")).text
    await room.as_gm("gm damage", fighter="Aldo", amount=30)
    assert "The foes win" in room.transcript
    assert not re.search(
        "Assassins|Ogre", room.transcript + str(await room.suggest(room.ann, "gm add", "side"))
    )
