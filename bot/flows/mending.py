"""What can be done from the account of an import: see the sheet, mend it, and pick a weapon."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.flows.library import Shelf, handle
from bot.sheets import text_sheet
from bot.sheets.account import Account
from bot.sheets.character import fighter_of
from bot.sheets.drafts import Draft
from bot.storage.library import Character
from bot.ui.cards import CHOICES_A_MENU, Button, Card, Menu, Row
from bot.ui.routes import Route
from bot.ui.text import paginate
from bot.ui.verb_buttons import token
from rules.engine import require
from rules.engine.in_hand import IN_HAND

SHEET_ROUTE = Route[str, str, str]("sheet")
RETRY_ROUTE = Route[int]("retry")
SHOW_ROUTE = Route[str]("show-sheet")
MEND_ROUTE = Route[str]("mend")
HAND_ROUTE = Route[str, str]("in-hand")
PASTE_LIMIT = 4000


class Unsaved(msgspec.Struct):
    """Text that was not read, kept so that it need not be typed again."""

    text: str
    address: str
    """Where its form is sent."""


async def controls(shelf: Shelf, accounts: Sequence[Account], typed: str) -> list[Row]:
    """The menu and buttons under an account. `typed` is the text, if it came from a form."""
    character = accounts[0].character
    voice, key = shelf.voice(character.system), handle(character)
    is_single = len(accounts) == 1
    rows: list[Row] = []
    if is_single and (weapons := accounts[0].hand_choices[:CHOICES_A_MENU]):
        choices = [Button(voice.word(name), HAND_ROUTE(key, token(name))) for name in weapons]
        rows.append(Menu(voice.label("menu-in-hand", weapon=character.values[IN_HAND]), choices))
    buttons = [Button(voice.label("button-show-sheet"), SHOW_ROUTE(key))] if is_single else []
    if any(account.unread for account in accounts) and (unsaved := _to_mend(accounts, typed)):
        kept = await shelf.bot.keepsakes.put(shelf.call.actor, unsaved)
        buttons.append(Button(voice.label("button-mend"), RETRY_ROUTE(kept), primary=True))
    return [*rows, buttons] if buttons else rows


def _to_mend(accounts: Sequence[Account], typed: str) -> Unsaved | None:
    """One character's unread lines alone. Those of several could be anyone's, so it is all again."""
    character = accounts[0].character
    if len(accounts) == 1 and not character.members:
        text = paginate(accounts[0].not_understood, limit=PASTE_LIMIT)[0]
        return Unsaved(text, MEND_ROUTE(handle(character)))
    return Unsaved(typed, SHEET_ROUTE(character.system, "", "")) if typed else None


def mended(character: Character, text: str) -> Draft:
    """The draft of a saved character with some more lines typed over it."""
    draft = text_sheet.read(text)[0]
    draft.name, draft.game, draft.is_nameless = character.name, character.system, False
    draft.may_have_a_title = False
    draft.base = character.values
    draft.palette = list(dict.fromkeys([*character.palette, *draft.palette]))
    draft.notes = list(dict.fromkeys([*character.notes, *draft.notes]))
    return draft


async def choose_weapon(shelf: Shelf, name: str, weapon: str) -> None:
    """Save which weapon a character has in hand. `weapon` is its token."""
    earlier = await shelf.fetch(name)
    weapons = fighter_of(shelf.bot.games[earlier.system], earlier).wieldable
    chosen = [one for one in weapons if token(one) == weapon]
    require(chosen and len(weapons) > 1, "stale-button")
    character = replace(earlier, values=earlier.values | {IN_HAND: chosen[0]})
    await shelf.bot.library.save(shelf.call.actor, [character])
    shelf.call.committed = True
    said = shelf.voice(character.system).say(
        "character-in-hand", name=character.name, weapon=chosen[0]
    )
    await shelf.call.private(Card(said))
    await shelf.bring_to_the_table(character, earlier)
