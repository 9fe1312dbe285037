"""A typed roll's result, and its errors, as text."""

import unicodedata

from bot.i18n import figure
from bot.ui.text import MESSAGE_LIMIT, code, escape, plain, shorten, shorten_middle, small
from bot.ui.view import Markup, Voice
from rules import DiceError, Result

_COMMENT_ROOM = 500
_FORMULA_ROOM = 200
_PICKS_ROOM = 1100
_ROOM = MESSAGE_LIMIT - 120  # A reveal or a reply to chat adds a line above.
_AROUND_AN_ERROR = 20
_EXAMPLE_ROOM = 80
_MOST_NOTES = 2


def verdict(voice: Voice, result: Result) -> str:
    """The level of success in words, with any margin. Empty if the roll has no level."""
    if result.row:
        return voice.word(result.row)
    levels = {"critical": result.critical, "fumble": result.fumble, "special": result.special}
    level = next((name for name, holds in levels.items() if holds), None)
    if level is None and result.success is not None:
        level = "success" if result.success else "failure"
    if level is None:
        return ""
    if result.margin is None:
        return voice.word(level)
    return voice.say("roll-margin", level=level, margin=result.margin)


def roll_text(voice: Voice, result: Result) -> str:
    """A roll's outcome and then its working. However long that is, the totals always fit."""
    comment = shorten(escape(result.comment), _COMMENT_ROOM)
    notes = note_lines(voice, result)
    room = _ROOM - len("\n".join(notes))
    if result.repeats:
        top = " ".join(filter(None, (code(shorten_middle(result.formula, _FORMULA_ROOM)), comment)))
        lines = [top, _repeats(voice, result.repeats, room - len(top))]
    else:
        top = " ".join(filter(None, (_outcome(voice, result), comment)))
        lines = [top, _working(result, room - len(top))]
    return "\n".join([*lines, *map(small, notes)]).strip()


def note_lines(voice: Voice, result: Result) -> list[str]:
    """Which way a roll was read, where it could have been meant another."""
    return [
        voice.say(f"dice-note-{note.reason}", found=note.found[:20], example=_example(note.example))
        for note in result.notes[:_MOST_NOTES]
    ]


def _example(formula: object) -> Markup:
    return Markup(code(shorten_middle(str(formula), _EXAMPLE_ROOM)))


def _outcome(voice: Voice, result: Result) -> str:
    if result.picks:
        return f"**{shorten(escape(', '.join(result.picks)), _PICKS_ROOM)}**"
    total = "" if result.total is None else figure(result.total)
    parts = " · ".join(filter(None, (total, verdict(voice, result))))
    return f"**{parts}**" if parts else ""


def _working(result: Result, room: int) -> str:
    formula = shorten_middle(result.formula, _FORMULA_ROOM)
    working = shorten_middle(result.working, max(20, min(room - len(formula) - 10, 800)))
    return code(f"{formula} → {working}" if working else formula)


def _repeats(voice: Voice, results: tuple[Result, ...], room: int) -> str:
    """Give up the working, then the verdicts, and then the spaces, until it fits."""
    totals = [_bare(result) for result in results]
    outcomes = [_outcome(voice, result) for result in results]
    full = (
        f"{outcome} {code(result.working)}" if result.working else outcome
        for outcome, result in zip(outcomes, results, strict=True)
    )
    layouts = (
        "\n".join(f"{number}\\. {line}" for number, line in enumerate(full, 1)),
        ", ".join(outcome or total for outcome, total in zip(outcomes, totals, strict=True)),
        ", ".join(totals),
    )
    return next(
        (layout for layout in layouts if len(layout) <= room), shorten(",".join(totals), room)
    )


def _bare(result: Result) -> str:
    if result.total is not None:
        return figure(result.total)
    return escape(shorten("/".join(result.picks) or result.working, 16))


def error_message(voice: Voice, error: DiceError) -> str:
    details: dict[str, object] = dict(error.details)
    if error.reason == "more-formula":
        details["example"] = _example(details["example"])
    return voice.say(f"dice-{error.reason}", **details)


def pointer(expression: str, position: int) -> str:
    """The text around a position, and a caret under it."""
    start = max(0, position - _AROUND_AN_ERROR)
    before = ("…" if start else "") + plain(expression[start:position])
    after = shorten(plain(expression[position : position + 100]), _AROUND_AN_ERROR)
    width = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in before)
    return f"{before}{after}\n{' ' * width}^"


def error_text(voice: Voice, expression: str, error: DiceError) -> str:
    """Where an expression went wrong, and why."""
    shown = pointer(expression, error.position).replace("`", "ˋ").replace("@", "@\u200b")
    return f"```\n{shown}\n```\n{shorten(error_message(voice, error), MESSAGE_LIMIT // 2)}"
