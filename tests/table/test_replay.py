"""`/encounter log`, and users' text wherever it goes."""

import re

import pytest

from bot.replay import acts, files
from bot.replay.acts import acts_of, latest_evening, moments_of
from bot.storage import excerpts
from bot.storage.excerpts import StoredRemark
from bot.storage.records import Record
from rules.engine.events import Finished, RoundBegan
from tests.support.bench import GAMES
from tests.support.replays import AWKWARD, Page, replay


@pytest.mark.parametrize("system", GAMES)
async def test_a_whole_fight_has_every_round_and_a_line_for_each_fighter(room, system):
    await room.start(system)
    await room.as_gm("gm settings", name="npcs", value="auto")
    await room.finish()
    encounter = await room.encounter()
    await room.as_gm("encounter end")
    page, text = await replay(room, room.ann)
    assert re.findall(r"## Round (\d+)", text)[-1] == str(encounter.round)
    lines = re.findall(r'<polyline points="([^"]+)"', page)
    assert [len(each.split()) for each in lines] == [encounter.round + 1] * len(encounter.fighters)
    assert not {"script", "src", "href"} & Page(page).tags
    assert "took the default" in room.transcript
    assert "took the default" not in text


async def test_the_players_copy_has_no_secrets_and_neither_has_what_was_undone(room):
    await room.start("runequest")
    await room.as_gm("gm add", name="Giant", stats="CON 777 SIZ 777")
    await room.as_gm("initiative")
    for fighter, amount in (("Giant", 111), ("Ari", 5)):
        await room.as_gm("gm damage", fighter=fighter, amount=amount)
    await room.as_gm("gm undo")
    assert "Only the GM" in (await room.slash(room.ann, "encounter log", secrets=True)).text
    for_players, for_gm = await replay(room, room.gm), await replay(room, room.gm, secrets=True)
    for public, full in zip(for_players, for_gm, strict=True):
        assert "Giant is hurt" in public
        assert not re.search("777|666|111", public)
        assert "666/777" in full
        assert "Ari takes" not in full


async def test_a_second_fight_has_a_replay_of_its_own(room):
    await room.start("runequest")
    await room.as_gm("initiative")
    await room.as_gm("encounter end")
    await room.as_gm("gm add", template="wolf")
    await room.as_gm("initiative")
    page, _ = await replay(room, room.ann)
    assert ("Wolf" in page, "Troll" in page) == (True, False)


@pytest.mark.parametrize("system", GAMES)
async def test_names_stay_text_and_only_those_awaited_are_pinged(room, system):
    await room.start(system, sample=False)
    for index, name in enumerate(AWKWARD):
        await room.as_gm("gm add", name=name, side=AWKWARD[index % 2])
    await room.as_gm("gm add", name=f"<@{room.ben.id}>")
    await room.as_gm("gm effect", fighter="#1", name="||spoiler||")
    for _ in range(12):
        await room.as_gm("gm next")
    page, text = await replay(room, room.gm, secrets=True)
    for written in (room.transcript, text):
        assert not re.search(
            r"@everyone|<@&|(?<!\\)(\*\*\*\*x|\|\||\[a\]\(|<script)|\u202e", written
        )
    assert {user for message in room.channel.public for user in message.pings} <= {room.gm.id}
    assert "script" not in Page(page).tags
    assert [name for name in AWKWARD if name.replace("\u202e", "") not in Page(page).text] == []


