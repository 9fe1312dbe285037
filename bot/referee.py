"""The one way that a table changes: lock, permission, play, commit."""

import logging
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy.exc import SQLAlchemyError

from bot import changes, permissions, seats
from bot.cache import Recent
from bot.locks import ChannelLocks
from bot.storage.documents import Documents
from bot.storage.tables import Conflict, Entry, TableStore
from bot.table import Actor, Board, History, Seating, Table
from rules import Dice
from rules.engine import Command, Event, Refusal, Rolled, advance, play, require
from rules.engine.amending import amend, is_amendment
from rules.engine.encounter import AnyEncounter
from rules.engine.table import Add, Begin, End, Remove

log = logging.getLogger(__name__)

_LIVE_TABLES = 4096


class Expected(NamedTuple):
    """The moment for which a command was meant. None matches anything."""

    table: int | None = None
    prompt: int | None = None
    version: int | None = None

    def check(self, table: Table | None) -> None:
        if self.table is None:
            return
        if table is None or table.id != self.table:
            raise Refusal("stale-table")
        require(self.prompt in (None, table.prompt_id), "stale-prompt")
        require(self.version in (None, table.version), "stale-prompt")


ANY_MOMENT = Expected()


class Ruling(NamedTuple):
    """An action that has been committed."""

    actor: Actor
    command: Command
    before: Table | None
    table: Table
    events: list[Event]
    undone: Entry | None = None
    """For undo and redo, the action that was taken back or restored."""
    replaces: tuple[int, ...] = ()
    """The journal entries whose results this takes back, restores or amends."""

    @property
    def rolled_again(self) -> bool:
        return bool(self.before and self.before.history.dice_taken_back and _has_rolls(self.events))


