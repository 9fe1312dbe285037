"""Making a character of a draft, in one game, with an account of how it went."""

import re
import unicodedata
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field

from bot.game import Game
from bot.sheets.character import character_of
from bot.sheets.drafts import MAX_PALETTE_LINE, MAX_PALETTE_LINES, Draft, Entry
from bot.sheets.line import key_for, kinds_of_thing, pairs, value_for
from bot.sheets.powers import is_list_heading, listed_powers
from bot.storage.library import Character
from bot.ui.matching import exact_match, match
from bot.ui.text import plain, shorten
from bot.ui.view import Voice
from rules import DiceError, SeededDice, roll
from rules.engine import Refusal
from rules.engine.gm_commands import set_value
from rules.engine.names import check_name
from rules.engine.powers.power import ASK
from rules.engine.refusal import OnLine
from rules.engine.sheet_values import finish_sheet

_BRACKETS = " \t【】〈〉《》「」[]［］<>*・-"
_REMARK = re.compile(r"(?<=\d)\s*[(（][^()（）]*[)）]$")
_KIND_FIRST = re.compile(r"(\w+)\s*[:：]\s*(\S.*\s\S+)$")
_SEPARATOR = re.compile(r"[:：=＝\t]|\s(?=\S+$)")
# What a power does has numbers in it, but is never a row of several values.
_ABOUT_A_POWER = (
    *("bad-power", "bad-targets", "power-too-long", "power-too-large", "power-endless"),
    *("power-casts-another", "power-does-not-last"),
)


@dataclass
class Account:
    """A character that was read, with what was given, defaulted and not understood."""

    character: Character
    read: int = 0
    defaulted: list[str] = field(default_factory=list)
    """The keys of the essential values that the file did not give."""
    not_understood: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """The ids of messages."""


