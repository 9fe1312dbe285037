"""The people, channels and messages of the stand-in, and their forms on the wire."""

import asyncio
import itertools
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

import discord

from bot.private_api import Json as Json

BOT_ID = 900_000_000_000_000_001
EPHEMERAL = discord.MessageFlags(ephemeral=True).value
SILENT = discord.MessageFlags(suppress_notifications=True).value
LOADING = discord.MessageFlags(loading=True).value
BUTTON, SELECT = discord.ComponentType.button.value, discord.ComponentType.string_select.value

COMMAND = re.compile(r"(?<!\\)</(?P<name>[-a-z ]+):(?P<id>[0-9]+)>(?: `(?P<rest>[^`]*)`)?")

_serial = itertools.count()


def snowflake() -> int:
    """A new id in Discord's form, which holds the time."""
    milliseconds = int(time.time() * 1000) - discord.utils.DISCORD_EPOCH
    return milliseconds << 22 | next(_serial) % 2**22


def readable(markup: str) -> str:
    """Text with each clickable command as the inline code that it stands for."""
    return COMMAND.sub(
        lambda link: f"`/{' '.join(filter(None, link.group('name', 'rest')))}`", markup
    )


def timestamp() -> str:
    return datetime.now(UTC).isoformat()


class ApiError(Exception):
    """An error answer. A `breach` is one that the bot brought on itself."""

    def __init__(self, status: int, code: int, why: str, *, breach: bool = False) -> None:
        super().__init__(why)
        self.status, self.code, self.breach = status, code, breach


class Upload(NamedTuple):
    """A file that is sent with a command or a message."""

    name: str
    data: bytes
    description: str | None = None


@dataclass
class User:
    """A person on the stand-in, or the bot itself."""

    name: str
    locale: str = "en-US"
    manages_server: bool = False
    roles: list["Role"] = field(default_factory=list)
    id: int = field(default_factory=snowflake)

    def json(self) -> Json:
        names = {"username": self.name, "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), **names, "avatar": None, "bot": self.id == BOT_ID}

    def member(self) -> Json:
        """This user on the wire, as a member of the server."""
        permissions = discord.Permissions(manage_guild=self.manages_server)
        roles = [str(role.id) for role in self.roles]
        joined = {"joined_at": "2020-01-01T00:00:00+00:00", "flags": 0, "roles": roles}
        return {"user": self.json(), "permissions": str(permissions.value), **joined}


@dataclass
class Role:
    """A role on the stand-in's server."""

    name: str
    id: int = field(default_factory=snowflake)

    def json(self) -> Json:
        return {"id": str(self.id), "name": self.name, "permissions": "0", "position": 1}


@dataclass
class Channel:
    """A channel, thread or direct message, with its messages and the bot's permissions."""

    guild_id: int | None
    """None for a direct message."""
    may_pin: bool = True
    parent_id: int | None = None
    id: int = field(default_factory=snowflake)
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    denied: set[str] = field(default_factory=set)
    """The permissions that the bot lacks here, by discord.py's names."""
    is_voice: bool = False

    @property
    def permissions(self) -> discord.Permissions:
        """The bot's, as each interaction reports them."""
        permissions = discord.Permissions.all()
        permissions.pin_messages = self.may_pin
        permissions.update(**dict.fromkeys(self.denied, False))
        return permissions

    @property
    def sending(self) -> str:
        """The permission that a plain message needs."""
        return "send_messages_in_threads" if self.parent_id else "send_messages"

    def json(self) -> Json:
        if self.guild_id is None:
            return {"id": str(self.id), "type": discord.ChannelType.private.value, "recipients": []}
        place: Json = {"guild_id": str(self.guild_id), "name": "table", "position": 0}
        if self.parent_id:
            archiving = {
                "archived": False,
                "auto_archive_duration": 60,
                "archive_timestamp": timestamp(),
            }
            place |= {
                "parent_id": str(self.parent_id),
                "owner_id": "0",
                "thread_metadata": archiving,
                "message_count": 0,
                "member_count": 0,
            }
        kind = discord.ChannelType.public_thread if self.parent_id else discord.ChannelType.text
        return {"id": str(self.id), "type": kind.value, **place}

    @property
    def public(self) -> list["Message"]:
        """The messages that everyone sees."""
        return [message for message in self.messages.values() if message.viewer is None]


class Control(NamedTuple):
    """A button, or one choice of a menu."""

    label: str
    custom_id: str
    value: str | None = None
    disabled: bool = False
    primary: bool = False
    description: str = ""


@dataclass(frozen=True)
class Message:
    """One version of a message. An edit makes a new one with the same id."""

    id: int
    channel: Channel
    viewer: User | None = None
    """Who alone sees it, if it is ephemeral."""
    text: str = ""
    """All that there is to read, in the content and the embeds, with commands as they are typed."""
    rows: list[Json] = field(default_factory=list)
    files: tuple[Upload, ...] = ()
    pings: tuple[int, ...] = ()
    loading: bool = False
    pinned: bool = False
    edited: bool = False
    content: str | None = None
    """The text outside the embeds as it was sent, if the bot wrote it."""
    embeds: list[Json] = field(default_factory=list)
    silent: bool = False
    nonce: str | None = None

    @property
    def lead(self) -> str:
        """The text outside the embeds."""
        return self.text if self.content is None else self.content

    @property
    def controls(self) -> list[Control]:
        return list(self._controls())

    @property
    def labels(self) -> list[str]:
        return [control.label for control in self.controls]

    def _controls(self) -> Iterator[Control]:
        for item in (item for row in self.rows for item in row["components"]):
            if item["type"] == BUTTON:
                is_blue = item["style"] == discord.ButtonStyle.primary.value
                is_disabled = bool(item.get("disabled"))
                yield Control(item["label"], item["custom_id"], None, is_disabled, is_blue)
            for option in item.get("options", ()):
                hint = option.get("description", "")
                yield Control(option["label"], item["custom_id"], option["value"], description=hint)

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": User("Gyoji", id=BOT_ID).json(),
            "type": 0,
            "content": self.lead,
            "embeds": self.embeds,
            "components": self.rows,
            "flags": (EPHEMERAL if self.viewer else 0) | (LOADING if self.loading else 0),
            "pinned": self.pinned,
            "timestamp": timestamp(),
        }


@dataclass
class Reply:
    """An interaction, and all that the bot has written in answer."""

    payload: Json = field(repr=False)
    user: User
    channel: Channel
    source: Message | None
    sent_at: float = field(default_factory=time.monotonic)
    original_id: int = 0
    messages: dict[int, Message] = field(default_factory=dict)
    modal: Json | None = None
    choices: list[Json] = field(default_factory=list)
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    began_in_private: bool = False
    """Whether its first response, or the message that was pressed, is ephemeral."""
    is_expired: bool = False

    @property
    def message(self) -> Message:
        """The last one written."""
        return list(self.messages.values())[-1]

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages.values())

    @property
    def is_private(self) -> bool:
        """Whether anything was written, and all of it is ephemeral."""
        return bool(self.messages) and all(message.viewer for message in self.messages.values())