async def test_an_evening_has_its_fights_talk_and_open_rolls_in_order(room):
    await room.start("runequest", ann="Ari")
    await room.slash(room.ann, "say", text="one")
    housekeeping = [
        await room.as_gm("gm settings", name="odds", value="off"),
        await room.as_gm("gm set", fighter="Ari", name="str", value="14"),
        await room.as_gm("gm add", template="troll"),
    ]
    await room.as_gm("initiative")
    await room.slash(room.ann, "roll", expression="1d6 two")
    await room.as_gm("encounter end")
    await room.slash(room.ann, "check", skill="climb")
    await room.press(room.ann, "Roll", await room.slash(room.gm, "gm ask", skill="listen"))
    await room.as_gm("encounter start", system="runequest")
    await room.as_gm("gm add", template="wolf")
    await room.as_gm("initiative")
    await room.slash(room.gm, "roll", expression="1d6 three")
    page, text = await replay(room, room.ben, evening=True)
    marks = ["Fight 1: Troll", "“one”", "Round 1", "**Ari**", "two", "After the fight", "climb"]
    marks += ["Everyone: listen", "Fight 2: Wolf", "Round 1", "**GM**", "three"]
    assert re.search(".*".join(map(re.escape, marks)), text, re.DOTALL | re.IGNORECASE)
    assert page.count("<figure>") == 2
    assert [each.text for each in housekeeping if each.text in text] == []
    _, latest = await replay(room, room.ben)
    assert ("three" in latest, "two" in latest) == (True, False)


async def test_secret_rolls_and_closed_checks_stay_out_of_the_players_copy(room):
    await room.start("runequest", ann="Ari")
    await room.as_gm("gm add", name="Giant", stats="STR 177")
    await room.as_gm("gm add", name="Lurker", hidden=True)
    await room.slash(room.ann, "roll", expression="1d6 whispered", secret=True)
    await room.slash(room.ann, "roll", expression="S1d6 whispered")
    await room.slash(room.ann, "check", skill="climb", secret=True)
    await room.slash(room.gm, "gm ask", skill="listen", secret=True)
    await room.slash(room.gm, "gm roll", expression="1d6 whispered")
    await room.slash(room.gm, "check", skill="STRx5", fighter="Giant")
    await room.slash(room.gm, "check", skill="dodge", fighter="Lurker")
    await room.slash(room.ann, "roll", expression="1d6 owned up", secret=True)
    await room.press(room.ann, "Reveal")
    for public in await replay(room, room.ann):
        assert not re.search("whispered|climb|listen|885|Lurker|dodge", public, re.IGNORECASE)
        assert "the numbers are the GM" in public
        assert "owned up" in public
    for full in await replay(room, room.gm, secrets=True):
        assert "885" in full  # STR 177 × 5
        assert "dodge" in full
        assert "whispered" not in full


async def test_lasting_injuries_are_those_that_the_reader_may_know_of(room):
    await room.start("runequest")
    for fighter in ("Ari", "Troll"):
        await room.as_gm("gm set", fighter=fighter, name="left-arm.severed", value="on")
    await room.as_gm("gm damage", fighter="Bea", amount=2, location="chest")
    _, text = await replay(room, room.ann)
    assert text.split("## Lasting injuries")[1].strip().splitlines() == [
        "- **Ari** left arm: severed",
        "- **Bea** still wounded, HP 12/14",
    ]
    assert "**Troll** left arm: severed" in (await replay(room, room.gm, secrets=True))[1]


async def test_an_attack_that_stopped_for_its_defence_is_one_passage(room):
    await room.start("gurps", sample=False, ann="Kai")
    await room.as_gm("gm add", template="orc")
    await room.as_gm("initiative")
    room.dice.load(3, 3, 3)
    await room.slash(room.ann, "attack", say="Have at you")
    room.dice.load(1, 2, 2)
    await room.as_gm("dodge")
    _, text = await replay(room, room.ben)
    (passage,) = (each for each in text.split("\n\n") if "Have at you" in each)
    assert passage.startswith("**Orc dodges")


async def files_made_here(room, wanted, **limits):
    """The worker's job, in this process, where its limits can be lowered."""
    table = await room.table()
    excerpt = await room.world.bot.services.referee.store.excerpt(table, lambda _: False)
    return files.make_files(table.encounter, excerpt, wanted, **limits)


