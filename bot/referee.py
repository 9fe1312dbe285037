"""The one way that a table changes: lock, permission, play, commit."""

import hashlib
import logging
import time
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.storage.database import FAILURES
from bot.storage.documents import Documents
from bot.storage.people import NOBODY
from bot.storage.tables import TableStore
from bot.storage.writer import Conflict, Redelivered
from bot.table import permissions
from bot.table.boards import Boards
from bot.table.commands import (
    Appoint,
    Claim,
    Dismiss,
    HandOver,
    Import,
    Join,
    Leave,
    Move,
    Redo,
    Speak,
    Start,
    StartDuel,
    TakeOver,
    Undo,
)
from bot.table.journal import Ruling
from bot.table.playing import Elsewhere, Work, played
from bot.table.seating import check_may_return, reseat, seated
from bot.table.speaking import with_speech
from bot.table.speech import Draft
from bot.table.start import restore, start, start_duel
from bot.table.state import Actor, Board, History, Seating, Table, has_rolls
from bot.table.timer import Timer, after_action
from bot.util.cache import Recent
from bot.util.locks import ChannelLocks
from rules import Dice, SecureDice
from rules.engine import Command, Refusal, advance, play, require
from rules.engine.amending import amend, is_amendment
from rules.engine.order_commands import TimeUp
from rules.engine.play import Outcome
from rules.engine.table import Add, Remove

log = logging.getLogger(__name__)

_MOST_UNSHOWN = 4
_LIVE_TABLES = 1200  # A sample fight takes 30 KB, and one that was dropped is one query away.
_LIVE_BOARDS = 8192  # A board waits here for its redraw, which under load outlasts its table.


class Expected(NamedTuple):
    """The moment for which a command was meant. None matches anything."""

    table: int | None = None
    prompt: int | None = None
    version: int | None = None

    def check(self, table: Table | None) -> None:
        """Refuse if the table has moved on from this moment."""
        if self.table is None:
            return
        if table is None or table.id != self.table:
            raise Refusal("stale-table")
        require(self.prompt in (None, table.prompt_id), "stale-prompt")
        require(self.version in (None, table.version), "stale-prompt")


ANY_MOMENT = Expected()


def wall_clock() -> int:
    """Whole seconds since the epoch."""
    return int(time.time())


