"""What a power does, and on whom, as it is written: `damage 1D6 general; attack -20 for 3 rounds`.

The words of a clause may stand in any order. Other languages are put into these words before
they reach the rules.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.engine.formulas import checked_formula, formula
from rules.engine.refusal import Refusal, require

MAX_LENGTH = 300
MAX_CLAUSES = 8
MAX_POINTS = 99
MAX_DICE_A_POINT = 10
MAX_REPEATS = 100
MAX_SPAN = 9999
MAX_TARGETS = 100
EVERYTHING = "all"
"""In place of dice: as much as there is."""


class Condition(StrEnum):
    """A state that every game obeys."""

    ASLEEP = "asleep"
    HELD = "held"
    PACIFIED = "pacified"
    SILENCED = "silenced"
    SURPRISED = "surprised"


class Kind(StrEnum):
    """What a clause does. The first seven are named by their own word."""

    DAMAGE = "damage"
    HEAL = "heal"
    DRAIN = "drain"
    RESTORE = "restore"
    DISPEL = "dispel"
    WARD = "ward"
    GM = "gm"
    ADD = "add"
    MULTIPLY = "multiply"
    CONDITION = "condition"
    RESULT = "result"


class Mark(StrEnum):
    """A word that says how a clause applies."""

    PER_POINT = "per-point"
    PAST_ARMOUR = "past-armour"
    GENERAL = "general"
    ON_WEAPON = "on-weapon"
    ONCE = "once"
    CONCENTRATING = "while-concentrating"
    EACH_ROUND = "each-round"
    REDUCED = "reduced-if-resisted"
    IF_RESISTED = "if-resisted"


HEADS = tuple(Kind)[:7]
LASTING = (Kind.ADD, Kind.MULTIPLY, Kind.CONDITION, Kind.WARD)
POISON = "poison"
SECONDS = {"rounds": 0, "seconds": 1, "minutes": 60, "hours": 3600}
_PHRASES = re.compile("|".join(mark.replace("-", "[- ]") for mark in Mark))
_SPAN = re.compile(r"(?:\b(for|after) )?\b([0-9]+) ?(round|second|minute|hour)s?\b( later)?")
_TOKEN = re.compile(r"[×*x] ?[0-9./]+|[-+]? ?[0-9][-+0-9d]*%?|k[0-9]+|[a-z]+(?:-[a-z]+)*|[^\s,]")
_SIGNED = re.compile(r"[-+][0-9]{1,3}")
_RATING = re.compile(r"k(?:100|[0-9]{1,2})")
_FACTOR = re.compile(r"[×*x]([0-9](?:/[1-9]|\.[0-9]{1,2})?)")


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The words that one game adds to the notation."""

    keys: tuple[str, ...] = ()
    """What an effect can raise, lower or multiply."""
    weapon_keys: tuple[str, ...] = ()
    """Those that can be `on weapon`, and are then kept as `<weapon>.<key>`."""
    burdens: tuple[str, ...] = ()
    """The keys that are bad for their bearer when they rise."""
    scores: tuple[str, ...] = ()
    """Keys of the sheet, which an effect changes for as long as it lasts, and a drain for good."""
    pools: tuple[str, ...] = ()
    """Keys of the fighter's state that can be drained and restored, such as magic points."""
    types: tuple[str, ...] = ()
    locations: tuple[str, ...] = ()
    resistances: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    """What the game can bring about at once, such as a fall."""
    remedies: tuple[str, ...] = ()
    """The results that are good for their target."""
    has_ratings: bool = False
    """Whether a key such as `K20` can stand for dice."""

    @property
    def words(self) -> tuple[str, ...]:
        """All that can stand in a clause."""
        things = (*self.keys, *self.weapon_keys, *self.scores, *self.pools)
        return (*things, *self.types, *self.locations, *self.results)


