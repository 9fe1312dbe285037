"""Commands that reach outside the rules: to the seating, or to earlier states."""

from typing import ClassVar

from rules.engine import Command, Fighter, FighterId
from rules.engine.encounter import AnyEncounter


class Start(Command, tag="start"):
    """Open a table, or the next fight of the party that is seated at it."""

    system: str
    party: list[Fighter] = []
    foes: list[Fighter] = []


class StartDuel(Command, tag="start-duel"):
    """Open a table for two players, each with one fighter, and no GM."""

    system: str
    duellists: list[int]
    fighters: list[Fighter]


class Join(Command, tag="join"):
    """Seat a new or returning PC."""

    brings_numbers: ClassVar[bool] = True

    sheet: Fighter
    user: int | None = None
    """Who will play them; by default, whoever gives the command."""


class Claim(Command, tag="claim"):
    """Take a PC that nobody plays."""

    fighter: FighterId


class Leave(Command, tag="leave"):
    """Take a player's fighter out of the encounter."""

    fighter: FighterId


class HandOver(Command, tag="hand-over"):
    """Give a fighter to another player, or back to the GM."""

    fighter: FighterId
    user: int | None


class Undo(Command, tag="undo"):
    """Go back to the encounter as it was before the latest action."""


class Redo(Command, tag="redo"):
    """Restore the action that was last undone."""


class Import(Command, tag="import"):
    """Replace the encounter with one from a file."""

    encounter: AnyEncounter


class Appoint(Command, tag="appoint"):
    """Make a user a co-GM, or with `revoke`, remove one."""

    user: int
    revoke: bool = False


class TakeOver(Command, tag="take-over"):
    """Become the table's only GM."""


class Speak(Command, tag="speak"):
    """Change the language of public messages."""

    language: str


class Move(Command, tag="move-table"):
    """Bring a table from another channel to the actor's."""

    channel_id: int
    """Where the table is now."""


class Dismiss(Command, tag="dismiss"):
    """Send the party home, and free the channel."""
