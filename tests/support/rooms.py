"""Playing through the real bot."""

import json
from contextlib import AsyncExitStack

from bot.local.records import Message, User
from bot.local.session import local_bot, until_quiet
from rules import ScriptedDice, SeededDice


class LoadedDice:
    """Scripted faces while there are any, and seeded ones after."""

    def __init__(self):
        self.reset(SeededDice(1))

    def reset(self, otherwise):
        self.script, self.otherwise = ScriptedDice(), otherwise

    def load(self, *faces):
        self.script = ScriptedDice(faces)

    def roll(self, sides):
        return (self.script if self.script.remaining else self.otherwise).roll(sides)


class World:
    def __init__(self, stand_in, database):
        self.stand_in, self.database, self.dice = stand_in, database, LoadedDice()
        self.settings = {}

    async def start(self, **settings):
        self.settings, self._stack = settings, AsyncExitStack()
        self.bot = await self._stack.enter_async_context(
            local_bot(self.stand_in, self.database, self.dice, **settings)
        )

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, **settings):
        """A new bot, which knows only what is in the database."""
        await self.stop()
        await self.start(**settings)

    async def settle(self):
        await until_quiet(self.bot)


class Room:
    """A channel with a GM and two players. Each action returns once the bot has finished with it."""

    def __init__(self, world, locale="en-US", **channel):
        self.world, self.stand_in, self.dice = world, world.stand_in, world.dice
        self.channel = self.stand_in.channel(**channel)
        self.gm, self.ann, self.ben = (User(name, locale) for name in ("GM", "Ann", "Ben"))

    async def slash(self, user, command, /, **options):
        return await self._settled(self.stand_in.slash(user, self.channel, command, **options))

    async def as_gm(self, command, /, **options):
        """A GM's command that must take effect, once confirmed if it asks."""
        before = await self.version()
        reply = await self.slash(self.gm, command, **options)
        if command == "encounter end" and reply.is_private and reply.message.controls:
            reply = await self.press(self.gm, reply.message.labels[0], reply)
        assert await self.version() != before, reply.text
        return reply

    async def press(self, user, label, message=None):
        """Press the button whose label has this in it, on a reply or a message, or the latest one."""
        if message is not None and not isinstance(message, Message):
            message = message.message
        seen = [message] if message else reversed(self.seen_by(user))
        found = (
            (each, control) for each in seen for control in each.controls if label in control.label
        )
        pressed = next(found, None)
        assert pressed, (
            f"no {label!r} among {[each.labels for each in ([message] if message else self.seen_by(user))]}"
        )
        return await self._settled(self.stand_in.press(user, *pressed))

    async def type(self, reply, text):
        return await self._settled(self.stand_in.submit(reply, text))

    async def suggest(self, user, command, option, typed="", /, **filled):
        return await self.stand_in.autocomplete(
            user, self.channel, command, option, typed, **filled
        )

    async def start(self, system, *, ann=None, ben=None, sample=True):
        """Open a table, at which the players take the named characters."""
        await self.as_gm("encounter start", system=system, sample=sample)
        for user, character in ((self.ann, ann), (self.ben, ben)):
            if character:
                assert not (
                    await self.slash(user, "encounter join", character=character)
                ).is_private

    async def finish(self, most=2000):
        """Repeat `/gm next` until the fight is over."""
        for _ in range(most):
            encounter = await self.encounter()
            if encounter.finished and not encounter.agenda:
                return
            await self.as_gm("gm next")
        raise AssertionError("the fight did not finish")

    async def table(self):
        return await self.world.bot.services.referee.table(self.channel.id)

    async def version(self):
        table = await self.table()
        return table and (table.id, table.version)

    async def encounter(self):
        return (await self.table()).encounter

    async def fighter(self, name):
        return next(each for each in await self.encounter() if each.name == name)

    async def export(self):
        return json.loads((await self.slash(self.gm, "gm export")).message.files[0].data)

    async def prompt(self):
        """The card of the prompt that is open."""
        return self.channel.messages[(await self.table()).board.prompt_message]

    @property
    def tracker(self):
        (pinned,) = (message for message in self.channel.public if message.pinned)
        return pinned

    @property
    def transcript(self):
        return "\n".join(message.text for message in self.channel.public)

    def seen_by(self, user):
        return [each for each in self.channel.messages.values() if each.viewer in (None, user)]

    async def _settled(self, action):
        reply = await action
        await self.world.settle()
        return reply


async def to_the_parry(room):
    """A troll attacks Ari, who has only Ready to declare and must now defend."""
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm add", template="troll")
    await room.as_gm("initiative")
    await room.press(room.ann, "Ready")
    await room.as_gm("attack")
    return await room.prompt()
