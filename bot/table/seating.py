"""Changes to who is who at a table."""

from msgspec.structs import replace

from bot.table.commands import Appoint, Claim, HandOver, Speak, TakeOver
from bot.table.state import UNDO_DEPTH, Actor, Seating, Table, claim_key
from rules.engine import Command, Fighter, require
from rules.engine.encounter import AnyEncounter
from rules.engine.names import likeness

MOST_GMS = 25
MOST_OLD_CLAIMS = 2 * UNDO_DEPTH
"""To fighters whom the encounter no longer has. Undo or an import may bring one back."""


def with_player(seating: Seating, fighter: Fighter, user_id: int | None) -> Seating:
    """The seating with a fighter given to a user, or to nobody."""
    players = seating.players | {claim_key(fighter): user_id}
    return replace(seating, players={key: user for key, user in players.items() if user})


def seated(
    seating: Seating, encounter: AnyEncounter, fighter: Fighter, user_id: int | None
) -> Seating:
    """`with_player`, less the oldest claims to fighters who are long gone."""
    seating = with_player(seating, fighter, user_id)
    known = set(map(claim_key, (*encounter, *encounter.departed.values())))
    dropped = set([key for key in seating.players if key not in known][:-MOST_OLD_CLAIMS])
    players = {key: user for key, user in seating.players.items() if key not in dropped}
    return replace(seating, players=players)


def check_may_return(table: Table, actor: Actor, sheet: Fighter) -> None:
    """Refuse the name of another player's departed PC.

    A PC who left comes back with their wounds, and only to their own player.
    """
    for earlier in table.encounter.departed.values():
        if likeness(earlier.name) == likeness(sheet.name):
            player = table.seating.player_of(earlier)
            require(player in (None, actor.user_id), "name-taken", text=sheet.name)


def reseat(table: Table, actor: Actor, command: Command) -> Seating:
    """The seating after a command that changes only who is who, or the language."""
    seating = table.seating
    match command:
        case Claim(fighter=key):
            require(key in table.encounter.fighters, "no-such-fighter", text=key)
            fighter = table.encounter[key]
            require(fighter.pc and not seating.player_of(fighter), "fighter-taken", fighter=key)
            return seated(seating, table.encounter, fighter, actor.user_id)
        case HandOver(fighter=key, user=user):
            fighter = table.encounter[key]
            require(fighter.pc, "not-a-pc", fighter=key)
            return seated(seating, table.encounter, fighter, user)
        case Appoint(user=user, revoke=True):
            require(user in seating.gms[1:], "not-a-co-gm")
            return replace(seating, gms=tuple(gm for gm in seating.gms if gm != user))
        case Appoint(user=user):
            require(
                user in seating.gms or len(seating.gms) < MOST_GMS, "too-many-gms", limit=MOST_GMS
            )
            return replace(seating, gms=tuple(dict.fromkeys((*seating.gms, user))), duellists=())
        case TakeOver():
            return replace(seating, gms=(actor.user_id,), duellists=())
        case Speak(language=language):
            return replace(seating, language=language, chose_language=True)
    return seating
