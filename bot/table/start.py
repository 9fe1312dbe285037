"""Opening a table: for a party, for a duel, or from a file."""

from msgspec.structs import replace

from bot.table import permissions
from bot.table.commands import Import, Start, StartDuel
from bot.table.journal import Ruling
from bot.table.seating import with_player
from bot.table.state import Actor, History, Table
from rules import Dice
from rules.engine import advance, require
from rules.engine.events import Joined
from rules.engine.table import Add, Begin, End


def start(before: Table | None, blank: Table, actor: Actor, command: Start, dice: Dice) -> Ruling:
    table = _continued(before, blank, actor)
    require(table.encounter.is_at_leisure, "fight-in-progress")
    encounter, events = table.encounter.copy(), []
    if encounter.round:
        advance(encounter, End(), dice)
    party = [] if any(each.pc for each in encounter) else command.party
    if newcomers := party + command.foes:
        events = advance(encounter, Add(newcomers), dice)
    # Undo never crosses a start.
    encounter.take = None
    return Ruling(
        actor, command, before, replace(table, history=History()).advanced(encounter, []), events
    )


def start_duel(
    before: Table | None, blank: Table, actor: Actor, command: StartDuel, dice: Dice
) -> Ruling:
    encounter, seating = (
        blank.encounter,
        replace(blank.seating, gms=(), duellists=tuple(command.duellists)),
    )
    events = advance(encounter, Add(command.fighters), dice) + advance(encounter, Begin(), dice)
    events = [each for each in events if not isinstance(each, Joined)]
    for fighter, user in zip(encounter, command.duellists, strict=True):
        seating = with_player(seating, fighter, user)
    return Ruling(
        actor, command, before, replace(blank, seating=seating).advanced(encounter, []), events
    )


def restore(before: Table | None, blank: Table, actor: Actor, command: Import) -> Ruling:
    table = _continued(before, blank, actor)
    command.encounter.succeed(table.encounter)
    return Ruling(actor, command, before, table.advanced(command.encounter, []), [])


def _continued(before: Table | None, blank: Table, actor: Actor) -> Table:
    """A GM's party stays seated for the next fight of the same game."""
    if (
        before
        and permissions.is_gm(permissions.as_seen_by(before, actor), actor.user_id)
        and type(before.encounter) is type(blank.encounter)
    ):
        return before
    if before:
        seen = permissions.as_seen_by(before, actor)
        require(permissions.is_vacant(seen, actor.user_id), "other-game-seated")
    return blank
