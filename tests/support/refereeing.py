"""The referee alone, on a database and with no Discord."""

from bot.local.records import snowflake
from bot.referee import Referee
from bot.sheets.recruits import sample_fighters
from bot.storage.tables import TableStore
from bot.table.commands import Start
from bot.table.state import Actor
from rules import SeededDice
from tests.support.bench import GAMES, voice_of

GM, GUILD = 700_000_000_000_000_001, 800_000_000_000_000_001


def referee_on(engine, seed=0):
    referee = Referee(TableStore(engine, GAMES.documents), GAMES.documents, SeededDice(seed))
    referee.store.writer.lift_limits()
    return referee


def gm_in(channel):
    return Actor(GM, channel, GUILD, snowflake(), "en")


async def start_sample(referee, channel, system="runequest"):
    fighters = list(sample_fighters(GAMES[system], voice_of(system)))
    command = Start(
        system, [each for each in fighters if each.pc], [each for each in fighters if not each.pc]
    )
    return await referee.submit(gm_in(channel), command)
