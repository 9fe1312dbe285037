"""Commands, and the verbs among them that a fighter can be offered."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import msgspec
from msgspec import Struct

from rules.engine.fighters import FighterId
from rules.engine.refusal import Detail
from rules.engine.takes import Change

if TYPE_CHECKING:
    from rules.engine.scene import Scene

Value = int | str
Picks = Mapping[str, Value]

MAX_MODIFIER = 999
MODIFIERS = range(-MAX_MODIFIER, MAX_MODIFIER + 1)


class Command(Struct, gc=False, tag_field="command"):
    """Something that is done to an encounter."""

    is_aside: ClassVar[bool] = False
    """Whether it rolls nothing and leaves the fight where it is: amendable, and held or not."""
    can_be_amended: ClassVar[bool] = True
    brings_numbers: ClassVar[bool] = False
    """Whether a player could bring new numbers or a new side into a fight by it."""

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def amends(cls) -> bool:
        """Whether such a command can have a `change`."""
        return cls.change is not Command.change

    def change(self, encounter: Any) -> Change | None:
        """How this amends the latest command, if it does. Such a command goes to `amend`."""
        return None

    def check(self, encounter: Any) -> None:
        """Raise a `Refusal` if this may not be done now. Change nothing."""

    def perform(self, scene: Scene[Any]) -> None:
        raise NotImplementedError


class Field(NamedTuple):
    """One thing that a verb needs to know."""

    name: str
    values: Sequence[Value] | None
    """Every value worth trying, legal or not; None for free text."""
    optional: bool = False
    """Whether the verb has a default for it, so that nobody need be asked."""
    unlisted: Sequence[Value] = ()
    """Values that are never suggested but may be asked for by name, such as an ally."""
    lists_default: bool = False
    """Whether the default is one of `values`, so that a lone value is no choice at all."""
    takes_several: bool = False
    """Whether its value can be several fighters' ids, joined by `SEVERAL`."""
    is_notation: bool = False
    """Whether its text says what a power does."""


class Verb(Command):
    """A fighter's own command. Its `check` decides both what is offered and what is refused."""

    gm_only: ClassVar[bool] = False
    alternatives: ClassVar[Sequence[str]] = ("option", "weapon")
    """For an attack, the fields whose values the odds set side by side."""
    has_many_ways: ClassVar[bool] = False
    """Whether it can be done in some way whenever `admit` lets it, and in too many to list."""
    on_results: ClassVar[bool] = False
    """Whether it gets a button under the latest result, while a PC could use it."""
    is_spell: ClassVar[bool] = False
    """Whether it uses a power, and so is what `/cast` means."""
    option_names: ClassVar[Mapping[str, str]] = {}
    """Its own names for the fields that a shared command calls something else, such as `spell`."""
    refusals_for_any_target: ClassVar[Collection[str]] = ("no-round",)
    """The reasons that no other `target` could cure, so that a crowd need not be tried one by one."""

    fighter: FighterId

    @classmethod
    def admit(cls, encounter: Any, fighter: Any) -> None:
        """Raise a `Refusal` if the fighter cannot use this verb now, whatever its fields."""

    @classmethod
    def fields(cls, encounter: Any, fighter: Any, picks: Picks) -> Iterator[Field]:
        """The fields in the order of asking. Later ones may depend on what is in `picks`."""
        return iter(())

    @classmethod
    def menu_details(cls, encounter: Any, fighter: Any) -> Mapping[str, Detail]:
        """What to show beside the verb's name before any field is filled in, such as its cost."""
        return {}

    @classmethod
    def suggestion(cls, encounter: Any, fighter: Any) -> Verb | None:
        """For a verb that amends, the use that its player likeliest wants, which is offered first."""
        return None

    def picks(self) -> dict[str, Value]:
        """The fields that are not at their defaults."""
        pairs = _blanks(type(self))
        return {name: value for name, unset in pairs if (value := getattr(self, name)) != unset}

    def check_for_player(self, encounter: Any, played: Sequence[Any]) -> None:
        """Refuse what is limited for each player. `played` is all that this one's player has."""

    def needs_confirming(self, encounter: Any) -> bool:
        """Whether its player is first shown what it would do, by the message `.confirm`."""
        return False

    def preview(self, encounter: Any) -> Mapping[str, Detail]:
        """Figures to show before choosing, such as the chance that this would give."""
        return {}


@cache
def _blanks(verb: type[Verb]) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in msgspec.structs.fields(verb)[1:]]
