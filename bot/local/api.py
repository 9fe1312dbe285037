"""The stand-in's REST API: the routes that Gyoji uses, as strict as Discord's."""

import json
import re
import time
from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from typing import Any, NamedTuple

from aiohttp import BodyPartReader, web
from discord import InteractionResponseType as Answer
from discord import InteractionType

from bot.local import limits
from bot.local.gateway import TOKEN
from bot.local.records import (
    BOT_ID,
    EPHEMERAL,
    SILENT,
    ApiError,
    Channel,
    Json,
    Message,
    Reply,
    Upload,
    User,
    readable,
    snowflake,
)

PREFIX = "/api/v10"

_TO_COMMANDS = {Answer.channel_message, Answer.deferred_channel_message, Answer.modal}
_TO_PRESSES = {*_TO_COMMANDS, Answer.deferred_message_update, Answer.message_update}
_ANSWERS = {
    InteractionType.application_command: _TO_COMMANDS,
    InteractionType.component: _TO_PRESSES,
    InteractionType.autocomplete: {Answer.autocomplete_result},
    InteractionType.modal_submit: _TO_PRESSES - {Answer.modal},
}


class Fault(NamedTuple):
    """Spoils the next request whose method and path match. A status of 0 resets the connection."""

    route: str
    status: int
    code: int = 0

    def answer(self, request: web.Request) -> web.Response:
        if not self.status and request.transport:
            request.transport.abort()
        body = {"code": self.code, "message": "a fault", "retry_after": 0.01, "global": False}
        return web.Response(
            status=self.status or 500,
            body=json.dumps(body).encode(),
            content_type="application/json",
            headers={"Via": "1.1 stand-in"},
        )


class _Request(NamedTuple):
    """What a route's handler needs of an HTTP request."""

    method: str
    body: Any
    files: tuple[Upload, ...] = ()


