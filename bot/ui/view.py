"""An encounter as one viewer may see it, in that viewer's language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from bot.i18n import Words
from bot.ui.text import escape, plain
from rules.engine import Encounter, Fighter, FighterId, Prompt, Refusal, Step, Verb
from rules.engine.fighters import SEVERAL
from rules.engine.names import ID_PATTERN
from rules.engine.offers import Offer
from rules.engine.refusal import OnLine
from rules.engine.scene import E_co
from rules.engine.takes import ROLL_PATTERN

F = TypeVar("F", bound=Fighter)
Details = Mapping[str, object]

_TYPED_BY_USERS = ("text", "name", "example", "found")


class Markup(str):
    """Text that is ready for a message, and must not be escaped again."""


@dataclass(frozen=True)
class Voice:
    """Puts ids and numbers into words.

    A fighter's id becomes a name, and any other string a term. `$x_id` holds the id itself, for
    a selector. Whatever users typed is escaped.
    """

    words: Words

    def say(self, key: str, /, **details: object) -> str:
        """A message in this language, with its details put into words and escaped."""
        return self.words.say(key, self._arguments(details, escape))

    def label(self, key: str, /, **details: object) -> str:
        """The same as `say` for a button or a menu, where there is no markup to escape."""
        return self.words.say(key, self._arguments(details, plain))

    def refusal(self, refusal: Refusal) -> str:
        """Why something was refused, with its line if it was on one."""
        text = self.say(f"refusal-{refusal.reason}", **refusal.details)
        if isinstance(refusal, OnLine) and refusal.line > 0:
            return self.say("on-line", line=refusal.line, why=Markup(text))
        return text

    def first_of(self, keys: Iterable[str], details: Details, *, label: bool = False) -> str | None:
        """The first of these messages that exists and needs nothing that was withheld."""
        for key in self.words.existing(*keys):
            used = {name: details[name] for name in self.words.variables(key) if name in details}
            arguments = self._arguments(used, plain if label else escape)
            if (text := self.words.say_if_able(key, arguments)) is not None:
                return text
        return None

    def word(self, value: object) -> str:
        """A name, a term, or terms with commas between them, unescaped."""
        text = str(value)
        if ", " in text and all(self.words.has(f"term-{part}") for part in text.split(", ")):
            return self.words.say("list-separator").join(map(self.words.term, text.split(", ")))
        return self.words.term(text)

    def may_name(self, value: object) -> bool:
        """Whether a value may be said. Only a view has anything to hide."""
        return True

    def show(self, value: object) -> Markup:
        """A name or a term, escaped for a message."""
        return Markup(escape(self.word(value)))

    def switched_on(self, key: str) -> Markup:
        """A switch that is on, such as `right-arm.severed`, in words that need no value."""
        thing, _, part = key.rpartition(".")
        if thing and self.word(key) != key:
            return Markup(self.say("switched-on", thing=thing, part=part))
        return self.show(key)

    def listed(self, texts: Iterable[str]) -> Markup:
        """Texts that are already escaped, joined as this language joins a list."""
        return Markup(self.words.say("list-separator").join(texts))

    def together(self, texts: Sequence[str]) -> Markup:
        """The same for those who do one thing together, with `and` before the last."""
        if len(texts) < 2:
            return self.listed(texts)
        return Markup(self.say("and-last", others=self.listed(texts[:-1]), last=Markup(texts[-1])))

    def few(self, texts: Sequence[str], most: int = 12) -> Markup:
        """A list that is cut short with an ellipsis after `most` items."""
        return self.listed([*texts[:most], "…"] if len(texts) > most else texts)

    @property
    def dot(self) -> str:
        """What stands between figures."""
        return self.words.term("dot")

    def _arguments(self, details: Details, protect: Callable[[str], str]) -> dict[str, int | str]:
        arguments: dict[str, int | str] = {}
        for name, value in details.items():
            if type(value) is int:
                arguments[name] = value
            elif isinstance(value, bool):
                arguments[name] = "yes" if value else "no"
            elif isinstance(value, Markup):
                arguments[name] = value
            elif value is None:
                arguments[name], arguments[f"{name}_id"] = "", "none"
            elif isinstance(value, str):
                arguments[name] = protect(value if name in _TYPED_BY_USERS else self.word(value))
                arguments[f"{name}_id"] = str(value)
            elif isinstance(value, Iterable):
                items = list(value)
                named = [item for item in items if self.may_name(item)] or items[:1]
                arguments[name] = self.listed(protect(self.word(item)) for item in named)
                arguments[f"{name}_count"] = len(named)
        return arguments


@dataclass(frozen=True)
class View(Voice, Generic[E_co]):
    """A voice with an encounter, as one viewer may see it."""

    encounter: E_co
    is_gm: bool = False

    def knows(self, who: Fighter | FighterId | None) -> bool:
        """Whether the viewer may see this fighter's numbers."""
        if self.is_gm or who is None:
            return True
        fighter = self._find(who) if isinstance(who, str) else who
        return fighter is not None and fighter.is_open

    def sees(self, who: Fighter | FighterId) -> bool:
        """Whether the viewer may know that this fighter is there at all."""
        fighter = self._find(who) if isinstance(who, str) else who
        return self.is_gm or fighter is None or fighter.is_seen

    def may_name(self, value: object) -> bool:
        """Whether a field's value is anything but a fighter whom the viewer does not see."""
        if isinstance(value, str) and ID_PATTERN.fullmatch(value):
            return self.sees(FighterId(value))
        return True

    @property
    def fighters(self: "View[Encounter[F, Step]]") -> list[F]:
        """Those whom the viewer sees. Whatever lists fighters starts from this."""
        return [fighter for fighter in self.encounter if self.sees(fighter)]

    @cached_property
    def unseen(self) -> frozenset[FighterId]:
        """The ids of the fighters of whom the viewer knows nothing."""
        return frozenset(fighter.id for fighter in self.encounter if not self.sees(fighter))

    @cached_property
    def prompt(self) -> Prompt | None:
        """The open prompt with the seats that the viewer sees, unless it awaits none of those."""
        prompt = self.encounter.prompt
        if prompt is None or not self.unseen:
            return prompt
        seen = prompt._replace(seats=[seat for seat in prompt.seats if self.sees(seat.fighter)])
        return seen if seen.waiting else None

    def refusal(self, refusal: Refusal) -> str:
        """Why something was refused.

        One that would speak of a hidden fighter says no more than that it must wait.
        """
        for value in refusal.details.values():
            named = value if isinstance(value, list | tuple) else [value]
            if named and self.unseen.issuperset(named):
                return self.say("refusal-not-now")
        return super().refusal(refusal)

    def offer(self, fighter: Fighter, verb: type[Verb]) -> Offer:
        """A verb with nothing picked yet, which offers no fighter who is unseen."""
        return Offer(self.encounter, fighter, verb, {}, self.unseen)

    def about(self, who: Fighter | FighterId | None, details: Details) -> Details:
        """The details, less every number and secret if the viewer may not see this fighter's."""
        return details if self.knows(who) else without_numbers(details)

    def word(self, value: object) -> str:
        """A term, or the name of a fighter or a roll as the viewer may know it, unescaped."""
        if isinstance(value, str) and value[:1] not in "#@":
            return super().word(value)
        if isinstance(value, str) and is_several(value):
            return self.words.say("list-separator").join(map(self.word, value.split(SEVERAL)))
        if isinstance(value, str) and ID_PATTERN.fullmatch(value):
            fighter = self._find(FighterId(value))
            return fighter.name if fighter and self.sees(fighter) else self.words.term("someone")
        if isinstance(value, str) and ROLL_PATTERN.fullmatch(value):
            return self._roll_name(value)
        return super().word(value)

    def _roll_name(self, key: str) -> str:
        drawn = self.encounter.take.roll(key) if self.encounter.take else None
        if drawn is None:
            return self.words.term("earlier-roll")
        details = {"fighter": drawn.fighter, "what": drawn.purpose, "total": drawn.total}
        keys = ("roll-name", "roll-name.closed")
        return self.first_of(keys, self.about(drawn.fighter, details), label=True) or ""

    def _find(self, key: FighterId) -> Fighter | None:
        return self.encounter.fighters.get(key) or self.encounter.departed.get(key)


def is_several(value: str) -> bool:
    """Whether a field's value is more than one fighter's id."""
    return SEVERAL in value and all(map(ID_PATTERN.fullmatch, value.split(SEVERAL)))


def without_numbers(details: Details) -> Details:
    """The details, less every number and secret."""
    return {
        name: value
        for name, value in details.items()
        if type(value) is not int and not name.startswith("secret_")
    }
