"""The heaviest things that one user can do within the stated limits.

Each case sets its table up, yields, and then does what is measured.
"""

import asyncio
import json
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.local.records import Channel, Reply, Upload, User
from bot.local.standin import StandIn
from bot.referee import Referee
from bot.storage.database import open_database
from bot.storage.library import MAX_ENTRIES, Character, Library
from bot.table.playing import CROWD
from bot.util.text_files import MAX_FILE_BYTES
from rules.engine.encounter import MAX_AGENDA, MAX_FIGHTERS
from rules.engine.gm_commands import MAX_REST_DAYS
from rules.engine.powers.clauses import MAX_REPEATS_AT_ONCE
from rules.engine.table import Begin, End, Next, Remove
from tests.support.bench import GAMES
from tests.support.process import until
from tests.support.refereeing import GM, GUILD, gm_in, referee_on, start_sample

HOARDER, LONG_TABLE, STORED_FIGHTS = 700_000_000_000_000_002, 1, 3000
Steps = AsyncIterator[None]
CASES: dict[str, Callable[["Heavy"], Steps]] = {}


def case(name: str) -> Callable[[Callable[..., Steps]], Callable[..., Steps]]:
    return lambda steps: CASES.setdefault(name, steps)


class Heavy:
    """The busy user, in a channel of their own."""

    def __init__(self, stand_in: StandIn, folder: Path) -> None:
        self.stand_in, self.folder = stand_in, folder
        self.user, self.channel = User("Heavy"), stand_in.channel()
        self.locks_writes = False

    async def do(self, command: str, /, **options: object) -> Reply:
        """Give a command, and wait for more than a deferral."""
        return await _answered(
            await self.stand_in.slash(self.user, self.channel, command, **options)
        )

    async def must(self, command: str, /, **options: object) -> Reply:
        """Give a command that the channel hears of."""
        reply = await self.do(command, **options)
        assert not reply.is_private or reply.text.startswith(("…", "✓")), reply.text
        return reply

    async def press(self, reply: Reply) -> Reply:
        message = reply.message
        assert message.controls, message.text
        return await _answered(await self.stand_in.press(self.user, message, message.controls[0]))

    async def type(self, command: str, option: str, text: str) -> None:
        """One suggestion for each keystroke."""
        for length in range(len(text) + 1):
            await self.stand_in.autocomplete(
                self.user, self.channel, command, option, text[:length]
            )

    async def crowd(self, system: str, size: int = MAX_FIGHTERS, stats: str = "") -> None:
        """Two sides of the game's first ready-made foe."""
        foe = next(key for key, template in GAMES[system].templates.items() if not template.pc)
        await self.must("encounter start", system=system)
        for side in ("party", "foes"):
            options = {"stats": stats} if stats else {}
            await self.must("gm add", template=foe, count=size // 2, side=side, **options)


async def _answered(reply: Reply) -> Reply:
    def is_done() -> bool:
        return any(not message.loading for message in reply.messages.values())

    before = len(reply.channel.messages)
    await until(lambda: reply.modal or is_done() or len(reply.channel.messages) != before, 60)
    return reply


def _sheet(name: str, skills: int) -> str:
    lines = (f"skill.Lore of {name} {number}x: {number % 90}" for number in range(skills))
    return "\n".join([f"game: RuneQuest\nname: {name}\nSTR: 12", *lines])


def _file(text: str) -> Upload:
    return Upload("file.txt", text.encode()[:MAX_FILE_BYTES])


@case("import: a sheet of 100 skills")
async def honest_sheet(heavy: Heavy) -> Steps:
    yield
    reply = await heavy.do("character import", file=_file(_sheet("Sage", 100)))
    assert "Sage" in reply.text


@case("import: 4,000 characters of q:q:q, pasted")
async def pasted_nonsense(heavy: Heavy) -> Steps:
    form = await heavy.do("character import", system="runequest")
    yield
    await _answered(await heavy.stand_in.submit(form, "q:" * 2000))


@case("import: six 2 MB files of it at once")
async def nonsense_files(heavy: Heavy) -> Steps:
    file = _file(("q:" * 990 + "\n") * 1010)
    yield
    await asyncio.gather(
        *(heavy.do("character import", file=file, system="runequest") for _ in range(6))
    )


@case("import: 5,000 lines of such sheets")
async def many_sheets(heavy: Heavy) -> Steps:
    file = _file("\n---\n".join(_sheet(f"Sage {number}", 100) for number in range(48)))
    yield
    assert "Sage" in (await heavy.do("character import", file=file)).text


def _largest_book(monsters: int = 500, spells: int = 2400, tables: int = 99) -> str:
    """Of nearly the most sections and bytes."""
    sections = ["game: RuneQuest\nbook: Everything"]
    sections += (
        f"[spell Charm {number}x]\ncost: 2\nresist: mp\ndoes: damage 1D3 general"
        for number in range(spells)
    )
    sections += (
        f"[monster Beast {number}x]\nSTR 2D6+6 CON 3D6 SIZ 2D6+6 DEX 5\nfist 30"
        for number in range(monsters)
    )
    rows = "\n".join(f"{row}: " + "Something happens. " * 9 for row in range(1, 101))
    sections += (f"[table Omens {number}x]\n1D100\n{rows}" for number in range(tables))
    return "\n".join(sections)


@case("book: import, take, use and export one of 2 MB")
async def book(heavy: Heavy) -> Steps:
    await heavy.crowd("runequest", MAX_FIGHTERS - 2)
    file = _file(_largest_book())
    yield
    await heavy.press(await heavy.do("book import", file=file))
    await heavy.type("gm add", "template", "Beast 49")
    await heavy.must("gm add", template="Beast 499x")
    await heavy.must("book roll", name="Omens 7x")
    await heavy.do("book show")
    assert (await heavy.do("book export", everything=True)).message.files
    export = (await heavy.do("gm export")).message.files[0]
    await heavy.must("gm import", file=export)


async def _repeated_agenda(heavy: Heavy, copies: Callable[[int], int]) -> Upload:
    await heavy.crowd("runequest")
    await heavy.must("initiative")
    export = json.loads((await heavy.do("gm export")).message.files[0].data)
    encounter = export["encounter"]
    encounter["settings"]["npcs"] = "auto"
    encounter["agenda"] *= copies(len(encounter["agenda"]))
    return Upload("export.json", json.dumps(export).encode())


@case("export: an agenda repeated past the limit")
async def long_agenda(heavy: Heavy) -> Steps:
    file = await _repeated_agenda(heavy, lambda steps: 20_000 // steps)
    yield
    assert (await heavy.do("gm import", file=file)).is_private


@case("export: an agenda repeated up to the limit")
async def longest_agenda(heavy: Heavy) -> Steps:
    file = await _repeated_agenda(heavy, lambda steps: MAX_AGENDA // steps)
    yield
    await heavy.do("gm import", file=file)
    await heavy.do("gm next")


@case("export: an agenda whose events are near the limit")
async def most_events(heavy: Heavy) -> Steps:
    file = await _repeated_agenda(heavy, lambda steps: 250 // steps)
    yield
    await heavy.must("gm import", file=file)
    for command in ("gm next", "gm undo", "gm redo"):
        await heavy.must(command)
    await heavy.do("me recap")


async def menus(system: str, heavy: Heavy) -> Steps:
    await heavy.crowd(system)
    await heavy.must("initiative")
    yield
    for command in ("act", "attack", "cast", "odds", "encounter status", "field", "gm next"):
        await heavy.do(command)
    await heavy.type("attack", "target", "1")


async def automatic_round(system: str, stats: str, heavy: Heavy) -> Steps:
    await heavy.crowd(system, stats=stats)
    await heavy.must("gm settings", name="npcs", value="auto")
    yield
    for command in ("initiative", "gm next", "gm undo", "me recap", "encounter log"):
        await heavy.do(command)


for _system in GAMES:
    CASES[f"menus: 100 NPCs in {_system}"] = partial(menus, _system)
for _system in GAMES:
    CASES[f"rounds: 100 automatic in {_system}"] = partial(automatic_round, _system, "")
CASES["rounds: the same, with 20 extra actions"] = partial(
    automatic_round, "beast-bind", "extra-actions 20 max-hp 999"
)


async def rest(size: int, heavy: Heavy) -> Steps:
    await heavy.crowd("runequest", size)
    effects = 25
    does = f"heal 1 each round for {MAX_REPEATS_AT_ONCE // size // effects} rounds"
    for number in range(effects):
        for side in ("party", "foes"):
            await heavy.must("gm effect", fighter=side, name=f"Balm {number}", does=does)
    yield
    await heavy.must("gm rest", days=MAX_REST_DAYS)


for _size in (CROWD, MAX_FIGHTERS):
    CASES[f"rest: a year, with the most repeats, for {_size}"] = partial(rest, _size)


@case("simulation: 10,000 runs")
async def simulation(heavy: Heavy) -> Steps:
    await heavy.must("encounter start", system="runequest", sample=True)
    yield
    await heavy.do("gm simulate", runs=10_000)
    await asyncio.sleep(15)


@case("seats: 150 joins and leaves")
async def comings_and_goings(heavy: Heavy) -> Steps:
    await heavy.must("encounter start", system="runequest")
    yield
    for number in range(150):
        await heavy.do("encounter join", character=f"Guest {number}", stats="STR 12")
        await heavy.do("encounter leave")


@case("library: keystrokes, with 200 full palettes")
async def library(heavy: Heavy) -> Steps:
    heavy.user = User("Hoarder", id=HOARDER)
    await heavy.must("encounter start", system="runequest")
    yield
    await heavy.type("roll", "expression", "1d100<=5")
    await heavy.type("character show", "name", "Twin 19")
    await heavy.type("encounter join", "character", "Twin 19")
    await heavy.type("gm add", "template", "Twin 19")
    for command in ("character list", "character show", "character export"):
        await heavy.do(command)


@case("database: write-locked for five seconds (/roll)")
async def locked(heavy: Heavy) -> Steps:
    await heavy.must("encounter start", system="runequest", sample=True)
    heavy.locks_writes = True
    yield
    with closing(sqlite3.connect(heavy.folder / "gyoji.db")) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        await heavy.do("initiative")


@case("stored: the replay after 400 fights at one table")
async def long_log(heavy: Heavy) -> Steps:
    heavy.user, heavy.channel = User("GM", id=GM), Channel(GUILD, id=LONG_TABLE)
    heavy.stand_in.api.channels[LONG_TABLE] = heavy.channel
    yield
    assert (await heavy.do("encounter log", evening=True)).message.files


@case("stored: /forget me, with 3,000 fights")
async def forget(heavy: Heavy) -> Steps:
    heavy.user = User("GM", id=GM)
    question = await heavy.do("forget me")
    yield
    reply = await heavy.press(question)
    await until(lambda: not reply.message.controls, 120)


async def prepare(folder: Path, names: list[str]) -> None:
    """Store what the chosen cases would take too long to type in."""
    engine = await open_database(f"sqlite:///{folder}/gyoji.db")
    referee = referee_on(engine)
    if any(name.startswith("library") for name in names):
        palette = [f"1d100<={line} ".ljust(300, "x") for line in range(300)]
        notes = [f"{line} ".ljust(300, "y") for line in range(300)]
        twins = [
            Character("runequest", f"Twin {number}", {"STR": "12"}, palette, notes=notes)
            for number in range(MAX_ENTRIES)
        ]
        await Library(engine).save(gm_in(0)._replace(user_id=HOARDER), twins)
    if any(name.startswith("stored") for name in names):
        await _store_fights(referee)
    await engine.dispose()


async def _store_fights(referee: Referee) -> None:
    for _ in range(400):
        await start_sample(referee, LONG_TABLE, "sword-world")
        for command in (Begin(), Next(), Next(), End()):
            await referee.submit(gm_in(LONG_TABLE), command)
        foes = [one.id for one in (await referee.table(LONG_TABLE)).encounter if not one.pc]
        for foe in foes:
            await referee.submit(gm_in(LONG_TABLE), Remove(foe))
    for channel in range(LONG_TABLE + 1, LONG_TABLE + STORED_FIGHTS):
        await start_sample(referee, channel, "sword-world")
