"""Reading a book's powers, gear, bodies and effects, each by typing it into a blank sheet."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import cast

from bot.game import Game
from bot.sheets.keys import key_for, key_for_text, own_thing, thing_key, value_for
from bot.sheets.line import pairs
from bot.stock import Piece
from bot.storage.library import SavedEffect
from bot.ui.matching import exact_match
from bot.ui.notation import in_notation
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal, require
from rules.engine.book_text import Line, Section
from rules.engine.commands import MODIFIERS
from rules.engine.effects import Edge
from rules.engine.powers.notation import MAX_SPAN, clauses_of
from rules.engine.powers.starter_set import POWER_KINDS, SOURCE
from rules.engine.sheet_values import set_value, slots_around

At = Callable[[int], AbstractContextManager[None]]
"""Notes a refusal as a fault of a line, so that the reading goes on."""


def read_piece(game: Game, voice: Voice, kind: str, name: str, section: Section, at: At) -> Piece:
    fighter = game.blank(name)
    if kind == "body":
        require(game.body_key, "not-in-this-game", text=section.heading[:60])
        text = "; ".join(" ".join(line.pair).strip() for line in section.lines)
        return Piece(
            kind,
            name,
            values={str(game.body_key): _typed(voice, fighter, str(game.body_key), text)},
        )
    if kind == "armour":
        name = exact_match(voice, name, game.suits_of_armour) or name
        return Piece(kind, name, values=_sheet_values(game, voice, fighter, section, at))
    return _read_thing(game, voice, fighter, kind, name, section, at)


def _typed(voice: Voice, fighter: Fighter, key: str, text: str) -> str:
    fighter.make_room(key)
    slot = slots_around(fighter, key).get(key)
    set_value(fighter, key, value_for(voice, slot, text, fighter))
    return fighter.recipe.get(key) or slots_around(fighter, key)[key].text


def _labelled(line: Line) -> list[tuple[str, str]]:
    label, text = line.pair
    return [(label, text)] if text else list(pairs(label))


def _sheet_values(
    game: Game, voice: Voice, fighter: Fighter, section: Section, at: At
) -> dict[str, str]:
    values = {}
    for line in section.lines:
        with at(line.number):
            for label, text in _labelled(line):
                key = key_for(game, voice, fighter, label)
                require(key in fighter.sheet(), "no-such-value", text=label[:60])
                values[key] = _typed(voice, fighter, key, text)
    require(section.lines, "book-empty")
    return values


def _read_thing(
    game: Game, voice: Voice, fighter: Fighter, kind: str, name: str, section: Section, at: At
) -> Piece:
    ready_made = fighter.starter_set
    require("." not in name, "bad-line", text=name)
    if kind != "weapon" and ready_made:
        name = exact_match(voice, name, ready_made.sources) or name
        own_kind = next(ready_made.values(name))[0].partition(".")[0]
        kind = own_kind if kind == "power" or name in ready_made.sources else kind
    lists = {listed.kind: listed for listed in fighter.lists}
    require(kind in lists, "not-in-this-game", text=section.heading[:60])
    key = f"{kind}.{name}" if kind in POWER_KINDS else thing_key(game, voice, fighter, kind, name)
    fighter.make_room(key)
    piece = Piece(kind, key.removeprefix(f"{kind}."), key)
    for line in section.lines:
        with at(line.number):
            for label, text in _labelled(line):
                if label != SOURCE:
                    part = _key_of_part(game, voice, fighter, piece, label, lists[kind].figure)
                    part = key_for_text(game, part, text)
                    piece.values[part] = _typed(voice, fighter, part, text)
    require(section.lines, "book-empty")
    return piece


def _key_of_part(
    game: Game, voice: Voice, fighter: Fighter, piece: Piece, label: str, figure: str
) -> str:
    key = own_thing(game, voice, fighter, f"{piece.kind}.{piece.name}.{label}") or ""
    slots = slots_around(fighter, piece.key)
    if key in slots and key.startswith(f"{piece.key}."):
        return key
    parts = [full.removeprefix(f"{piece.key}.") for full in slots if full != piece.key]
    is_the_figure = exact_match(voice, label, ["book-figure", figure.replace("_", "-")])
    require(is_the_figure, "not-one-of", text=label[:60], choices=["book-figure", *parts])
    return piece.key


def read_effect(game: Game, voice: Voice, name: str, section: Section, at: At) -> SavedEffect:
    """An effect for `/gm effect`, with the parts that the command has."""
    effect, fighter = SavedEffect(game.rules.system(), name, {}), game.blank(name)
    parts = ["book-modifiers", "book-rounds", "book-until", "does"]
    for line in section.lines:
        with at(line.number):
            label, text = line.pair
            match exact_match(voice, label, parts):
                case "book-modifiers":
                    effect.modifiers = dict(
                        _modifier(game, voice, fighter, *pair) for pair in pairs(text)
                    )
                case "book-rounds":
                    fits = re.fullmatch("[1-9][0-9]{0,3}", text)
                    require(fits, "out-of-range", text=text[:60], low=1, high=MAX_SPAN)
                    effect.rounds = int(text)
                case "book-until":
                    effect.until = cast(Edge | None, exact_match(voice, text, ["start", "end"]))
                    require(effect.until, "not-one-of", text=text[:60], choices=["start", "end"])
                case "does":
                    effect.does = in_notation(voice, fighter.vocabulary, text) or None
                    clauses_of(effect.does or "", fighter.vocabulary)
                case _:
                    raise Refusal("not-one-of", text=label[:60], choices=parts)
    return effect


def _modifier(game: Game, voice: Voice, fighter: Fighter, label: str, text: str) -> tuple[str, int]:
    """A key with a dot is some fighter's own weapon's, and can be checked only when it is used."""
    known = [*game.rules().effect_keys(fighter), *game.addable]
    key = exact_match(voice, label, known) or (label if "." in label else None)
    if key is None:
        raise Refusal("no-such-value", text=label[:60])
    fits = re.fullmatch("[-+]?[0-9]{1,3}%?", text)
    require(fits, "out-of-range", text=text[:60], low=MODIFIERS[0], high=MODIFIERS[-1])
    return key, int(text.rstrip("%"))
