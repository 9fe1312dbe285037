"""A replay as Markdown, and as one HTML page that needs nothing else."""

import math
import re
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.replay.courses import Course
from bot.replay.passages import Paragraph
from bot.replay.story import AFTER, BEFORE, NO_FIGHT, Replay, Story
from bot.ui.text import SMALL, bold, escape, plain, spans
from bot.ui.view import Voice

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH, _HEIGHT, _PAD = 300, 36, 4
_MOST_TICKS = 10
_HEADINGS = {BEFORE: "replay-before", AFTER: "replay-after", NO_FIGHT: "replay-interlude"}
# What other Markdown takes for markup and Discord does not. Code is matched so as to be passed over.
_STILL_LIVE = re.compile(
    r"\\.|`[^`\n]*`|(?P<sign>&|\$|^ *[+=])|(?P<link>(?<=www)\.)", re.IGNORECASE | re.MULTILINE
)


def as_markdown(story: Story | Replay) -> str:
    """The text, with a row of bars for each fighter's health."""
    replay = _as_replay(story)
    voice = replay.voice
    blocks = [f"# {escape(replay.title)}"]
    if replay.is_cut:
        blocks.append(voice.say("replay-cut"))
    for part in replay.stories:
        if part.title not in ("", replay.title):
            blocks.append(f"# {escape(part.title)}")
        if part.courses:
            blocks.append(f"## {voice.say('replay-health')}")
            blocks.append("\n".join(map(_health_in_bars, part.courses)))
        for chapter in part.chapters:
            blocks.append(f"## {_heading(voice, chapter.round)}")
            blocks += map(_paragraph, chapter.passages)
    if replay.injured:
        blocks.append(f"## {voice.say('replay-injuries')}")
        lines = (f"- {bold(escape(name))} {voice.dot.join(some)}" for name, some in replay.injured)
        blocks.append("\n".join(lines))
    return _STILL_LIVE.sub(_inert, "\n\n".join(blocks)) + "\n"


def _paragraph(text: str) -> str:
    quote = "> " if _styled(text).kind == "speech" else ""
    return "  \n".join(quote + line.removeprefix(SMALL) for line in text.splitlines())


def _inert(found: re.Match[str]) -> str:
    if found["sign"]:
        return f"{found[0][:-1]}\\{found[0][-1]}"
    return f"\u200b{found[0]}" if found["link"] else found[0]


def _health_in_bars(course: Course) -> str:
    bars = "".join(
        "·" if share is None else _BARS[round(share * (len(_BARS) - 1))] for share in course.shares
    )
    return f"- {bold(escape(course.name))} {bars} {course.last}"


def as_html(story: Story | Replay) -> str:
    """The page. Its template escapes every value, and is given no HTML."""
    replay = _as_replay(story)
    return _template().render(
        replay=replay,
        language=replay.voice.words.language,
        label=replay.voice.label,
        heading=lambda number: _heading(replay.voice, number),
        width=_WIDTH,
        height=_HEIGHT,
    )


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("bot.replay", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        plain=plain, spans=spans, styled=_styled, lines=_lines, curve=_curve, ticks=_ticks
    )
    return environment.get_template("page.html")


def _as_replay(story: Story | Replay) -> Replay:
    return story if isinstance(story, Replay) else Replay(story.voice, story.title, [story])


def _heading(voice: Voice, number: int) -> str:
    return voice.label(_HEADINGS.get(number, "replay-round"), round=number)


def _styled(text: str) -> Paragraph:
    return text if isinstance(text, Paragraph) else Paragraph(text)


def _lines(text: str) -> list[tuple[str, bool]]:
    """Each line, and whether it is small print."""
    return [(line.removeprefix(SMALL), line.startswith(SMALL)) for line in text.splitlines()]


class _Curve(NamedTuple):
    """The points of a fighter's line on the chart, and of the area under it."""

    line: str
    area: str


def _curve(course: Course) -> _Curve:
    floor = _HEIGHT - _PAD
    points = [
        (round(_x(index, len(course.shares))), round(floor - share * (floor - _PAD)))
        for index, share in enumerate(course.shares)
        if share is not None
    ]
    line = " ".join(f"{x},{y}" for x, y in points)
    return _Curve(line, f"{points[0][0]},{floor} {line} {points[-1][0]},{floor}")


def _ticks(course: Course) -> list[tuple[int, float]]:
    """Some of the rounds, each with how far along the axis it is, in hundredths."""
    count = len(course.shares)
    rounds = range(0, count, math.ceil(count / _MOST_TICKS))
    return [(number, round(100 * _x(number, count) / _WIDTH, 1)) for number in rounds]


def _x(index: int, count: int) -> float:
    return _PAD + (_WIDTH - 2 * _PAD) * index / max(1, count - 1)
