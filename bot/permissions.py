"""Who may do what. Every command and every button ends up here."""

from msgspec.structs import replace

from bot import changes
from bot.table import Actor, Table
from rules.engine import Command, Fighter, FighterId, Refusal, Verb, require
from rules.engine.asking import GoOn
from rules.engine.habits import OwnAffair
from rules.engine.revising import Revise
from rules.engine.table import Begin


class NeedsConsent(Refusal):
    """Someone else can allow this with a press: the other duellist, or else a GM."""

    def __init__(self) -> None:
        super().__init__("gm-only")


def as_seen_by(table: Table, actor: Actor) -> Table:
    """The server's GM role makes a GM of anyone who is not playing here, except in a duel."""
    seating = table.seating
    if (
        not actor.has_gm_role
        or seating.duellists
        or actor.user_id in (*seating.gms, *seating.players.values())
    ):
        return table
    return replace(table, seating=replace(seating, gms=(*seating.gms, actor.user_id)))


def is_gm(table: Table, user_id: int) -> bool:
    return user_id in table.seating.gms


def check_gm(table: Table, user_id: int) -> None:
    require(is_gm(table, user_id), "gm-only")


def check_may_propose(table: Table, user_id: int) -> None:
    """For what a GM may do, and a duellist may ask to."""
    if user_id not in table.seating.duellists:
        check_gm(table, user_id)


def own_fighters(table: Table, user_id: int) -> list[Fighter]:
    """Those that a user is expected to speak for. A GM's are all that no player has taken."""
    owners = (user_id, None) if is_gm(table, user_id) else (user_id,)
    return [each for each in table.encounter if table.seating.player_of(each) in owners]


def may_act_for(table: Table, user_id: int, fighter: Fighter) -> bool:
    return is_gm(table, user_id) or table.seating.player_of(fighter) == user_id


def check_may_act_for(table: Table, user_id: int, fighter: Fighter) -> None:
    require(may_act_for(table, user_id, fighter), "not-your-fighter", fighter=fighter.id)


def _played_with(table: Table, key: FighterId) -> list[Fighter]:
    """All the fighters of this one's player, even those who have left."""
    encounter, player_of = table.encounter, table.seating.player_of
    player = player_of(encounter[key])
    everyone = (*encounter, *encounter.departed.values())
    return [each for each in everyone if player and player_of(each) == player]


def is_vacant(table: Table) -> bool:
    """Whether anyone may start afresh here: nobody is seated or in charge, or a duel is over."""
    return (
        not table.encounter.fighters
        or not table.seating.referees
        or bool(
            table.seating.duellists and (table.encounter.finished or table.encounter.is_at_leisure)
        )
    )


def check(table: Table, actor: Actor, command: Command) -> None:
    user, duelling = actor.user_id, actor.user_id in table.seating.duellists
    match command:
        case Verb(gm_only=True) if duelling:
            # Nobody gives leave to their own fighter.
            fighter = table.encounter.fighters.get(command.fighter)
            if fighter and may_act_for(table, user, fighter) and not isinstance(command, GoOn):
                raise NeedsConsent
        case Verb(gm_only=False) | changes.Leave() | changes.HandOver() | OwnAffair():
            require(
                command.fighter in table.encounter.fighters, "no-such-fighter", text=command.fighter
            )
            check_may_act_for(table, user, table.encounter[command.fighter])
            if isinstance(command, Verb):
                command.check_for_player(table.encounter, _played_with(table, command.fighter))
        case Revise():
            require(
                command.fighter in table.encounter.fighters, "no-such-fighter", text=command.fighter
            )
            is_fighting = table.encounter.round and not table.encounter.finished
            if not is_gm(table, user) and (is_fighting or duelling):
                raise NeedsConsent
            check_may_act_for(table, user, table.encounter[command.fighter])
        case changes.Join() | changes.Claim():
            require(not table.seating.duellists, "duel-is-closed")
        case Begin():
            require(is_gm(table, user) or own_fighters(table, user), "no-fighter")
        case changes.TakeOver():
            require(actor.manages_server, "managers-only")
        case changes.StartDuel():
            require(is_vacant(table), "table-taken")
        case changes.Start() | changes.Import() if is_vacant(table):
            pass
        case changes.Start():
            require(is_gm(table, user), "table-taken")
        case _ if duelling:
            raise NeedsConsent
        case _:
            check_gm(table, user)