class Api:
    """The stand-in's REST API, with all that the bot has written through it."""

    def __init__(self, guild_id: int = 0) -> None:
        self.guild_id = guild_id
        """The one server that the bot user is in."""
        self.channels: dict[int, Channel] = {}
        self.replies: dict[str, Reply] = {}
        self.commands: list[Json] = []
        self.syncs = 0
        self.breaches: list[str] = []
        self.faults: list[Fault] = []
        self.forbidden: list[str] = []
        """The requests that were answered with 403."""
        self.application: Json = {"flags": 0}
        """What has been set in the Developer Portal."""
        self.direct_channels: dict[int, Channel] = {}
        self._modal_ids: set[str] = set()
        self.on_write: Callable[[Message], None] = lambda _: None
        self.on_request: Callable[[bool], None] = lambda _: None
        """Told of each request whether it came by an interaction's token."""
        routes: dict[str, Callable[..., object]] = {
            r"GET /users/@me": lambda _: User("Gyoji", id=BOT_ID).json(),
            r"GET /oauth2/applications/@me": self._application,
            r"(?:GET|PUT) /applications/\d+/commands": self._commands,
            r"POST /interactions/\d+/([^/]+)/callback": self._callback,
            r"POST /webhooks/\d+/([^/]+)": self._follow_up,
            r"(?:PATCH|DELETE) /webhooks/\d+/([^/]+)/messages/(@original|\d+)": self._by_token,
            r"POST /users/@me/channels": self._open_direct,
            r"POST /channels/(\d+)/messages": self._send,
            r"(?:PATCH|DELETE) /channels/(\d+)/messages/(\d+)": self._change,
            r"PUT /channels/(\d+)/messages/pins/(\d+)": self._pin,
        }
        self._routes = [(re.compile(pattern), handler) for pattern, handler in routes.items()]

    async def serve(self, request: web.Request) -> web.Response:
        """Answer one request, and note it if it was forbidden or a breach."""
        route = f"{request.method} {request.path.removeprefix(PREFIX)}"
        if fault := next((fault for fault in self.faults if re.search(fault.route, route)), None):
            self.faults.remove(fault)
            if fault.status == HTTPStatus.FORBIDDEN:
                self.forbidden.append(route)
            return fault.answer(request)
        try:
            by_token = route.split("/")[1] in ("interactions", "webhooks")
            self.on_request(by_token)
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise ApiError(401, 0, "Unauthorized")
            status, result = 200, self._route(route, await _read(request))
        except ApiError as error:
            status, result = error.status, {"code": error.code, "message": str(error)}
            if status == HTTPStatus.FORBIDDEN:
                self.forbidden.append(route)
            if error.breach:
                self.breaches.append(f"{route}: {error}")
        # discord.py parses JSON only if the content type names no charset.
        return web.Response(
            status=status, body=json.dumps(result).encode(), content_type="application/json"
        )

    def _route(self, route: str, request: _Request) -> object:
        for pattern, handler in self._routes:
            if found := pattern.fullmatch(route):
                return handler(request, *found.groups())
        raise ApiError(404, 0, "not a route that the stand-in knows", breach=True)

    def _application(self, _: _Request) -> Json:
        flags = {"bot_public": True, "bot_require_code_grant": False} | self.application
        names = {"name": "Gyoji", "description": "", "icon": None, "verify_key": ""}
        return {"id": str(BOT_ID), "owner": User("owner").json(), **names, **flags}

    def _commands(self, request: _Request) -> list[Json]:
        if request.method == "PUT":
            limits.check_commands(request.body)
            self.commands = [command | {"id": str(snowflake())} for command in request.body]
            self.syncs += 1
        return self.commands

    def _callback(self, request: _Request, token: str) -> Json:
        reply, answer = self.replies[token], Answer(request.body["type"])
        if reply.acknowledged.is_set():
            raise ApiError(400, 40060, "the interaction was acknowledged twice", breach=True)
        if time.monotonic() - reply.sent_at > limits.ACKNOWLEDGE_SECONDS:
            raise ApiError(404, 10062, "the interaction was acknowledged too late", breach=True)
        fitting = _ANSWERS[InteractionType(reply.payload["type"])]
        limits.need(answer in fitting, f"{answer} does not fit")
        self._answer(reply, answer, request._replace(body=request.body.get("data") or {}))
        reply.acknowledged.set()
        about = {"response_message_id": str(reply.original_id)} if reply.original_id else {}
        return {"interaction": {"id": reply.payload["id"], "type": reply.payload["type"], **about}}

    def _answer(self, reply: Reply, answer: Answer, request: _Request) -> None:
        if answer is Answer.autocomplete_result:
            limits.check_choices(request.body["choices"])
            reply.choices = request.body["choices"]
        elif answer is Answer.modal:
            limits.check_modal(request.body)
            is_new = request.body["custom_id"] not in self._modal_ids
            limits.need(is_new, "a phone would show what it kept of a modal with this id")
            self._modal_ids.add(request.body["custom_id"])
            reply.modal = request.body
        elif answer is Answer.channel_message:
            reply.original_id = self._write(self._new_reply(reply, request), request, reply).id
            reply.began_in_private = reply.is_private
        elif answer is Answer.deferred_channel_message:
            loading = replace(_blank(reply, request), loading=True)
            reply.channel.messages[loading.id] = loading
            reply.original_id = loading.id
            reply.began_in_private = loading.viewer is not None
        else:
            limits.need(reply.source, "there is no message to update")
            assert reply.source
            reply.original_id = reply.source.id
            if answer is Answer.message_update:
                self._write(_find(reply.channel, reply.source.id), request, reply)

    def _acknowledged(self, token: str) -> Reply:
        if not self.replies[token].acknowledged.is_set():
            raise ApiError(404, 10015, "a follow-up came before the first answer", breach=True)
        if self.replies[token].is_expired:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return self.replies[token]

    def _new_reply(self, reply: Reply, request: _Request) -> Message:
        message = _blank(reply, request)
        if reply.began_in_private and message.viewer is None:
            why = "others would see a reply to a deleted message"
            limits.need(not self._may_post_in(reply.channel), why)
        return message

    def _may_post_in(self, channel: Channel) -> bool:
        was_refused = any(f"/{channel.id}/" in route for route in self.forbidden)
        is_denied = channel.denied & {"view_channel", channel.sending}
        return channel.guild_id == self.guild_id and not was_refused and not is_denied

    def _follow_up(self, request: _Request, token: str) -> Json:
        reply = self._acknowledged(token)
        original = reply.channel.messages.get(reply.original_id)
        is_deferred = original and original.loading
        limits.need(not is_deferred, "a follow-up would take the deferral's privacy")
        return self._write(self._new_reply(reply, request), request, reply).json()

    def _by_token(self, request: _Request, token: str, which: str) -> Json | None:
        reply = self._acknowledged(token)
        message_id = reply.original_id if which == "@original" else int(which)
        limits.need(message_id in (reply.original_id, *reply.messages), "another token's message")
        return self._edit_or_delete(_find(reply.channel, message_id), request, reply)

    def _open_direct(self, request: _Request) -> Json:
        user = User("someone", id=int(request.body["recipient_id"]))
        channel = self.direct_channels.setdefault(user.id, Channel(None))
        self.channels[channel.id] = channel
        return channel.json() | {"recipients": [user.json()]}

    def _send(self, request: _Request, channel_id: str) -> Json:
        channel = self._reach(channel_id, self.channels[int(channel_id)].sending)
        nonce = request.body.get("nonce")
        if nonce and request.body.get("enforce_nonce"):
            for earlier in channel.messages.values():
                if earlier.nonce == nonce:
                    return earlier.json()
        # The nonce of a plain message that answers an interaction starts with that one's id.
        reply = self.replies.get(f"token-{str(nonce).partition('-')[0]}")
        return self._write(Message(snowflake(), channel, nonce=nonce), request, reply).json()

    def _change(self, request: _Request, channel_id: str, message_id: str) -> Json | None:
        message = _find(self._reach(channel_id), int(message_id))
        limits.need(message.viewer is None, "an ephemeral message has no channel route")
        return self._edit_or_delete(message, request)

    def _edit_or_delete(
        self, message: Message, request: _Request, reply: Reply | None = None
    ) -> Json | None:
        if request.method == "DELETE":
            del message.channel.messages[message.id]
            return None
        # A reply is what was answered at the time, and not what the bot made of it later.
        is_later = reply is not None and not message.viewer and message.id in reply.messages
        return self._write(message, request, None if is_later else reply).json()

    def _pin(self, _: _Request, channel_id: str, message_id: str) -> None:
        channel = self._reach(channel_id, "pin_messages", "read_message_history")
        if channel.is_voice:
            raise ApiError(400, 50019, "a voice channel's chat has no pins")
        channel.messages[int(message_id)] = replace(_find(channel, int(message_id)), pinned=True)

    def _reach(self, channel_id: str, *needed: str) -> Channel:
        """The bot has been told its permissions, so a request that lacks one is a breach."""
        channel = self.channels[int(channel_id)]
        if channel.guild_id not in (None, self.guild_id) or not channel.permissions.view_channel:
            raise ApiError(403, 50001, "Missing Access", breach=True)
        if not all(getattr(channel.permissions, name) for name in needed):
            raise ApiError(403, 50013, "Missing Permissions", breach=True)
        return channel

    def _write(self, old: Message, request: _Request, reply: Reply | None = None) -> Message:
        body = request.body
        edited = old.id in old.channel.messages and not old.loading
        content = body.get("content", old.content) or ""
        embeds = body.get("embeds", old.embeds) or []
        pings = limits.pinged(content, body.get("allowed_mentions")) if "content" in body else ()
        markup = "\n\n".join(filter(None, [content, *(embed["description"] for embed in embeds)]))
        limits.check_links(markup, self.commands)
        limits.need(not body.get("embeds") or old.channel.permissions.embed_links, "no Embed Links")
        new = replace(
            old,
            text=readable(markup),
            content=content,
            embeds=embeds,
            silent=old.silent or bool((body.get("flags") or 0) & SILENT),
            rows=body.get("components", old.rows) or [],
            files=old.files + request.files,
            pings=old.pings if edited else pings,  # An edit notifies nobody.
            loading=False,
            edited=edited,
        )
        limits.check_message(new)
        if not (edited or new.viewer or new.channel.guild_id is None):
            limits.need(new.silent or new.pings, "it notifies, and asks nobody")
        if reply and not edited:
            limits.need(reply.user.id not in pings, "a ping of whoever has just pressed")
        new.channel.messages[new.id] = new
        if reply:
            reply.messages[new.id] = new
        self.on_write(new)
        return new


def _blank(reply: Reply, request: _Request) -> Message:
    private = (request.body.get("flags") or 0) & EPHEMERAL
    return Message(snowflake(), reply.channel, reply.user if private else None)


def _find(channel: Channel, message_id: int) -> Message:
    if message_id not in channel.messages:
        raise ApiError(404, 10008, "Unknown Message")
    return channel.messages[message_id]


async def _read(request: web.Request) -> _Request:
    if request.content_type != "multipart/form-data":
        return _Request(request.method, json.loads(await request.read() or "{}"))
    body: Json = {}
    files = []
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        if part.name == "payload_json":
            body = json.loads(await part.read())
        else:
            files.append(Upload(part.filename or "", bytes(await part.read())))
    described = body.get("data", body).get("attachments", [])
    uploads = (
        file._replace(description=attachment.get("description"))
        for file, attachment in zip(files, described, strict=True)
    )
    return _Request(request.method, body, tuple(uploads))
