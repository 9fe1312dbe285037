"""Players, strangers and duellists use every command and button at random.

They play in Japanese, in which an id stands out, and with every second seed in English.
`GYOJI_TEST_STEPS` and `GYOJI_TEST_SEEDS` make it a longer run.
"""

import os
import random
import re

import pytest

from bot.i18n import language_of
from bot.local.records import Upload, User
from bot.local.standin import NotPossible
from tests.support.bench import GAMES, voice_of
from tests.support.commands import commands_of
from tests.support.reading import all_shown, raw_ids
from tests.support.rooms import Room

STEPS = int(os.environ.get("GYOJI_TEST_STEPS", "50"))
SEEDS = range(int(os.environ.get("GYOJI_TEST_SEEDS", "1")))
MARK = "77"
"""Every number that is typed. No ready-made sheet has it."""
CHEATS = ("encounter join", "encounter leave", "character edit", "character load", "gurps cp grow")
SLOW = ("odds", "gm simulate", "encounter log")
NOT_OURS = r"JSON is malformed[^）]*|「[-a-z]+/[0-9a-f]+」"
"""What a refusal quotes: the JSON parser's own words, or the handle of a character that has gone."""
LEAVING = ("forget me", "encounter end", "encounter dismiss")


class Crowd:
    """People at one table. After each thing that one of them does, the guards must have held."""

    def __init__(self, room, system, seed):
        self.room, self.system, self.chance = room, system, random.Random(seed)
        self.users = [room.ann, room.ben, User("Stranger", room.gm.locale)]
        self.voice = voice_of(system, language_of(room.gm.locale))
        self.agree = self.voice.label("button-agree")
        self.commands = dict(commands_of(room.world, system))
        self.key = GAMES[system].essentials[0]
        self.unplayed = {user.id: f"Vault{user.name}" for user in (*self.users, room.gm)}
        self.proposals = 0

    async def gather(self, *, duel):
        room = self.room
        pc = next(key for key, template in GAMES[self.system].templates.items() if template.pc)
        for user in (*self.users, room.gm):
            for name in (self.unplayed[user.id], user.name):
                await room.slash(user, "character new", system=self.system, template=pc, name=name)
        if duel:
            await room.slash(
                room.ann, "duel", opponent=room.ben, system=self.system, character="Ann"
            )
            await room.press(
                room.ben, "Ben", await room.press(room.ben, self.voice.label("button-accept-own"))
            )
        else:
            await room.start(self.system, ann="Ann", ben="Ben")
            await room.as_gm("initiative")

    async def run(self):
        """Every command once, in any order, with presses and attempts to cheat in between."""
        turns = [name for name in self.commands if name not in SLOW or STEPS > 100]
        turns += [self.chance.choice([*CHEATS, *[None] * 10, "forget me"]) for _ in range(STEPS)]
        self.chance.shuffle(turns)
        turns.sort(key=lambda name: name == "forget me")  # It can end a duel, so it comes last.
        for command in turns:
            user = self.chance.choice(self.users)
            if command not in self.commands and self.chance.random() < 0.15:
                user = self.room.gm
            await self.step(user, command if command in self.commands else None)

    async def step(self, user, command):
        room, before = self.room, await self.room.table()
        shown = dict(room.channel.messages)
        try:
            reply, label = await (self.type(user, command) if command else self.press(user))
            if reply.modal:
                self.check_words([], reply.modal)
                reply = await room.type(reply, f"{self.key} {MARK}")
        except NotPossible:
            return
        assert self.voice.say("error-unexpected") not in reply.text
        self.proposals += any(self.agree in message.labels for message in reply.messages.values())
        written = [new for key, new in room.channel.messages.items() if shown.get(key) != new]
        self.check_libraries(user, written)
        self.check_words(written)
        after = await room.table()
        if (
            before
            and before.encounter.round
            and user.id not in before.seating.gms
            and label != self.agree
        ):
            self.check_numbers(before, after, command or label)

    def check_words(self, messages, form=None):
        if self.voice.words.language == "ja":
            quoted = re.compile(rf"{self.key} {MARK}|{NOT_OURS}")
            assert raw_ids(quoted.sub("", text) for text in all_shown(messages, form)) == []

    def check_libraries(self, user, messages):
        seen = str([(message.text, message.labels, message.files) for message in messages])
        for owner, name in list(self.unplayed.items()):
            assert owner == user.id or name not in seen
            if any(name in message.text for message in messages if not message.viewer):
                del self.unplayed[owner]

    def check_numbers(self, before, after, what):
        if before.encounter.finished and before.seating.duellists and after.id != before.id:
            return  # The duel was over, and the channel free.
        assert after.id == before.id, what
        for fighter in after.encounter:
            assert fighter.id in before.encounter.fighters, what
            earlier = before.encounter[fighter.id]
            assert (fighter.side, marked(fighter)) == (earlier.side, marked(earlier)), what
        has_left = len(after.encounter.fighters) < len(before.encounter.fighters)
        assert not has_left or before.encounter.is_at_leisure or before.seating.duellists, what

    async def press(self, user):
        messages = [message for message in self.room.seen_by(user) if message.controls][-4:]
        message = self.chance.choice(messages)
        control = self.chance.choice(message.controls)
        reply = await self.room.stand_in.press(user, message, control)
        await self.room.world.settle()
        return reply, control.label

    async def type(self, user, command):
        values = {}
        for option in self.commands[command]:
            odds = 0.8 if command in CHEATS and option["name"] not in ("name", "fighter") else 0.3
            if option.get("required") or self.chance.random() < odds:
                values[option["name"]] = await self.value(user, command, option)
        return await self.room.slash(user, command, **values), None

    async def value(self, user, command, option):
        name, choose = option["name"], self.chance.choice
        if name == "system":
            return self.system
        if option.get("choices"):
            return choose(option["choices"])["value"]
        if option["type"] != 3:
            number = max(option.get("min_value", 1), 1)
            others = {
                4: number,
                5: choose([True, False]),
                6: choose(self.users),
                11: Upload("a.txt", f"name: {user.name}\n{self.key} {MARK}".encode()),
            }
            return others.get(option["type"], "a role")
        typed = {
            "value": MARK,
            "stats": f"{self.key} {MARK}",
            "field": self.key,
            "side": "foes",
            "expression": "S1d6",
        }
        if name in typed or (command, name) == ("gurps cp grow", "name"):
            return typed.get(name, self.key)
        offered = await self.room.suggest(user, command, name) if option.get("autocomplete") else {}
        assert self.voice.words.language != "ja" or raw_ids(offered) == []
        assert [
            other
            for owner, other in self.unplayed.items()
            if owner != user.id and other in str(offered)
        ] == []
        return choose([*offered.values(), f"{user.name}\u200b"])


def marked(fighter):
    return [key for key, slot in fighter.sheet().items() if slot.text == MARK]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("duel", [False, True], ids=["table", "duel"])
@pytest.mark.parametrize("system", GAMES)
async def test_nobody_gains_a_number_or_sees_a_library_and_nothing_raises(
    world, system, duel, seed
):
    crowd = Crowd(Room(world, "en-US" if seed % 2 else "ja"), system, f"{system} {duel} {seed}")
    await crowd.gather(duel=duel)
    await crowd.run()
    assert crowd.proposals


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GAMES)
async def test_no_command_shows_the_gm_an_id(world, system, seed):
    crowd = Crowd(Room(world, "ja"), system, f"{system} gm {seed}")
    await crowd.gather(duel=False)
    commands = [name for name in crowd.commands if name not in (*SLOW, *LEAVING)]
    for command in crowd.chance.sample(commands, len(commands)):
        await crowd.step(crowd.room.gm, command)
    assert len(crowd.room.seen_by(crowd.room.gm)) > len(commands) / 2
