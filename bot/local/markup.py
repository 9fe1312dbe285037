"""Discord's markup, read as styled runs of text and broken into lines."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from enum import Flag, auto
from itertools import groupby
from typing import NamedTuple

from bot.local.records import User, readable
from bot.ui.text import SMALL
from bot.ui.view import Voice

_FENCE = "```"
_MARKED = re.compile(
    r"\\(?P<escaped>[^\w\s]|_)"
    r"|`(?P<code>[^`]+)`"
    r"|\*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)"
    r"|\*(?P<italic>(?!\s)(?:\\.|\*\*.+?\*\*|[^\\*])+)\*"
    r"|~~(?P<struck>.+?)~~"
    r"|<@(?P<user>[0-9]+)>"
    r"|<#(?P<channel>[0-9]+)>"
    r"|<t:(?P<time>[0-9]{1,11})(?::(?P<form>[a-zA-Z]))?>"
)
_UNITS = {"year": 365 * 86400, "month": 30 * 86400, "day": 86400, "hour": 3600, "minute": 60}

# A line may break at a space, or beside any Japanese character but a bracket's inside or a stop.
_OPENING, _CLOSING = "（「『", "、。，．・：；！？）」』ー…ゃゅょっャュョッァィゥェォ"
_WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_WORD = re.compile(rf"[{_OPENING}]*(?:[^ {_WIDE}]+|[^ ])[{_CLOSING}]* *| +")


class Mark(Flag):
    """How a run of text is set."""

    NONE = 0
    BOLD = auto()
    ITALIC = auto()
    STRUCK = auto()
    CODE = auto()
    MENTION = auto()
    SMALL = auto()


class Run(NamedTuple):
    """Text that is all set in one way."""

    text: str
    marks: Mark = Mark.NONE


Line = list[Run]


class Reader:
    """Reads markup as Discord shows it, to someone who knows these users and speaks this language."""

    def __init__(self, users: Iterable[User], voice: Voice) -> None:
        self._users, self._voice = users, voice

    def lines(self, markup: str) -> Iterator[Line]:
        is_code = False
        for line in readable(markup).replace("\u200b", "").splitlines():
            if line.startswith(_FENCE) and line.count(_FENCE) == 1:
                is_code = not is_code
            elif is_code:
                yield [Run(line, Mark.CODE)]
            else:
                marks = Mark.SMALL if line.startswith(SMALL) else Mark.NONE
                yield [run for run in self._runs(line.removeprefix(SMALL), marks) if run.text]

    def _runs(self, text: str, marks: Mark) -> Iterator[Run]:
        position = 0
        for found in _MARKED.finditer(text):
            yield Run(text[position : found.start()], marks)
            yield from self._marked(found, marks)
            position = found.end()
        yield Run(text[position:], marks)

    def _marked(self, found: re.Match[str], marks: Mark) -> Iterable[Run]:
        match kind := found.lastgroup:
            case "escaped":
                return [Run(found[kind], marks)]
            case "code":
                return [Run(found[kind], marks | Mark.CODE)]
            case "bold" | "italic" | "struck":
                return self._runs(found[kind], marks | Mark[kind.upper()])
            case "user":
                names = (user.name for user in self._users if user.id == int(found[kind]))
                return [Run(f"@{next(names, found[kind])}", marks | Mark.MENTION)]
            case "channel":
                return [Run("#table", marks | Mark.MENTION)]
        return [Run(self._when(int(found["time"]), found["form"]), marks)]

    def _when(self, moment: int, form: str | None) -> str:
        if form != "R":
            return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"
        ahead = moment - int(time.time())
        unit = next((unit for unit, seconds in _UNITS.items() if abs(ahead) >= seconds), "second")
        span = self._voice.label(f"local-span.{unit}", count=abs(ahead) // _UNITS.get(unit, 1))
        return self._voice.label("local-ahead" if ahead > 0 else "local-ago", text=span)


def wrap(line: Line, width: float, measure: Callable[[Run], float]) -> list[Line]:
    """Break a line into those that are no wider than `width`. An empty line stays one."""
    rows: list[Line] = [[]]
    used = 0.0
    for word in _words(line, width, measure):
        *head, last = word
        if rows[-1] and used + sum(map(measure, (*head, _trimmed(last)))) > width:
            rows.append([])
            used = 0
        rows[-1] += word
        used += sum(map(measure, word))
    return [_joined(row) for row in rows]


def _words(line: Line, width: float, measure: Callable[[Run], float]) -> Iterator[Line]:
    """The pieces between which a line may break. A word that fits no line is cut anywhere."""
    letters = [Run(letter, run.marks) for run in line for letter in run.text]
    for found in _WORD.finditer("".join(run.text for run in line)):
        word = letters[found.start() : found.end()]
        if sum(map(measure, word)) > width:
            yield from ([letter] for letter in word)
        else:
            yield word


def _trimmed(run: Run) -> Run:
    return run._replace(text=run.text.rstrip(" "))


def _joined(letters: Line) -> Line:
    groups = groupby(letters, lambda letter: letter.marks)
    runs = [Run("".join(letter.text for letter in group), marks) for marks, group in groups]
    return [*runs[:-1], *map(_trimmed, runs[-1:])]