class Referee:
    def __init__(self, store: TableStore, documents: Documents, dice: Dice) -> None:
        self.store = store
        self.dice = dice
        self._documents = documents
        self._locks = ChannelLocks()
        self._tables: Recent[int, Table | None] = Recent(_LIVE_TABLES)

    async def table(self, channel_id: int) -> Table | None:
        """The channel's table as last committed. It is shared: never change it."""
        if channel_id in self._tables:
            return self._tables[channel_id]
        async with self._locks[channel_id]:
            return await self._load(channel_id)

    async def submit(
        self,
        actor: Actor,
        command: Command,
        expected: Expected = ANY_MOMENT,
        *,
        agreed: bool = False,
    ) -> Ruling:
        """Carry out a command and commit it, or raise a `Refusal` and change nothing.

        `agreed` says that both duellists want it.
        """
        async with self._locks[actor.channel_id]:
            before = await self._load(actor.channel_id)
            expected.check(before)
            if before:
                _authorise(before, actor, command, agreed=agreed)
            ruling = await self._rule(before, actor, command)
            await self._commit(ruling)
        log.info("%s by %s in %s", command.__struct_config__.tag, actor.user_id, actor.channel_id)
        return ruling

    async def _load(self, channel_id: int) -> Table | None:
        if channel_id not in self._tables:
            self._tables[channel_id] = await self.store.load(channel_id)
        return self._tables[channel_id]

    async def _commit(self, ruling: Ruling) -> None:
        channel = ruling.actor.channel_id
        after = None if isinstance(ruling.command, changes.Dismiss) else ruling.table
        try:
            await self.store.commit(
                ruling.before, after, ruling.actor, ruling.command, ruling.events
            )
        except (Conflict, SQLAlchemyError) as error:
            log.warning("not saved in %s: %r", channel, error)
            self._tables.forget(channel)
            raise Refusal("not-saved") from error
        self._tables[channel] = after

    async def _rule(self, before: Table | None, actor: Actor, command: Command) -> Ruling:
        match command:
            case changes.Start():
                return self._start(before, actor, command)
            case changes.StartDuel():
                return self._start_duel(before, actor, command)
            case changes.Import():
                return self._import(before, actor, command)
        if before is None:
            raise Refusal("no-encounter")
        match command:
            case changes.Undo() | changes.Redo():
                return await self._travel(before, actor, command)
            case (
                changes.Claim()
                | changes.HandOver()
                | changes.Appoint()
                | changes.TakeOver()
                | changes.Speak()
                | changes.Dismiss()
            ):
                seating = seats.reseat(before, actor, command)
                return Ruling(
                    actor,
                    command,
                    before,
                    replace(before, version=before.version + 1, seating=seating),
                    [],
                )
        if is_amendment(before.encounter, command):
            return await self._amend(before, actor, command)
        return self._play(before, actor, command)

    async def _amend(self, before: Table, actor: Actor, command: Command) -> Ruling:
        take, past = before.encounter.take, before.history.past
        if take is None or take.depth >= len(past):
            raise Refusal("too-late-to-amend")
        start = await self.store.entry(before, past[-1 - take.depth])
        assert start
        assert start.snapshot, "snapshots are kept while the history names them"
        encounter, events = amend(before.encounter, start.snapshot, command, self.dice)
        return Ruling(
            actor,
            command,
            before,
            _advanced(before, encounter, events),
            events,
            replaces=past[-take.depth :],
        )

    def _play(self, before: Table, actor: Actor, command: Command) -> Ruling:
        move = command
        if isinstance(command, changes.Join):
            seats.check_may_return(before, actor, command.sheet)
            move = Add([command.sheet])
        elif isinstance(command, changes.Leave):
            move = Remove(command.fighter)
        encounter, events = play(before.encounter, move, self.dice)
        table = _advanced(before, encounter, events)
        if isinstance(command, changes.Join):
            table = replace(
                table, seating=seats.with_player(table.seating, list(encounter)[-1], actor.user_id)
            )
        return Ruling(actor, command, before, table, events)

    def _start(self, before: Table | None, actor: Actor, command: changes.Start) -> Ruling:
        if before and _stays_seated(before, actor, command.system):
            require(before.encounter.is_at_leisure, "fight-in-progress")
            table = before
        else:
            require(not before or permissions.is_vacant(before), "other-game-seated")
            table = self._new_table(
                actor, command.system, Seating(actor.language, (actor.user_id,))
            )
        encounter, events = table.encounter.copy(), []
        if encounter.round:
            advance(encounter, End(), self.dice)
        party = [] if any(each.pc for each in encounter) else command.party
        if newcomers := party + command.foes:
            events = advance(encounter, Add(newcomers), self.dice)
        # Undo never crosses a start.
        return Ruling(
            actor,
            command,
            before,
            _advanced(replace(table, history=History()), encounter, []),
            events,
        )

    def _start_duel(self, before: Table | None, actor: Actor, command: changes.StartDuel) -> Ruling:
        seating = Seating(actor.language, duellists=tuple(command.duellists))
        table = self._new_table(actor, command.system, seating)
        encounter = table.encounter
        if before and before.encounter.system() == command.system and before.seating.duellists:
            encounter.settings = before.encounter.copy().settings
            seating = replace(seating, language=before.seating.language)
        events = advance(encounter, Add(command.fighters), self.dice) + advance(
            encounter, Begin(), self.dice
        )
        for fighter, user in zip(encounter, command.duellists, strict=True):
            seating = seats.with_player(seating, fighter, user)
        return Ruling(
            actor,
            command,
            before,
            _advanced(replace(table, seating=seating), encounter, []),
            events,
        )

    def _import(self, before: Table | None, actor: Actor, command: changes.Import) -> Ruling:
        encounter: AnyEncounter = command.encounter
        if before and _stays_seated(before, actor, encounter.system()):
            table = before
        else:
            require(not before or permissions.is_vacant(before), "other-game-seated")
            table = self._new_table(
                actor, encounter.system(), Seating(actor.language, (actor.user_id,))
            )
        encounter.succeed(table.encounter)
        return Ruling(actor, command, before, _advanced(table, encounter, []), [])

    async def _travel(self, before: Table, actor: Actor, command: Command) -> Ruling:
        """Undo and redo restore a snapshot, and never roll."""
        history, undoing = before.history, isinstance(command, changes.Undo)
        require(len(history.past) > 1 or not undoing, "nothing-to-undo")
        require(history.future or undoing, "nothing-to-redo")
        number = history.past[-1] if undoing else history.future[-1]
        crossed = await self.store.entry(before, number)
        reached = await self.store.entry(before, history.past[-2]) if undoing else crossed
        assert crossed
        assert reached
        assert reached.snapshot, "snapshots are kept while the history names them"
        reached.snapshot.succeed(before.encounter)
        history = (
            history.after_undo(rolled=_has_rolls(crossed.events))
            if undoing
            else history.after_redo()
        )
        table = replace(
            before, version=before.version + 1, encounter=reached.snapshot, history=history
        )
        return Ruling(actor, command, before, table, [], crossed, (number,))

    def _new_table(self, actor: Actor, system: str, seating: Seating) -> Table:
        encounter = self._documents.systems[system]()
        return Table(
            actor.interaction_id,
            actor.channel_id,
            actor.guild_id,
            0,
            encounter,
            seating,
            History(),
            Board(),
        )


def _authorise(table: Table, actor: Actor, command: Command, *, agreed: bool) -> None:
    try:
        permissions.check(table, actor, command)
    except permissions.NeedsConsent:
        if not agreed:
            raise


def _stays_seated(table: Table, actor: Actor, system: str) -> bool:
    return permissions.is_gm(table, actor.user_id) and table.encounter.system() == system


def _advanced(table: Table, encounter: AnyEncounter, events: list[Event]) -> Table:
    version = table.version + 1
    history = table.history.after_action(version, rolled=_has_rolls(events))
    return replace(table, version=version, encounter=encounter, history=history)


def _has_rolls(events: list[Event]) -> bool:
    return any(isinstance(event, Rolled) for event in events)
