"""What a GM does with a table's book: import, put away, and keep something in it."""

import dataclasses
from typing import NamedTuple

from msgspec.structs import replace

from bot.books import editions
from bot.books.reading import game_named
from bot.flows.context import Visit
from bot.flows.services import Services
from bot.game import Game
from bot.messaging.replies import Call
from bot.sheets.drawing import for_blanks
from bot.stock import Piece
from bot.storage.books import Book
from bot.table import permissions
from bot.ui.cards import Button, Card
from bot.ui.routes import Route
from bot.ui.verb_buttons import token
from bot.ui.view import Voice
from bot.workers import file_jobs
from rules.engine import Refusal, require
from rules.engine.use_book import UseBook

PASTE_ROUTE = Route[int, int]("book-paste")
TAKE_ROUTE = Route[int, str, str]("book-take")
DEFAULT_ROUTE = Route[str]("book-default")
NO_BOOK = "-"


class Owner(NamedTuple):
    """Whose book is meant: a table's, or with no visit a server's."""

    game: Game
    book: Book | None
    visit: Visit | None


async def owner_of(bot: Services, call: Call, *, server: bool, text: str = "") -> Owner:
    """The caller must be the table's GM, or the server's manager. `text` may name the game."""
    if not server:
        visit = await Visit.of(bot, call)
        permissions.check_gm(visit.table, visit.user_id)
        return Owner(visit.game, await visit.book(), visit)
    require(call.actor.manages_server, "managers-only")
    named = game_named(text, bot.voice(call.interaction), tuple(bot.games))
    system = named or (await bot.channel_game(call.actor))[1]
    if system is None or system not in bot.games:
        raise Refusal("book-names-no-game")
    return Owner(bot.games[system], await bot.books.default(call.actor.guild_id, system), None)


def voice_of(bot: Services, call: Call, game: Game) -> Voice:
    return Voice(bot.games.words(game.rules.system(), call.actor.language))


async def offer(bot: Services, call: Call, text: str, *, add: bool, server: bool) -> None:
    """Read a book, and show its faults, or else what would change with a press to take it."""
    game, earlier, visit = await owner_of(bot, call, server=server, text=text)
    system, language = game.rules.system(), call.actor.language
    book, card = await bot.workers.run(
        call.actor.user_id, file_jobs.preview_book, system, language, text, earlier, add, server
    )
    if book is None:
        await call.private(card)
        return
    if visit:  # Refuse now what would be refused at the press.
        await bot.referee.rehearse(visit.table, call.actor, _command(visit, book))
    await bot.books.put(call.actor, book)
    target = TAKE_ROUTE(visit.table.id, book.id, _id_of(visit)) if visit else DEFAULT_ROUTE(book.id)
    button = Button(voice_of(bot, call, game).label("button-book"), target, primary=True)
    await call.private(dataclasses.replace(card, rows=[[button]]))


def _id_of(visit: Visit) -> str:
    mark = visit.encounter.settings.book
    return mark.id if mark else NO_BOOK


def _command(visit: Visit, book: Book) -> UseBook:
    game = visit.game.stocked(book.stock)
    powers = {
        fighter.id: values for fighter in visit.encounter if (values := for_blanks(game, fighter))
    }
    return replace(book.command(game.rules), powers=powers)


async def take(visit: Visit, book_id: str, earlier_id: str) -> None:
    """Have the table play by a book that was shown, unless its book has changed since."""
    permissions.check_gm(visit.table, visit.user_id)
    book = await visit.bot.books.get(visit.table.guild_id, book_id)
    if book is None or earlier_id != _id_of(visit):
        raise Refusal("stale-button")
    await visit.play(_command(visit, book))


async def make_default(bot: Services, call: Call, book_id: str) -> None:
    require(call.actor.manages_server, "managers-only")
    book = await bot.books.get(call.actor.guild_id, book_id)
    if book is None:
        raise Refusal("stale-button")
    await bot.books.make_default(call.actor.guild_id or 0, book.system, book.id)
    await call.private(
        Card(bot.voice(call.interaction).say("book-is-default", name=book.name, game=book.system))
    )


async def keep(visit: Visit, what: str, name: str) -> None:
    """Add to the book a power that the GM has described, or a saved effect. `name` is its token."""
    permissions.check_gm(visit.table, visit.user_id)
    system, earlier = visit.encounter.system(), await visit.book()
    addition = Book(system, earlier.name if earlier else visit.public_view.word("book-untitled"))
    if what == "effect":
        saved = await visit.bot.library.effects(visit.user_id, system)
        addition.effects = [effect for effect in saved if token(effect.name) == name][:1]
    else:
        addition.pieces = _described(visit, name)[:1]
    require(addition.effects or addition.pieces, "stale-button")
    book = editions.merged(earlier, addition) if earlier else addition
    await visit.bot.books.put(visit.call.actor, book)
    # The settings stay as the GM has them now, whatever the book says.
    command = _command(visit, book)
    slots = visit.encounter.settings.slots()
    await visit.play(replace(command, settings={key: slots[key].text for key in command.settings}))


def _described(visit: Visit, name: str) -> list[Piece]:
    pieces = []
    for fighter in visit.encounter:
        for listed in fighter.lists:
            for power in (one for one in fighter.powers if token(one.name) == name and one.working):
                if listed.things(fighter).get(power.name) is power:
                    key = listed.key_of(power.name)
                    usual = listed.slots(listed.make(power.name), key)
                    slots = listed.slots(power, key).items()
                    values = {
                        part: slot.text for part, slot in slots if slot.text != usual[part].text
                    }
                    pieces.append(Piece(listed.kind, power.name, key, values))
    return pieces


async def book_here(bot: Services, call: Call) -> tuple[Book | None, bool]:
    """The book whose tables are rolled in a channel, and whether the caller may see its secrets."""
    actor = call.actor
    for channel in filter(None, (actor.channel_id, actor.parent_id)):
        if table := await bot.referee.table(channel):
            is_gm = permissions.is_gm(permissions.as_seen_by(table, actor), actor.user_id)
            return await bot.books.of(table.guild_id, table.encounter), is_gm
    defaults = await bot.books.defaults(actor.guild_id)
    usual = (await bot.servers.get(actor.guild_id)).game
    book_id = defaults.get(usual or "") or next(iter(defaults.values()), None)
    book = await bot.books.get(actor.guild_id, book_id) if book_id else None
    return book, actor.manages_server or actor.has_gm_role
