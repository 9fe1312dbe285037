"""The stand-in's gateway: it greets the bot, and hands it events."""

import asyncio
import json

import discord
from aiohttp import WSMsgType, web

from bot.local.records import BOT_ID, Json, User

TOKEN = "stand-in-token"
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
_UNKNOWN_ERROR, _AUTHENTICATION_FAILED = 4000, 4004


class Gateway:
    """The stand-in's websocket, over which the bot is greeted and sent events."""

    def __init__(self, guild_id: int) -> None:
        self.intents = discord.Intents.none()
        self.connected = asyncio.Event()
        self.shard: list[int] | None = None
        self.refusal: int | None = None
        """The code with which to close on the bot when it identifies."""
        self._guild_id = guild_id
        self._socket: web.WebSocketResponse | None = None
        self._sequence = 0

    async def dispatch(self, event: str, data: Json) -> None:
        assert self._socket, "the bot is not connected"
        self._sequence += 1
        await self._socket.send_json({"op": _DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def drop(self) -> None:
        """Close the connection in a way that lets the bot resume."""
        assert self._socket, "the bot is not connected"
        self.connected.clear()
        await self._socket.close(code=_UNKNOWN_ERROR)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Handle one connection from the bot until it closes."""
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._on_frame(socket, json.loads(frame.data), str(request.url.origin()))
        finally:
            if self._socket is socket:
                self._socket = None
                self.connected.clear()
        return socket

    async def _on_frame(self, socket: web.WebSocketResponse, frame: Json, address: str) -> None:
        if frame["op"] == _HEARTBEAT:
            await socket.send_json({"op": _HEARTBEAT_ACK})
        elif frame["op"] == _RESUME:
            self._socket = socket
            await self.dispatch("RESUMED", {})
            self.connected.set()
        elif frame["op"] == _IDENTIFY and frame["d"]["token"] != TOKEN:
            await socket.close(code=_AUTHENTICATION_FAILED)
        elif frame["op"] == _IDENTIFY and self.refusal:
            await socket.close(code=self.refusal)
        elif frame["op"] == _IDENTIFY:
            self._socket = socket
            self.intents.value = frame["d"]["intents"]
            self.shard = frame["d"].get("shard")
            await self._welcome(address)
            self.connected.set()

    async def _welcome(self, address: str) -> None:
        guild = {"id": str(self._guild_id), "name": "Local", "preferred_locale": "en-US"}
        ready = {
            "user": User("Gyoji", id=BOT_ID).json(),
            "shard": self.shard,
            "session_id": "local",
            "resume_gateway_url": address,
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [guild],
        }
        await self.dispatch("READY", ready)