class Span(NamedTuple):
    """A length of time."""

    length: int
    unit: str = "rounds"

    def rounds(self, seconds_a_round: int) -> int:
        seconds = SECONDS[self.unit]
        return max(1, self.length * seconds // seconds_a_round) if seconds else self.length


class Clause(NamedTuple):
    """One thing that a power does."""

    text: str
    kind: Kind
    key: str = ""
    """What is drained or changed, the condition, the result, or the words for the GM."""
    amount: str = ""
    """Dice, a rating's key, a signed number or a factor."""
    marks: frozenset[str] = frozenset()
    type: str | None = None
    location: str | None = None
    lasts: Span | None = None
    delay: Span | None = None

    def times(self, points: int) -> int:
        """What its amount is multiplied by in a power of so many points."""
        return points if Mark.PER_POINT in self.marks else 1

    def is_harmful(self, vocabulary: Vocabulary) -> bool:
        if self.kind in (Kind.ADD, Kind.MULTIPLY):
            falls = int(self.amount) < 0 if self.kind is Kind.ADD else Fraction(self.amount) < 1
            return falls != (self.key in vocabulary.burdens)
        if self.kind is Kind.RESULT:
            return self.key not in vocabulary.remedies
        return self.kind in (Kind.DAMAGE, Kind.DRAIN, Kind.CONDITION)


@lru_cache(maxsize=2048)
def clauses_of(does: str, vocabulary: Vocabulary) -> tuple[Clause, ...]:
    """Read a power, or refuse it by the clause that is at fault."""
    require(len(does) <= MAX_LENGTH, "bad-text", limit=MAX_LENGTH)
    texts = [text.strip() for text in does.split(";") if text.strip()]
    require(len(texts) <= MAX_CLAUSES, "power-too-long", limit=MAX_CLAUSES)
    clauses = tuple(_clause(text, vocabulary) for text in texts)
    for clause in clauses:
        _check_limits(clause)
    return clauses


def _clause(text: str, vocabulary: Vocabulary) -> Clause:
    head, _, rest = text.partition(" ")
    if head.lower() == Kind.GM and rest.strip():
        return Clause(text, Kind.GM, rest.strip())
    require(head.lower() not in ("cast", "casts"), "power-casts-another", text=text)
    line = _PHRASES.sub(lambda found: found[0].replace(" ", "-"), " ".join(text.lower().split()))
    spans = {
        word == "after" or bool(later): Span(int(length), f"{unit}s")
        for word, length, unit, later in _SPAN.findall(line)
    }
    tokens = [token.replace(" ", "").rstrip("%") for token in _TOKEN.findall(_SPAN.sub("", line))]
    marks = frozenset(tokens).intersection(Mark)
    amounts = [token for token in tokens if re.search("[0-9]", token) or token == EVERYTHING]
    words = [token for token in tokens if token not in marks and token not in amounts]
    clause = Clause(text, Kind.RESULT, "", "".join(amounts), marks)
    clause = clause._replace(lasts=spans.get(False), delay=spans.get(True))
    is_sum = all(amount[0] in "+-" for amount in amounts[1:])
    understood = _understood(clause, words, vocabulary) if is_sum else None
    if understood is None or len(spans) < len(_SPAN.findall(line)):
        raise Refusal("bad-power", text=text)
    return understood


def _understood(clause: Clause, words: list[str], vocabulary: Vocabulary) -> Clause | None:
    """The clause with its kind and key, or None if its words make no sense together."""
    amount = clause.amount
    factor = _FACTOR.fullmatch(amount)
    if len(words) == 1 and (factor or _SIGNED.fullmatch(amount)):
        return _modifier(clause, words[0], factor[1] if factor else None, vocabulary)
    heads = [Kind(word) for word in words if word in HEADS]
    others = [word for word in words if word not in HEADS]
    if not heads and len(others) == 1 and not amount:
        if others[0] in tuple(Condition):
            return clause._replace(kind=Kind.CONDITION, key=others[0])
        return clause._replace(key=others[0]) if others[0] in vocabulary.results else None
    if len(heads) != 1 or Mark.ON_WEAPON in clause.marks:
        return None
    clause = clause._replace(kind=heads[0])
    match clause.kind, others:
        case Kind.DISPEL, [] | ["poison"] if not amount:
            return clause._replace(key="".join(others))
        case Kind.WARD, [] if re.fullmatch("[0-9]{0,2}", amount):
            return clause
        case Kind.DRAIN | Kind.RESTORE, [key] if key in (*vocabulary.pools, *vocabulary.scores):
            return _with_dice(clause._replace(key=key), vocabulary)
        case Kind.DAMAGE | Kind.HEAL, _:
            types = [word for word in others if word in vocabulary.types]
            places = [word for word in others if word in vocabulary.locations]
            if len(types) <= 1 and len(places) <= 1 and len(types + places) == len(others):
                clause = clause._replace(type=next(iter(types), None))
                return _with_dice(clause._replace(location=next(iter(places), None)), vocabulary)
    return None


def _modifier(
    clause: Clause, key: str, factor: str | None, vocabulary: Vocabulary
) -> Clause | None:
    on_weapon = Mark.ON_WEAPON in clause.marks
    if key not in (vocabulary.weapon_keys if on_weapon else (*vocabulary.keys, *vocabulary.scores)):
        return None
    if factor:
        return clause._replace(kind=Kind.MULTIPLY, key=key, amount=factor)
    return clause._replace(kind=Kind.ADD, key=key)


def _with_dice(clause: Clause, vocabulary: Vocabulary) -> Clause | None:
    if clause.amount == EVERYTHING:
        return None if clause.kind is Kind.DAMAGE else clause
    if vocabulary.has_ratings and _RATING.fullmatch(clause.amount):
        return clause
    return clause._replace(amount=checked_formula(clause.amount)) if clause.amount else None


def _check_limits(clause: Clause) -> None:
    text, is_lasting = clause.text, clause.kind in LASTING
    for time in filter(None, (clause.lasts, clause.delay)):
        require(0 < time.length <= MAX_SPAN, "power-too-large", text=text, limit=MAX_SPAN)
    if Mark.EACH_ROUND in clause.marks:
        span = clause.lasts
        is_bounded = span and span.unit == "rounds" and span.length <= MAX_REPEATS
        is_bounded = is_bounded or (not span and Mark.CONCENTRATING in clause.marks)
        require(is_bounded and not is_lasting, "power-endless", text=text, limit=MAX_REPEATS)
    elif not is_lasting:
        has_duration = clause.lasts or clause.marks & {Mark.ONCE, Mark.CONCENTRATING}
        require(not has_duration, "power-does-not-last", text=text)
    if Mark.PER_POINT in clause.marks and "d" in clause.amount:
        is_few = len(formula(clause.amount).dice) <= MAX_DICE_A_POINT
        require(is_few, "power-too-large", text=text, limit=MAX_DICE_A_POINT)


class Side(StrEnum):
    """Whom a power is meant for."""

    SELF = "self"
    FRIEND = "friend"
    FOE = "foe"
    ANYONE = "anyone"


class Reach(NamedTuple):
    """On whom a power can be cast. With no side, what it does says whom it is for."""

    most: int = 1
    side: Side | None = None
    is_area: bool = False


REACH_WORDS = ("one", EVERYTHING, "area", *Side)


@lru_cache(maxsize=256)
def reach_of(targets: str) -> Reach:
    """Read `self`, `one foe`, `3 friends`, `all foes` or `area`."""
    reach = Reach()
    for word in re.findall(r"[0-9]+|[^\W\d]+|\S", targets.lower()):
        if word.removesuffix("s") in tuple(Side):
            reach = reach._replace(side=Side(word.removesuffix("s")))
        elif word in ("area", EVERYTHING):
            reach = reach._replace(most=MAX_TARGETS, is_area=word == "area")
        elif word.isdecimal():
            require(
                0 < int(word) <= MAX_TARGETS, "power-too-large", text=targets, limit=MAX_TARGETS
            )
            reach = reach._replace(most=int(word))
        else:
            require(word == "one", "bad-targets", text=targets)
    return reach
