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
_ROW, _BUTTON, _MENU = 1, 2, 3  # Discord's component types.
_PRIMARY, _SECONDARY = discord.ButtonStyle.primary.value, discord.ButtonStyle.secondary.value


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
            arguments["view"] = _View(self.rows)
        if self.attachment:
            arguments["files"] = self._files()
        return arguments

    def for_editing(self) -> dict[str, Any]:
        arguments = self._content(()) | {"view": _View(self.rows) if self.rows else None}
        if self.attachment:
            arguments["attachments"] = self._files()
        return arguments

    def for_marking(self) -> dict[str, Any]:
        """Change the buttons of a message, and leave its text."""
        return {"view": _View(self.rows)}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(data), name, description=description)
            for name, data, description in filter(None, (self.attachment, *self.more_attachments))
        ]

    def _content(self, pings: Sequence[int]) -> dict[str, Any]:
        users = [discord.Object(user) for user in pings]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        )
        return {"content": shorten(self.text, MESSAGE_LIMIT), "allowed_mentions": mentions}


class _View(discord.ui.View):
    """Rows in the form that Discord takes. Presses are routed by address, so it needs no items."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows[:ROWS]
        self.stop()  # discord.py keeps a view that has not stopped.

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {
                "type": _ROW,
                "components": [_menu(row, index)]
                if isinstance(row, Menu)
                else [*map(_button, row)],
            }
            for index, row in enumerate(self._rows)
            if row
        ]


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": _BUTTON,
        "label": shorten(button.label, 80),
        "custom_id": button.address,
        "style": _PRIMARY if button.primary else _SECONDARY,
        "disabled": button.address == MARK,
    }


def _menu(menu: Menu, index: int) -> dict[str, Any]:
    return {
        "type": _MENU,
        "custom_id": f"menu:{index}",
        "placeholder": shorten(menu.placeholder, 150),
        "options": [{"label": shorten(c.label, 100), "value": c.address} for c in menu.choices],
        "min_values": 1,
        "max_values": 1,
    }
