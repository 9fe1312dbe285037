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
    """Set up a fight with the party that is seated, or else with the command's."""
    table = _continued(before, blank, actor)
    require(table.encounter.is_at_leisure, "fight-in-progress")
    encounter = table.encounter.copy()
    events = []
    if encounter.round:
        advance(encounter, End(), dice)
    party = [] if any(fighter.pc for fighter in encounter) else command.party
    if newcomers := party + command.foes:
        events = advance(encounter, Add(newcomers), dice)
    # Undo never crosses a start.
    encounter.take = None
    table = replace(table, history=History()).advanced(encounter, [])
    return Ruling(actor, command, before, table, events)


def start_duel(
    before: Table | None, blank: Table, actor: Actor, command: StartDuel, dice: Dice
) -> Ruling:
    """Seat two duellists at a new table, and begin their fight."""
    encounter = blank.encounter
    seating = replace(blank.seating, gms=(), duellists=tuple(command.duellists))
    events = advance(encounter, Add(command.fighters), dice) + advance(encounter, Begin(), dice)
    events = [event for event in events if not isinstance(event, Joined)]
    for fighter, user in zip(encounter, command.duellists, strict=True):
        seating = with_player(seating, fighter, user)
    table = replace(blank, seating=seating).advanced(encounter, [])
    return Ruling(actor, command, before, table, events)


def restore(before: Table | None, blank: Table, actor: Actor, command: Import) -> Ruling:
    """Put an imported encounter on the table."""
    table = _continued(before, blank, actor)
    command.encounter.succeed(table.encounter)
    return Ruling(actor, command, before, table.advanced(command.encounter, []), [])


def _continued(before: Table | None, blank: Table, actor: Actor) -> Table:
    """A GM's party stays seated for the next fight of the same game."""
    if before:
        seen = permissions.as_seen_by(before, actor)
        is_same_game = type(before.encounter) is type(blank.encounter)
        if is_same_game and permissions.is_gm(seen, actor.user_id):
            return before
        require(permissions.is_vacant(seen, actor.user_id), "other-game-seated")
    return blank
