"""What the fork server does once, so that each bot that is forked from it starts in a moment.

It imports and fills caches. It opens no database or socket, and leaves no thread behind.
"""

import asyncio
import gc
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO

from sqlalchemy import make_url

from bot.cli import app
from bot.client import Gyoji
from bot.config import Config
from bot.i18n import LANGUAGES
from bot.messaging.command_sync import definitions
from bot.storage.database import create_engine
from bot.storage.documents import current_format, encode


async def _rehearse():
    async with Gyoji(Config(), create_engine(make_url("sqlite+aiosqlite:///unused"))) as bot:
        await bot.load_cogs()
        games = bot.services.games
        definitions(bot.tree, games)
    for system, game in games.items():
        games.documents.encounter(encode(game.rules()), current_format())
        games.documents.events(system, "[]", current_format())
        english, *_ = (games.words(system, language) for language in LANGUAGES)
        for key in list(english._unread):
            english.has(key)


# Each child imports the main module again, be it pytest or a benchmark. The last has what they need.
for name in ("bot.serve", "encodings.idna", "uvloop", "tests.support.kills"):
    import_module(name)
with redirect_stdout(StringIO()):
    app(["roll", "1d6"], standalone_mode=False)
asyncio.run(_rehearse())
gc.freeze()  # Or the collector would have each child copy every page.
