"""What a reader should never meet: an id, or a choice with no line that explains it."""

import re

from bot.ui.hints import option_hint, verb_hint

_TYPED_IN_TESTS = {"words", "stirs", "ammo"}
_UNITS = {"kg", "cm", "km", "lb", "mm"}
_CODE = re.compile(r"`[^`]*`|<[^>]*>|https://\S+")
_ID = re.compile(r"(?<![A-Za-z0-9\\])[a-z]{2,}(?:[-_.][a-z0-9]+)*|(?<!\\)[#@][0-9]+")
_READ_IN_A_COMPONENT = ("title", "label", "description", "placeholder")
_NAMED_CHOICES = ("option",)


def raw_ids(japanese):
    """Both languages have the same terms, and an id stands out in Japanese as a lower-case word."""
    lines = (line for text in japanese for line in _CODE.sub("", text).splitlines())
    return [line for line in lines if set(_ID.findall(line)) - _TYPED_IN_TESTS - _UNITS]


def all_shown(messages, form=None):
    """The texts of some messages and of a text box's form, with their buttons, menus and alt text."""
    for message in messages:
        yield message.text
        yield from (file.description or "" for file in message.files)
        yield from _labels(message.rows)
    yield from _labels(form)


def _labels(component):
    if isinstance(component, list):
        for inner in component:
            yield from _labels(inner)
    elif isinstance(component, dict):
        yield from (component[key] for key in _READ_IN_A_COMPONENT if component.get(key))
        yield from _labels(list(component.values()))


def unexplained(view, offer):
    """The verb, its optional fields and its options, if they lack a line that fits a menu."""
    verb = offer.verb
    hints = {verb.tag(): verb_hint(view, verb)}
    for field in offer.fields():
        if field.optional and field.name != "modifier":
            hints[f"{verb.tag()} {field.name}"] = option_hint(view, verb, field.name)
        for value in field.values if field.name in _NAMED_CHOICES else ():
            hints[f"{verb.tag()} {value}"] = option_hint(view, verb, field.name, value)
    return [name for name, hint in hints.items() if not 0 < len(hint) <= 100]
