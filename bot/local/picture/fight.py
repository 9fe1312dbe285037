"""Playing the pictured fight, and choosing which of its messages to draw."""

from bot.client import Gyoji
from bot.config import StartupError
from bot.game import Game
from bot.i18n import words_for
from bot.local.markup import Reader
from bot.local.picture.drawing import draw
from bot.local.records import Message
from bot.local.seats import Seats
from bot.local.session import until_quiet
from bot.local.staging import open_prompt, stage
from bot.local.standin import StandIn
from bot.local.tours import Fight
from bot.ui.view import Voice


async def picture(bot: Gyoji, stand_in: StandIn, language: str, game: Game, fight: Fight) -> str:
    """Press three blue buttons, for an attack, a defence and a spell, and draw what is posted."""
    voice = Voice(words_for(language))
    seats = Seats(stand_in, language)
    seats.current = seats.add(voice.label("guide-you"))
    await stage(bot, seats, game, fight, seats.current)
    await _press_blue(bot, seats)
    prompt, result = await _press_blue(bot, seats)
    _, spell = await _press_blue(bot, seats)
    tracker = next(message for message in seats.channel.public if message.pinned)
    columns = (
        {voice.label("picture-prompt"): prompt, voice.label("picture-result"): result},
        {voice.label("picture-spell"): spell, voice.label("picture-tracker"): tracker},
    )
    return draw(voice.label("picture-title"), language, columns, Reader(seats.users, voice))


async def _press_blue(bot: Gyoji, seats: Seats) -> tuple[Message, Message]:
    """Answer the open prompt. Give it as it was, and as the result that it has become."""
    table = await bot.services.referee.table(seats.channel.id)
    prompt = open_prompt(seats, table) if table else None
    if prompt is None:
        raise StartupError("The pictured fight has run out of prompts. Choose other dice for it.")
    blue = next(control for control in prompt.controls if control.primary)
    await seats.stand_in.press(seats.current, prompt, blue)
    await until_quiet(bot)
    return prompt, seats.channel.messages[prompt.id]
