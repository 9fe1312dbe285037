"""`/character`: a player's own library, across channels."""

from itertools import islice
from pathlib import Path

import discord
from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, LineText, NameText, anywhere, fixed_choices, offer_games
from bot.flows import mending
from bot.flows.context import Visit
from bot.flows.library import Shelf, handle
from bot.flows.mending import PASTE_LIMIT, RETRY_ROUTE, SHEET_ROUTE, Unsaved
from bot.flows.saving_sheets import interpreted, keep
from bot.game import PLAIN_TEMPLATE
from bot.games.registry import about_a_sheet_of
from bot.messaging.replies import MOST_REPLIES, Call, download, typed_text
from bot.sheets import cards, ccfolia, text_sheet
from bot.sheets.character import character_of, fighter_of
from bot.sheets.drafts import Entry
from bot.sheets.interpreting import Account
from bot.sheets.keys import key_for
from bot.sheets.recruits import recruit
from bot.ui.cards import CHOICES_A_MENU, Attachment, Button, Card
from bot.ui.looks import framed
from bot.ui.matching import exact_match, match
from bot.ui.results import SAVE_ROUTE
from bot.ui.routes import Route
from bot.ui.text import escape, paginate
from bot.ui.view import Voice
from bot.util.text_files import MAX_FILE_BYTES, MAX_ZIP_BYTES
from bot.workers import file_jobs
from rules.engine import Fighter, Refusal, require
from rules.engine.encounter import Style
from rules.engine.fighters import PORTRAIT
from rules.engine.names import folded
from rules.engine.sheet_values import moved

_DELETE_ROUTE = Route[str]("unsheet")


async def _own_characters(interaction: Interaction, typed: str) -> autocomplete.Choices:
    shelf = await Shelf.listed(interaction.client.services, Call.of(interaction))
    found = (saved for saved in shelf.outlines if folded(typed) in folded(saved.name))
    return [
        app_commands.Choice(name=cards.title(shelf.voice(), saved), value=handle(saved))
        for saved in islice(found, CHOICES_A_MENU)
    ]


async def _templates(interaction: Interaction, typed: str) -> autocomplete.Choices:
    bot, actor = interaction.client.services, Call.of(interaction).actor
    system = interaction.namespace.system or (await bot.channel_game(actor))[1]
    if system is None or system not in bot.games:
        return []
    voice = Voice(bot.games.words(system, actor.language))
    return autocomplete.choices(voice, typed, bot.games[system].templates)


async def _fields(interaction: Interaction, typed: str) -> autocomplete.Choices:
    shelf = await Shelf.listed(interaction.client.services, Call.of(interaction))
    try:
        character = await shelf.fetch(interaction.namespace.name)
    except Refusal:
        return []
    game = interaction.client.services.games[character.system]
    keys = dict.fromkeys([*fighter_of(game, character).sheet(), PORTRAIT, *game.addable])
    return autocomplete.choices(shelf.voice(character.system), typed, keys)


