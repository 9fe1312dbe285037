"""Powers as people type them: what one does, and a list of spells by name."""

import re
from collections.abc import Iterator

from bot.sheets.drawing import values_of
from bot.stock import Stock
from bot.ui.matching import COMMA, exact_match, loosely
from bot.ui.notation import in_notation, normal
from bot.ui.notation import in_words as in_words
from bot.ui.view import Voice
from rules.engine import Fighter, Slot
from rules.engine.names import check_name
from rules.engine.powers.notation import Vocabulary, clauses_of
from rules.engine.powers.power import ASK, Power
from rules.engine.powers.starter_set import POWER_KINDS
from rules.engine.refusal import Refusal, require

LIST_HEADINGS = ("spells", "powers", "techniques", "呪文", "魔法", "特技")
_FIGURE_IN_BRACKETS = re.compile(r"([^0-9(]*[^0-9(\s])\s*\(([0-9]+%?)\)")
_NAME_AND_FIGURE = re.compile(r"(.+?)[\s:=-]*([0-9]+%?)?")


def read_does(voice: Voice, vocabulary: Vocabulary, text: str) -> str:
    """The same, or else a refusal that quotes the clause as it was typed.

    Commas part clauses too, where what they join makes no sense as one.
    """

    def checked(typed: str) -> str:
        does = in_notation(voice, vocabulary, typed)
        try:
            clauses_of(does, vocabulary)
        except Refusal as refusal:
            quoted = {"text": typed.strip()} if "text" in refusal.details else {}
            raise Refusal(refusal.reason, **{**refusal.details, **quoted}) from None
        return does

    clauses = []
    for typed in re.split("[;；。]", text):
        try:
            clauses.append(checked(typed))
        except Refusal as refusal:
            try:
                clauses += map(checked, COMMA.split(typed))
            except Refusal:
                raise refusal from None
    return "; ".join(filter(None, clauses))


def power_value(voice: Voice, vocabulary: Vocabulary, slot: Slot | None, text: str) -> str | None:
    """A part of a power as the rules read it, or None if the slot is no such part."""
    if slot is None or not isinstance(slot.owner, Power) or text.lower() in ("none", "-"):
        return None
    if slot.attribute == "does" and in_notation(voice, vocabulary, text) != ASK:
        return read_does(voice, vocabulary, text)
    if slot.attribute in ("does", "targets", "family"):
        return in_notation(voice, vocabulary, text)
    return exact_match(voice, text, vocabulary.resistances) if slot.attribute == "resist" else None


def name_and_figure(text: str) -> tuple[str, int | None]:
    """The two parts of `Bladesharp 2`."""
    found = re.fullmatch(r"(.*[^\s0-9])\s*([0-9]{1,2})", normal(text))
    return (found[1], int(found[2])) if found else (text, None)


def is_list_heading(label: str) -> bool:
    return loosely(label) in LIST_HEADINGS


def listed_powers(
    voice: Voice, fighter: Fighter, text: str, stock: Stock | None = None
) -> Iterator[tuple[str, str]]:
    """The keys and values for a list such as `Bladesharp 3, Heal 2, Disruption`."""
    starter_set = fighter.starter_set
    require(starter_set, "no-such-value", text=LIST_HEADINGS[0])
    assert starter_set
    for item in filter(None, map(str.strip, re.split("[,、;]", normal(text)))):
        found = _FIGURE_IN_BRACKETS.fullmatch(item) or _NAME_AND_FIGURE.fullmatch(item)
        assert found, "any text that is not empty matches"
        check_name(found[1])
        # A full stop would be taken for the start of a part's name.
        require("." not in found[1], "bad-line", text=item)
        name = exact_match(voice, found[1], starter_set.sources) or found[1]
        if stock and (piece := stock.named(name, *POWER_KINDS)):
            figure = {piece.key: found[2]} if found[2] else {}
            yield from (figure | dict(values_of(fighter, piece)) | figure).items()
        else:
            yield from starter_set.values(name, found[2])


def as_line(kind: type[Fighter], *powers: str) -> str:
    """Ready-made powers, each an id and perhaps its figure, as part of a template's stats."""
    assert kind.starter_set
    values = (pair for power in powers for pair in kind.starter_set.values(*power.split()))
    return " ".join(f'{key}="{text}"' for key, text in values)
