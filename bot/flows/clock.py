"""The clock: one loop in each process, which sends reminders and keeps deadlines."""

import asyncio
import logging
from contextlib import suppress

from discord.ext import tasks
from msgspec.structs import replace

from bot.config import Config
from bot.flows.services import Services
from bot.messaging.replies import UNDELIVERED, undelivered
from bot.storage.database import FAILURES
from bot.storage.writer import Redelivered
from bot.table.state import Table
from bot.table.timer import TELLING_SECONDS, Timer, wound
from bot.ui.waiting import reminder_card
from rules.engine import Refusal

log = logging.getLogger(__name__)

_TABLES_AT_ONCE = 50
_LONGEST_SLEEP = 600
_RETRY_SECONDS = 30


class Clock:
    """What acts for this process's tables when they fall due. Until then it asks the database nothing."""

    def __init__(self, services: Services, config: Config) -> None:
        self._services, self._referee = services, services.referee
        self._shards = config.shard_ids, config.shard_count
        self._started = self._referee.now()
        self._ticking = asyncio.Lock()
        self._retold: set[int] = set()
        """The channels that have had their second try, so that one out of reach gets no more."""

    @tasks.loop(seconds=1)
    async def loop(self) -> None:
        async with self._ticking:
            await self.tick()

    async def stop(self) -> None:
        """Stop the loop, but not in the middle of an action."""
        async with self._ticking:
            self.loop.cancel()

    async def tick(self) -> None:
        """See to whatever is due now."""
        referee, now = self._referee, self._referee.now()
        if now < referee.next_due:
            return
        referee.next_due = now + _LONGEST_SLEEP
        try:
            tables = await referee.store.timers.earliest(*self._shards, _TABLES_AT_ONCE)
        except FAILURES as error:
            log.warning("could not look for due tables: %r", error)
            referee.expect(now + _RETRY_SECONDS)
            return
        for channel_id, due in tables:
            referee.expect(due)
            if due <= now:
                await self._see_to(channel_id, due, now)

    async def _see_to(self, channel_id: int, due: int, now: int) -> None:
        referee = self._referee
        try:
            table = await referee.table(channel_id)
            if table is None or table.timer.due != due:
                await referee.forget(channel_id)  # The next tick reads what is stored.
            elif table.timer.retell:
                await self._retell(table, now)
            elif table.timer.deadline and table.timer.deadline <= now:
                await self._keep_deadline(table, table.timer.deadline, now)
            else:
                await self._remind(table, replace(table.timer, reminder=None))
        except (Redelivered, *UNDELIVERED, *FAILURES) as error:
            log.warning("the clock missed %s: %s", channel_id, undelivered(error))
            await referee.forget(channel_id)
        except Exception as error:
            if not (isinstance(error, Refusal) and error.reason in ("stale-prompt", "not-saved")):
                # One table that cannot go on must not keep the clock from the others.
                log.exception("took %s off the clock", channel_id)
                with suppress(*FAILURES):
                    await referee.store.timers.stop(channel_id)

    async def _keep_deadline(self, table: Table, deadline: int, now: int) -> None:
        encounter = table.encounter
        if deadline < self._started and not (encounter.holds and encounter.holds_are_brief):
            # Nobody could answer while Gyoji was down, so the time to do so begins again.
            await self._begin_again(table, now)
            return
        await self._services.stage.show_unasked(await self._referee.time_up(table))
        if told := await self._referee.table(table.channel_id):
            await self._stop_telling(told)

    async def _retell(self, table: Table, now: int) -> None:
        """See to what a kill or a failure left untold. A wait that nobody heard of begins again."""
        if table.channel_id in self._retold:
            self._retold.remove(table.channel_id)
            await self._stop_telling(table)
        elif table.board.unshown:
            fresh = wound(table.encounter, now, table.timer.missed)
            # Posting goes on in the background, so the duty stands until we look again.
            fresh = replace(fresh, retell=now + TELLING_SECONDS)
            if retimed := await self._referee.retime(table, fresh):
                self._retold.add(table.channel_id)
                self._services.stage.look(retimed)
        elif table.board.prompt != table.prompt_id:
            await self._begin_again(table, now)
        else:
            await self._stop_telling(table)

    async def _stop_telling(self, table: Table) -> None:
        await self._referee.retime(table, replace(table.timer, retell=None))

    async def _begin_again(self, table: Table, now: int) -> None:
        """Remind those who are awaited, and give them the whole time."""
        fresh = wound(table.encounter, now, table.timer.missed)
        await self._remind(table, replace(fresh, since=table.timer.since, reminder=None))

    async def _remind(self, table: Table, timer: Timer) -> None:
        """The timer is stored first, so that nobody is ever pinged twice."""
        services = self._services
        if retimed := await self._referee.retime(table, timer):
            services.stage.look(retimed)
            card = reminder_card(retimed, services.games.public_view(retimed))
            if card and not services.keeper.channels.access(table.channel_id).barrier:
                await services.keeper.post(table.channel_id, card)
