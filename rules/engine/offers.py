"""What a fighter may do now. All of it comes from each verb's own `fields` and `check`."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rules.engine.commands import Field, Picks, Value, Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.fighters import SEVERAL, Fighter
from rules.engine.names import ID_PATTERN, MAX_NAME_LENGTH
from rules.engine.powers.notation import clauses_of
from rules.engine.refusal import Refusal, require
from rules.engine.steps import Step

_ANY_TEXT = "…"


def check_verb(encounter: AnyEncounter, verb: Verb) -> None:
    """Refuse a verb that is not legal now, or that names something that is not on offer."""
    require(verb.fighter in encounter.fighters, "no-such-fighter", text=verb.fighter)
    fighter = encounter[verb.fighter]
    verb.admit(encounter, fighter)
    _check_fields(encounter, fighter, verb)
    _check_rules(encounter, verb)


def _check_fields(encounter: AnyEncounter, fighter: Fighter, verb: Verb) -> None:
    picks = verb.picks()
    stray = set(picks)
    for field in verb.fields(encounter, fighter, picks):
        stray.discard(field.name)
        if field.name in picks or not field.optional:
            value = getattr(verb, field.name)
            if field.is_notation:
                require(
                    value == _ANY_TEXT or clauses_of(value, fighter.vocabulary),
                    "bad-power",
                    text=value,
                )
            elif field.takes_several and SEVERAL in str(value):
                for one in value.split(SEVERAL):
                    require(one in encounter.fighters, "no-such-fighter", text=one)
                    _check_value(field, one)
            else:
                _check_value(field, value)
    if stray:
        raise Refusal("field-does-not-apply", field=min(stray))


def _check_rules(encounter: AnyEncounter, verb: Verb) -> None:
    verb.check(encounter)
    if encounter.holds and verb.fighter not in encounter.holds:
        require(verb.is_aside or verb.change(encounter), "held", fighters=encounter.holds)


def is_legal(encounter: AnyEncounter, verb: Verb) -> bool:
    try:
        check_verb(encounter, verb)
    except Refusal:
        return False
    return True


def standing_answer(encounter: AnyEncounter, step: Step, fighter: Fighter) -> Verb:
    """The fighter's standing defence where that is legal, and otherwise the step's default."""
    if step.reactive and fighter.habits.defence:
        for verb in step.answers():
            if verb.tag() == fighter.habits.defence:
                for offer in Offer(encounter, fighter, verb, {}).completions():
                    return offer.build()
    return step.default(encounter, fighter)


def _check_value(field: Field, value: Value) -> None:
    if field.values is None:
        require(0 < len(str(value)) <= MAX_NAME_LENGTH, "bad-text", limit=MAX_NAME_LENGTH)
        require(not ID_PATTERN.fullmatch(str(value)), "reserved-name", text=str(value))
    elif isinstance(field.values, range):
        low, high = field.values.start, field.values.stop - 1
        require(value in field.values, "out-of-range", text=str(value), low=low, high=high)
    else:
        known = value in field.values or value in field.unlisted
        require(known, "not-on-offer", field=field.name, value=value)


class Offer(NamedTuple):
    """A verb that one fighter is filling in."""

    encounter: AnyEncounter
    fighter: Fighter
    verb: type[Verb]
    picks: Picks
    unseen: Collection[Value] = ()
    """Fighters whom the one who is choosing does not know of."""

    def pick(self, name: str, value: Value) -> "Offer":
        """This offer, with one more field filled in."""
        picks = {**self.picks, name: value}
        return Offer(self.encounter, self.fighter, self.verb, picks, self.unseen)

    def fields(self) -> list[Field]:
        return list(self.verb.fields(self.encounter, self.fighter, self.picks))

    @property
    def missing(self) -> Field | None:
        """The next field that must be filled in."""
        if len(self.picks) == len(self.verb.__struct_fields__) - 1:
            return None  # Every field but `fighter` is picked, so none need be listed.
        for field in self.verb.fields(self.encounter, self.fighter, self.picks):
            if not field.optional and field.name not in self.picks:
                return field
        return None

    def build(self) -> Verb:
        """The verb itself, with the picks so far."""
        return self.verb(self.fighter.id, **self.picks)

    def completions(self) -> Iterator["Offer"]:
        """Every legal way to fill in the fields that have no default."""
        return (offer for offer, refusal in self._attempts() if refusal is None)

    @property
    def is_admitted(self) -> bool:
        """Whether the fighter may use the verb now, before any field is looked at."""
        try:
            self.verb.admit(self.encounter, self.fighter)
        except Refusal:
            return False
        return True

    @property
    def is_legal(self) -> bool:
        if self.verb.has_many_ways and not self.picks:
            return self.is_admitted
        return next(self.completions(), None) is not None

    def allowed(self, field: Field) -> list[Value]:
        """The values of a field that lead somewhere legal."""
        return list(self._allowed(field))

    def _allowed(self, field: Field) -> Iterator[Value]:
        return (value for value in self._seen(field) if self.pick(field.name, value).is_legal)

    def narrowed(self) -> "Offer":
        """Fill in each field that has only one answer. Refuse if there is no answer at all."""
        refusals = []
        for _, refusal in self._attempts():
            if refusal is None:
                break
            refusals.append(refusal)
        else:
            raise refusals[0]
        offer = self
        while field := offer.missing:
            allowed = list(islice(offer._allowed(field), 2))
            if len(allowed) != 1:
                break
            offer = offer.pick(field.name, allowed[0])
        return offer

    def _seen(self, field: Field) -> Sequence[Value]:
        values = field.values or ()
        return [value for value in values if value not in self.unseen] if self.unseen else values

    def _attempts(self) -> Iterator[tuple["Offer", Refusal | None]]:
        try:
            self.verb.admit(self.encounter, self.fighter)
        except Refusal as refusal:
            yield self, refusal
        else:
            yield from self._admitted_attempts(all_listed=not self.picks)

    def _admitted_attempts(self, *, all_listed: bool) -> Iterator[tuple["Offer", Refusal | None]]:
        """`all_listed` says that every pick came from its field's own list, and needs no check."""
        field = self.missing
        if field is None:
            yield self, self._refusal(all_listed=all_listed)
        elif field.values is not None and not self._seen(field):
            yield self, Refusal("nothing-to-pick", field=field.name)
        else:
            for value in [_ANY_TEXT] if field.values is None else self._seen(field):
                picked = self.pick(field.name, value)
                is_hopeless = field.name == "target"
                for offer, refusal in picked._admitted_attempts(all_listed=all_listed):
                    yield offer, refusal
                    if not (refusal and refusal.reason in self.verb.refusals_for_any_target):
                        is_hopeless = False
                if is_hopeless:
                    return

    def _refusal(self, *, all_listed: bool) -> Refusal | None:
        verb = self.build()
        try:
            if not all_listed:
                _check_fields(self.encounter, self.fighter, verb)
            _check_rules(self.encounter, verb)
        except Refusal as refusal:
            return refusal
        return None


def offers(
    encounter: AnyEncounter, fighter: Fighter, unseen: Collection[Value] = ()
) -> list[Offer]:
    """Every verb that the fighter can use now."""
    candidates = (Offer(encounter, fighter, verb, {}, unseen) for verb in encounter.verbs)
    return [offer for offer in candidates if offer.is_legal]
