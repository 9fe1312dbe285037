"""The odds of attacks and of whole fights."""

import asyncio
import json
import re
import time

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.flows.attack_odds import as_known
from bot.sheets.character import fighter_of, texts_of
from bot.storage.exports import write_export
from bot.storage.library import Character
from bot.ui.odds import forecast_lines
from bot.ui.view import View
from bot.workers import jobs
from bot.workers.pool import Workers
from rules import SeededDice
from rules.engine import Refusal
from rules.engine.offers import Offer
from rules.engine.table import Begin
from rules.odds.attacks import attack_odds, sampled_odds
from rules.odds.estimates import proportion
from rules.sword_world.declarations import Attack
from tests.support.bench import GAMES, Bench
from tests.support.random_play import sample_bench


async def to_an_attack(room, system):
    """Play on until one of the GM's PCs could attack, give that PC to Ann, and name the target."""
    await room.start(system)
    await room.as_gm("initiative")
    while True:
        encounter = await room.encounter()
        view = View(GAMES.words(system, "en"), encounter)
        for fighter in (each for each in encounter if each.pc):
            verb = GAMES[system].route("attack", view, fighter)
            for way in (
                () if isinstance(verb, str) else Offer(encounter, fighter, verb, {}).completions()
            ):
                await room.slash(room.ann, "encounter join", character=fighter.id)
                return way.picks["target"]
        await room.as_gm("gm next")


def test_a_cheap_attack_is_exact_and_a_sample_agrees_with_it():
    bench = Bench("sword-world")
    wolf = bench.add("Wolf", "attack-points 10 strike-points 9", side="wolves")
    rat = bench.add("Rat", "evasion-points 10 defence-points 4 life-points 5")
    bench.do(Begin(), 1, 1, 6, 6)
    exact = attack_odds(bench.encounter, Attack(wolf, rat), rat, SeededDice(0))
    assert exact == pytest.approx((21 / 36, 5 * 21 / 36, 21 / 36, 9, 0))
    sample = sampled_odds(bench.encounter, Attack(wolf, rat), rat, SeededDice(0), lambda: True)
    interval = proportion(sample.hit * sample.samples, sample.samples)
    assert interval.low < exact.hit < interval.high


@pytest.mark.parametrize("system", GAMES)
async def test_options_stand_side_by_side_and_a_closed_npc_gives_nothing_away(
    room, system, monkeypatch
):
    async def at_once(_, job, *arguments):
        return job(*arguments)

    monkeypatch.setattr(room.world.bot.services.workers, "run", at_once)
    monkeypatch.setattr("rules.odds.attacks.MOST_SAMPLES", 60)
    monkeypatch.setattr(jobs, "_seed", lambda: 0)
    target = await to_an_attack(room, system)
    before, closed = await room.version(), await room.slash(room.ann, "odds", target=target)
    assert closed.is_private
    assert re.search(r"a hit deals \d", closed.text)
    assert not re.search(r"down \d", closed.text)
    assert await room.version() == before
    game, encounter = GAMES[system], (await room.encounter()).copy()
    known = as_known(game, View(GAMES.words(system, "en"), encounter))
    assert texts_of(known[target]) != texts_of(encounter[target])
    assert texts_of(known[target]) == texts_of(fighter_of(game, Character(system, "x")))
    await room.as_gm("gm show", fighter=target)
    assert re.search(
        r"hit \d+% · harm [0-9.]+ · down \d+%",
        (await room.slash(room.ann, "odds", target=target)).text,
    )
    await room.as_gm("gm settings", name="odds", value="off")
    assert "switched off" in (await room.slash(room.ann, "odds")).text


async def test_the_odds_of_a_roll_come_from_a_worker(room):
    reply = await room.slash(room.ann, "odds", expression="2d6>=7")
    assert reply.text.startswith("**success 58.3%**\n`2D6>=7` · mean 7\n```\n 2   2.8% ██\n")
    assert "one in a hundred million" in (await room.slash(room.ann, "odds", expression="K20")).text
    assert "^" in (await room.slash(room.ann, "odds", expression="1d6/0")).text


