"""Tables at which people never stop, and what the bot has answered them."""

import re

from bot.local.records import Channel, User
from bot.sheets.recruits import sample_fighters
from bot.table.commands import Claim, Start
from rules.engine.encounter import Pace
from rules.engine.fighters import Plan
from rules.engine.powers.targets import castable
from rules.engine.table import Begin, Configure, Next
from tests.support.bench import GAMES, Bench, voice_of
from tests.support.refereeing import GM, GUILD, gm_in

HIT_POINTS = 999
_MOST_FORMS = 4
_SHARE_KEPT = 0.2
_RECEIPT = re.compile(r"✓|\*\*.+\*\*: (keep attacking|keep defending|no orders)")
# What `/attack` rolls after the fight. It is no action, and is not in the journal.
_LONE_CHECK = re.compile(r"\*\*.+\*\* · .+\n.+ → \*\*")


def is_answered(reply):
    """Whether the bot has said that it is done, in public or in a receipt. Refusals are private."""
    if _LONE_CHECK.match(reply.text) and not reply.message.controls:
        return False
    return any(not each.viewer or _RECEIPT.match(each.text) for each in reply.messages.values())


class BusyTable:
    """A channel whose people act as fast as they are answered."""

    def __init__(self, stand_in, system):
        self.stand_in, self.system = stand_in, system
        self.gm, self.channel = User("GM", id=GM), Channel(GUILD)
        stand_in.api.channels[self.channel.id] = self.channel

    def _slash(self, user, command, **options):
        return self.stand_in.slash(user, self.channel, command, **options)


class Giant(BusyTable):
    """Each action takes one hit point, so none can be half done unseen."""

    async def seat(self, referee):
        bench = Bench(self.system)
        giant = bench[bench.add("Giant", f"CON {HIT_POINTS} SIZ {HIT_POINTS}")]
        await referee.submit(gm_in(self.channel.id), Start(self.system, [], [giant]))

    async def act(self, chance):
        await self._slash(self.gm, "gm damage", fighter="Giant", amount=1)


class SampleFight(BusyTable):
    """A game's sample fight, with automatic NPCs and a deadline.

    By post each PC has a player. Live only the best caster does, so that their turn soon comes.
    """

    def __init__(self, stand_in, system, pace, deadline_seconds):
        super().__init__(stand_in, system)
        self.pace, self.deadline_seconds = pace, deadline_seconds
        self.players, self.caster = {}, None

    async def seat(self, referee):
        fighters = list(sample_fighters(GAMES[self.system], voice_of(self.system)))
        caster = max(
            (one for one in reversed(fighters) if one.pc), key=lambda one: len(castable(one))
        )
        for fighter in fighters:
            fighter.pc &= self.pace is Pace.POST or fighter is caster
        party, others = ([one for one in fighters if one.pc is pc] for pc in (True, False))
        ruling = await referee.submit(gm_in(self.channel.id), Start(self.system, party, others))
        for fighter in ruling.table.encounter:
            if fighter.pc:
                player = self.players[fighter.name] = User(fighter.name)
                actor = gm_in(self.channel.id)._replace(user_id=player.id)
                await referee.submit(actor, Claim(fighter.id))
        self.caster = self.players[caster.name]
        for command in (
            Configure("npcs", "auto"),
            Configure("pace", self.pace),
            Configure("deadline", f"{self.deadline_seconds}s"),
            Begin(),
        ):
            ruling = await referee.submit(gm_in(self.channel.id), command)
        while (prompt := ruling.table.encounter.prompt) and not _offers_a_turn(prompt):
            ruling = await referee.submit(gm_in(self.channel.id), Next())

    async def act(self, chance):
        if self.pace is Pace.LIVE:
            await self._cast_or_move_on(chance)
            return
        player = chance.choice(list(self.players.values()))
        match chance.choice(("cast", "attack", "attack", "plan", "next")):
            case "cast":
                await self._fill_in(await self._slash(self.caster, "cast"))
            case "attack":
                await self._fill_in(await self._slash(player, "attack"))
            case "plan":
                await self._slash(player, "me orders", plan=str(chance.choice(list(Plan))))
            case "next":
                await self._slash(self.gm, "gm next")

    async def _cast_or_move_on(self, chance):
        """A spell that comes too soon is now and then kept as an order."""
        reply = await self._slash(self.caster, "cast")
        if not _is_a_form(reply) or (_is_too_soon(reply) and chance.random() > _SHARE_KEPT):
            await self._slash(self.gm, "gm next")
        else:
            await self._fill_in(reply)

    async def _fill_in(self, reply):
        """Press the first button of each form."""
        for _ in range(_MOST_FORMS):
            if not _is_a_form(reply):
                return
            reply = await self.stand_in.press(reply.user, reply.message, reply.message.controls[0])


def _offers_a_turn(prompt):
    return prompt.step.takes_orders or prompt.step.gathers_orders


def _is_a_form(reply):
    return reply.is_private and bool(reply.message.controls) and not is_answered(reply)


def _is_too_soon(reply):
    return reply.message.labels[0].startswith("On my next turn")
