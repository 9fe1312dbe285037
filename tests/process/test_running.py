"""`gyoji` as its operator meets it."""

import asyncio
from configparser import ConfigParser
from contextlib import suppress
from pathlib import Path
from signal import SIGKILL, SIGTERM, raise_signal

import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.client import PERMISSIONS, Gyoji
from bot.config import Config
from bot.local.gateway import TOKEN
from bot.local.records import User
from bot.local.standin import StandIn
from tests.support.process import ROOT, Forked, Service, ended, gyoji, until


@pytest.fixture
async def stand_in():
    async with StandIn() as stand_in:
        yield stand_in
    assert stand_in.api.breaches == []


async def test_killed_between_an_attack_and_its_parry_the_old_button_still_works(
    stand_in, tmp_path
):
    gm, ann, channel = User("GM"), User("Ann"), stand_in.channel()
    async with Service(stand_in, tmp_path) as service:
        await stand_in.slash(gm, channel, "encounter start", system="runequest")
        await stand_in.slash(ann, channel, "encounter join", character="Ari")
        await stand_in.slash(gm, channel, "gm add", template="troll")
        await stand_in.slash(gm, channel, "initiative")
        await stand_in.slash(ann, channel, "rq ready")
        await stand_in.slash(gm, channel, "attack")
        (prompt,) = await until(
            lambda: [each for each in channel.public if "Dodge" in "".join(each.labels)]
        )
        await service.stop(SIGKILL)
        await service.start()
        await stand_in.press(ann, prompt, prompt.controls[0])
        result = channel.messages[prompt.id]
        assert ("Troll" in result.text, result.labels[0]) == (True, "Why?")
        status, log = await service.stop(SIGTERM)
    assert status == 0
    assert stand_in.api.syncs == 1
    assert stand_in.gateway.intents == discord.Intents(guilds=True)
    assert f"permissions={PERMISSIONS.value}" in log
    assert f"parry by {ann.id} in {channel.id}" in log
    assert TOKEN not in log
    assert "Traceback" not in log


class StoppedAsItConnects:
    """SIGTERM comes just as the gateway answers, when Python 3.11's `wait_for` swallows it."""

    def install(self):
        launch = Gyoji.launch_shards

        async def launch_shards(client):
            await launch(client)
            with suppress(asyncio.CancelledError):
                raise_signal(SIGTERM)
                await asyncio.Event().wait()

        Gyoji.launch_shards = launch_shards


async def test_a_stop_that_comes_as_it_connects_is_obeyed(stand_in, tmp_path):
    changes = [StoppedAsItConnects()]
    process = Forked("run", folder=tmp_path, environment=stand_in.environment, changes=changes)
    status, log = await ended(process)
    assert (status, "Traceback" in log) == (0, False)


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DATABASE_URL": "sqlite:///no/such/folder/gyoji.db"}, "Cannot open the database"),
    ],
)
async def test_a_reason_not_to_start_is_one_plain_line(stand_in, tmp_path, environment, cause):
    status, output = await ended(
        Forked("run", folder=tmp_path, environment=stand_in.environment | environment)
    )
    assert (status, len(output.splitlines())) == (1, 1)
    assert cause in output


async def test_from_a_new_interpreter_a_wrong_token_is_one_line_that_does_not_show_it(
    stand_in, tmp_path
):
    environment = stand_in.environment | {"DISCORD_TOKEN": "wrong-secret"}
    status, output = await ended(await gyoji("run", folder=tmp_path, environment=environment))
    assert (status, len(output.splitlines())) == (1, 1)
    assert "rejected DISCORD_TOKEN" in output
    assert "wrong-secret" not in output


@pytest.mark.parametrize(("code", "cause"), [(4011, "sharding is required"), (4014, "intent")])
async def test_the_gateways_reason_for_closing_is_named(stand_in, tmp_path, code, cause):
    stand_in.gateway.refusal = code
    status, output = await ended(Forked("run", folder=tmp_path, environment=stand_in.environment))
    assert status == 1
    assert cause in output.splitlines()[-1]
    assert "DISCORD_TOKEN" not in output


def test_the_systemd_unit_gives_up_long_before_discord_would_reset_the_token():
    unit = ConfigParser()
    unit.read(ROOT / "deploy/gyoji.service")
    pause, starts = unit.getint("Service", "RestartSec"), unit.getint("Unit", "StartLimitBurst")
    hours = int(unit.get("Unit", "StartLimitIntervalSec").removesuffix("h"))
    assert starts * pause < hours * 3600  # Or the limit is never reached.
    assert max(24 * 3600 / pause, 24 / hours * starts) < 1000


async def test_a_simulation_that_is_cut_short_by_a_stop_is_answered(stand_in, tmp_path):
    gm, channel = User("GM"), stand_in.channel()
    async with Service(stand_in, tmp_path) as service:
        await stand_in.slash(gm, channel, "encounter start", system="runequest", sample=True)
        reply = await stand_in.slash(gm, channel, "gm simulate", runs=10_000)
        status, log = await service.stop(SIGTERM)
    assert (status, "Traceback" in log) == (0, False)
    assert "Gyoji is restarting" in reply.text


async def test_with_no_token_and_no_terminal_the_sample_fight_is_played(tmp_path):
    status, output = await ended(await gyoji(folder=tmp_path))
    assert status == 0
    assert output.startswith("No DISCORD_TOKEN")
    assert "The fight is over" in output
    assert list(tmp_path.iterdir()) == []


async def test_a_script_types_commands_presses_buttons_and_changes_seats(tmp_path):
    lines = [
        "seat アリ",
        "/attack target:トロウルキン2",
        "/gm undo",
        "seat GM",
        "1",
        "99",
        "/nonsense",
        "tracker",
    ]
    (tmp_path / "script.txt").write_text("\r\n".join(lines), encoding="utf-16")
    status, output = await ended(
        Forked("play", "--lang", "ja", "--seed", "1", "--script", "script.txt", folder=tmp_path)
    )
    assert status == 0
    assert "→ トロウルキン2" in output
    assert "Traceback" not in output


def test_rolling_in_the_shell():
    runner = CliRunner()
    assert runner.invoke(app, ["roll", "2d1", "-1", "jump"]).output == "2D1-1 → 2[1,1]-1 → 1 jump\n"
    refused = runner.invoke(app, ["roll", "1d6/0"])
    assert (refused.exit_code, refused.output.splitlines()[1]) == (1, "   ^")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_dot_env_is_read_however_it_was_saved_and_the_environment_wins(
    tmp_path, monkeypatch, encoding
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("GYOJI_RATE_LIMIT", "5")
    Path(".env").write_bytes(
        'DISCORD_TOKEN = "abc"\r\n# 設定\r\nGYOJI_RATE_LIMIT=9\r\n'.encode(encoding)
    )
    assert (Config.load().token, Config.load().rate_limit) == ("abc", 5)
