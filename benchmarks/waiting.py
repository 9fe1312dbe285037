"""How much a round of each game's sample fight says and asks, live and by post.

    .venv/bin/python -m benchmarks.waiting [--seeds N] [--pace PACE] [--declining] [--transcript]
                                           [GAME ...]

The NPCs are automatic, and each PC has a player who presses the first button that is their own.
A message is posted once, whether it stays, is written over or is deleted. Each press is an input,
also on a private form. Inputs are averaged over the rounds in which a player gave any.
"""

import argparse
import asyncio
from collections import Counter
from collections.abc import Awaitable
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from bot.client import Gyoji
from bot.local.records import Control, Message, Reply, User
from bot.local.session import local_bot, until_quiet
from bot.local.standin import StandIn
from bot.table.state import Table
from bot.ui.planning import PLAN_ROUTE
from bot.ui.verb_buttons import ROUTE, Address, Mode
from rules import SeededDice
from rules.engine import Fighter
from rules.engine.encounter import AnyEncounter, Pace
from rules.engine.offers import Offer

MOST_PRESSES_AN_ANSWER = 8
LONG_ROUND = 8
"""A round that posts more messages than this is counted as long."""


class SeededFights:
    """Dice that start afresh for each fight, so that one bot can play them all."""

    def __init__(self) -> None:
        self.dice = SeededDice(0)

    def roll(self, sides: int) -> int:
        return self.dice.roll(sides)


class Fight:
    """One sample fight in a channel of its own, and what each of its rounds took."""

    def __init__(
        self, stand_in: StandIn, bot: Gyoji, *, transcript: bool, declining: bool = False
    ) -> None:
        self.stand_in, self.bot = stand_in, bot
        self.transcript, self.declining = transcript, declining
        self.channel, self.gm = stand_in.channel(), User("GM")
        self.players: dict[str, User] = {}
        self.rounds: dict[int, int] = {}
        """The round in which each message was posted."""
        self.inputs: Counter[tuple[int, str]] = Counter()
        self.earlier: set[int] = set()

    async def play(self, system: str, pace: str) -> None:
        await self._slash(self.gm, "encounter start", system=system, sample=True)
        await self._slash(self.gm, "gm settings", name="npcs", value="auto")
        await self._slash(self.gm, "gm settings", name="pace", value=pace)
        for fighter in (await self._table()).encounter:
            if fighter.pc:
                self.players[fighter.id] = player = User(fighter.name)
                await self._slash(player, "encounter join", character=fighter.name)
                if self.declining:
                    await self._slash(player, "me auto", reactions=False)
        self.earlier = set(self.channel.messages)
        await self._count(self.gm, "/initiative", self._slash(self.gm, "initiative"))
        while not (table := await self._table()).encounter.finished:
            if table.encounter.prompt:
                await self._answer(table)
            else:  # No PC can act, so the round does not begin by itself.
                await self._count(self.gm, "/gm next", self._slash(self.gm, "gm next"))

    @property
    def posted(self) -> list[int]:
        """For each round, the messages that it posted."""
        return list(Counter(self.rounds.values()).values())

    @property
    def left(self) -> list[int]:
        """For each round, the messages that are still in the channel after the fight."""
        kept = Counter(self.rounds[key] for key in self.rounds if key in self.channel.messages)
        return [kept[number] for number in set(self.rounds.values())]

    def inputs_of(self, users: list[User]) -> list[int]:
        """For each round and each of these users who was asked in it."""
        names = [user.name for user in users]
        return [count for (_, name), count in self.inputs.items() if name in names]

    async def _answer(self, table: Table) -> None:
        seat = table.encounter.prompt.waiting[0]
        fighter = table.encounter[seat.fighter]
        user = self.gm if seat.for_gm else self.players.get(fighter.id, self.gm)
        card = self.channel.messages[table.board.prompt_message]
        for control in card.controls:
            if is_for(fighter, control, table.encounter) and await self._acts(user, card, control):
                return
        raise RuntimeError(f"nothing in {card.labels} answers for {fighter.name}: {card.text}")

    async def _acts(self, user: User, card: Message, control: Control) -> bool:
        """Press a button, and then the first of each form that follows, until something is done."""
        version = (await self._table()).version
        for _ in range(MOST_PRESSES_AN_ANSWER):
            reply = await self._press(user, card, control)
            if (await self._table()).version != version:
                return True
            if not (reply.messages and reply.message.controls):
                break
            card, control = reply.message, reply.message.controls[0]
        return False

    async def _press(self, user: User, card: Message, control: Control) -> Reply:
        return await self._count(user, control.label, self.stand_in.press(user, card, control))

    async def _count(self, user: User, label: str, action: Awaitable[Reply]) -> Reply:
        """Results belong to the round of the input, and a prompt to the round that it is in."""
        before = max((await self._table()).encounter.round, 1)
        texts = {message.id: message.text for message in self.channel.public}
        reply = await action
        await until_quiet(self.bot)
        table = await self._table()
        self.inputs[before, user.name] += 1
        if self.transcript:
            print(f"round {before}: {user.name} [{label}]")
        for message in self.channel.public:
            if message.id not in self.earlier:
                is_prompt = message.id == table.board.prompt_message
                self.rounds.setdefault(message.id, table.encounter.round if is_prompt else before)
            if self.transcript and not message.pinned and texts.get(message.id) != message.text:
                sign = "~" if message.id in texts else "+"
                print(f"    {sign} {' / '.join(message.text.splitlines())[:140]} {message.labels}")
        return reply

    async def _slash(self, user: User, command: str, **options: object) -> Reply:
        reply = await self.stand_in.slash(user, self.channel, command, **options)
        await until_quiet(self.bot)
        return reply

    async def _table(self) -> Table:
        return await self.bot.services.referee.table(self.channel.id)


