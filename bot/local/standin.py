"""A stand-in for Discord, and what people do on it. It listens on 127.0.0.1 only."""

import asyncio
from typing import Self

from aiohttp import web
from discord import AppCommandOptionType as OptionType
from discord import ComponentType, InteractionType

from bot.local.api import PREFIX, Api
from bot.local.gateway import TOKEN, Gateway
from bot.local.limits import ACKNOWLEDGE_SECONDS
from bot.local.records import (
    BOT_ID,
    BUTTON,
    SELECT,
    Channel,
    Control,
    Json,
    Message,
    Reply,
    Role,
    Upload,
    User,
    snowflake,
)

_PYTHON_TYPES = {
    OptionType.string: str,
    OptionType.integer: int,
    OptionType.boolean: bool,
    OptionType.user: User,
    OptionType.role: Role,
    OptionType.attachment: Upload,
}
_RESOLVED_UNDER: dict[type, str] = {User: "users", Role: "roles", Upload: "attachments"}


class NotPossible(Exception):
    """Discord's own client would not let a person do that."""


def _possible(condition: object, why: str) -> None:
    if not condition:
        raise NotPossible(why)


def _named(nodes: list[Json], name: str) -> Json:
    found = next((node for node in nodes if node["name"] == name), None)
    if found is None:
        raise NotPossible(f"{name}? There is: {', '.join(node['name'] for node in nodes)}")
    return found


def is_subcommand(node: Json) -> bool:
    return OptionType(node["type"]) in (OptionType.subcommand, OptionType.subcommand_group)


