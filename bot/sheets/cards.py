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
    """A character's name and game, or a group's with its size, short enough for a suggestion."""
    size = sum(member.count for member in character.members)
    label = voice.label("character-title", name=character.name, game=character.system, count=size)
    return shorten(label, 100)


def character_card(game: Game, voice: Voice, character: Character) -> Card:
    """A character's values and palette, or those of each member of a group."""
    lines = [bold(escape(title(voice, character)))]
    for member in character.members or [character]:
        if character.members:
            lines.append(f"{bold(escape(member.name))} ×{member.count}")
        values = labelled(game, voice, member)
        lines.append(
            voice.dot.join(f"{escape(label)} {bold(escape(text))}" for label, text in values)
        )
        lines += [small(escape(line)) for line in member.palette]
    return Card(fit(lines, voice.say("see-export")))


def accounts_card(voice: Voice, accounts: Sequence[Account], updated: Sequence[bool]) -> Card:
    """What came of an import. `updated` says of each character whether it replaced one."""
    lines: list[str] = []
    for account, was_updated in zip(accounts, updated, strict=True):
        lines += _account(voice, account, was_updated)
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
    members = [f"{escape(member.name)} ×{member.count}" for member in character.members]
    read = _some(voice, values + members)
    yield voice.say("import-read", values=read, palette=len(character.palette))
    if account.defaulted:
        yield voice.say("import-defaulted", keys=account.defaulted)
    if account.not_understood:
        missed = [escape(shorten(text, 40)) for text in account.not_understood]
        yield voice.say("import-not-understood", values=_some(voice, missed))
        yield small(voice.say("import-hint"))
    yield from (voice.say(warning, game=character.system) for warning in account.warnings)


def _some(voice: Voice, texts: list[str]) -> Markup:
    listed = voice.listed(texts[:_MOST_LISTED])
    others = len(texts) - _MOST_LISTED
    return Markup(voice.say("and-others", who=listed, count=others)) if others > 0 else listed