class Referee:
    """The one way that a table changes: it locks, checks permission, plays and commits."""

    def __init__(
        self,
        store: TableStore,
        documents: Documents,
        dice: Dice,
        elsewhere: Elsewhere | None = None,
    ) -> None:
        """`elsewhere` takes the commands that are too slow for the event loop."""
        self.store = store
        self.dice = dice
        self.boards = Boards(_LIVE_BOARDS)
        self.next_due = 0
        """No table of this process needs the clock before this."""
        self._documents = documents
        self._elsewhere = elsewhere
        self._locks = ChannelLocks()
        self._tables: Recent[int, Table | None] = Recent(_LIVE_TABLES)

    def now(self) -> int:
        """The time by which tables fall due."""
        return wall_clock()

    async def table(self, channel_id: int) -> Table | None:
        """The channel's table as last committed. It is shared: never change it."""
        if channel_id in self._tables:
            table = self._tables[channel_id]
        else:
            async with self._locks[channel_id]:
                table = await self._load(channel_id)
        return table and self.boards.stamped(table)

    async def submit(
        self,
        actor: Actor,
        command: Command,
        expected: Expected = ANY_MOMENT,
        *,
        agreed: bool = False,
        line: str = "",
    ) -> Ruling:
        """Carry out a command and commit it, or raise a `Refusal` and change nothing.

        `agreed` says that the actor is allowing what someone else has proposed. `line` is what
        the fighter says with a verb or an order.
        """
        async with self._locks[actor.channel_id]:
            before = await self._load(actor.channel_id)
            expected.check(before)
            if before:
                _authorise(before, actor, command, agreed=agreed)
            ruling = self._timed(with_speech(await self._rule(before, actor, command), line))
            if before is None:
                await self.store.check_room(actor)
            await self._commit(ruling)
        log.info("%s by %s in %s", command.tag(), actor.user_id, actor.channel_id)
        return ruling

    async def rehearse(self, table: Table, actor: Actor, command: Command) -> None:
        """Raise the `Refusal` that the rules would give for a command, and change nothing."""
        work = partial(play, table.encounter, as_played(table, actor, command))
        await self._played(work, table, actor, SecureDice())

    async def time_up(self, table: Table) -> Ruling:
        """Take the defaults at a deadline, or refuse if the table has moved on in the meantime."""
        # The journal takes each id once, so a deadline cannot be kept twice by any two processes.
        moment = hashlib.blake2b(f"{table.id} {table.version}".encode(), digest_size=7).digest()
        place = table.channel_id, table.guild_id
        actor = Actor(NOBODY, *place, -int.from_bytes(moment), table.seating.language)
        async with self._locks[table.channel_id]:
            before = await self._load(table.channel_id)
            require(before and before.id == table.id, "stale-prompt")
            Expected(table.id, version=table.version).check(before)
            ruling = self._timed(with_speech(await self._rule(before, actor, TimeUp())))
            await self._commit(ruling)
        log.info("time-up in %s", table.channel_id)
        return ruling

    async def retime(self, table: Table, timer: Timer) -> Table | None:
        """Give a table another timer and return it, unless it has changed in the meantime."""
        channel = table.channel_id
        async with self._locks[channel]:
            if not await self.store.timers.replace(table, timer):
                self._tables.forget(channel)
                return None
            # A draft changes no version, so the caller's table may lack the latest one.
            speech = (await self._load(channel) or table).speech
            self._tables[channel] = retimed = replace(table, timer=timer, speech=speech)
        self.expect(timer.due)
        return self.boards.stamped(retimed)

    async def keep_draft(self, actor: Actor, draft: Draft | None) -> None:
        """Store the actor's draft of a line, or with None drop it. This is no action."""
        channel = actor.channel_id
        async with self._locks[channel]:
            if (table := await self._load(channel)) is None:
                raise Refusal("stale-table")
            speech = table.speech.with_draft(actor.user_id, draft)
            if not await self.store.writer.save_speech(table, speech):
                self._tables.forget(channel)
                raise Refusal("not-saved")
            self._tables[channel] = replace(table, speech=speech)

    def expect(self, due: int | None) -> None:
        """Have the clock look at the tables no later than this."""
        if due is not None:
            self.next_due = min(self.next_due, due)

    async def move(self, actor: Actor, command: Move) -> Ruling:
        """Bring a table from another channel of the server to the actor's."""
        first, second = sorted((command.channel_id, actor.channel_id))
        require(first != second, "nothing-to-move")
        async with self._locks[first], self._locks[second]:
            before = await self._load(command.channel_id)
            if before is None or before.guild_id != actor.guild_id:
                raise Refusal("stale-table")
            permissions.check_gm(permissions.as_seen_by(before, actor), actor.user_id)
            require(await self._load(actor.channel_id) is None, "destination-taken")
            table = replace(
                before, channel_id=actor.channel_id, version=before.version + 1, board=Board()
            )
            self._tables.forget(command.channel_id)
            ruling = Ruling(actor, command, before, table, [])
            await self._commit(ruling)
        log.info("move by %s in %s", actor.user_id, actor.channel_id)
        return ruling

    async def forget(self, channel_id: int) -> Table | None:
        """Drop what is remembered of a table that was changed in the database, and return it."""
        async with self._locks[channel_id]:
            return self._tables.forget(channel_id)

    async def _load(self, channel_id: int) -> Table | None:
        if channel_id not in self._tables:
            self._tables[channel_id] = await self.store.load(channel_id)
        return self._tables[channel_id]

    def _timed(self, ruling: Ruling) -> Ruling:
        before, table = ruling.before, ruling.table
        earlier = before.encounter if before and before.id == table.id else None
        by_clock = isinstance(ruling.command, TimeUp)
        timer = after_action(table.timer, earlier, table.encounter, self.now(), by_clock=by_clock)
        return ruling._replace(table=replace(table, timer=timer))

    async def _commit(self, ruling: Ruling) -> None:
        channel = ruling.actor.channel_id
        board = self.boards.of(ruling.table)
        version = ruling.table.version
        board.unshown = [*board.unshown[-_MOST_UNSHOWN:], version]
        after = None if isinstance(ruling.command, Dismiss) else self.boards.stamped(ruling.table)
        try:
            await self.store.writer.commit(ruling, after)
        except (Redelivered, Conflict, *FAILURES) as error:
            board.unshown = [entry for entry in board.unshown if entry != version]
            if isinstance(error, Redelivered):
                raise
            log.warning("not saved in %s: %r", channel, error)
            self._tables.forget(channel)
            raise Refusal("not-saved") from error
        self._tables[channel] = after
        self.expect(ruling.table.timer.due)

    async def _rule(self, before: Table | None, actor: Actor, command: Command) -> Ruling:
        match command:
            case Start(system=system):
                blank = await self.blank_table(actor, system)
                return start(before, blank, actor, command, self.dice)
            case StartDuel(system=system):
                blank = await self.blank_table(actor, system)
                return start_duel(before, blank, actor, command, self.dice)
            case Import(encounter=encounter):
                blank = await self.blank_table(actor, encounter.system())
                return restore(before, blank, actor, command)
        if before is None:
            raise Refusal("no-encounter")
        match command:
            case Undo() | Redo():
                return await self._travel(before, actor, command)
            case Claim() | HandOver() | Appoint() | TakeOver() | Speak() | Dismiss():
                seating = reseat(before, actor, command)
                table = replace(before, version=before.version + 1, seating=seating)
                return Ruling(actor, command, before, table, [])
        if is_amendment(before.encounter, command):
            return await self._amend(before, actor, command)
        return await self._play(before, actor, command)

    async def _amend(self, before: Table, actor: Actor, command: Command) -> Ruling:
        take, past = before.encounter.take, before.history.past
        if take is None or take.depth >= len(past):
            raise Refusal("too-late-to-amend")
        start = await self.store.snapshot(before, past[-1 - take.depth])
        work = partial(amend, before.encounter, start, command)
        encounter, events = await self._played(work, before, actor, self.dice)
        table = before.advanced(encounter, events)
        return Ruling(actor, command, before, table, events, replaces=past[-take.depth :])

    async def _play(self, before: Table, actor: Actor, command: Command) -> Ruling:
        work = partial(play, before.encounter, as_played(before, actor, command))
        encounter, events = await self._played(work, before, actor, self.dice)
        table = before.advanced(encounter, events)
        if isinstance(command, Join):
            newcomer = list(encounter)[-1]
            player = command.user or actor.user_id
            table = replace(table, seating=seated(table.seating, encounter, newcomer, player))
        return Ruling(actor, command, before, table, events)

    async def _played(self, work: Work, table: Table, actor: Actor, dice: Dice) -> Outcome[Any]:
        # What the clock does is nobody's, and one table's must not wait for another's.
        whose = actor.user_id or actor.channel_id
        return await played(work, table.encounter, dice, whose, self._elsewhere)

    async def _travel(self, before: Table, actor: Actor, command: Command) -> Ruling:
        """Undo and redo restore a snapshot, and never roll."""
        history = before.history
        undoing = isinstance(command, Undo)
        require(len(history.past) > 1 or not undoing, "nothing-to-undo")
        require(history.future or undoing, "nothing-to-redo")
        number = history.past[-1] if undoing else history.future[-1]
        crossed = await self.store.action(before, number)
        reached = await self.store.snapshot(before, history.past[-2] if undoing else number)
        reached.succeed(before.encounter)
        rolled = has_rolls(crossed.events)
        history = history.after_undo(rolled=rolled) if undoing else history.after_redo()
        version = before.version + 1
        table = replace(before, version=version, encounter=reached, history=history)
        return Ruling(actor, command, before, table, [], crossed, (number,))

    async def blank_table(self, actor: Actor, system: str) -> Table:
        """An empty table, with the settings of this game's last one here or in the parent.

        If that had no book, it has the server's.
        """
        encounter = self._documents.systems[system]()
        seating = Seating(actor.server_language or actor.language, (actor.user_id,))
        if earlier := await self.store.predecessor(actor, system):
            encounter.settings = earlier.encounter.settings
            if earlier.seating.chose_language:
                seating = replace(seating, language=earlier.seating.language, chose_language=True)
        if not encounter.settings.book and (
            book := await self.store.books.default(actor.guild_id, system)
        ):
            advance(encounter, book.command(type(encounter)), self.dice)
        place = actor.interaction_id, actor.channel_id, actor.guild_id
        return Table(*place, 0, encounter, seating, History(), Board())


def as_played(table: Table, actor: Actor, command: Command) -> Command:
    """The command for the rules, to which a player's joining or leaving is like any other."""
    if isinstance(command, Join):
        player = actor._replace(user_id=command.user or actor.user_id)
        check_may_return(table, player, command.sheet)
        return Add([command.sheet])
    return Remove(command.fighter) if isinstance(command, Leave) else command


def _authorise(table: Table, actor: Actor, command: Command, *, agreed: bool) -> None:
    table = permissions.as_seen_by(table, actor)
    if agreed:  # Whoever proposed it had the right to.
        permissions.check_may_propose(table, actor.user_id)
    else:
        permissions.check(table, actor, command)
