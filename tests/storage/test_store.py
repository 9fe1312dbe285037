"""What is stored, and how it is guarded."""

import asyncio
import json

import pytest
from sqlalchemy import func, select, update

from bot.flows.checks import SecretRoll
from bot.storage import documents, erasure
from bot.storage.button_state import KeepsakeStore
from bot.storage.erasure import erase_user
from bot.storage.exports import read_export, write_export
from bot.storage.library import Character, Library, SavedEffect
from bot.storage.schema import encounters, journal, metadata
from bot.storage.servers import ServerSettings, ServerStore
from bot.storage.writer import Redelivered
from bot.table.commands import Appoint, Start, Undo
from rules.engine import Refusal
from rules.engine.gm_commands import Damage
from rules.engine.table import Next
from tests.support.bench import GAMES
from tests.support.refereeing import GM, GUILD, gm_in, referee_on, start_sample


async def test_a_table_comes_back_whole_with_its_journal(engine):
    referee = referee_on(engine)
    await start_sample(referee, 1)
    rulings = [await referee.submit(gm_in(1), Next()) for _ in range(5)]
    table = await referee_on(engine).table(1)
    assert (table.encounter, table.seating, table.history) == (
        rulings[-1].table.encounter,
        rulings[-1].table.seating,
        rulings[-1].table.history,
    )
    assert [each.events for each in await referee.store.records(table)][1:] == [
        each.events for each in rulings
    ]
    assert await referee.store.run_by(gm_in(2)) == [1]
    assert (
        await referee.store.predecessor(gm_in(2)._replace(parent_id=1), "runequest")
    ).id == table.id


async def test_a_stale_writer_is_refused_and_then_catches_up(engine):
    first, second = referee_on(engine), referee_on(engine)
    await start_sample(first, 1)
    await second.table(1)
    await first.submit(gm_in(1), Damage("#1", 1))
    with pytest.raises(Refusal, match="not-saved"):
        await second.submit(gm_in(1), Damage("#1", 2))
    assert (await second.submit(gm_in(1), Damage("#1", 2))).table.encounter["#1"].hp == 12 - 1 - 2


async def test_an_interaction_acts_once(engine):
    referee, actor = referee_on(engine), gm_in(1)
    await start_sample(referee, 1)
    await referee.submit(actor, Damage("#1", 1))
    with pytest.raises(Redelivered):
        await referee.submit(actor, Damage("#1", 1))
    assert (await referee_on(engine).table(1)).encounter["#1"].hp == 11


async def test_old_snapshots_are_pruned_and_the_journal_stays(engine, monkeypatch):
    monkeypatch.setattr("bot.table.state.UNDO_DEPTH", 3)
    referee = referee_on(engine)
    await start_sample(referee, 1)
    for _ in range(9):
        await referee.submit(gm_in(1), Next())
    async with engine.connect() as connection:
        assert (
            await connection.execute(select(func.count(), func.count(journal.c.snapshot)))
        ).one() == (10, 4)


async def test_an_unreadable_encounter_affects_no_other_and_is_not_overwritten(engine):
    for channel in (1, 2):
        await start_sample(referee_on(engine), channel)
    async with engine.begin() as connection:
        await connection.execute(
            update(encounters).where(encounters.c.channel_id == 1).values(document="{damaged")
        )
    referee = referee_on(engine)
    with pytest.raises(Refusal, match="unreadable"):
        await start_sample(referee, 1)
    assert (await referee.submit(gm_in(2), Next())).table.encounter.round == 1
    await referee.submit(gm_in(3)._replace(parent_id=1), Start("runequest"))
    async with engine.connect() as connection:
        assert (
            await connection.scalar(
                select(encounters.c.document).where(encounters.c.channel_id == 1)
            )
            == "{damaged"
        )


async def test_one_chain_upgrades_documents_snapshots_events_libraries_and_exports(
    engine, monkeypatch
):
    referee = referee_on(engine)
    await start_sample(referee, 1)
    export = write_export((await referee.submit(gm_in(1), Damage("#1", 1))).table.encounter)
    await Library(engine).save(gm_in(1), [Character("runequest", "Ari")])

    def upgrade(kind, plain):
        return json.loads(
            json.dumps(plain).replace('"Ari"', '"Arianne"').replace('"amount": 1', '"amount": 77')
        )

    monkeypatch.setattr(documents, "UPGRADES", [*documents.UPGRADES, upgrade])
    referee = referee_on(engine)
    assert (await referee.table(1)).encounter["#1"].name == "Arianne"
    undone = await referee.submit(gm_in(1), Undo())
    assert (undone.table.encounter["#1"].name, undone.undone.events[0].amount) == ("Arianne", 77)
    assert read_export(export, GAMES.documents)["#1"].name == "Arianne"
    assert (await Library(engine).characters(GM))[0].name == "Arianne"


