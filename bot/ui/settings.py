"""A setting's value as it is read."""

import re

from bot.ui.view import Voice

_TIMERS = ("reminder", "deadline")
_COUNT_AND_UNIT = re.compile("([0-9]+)([dhms])")


def setting_in_words(voice: Voice, key: str, text: str) -> str:
    """A timer's `1h30m` with the reader's own units, which can be typed back. Any other stays as it is."""
    if key not in _TIMERS:
        return text
    return _COUNT_AND_UNIT.sub(
        lambda part: voice.label("duration", count=int(part[1]), unit=part[2]), text
    )
