"""`gyoji play`: a ready-made fight in the terminal, through the real bot."""

import sys
from collections.abc import AsyncIterator, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from prompt_toolkit import PromptSession

from bot.client import Gyoji
from bot.config import StartupError
from bot.i18n import words_for
from bot.local import slash
from bot.local.records import Message, Reply
from bot.local.screen import Screen
from bot.local.seats import Seats
from bot.local.session import local_bot, until_quiet
from bot.local.standin import NotPossible, StandIn
from bot.table.state import Table
from bot.ui.view import Voice
from bot.util.text_files import decode_text
from rules import Dice
from rules.registry import DIALECTS


class LocalTable:
    """A table in the terminal, where typed lines become interactions with the real bot."""

    def __init__(self, bot: Gyoji, stand_in: StandIn, language: str, *, buttons: bool) -> None:
        self.seats = Seats(stand_in, language)
        self._bot, self._stand_in = bot, stand_in
        stand_in.sends_labels = False  # What is typed here is what is sent.
        self._voice = Voice(words_for(language))
        self._screen = Screen(self.seats, self._voice, buttons=buttons)
        self._written: dict[int, Message] = {}
        self._open_modal: Reply | None = None
        stand_in.api.on_write = lambda message: self._written.update({message.id: message})

    async def set_up(self, system: str, *, with_players: bool) -> None:
        """Start the sample fight, with a seat for each PC."""
        seats = self.seats
        send = self._stand_in.slash
        await send(seats.gm, seats.channel, "encounter start", system=system, sample=True)
        for fighter in (await self._table()).encounter if with_players else ():
            if fighter.pc:
                player = seats.add(fighter.name)
                await send(player, seats.channel, "encounter join", character=fighter.id)
        await until_quiet(self._bot)
        self._written.clear()
        if with_players:
            self._screen.say(self._voice.say("local-welcome", text=seats.names))
        self._show_tracker()
        await self.type("/initiative", echo=True)

    async def play_to_the_end(self) -> None:
        """Take the default at every prompt until the fight is over."""
        while not (encounter := (await self._table()).encounter).finished or encounter.agenda:
            await self.type("next")
        self._show_tracker()

    async def type(self, line: str, *, echo: bool = False) -> None:
        """Act on a typed line, and show what came of it."""
        if echo:
            self._screen.echo(line)
        try:
            reply = await self._obey(line.strip())
        except NotPossible as error:
            self._screen.say(self._voice.say("local-not-possible", text=str(error)))
            return
        await self._show_news()
        if reply and reply.modal:
            self._open_modal = reply
            label = reply.modal["components"][0]["label"]
            self._screen.say(self._voice.say("local-type", name=label))

    async def _obey(self, line: str) -> Reply | None:
        seats = self.seats
        word, _, rest = line.partition(" ")
        modal, self._open_modal = self._open_modal, None
        if line.startswith("/"):
            typed = slash.read(seats, line)
            values = slash.values_of(seats, typed)
            return await self._stand_in.slash(seats.current, seats.channel, typed.command, **values)
        if modal:
            return await self._stand_in.submit(modal, line)
        if line.isdecimal():
            return await self._press(line)
        if word == "next":
            return await self._stand_in.slash(seats.gm, seats.channel, "gm next")
        if word == "seat":
            seats.current = seats.named(rest.strip())
        elif word == "tracker":
            self._show_tracker()
        elif line:
            self._screen.say(self._voice.say("local-unknown"))
        return None

    async def _press(self, number: str) -> Reply | None:
        if len(number) > 9 or not 1 <= int(number) <= len(self._screen.controls):
            self._screen.say(self._voice.say("local-no-button", text=number))
            return None
        message, control = self._screen.controls[int(number) - 1]
        return await self._stand_in.press(self.seats.current, message, control)

    async def _show_news(self) -> None:
        """Print what was written. The tracker changes at every step, so it waits to be asked for."""
        await until_quiet(self._bot)
        written, self._written = self._written, {}
        for message in written.values():
            current = message.channel.messages.get(message.id)
            if current and not (current.pinned and current.edited):
                self._screen.show(current)

    def _show_tracker(self) -> None:
        for message in self.seats.channel.public:
            if message.pinned:
                self._screen.show(message)

    async def _table(self) -> Table:
        await until_quiet(self._bot)
        table = await self._bot.services.referee.table(self.seats.channel.id)
        if table is None:
            raise StartupError("There is no fight to play to its end.")
        return table


async def play_locally(
    system: str | None, language: str, dice: Dice, *, auto: bool, script: Path | None
) -> None:
    """Play a game's sample fight.

    The fight lives in a database of its own, which is thrown away.
    """
    lines = _read_script(script) if script else None
    with TemporaryDirectory() as folder:
        async with (
            StandIn() as stand_in,
            local_bot(stand_in, Path(folder, "local.db"), dice) as bot,
        ):
            games = [dialect for dialect in DIALECTS if dialect in bot.services.games]
            if system not in (None, *games):
                raise StartupError(f"There is no game {system!r}. Try one of: {', '.join(games)}.")
            by_hand = lines is not None or not auto
            table = LocalTable(bot, stand_in, language, buttons=by_hand)
            await table.set_up(system or games[0], with_players=by_hand)
            if by_hand:
                await _play_by_hand(table, lines)
            if auto:
                await table.play_to_the_end()


async def _play_by_hand(table: LocalTable, script: Iterable[str] | None) -> None:
    at_keyboard = script is None and sys.stdin.isatty()
    async for line in _keyboard(table.seats) if at_keyboard else _lines_of(script or sys.stdin):
        if line.strip() in ("quit", "exit"):
            return
        await table.type(line, echo=not at_keyboard)


def _read_script(script: Path) -> list[str]:
    try:
        return decode_text(script.read_bytes()).splitlines() or [""]
    except (OSError, UnicodeDecodeError):
        raise StartupError(f"Cannot read {script} as text. Save it as UTF-8.") from None


async def _lines_of(lines: Iterable[str]) -> AsyncIterator[str]:
    for line in map(str.strip, lines):
        if line and not line.startswith("#"):
            yield line


async def _keyboard(seats: Seats) -> AsyncIterator[str]:
    session: PromptSession[str] = PromptSession(completer=slash.SlashCompleter(seats))
    while True:
        try:
            yield await session.prompt_async(f"{seats.current.name}> ")
        except (EOFError, KeyboardInterrupt):
            return
