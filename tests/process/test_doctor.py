"""`gyoji doctor`, with each thing broken in turn."""

import sqlite3
import tomllib
from contextlib import closing

import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.config import VARIABLES
from bot.doctor import Grade, check_python, examine
from bot.local.session import local_bot
from bot.local.standin import StandIn
from tests.support.process import ROOT, Forked, ended

SUBJECTS = ["Python", "Settings", "Database", "Token", "Intents", "Commands"]


@pytest.fixture(scope="module")
async def stand_in(tmp_path_factory):
    """One on which the bot has run once."""
    async with StandIn() as stand_in:
        async with local_bot(stand_in, tmp_path_factory.mktemp("doctor") / "gyoji.db"):
            pass
        yield stand_in
    assert (stand_in.api.breaches, stand_in.api.syncs) == ([], 1)


@pytest.fixture
def troubles(stand_in, tmp_path, monkeypatch):
    async def examined(**variables):
        monkeypatch.chdir(tmp_path)
        for name in VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for name, value in (stand_in.environment | variables).items():
            monkeypatch.setenv(name, value)
        findings = [finding async for finding in examine()]
        assert [finding.subject for finding in findings] == SUBJECTS
        return [finding for finding in findings if finding.grade is not Grade.OK]

    return examined


async def test_a_sound_set_up_has_no_trouble_and_is_left_as_it_was(troubles, tmp_path):
    assert await troubles() == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("variables", "grade", "subject", "remedy"),
    [
        ({"GYOJI_SHARDS": "3"}, Grade.FAIL, "Settings", "such as 0-3/8"),
        ({"GYOJI_CHATROLLS": "on"}, Grade.NOTE, "Settings", "Is it GYOJI_CHAT_ROLLS?"),
        ({"DATABASE_URL": "mysql://x/y"}, Grade.FAIL, "Database", "must look like"),
        ({"DATABASE_URL": "sqlite:///no/such/gyoji.db"}, Grade.FAIL, "Database", "is missing"),
        ({"DISCORD_TOKEN": ""}, Grade.FAIL, "Token", "Put your bot's token"),
        ({"DISCORD_TOKEN": "wrong-secret"}, Grade.FAIL, "Token", "Reset it"),
        ({"GYOJI_CHAT_ROLLS": "on"}, Grade.FAIL, "Intents", "switch it on"),
    ],
)
async def test_each_wrong_setting_is_named_with_its_remedy(
    troubles, variables, grade, subject, remedy
):
    first, *others = await troubles(**variables)
    assert (first.grade, first.subject) == (grade, subject)
    assert remedy in first.text
    assert "wrong-secret" not in first.text
    assert all("Not checked" in finding.text for finding in others)


async def test_a_database_that_is_not_one_or_is_from_a_newer_version(troubles, tmp_path):
    (tmp_path / "gyoji.db").write_text("not a database " * 100)
    assert "not a database" in (await troubles())[0].text
    with closing(sqlite3.connect(tmp_path / "newer.db")) as database:
        database.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    assert "newer version" in (await troubles(DATABASE_URL="sqlite:///newer.db"))[0].text


async def test_what_is_set_in_the_developer_portal(troubles, stand_in, monkeypatch):
    flags = discord.ApplicationFlags(gateway_message_content_limited=True).value
    monkeypatch.setitem(stand_in.api.application, "flags", flags)
    assert await troubles(GYOJI_CHAT_ROLLS="on") == []
    monkeypatch.setitem(
        stand_in.api.application, "interactions_endpoint_url", "https://example.com"
    )
    (finding,) = await troubles()
    assert (finding.grade, finding.subject) == (Grade.FAIL, "Commands")


@pytest.mark.parametrize(("shards", "grade"), [("0/2", Grade.NOTE), ("1/2", Grade.FAIL)])
async def test_commands_that_are_out_of_date(troubles, stand_in, monkeypatch, shards, grade):
    monkeypatch.setattr(stand_in.api, "commands", stand_in.api.commands[1:])
    (finding,) = await troubles(GYOJI_SHARDS=shards)
    assert (finding.grade, finding.subject) == (grade, "Commands")


def test_the_python_version():
    grades = [check_python((3, minor), "").grade for minor in (10, 11, 14, 15)]
    assert grades == [Grade.FAIL, Grade.OK, Grade.OK, Grade.NOTE]


@pytest.mark.parametrize(("variables", "status"), [({}, 0), ({"DISCORD_TOKEN": ""}, 1)])
async def test_it_exits_with_1_if_something_would_stop_play(stand_in, tmp_path, variables, status):
    process = Forked("doctor", folder=tmp_path, environment=stand_in.environment | variables)
    code, output = await ended(process)
    assert (code, len(output.splitlines())) == (status, len(SUBJECTS))


def test_the_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert CliRunner().invoke(app, ["--version"]).output == f"gyoji {version}\n"
