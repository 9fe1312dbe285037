"""Making a character of a draft, in one game, with an account of how it went."""

import re
import unicodedata
from contextlib import suppress

from bot.blocks.grammar import Figure
from bot.game import Game
from bot.sheets import palette
from bot.sheets.account import Account as Account
from bot.sheets.account import Remark, Unread
from bot.sheets.block import BlockReader
from bot.sheets.builder import BRACKETS, SheetBuilder
from bot.sheets.character import character_of
from bot.sheets.drafts import MAX_PALETTE_LINE, MAX_PALETTE_LINES, Draft, Entry
from bot.sheets.line import pairs
from bot.ui.matching import exact_match, match
from bot.ui.text import plain, shorten
from bot.ui.view import Voice
from rules import DiceError, SeededDice, roll
from rules.engine import Refusal
from rules.engine.in_hand import IN_HAND
from rules.engine.names import MAX_NAME_LENGTH, check_name
from rules.engine.sheet_values import slots_around

_A_NUMBER = re.compile(r"[-+]?[0-9]+(?:\.[0-9]+)?%?")


class _Interpreter:
    """Types a draft into a blank fighter, and notes what it could not place."""

    def __init__(self, game: Game, voice: Voice, draft: Draft) -> None:
        self._game, self._voice, self._draft = game, voice, draft
        self.sheet = SheetBuilder(game, voice, game.blank(draft.name))
        self.unread = [Unread(text) for text in draft.skipped] + draft.unread
        self.palette = list(draft.palette)

    def read(self) -> None:
        """Take in all that the draft has."""
        draft, sheet = self._draft, self.sheet
        sheet.put_all((draft.base or self._template()).items())
        sheet.remarks += [Remark("lost", text) for text in draft.lost]
        for note in draft.notes:
            sheet.note(note)
        for entry in _in_order(self._game, self._voice, draft):
            if entry.text is not None:
                self._take_entry(entry)
        block = BlockReader(sheet)
        block.read([(entry.line, entry.label) for entry in draft.entries if entry.text is None])
        self.unread += block.unread
        sheet.line = 0
        self.palette = [line for line in self.palette if not self._take_variable(line)]
        if not _is_own_sheet(self._game, draft) or not sheet.given:
            for line in self.palette:
                self._take_roll(line)
        sheet.finish()

    def _template(self) -> dict[str, str]:
        if not self._draft.template:
            return {}
        key = match(self._voice, self._draft.template, list(self._game.templates))
        return dict(pairs(self._game.templates[key].stats))

    def _take_entry(self, entry: Entry) -> None:
        """Take a labelled value. As in Udonarium, the first of a label counts."""
        sheet = self.sheet
        label, text = plain(entry.label).strip(), plain(entry.text or "").strip()
        if entry.now and exact_match(self._voice, label.strip(BRACKETS), self._game.tallies):
            text = plain(entry.now)
        if not (label and text):
            return
        sheet.refusal = None
        key = sheet.key_of(label)
        # A piece's counter may fill a value in, but adds no weapon or skill.
        is_there = key and (key.startswith("counter.") or key in slots_around(sheet.fighter, key))
        if key and (is_there or not entry.is_resource):
            if key.startswith("counter."):
                text = plain(entry.now) or text
            if key in sheet.given or sheet.put(key, text):
                return
        pools = ["hp", *sheet.fighter.state()] if entry.is_resource else []
        if exact_match(self._voice, label, pools):
            return
        if (derived := sheet.derived_key_of(label)) and _A_NUMBER.fullmatch(text):
            sheet.state(derived, Figure(text, "number"))
            return
        self.unread.append(Unread(f"{label} {text}", why=sheet.refusal))
        # What the sheet has no place for may still serve the palette.
        if f"{{{label}}}" in unicodedata.normalize("NFKC", "".join(self._draft.palette)):
            self.palette.append(shorten(f"//{label}={text}", MAX_PALETTE_LINE))

    def _take_variable(self, line: str) -> bool:
        """Move a definition such as `//筋力=18` onto the sheet, where it can grow."""
        name, text = palette.definition(line) or ("", "")
        text = unicodedata.normalize("NFKC", text).strip()
        key = self.sheet.key_of(name) if _A_NUMBER.fullmatch(text) else None
        if key is None or key in self.sheet.given or self.sheet.derived_key_of(name):
            return False
        return self.sheet.put(key, text)

    def _take_roll(self, line: str) -> None:
        """Take a skill that a sheet has only as a roll, such as `1d100<=60 【Scan】`."""
        sheet = self.sheet
        with suppress(Refusal, DiceError):
            result = roll(line, self._game.rules.system(), SeededDice(0))
            label = result.comment.strip(BRACKETS + ":：")
            if label and not exact_match(self._voice, label, self._game.essentials):
                for likely_label, text in self._game.read_roll(result.formula, label):
                    key = sheet.key_of(likely_label)
                    if key and (key in sheet.given or sheet.put(key, text)):
                        return


def interpret(game: Game, voice: Voice, draft: Draft) -> Account:
    """Make a character of a draft, and give an account of how it went."""
    draft.name = plain(draft.name).strip()
    check_name(draft.name)
    reader = _Interpreter(game, voice, draft)
    reader.read()
    sheet, unread = reader.sheet, reader.unread
    fighter = sheet.fighter
    if title := _title(draft, unread):
        fighter.name = title.text if draft.is_nameless else draft.name
        unread.remove(title)
    character = character_of(game, fighter)
    character.palette = reader.palette[:MAX_PALETTE_LINES]
    character.count, character.notes = draft.count, sheet.notes
    on_the_sheet = fighter.sheet()
    defaulted = [key for key in game.essentials if key not in sheet.given and key in on_the_sheet]
    warnings = [*draft.caveats, *(["import-dummy"] if draft.is_dummy else [])]
    texts = [one.text for one in unread]
    account = Account(
        character, len(sheet.given), defaulted, texts, warnings, unread, sheet.remarks
    )
    if IN_HAND in on_the_sheet and IN_HAND not in sheet.given:
        account.hand_choices = fighter.wieldable
    return account


def _title(draft: Draft, unread: list[Unread]) -> Unread | None:
    """A block that gives no `name:` is called by its first line, if that is nothing else."""
    if not ((draft.is_nameless or draft.may_have_a_title) and draft.entries):
        return None
    first = draft.entries[0]
    on_it = [one for one in unread if one.line == first.line > 0 and not one.why]
    whole = " ".join(unicodedata.normalize("NFKC", first.label).strip(BRACKETS + "#■●").split())
    is_a_name = len(on_it) == 1 and on_it[0].text == whole and len(whole) <= MAX_NAME_LENGTH
    return on_it[0] if is_a_name and whole[:1].isalpha() and ":" not in whole else None


def _is_own_sheet(game: Game, draft: Draft) -> bool:
    """Whether it was written for Gyoji, and so says all that it means to, in a good order."""
    return draft.game == game.rules.system() or any(entry.line for entry in draft.entries)


def _in_order(game: Game, voice: Voice, draft: Draft) -> list[Entry]:
    if _is_own_sheet(game, draft):
        return draft.entries

    def rank(entry: Entry) -> tuple[bool, bool]:
        is_essential = exact_match(voice, entry.label.strip(BRACKETS), game.essentials)
        return entry.is_resource, not is_essential

    return sorted(draft.entries, key=rank)
