"""Lengths of real time, as a GM types them into a setting."""

import re

from rules.engine.refusal import require

OFF = "off"
SHORTEST, LONGEST = 10, 30 * 86400
_UNITS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_WORDS = {
    "d": "d|days?|日間?",
    "h": "h|hrs?|hours?|時間",
    "m": "m|mins?|minutes?|分間?",
    "s": "s|secs?|seconds?|秒間?",
}
_DURATION = re.compile(
    "".join(f"(?:(?P<{unit}>[0-9]{{1,7}})(?:{words}))?" for unit, words in _WORDS.items())
)


def seconds_in(text: str, shortest: int = SHORTEST, longest: int = LONGEST) -> int | None:
    """Read `10s`, `1h30m` or `2日`, with None for `off`."""
    word = "".join(text.lower().split())
    if word in (OFF, "none", "オフ", "なし"):
        return None
    found = _DURATION.fullmatch(word)
    counts = found.groupdict("0") if found else {}
    seconds = sum(int(count) * _UNITS[unit] for unit, count in counts.items())
    require(shortest <= seconds <= longest, "bad-duration", text=text)
    return seconds


def duration_text(seconds: int | None) -> str:
    """The shortest way to type a duration."""
    if seconds is None:
        return OFF
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count}{unit}")
    return "".join(parts)