class _Interpreter:
    """Types a draft into a blank fighter, and notes what it could not place."""

    def __init__(self, game: Game, voice: Voice, draft: Draft) -> None:
        self._game, self._voice, self._draft = game, voice, draft
        self.fighter = game.blank(draft.name)
        self.given: set[str] = set()
        self.not_understood = list(draft.skipped)
        self.variables: list[str] = []

    def start_from(self, template: str) -> None:
        """Type in the values of the template that this text names."""
        key = match(self._voice, template, list(self._game.templates))
        for label, text in pairs(self._game.templates[key].stats):
            set_value(self.fighter, label, text)
            self.given.add(label)

    def take_line(self, line: str, number: int) -> None:
        """One label and its value, in which anything may stand, or else several simple ones."""
        if self._take_spells(line, number):
            return
        line = _REMARK.sub("", line)
        found = _KIND_FIRST.match(line)
        if found and exact_match(self._voice, found[1], kinds_of_thing(self.fighter)) is not None:
            line = f"{found[1]}.{found[2]}"
        complaint = None
        for found in _SEPARATOR.finditer(line):
            try:
                if self._take(line[: found.start()], line[found.end() :]):
                    return
            except Refusal as refusal:
                complaint = complaint or refusal
        try:
            several = list(pairs(line))
        except Refusal:
            several = []
        if complaint and (len(several) < 2 or complaint.reason in _ABOUT_A_POWER):
            raise OnLine(number, complaint)
        try:
            missed = [f"{label} {text}" for label, text in several if not self._take(label, text)]
        except Refusal as refusal:
            raise OnLine(number, refusal) from None
        self.not_understood += missed if several else [line]

    def _take_spells(self, line: str, number: int) -> bool:
        """Take a line such as `spells: Heal 2, Disruption`. False if it is no such list."""
        heading, _, names = unicodedata.normalize("NFKC", line).partition(":")
        if not (is_list_heading(heading) and names.strip() and self.fighter.starter_set):
            return False
        try:
            values = list(listed_powers(self._voice, self.fighter, names))
            # `呪文：火球 20` has always been one spell with its figure, and stays so.
            is_own = [text for _, text in values[1:]] == [ASK]
            kind = exact_match(self._voice, heading, kinds_of_thing(self.fighter))
            if is_own and kind:
                return False
            for key, text in values:
                set_value(self.fighter, key, text)
                self.given.add(key)
        except Refusal as refusal:
            raise OnLine(number, refusal) from None
        return True

    def take_entry(self, entry: Entry) -> None:
        """Take a labelled value. As in Udonarium, the first of a label counts."""
        label, text = plain(entry.label).strip(), plain(entry.text or "")
        bare_label = label.strip(_BRACKETS)
        if entry.now and exact_match(self._voice, bare_label, self._game.tallies) is not None:
            text = plain(entry.now)
        if not (label and text):
            return
        with suppress(Refusal):
            if self._take(label, text, first_only=True, may_add=not entry.is_resource):
                return
        known = exact_match(self._voice, label, ["hp", *self.fighter.state()])
        if entry.is_resource and known:
            return
        self.not_understood.append(f"{label} {text}")
        # What the sheet has no place for may still serve the palette.
        if f"{{{label}}}" in unicodedata.normalize("NFKC", "".join(self._draft.palette)):
            self.variables.append(shorten(f"//{label}={text}", MAX_PALETTE_LINE))

    def take_palette_line(self, line: str) -> None:
        """Take a skill that a sheet has only as a roll, such as `1d100<=60 【Scan】`."""
        with suppress(Refusal, DiceError):
            result = roll(line, self._game.rules.system(), SeededDice(0))
            label = result.comment.strip(_BRACKETS)
            if label and not exact_match(self._voice, label, self._game.essentials):
                for likely_label, text in self._game.read_roll(result.formula, label):
                    if self._take(likely_label, text, first_only=True):
                        return

    def _take(
        self, label: str, text: str, *, first_only: bool = False, may_add: bool = True
    ) -> bool:
        """False if the sheet has no such value. A value that it cannot take is refused."""
        fighter = self.fighter
        label = unicodedata.normalize("NFKC", label)
        label = label.strip() if "." in label else label.strip(_BRACKETS)
        key = exact_match(self._voice, label, fighter.sheet())
        if key is None:
            most = f"max-{exact_match(self._voice, label, fighter.state())}"
            key = most if most in fighter.sheet() else None  # On a sheet, HP means the maximum.
        if key is None and may_add:
            key = key_for(self._game, self._voice, fighter, label)
            fighter = deepcopy(fighter)
            fighter.make_room(key)
        slot = fighter.sheet().get(key or "")
        if key is None or slot is None:
            return False
        if not (first_only and key in self.given):
            set_value(fighter, key, value_for(self._voice, slot, text.strip(), fighter))
            self.fighter = fighter
            self.given.add(key)
        return True


def interpret(game: Game, voice: Voice, draft: Draft) -> Account:
    """Make a character of a draft, and give an account of how it went."""
    draft.name = plain(draft.name).strip()
    check_name(draft.name)
    reader = _Interpreter(game, voice, draft)
    if draft.template:
        reader.start_from(draft.template)
    for entry in _in_order(game, voice, draft):
        if entry.text is None:
            reader.take_line(entry.label, entry.line)
        else:
            reader.take_entry(entry)
    if not _is_own_sheet(game, draft):
        for line in draft.palette:
            reader.take_palette_line(line)
    fighter, given = reader.fighter, reader.given
    finish_sheet(fighter, given)
    character = character_of(game, fighter)
    character.palette = [*draft.palette, *reader.variables][:MAX_PALETTE_LINES]
    character.count = draft.count
    defaulted = [key for key in game.essentials if key not in given and key in fighter.sheet()]
    warnings = ["import-dummy"] if draft.is_dummy else []
    return Account(character, len(given), defaulted, reader.not_understood, warnings)


def _is_own_sheet(game: Game, draft: Draft) -> bool:
    """Whether it was written for Gyoji, and so says all that it means to, in a good order."""
    return draft.game == game.rules.system() or any(entry.line for entry in draft.entries)


def _in_order(game: Game, voice: Voice, draft: Draft) -> list[Entry]:
    if _is_own_sheet(game, draft):
        return draft.entries

    def rank(entry: Entry) -> tuple[bool, bool]:
        is_essential = exact_match(voice, entry.label.strip(_BRACKETS), game.essentials)
        return entry.is_resource, not is_essential

    return sorted(draft.entries, key=rank)
