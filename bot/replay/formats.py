"""A story as Markdown, and as one HTML page that needs nothing else."""

import html
import math
from importlib import resources
from string import Template

from bot.replay.story import Chapter, Course, Story
from bot.ui.text import SMALL, bold, escape, plain, spans
from bot.ui.view import Voice

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH, _HEIGHT, _PAD = 300, 44, 5
_MOST_TICKS = 10


def as_markdown(story: Story) -> str:
    blocks = [f"# {escape(story.title)}", f"## {story.voice.say('replay-health')}"]
    health = (
        f"- {bold(escape(course.name))} {_bars(course)} {course.last}" for course in story.courses
    )
    blocks.append("\n".join(health))
    for chapter in story.chapters:
        blocks.append(f"## {story.voice.say('replay-round', round=chapter.round)}")
        for passage in chapter.passages:
            blocks.append("  \n".join(line.removeprefix(SMALL) for line in passage.splitlines()))
    # A backslash keeps `&lt;` as it was typed, where Discord needed none.
    return "\n\n".join(blocks).replace("&", "\\&") + "\n"


def _bars(course: Course) -> str:
    return "".join(
        "·" if share is None else _BARS[round(share * (len(_BARS) - 1))] for share in course.shares
    )


def as_html(story: Story) -> str:
    voice = story.voice
    page = resources.files("bot.replay").joinpath("page.html").read_text(encoding="utf-8")
    rounds = max((len(course.shares) for course in story.courses), default=0)
    is_exact = all(course.is_exact for course in story.courses)
    return Template(page).substitute(
        language=voice.words.language,
        title=html.escape(story.title),
        health=html.escape(voice.label("replay-health")),
        chart="\n".join([*map(_chart_row, story.courses), _axis(voice, rounds)]),
        legend="" if is_exact else html.escape(voice.label("replay-legend")),
        chapters="\n".join(_chapter(voice, chapter) for chapter in story.chapters),
    )


def _x(index: int, count: int) -> str:
    return f"{_PAD + (_WIDTH - 2 * _PAD) * index / max(1, count - 1):.0f}"


def _chart_row(course: Course) -> str:
    floor = _HEIGHT - _PAD
    points = [
        (_x(index, len(course.shares)), f"{floor - share * (floor - _PAD):.0f}")
        for index, share in enumerate(course.shares)
        if share is not None
    ]
    line = " ".join(f"{x},{y}" for x, y in points)
    area = f"{points[0][0]},{floor} {line} {points[-1][0]},{floor}"
    name, last = html.escape(plain(course.name)), html.escape(course.last)
    return (
        f'<div class="who"><b><bdi>{name}</bdi></b><small>{last}</small></div>'
        f'<svg class="{"exact" if course.is_exact else "rough"}" viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio="none" role="img" aria-label="{name}: {last}">'
        f'<polygon points="{area}"/><polyline points="{line}"/></svg>'
    )


def _axis(voice: Voice, count: int) -> str:
    step = math.ceil(count / _MOST_TICKS) or 1
    ticks = "".join(
        f'<span style="left:{100 * int(_x(n, count)) / _WIDTH:.1f}%">{n}</span>'
        for n in range(0, count, step)
    )
    label = html.escape(voice.label("replay-axis"))
    return f'<small>{label}</small><div class="axis">{ticks}</div>'


def _chapter(voice: Voice, chapter: Chapter) -> str:
    passages = (f"<p>{'<br>'.join(map(_line, text.splitlines()))}</p>" for text in chapter.passages)
    heading = html.escape(voice.label("replay-round", round=chapter.round))
    return f"<h2>{heading}</h2>\n" + "\n".join(passages)


def _line(line: str) -> str:
    parts = (
        f"<b>{html.escape(text)}</b>" if style == "bold" else html.escape(text)
        for text, style in spans(line.removeprefix(SMALL))
    )
    return f"<small>{''.join(parts)}</small>" if line.startswith(SMALL) else "".join(parts)