async def test_a_simulation_is_the_gms_and_changes_nothing(room):
    await room.start("sword-world", ann="Aldo")
    await room.as_gm(
        "gm add",
        name="Dragon",
        stats="level 30 life-points 999 attack-points 99 strike-points 99 defence-points 99",
    )
    before = await room.export()
    assert "Only the GM" in (await room.slash(room.ann, "gm simulate")).text
    reply = await room.slash(room.gm, "gm simulate", runs=20)
    assert reply.is_private
    assert "foes: wins 100% (84–100)" in reply.text.replace("*", "")
    assert "Aldo falls 100% (84–100) · dies 0% (0–16)" in reply.text.replace("*", "")
    assert "never tried: any combat option or stance" in reply.text
    assert await room.export() == before


async def test_each_user_has_one_job_and_the_bot_a_few(world, monkeypatch):
    monkeypatch.setattr("bot.workers.pool.MOST_JOBS", 4)
    started = [
        asyncio.ensure_future(world.bot.services.workers.run(user, time.sleep, 0.1))
        for user in (1, 1, 2, 3, 4, 5)
    ]
    results = await asyncio.gather(*started, return_exceptions=True)
    assert [each and each.reason for each in results] == [
        None,
        "one-job-each",
        None,
        None,
        None,
        "workers-busy",
    ]


async def test_a_stuck_job_is_cut_off_alone_or_else_killed_and_the_next_one_runs(monkeypatch):
    pool = Workers()
    bystander = asyncio.ensure_future(pool.run(2, time.sleep, 0.3))
    await asyncio.sleep(0)
    with monkeypatch.context() as patch:
        patch.setattr("bot.workers.pool.CUT_OFF_SECONDS", 0.05)
        with pytest.raises(Refusal, match="too-heavy"):
            await pool.run(1, re.match, "(a+)+b", "a" * 60)
        assert await bystander is None
        patch.setattr("bot.workers.pool.CUT_OFF_SECONDS", 60)
        patch.setattr("bot.workers.pool.KILL_AFTER_SECONDS", 0.05)
        with pytest.raises(Refusal, match="too-heavy"):
            await pool.run(1, time.sleep, 60)
    assert await pool.run(1, abs, -1) == 1
    pool.close()


async def test_a_simulation_answers_early_and_is_then_written_over(room, monkeypatch):
    monkeypatch.setattr("bot.workers.forecasts._FIRST_SECONDS", 0)
    await room.start("sword-world")
    written = []
    monkeypatch.setattr(room.stand_in.api, "on_write", written.append)
    await room.slash(room.gm, "gm simulate", runs=10)
    first, last = written[0], written[-1]
    assert re.search(r"[1-9] of 10 runs so far", first.text)
    assert last.id == first.id
    assert "so far" not in last.text
    assert "10 runs, with 95% intervals" in last.text


def test_out_of_time_a_forecast_says_that_it_has_fewer_runs():
    encounter = sample_bench("sword-world").encounter
    lines = forecast_lines(
        View(GAMES.words("sword-world", "en"), encounter, True),
        jobs.forecast(encounter, 1000, seconds=0),
        1000,
    )
    assert "only 1 of the 1000" in "\n".join(lines)


@pytest.mark.parametrize("system", GAMES)
def test_the_shell_form_is_repeatable_and_adds_up(system, tmp_path):
    file = tmp_path / "fight.json"
    file.write_bytes(write_export(sample_bench(system).encounter))
    first, again = (
        CliRunner()
        .invoke(app, ["simulate", str(file), "--runs", "10", "--seed", "3", "--json"])
        .output
        for _ in range(2)
    )
    forecast = json.loads(first)
    assert first == again
    assert sum(
        each["value"] for each in (*forecast["wins"].values(), forecast["draw"])
    ) == pytest.approx(1)
    assert (
        "ラウンド"
        in CliRunner().invoke(app, ["simulate", str(file), "--runs", "3", "--lang", "ja"]).output
    )