def is_for(fighter: Fighter, control: Control, encounter: AnyEncounter) -> bool:
    """Whether a button names this fighter, or is a shared one that the fighter can use."""
    route, *parts = control.custom_id[control.custom_id.find(f"{ROUTE}:") :].split(":")
    if route != ROUTE:
        return f"{PLAN_ROUTE}:" in control.custom_id
    address = Address.parse(parts)
    if address.fighter:
        return address.fighter == fighter.id
    if address.mode is Mode.MENU:
        return True
    verbs = (verb for verb in encounter.verbs if verb.tag() == address.verb)
    return any(Offer(encounter, fighter, verb, {}).is_legal for verb in verbs)


def row(system: str, pace: str, fights: list[Fight]) -> str:
    messages = [count for fight in fights for count in fight.posted]
    left = [count for fight in fights for count in fight.left]
    inputs = [count for fight in fights for count in fight.inputs_of([*fight.players.values()])]
    figures = "".join(f"{mean(counts):10.1f}{max(counts):6}" for counts in (messages, left, inputs))
    long_rounds = sum(count > LONG_ROUND for count in messages)
    return f"{system:14}{pace:6}{len(messages):6}{figures}{long_rounds:13}"


async def main(
    systems: list[str], paces: list[str], seeds: int, *, transcript: bool, declining: bool = False
) -> None:
    print("game          pace  rounds    posted  most      left  most    inputs  most  long rounds")
    dice = SeededFights()
    with TemporaryDirectory() as folder:
        async with StandIn() as stand_in, local_bot(stand_in, Path(folder, "db"), dice) as bot:
            for system in systems or list(bot.services.games):
                for pace in paces:
                    fights = [
                        Fight(stand_in, bot, transcript=transcript, declining=declining)
                        for _ in range(seeds)
                    ]
                    for seed, fight in enumerate(fights, 1):
                        dice.dice = SeededDice(seed)
                        await fight.play(system, pace)
                    print(row(system, pace, fights), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seeds", type=int, default=100, choices=range(1, 501), metavar="N")
    parser.add_argument("--pace", choices=list(map(str, Pace)))
    parser.add_argument("--declining", action="store_true", help="players decline all reactions")
    parser.add_argument("--transcript", action="store_true", help="print each input and message")
    given = parser.parse_args()
    chosen = [given.pace] if given.pace else list(map(str, Pace))
    flags = {"transcript": given.transcript, "declining": given.declining}
    asyncio.run(main(given.games, chosen, given.seeds, **flags))
