"""The words that go with the picture of the field."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.pictures.field_plan import Aim, Field, Token, Zone, letter
from bot.pictures.field_tokens import livery_of
from bot.ui.positions import sides_of
from bot.ui.text import bold, code, escape, plain, shorten, small
from bot.ui.view import View
from rules.engine import FighterId
from rules.engine.fighters import Health

_ALT_TEXT_LIMIT = 1024
_MOST_LINES = 24
_MOST_TARGETS = 6
_ENTRIES_A_LINE = 10
_ARROWS = {Aim.MELEE: "→", Aim.RANGED: "⇢", Aim.CLOSE: "↠", Aim.EARLIER: "▷"}
_NUMBERED = re.compile(r"(.*?)([1-9][0-9]*)")


@dataclass(frozen=True)
class Legend:
    """Says whom each number stands for, and what each letter and sign means."""

    view: View
    field: Field
    tokens: Mapping[FighterId, Token]

    def versions(self) -> Iterator[list[str]]:
        """The message's lines: with one for each fighter if they are few, and one for each zone."""
        heading = self.view.say("field-heading", round=self.view.encounter.round)
        ending = [small(line) for line in (*self.field.notes, self._key())]
        if len(self.tokens) <= _MOST_LINES:
            yield [heading, *self._by_fighter(), *ending]
        yield [heading, *self._by_zone(), *ending]

    def description(self) -> str:
        """The picture's alt text."""
        title = self.view.label("field-picture")
        text = " ".join([title, *self._in_plain_words()])
        if len(text) > _ALT_TEXT_LIMIT:
            text = " ".join([title, *self._head_counts()])
        return shorten(text, _ALT_TEXT_LIMIT)

    def plain_text(self) -> str:
        """All of it, for a file."""
        return "\n".join(self._in_plain_words()) + "\n"

    def _by_fighter(self) -> Iterator[str]:
        for title, zone in self._titled():
            yield bold(escape(title)) if zone.fighters else small(escape(title))
            for key in self._in_order(zone):
                number, token = code(str(self.tokens[key].number)), self.tokens[key]
                about = self.view.listed(map(escape, self._states(key)))
                yield f"{number} {escape(token.name)}{self.view.dot}{about}{self._aims(key)}"

    def _by_zone(self) -> Iterator[str]:
        for title, zone in self._titled():
            runs = _runs([self.tokens[key] for key in self._in_order(zone)])
            entries = [f"{code(numbers)} {escape(names)}" for numbers, names in runs]
            yield " ".join([bold(escape(title)), *entries[:_ENTRIES_A_LINE]])
            for start in range(_ENTRIES_A_LINE, len(entries), _ENTRIES_A_LINE):
                yield " ".join(entries[start : start + _ENTRIES_A_LINE])

    def _in_plain_words(self) -> Iterator[str]:
        for title, zone in self._titled():
            if zone.fighters:
                yield self.view.label("field-zone-described", text=title)
            for key in self._in_order(zone):
                token = self.tokens[key]
                yield self.view.label(
                    "field-fighter-described",
                    number=token.number,
                    name=token.name,
                    text=self.view.listed(self._states(key)) + self._aims(key).replace("`", ""),
                )

    def _head_counts(self) -> Iterator[str]:
        for title, zone in self._titled():
            healths = Counter(self.tokens[key].health for key in zone.fighters)
            counts = [
                self.view.label("field-count-described", count=healths[health], health=health.value)
                for health in Health
                if healths[health]
            ]
            if counts:
                yield self.view.label("field-zone-described", text=title)
                yield self.view.label("field-counts-described", text=self.view.listed(counts))

    def _titled(self) -> list[tuple[str, Zone]]:
        return [
            (f"{letter(index)} {plain(zone.title)}", zone)
            for index, zone in enumerate(self.field.zones)
        ]

    def _in_order(self, zone: Zone) -> list[FighterId]:
        return sorted(zone.fighters, key=lambda key: self.tokens[key].number)

    def _states(self, key: FighterId) -> list[str]:
        """Health in words, and what anyone can see."""
        fighter = self.view.encounter[key]
        states = [fighter.health, *([] if fighter.is_down else fighter.conditions)]
        if not fighter.is_seen:
            states.append("hidden")
        return [self.view.word(state) for state in states]

    def _aims(self, key: FighterId) -> str:
        arrows = [arrow for arrow in self.field.arrows if arrow.source == key]
        aims = []
        for aim, alike in groupby(arrows, key=lambda arrow: arrow.aim):
            numbers = [code(str(self.tokens[arrow.target].number)) for arrow in alike]
            aims.append(f" {_ARROWS[aim]} {self.view.few(numbers, _MOST_TARGETS)}")
        return "".join(aims)

    def _key(self) -> str:
        """What the shapes and signs mean, as far as the picture has them."""
        view, tokens = self.view, self.tokens.values()
        sides: dict[str, list[str]] = {}
        for index, side in enumerate(sides_of(view)):
            sides.setdefault(livery_of(index).glyph, []).append(view.show(side))
        aims = {arrow.aim for arrow in self.field.arrows}
        healths = {token.health for token in tokens}
        signs = [f"{glyph} {view.few(names, 3)}" for glyph, names in sides.items()]
        signs += [f"{_ARROWS[aim]} {view.say(f'field-aim-{aim}')}" for aim in Aim if aim in aims]
        for health, glyph in ((Health.DOWN, "▼"), (Health.DEAD, "×")):
            if health in healths:
                signs.append(f"{glyph} {view.show(health)}")
        if any(token.share_left is None for token in tokens):
            signs.append(view.say("field-key-thirds"))
        if any(token.is_hidden for token in tokens):
            signs.append(view.say("field-key-hidden"))
        return view.dot.join(signs)


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    """Numbers and names, with a run of numbered NPCs as one: `5–29` and `Orc 1–25`."""

    def run_of(indexed: tuple[int, Token]) -> tuple[str, int, int | None]:
        index, token = indexed
        found = _NUMBERED.fullmatch(token.name)
        stem, offset = (found[1], int(found[2]) - index) if found else (token.name, None)
        return stem, token.number - index, offset

    for (stem, _, _), run in groupby(enumerate(tokens), run_of):
        first, *rest = (token for _, token in run)
        if rest:
            last = rest[-1]
            yield f"{first.number}–{last.number}", f"{first.name}–{last.name.removeprefix(stem)}"
        else:
            yield str(first.number), first.name
