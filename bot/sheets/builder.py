"""A sheet that is being filled in, value by value. A value that it cannot take changes nothing."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bot.blocks.grammar import Figure
from bot.game import Game
from bot.sheets import drawing, keys
from bot.sheets.account import Remark
from bot.sheets.drafts import MAX_NOTE_LENGTH, MAX_NOTES
from bot.ui.matching import Terms, exact_match
from bot.ui.text import plain
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal
from rules.engine.fighters import PORTRAIT
from rules.engine.in_hand import IN_HAND
from rules.engine.powers.power import ASK
from rules.engine.sheet_values import finish_sheet, set_value, slots_around

BRACKETS = " \t【】〈〉《》「」[]［］<>*・-"
_TWO_NAMES = re.compile(r"(.+?)\s*\((.+)\)")
_IDLE_ENDING = re.compile(
    r"\s*(?:技能|判定|レベル|\b(?:lv|level|skill)\.?)$|(?<![a-z])lv$", re.IGNORECASE
)
_POOLS = Terms(("hp", "fp", "mp"))


class _Statement(NamedTuple):
    """A block's own word on a figure that Gyoji works out."""

    key: str
    text: str
    adjust: str | None
    line: int


class SheetBuilder:
    """A fighter, with the keys that were given and what there is to say of them."""

    def __init__(self, game: Game, voice: Voice, fighter: Fighter) -> None:
        self.game, self.voice, self.fighter = game, voice, fighter
        self.given: set[str] = set()
        self.notes: list[str] = []
        self.asides: set[str] = set()
        """Those of the notes that hold nothing for which the game has a rule."""
        self.remarks: list[Remark] = []
        self.line = 0
        """The number of the line that is being read."""
        self.refusal: Refusal | None = None
        """Why the latest value that was not taken was not."""
        self.in_hand: str | None = None
        """As it was typed. It waits until all the weapons are there."""
        self._is_replaceable = False
        self._typed: dict[str, str] = {}
        self._statements: list[_Statement] = []
        self._fixed_keys: Terms | None = None
        self._keys_by_label: dict[str, str | None] = {}
        self._derived_keys = Terms(game.derived(game.blank("-")))

    def key_of(self, label: str) -> str | None:
        label = unicodedata.normalize("NFKC", label).strip()
        if own := self._own_thing(label):
            return own
        if label not in self._keys_by_label:
            found = map(self._key_named, _readings(label))
            self._keys_by_label[label] = next(filter(None, found), None)
        return self._keys_by_label[label]

    def derived_key_of(self, label: str) -> str | None:
        """The key of the derived figure that a label names."""
        found = (exact_match(self.voice, name, self._derived_keys) for name in _readings(label))
        return next(filter(None, found), None)

    def thing(self, kind: str, name: str) -> str:
        # A full stop would be taken for the start of a part's name.
        name = " ".join(name.replace(".", " ").split())
        return keys.thing_key(self.game, self.voice, self.fighter, kind, name)

    def term(self, label: str, terms: tuple[str, ...]) -> str | None:
        known, bare = Terms(terms), label.strip(BRACKETS)
        found = known.find(self.voice, label)
        return found if found or bare == label else known.find(self.voice, bare)

    def put(self, key: str, value: Figure | str) -> bool:
        text = value if isinstance(value, str) else value.text
        key = keys.key_for_text(self.game, key, text)
        if not self._is_replaceable:
            self.put_all(drawing.brought_by(self.game, self.fighter, key))
        if key == IN_HAND:
            self.in_hand = text
        elif not self._try(
            key, text, is_after_a_dash=isinstance(value, Figure) and value.joint == "-"
        ):
            return False
        if isinstance(value, Figure):
            value.is_used = True
        return True

    def put_all(self, values: Iterable[tuple[str, str]]) -> None:
        """Type in values that the block is free to replace: a template's, a piece's, a saved sheet's."""
        self._is_replaceable = True
        for key, text in values:
            self.put(key, text)
        self._is_replaceable = False

    def put_piece(self, label: str, text: str) -> bool:
        """Take a line that names the book's armour or body. False if it is no such line."""
        values = drawing.whole_piece(self.game, self.voice, label, text)
        self.put_all(values or ())
        return values is not None

    def state(self, key: str, figure: Figure, adjust: str | None = None) -> None:
        figure.is_used = True
        self._statements.append(_Statement(key, figure.text, adjust, self.line))

    def note(self, text: str) -> None:
        text = plain(text).strip()
        pieces = [text[at : at + MAX_NOTE_LENGTH] for at in range(0, len(text), MAX_NOTE_LENGTH)]
        if len(self.notes) + len(pieces) <= MAX_NOTES:
            self.notes += pieces
        else:
            self.remarks.append(Remark("no-room", text, line=self.line))

    def aside(self, text: str) -> None:
        before = len(self.notes)
        self.note(text)
        self.asides.update(self.notes[before:])

    def read_as(self, text: str, value: str) -> None:
        self.remarks.append(Remark("read-as", text, value, self.line))

    def remark(self, reason: str) -> None:
        self.remarks.append(Remark(reason, "", line=self.line))

    def finish(self) -> None:
        """Take the weapon in hand, derive the rest, and set it beside what the block stated."""
        if (
            self.in_hand
            and len(self.fighter.wieldable) > 1
            and not self._try(IN_HAND, self.in_hand)
        ):
            self.remarks.append(Remark("no-such-weapon", self.in_hand))
        finish_sheet(self.fighter, self.given)
        derived = self.game.derived(self.fighter)
        for statement in self._statements:
            if statement.key not in derived:
                key, text, _, line = statement
                self.remarks.append(Remark("no-such-figure", text, line=line, key=key))
            elif self._reconcile(statement, str(derived[statement.key])):
                finish_sheet(self.fighter, self.given)
                derived = self.game.derived(self.fighter)

    def _reconcile(self, statement: _Statement, ours: str) -> bool:
        """True if the sheet was changed to agree."""
        key, text, adjust, line = statement
        if text.upper().removeprefix("+") == ours.upper().removeprefix("+"):
            return False
        slot = slots_around(self.fighter, adjust).get(adjust) if adjust else None
        # With dice on the sheet, a stated figure is only an average.
        if adjust and slot and not self.fighter.recipe:
            with suppress(ValueError):
                self._typed.pop(adjust, None)
                if self._try(adjust, str(int(slot.text) + int(text) - int(ours))):
                    self.remarks.append(Remark("adjusted", text, ours, line, key))
                    return True
        self.remarks.append(Remark("differs", text, ours, line, key))
        return False

    def _own_thing(self, label: str) -> str | None:
        try:
            return keys.own_thing(self.game, self.voice, self.fighter, label)
        except Refusal as refusal:
            self.refusal = refusal
            return None

    def _key_named(self, name: str) -> str | None:
        if self._fixed_keys is None:
            self._fixed_keys = Terms([*_fixed_keys(self.fighter), IN_HAND, PORTRAIT])
        if key := self._fixed_keys.find(self.voice, name):
            return key
        pool = _POOLS.find(self.voice, name)
        if pool and f"max-{pool}" in self._fixed_keys:  # On a sheet, HP means the maximum.
            return f"max-{pool}"
        return keys.new_key(self.game, self.voice, name)

    def _try(self, key: str, text: str, *, is_after_a_dash: bool = False) -> bool:
        fighter = self.fighter
        sizes = [(listed, len(getattr(fighter, listed.attribute))) for listed in fighter.lists]
        counters = set(fighter.counters)
        slot, before = None, ""
        try:
            fighter.make_room(key)
            slots = slots_around(fighter, key)
            slot = slots.get(key)
            if slot is None:
                raise Refusal("no-such-value", text=".".join(map(self.voice.word, key.split("."))))
            before = slot.text
            if is_after_a_dash and slot.can_be_negative:  # Unlike that of `Broadsword-14`.
                text = f"-{text}"
            set_value(fighter, key, keys.value_for(self.voice, slot, text, fighter))
        except Refusal as refusal:
            self.refusal = refusal
            if slot:
                with suppress(Refusal):
                    slot.assign(before)
            for listed, size in sizes:
                for name in list(listed.things(fighter))[size:]:
                    listed.remove(fighter, name)
            for name in fighter.counters.keys() - counters:
                del fighter.counters[name]
            return False
        self._note_given(key, text, is_a_things="side" not in slots)
        return True

    def _note_given(self, key: str, text: str, *, is_a_things: bool) -> None:
        if not is_a_things:  # It may have brought others, as a body does its locations.
            self._fixed_keys = None
            self._keys_by_label.clear()
        if self._typed.get(key, text) not in (text, ASK):  # A bare name has `ask` until told more.
            self.remarks.append(Remark("twice", self._typed[key], text, self.line, key))
        if not self._is_replaceable:
            self._typed[key] = text
        self.given.add(key)


def _fixed_keys(fighter: Fighter) -> list[str]:
    """The sheet's keys, less those of its weapons, skills and the like."""
    owners = {id(thing) for listed in fighter.lists for thing in listed.things(fighter).values()}
    return [key for key, slot in fighter.sheet().items() if id(slot.owner) not in owners]


def _readings(label: str) -> list[str]:
    """A label, and then what it may be short of its trimmings, as `体力(ST)` and `ファイター技能` are."""
    bare = label.strip(BRACKETS)
    readings = [bare, _IDLE_ENDING.sub("", bare)]
    if found := _TWO_NAMES.fullmatch(bare):
        # Only an abbreviation in brackets is another name. `Riding (Horse)` is a skill of its own.
        readings += [found[2], found[1]] if found[2].isupper() else []
    return [reading for reading in dict.fromkeys(readings) if reading]
