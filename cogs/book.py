"""`/book`: a table's own house rules."""

from itertools import islice

import discord
from discord import app_commands

from bot.books import editions
from bot.books.roll_tables import roll_on
from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, NameText, server_group
from bot.flows import books
from bot.flows.checks import keep_roll
from bot.flows.mending import PASTE_LIMIT
from bot.i18n import words_for
from bot.messaging.replies import Call, download, typed_text
from bot.storage.books import RollTable
from bot.ui.cards import CHOICES_A_MENU, Attachment, Card
from bot.ui.matching import loosely, match
from bot.ui.results import KEEP_ROUTE
from bot.ui.text import MESSAGE_LIMIT, escape, shorten
from bot.ui.view import Voice
from bot.workers import file_jobs
from rules.engine import Refusal, require
from rules.engine.use_book import UseBook


async def _open_tables(interaction: Interaction) -> tuple[list[RollTable], dict[str, RollTable]]:
    """The tables that the caller may roll on, and all that those may roll on in turn."""
    book, is_gm = await books.book_here(interaction.client.services, Call.of(interaction))
    tables = book.tables_by_name if book else {}
    return [table for table in tables.values() if is_gm or not table.is_secret], tables


async def _table_names(interaction: Interaction, typed: str) -> autocomplete.Choices:
    try:
        tables, _ = await _open_tables(interaction)
    except Refusal:
        return []
    names = (table.name for table in tables if loosely(typed) in loosely(table.name))
    return [app_commands.Choice(name=name, value=name) for name in islice(names, CHOICES_A_MENU)]


class Books(Cog):
    """The `/book` commands, and the forms and buttons that they post."""

    group = server_group("book")

    @group.command(name="import")
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        add: bool = False,
        server: bool = False,
    ) -> None:
        call = Call.of(interaction)
        if server:
            require(call.actor.manages_server, "managers-only")
        else:
            await books.owner_of(self.services, call, server=False)
        if file is None:
            voice, target = (
                self.services.voice(interaction),
                books.PASTE_ROUTE(int(add), int(server)),
            )
            await call.ask(
                voice.label("book-form"),
                voice.label("book-form.label"),
                target,
                PASTE_LIMIT,
                paragraph="",
            )
            return
        workers = self.services.workers
        with workers.reserved_for(call.actor.user_id):
            text = await workers.execute(file_jobs.text_of, await download(file))
        await books.offer(self.services, call, text, add=add, server=server)

    @books.PASTE_ROUTE.handler
    async def on_paste(self, interaction: Interaction, add: int, server: int) -> None:
        text = (typed_text(interaction) or "").strip("`\n")
        await books.offer(
            self.services, Call.of(interaction), text, add=bool(add), server=bool(server)
        )

    @books.TAKE_ROUTE.handler
    async def on_take(self, interaction: Interaction, table: int, book: str, earlier: str) -> None:
        await books.take(await self.bot.visit(interaction, table), book, earlier)

    @books.DEFAULT_ROUTE.handler
    async def on_default(self, interaction: Interaction, book: str) -> None:
        await books.make_default(self.services, Call.of(interaction), book)

    @KEEP_ROUTE.handler
    async def on_keep(self, interaction: Interaction, table: int, what: str, name: str) -> None:
        await books.keep(await self.bot.visit(interaction, table), what, name)

    @group.command()
    async def export(
        self, interaction: Interaction, everything: bool = False, server: bool = False
    ) -> None:
        call = Call.of(interaction)
        game, own, visit = await books.owner_of(self.services, call, server=server)
        voice = books.voice_of(self.services, call, game)
        actor, encounter = call.actor, visit.encounter if visit else game.rules()
        text = await self.services.workers.run(
            actor.user_id, file_jobs.book_text, actor.language, encounter, own, everything
        )
        file = Attachment("book.txt", text.encode())
        await call.private(
            Card(voice.say("book-exported", whole=everything or not own), attachment=file)
        )

    @group.command()
    async def show(self, interaction: Interaction, server: bool = False) -> None:
        call = Call.of(interaction)
        game, book, _ = await books.owner_of(self.services, call, server=server)
        if book is None:
            raise Refusal("no-book")
        voice = books.voice_of(self.services, call, game)
        await call.private_pages([f"**{escape(book.name)}**", *editions.contents(voice, book)])

    @group.command()
    async def reset(self, interaction: Interaction, server: bool = False) -> None:
        call = Call.of(interaction)
        game, book, visit = await books.owner_of(self.services, call, server=server)
        if visit:
            await visit.play(UseBook(None))
            return
        require(book, "no-book")
        await self.services.books.make_default(call.actor.guild_id or 0, game.rules.system(), None)
        await call.private(Card(self.services.voice(interaction).say("done")))

    @group.command()
    @app_commands.autocomplete(name=_table_names)
    async def roll(self, interaction: Interaction, name: NameText) -> None:
        call = Call.of(interaction)
        open_tables, tables = await _open_tables(interaction)
        require(open_tables, "no-tables")
        by_name = {table.name: table for table in open_tables}
        table = by_name[match(self.services.voice(interaction), name, list(by_name))]
        result = roll_on(table, tables, self.services.referee.dice)
        voice = Voice(words_for(await self.services.public_language(call.actor)))
        heading = voice.say("book-rolled", name=table.name, text=table.dice, total=result.total)
        lines = map(escape, result.text.split("\\n"))  # As BCDice's tables break a line.
        card = Card(shorten("\n".join([heading, *lines]), MESSAGE_LIMIT))
        if table.is_secret:
            await call.private(card)
        else:
            await call.public(card)
            await keep_roll(self.services, call.actor, card.text)


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Books(bot))