class StandIn:
    """A stand-in for Discord, with a method for each thing that a person can do on it.

    Each action returns at the bot's first answer. Follow-ups may still be on their way.
    """

    def __init__(self, guild_id: int | None = None) -> None:
        self.guild_id = guild_id or snowflake()
        self.api = Api(self.guild_id)
        self.gateway = Gateway(self.guild_id)
        self.sends_labels = True
        """Whether a suggestion is sent as its label, as Discord's client does after a paste."""
        self._labels: dict[tuple[int, int, str, str], dict[str, str]] = {}
        self._uploads: dict[str, bytes] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=2**25)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_get("/attachments/{id}", self._download)
        app.router.add_route("*", PREFIX + "/{rest:.+}", self.api.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    @property
    def environment(self) -> dict[str, str]:
        """The settings that point a bot here."""
        return {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{self._host}{PREFIX}",
            "DISCORD_GATEWAY_URL": f"ws://{self._host}/",
        }

    def channel(
        self, *, direct: bool = False, may_pin: bool = True, parent: Channel | None = None
    ) -> Channel:
        """Make a channel, a direct message, or a thread of `parent`."""
        channel = Channel(None if direct else self.guild_id, may_pin, parent.id if parent else None)
        self.api.channels[channel.id] = channel
        return channel

    async def role(self, name: str) -> Role:
        """Make a role, and tell the bot of it."""
        role = Role(name)
        created = {"guild_id": str(self.guild_id), "role": role.json()}
        await self.gateway.dispatch("GUILD_ROLE_CREATE", created)
        return role

    def definition(self, command: str) -> Json:
        """A command or subcommand, as the bot declared it."""
        node: Json = {"options": self.api.commands}
        for word in command.split():
            node = _named(node.get("options", []), word)
        return node

    async def slash(self, user: User, channel: Channel, command: str, /, **values: object) -> Reply:
        """Send a slash command, if Discord's client would let it be sent."""
        declared = self.definition(command).get("options", [])
        names = ", ".join(node["name"] for node in declared)
        _possible(not any(map(is_subcommand, declared)), f"/{command} needs one of: {names}")
        required = [option["name"] for option in declared if option.get("required")]
        missing = [name for name in required if name not in values]
        _possible(not missing, f"/{command} needs: {', '.join(missing)}")
        for name, value in values.items():
            labels = self._labels.pop((user.id, channel.id, command, name), {})
            if self.sends_labels and isinstance(value, str):
                values[name] = labels.get(value, value)
        data = self._invocation(command, values)
        return await self._interact(InteractionType.application_command, user, channel, data)

    async def autocomplete(
        self,
        user: User,
        channel: Channel,
        command: str,
        option: str,
        typed: str = "",
        /,
        **filled: object,
    ) -> dict[str, str]:
        """The suggestions' values, by their names."""
        declared = _named(self.definition(command)["options"], option)
        _possible(declared.get("autocomplete"), "no suggestions")
        focused = {"name": option, "type": OptionType.string.value, "value": typed, "focused": True}
        data = self._invocation(command, filled, focused)
        reply = await self._interact(InteractionType.autocomplete, user, channel, data)
        labels = {choice["value"]: choice["name"] for choice in reply.choices}
        self._labels[user.id, channel.id, command, option] = labels
        return {choice["name"]: choice["value"] for choice in reply.choices}

    async def press(self, user: User, message: Message, control: Control) -> Reply:
        """Use a control of this version of a message, as a lagging client might."""
        _possible(message.viewer in (None, user), f"{user.name} cannot see that message")
        _possible(not control.disabled, f"{control.label} cannot be pressed")
        data: Json = {"component_type": BUTTON, "custom_id": control.custom_id}
        if control.value is not None:
            data |= {"component_type": SELECT, "values": [control.value]}
        return await self._interact(InteractionType.component, user, message.channel, data, message)

    async def submit(self, opened_by: Reply, text: str) -> Reply:
        """Type into the one box of a modal."""
        assert opened_by.modal
        box = opened_by.modal["components"][0]["component"]
        most = box["max_length"]
        _possible(0 < len(text) <= most, f"the box takes 1 to {most} characters")
        answer = {"type": box["type"], "custom_id": box["custom_id"], "value": text}
        data = {
            "custom_id": opened_by.modal["custom_id"],
            "components": [{"type": ComponentType.label.value, "component": answer}],
        }
        return await self._interact(
            InteractionType.modal_submit, opened_by.user, opened_by.channel, data, opened_by.source
        )

    async def chat(self, user: User, channel: Channel, text: str) -> None:
        """Post a plain message, of which the bot hears as much as its intents allow."""
        if self.gateway.intents.guild_messages:
            content = text if self.gateway.intents.message_content else ""
            message = Message(snowflake(), channel, text=content).json()
            message |= {"author": user.json(), "guild_id": str(channel.guild_id)}
            await self.gateway.dispatch("MESSAGE_CREATE", message)

    async def redeliver(self, reply: Reply) -> None:
        """Send the bot the same interaction again."""
        await self.gateway.dispatch("INTERACTION_CREATE", reply.payload)

    def _invocation(self, command: str, values: Json, *extra: Json) -> Json:
        declared = self.definition(command).get("options", [])
        resolved: Json = {}
        options = [
            self._option(_named(declared, name), value, resolved) for name, value in values.items()
        ]
        options += extra
        head, *rest = command.split()
        for name in reversed(rest):
            options = [{"name": name, "type": OptionType.subcommand.value, "options": options}]
        return {
            "id": self.definition(head)["id"],
            "name": head,
            "type": 1,
            "options": options,
            "resolved": resolved,
        }

    def _option(self, declared: Json, value: object, resolved: Json) -> Json:
        name, kind = declared["name"], _PYTHON_TYPES[OptionType(declared["type"])]
        _possible(type(value) is kind, f"{name} takes {kind.__name__}")
        choices = [choice["value"] for choice in declared.get("choices", ())]
        _possible(not choices or value in choices, f"{name} takes one of: {', '.join(choices)}")
        if isinstance(value, str):
            most = declared.get("max_length", 6000)
            _possible(0 < len(value) <= most, f"{name} is too long or empty")
        elif isinstance(value, int):
            low, high = declared.get("min_value", 1 - 2**53), declared.get("max_value", 2**53 - 1)
            _possible(low <= value <= high, f"{name} takes {low} to {high}")
        else:
            entity = value.json() if isinstance(value, User | Role) else self._attach(value)
            value = entity["id"]
            resolved.setdefault(_RESOLVED_UNDER[kind], {})[value] = entity
        return {"name": name, "type": declared["type"], "value": value}

    def _attach(self, upload: object) -> Json:
        assert isinstance(upload, Upload)
        key = str(snowflake())
        self._uploads[key] = upload.data
        url = f"http://{self._host}/attachments/{key}"
        return {
            "id": key,
            "filename": upload.name,
            "size": len(upload.data),
            "url": url,
            "proxy_url": url,
        }

    async def _download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._uploads[request.match_info["id"]])

    async def _interact(
        self,
        kind: InteractionType,
        user: User,
        channel: Channel,
        data: Json,
        source: Message | None = None,
    ) -> Reply:
        key = snowflake()
        payload: Json = {
            "id": str(key),
            "application_id": str(BOT_ID),
            "type": kind.value,
            "data": data,
            "token": f"token-{key}",
            "version": 1,
            "channel": channel.json(),
            "locale": user.locale,
            "attachment_size_limit": 10 * 2**20,
            "app_permissions": str(channel.permissions.value),
        }
        if channel.guild_id:
            payload |= {"guild_id": str(channel.guild_id), "member": user.member()}
        else:
            payload["user"] = user.json()
        if source:
            payload["message"] = source.json()
        reply = self.api.replies[payload["token"]] = Reply(payload, user, channel, source)
        reply.began_in_private = bool(source and source.viewer)
        await self.gateway.dispatch("INTERACTION_CREATE", payload)
        async with asyncio.timeout(ACKNOWLEDGE_SECONDS):
            await reply.acknowledged.wait()
        return reply
