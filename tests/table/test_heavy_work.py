"""What is slow or large leaves the event loop, is bounded, or is not read at all."""

import asyncio
import pickle
import time
from functools import partial

import pytest
from sqlalchemy import event

from bot.local.records import Upload
from bot.table import playing
from bot.workers.pool import MOST_IN_LINE
from rules import ScriptedDice, SecureDice
from rules.engine import Refusal, Rolled, play
from rules.engine.table import Begin
from tests.support.bench import Bench


def fight_of(size):
    bench = Bench("gurps", npcs="auto")
    for number in range(size):
        bench.add(f"Orc {number}", template="orc", side="ab"[number % 2])
    return bench.encounter


async def begun(encounter, sent):
    async def elsewhere(_, job, *arguments):
        sent.append(arguments)
        return job(*pickle.loads(pickle.dumps(arguments)))

    work = partial(play, encounter, Begin())
    return await playing.played(work, encounter, SecureDice(), 1, elsewhere)


@pytest.mark.parametrize(("size", "trips"), [(4, 0), (5, 1)])
async def test_only_a_crowd_is_played_elsewhere_from_the_start(size, trips, monkeypatch):
    monkeypatch.setattr(playing, "CROWD", 4)
    monkeypatch.setattr(playing, "_SECONDS_ON_THE_LOOP", 60)
    sent = []
    assert (await begun(fight_of(size), sent)).encounter.round == 1
    assert len(sent) == trips


async def test_a_command_that_overruns_goes_on_elsewhere_with_the_dice_that_it_rolled(monkeypatch):
    ticks = iter([0] * 5 + [1])  # The clock is read at the start, and before each die.
    monkeypatch.setattr(playing.time, "thread_time", lambda: next(ticks, 1))
    encounter, sent = fight_of(4), []
    outcome = await begun(encounter, sent)
    ((_, rolled_here),) = sent
    faces = [face for told in outcome.events if isinstance(told, Rolled) for face in told.faces]
    assert len(rolled_here) == 4
    assert faces[:4] == rolled_here
    assert outcome == play(encounter, Begin(), ScriptedDice(faces))


async def test_a_command_that_overruns_there_too_is_refused(monkeypatch):
    monkeypatch.setattr(playing, "_SECONDS_ON_THE_LOOP", -1)
    monkeypatch.setattr(playing, "_SECONDS_IN_A_WORKER", -1)
    with pytest.raises(Refusal, match="too-heavy"):
        await begun(fight_of(2), [])


async def test_a_command_with_more_events_than_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(playing, "CROWD", 1)
    monkeypatch.setattr(playing, "MOST_EVENTS", 2)  # The round begins, and each of four has a turn.
    with pytest.raises(Refusal, match="too-much-at-once"):
        await begun(fight_of(4), [])


async def test_a_crowd_plays_through_a_real_worker(room, monkeypatch):
    services, jobs = room.world.bot.services, []
    execute = services.workers.execute
    monkeypatch.setattr(services.referee, "dice", SecureDice())
    monkeypatch.setattr(services.workers, "execute", lambda *job: jobs.append(job) or execute(*job))
    await room.start("sword-world", sample=False)
    for side in ("party", "foes"):
        await room.as_gm("gm add", template="goblin", count=playing.CROWD // 2 + 1, side=side)
    assert jobs == []
    await room.as_gm("initiative")
    assert len(jobs) == 1
    assert (await room.encounter()).round == 1


async def test_a_users_jobs_go_one_after_another_and_only_a_few_can_wait(world):
    workers = world.bot.services.workers
    jobs = (workers.run_in_turn(1, time.monotonic) for _ in range(MOST_IN_LINE + 1))
    *times, refused = await asyncio.gather(*jobs, return_exceptions=True)
    assert times == sorted(times)
    assert refused.reason == "one-job-each"
    assert await workers.run_in_turn(1, abs, -1) == 1


@pytest.mark.parametrize("command", ["character import", "book import", "gm import"])
async def test_a_file_waits_for_the_same_users_other_job_and_for_nobody_elses(room, command):
    await room.start("runequest")
    workers, file = room.world.bot.services.workers, Upload("file.txt", b"q")
    with workers.reserved_for(room.ann.id):
        free = await room.slash(room.gm, command, file=file)
    with workers.reserved_for(room.gm.id):
        busy = await room.slash(room.gm, command, file=file)
    wording = room.world.bot.services.games.words("runequest", "en").say("refusal-one-job-each")
    assert wording in busy.text
    assert wording not in free.text


async def test_a_rest_with_too_many_repeats_is_refused_and_a_shorter_one_is_not(room):
    await room.start("runequest", sample=False)
    await room.as_gm("gm add", template="troll", count=17)
    for name in "ABC":  # 17 × 3 × 99 repeats are just over 5,000, and a minute has five rounds.
        await room.as_gm(
            "gm effect", fighter="foes", name=name, does="heal 1 each round for 100 rounds"
        )
    assert "more than 5" in (await room.slash(room.gm, "gm rest", hours=1)).text
    await room.as_gm("gm rest", minutes=1)


@pytest.mark.parametrize(
    ("command", "option", "typed", "sheets"),
    [
        ("character show", "name", "a", 0),
        ("encounter join", "character", "a", 0),
        ("gm add", "template", "a", 0),
        ("duel", "character", "a", 0),
        ("roll", "expression", "d", 1),
    ],
)
async def test_autocomplete_reads_no_sheet_that_it_does_not_offer_from(
    room, command, option, typed, sheets
):
    await room.start("runequest", sample=False)
    text = "\n---\n".join(f"name: Ada {n}\nSTR: 9\n[palette]\n1d6+{n}" for n in range(3))
    await room.slash(room.gm, "character import", file=Upload("a.txt", text.encode()))
    engine, statements = room.world.bot.database.sync_engine, []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(engine, "before_cursor_execute", note)
    offered = await room.suggest(room.gm, command, option, typed)
    event.remove(engine, "before_cursor_execute", note)
    assert any("Ada" in label or "1d6+" in label for label in offered)
    reads = [statement for statement in statements if "library.document" in statement]
    assert len(reads) == sheets
    assert all('"key" = ' in statement for statement in reads)
