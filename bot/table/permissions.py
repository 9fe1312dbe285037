"""Who may do what. Every command and every button ends up here."""

from msgspec.structs import replace

from bot.table.commands import Claim, HandOver, Import, Join, Leave, Start, StartDuel, TakeOver
from bot.table.state import Actor, Table
from rules.engine import Command, Fighter, FighterId, Refusal, Verb, require
from rules.engine.experience import Earn
from rules.engine.gm_requests import GoOn
from rules.engine.player_commands import OwnAffair
from rules.engine.revising import Revise
from rules.engine.table import Begin


class NeedsConsent(Refusal):
    """A refusal that another's press can lift: the other duellist's, or else a GM's."""

    def __init__(self) -> None:
        super().__init__("gm-only")


def as_seen_by(table: Table, actor: Actor) -> Table:
    """The table with the actor as a GM if they have the GM role and no seat, bar in a duel."""
    seating = table.seating
    if not actor.has_gm_role or seating.duellists:
        return table
    if actor.user_id in (*seating.gms, *seating.players.values()):
        return table
    return replace(table, seating=replace(seating, gms=(*seating.gms, actor.user_id)))


def is_gm(table: Table, user_id: int) -> bool:
    return user_id in table.seating.gms


def is_refereed(table: Table) -> bool:
    """Whether the table has a GM or two duellists. `/forget me` can leave it with neither."""
    return bool(table.seating.gms) or len(table.seating.duellists) > 1


def check_gm(table: Table, user_id: int) -> None:
    require(is_gm(table, user_id), "gm-only" if is_refereed(table) else "no-gm")


def check_may_propose(table: Table, user_id: int) -> None:
    """Refuse anyone but a GM, or a duellist, who may ask for what a GM may do."""
    if user_id not in table.seating.duellists:
        check_gm(table, user_id)


def own_fighters(table: Table, user_id: int) -> list[Fighter]:
    """Those that a user is expected to speak for. A GM's are all that no player has taken."""
    owners = (user_id, None) if is_gm(table, user_id) else (user_id,)
    return [fighter for fighter in table.encounter if table.seating.player_of(fighter) in owners]


def may_act_for(table: Table, user_id: int, fighter: Fighter) -> bool:
    """Whether the user is a GM or the fighter's player."""
    return is_gm(table, user_id) or table.seating.player_of(fighter) == user_id


def check_may_act_for(table: Table, user_id: int, fighter: Fighter) -> None:
    require(may_act_for(table, user_id, fighter), "not-your-fighter", fighter=fighter.id)


def _played_with(table: Table, key: FighterId) -> list[Fighter]:
    """All the fighters of this one's player, even those who have left."""
    encounter, player_of = table.encounter, table.seating.player_of
    player = player_of(encounter[key])
    everyone = (*encounter, *encounter.departed.values())
    return [fighter for fighter in everyone if player and player_of(fighter) == player]


def is_vacant(table: Table, *users: int) -> bool:
    """Whether these users may start afresh here, and take nobody's table by it."""
    encounter, seating = table.encounter, table.seating
    if seating.duellists:
        return encounter.finished or encounter.is_at_leisure
    is_theirs = not seating.gms or any(is_gm(table, user) for user in users)
    return is_theirs and not encounter.fighters


def check(table: Table, actor: Actor, command: Command) -> None:
    """Refuse a command that is not the actor's to give, or not without another's press."""
    _check_right(table, actor, command)
    if not is_gm(table, actor.user_id) and _could_tilt_the_fight(table, actor.user_id, command):
        raise NeedsConsent


def _could_tilt_the_fight(table: Table, user: int, command: Command) -> bool:
    """The one guard on what players do to their own fighters. A fight is on until it is ended."""
    encounter, seating = table.encounter, table.seating
    if isinstance(command, Leave):
        return not encounter.is_at_leisure and not _is_kept_waiting(table, user)
    return command.brings_numbers and bool(encounter.round or seating.duellists)


def _is_kept_waiting(table: Table, user: int) -> bool:
    """Whether a duel waits only for the opponent, who may be gone. Leaving then concedes it."""
    prompt, seating = table.encounter.prompt, table.seating
    awaited = [table.encounter[seat.fighter] for seat in prompt.waiting] if prompt else []
    return user in seating.duellists and user not in map(seating.player_of, awaited)


def _may_take_over(table: Table, actor: Actor) -> bool:
    """A manager always may. With no GM, so may a player, and with no player either, anyone."""
    players = set(filter(None, map(table.seating.player_of, table.encounter)))
    has_a_stake = not players or actor.user_id in (*players, *table.seating.duellists)
    return actor.manages_server or (not is_refereed(table) and has_a_stake)


def _check_right(table: Table, actor: Actor, command: Command) -> None:
    user = actor.user_id
    duelling = user in table.seating.duellists
    match command:
        case Verb(gm_only=True) if duelling:
            # Nobody gives leave to their own fighter.
            fighter = table.encounter.fighters.get(command.fighter)
            if fighter and may_act_for(table, user, fighter) and not isinstance(command, GoOn):
                raise NeedsConsent
        case Verb(gm_only=False) | Leave() | HandOver() | OwnAffair() | Revise():
            require(
                command.fighter in table.encounter.fighters, "no-such-fighter", text=command.fighter
            )
            check_may_act_for(table, user, table.encounter[command.fighter])
            if isinstance(command, Verb):
                command.check_for_player(table.encounter, _played_with(table, command.fighter))
        case Earn(marks=marks):
            for fighter in table.encounter:
                if fighter.id in marks:
                    check_may_act_for(table, user, fighter)
        case Join() | Claim():
            require(not table.seating.duellists, "duel-is-closed")
        case Begin():
            require(is_gm(table, user) or own_fighters(table, user), "no-fighter")
        case TakeOver():
            require(_may_take_over(table, actor), "managers-only")
        case StartDuel():
            require(is_vacant(table, *command.duellists), "table-taken")
        case Start() | Import() if is_vacant(table, user):
            pass
        case Start():
            require(is_gm(table, user), "table-taken" if is_refereed(table) else "no-gm")
        case _ if duelling:
            raise NeedsConsent
        case _:
            check_gm(table, user)
