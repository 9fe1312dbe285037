"""A library's characters, as a title and as a sheet to read."""

from collections.abc import Iterator
from itertools import groupby

from bot.game import Game
from bot.sheets.account_card import accounts_card as accounts_card
from bot.sheets.character import fighter_of
from bot.sheets.named_dice import dice_in_words
from bot.storage.library import Character, Listed
from bot.ui.cards import Card
from bot.ui.notation import in_words
from bot.ui.text import MESSAGE_LIMIT, bold, escape, fit, paginate, shorten, small
from bot.ui.view import Voice
from rules.engine import Fighter
from rules.engine.fighters import PORTRAIT
from rules.engine.sheet_lists import SheetList


def title(voice: Voice, character: Listed) -> str:
    """A character's name and game, or a group's with its size, short enough for a suggestion."""
    size = sum(member.count for member in character.members)
    label = voice.label("character-title", name=character.name, game=character.system, count=size)
    return shorten(label, 100)


def character_card(game: Game, voice: Voice, character: Character) -> Card:
    """As much of a character's sheet as one message holds."""
    return Card(fit(sheet_lines(game, voice, character), voice.say("see-export")))


def sheet_lines(game: Game, voice: Voice, character: Character) -> list[str]:
    """A character's whole sheet, or that of each member of a group. Each line fits a message."""
    lines = [bold(escape(title(voice, character)))]
    for member in character.members or [character]:
        if character.members:
            lines.append(f"{bold(escape(member.name))} ×{member.count}")
        lines += _values(game, voice, member)
        if member.notes:
            lines += [_heading(voice, "note"), *map(escape, member.notes)]
        lines += [small(escape(line)) for line in member.palette]
    return lines


def _values(game: Game, voice: Voice, character: Character) -> Iterator[str]:
    """The plain values together, and then each list under its name."""
    fighter = fighter_of(game, character)
    left = {key: text for key, text in character.values.items() if key != PORTRAIT}
    lists = [(listed, list(_things(voice, fighter, listed, left))) for listed in fighter.lists]
    yield from _run(voice, [_pair(voice, fighter, key, text) for key, text in left.items()])
    for listed, things in lists:
        if things:
            yield _heading(voice, listed.kind)
        for has_parts, run in groupby(things, key=lambda thing: bool(thing[1])):
            if has_parts:
                yield from (f"{head} ({voice.listed(parts)})" for head, parts in run)
            else:
                yield from _run(voice, [head for head, _ in run])


def _heading(voice: Voice, kind: str) -> str:
    plural = voice.first_of([f"term-heading-{kind}s"], {})
    name = plural or voice.show(kind)
    return f"__{name[:1].upper()}{name[1:]}__"


def _things(
    voice: Voice, fighter: Fighter, listed: SheetList, left: dict[str, str]
) -> Iterator[tuple[str, list[str]]]:
    """Each thing's name and figure with its parts, whose values are taken out of `left`."""
    for name, thing in listed.things(fighter).items():
        key = listed.key_of(name)
        slots = listed.slots(thing, key)
        figure = left.pop(key, slots[key].text)
        typed = [(full, left.pop(full)) for full in slots if full in left]
        parts = [_pair(voice, fighter, full.removeprefix(f"{key}."), text) for full, text in typed]
        yield f"{voice.show(name)} {bold(escape(figure))}", parts


def _pair(voice: Voice, fighter: Fighter, key: str, text: str) -> str:
    if key in ("does", "targets"):
        return escape(in_words(voice, fighter.vocabulary, text))
    if key == "damage":
        text = dice_in_words(voice, text)
    if text == "on":
        return voice.switched_on(key)
    return f"{voice.show(key.removeprefix('counter.'))} {bold(voice.show(text))}"


def _run(voice: Voice, texts: list[str]) -> list[str]:
    return paginate(texts, voice.dot, MESSAGE_LIMIT // 2)
