"""Dice and sets on which operations work in the order typed, as in `(1d4, 3)kh1` and `8d6mi2`."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from rules.dice.arithmetic import Bracketed, Constant, Labelled, Number, Term, shown
from rules.dice.comparison import Comparison
from rules.dice.cup import Cup
from rules.dice.terms import Keep, Reroll, Roll


class Rank(NamedTuple):
    """The highest or the lowest so many."""

    is_highest: bool
    number: int


Selector = Comparison | Rank


class Operation(NamedTuple):
    """What is done to the members that any of its selectors picks out."""

    code: str
    """`K` keeps, `P` drops, `RR` and `RO` reroll, `RA` and `E` add dice, `MI` and `MA` limit."""
    selectors: tuple[Selector, ...]


class _Member:
    """A die or a term of a set, with what has become of it."""

    def __init__(self, value: Number, working: str) -> None:
        self.value, self.working = value, working
        self.is_kept, self.has_exploded = True, False

    def become(self, value: int) -> None:
        self.value = value
        self.working += f"→{value}"

    def __str__(self) -> str:
        return self.working if self.is_kept else f"~{self.working}"


def _selected(members: Sequence[_Member], selectors: Sequence[Selector]) -> list[_Member]:
    kept = [member for member in members if member.is_kept]
    found: list[_Member] = []
    for selector in selectors:
        if isinstance(selector, Rank):
            ranked = sorted(kept, key=lambda member: member.value, reverse=selector.is_highest)
            found += ranked[: selector.number]
        else:
            found += [member for member in kept if selector.holds(member.value)]
    return list(dict.fromkeys(found))


def _sift(members: Sequence[_Member], operation: Operation) -> None:
    chosen = set(_selected(members, operation.selectors))
    for member in members:
        if (member in chosen) != (operation.code == "K"):
            member.is_kept = False


def _total(members: Sequence[_Member]) -> Number:
    return sum(member.value for member in members if member.is_kept)


class Set(Struct, frozen=True):
    """Terms in brackets, of which those that are kept are added up."""

    text: str
    terms: tuple[Term, ...]
    operations: tuple[Operation, ...]

    def evaluate(self, cup: Cup) -> tuple[Number, str]:
        members = [_Member(*term.evaluate(cup)) for term in self.terms]
        for operation in self.operations:
            _sift(members, operation)
        total = _total(members)
        return total, f"{shown(total)}({','.join(map(str, members))})"


class WorkedRoll(Struct, frozen=True):
    """`NdM` with operations that a plain `Roll` does not have."""

    text: str
    number: int
    sides: int
    position: int
    operations: tuple[Operation, ...]

    def evaluate(self, cup: Cup) -> tuple[Number, str]:
        dice = self._thrown(cup, self.number)
        for operation in self.operations:
            self._apply(operation, dice, cup)
        total = _total(dice)
        return total, f"{total}[{','.join(map(str, dice))}]"

    def _thrown(self, cup: Cup, count: int) -> list[_Member]:
        return [_Member(face, str(face)) for face in cup.throw(count, self.sides, self.position)]

    def _apply(self, operation: Operation, dice: list[_Member], cup: Cup) -> None:
        match operation:
            case Operation("K" | "P"):
                _sift(dice, operation)
            case Operation("MI" | "MA", (Comparison() as beyond,)):
                for die in _selected(dice, [beyond]):
                    die.become(beyond.value)
            case Operation("RO" | "RR" as code, selectors):
                self._reroll(dice, selectors, cup, once=code == "RO")
            case Operation("RA", selectors):
                self._add_dice(dice, _selected(dice, selectors)[:1], cup)
            case Operation("E", selectors):
                fresh = _selected(dice, selectors)
                while fresh:
                    added = self._add_dice(dice, fresh, cup)
                    # A rank is among all the dice. Anything else only a new die can meet.
                    among = dice if any(isinstance(one, Rank) for one in selectors) else added
                    fresh = [die for die in _selected(among, selectors) if not die.has_exploded]

    def _reroll(
        self, dice: list[_Member], selectors: Sequence[Selector], cup: Cup, *, once: bool
    ) -> None:
        chosen = _selected(dice, selectors)
        while chosen:
            for die in chosen:
                die.become(*cup.throw(1, self.sides, self.position))
            chosen = [] if once else _selected(chosen, selectors)

    def _add_dice(self, dice: list[_Member], bursting: list[_Member], cup: Cup) -> list[_Member]:
        for die in bursting:
            die.working += "!"
            die.has_exploded = True
        added = self._thrown(cup, len(bursting)) if bursting else []
        dice += added
        return added


class SettledSet(Constant, frozen=True):
    """A set with no dice in it, which is worked out as it is read."""

    members: Set


def operation_of(modifier: Keep | Reroll | Comparison) -> Operation:
    """A plain roll's keep, reroll or explosion as an operation."""
    if isinstance(modifier, Keep):
        rank = Rank(modifier.code[1] == "H", modifier.number)
        return Operation("K" if modifier.code[0] == "K" else "P", (rank,))
    if isinstance(modifier, Reroll):
        return Operation("RO" if modifier.once else "RR", (modifier.condition,))
    return Operation("E", (modifier,))


def with_members(term: Term) -> Set | WorkedRoll:
    """A term in a form that can take further operations. A sum is a set of one."""
    match term:
        case Set() | WorkedRoll():
            return term
        case SettledSet():
            return term.members
        case Bracketed() | Labelled():
            return with_members(term.inner)
        case Roll():
            modifiers = (term.reroll, term.explode, term.keep)
            operations = tuple(operation_of(one) for one in modifiers if one is not None)
            return WorkedRoll(term.text, term.number, term.sides, term.position, operations)
    return Set(term.text, (term,), ())