class Characters(Cog):
    """The `/character` commands, and the forms and buttons that they post."""

    group = anywhere(app_commands.Group(name="character", description="character"))

    async def cog_load(self) -> None:
        await super().cog_load()
        offer_games(self.bot, self.new)
        offer_games(self.bot, self.import_)

    async def _shelf(self, interaction: Interaction) -> Shelf:
        return await Shelf.listed(self.services, Call.of(interaction))

    @group.command()
    @app_commands.autocomplete(template=_templates)
    async def new(
        self,
        interaction: Interaction,
        system: str | None = None,
        template: str | None = None,
        name: NameText | None = None,
    ) -> None:
        shelf = await self._shelf(interaction)
        system = system or shelf.usual_game
        if system is None:
            raise Refusal("name-the-game")
        game, voice = self.services.games[system], shelf.voice(system)
        with about_a_sheet_of(system):
            key = match(voice, template, list(game.templates)) if template else PLAIN_TEMPLATE
        name = name or (None if template else interaction.user.display_name)
        character = character_of(game, recruit(game, voice, key, name))
        if template:
            require(not shelf.namesakes([character]), "name-taken", text=character.name)
            await keep(shelf, [Account(character, len(character.values))])
        else:
            text = text_sheet.write(game, voice, character)
            await _open_form(shelf, SHEET_ROUTE(system, "", character.name), text)

    @group.command(name="import")
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        system: str | None = None,
        name: NameText | None = None,
    ) -> None:
        shelf = await self._shelf(interaction)
        if file is None:
            await _open_form(shelf, SHEET_ROUTE(system or "", "", name or ""), "")
            return
        is_zip = file.filename.lower().endswith(".zip")
        workers = self.services.workers
        with workers.reserved_for(interaction.user.id):
            content = await download(file, MAX_ZIP_BYTES if is_zip else MAX_FILE_BYTES)
            drafts = await workers.execute(file_jobs.drafts_in_file, content, name)
            given_name = name if len(drafts) == 1 else None
            drafts[0].name = given_name or drafts[0].name or Path(file.filename).stem
            drafts[0].is_nameless &= not given_name
            accounts = await interpreted(shelf, drafts, system)
        await keep(shelf, accounts)

    @SHEET_ROUTE.handler
    async def on_sheet(
        self, interaction: Interaction, system: str, edited: str, name: str = ""
    ) -> None:
        shelf = await self._shelf(interaction)
        text = typed_text(interaction) or ""
        try:
            workers = self.services.workers
            drafts = await workers.run_in_turn(interaction.user.id, file_jobs.drafts_in_text, text)
            earlier = await shelf.fetch(edited) if edited else None
            usual_name = earlier.name if earlier else interaction.user.display_name
            drafts[0].name = drafts[0].name or name or usual_name
            drafts[0].is_nameless &= not (name or earlier)
            drafts[0].may_have_a_title &= not earlier
            accounts = await interpreted(shelf, drafts, system or None)
            await keep(shelf, accounts, earlier, typed=text)
        except Refusal as refusal:
            unsaved = Unsaved(text, SHEET_ROUTE(system, edited, name))
            key = await self.services.keepsakes.put(shelf.call.actor, unsaved)
            voice = shelf.voice(system or shelf.usual_game)
            reason = self.services.games.voice_for(refusal, voice).refusal(refusal)
            retry = Button(voice.label("button-fix"), RETRY_ROUTE(key), primary=True)
            await shelf.call.private(Card(reason, [[retry]]))

    @RETRY_ROUTE.handler
    async def on_retry(self, interaction: Interaction, key: int) -> None:
        unsaved = await self.services.keepsakes.get(key, Unsaved)
        await _open_form(await self._shelf(interaction), unsaved.address, unsaved.text)

    @group.command()
    @app_commands.autocomplete(name=_own_characters)
    async def show(self, interaction: Interaction, name: str | None = None) -> None:
        await _show(await self._shelf(interaction), name)

    @mending.SHOW_ROUTE.handler
    async def on_show(self, interaction: Interaction, character: str) -> None:
        await _show(await self._shelf(interaction), character)

    @mending.HAND_ROUTE.handler
    async def on_hand(self, interaction: Interaction, character: str, weapon: str) -> None:
        await mending.choose_weapon(await self._shelf(interaction), character, weapon)

    @mending.MEND_ROUTE.handler
    async def on_mend(self, interaction: Interaction, character: str) -> None:
        shelf = await self._shelf(interaction)
        saved = await shelf.fetch(character)
        drafts = [mending.mended(saved, typed_text(interaction) or "")]
        await keep(shelf, await interpreted(shelf, drafts, saved.system), saved)

    @group.command()
    @app_commands.autocomplete(name=_own_characters, field=_fields)
    async def edit(
        self,
        interaction: Interaction,
        name: str | None = None,
        field: LineText | None = None,
        value: LineText | None = None,
    ) -> None:
        shelf = await self._shelf(interaction)
        character = await shelf.fetch(name)
        game, voice = self.services.games[character.system], shelf.voice(character.system)
        require((field is None) == (value is None), "field-and-value")
        if field is None or value is None:
            text = text_sheet.write(game, voice, character)
            require(len(text) <= PASTE_LIMIT, "too-long-for-a-form")
            await _open_form(shelf, SHEET_ROUTE(character.system, handle(character), ""), text)
            return
        require(not character.members, "edit-a-group-whole")
        draft = mending.mended(character, "")
        if exact_match(voice, field, ["name"]):
            draft.name = value
        else:
            fighter = fighter_of(game, character)
            value = moved(fighter, key_for(game, voice, fighter, field), value)
            draft.add(Entry(f"{field}: {value}", None, line=-1))
        (account,) = await interpreted(shelf, [draft], character.system)
        if account.unread:
            with about_a_sheet_of(character.system):
                raise account.unread[0].why or Refusal("no-such-value", text=field)
        await keep(shelf, [account], character)

    @group.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        shelf = await self._shelf(interaction)
        require(shelf.outlines, "library-empty")
        titles = [escape(cards.title(shelf.voice(), saved)) for saved in shelf.outlines]
        await shelf.call.private_pages(titles)

    @group.command()
    @app_commands.rename(form="format")
    @app_commands.choices(form=fixed_choices("plain-text", "ccfolia"))
    @app_commands.autocomplete(name=_own_characters)
    async def export(
        self, interaction: Interaction, name: str | None = None, form: str = "plain-text"
    ) -> None:
        shelf = await self._shelf(interaction)
        character = await shelf.fetch(name)
        game, voice = self.services.games[character.system], shelf.voice(character.system)
        if form == "ccfolia":
            require(not character.members, "edit-a-group-whole")
            file = Attachment("character.json", ccfolia.write(game, voice, character))
        else:
            file = Attachment("character.txt", text_sheet.write(game, voice, character).encode())
        text = voice.say(f"character-as-{form}", name=character.name)
        await shelf.call.private(Card(text, attachment=file))

    @group.command()
    @app_commands.autocomplete(name=_own_characters)
    async def delete(self, interaction: Interaction, name: str) -> None:
        shelf = await self._shelf(interaction)
        character = await shelf.fetch(name)
        voice = shelf.voice()
        confirm = Button(voice.label("button-delete"), _DELETE_ROUTE(handle(character)))
        question = voice.say("confirm-delete", name=character.name)
        await shelf.call.private(Card(question, [[confirm]]))

    @_DELETE_ROUTE.handler
    async def on_delete(self, interaction: Interaction, character: str) -> None:
        shelf = await self._shelf(interaction)
        found = await shelf.fetch(character)
        await self.services.library.remove(shelf.call.actor.user_id, found)
        await shelf.call.private(Card(shelf.voice().say("character-deleted", name=found.name)))

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def save(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self.bot.visit(interaction)
        await _save(await self._shelf(interaction), visit, [visit.own_fighter(fighter)])

    @SAVE_ROUTE.handler
    async def on_save(self, interaction: Interaction, table: int) -> None:
        visit = await self.bot.visit(interaction, table)
        own = [fighter for fighter in visit.own_fighters() if fighter.pc]
        require(own, "no-fighter")
        await _save(await self._shelf(interaction), visit, own)

    @group.command()
    @app_commands.autocomplete(name=_own_characters)
    async def load(self, interaction: Interaction, name: str | None = None) -> None:
        shelf = await self._shelf(interaction)
        character = await shelf.fetch(name)
        loaded = await shelf.bring_to_the_table(character, None)
        require(loaded, "nothing-to-load", name=character.name)


async def _show(shelf: Shelf, name: str | None) -> None:
    character = await shelf.fetch(name)
    game, voice = shelf.bot.games[character.system], shelf.voice(character.system)
    pages = [Card(page) for page in paginate(cards.sheet_lines(game, voice, character))]
    if len(pages) > MOST_REPLIES:
        pages[MOST_REPLIES - 1 :] = [Card(voice.say("see-export"))]
    is_plain = shelf.table and shelf.table.encounter.settings.style is Style.PLAIN
    portrait = character.values.get(PORTRAIT)
    for page in pages:
        await shelf.call.private(page if is_plain else framed(page, portrait=portrait))
        portrait = None


async def _save(shelf: Shelf, visit: Visit, fighters: list[Fighter]) -> None:
    """Put fighters into the caller's library as they now are, each with its palette and notes."""
    characters = [character_of(visit.game, fighter) for fighter in fighters]
    shelf = await shelf.reading(shelf.namesakes(characters))
    for character in characters:
        earlier = shelf.same_as(character)
        if earlier:
            character.palette, character.notes = earlier.palette, earlier.notes
    await shelf.bot.library.save(shelf.call.actor, characters)
    saved = (visit.view.say("character-saved", name=character.name) for character in characters)
    await shelf.call.private_pages(list(saved))


async def _open_form(shelf: Shelf, target: str, text: str) -> None:
    voice = shelf.voice()
    title, label = voice.label("sheet-form"), voice.label("sheet-form.label")
    await shelf.call.ask(title, label, target, PASTE_LIMIT, paragraph=text)


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Characters(bot))