async def test_a_passage_has_the_colour_of_what_happened(room):
    await room.start("runequest")
    await room.slash(room.gm, "gm effect", fighter="Ari", name="Leech", does="drain mp 2")
    made = await files_made_here(room, files.Wanted("en"))
    assert b'<div class="action harm">' in made.page


async def test_past_any_limit_it_is_the_beginning_that_goes_and_the_page_says_so(room, monkeypatch):
    await room.start("runequest", ann="Ari")
    for word in ("first", "second", "third"):
        await room.as_gm("initiative")
        await room.slash(room.ann, "say", text=word)
        await room.as_gm("encounter end")
        await room.as_gm("gm add", template="wolf")
    wanted = files.Wanted("en", whole_evening=True)
    whole = await files_made_here(room, wanted)
    assert (whole.is_cut, b"first" in whole.markdown) == (False, True)
    limits = [
        (excerpts, "MOST_ENTRIES", 6),
        (excerpts, "MOST_REMARKS", 2),
        (excerpts, "MOST_CHARACTERS", 1000),
        (files, "MOST_FIGHTS", 2),
        (files, "MOST_TEXT", 30),
    ]
    for limit in limits:
        with monkeypatch.context() as patch:
            patch.setattr(*limit)
            made = await files_made_here(room, wanted)
        for text in (made.page, made.markdown):
            found = [
                word in text for word in (b"beginning is left out", b"\xe2\x80\x9cfirst", b"third")
            ]
            assert found == [True, False, True], limit
    assert not (await files_made_here(room, wanted, seconds=0)).is_cut
    monkeypatch.setattr(files, "LEAST_TEXT", 30)
    assert (await files_made_here(room, wanted, seconds=0)).is_cut


async def test_only_the_latest_fight_is_read_whatever_was_undone(room):
    await room.start("runequest")
    commands = ["initiative", "encounter end", "initiative", "encounter end", "gm undo", "gm next"]
    for command in (*commands, "encounter end", "initiative", "gm undo"):
        await room.as_gm(command)
    store = room.world.bot.services.referee.store
    excerpt = await store.excerpt(await room.table(), acts.LatestFight().is_covered_by)
    assert [entry.number for entry in excerpt.entries] == list(range(3, 11))


HOUR = 3_600_000 << 22
ROUND, DECIDED = [RoundBegan(1)], [Finished(None)]


@pytest.mark.parametrize(
    ("journal", "evening"),
    [
        # (hour, command, events), and the numbers of the evening's entries, act by act.
        ([(1, "begin", ROUND), (2, "end", []), (7, "begin", ROUND)], [[0, 1], [2]]),
        ([(1, "begin", ROUND), (2, "end", []), (8, "begin", ROUND)], [[2]]),
        ([(1, "begin", ROUND), (2, "next", []), (99, "next", [])], [[0, 1, 2]]),
        ([(1, "begin", ROUND), (2, "next", DECIDED), (99, "rest", [])], [[2]]),
        ([(1, "add", []), (99, "add", []), (99, "begin", ROUND)], [[1, 2]]),
        ([(1, "end", []), (-5, "time-up", []), (2, "start", [])], [[0, 1], [2]]),
    ],
)
def test_an_evening_begins_after_a_long_break_but_never_in_mid_fight(journal, evening):
    assert acts.BREAK_HOURS == 6
    records = [
        Record(number, command, events, [], [], hour * HOUR)
        for number, (hour, command, events) in enumerate(journal)
    ]
    found = latest_evening(acts_of(moments_of(records)))
    assert [[moment.record.number for moment in act] for act in found] == evening


def test_an_evening_can_begin_with_talk():
    records = [Record(1, "begin", ROUND, [], [], HOUR), Record(2, "end", [], [], [], HOUR)]
    then, now = (StoredRemark(2, hour * HOUR, 1, "") for hour in (2, 99))
    ((moment,),) = latest_evening(acts_of(moments_of(records, [then, now])))
    assert (moment.counts, moment.remarks) == (False, [now])
