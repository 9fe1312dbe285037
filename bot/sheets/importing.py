"""From drafts to library entries: which game they are for, and what came of them."""

import re
from collections.abc import Sequence
from functools import cache

from bot.game import Game
from bot.games.registry import Games, about_a_sheet_of
from bot.i18n import Words, words_for
from bot.sheets.drafts import Draft
from bot.sheets.interpreting import Account, interpret
from bot.sheets.palette import definition
from bot.stock import Stock
from bot.storage.library import Character
from bot.ui.matching import exact_match, loosely
from bot.ui.text import plain, shorten
from bot.ui.view import Voice
from rules.engine import Refusal, require
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.names import MAX_NAME_LENGTH, check_name, folded
from rules.engine.refusal import OnLine

_CTHULHU = {"san", "正気度", "san値"}
_CTHULHU_ROLL = re.compile(r"ccb?\s*<=", re.IGNORECASE)
_LABEL = re.compile(r"[^\W\d_]+")


def accounts_of(
    drafts: list[Draft],
    games: Games,
    language: str,
    *,
    chosen: str | None,
    usual: str | None,
    library: Sequence[Character] = (),
    stock: Stock | None = None,
) -> list[Account]:
    """Interpret drafts. `chosen` is a game that the user named, and `usual` the channel's.

    A `template:` is looked for in the user's `library` first, as `/gm add` looks for one. `stock` is
    that of the channel's book.
    """
    system, doubt = _game_of(drafts[0], games, language, chosen, usual)
    game, voice = games[system], Voice(games.words(system, language))
    game = game.stocked(stock) if stock and system == usual else game
    saved = {folded(own.name): own for own in library if own.system == system and not own.members}
    for draft in drafts:
        if own := saved.get(folded(draft.template or "")):
            draft.base = own.values
    with about_a_sheet_of(system):
        accounts = [interpret(game, voice, draft) for draft in drafts]
    for account in accounts:
        has_anything = account.read or (chosen and account.character.palette)
        faulty = next((one for one in account.unread if one.why and one.line), None)
        if not has_anything and faulty and faulty.why:
            with about_a_sheet_of(system):
                raise OnLine(faulty.line, faulty.why)
        require(has_anything, "nothing-read", game=system, text=account.character.name)
        if doubt:
            account.warnings.append("import-doubt")
    return [_as_group(drafts[0].group, accounts)] if drafts[0].group else accounts


def _game_of(
    draft: Draft, games: Games, language: str, chosen: str | None, usual: str | None
) -> tuple[str, bool]:
    """The game, and whether the sheet looks like another's though the user insists on it."""
    stated = exact_match(Voice(words_for(language)), draft.game or "", games)
    if stated:
        stated_name = words_for(language).term(stated)
        require(chosen in (None, stated), "sheet-of-another-game", text=stated_name)
        return stated, False
    labels: list[str] = []
    for entry in draft.entries[:100]:
        if entry.text is None:
            labels += map(folded, _LABEL.findall(entry.label))
        else:
            labels.append(folded(entry.label.strip("【】〈〉")))
    labels += (folded(found[0]) for found in map(definition, draft.palette) if found)
    is_cthulhu = _CTHULHU & set(labels) or any(map(_CTHULHU_ROLL.match, draft.palette))
    foreign = "Call of Cthulhu" if is_cthulhu else draft.game
    fits = {system: _fit(games, system, labels) for system in games}
    best = [system for system, fit in fits.items() if fit == max(fits.values())]
    if chosen:
        return chosen, bool(foreign) or chosen not in best
    if foreign:
        raise Refusal("sheet-looks-foreign", text=shorten(foreign, MAX_NAME_LENGTH))
    if usual:
        require(usual in best, "sheet-looks-foreign", text=words_for(language).term(best[0]))
        return usual, False
    require(len(best) == 1, "name-the-game")
    return best[0], False


def _fit(games: Games, system: str, labels: list[str]) -> int:
    return len(_labels_of(games[system], games.words(system, "en")) & set(map(loosely, labels)))


@cache
def _labels_of(game: Game, words: Words) -> frozenset[str]:
    keys = (*game.blank("-").sheet(), *game.addable)
    return frozenset(loosely(name) for key in keys for name in words.spellings(key))


def _as_group(name: str, accounts: list[Account]) -> Account:
    name = plain(name).strip()
    check_name(name)
    members = [account.character for account in accounts]
    size = sum(member.count for member in members)
    require(size <= MAX_FIGHTERS, "too-many-fighters", limit=MAX_FIGHTERS)
    return Account(
        Character(members[0].system, name, members=members),
        sum(account.read for account in accounts),
        list(dict.fromkeys(key for account in accounts for key in account.defaulted)),
        [text for account in accounts for text in account.not_understood],
        accounts[0].warnings,
        [unread for account in accounts for unread in account.unread],
        [remark for account in accounts for remark in account.remarks],
    )
