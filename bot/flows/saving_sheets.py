"""From the drafts of an import or an edit to the library, with an account of what was read."""

from dataclasses import replace

from bot.flows import mending
from bot.flows.library import Shelf, handle
from bot.sheets.account import Account
from bot.sheets.drafts import Draft
from bot.storage.library import Character
from bot.workers import file_jobs
from rules.engine import require
from rules.engine.names import folded


async def interpreted(shelf: Shelf, drafts: list[Draft], system: str | None) -> list[Account]:
    """Have a worker interpret drafts, with the table's book and the templates that they name."""
    bot, actor, table = shelf.bot, shelf.call.actor, shelf.table
    book = await bot.books.of(table.guild_id, table.encounter) if table else None
    named = {folded(draft.template) for draft in drafts if draft.template}
    shelf = await shelf.reading(one for one in shelf.outlines if folded(one.name) in named)
    return await bot.workers.run_in_turn(
        actor.user_id,
        file_jobs.accounts,
        drafts,
        actor.language,
        system,
        shelf.usual_game,
        shelf.characters,
        book.stock if book else None,
    )


async def keep(
    shelf: Shelf, accounts: list[Account], edited: Character | None = None, typed: str = ""
) -> None:
    """Save what was read, in place of `edited`, and show the account. `typed` is a form's text."""
    characters = [account.character for account in accounts]
    taken = set(map(handle, shelf.namesakes(characters)))
    for character in characters:
        is_free = not edited or handle(character) not in taken - {handle(edited)}
        require(is_free, "name-taken", text=character.name)
    if edited and shelf.seat_of(edited):
        keeps_name = handle(edited) in map(handle, characters)
        require(keeps_name, "rename-while-seated", name=edited.name)
    # An interaction acts on a table once, so only one seated character can follow.
    seated = [character for character in characters if shelf.seat_of(character)][:1]
    shelf = await shelf.reading(shelf.namesakes(seated))
    bot, actor = shelf.bot, shelf.call.actor
    replaced = [handle(character) in taken for character in characters]
    card = await bot.workers.run_in_turn(
        actor.user_id, file_jobs.account_card, actor.language, accounts, replaced
    )
    await bot.library.save(actor, characters, edited)
    shelf.call.committed = True
    await shelf.call.private(replace(card, rows=await mending.controls(shelf, accounts, typed)))
    for character in seated:
        await shelf.bring_to_the_table(character, shelf.same_as(character))
