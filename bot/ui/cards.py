"""A message as plain data, and its form for discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.ui.text import MESSAGE_LIMIT, shorten

ADDRESS_LIMIT = 100
BUTTONS_A_ROW = 5
CHOICES_A_MENU = 25
ROWS = 5
MARK = "mark"


class Button(NamedTuple):
    """A press, or one choice of a menu. Its address is all that is needed to handle it.

    One whose address is `MARK` cannot be pressed, and only labels its message.
    """

    label: str
    address: str
    primary: bool = False


class Menu(NamedTuple):
    placeholder: str
    choices: Sequence[Button]


class Attachment(NamedTuple):
    name: str
    data: bytes
    description: str | None = None


Row = Sequence[Button] | Menu


def address(route: str, *parts: object) -> str:
    return ":".join((route, *map(str, parts)))


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [
        buttons[start : start + BUTTONS_A_ROW] for start in range(0, len(buttons), BUTTONS_A_ROW)
    ]


def choice_rows(placeholder: str, choices: Sequence[Button], rows: int = ROWS - 1) -> list[Row]:
    """Buttons for a few choices, which is one press, and menus for many."""
    if len(choices) <= 2 * BUTTONS_A_ROW:
        return button_rows(choices)
    starts = range(0, len(choices), CHOICES_A_MENU)[:rows]
    return [Menu(placeholder, choices[start : start + CHOICES_A_MENU]) for start in starts]


@dataclass(frozen=True)
class Card:
    text: str
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    attachment: Attachment | None = None
    more_attachments: Sequence[Attachment] = ()

    def for_sending(self) -> dict[str, Any]:
        arguments = self._content(self.pings)
        if self.rows:
            arguments["view"] = self._view()
        if self.attachment:
            arguments["files"] = [
                discord.File(BytesIO(data), name, description=description)
                for name, data, description in (self.attachment, *self.more_attachments)
            ]
        return arguments

    def for_editing(self) -> dict[str, Any]:
        return self._content(()) | {"view": self._view() if self.rows else None}

    def for_marking(self) -> dict[str, Any]:
        """Change the buttons of a message, and leave its text."""
        return {"view": self._view()}

    def _content(self, pings: Sequence[int]) -> dict[str, Any]:
        users = [discord.Object(user) for user in pings]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        )
        return {"content": shorten(self.text, MESSAGE_LIMIT), "allowed_mentions": mentions}

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for index, row in enumerate(self.rows[:ROWS]):
            for item in [_select(row, index)] if isinstance(row, Menu) else _buttons(row, index):
                view.add_item(item)
        # The client routes presses by address. A stopped view is one that discord.py does not keep.
        view.stop()
        return view


def _buttons(row: Sequence[Button], index: int) -> list[discord.ui.Item[Any]]:
    styles = {True: discord.ButtonStyle.primary, False: discord.ButtonStyle.secondary}
    return [
        discord.ui.Button(
            label=shorten(label, 80),
            custom_id=target,
            style=styles[primary],
            row=index,
            disabled=target == MARK,
        )
        for label, target, primary in row
    ]


def _select(menu: Menu, index: int) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(label=shorten(c.label, 100), value=c.address) for c in menu.choices
    ]
    placeholder = shorten(menu.placeholder, 150)
    return discord.ui.Select(
        custom_id=f"menu:{index}", placeholder=placeholder, options=options, row=index
    )
