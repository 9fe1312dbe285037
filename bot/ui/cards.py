"""A message as plain data, and its form for discord.py."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import NamedTuple

import discord

from bot.private_api import Json, RawView
from bot.ui.text import MESSAGE_LIMIT, link_commands, shorten

ADDRESS_LIMIT = 100
BUTTONS_A_ROW = 5
CHOICES_A_MENU = 25
ROWS = 5
PANELS = 10
MARK = "mark"
_ROOM_FOR_LINKS = 200
_ROW, _BUTTON, _MENU = 1, 2, 3  # Discord's component types.
_PRIMARY, _SECONDARY = discord.ButtonStyle.primary.value, discord.ButtonStyle.secondary.value


class Button(NamedTuple):
    """A press, or one choice of a menu. Its address is all that is needed to handle it.

    One whose address is `MARK` cannot be pressed, and only labels its message.
    """

    label: str
    address: str
    primary: bool = False
    hint: str = ""
    """A line on what it gives and costs, which a menu shows under the label."""


class Menu(NamedTuple):
    """A drop-down list of choices, which fills a row."""

    placeholder: str
    choices: Sequence[Button]


class Attachment(NamedTuple):
    """A file to send with a message, and its alt text."""

    name: str
    data: bytes
    description: str | None = None


class Panel(NamedTuple):
    """A part of a message that is shown as an embed."""

    text: str
    colour: int
    portrait: str | None = None
    """A link, which the reader's Discord fetches."""


class Look(NamedTuple):
    """What a message may use where it is going."""

    embeds: bool = False
    commands: Mapping[str, str] = {}
    """The id of each command that can be clicked, by its whole name, such as `gm next`."""


TEXT_ONLY = Look()
Row = Sequence[Button] | Menu


def address(route: str, *parts: object) -> str:
    """A button's id: a route's name and its parts, joined by colons."""
    return ":".join((route, *map(str, parts)))


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    starts = range(0, len(buttons), BUTTONS_A_ROW)
    return [buttons[start : start + BUTTONS_A_ROW] for start in starts]


def choice_rows(placeholder: str, choices: Sequence[Button], rows: int = ROWS - 1) -> list[Row]:
    """Buttons for a few choices, which is one press, and menus for many."""
    if len(choices) <= 2 * BUTTONS_A_ROW:
        return button_rows(choices)
    return menu_rows(placeholder, choices, rows)


def menu_rows(placeholder: str, choices: Sequence[Button], rows: int = ROWS - 1) -> list[Row]:
    starts = range(0, len(choices), CHOICES_A_MENU)[:rows]
    return [Menu(placeholder, choices[start : start + CHOICES_A_MENU]) for start in starts]


@dataclass(frozen=True)
class Card:
    """A message as plain data: its text, its controls, whom it pings, and its files.

    The text is always whole. Where embeds can be shown, `lead` and `panels` stand in its place.
    """

    text: str
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    attachment: Attachment | None = None
    more_attachments: Sequence[Attachment] = ()
    panels: Sequence[Panel] = ()
    lead: str = ""

    @property
    def buttons(self) -> list[Button]:
        """All that can be pressed or chosen."""
        rows = (row.choices if isinstance(row, Menu) else row for row in self.rows)
        return [button for row in rows for button in row]

    def with_rows(self, rows: Sequence[Row]) -> "Card":
        return replace(self, rows=rows)

    def for_sending(self, look: Look = TEXT_ONLY) -> Json:
        """The arguments with which discord.py sends this. Only a card that pings notifies."""
        arguments = self._content(self.pings, look) | {"silent": not self.pings}
        if self.rows:
            arguments["view"] = _view(self.rows)
        if self.attachment:
            arguments["files"] = self._files()
        return arguments

    def for_editing(self, look: Look = TEXT_ONLY) -> Json:
        """The arguments with which discord.py writes this over a message, pinging nobody."""
        view = _view(self.rows) if self.rows else None
        arguments: Json = {"embeds": [], "view": view} | self._content((), look)
        if self.attachment:
            arguments["attachments"] = self._files()
        return arguments

    def for_marking(self) -> Json:
        """Change the buttons of a message, and leave its text."""
        return {"view": _view(self.rows)}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(data), name, description=description)
            for name, data, description in filter(None, (self.attachment, *self.more_attachments))
        ]

    def _content(self, pings: Sequence[int], look: Look) -> Json:
        mentions = _only(pings) if pings else _NOBODY
        embeds = self._embeds(look) if look.embeds else []
        text = shorten(self.lead if embeds else self.text, MESSAGE_LIMIT)
        content = {"content": link_commands(text, look.commands), "allowed_mentions": mentions}
        return content | {"embeds": embeds} if embeds else content

    def _embeds(self, look: Look) -> list[discord.Embed]:
        embeds = []
        for text, colour, portrait in self.panels:
            # Half as much again keeps the panels of a whole message within Discord's 6,000.
            linked = link_commands(text, look.commands, len(text) * 3 // 2 + _ROOM_FOR_LINKS)
            embed = discord.Embed(description=linked, colour=colour)
            embeds.append(embed.set_thumbnail(url=portrait))
        if embeds and self.attachment and self.attachment.name.endswith(".png"):
            embeds[-1].set_image(url=f"attachment://{self.attachment.name}")
        return embeds


def _only(user_ids: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(user) for user in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


_NOBODY = _only(())


def _view(rows: Sequence[Row]) -> RawView:
    components = (
        [_menu(row, index)] if isinstance(row, Menu) else [_button(button) for button in row]
        for index, row in enumerate(rows[:ROWS])
    )
    return RawView([{"type": _ROW, "components": items} for items in components if items])


def _button(button: Button) -> Json:
    return {
        "type": _BUTTON,
        "label": shorten(button.label, 80),
        "custom_id": button.address,
        "style": _PRIMARY if button.primary else _SECONDARY,
        "disabled": button.address == MARK,
    }


def _menu(menu: Menu, index: int) -> Json:
    return {
        "type": _MENU,
        "custom_id": f"menu:{index}",
        "placeholder": shorten(menu.placeholder, 150),
        "options": [_choice(choice) for choice in menu.choices],
        "min_values": 1,
        "max_values": 1,
    }


def _choice(choice: Button) -> Json:
    option = {"label": shorten(choice.label, 100), "value": choice.address}
    return option | {"description": shorten(choice.hint, 100)} if choice.hint else option
