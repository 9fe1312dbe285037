"""Setting a tour's fight on the stand-in, and finding what it asks."""

from bot.client import Gyoji
from bot.game import Game
from bot.local.records import Message, User
from bot.local.seats import Seats
from bot.local.session import until_quiet
from bot.local.tours import Fight
from bot.table.state import Table


async def stage(bot: Gyoji, seats: Seats, game: Game, fight: Fight, player: User) -> None:
    """Give one player all the PCs, leave the NPCs to Gyoji, and begin."""

    async def send(user: User, command: str, /, **options: object) -> None:
        given = {name: value for name, value in options.items() if value}
        await seats.stand_in.slash(user, seats.channel, command, **given)
        await until_quiet(bot)

    await send(seats.gm, "encounter start", system=game.rules.system())
    await send(seats.gm, "gm settings", name="npcs", value="auto")
    for template, stats in fight.cast:
        if game.templates[template].pc:
            await send(player, "encounter join", character=template, stats=stats)
        else:
            await send(seats.gm, "gm add", template=template, stats=stats)
    await send(seats.gm, "initiative")


def open_prompt(seats: Seats, table: Table) -> Message | None:
    """The message that asks for what the table waits on."""
    return seats.channel.messages.get(table.board.prompt_message or 0)


def colours(message: Message) -> list[int]:
    """The colour of each embed of a public result. Any other message has none."""
    is_result = not (message.viewer or message.pinned)
    return [embed.get("color", 0) for embed in message.embeds if is_result]