async def test_effects_make_way_and_erasure_leaves_nothing(engine, monkeypatch):
    monkeypatch.setattr("bot.storage.library.MAX_ENTRIES", 2)
    library, servers = Library(engine), ServerStore(engine)
    for name in ("a'; --", "100%", "c"):
        await library.remember(gm_in(1), SavedEffect("runequest", name, {}))
    assert [each.name for each in await library.effects(GM, "runequest")] == ["c", "100%"]
    await start_sample(referee_on(engine), 1)
    await servers.put(GUILD, ServerSettings("gurps", gm_role=GM))
    assert (await ServerStore(engine).get(GUILD)).gm_role == GM
    assert await erasure.erase_user(engine, GM) == [1]
    assert (
        (await referee_on(engine).table(1)).seating.gms,
        await library.effects(GM, "runequest"),
    ) == ((), [])
    assert await erasure.erase_server(engine, GUILD) == [1]
    assert (await referee_on(engine).table(1), await ServerStore(engine).get(GUILD)) == (
        None,
        ServerSettings(),
    )


async def test_actions_that_share_a_transaction_fail_one_by_one(engine):
    referee, other = referee_on(engine), referee_on(engine)
    for channel in (1, 2, 3):
        await start_sample(referee, channel)
    await other.submit(gm_in(2), Damage("#1", 5))
    for expected in ([False, True, False], [False, False, False]):
        results = await asyncio.gather(
            *(referee.submit(gm_in(each), Damage("#1", 1)) for each in (1, 2, 3)),
            return_exceptions=True,
        )
        assert [isinstance(each, Refusal) for each in results] == expected
    assert [(await referee_on(engine).table(each)).encounter["#1"].hp for each in (1, 2, 3)] == [
        10,
        6,
        10,
    ]


async def test_the_chain_upgrades_what_is_kept_beside_an_encounter_once(engine, monkeypatch):
    referee = referee_on(engine)
    await start_sample(referee, 1)
    key = await KeepsakeStore(engine).put(gm_in(1), SecretRoll(GM, (), "old"))
    changes = {
        "seating": lambda plain: plain | {"language": plain["language"] + "!"},
        "history": lambda plain: plain | {"dice_taken_back": not plain["dice_taken_back"]},
        "board": lambda plain: plain | {"prompt": plain["prompt"] + 1},
        "roster": lambda plain: plain[:1],
        "keepsake": lambda plain: plain | {"text": "new"},
    }
    upgrades = [lambda kind, plain: changes[kind](plain) if kind in changes else plain]
    monkeypatch.setattr(documents, "UPGRADES", documents.UPGRADES + upgrades)
    for _ in range(2):
        referee = referee_on(engine)
        table = await referee.table(1)
        assert (table.seating.language, table.history.dice_taken_back, table.board.prompt) == (
            "en!",
            True,
            1,
        )
        await referee.store.writer.save_board(table)
    assert len((await referee.store.records(table))[0].roster) == 1
    assert (await KeepsakeStore(engine).get(key, SecretRoll)).text == "new"


async def test_forgetting_takes_a_user_out_of_seatings_commands_and_keepsakes(engine):
    referee, user = referee_on(engine), GM + 1
    await start_sample(referee, 1)
    await referee.submit(gm_in(1), Appoint(user))
    key = await KeepsakeStore(engine).put(gm_in(1), SecretRoll(GM, (GM, user), "1D6"))
    assert await erase_user(engine, user) == [1]
    assert (await referee_on(engine).table(1)).seating.gms == (GM,)
    assert (await KeepsakeStore(engine).get(key, SecretRoll)).gms == (GM, 0)
    async with engine.connect() as connection:
        for table in metadata.sorted_tables:
            assert str(user) not in str((await connection.execute(table.select())).all())


async def test_a_read_does_not_wait_for_a_write_that_is_under_way(engine):
    await start_sample(referee_on(engine), 1)
    async with engine.begin() as connection:
        await connection.execute(update(encounters).values(version=99))
        assert (await referee_on(engine).table(1)).version == 1
