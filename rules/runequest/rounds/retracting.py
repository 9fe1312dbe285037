"""The GM takes back what a fighter has declared, before the ranks or in the middle of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.runequest.attack.defend import Defend
from rules.runequest.attack.exchange import Exchange
from rules.runequest.attack.launch import Retargeting
from rules.runequest.fighter import Fighter
from rules.runequest.rounds.declaring import Declaring
from rules.runequest.rounds.plans import Turn
from rules.runequest.rounds.ranks import Ranks

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight


def has_declared(fight: Fight, fighter: Fighter) -> bool:
    """Whether a deed or a move is still to come, or a blow is waiting to be rolled."""
    turn = fighter.turn
    if fight.is_declaring:
        return turn != Turn()
    will_move = turn.movement is not None and not turn.movement.begun
    is_to_come = turn.deeds or will_move or _blow_under_way(fight, fighter)
    return bool(fighter.unfinished or (is_to_come and _ranks_are_running(fight)))


def retract(fight: Fight, fighter: Fighter, *, again: bool) -> None:
    """Strike out all that is to come. Its actions are free, for defence or to declare `again`."""
    if fight.is_declaring:
        fighter.turn = fighter.turn.afresh() if again else Turn(ready=True)
        return
    _halt_blow(fight, fighter)
    _refund(fighter)
    if again and _ranks_are_running(fight):
        _ask_again(fight, fighter)


def _ranks_are_running(fight: Fight) -> bool:
    return any(isinstance(step, Ranks) for step in fight.agenda)


def _blow_under_way(fight: Fight, fighter: Fighter) -> Defend | Retargeting | None:
    for step in fight.agenda:
        if isinstance(step, Defend) and step.exchange.attacker == fighter.id:
            return step
        if isinstance(step, Retargeting) and step.attacker == fighter.id:
            return step
    return None


def _halt_blow(fight: Fight, fighter: Fighter) -> None:
    """Put a blow that waits for an answer back among the deeds to come."""
    step = _blow_under_way(fight, fighter)
    if step is None:
        return
    fight.agenda.remove(step)
    if isinstance(step, Retargeting):
        fighter.turn.deeds.append(step.strike)
        return
    fighter.turn.deeds.append(step.exchange.strike)
    fighter.turn.exertions -= step.exchange.strike.cost
    _stand_down(fight[step.exchange.strike.target], step.exchange)


def _stand_down(target: Fighter, exchange: Exchange) -> None:
    """Give the target back what meeting the blow had used up."""
    target.lost_parries += exchange.parry_lost
    target.lost_dodges += exchange.dodge_lost
    if interception := exchange.interception:
        target.turn.deeds.append(interception)
        target.turn.exertions -= interception.cost


def _refund(fighter: Fighter) -> None:
    """An attack whose first blow has been struck stays spent."""
    turn = fighter.turn
    unbegun = turn.strikes if any(strike.cost for strike in turn.strikes) else []
    unused = {f"{strike.weapon}.attack" for strike in unbegun}
    turn.skills_used = [skill for skill in turn.skills_used if skill not in unused]
    promised = sum(deed.cost for deed in turn.deeds) + len(fighter.unfinished)
    turn.actions_used = max(0, turn.actions_used - promised)
    turn.deeds, fighter.unfinished = [], []
    if turn.movement and not turn.movement.begun:
        turn.movement = None


def _ask_again(fight: Fight, fighter: Fighter) -> None:
    fighter.turn.ready = False
    fight.agenda[-1].prompt = 0  # Whatever is being asked now is then put to the table afresh.
    if step := fight.pending(Declaring):
        step.only.append(fighter.id)
    else:
        fight.push(Declaring(only=[fighter.id]))
