"""The schema, and getting a database to it."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.config import StartupError
from bot.storage import database
from bot.storage.database import open_database
from bot.storage.schema import metadata
from bot.storage.transfer import transfer
from bot.table.commands import Undo
from rules.engine.gm_commands import Damage
from tests.support.refereeing import gm_in, referee_on, start_sample

NEXT_REVISION = 'from alembic import op\nrevision, down_revision = "next", "{}"\ndef upgrade():\n    op.execute("DELETE FROM journal")\n    {}'


@pytest.fixture
def add_revision(tmp_path, monkeypatch):
    def add(last_line="pass"):
        folder = shutil.copytree(database.scripts(), tmp_path / "migrations")
        latest = max(folder.glob("versions/r*.py")).name[1:5]
        (folder / "versions/next.py").write_text(NEXT_REVISION.format(latest, last_line))
        monkeypatch.setattr(database, "scripts", lambda: str(folder))

    return add


async def test_the_migrations_give_the_schema(engine):
    async with engine.connect() as connection:
        assert (
            await connection.run_sync(
                lambda each: compare_metadata(MigrationContext.configure(each), metadata)
            )
            == []
        )


async def test_a_database_from_a_newer_version_is_refused(engine, url):
    async with engine.begin() as connection:
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(StartupError, match="newer version"):
        await open_database(url)


async def test_a_failed_migration_leaves_nothing_half_done(engine, url, add_revision):
    referee = referee_on(engine)
    table = (await start_sample(referee, 1)).table
    add_revision('op.execute("NONSENSE")')
    with pytest.raises(StartupError):
        await open_database(url)
    assert len(await referee.store.records(table)) == 1


async def test_sqlite_is_durable_and_is_backed_up_before_it_is_migrated(tmp_path, add_revision):
    url = f"sqlite:///{tmp_path}/gyoji.db"
    engine = await open_database(url)
    await start_sample(referee_on(engine), 1)
    async with engine.connect() as connection:
        assert [
            (await connection.exec_driver_sql(f"PRAGMA {each}")).scalar()
            for each in ("journal_mode", "synchronous")
        ] == ["wal", 2]
    await engine.dispose()
    add_revision()
    await (await open_database(url)).dispose()
    for name, rows in (("gyoji.db", 0), ("gyoji.db.before-next", 1)):
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            assert connection.execute("SELECT count(*) FROM journal").fetchone() == (rows,)


async def test_a_sqlite_database_is_copied_whole_and_only_into_an_empty_one(url, engine, tmp_path):
    source = await open_database(source_url := f"sqlite:///{tmp_path}/old.db")
    referee = referee_on(source)
    await start_sample(referee, 1)
    await referee.submit(gm_in(1), Damage("#1", 3))
    await source.dispose()
    assert await transfer(source_url, url) == 3
    copied = referee_on(engine)
    assert (await copied.table(1)).encounter["#1"].hp == 9
    assert (await copied.submit(gm_in(1), Undo())).table.encounter["#1"].hp == 12
    with pytest.raises(StartupError, match="not empty"):
        await transfer(source_url, url)


async def test_a_postgresql_url_takes_the_options_that_hosts_put_in_it(url):
    if url.startswith("sqlite"):
        pytest.skip("These are PostgreSQL's options.")
    options = "sslmode=disable&application_name=table&connect_timeout=5&channel_binding=prefer"
    engine = await open_database(f"{url}?{options}")
    async with engine.connect() as connection:
        assert (await connection.exec_driver_sql("SHOW application_name")).scalar() == "table"
    await engine.dispose()
    with pytest.raises(StartupError, match="rejected SSL"):  # The test's server has none.
        await open_database(f"{url}?sslmode=require")
