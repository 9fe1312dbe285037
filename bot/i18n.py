"""Messages and terms in one language, from Fluent files."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from importlib import resources
from itertools import chain
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

LANGUAGES = ("en", "ja")
_LONGEST_VALUE = 500
_MOST_PIPS = 4
SHARED = Path(__file__).with_name("locales")
# In Fluent only an entry or a comment can start a line with a letter, a hyphen or a hash.
_ENTRY = re.compile(r"^(?P<id>-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-a-zA-Z#]).*)*", re.MULTILINE)


def language_of(locale: object) -> str:
    """The language in which to answer a Discord locale."""
    return "ja" if str(locale) == "ja" else "en"


def figure(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """A number with its sign, plus or minus."""
    return f"{number:+}".replace("-", "−")


def _figure(number: int) -> int | str:
    """Fluent would group digits and use a hyphen. A small number stays one, to pick a plural."""
    return number if 0 <= number < 1000 else figure(number)


def _signed(number: object) -> object:
    """Fluent passes a placeholder when the number was withheld."""
    return signed(int(str(number).replace("−", "-"))) if isinstance(number, int | str) else number


def _capital(text: object) -> object:
    return text[:1].upper() + text[1:] if isinstance(text, str) else text


def _noun(text: object) -> object:
    """A Japanese name inside a sentence. One with hiragana may be a phrase, and so is quoted."""
    return f"「{text}」" if isinstance(text, str) and re.search("[ぁ-ゖ]", text) else text


def _pips(cost: object, none: str) -> object:
    """A cost such as `2`, `2+` or `1–4`, with dots for its figures."""

    def dots(figures: re.Match[str]) -> str:
        count = int(figures[0])
        return "●" * count if count <= _MOST_PIPS else f"●×{count}"

    return re.sub("[0-9]+", dots, str(cost)) or none if isinstance(cost, int | str) else cost


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "SIGNED": _signed,
    "CAPITAL": _capital,
    "NOUN": _noun,
    "PIPS": _pips,
}


@cache
def _sources(directory: Path, language: str) -> dict[str, str]:
    """The text of each message, by its id. Parsing them all would add two seconds to a start."""
    files = sorted((directory / language).glob("*.ftl"))
    if directory == SHARED:  # Any message may name any game, and its rolls work in any channel.
        for name in ("name", "typed_rolls"):
            files += Path(str(resources.files("cogs"))).glob(f"*/locales/{language}/{name}.ftl")
    entries = (_ENTRY.finditer(file.read_text(encoding="utf-8")) for file in files)
    return {entry["id"]: entry[0] for entry in chain.from_iterable(entries)}


@cache
def _parsed(source: str) -> ast.Resource:
    return FluentParser(with_spans=False).parse(source)


class _References(Visitor):
    """Collects the ids of the messages and terms that a message refers to."""

    def __init__(self) -> None:
        self.ids: set[str] = set()

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.ids.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:  # noqa: N802
        self.ids.add(f"-{node.id.name}")
        self.generic_visit(node)


class _Variables(Visitor):
    """Collects what a message reads, itself or through others. `$x_id` and `$x_count` read `x`."""

    def __init__(self, find: Callable[[str], Any]) -> None:
        self.names: set[str] = set()
        self._find = find

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.names |= {node.id.name, re.sub("_(id|count)$", "", node.id.name)}

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.visit(self._find(f"{node.id.name}.{node.attribute.name if node.attribute else ''}"))


class Words:
    """The shared messages, and a game's own over them."""

    def __init__(self, language: str, directories: tuple[Path, ...]) -> None:
        self.language = language
        self._directories = directories
        self._bundle = FluentBundle([language], functions=_FUNCTIONS, use_isolating=False)
        self._unread: dict[str, str] = {}
        for directory in (SHARED, *directories):
            self._unread |= _sources(directory, language)
        self._ids = tuple(self._unread)
        self._pattern = lru_cache(maxsize=8192)(self._find)
        self._format = lru_cache(maxsize=2048)(self._formatted)
        self.existing = lru_cache(maxsize=4096)(self._existing)
        self.variables = lru_cache(maxsize=4096)(self._variables)
        self.term = lru_cache(maxsize=4096)(self._term)
        self.spellings = lru_cache(maxsize=4096)(self._spellings)

    def has(self, key: str) -> bool:
        """Whether there is such a `message` or `message.attribute`."""
        return self._pattern(key) is not None

    def endings(self, start: str) -> list[str]:
        """What follows `start` in the id of each message that begins with it."""
        return [name.removeprefix(start) for name in self._ids if name.startswith(start)]

    def _existing(self, *keys: str) -> tuple[str, ...]:
        return tuple(filter(self.has, keys))

    def _variables(self, key: str) -> tuple[str, ...]:
        found = _Variables(self._pattern)
        found.visit(self._pattern(key))
        return tuple(found.names)

    def say(self, key: str, arguments: Mapping[str, int | str] = {}) -> str:
        """Format `message` or `message.attribute`."""
        text = self.say_if_able(key, arguments)
        if text is None:
            raise LookupError(f"cannot say {key} in {self.language} with {sorted(arguments)}")
        return text

    def say_if_able(self, key: str, arguments: Mapping[str, int | str] = {}) -> str | None:
        """Give None if there is no such message, or it needs an argument that was withheld."""
        return self._format(key, *arguments.items())

    def _formatted(self, key: str, *arguments: tuple[str, int | str]) -> str | None:
        pattern = self._pattern(key)
        if pattern is None:
            return None
        values = {
            name: _figure(value) if isinstance(value, int) else value for name, value in arguments
        }
        # Fluent refuses a long value, such as a list of a hundred names, so a mark stands in for it.
        long = {
            name: value
            for name, value in values.items()
            if isinstance(value, str) and len(value) > _LONGEST_VALUE
        }
        marks = {name: f"\0{name}\0" for name in long}
        text, errors = self._bundle.format_pattern(pattern, values | marks)
        for name, value in long.items():
            text = str(text).replace(f"\0{name}\0", value)
        return None if errors else str(text)

    def _term(self, key: str) -> str:
        """The word for an id such as `left-leg` or `heater.parry`. Any other text stays as it is."""
        if whole := self.say_if_able(_term_id(key)):
            return whole
        parts = key.split(".")
        if len(parts) == 1 or not any(self.has(f"term-{part}") for part in parts):
            return key
        return self.say("term-joiner").join(map(self.term, parts))

    def _spellings(self, key: str) -> tuple[str, ...]:
        """Every way that someone might type a term, in any language."""
        spellings = [key]
        for language in LANGUAGES:
            other = words_for(language, *self._directories)
            aliases = other.say_if_able(f"{_term_id(key)}.aliases") or ""
            spellings += [other.term(key), *aliases.split("|")]
        return tuple(filter(None, spellings))

    def _find(self, key: str) -> Any:
        name, _, attribute = key.partition(".")
        self._read(name)
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def _read(self, name: str) -> None:
        """Put a message into the bundle when it is first wanted, with all that it refers to."""
        if source := self._unread.pop(name, None):
            resource, references = _parsed(source), _References()
            self._bundle.add_resource(resource)
            references.visit(resource)
            for other in references.ids:
                self._read(other)


def _term_id(key: str) -> str:
    return f"term-{re.sub('[._]', '-', key)}"


@cache
def words_for(language: str, *directories: Path) -> Words:
    """The one `Words` of a language and these folders of messages."""
    return Words(language, directories)
