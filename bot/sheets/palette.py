"""Chat palettes: a character's usual rolls, and the `{name}`s in them."""

import re
from collections.abc import Mapping, Sequence

from bot.ui.matching import exact_match
from bot.ui.view import Voice
from rules.dice.errors import MAX_DEPTH, MAX_LENGTH
from rules.engine import Fighter, require
from rules.engine.names import MAX_NAME_LENGTH, folded

_VARIABLE = re.compile(r"[{｛]([^{}｛｝]*)[}｝]")
_DEFINITION = re.compile(r"[/／]{2}\s*([^=＝]+?)\s*[=＝]\s*(.*)")


def has_variables(text: str) -> bool:
    return _VARIABLE.search(text) is not None


def definition(line: str) -> tuple[str, str] | None:
    """The name and the value that a line such as `//筋力=18` defines."""
    found = _DEFINITION.fullmatch(line)
    return (found[1], found[2]) if found else None


def rolls_of(palette: Sequence[str]) -> dict[str, str]:
    """The lines that are not definitions, each after what to send for it in a suggestion."""
    lines = enumerate(palette, 1)
    return {
        line if len(line) <= 100 else f"{{#{number}}}": line
        for number, line in lines
        if not _DEFINITION.fullmatch(line)
    }


def expand(
    text: str,
    voice: Voice,
    fighter: Fighter,
    palette: Sequence[str],
    derived: Mapping[str, int | str] = {},
) -> str:
    """Put its value in place of each `{name}`.

    A name is looked for among the counters, in the palette, on the sheet, and last among the
    figures that are `derived` from it.
    """
    state = {key: slot for key, slot in fighter.state().items() if key not in fighter.secrets}
    slots = fighter.sheet() | state
    defined = {f"#{number}": line for number, line in enumerate(palette, 1)}
    definitions = filter(None, map(_DEFINITION.fullmatch, reversed(palette)))
    defined |= {folded(found[1]): found[2] for found in definitions}
    defined |= {folded(name): str(count) for name, count in fighter.counters.items()}
    known: dict[str, str] = {}

    def value_of(name: str, within: tuple[str, ...]) -> str:
        wanted = folded(name)
        if wanted not in defined and (key := exact_match(voice, name, [*slots, "name"])):
            return slots[key].text if key in slots else fighter.name
        if wanted not in defined and (key := exact_match(voice, name, derived)):
            return str(derived[key])
        require(
            wanted in defined, "unknown-variable", text=name[:MAX_NAME_LENGTH], name=fighter.name
        )
        require(wanted not in within and len(within) < MAX_DEPTH, "circular-variable", text=name)
        return expanded(defined[wanted], (*within, wanted))

    def expanded(text: str, within: tuple[str, ...]) -> str:
        for name in _VARIABLE.findall(text):
            if name not in known:
                known[name] = value_of(name, within)
        result = _VARIABLE.sub(lambda found: known[found[1]], text)
        require(len(result) <= MAX_LENGTH, "variables-too-long", limit=MAX_LENGTH)
        return result

    return expanded(text, ())
