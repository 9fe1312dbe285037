"""Where the local table's lines come from: a person's keys, a script or a pipe."""

import sys
from collections.abc import Iterable
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import has_completions
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from bot.config import StartupError
from bot.local.slash import SlashCompleter
from bot.local.table import LocalTable
from bot.util.text_files import decode_text

SKIP = "skip"
_QUIT = ("quit", "exit")
_MENU_ROWS = 8
_ESCAPE_SECONDS = 0.05
"""How long to wait for the rest of an arrow key, which begins as Esc does."""


class Keyboard:
    """The lines that are typed at a table. If `guided`, empty ones count and Esc types `skip`."""

    def __init__(
        self, table: LocalTable, script: Iterable[str] | None, *, guided: bool = False
    ) -> None:
        self._seats, self._screen, self._is_guided = table.seats, table.screen, guided
        self._lines = iter(sys.stdin if script is None else script)
        self._session: PromptSession[str] | None = None
        if script is None and sys.stdin.isatty():
            keys = table.voice.label("guide-keys" if guided else "local-keys")
            self._session = PromptSession(
                completer=SlashCompleter(table.seats), bottom_toolbar=keys
            )
            if guided:
                _fit_for_the_tour(self._session)

    async def read(self) -> str | None:
        """The next line, or None if there are no more or it says to quit."""
        line = await self._typed(self._session) if self._session else self._scripted()
        if line is None or line in _QUIT:
            return None
        if not self._session:
            self._screen.echo(line)
        return line

    async def _typed(self, session: PromptSession[str]) -> str | None:
        try:
            return (await session.prompt_async(f"{self._seats.current.name}> ")).strip()
        except (EOFError, KeyboardInterrupt):
            return None

    def _scripted(self) -> str | None:
        lines = (line for line in map(str.strip, self._lines) if not line.startswith("#"))
        return next((line for line in lines if line or self._is_guided), None)


def read_script(script: Path) -> list[str]:
    try:
        return decode_text(script.read_bytes()).splitlines()
    except (OSError, UnicodeDecodeError):
        raise StartupError(f"Cannot read {script} as text. Save it as UTF-8.") from None


def _fit_for_the_tour(session: PromptSession[str]) -> None:
    keys = KeyBindings()

    @keys.add("escape", eager=True, filter=~has_completions)
    def skip(event: KeyPressEvent) -> None:
        event.app.exit(result=SKIP)

    session.key_bindings = keys
    session.app.ttimeoutlen = _ESCAPE_SECONDS
    # A lesson and its message need all of a small terminal, so the menu has room only once it is wanted.
    session.reserve_space_for_menu = 0

    def make_room(buffer: Buffer) -> None:
        session.reserve_space_for_menu = _MENU_ROWS if buffer.text.startswith("/") else 0

    session.default_buffer.on_text_changed += make_room
