"""GURPS characters and monsters, as they are usually laid out.

A line is read from left to right, an entry at a time. An entry is read, or kept as a note, or
reported as uncertain; what is none of GURPS's own is left to the reader that all games share.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto

from bot.blocks.grammar import Figure, Line, Phrase, parse_line
from bot.blocks.layout import NONE, Layout, Sheet
from cogs.gurps.blocks import notation
from cogs.gurps.blocks.arms import Arms, Attack, use_of, weapon_of
from cogs.gurps.blocks.figures import LEVELLED, Figures
from cogs.gurps.blocks.lines import Numbered, heading_at, rewrapped
from rules.gurps.armoury import READY_MADE
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Difficulty
from rules.gurps.skills import standard_key
from rules.gurps.spells import STARTER_SET

_PROSE = ("traits", "notes")
_OWN_FIGURES = ("shield", "first-aid", "spell-shooting")
_DIFFICULTIES = dict(zip(("E", "A", "H", "VH"), Difficulty, strict=True))
_RIDER = re.compile(r"follow|linked|plus\b|and\b|or\b|追加", re.IGNORECASE)
_SENTENCE = re.compile(" [a-z]+ [a-z]")
_HAS_DICE = re.compile(r"[0-9]d(?![a-z])", re.IGNORECASE)


class Fate(Enum):
    """What becomes of an entry."""

    READ = auto()
    ASIDE = auto()
    """Read as far as the house rules go, and kept as a note for the rest."""
    NOTE = auto()
    UNSURE = auto()
    SHARED = auto()


Entry = tuple[Fate, int]
"""With where it ends."""


class GurpsLayout(Layout):
    """Figures with costs, lists of skills and traits, and attacks in a line."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        fighter = sheet.fighter
        assert isinstance(fighter, Fighter)
        self._figures, self._arms = Figures(sheet, fighter), Arms(sheet, fighter)
        self._section: str | None = None
        self._attack: Attack | None = None
        """The one that a reach or a range would belong to."""
        self._is_first = True
        """Whether the entry begins its line."""
        self._is_after_an_attack = False
        """Whether an attack stands before it on its line."""

    def rewrap(self, typed: Sequence[Numbered]) -> Sequence[Numbered]:
        return rewrapped(self.sheet, typed)

    def read(self, line: Line) -> None:
        """Give the line, in place of its phrases, those that are still to be read or reported."""
        text = line.text
        starts = iter([phrase.start for phrase in line.phrases if phrase.follows not in ("(", "[")])
        spans: list[tuple[Fate, int, int]] = []
        self._is_first, self._is_after_an_attack = True, False
        at = _next_entry(text, 0)
        if not notation.WEAPON_FIGURE.match(text, at):
            self._attack = None
        while at < len(text):
            entry = self._entry(text, at)
            fate, stop = entry or (Fate.SHARED, next((s for s in starts if s > at), len(text)))
            is_more = spans and spans[-1][0] is fate
            spans.append((fate, spans.pop()[1] if is_more else at, stop))
            self._is_first = False
            at = _next_entry(text, stop)
        line.phrases = [one for span in spans for one in self._phrases(text, *span)]
        for fate, keep in ((Fate.ASIDE, self.sheet.aside), (Fate.NOTE, self.sheet.note)):
            if kept := [
                " ".join(text[start:stop].split()) for f, start, stop in spans if f is fate
            ]:
                keep("; ".join(kept))

    def finish(self) -> None:
        self._arms.finish()
        self._figures.finish()

    def _phrases(self, text: str, fate: Fate, start: int, stop: int) -> list[Phrase]:
        if fate is Fate.SHARED:
            phrases = parse_line(text[start:stop]).phrases
            for phrase in phrases:
                phrase.start, phrase.stop = phrase.start + start, phrase.stop + start
            return phrases
        phrase = Phrase("", start, stop, is_taken=fate is not Fate.UNSURE)
        if fate is Fate.UNSURE:  # So that the account gives the right example.
            phrase.section = self._section if self._section in ("skills", "weapons") else None
            phrase.figures = [Figure(one, "dice") for one in _HAS_DICE.findall(text, start, stop)]
        return [phrase]

    def _entry(self, text: str, at: int) -> Entry | None:
        if notation.OWN_KEY.match(text[at : at + 30]):
            self._section = None
            return self._own_damage(text, at)
        if self._section in _PROSE and self._is_first and self._ends_the_prose(text, at):
            self._section = None
        if self._section in _PROSE:
            return self._heading(text, at) or self._prose(text, at)
        readers = (
            *(self._of_the_attack, self._worded_figure, self._figure, self._heading),
            *(self._new_attack, self._skill, self._trait, self._other),
        )
        return next(filter(None, (reader(text, at) for reader in readers)), None)

    def _ends_the_prose(self, text: str, at: int) -> bool:
        figure, attack = notation.FIGURE.match(text, at), notation.ATTACK.match(text, at)
        if figure and figure["value"][0] not in "+-" and not _SENTENCE.match(text, figure.end()):
            key = self.sheet.key_of(figure["label"]) or self.sheet.derived_key_of(figure["label"])
            is_a_trait = key in LEVELLED or (key == "dr" and figure["cost"])
            if key and not (is_a_trait and self._section == "traits"):
                return True
        is_typed = attack and attack["level"] and (attack["type"] or attack["type_first"])
        return bool(is_typed or text[at] in "〈《" or notation.BASIC_DAMAGE.match(text, at))

    def _heading(self, text: str, at: int) -> Entry | None:
        heading = heading_at(self.sheet, text, at)
        if heading is None:
            return None
        section, stop = heading
        if self._section == "skills" and re.match(r"\s*[0-9]", text[stop : stop + 9]):
            return None  # `Tactics: 12`.
        self._section, self._attack, self._is_after_an_attack = section, None, False
        is_kept = section == "notes" and text[stop:].strip()
        return Fate.NOTE if is_kept else _unless_costed(text[at:stop]), stop

    def _prose(self, text: str, at: int) -> Entry:
        is_trait = self._section == "traits"
        return (self._trait(text, at) if is_trait else None) or (Fate.NOTE, _item_end(text, at))

    def _trait(self, text: str, at: int) -> Entry | None:
        stop = _item_end(text, at)
        item = text[at:stop].strip()
        is_taken = self._figures.take_trait(item)
        if is_taken is None:
            return None
        if not is_taken:
            return Fate.UNSURE, stop
        return Fate.ASIDE if "(" in item else _unless_costed(item), stop

    def _worded_figure(self, text: str, at: int) -> Entry | None:
        if found := notation.BASIC_DAMAGE.match(text, at):
            self._figures.take_muscle(found)
            return Fate.READ, found.end()
        if found := notation.ENCUMBRANCE.match(text, at):
            self._figures.take_load(found)
            return Fate.READ, found.end()
        found = notation.IDLE_FIGURE.match(text, at)
        return (Fate.ASIDE, found.end()) if found else None

    def _figure(self, text: str, at: int) -> Entry | None:
        found = notation.FIGURE.match(text, at)
        key = found and self._figures.key_of(found["label"])
        if not (found and key) or re.match(r"d|[-+][0-9]", text[found.end() : found.end() + 2]):
            return None
        if self._section == "spells" and found["value"][0] == "-":
            return None  # `Armor-13` is a spell.
        attack = self._attack if self._is_after_an_attack else None
        if key == "st" and attack and ("st" in self._figures.given or "†" in found[0]):
            return Fate.ASIDE, found.end()  # The weapon's least ST.
        if key == "st" and "st" in self._figures.given and not self._is_first:
            return Fate.UNSURE, found.end()
        if key == "parry" and not found["second"]:
            if attack and not attack.parry and not found["remark"]:
                attack.parry = found
            else:
                self._arms.parries.append(found)
        elif key == "parry" or not self._figures.take(key, found):
            return Fate.UNSURE, found.end()
        if self._is_first:
            self._section = None
        return Fate.ASIDE if found["remark"] or found["cost"] else Fate.READ, found.end()

    def _new_attack(self, text: str, at: int) -> Entry | None:
        found = notation.ATTACK.match(text, at)
        if not found:
            return None
        name, level = found["name"], found["level"]
        has_type = found["type"] or found["type_first"]
        if not (has_type or level) and self.sheet.key_of(name):
            return None  # `ST 3d6`, `Swing 2d`.
        is_whole = has_type or self.sheet.term(name, tuple(READY_MADE))
        is_own = level or not (self._is_after_an_attack and self._section != "weapons")
        is_certain = is_whole and is_own and self._section != "spells" and not _RIDER.match(name)
        use = use_of(self.sheet, found) if is_certain else None
        if use is None:
            self._attack = None
            return Fate.UNSURE, max(found.end(), _item_end(text, at))
        self._attack, stop = Attack(name, found[0], level, [use]), found.end()
        while (more := notation.OTHER_USE.match(text, stop)) and more["type"]:
            if not (use := use_of(self.sheet, more)):
                break
            self._attack.uses.append(use)
            stop = more.end()
        self._arms.attacks.append(self._attack)
        self._is_after_an_attack = True
        return Fate.READ, stop

    def _of_the_attack(self, text: str, at: int) -> Entry | None:
        found = notation.WEAPON_FIGURE.match(text, at)
        if not (found and self._attack) or (found["skill"] and self._attack.level):
            return None
        self._attack.take(found)
        return Fate.READ if found["skill"] else Fate.ASIDE, found.end()

    def _own_damage(self, text: str, at: int) -> Entry | None:
        found = notation.OWN_DAMAGE.match(text, at)
        key = self.sheet.key_of(found["label"]) if found else None
        if not (found and key and key.startswith("weapon.")):
            return None
        use, weapon = use_of(self.sheet, found), key.rpartition(".")[0]
        is_put = use and all(self.sheet.put(f"{weapon}.{p}", v) for p, v in use.parts.items())
        return Fate.READ if is_put else Fate.UNSURE, found.end()

    def _skill(self, text: str, at: int) -> Entry | None:
        found = notation.SKILL.match(text, at)
        if not found or notation.RELATIVE_LEVEL.search(found["name"]):
            return None
        sheet, name, level = self.sheet, found["name"], found["level"]
        bare = re.split("[(/]", name)[0]
        key = sheet.key_of(name) or (bare != name and sheet.key_of(bare)) or ""
        is_spell = self._section == "spells" or found["bracket"] == "《" or key.startswith("spell.")
        is_listed = self._section == "skills" or found["bracket"] or found["difficulty"]
        if not (is_listed or is_spell) and re.fullmatch("[0-9]+ cp", found["cost"] or ""):
            return None  # `shield 12 cp 5` is two values, and no skill that cost 12 points.
        is_known = standard_key(name) or weapon_of(sheet, name)
        is_dashed = found["binder"] == "-" and not self._is_after_an_attack and int(level) > 5
        weapon = None if is_listed else sheet.term(name, tuple(READY_MADE))
        if is_spell and (found["binder"] == "-" or not key or key.startswith("spell.")):
            is_put = self._put_spell(name, level, found["after"])
        elif key in _OWN_FIGURES:
            is_put = sheet.put(key, level)
        elif key:
            return None
        elif weapon:
            is_put = sheet.put(f"weapon.{weapon}", level)
        elif self._section == "weapons" and not is_known:
            is_put = False  # Nothing says what damage it does.
        elif is_listed or is_known or is_dashed:
            is_put = self._put_skill(found)
        else:
            return None
        fate = Fate.ASIDE if found["cost"] or found["after"] else Fate.READ
        return fate if is_put else Fate.UNSURE, found.end()

    def _put_spell(self, name: str, level: str | None, remark: str = "") -> bool:
        spell = self.sheet.term(name, tuple(STARTER_SET.sources)) or name.replace(".", " ")
        values = dict(STARTER_SET.values(spell, level))
        if resistance := notation.resistance_in(remark):
            values[f"spell.{spell}.resist"] = resistance
        return all(self.sheet.put(key, text) for key, text in values.items())

    def _put_skill(self, found: re.Match[str]) -> bool:
        sheet = self.sheet
        key = sheet.thing("skill", found["name"])
        if not sheet.put(key, found["level"]):
            return False
        self._arms.skills[found["name"]] = found["level"]
        if basis := sheet.key_of(found["basis"] or found["relative"] or ""):
            sheet.put(f"{key}.based-on", basis)
        if found["difficulty"]:
            sheet.put(f"{key}.difficulty", _DIFFICULTIES[found["difficulty"].upper()])
        return True

    def _other(self, text: str, at: int) -> Entry | None:
        """In a list or after an attack, a word that the sheet knows may not have its usual sense."""
        stop = _item_end(text, at)
        item = text[at:stop].strip()
        label = re.split(r"[:=0-9]", item)[0]
        if item.lower() in NONE and self._section:
            return Fate.READ, stop
        if self._section == "spells" and not re.search(r"[0-9:=(\[]", item):
            return Fate.READ if self._put_spell(item, None) else Fate.UNSURE, stop
        if self.sheet.key_of(label) and not re.search(r"[a-z]\s?[-+][0-9]", item, re.IGNORECASE):
            return None
        is_listed = self._section in ("skills", "spells", "weapons")
        return (Fate.UNSURE, stop) if is_listed or self._is_after_an_attack else None


def _next_entry(text: str, at: int) -> int:
    found = notation.BETWEEN.match(text, at)
    return found.end() if found else at


def _item_end(text: str, at: int) -> int:
    found = notation.ITEM.match(text, at)
    return found.end() if found else at + 1


def _unless_costed(text: str) -> Fate:
    return Fate.ASIDE if notation.COST.search(text) else Fate.READ
