"""The one line that says what an action or an option gives and costs.

A verb's is `verb-<tag>.hint`. A field's is `hint-<field>`, and a value's `hint-<field>-<value>`.
Either can have `<verb>-` before the field, where it means something else in that verb.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from bot.ui.text import bold, escape, small
from bot.ui.view import Voice
from rules.engine import Verb
from rules.engine.commands import Value


def verb_hint(voice: Voice, verb: type[Verb]) -> str:
    return voice.first_of([f"verb-{verb.tag()}.hint"], {}) or ""


def option_hint(voice: Voice, verb: type[Verb], field: str, value: Value = True) -> str:
    """The line for one value of a field, or with no value for the field itself."""
    name = field.replace("_", "-") if value is True else f"{field}-{value}".replace("_", "-")
    keys = [f"hint-{verb.tag()}-{name}", f"hint-{name}"]
    if "." in str(value):  # Such as `draw.dagger`, which is another verb with its one pick.
        keys = [f"verb-{str(value).partition('.')[0]}.hint"]
    return voice.first_of(keys, {}) or ""


def explained(voice: Voice, label: str, hint: str) -> str:
    """A button's label with its hint, as a line of a message."""
    return f"{bold(escape(label.removesuffix('…')))}{voice.dot}{hint}"


def all_hints(voice: Voice, verbs: Sequence[type[Verb]]) -> Iterator[str]:
    """A block for each of a game's verbs: its line, and those of the options not yet explained."""
    told: set[str] = set()
    for verb in verbs:
        if verb.gm_only:
            continue
        options = [one for one in dict.fromkeys(_option_lines(voice, verb)) if one not in told]
        told.update(options)
        name = explained(voice, voice.label(f"verb-{verb.tag()}"), verb_hint(voice, verb))
        yield "\n".join([name, *map(small, options)])


def _option_lines(voice: Voice, verb: type[Verb]) -> Iterator[str]:
    for field in verb.__struct_fields__[1:]:
        if hint := option_hint(voice, verb, field):
            yield explained(voice, voice.word(field), hint)
        stems = (f"hint-{verb.tag()}-{field}-", f"hint-{field}-")
        found = (voice.words.endings(stem.replace("_", "-")) for stem in stems)
        for value in dict.fromkeys(chain.from_iterable(found)):
            if voice.words.has(f"term-{value}"):
                yield explained(voice, voice.word(value), option_hint(voice, verb, field, value))
