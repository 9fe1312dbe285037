"""Keeping a line from being misread in silence: what is refused, and what gets a note."""

import re

from rules.dice.errors import DiceError
from rules.dice.result import Note

_DICE = r"[0-9]*d[0-9]+|[0-9]+d(?![a-z])"
_OPENS_A_REMARK = tuple('【[「『〈《<#"“')
_MORE_DICE = re.compile(rf"(?:{_DICE})(?![^-+*/<>=\sa-z0-9])")
_LONE_NUMBER = re.compile(r"[0-9]+%?$")
_ADVANTAGE = re.compile(r"(adv|dis)(?:advantage|antage)?(?![a-z])")
_MORE_OF_A_SUM = re.compile(rf"[-+*]\s*(?:{_DICE})|(?<=\s)[-+*]\s+[0-9]+(?=$|\s*[-+*])")
_A_BONUS = re.compile(r"(?<![^\s(])[-+][0-9]+(?=$|[\s)])")

_DISAGREEMENTS = {
    "explode-compare": r"!(?P<face>[<>]=?[0-9]+)",
    "percentile": r"d%",
    "two-digits": r"d66(?![0-9a-z])",
    "count": r"^(?:[3-9]|[1-9][0-9]+)d(?P<sides>[0-9]+)>=?(?P<target>[0-9]+)$",
    "division": r"/\s*[0-9]+\s*\*|^-.*/",
    "times": r"(?<=\s)x[0-9]+$",
    "sides-in-brackets": r"d\([0-9]+\)",
    "order": r"[kdp][hl][0-9]*(?:r|!|e[<>=0-9])|(?:!|e[0-9]+)r",
}
_DISAGREEMENT = re.compile(
    "|".join(
        f"(?P<{reason.replace('-', '_')}>{pattern})" for reason, pattern in _DISAGREEMENTS.items()
    )
)


def comment_notes(formula: str, comment: str, position: int) -> list[Note]:
    """Refuse a comment that reads as more of the formula, and note a bonus that it only mentions."""
    if comment.startswith(_OPENS_A_REMARK):
        return []
    if found := _ADVANTAGE.match(comment):
        keep = "kh1" if found[1] == "adv" else "kl1"
        if (meant := re.sub(r"(?<![0-9])1?d20", f"2d20{keep}", formula, count=1)) != formula:
            raise DiceError("more-formula", position, example=meant)
    if found := _MORE_DICE.match(comment) or _LONE_NUMBER.match(comment):
        joiner = "<=" if formula.endswith("d100") and "d" not in found[0] else "+"
        raise DiceError("more-formula", position, example=f"{formula}{joiner}{found[0]}")
    if found := _MORE_OF_A_SUM.search(comment):
        meant = f"{formula}[{comment[: found.start()].strip()}]{found[0].replace(' ', '')}"
        raise DiceError("more-formula", position + found.start(), example=meant)
    return [Note("not-added", found[0]) for found in _A_BONUS.finditer(comment)][:1]


def formula_notes(formula: str) -> list[Note]:
    """A note for each part of a formula on which dice rollers disagree."""
    notes = (_note(found) for found in _DISAGREEMENT.finditer(formula))
    return list(dict.fromkeys(note for note in notes if note))


def _note(found: re.Match[str]) -> Note | None:
    formula, reason = found.string, str(found.lastgroup).replace("_", "-")
    if reason == "explode-compare":
        return Note(reason, found["face"], formula.replace(found[0], f"e{found['face']}"))
    if reason == "count":
        could_count = int(found["target"]) <= int(found["sides"])
        return Note(reason, example=formula.replace("d", "b")) if could_count else None
    return Note(reason)
