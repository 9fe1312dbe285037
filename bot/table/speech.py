"""Lines in character that a table holds until their attack or spell is made."""

from msgspec import Struct

from rules.engine import FighterId

MAX_LINE_LENGTH = 200


class Line(Struct, frozen=True, omit_defaults=True):
    """What a fighter is to say with an attack or a spell that has been committed.

    It names journal entries, so that the table's history tells whether it still waits.
    """

    user: int
    fighter: FighterId
    text: str
    given: int
    """The entry of the action that it came with."""
    is_ordered: bool = False
    settled: int | None = None
    """The entry in which it was said or withdrawn."""
    is_withdrawn: bool = False


class Choice(Struct, frozen=True, array_like=True):
    """A fighter's verb at one prompt, as a form offers it."""

    prompt: int
    fighter: str
    verb: str


class Draft(Struct, frozen=True):
    """A line whose attack or spell is still being chosen on a private form."""

    user: int
    text: str
    choices: frozenset[Choice]
    round: int


class Speech(Struct, frozen=True, omit_defaults=True):
    """A table's lines and drafts. They are kept out of the encounter, its snapshots and exports."""

    lines: tuple[Line, ...] = ()
    drafts: tuple[Draft, ...] = ()
    """At most one for each user."""

    def waiting_since(self, entry: int) -> Line | None:
        """The line that came with an action, if it has yet to be said."""
        unsaid = (line for line in self.lines if line.settled is None)
        return next((line for line in unsaid if line.given == entry), None)

    def draft_of(self, user_id: int) -> Draft | None:
        return next((draft for draft in self.drafts if draft.user == user_id), None)

    def with_draft(self, user_id: int, draft: Draft | None) -> "Speech":
        """The same, with another draft or none in place of one user's."""
        others = [other for other in self.drafts if other.user != user_id]
        return Speech(self.lines, (*others, draft) if draft else tuple(others))
