"""A library's characters, and the account of an import."""

from collections.abc import Iterator, Sequence

from bot.game import Game
from bot.sheets.interpreting import Account
from bot.sheets.labels import labelled
from bot.storage.library import Character
from bot.ui.cards import Card
from bot.ui.text import bold, escape, fit, shorten, small
from bot.ui.view import Markup, Voice

_MOST_LISTED = 15


def title(voice: Voice, character: Character) -> str:
    size = sum(each.count for each in character.members)
    return shorten(
        voice.label("character-title", name=character.name, game=character.system, count=size), 100
    )


def character_card(game: Game, voice: Voice, character: Character) -> Card:
    lines = [bold(escape(title(voice, character)))]
    for each in character.members or [character]:
        values = voice.dot.join(
            f"{escape(label)} {bold(escape(text))}" for label, text in labelled(game, voice, each)
        )
        lines += (
            [f"{bold(escape(each.name))} ×{each.count}", values] if character.members else [values]
        )
        lines += [small(escape(line)) for line in each.palette]
    return Card(fit(lines, voice.say("see-export")))


def accounts_card(voice: Voice, accounts: Sequence[Account], updated: Sequence[bool]) -> Card:
    lines = [
        line for each in zip(accounts, updated, strict=True) for line in _account(voice, *each)
    ]
    advice = "import-next-group" if accounts[0].character.members else "import-next"
    return Card(fit([*lines, small(voice.say(advice))], "…"))


def _account(voice: Voice, account: Account, updated: bool) -> Iterator[str]:
    character = account.character
    yield voice.say("import-saved", name=character.name, game=character.system, updated=updated)
    values = [
        f"{voice.show(key)} {voice.show(text)}"
        for key, text in character.values.items()
        if key not in account.defaulted
    ]
    members = [f"{escape(each.name)} ×{each.count}" for each in character.members]
    yield voice.say(
        "import-read", values=_some(voice, values + members), palette=len(character.palette)
    )
    if account.defaulted:
        yield voice.say("import-defaulted", keys=account.defaulted)
    if account.not_understood:
        yield voice.say(
            "import-not-understood",
            values=_some(voice, [escape(shorten(each, 40)) for each in account.not_understood]),
        )
        yield small(voice.say("import-hint"))
    yield from (voice.say(warning, game=character.system) for warning in account.warnings)


def _some(voice: Voice, texts: list[str]) -> Markup:
    listed, others = voice.listed(texts[:_MOST_LISTED]), len(texts) - _MOST_LISTED
    return Markup(voice.say("and-others", who=listed, count=others)) if others > 0 else listed
