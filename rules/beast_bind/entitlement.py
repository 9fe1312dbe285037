"""Who may act just now, by what right, and what that costs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind.deeds import Deed, Way
from rules.beast_bind.fighter import Fighter, Life
from rules.beast_bind.order import are_simultaneous
from rules.engine import Refusal, require

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight


def ways_to_act(fight: Fight, fighter: Fighter) -> list[Way]:
    """The ways in which a fighter may act just now, the cheapest first."""
    if fight.is_at_leisure:
        return [Way.LEISURE]
    if offer := fight.love_offer:
        return [Way.LOVE] if offer.stands_for(fight, fighter) else []
    if window := fight.window:
        return ways_to_react(fight, fighter, window.deed)
    if not fight.is_choosing:
        return []
    if any(chooser is fighter for chooser in choosers(fight)):
        return [Way.TURN]
    return [Way.WAIVER] if fighter.waived else []


def choosers(fight: Fight) -> list[Fighter]:
    """Those who may declare in this turn: its NPCs, in any order, and only then its PCs."""
    due = [fight[key] for key in fight.turn.to_act] if fight.turn else []
    due = [member for member in due if not member.gone and member.life is not Life.TRUE_DEATH]
    due = [member for member in due if member.is_down or member.is_ready]
    return [member for member in due if not member.pc] or due


def with_a_claim(fight: Fight, trigger: Deed) -> list[Fighter]:
    """The few who have anything that could buy a reaction. The rest need no closer look."""
    members = fight.turn.members if fight.turn else ()
    declarer = fight[trigger.fighter]
    return [
        fighter
        for key, fighter in fight.fighters.items()
        if (fighter.sin or fighter.waiting_since or fighter.waived or key in members)
        and key != trigger.fighter
        and (declarer.is_seen or (fighter.side == declarer.side and not fighter.is_seen))
    ]


def ways_to_react(fight: Fight, fighter: Fighter, trigger: Deed) -> list[Way]:
    """The ways in which a fighter may react to `trigger` by itself, the cheapest first."""
    if fighter.id == trigger.fighter or not fighter.is_ready:
        return []
    ways = [Way.WAIT] if fighter.is_waiting else []
    has_action = fight.turn and fighter.id in fight.turn.to_act
    if has_action and are_simultaneous(fight, fighter.id, trigger.fighter):
        ways.append(Way.TIE)
    if fighter.waived:
        ways.append(Way.WAIVER)
    if fighter.sin >= fight.settings.interrupt_cost and not fighter.has_interrupted:
        ways.append(Way.SIN)
    return ways


def why_not(fight: Fight, fighter: Fighter) -> Refusal:
    """The reason that a fighter has no way to act."""
    if not fight.agenda:
        return Refusal("no-round")
    if window := fight.window:
        if window.deed.fighter == fighter.id:
            return Refusal("own-action", fighter=fighter.id)
        if fighter.has_interrupted:
            return Refusal("has-interrupted", fighter=fighter.id)
        return Refusal("cannot-react", fighter=fighter.id, cost=fight.settings.interrupt_cost)
    if fight.is_choosing:
        is_due = fight.turn and fighter.id in fight.turn.to_act
        acting = [chooser.id for chooser in choosers(fight)]
        reason = "npcs-first" if is_due else "not-your-turn"
        return Refusal(reason, fighter=fighter.id, acting=acting)
    return Refusal("too-late-to-react") if fight.blow else Refusal("not-asked", fighter=fighter.id)


def has_love_to_give(fight: Fight, giver: Fighter) -> bool:
    """Whether the giver can act, is in its own turn, and has the love for an interrupt."""
    is_own_turn = fight.turn is not None and giver.id in fight.turn.members
    return is_own_turn and giver.love >= fight.settings.interrupt_cost and giver.is_ready


def can_take_love(giver: Fighter, taker: Fighter, trigger: Deed | None) -> bool:
    """Whether the taker could interrupt `trigger` on the giver's love."""
    is_declarer = trigger is not None and trigger.fighter == taker.id
    return taker.is_ready and not (taker is giver or taker.has_interrupted or is_declarer)


def could_fund_an_ally(fight: Fight, giver: Fighter, trigger: Deed) -> bool:
    """Whether the giver's love could buy any ally an interrupt of `trigger`."""
    return has_love_to_give(fight, giver) and any(
        can_take_love(giver, ally, trigger) and not ally.declines_all
        for ally in fight.allies_of(giver)
    )


def check_love(fight: Fight, giver: Fighter) -> None:
    """Refuse a giver who cannot offer love just now."""
    giver.check_ready()
    require(fight.turn and giver.id in fight.turn.members, "love-off-turn", fighter=giver.id)
    cost = fight.settings.interrupt_cost
    require(giver.love >= cost, "no-love", fighter=giver.id, cost=cost)
    if not (fight.is_choosing or fight.window):
        raise why_not(fight, giver)


def pay(fight: Fight, fighter: Fighter, way: Way, giver: Fighter | None = None) -> None:
    """Spend what entitles the fighter to act: its action, its wait, its sin or the giver's love."""
    fighter.waived = False
    match way:
        case Way.TURN | Way.TIE:
            assert fight.turn
            fight.turn.to_act.remove(fighter.id)
        case Way.WAIT:
            # Waiting was that round's action. In a later round, the reaction is.
            fighter.action_spent |= fighter.waiting_since != fight.round
            fighter.waiting_since = None
        case Way.SIN:
            fighter.sin -= fight.settings.interrupt_cost
            fighter.has_interrupted = True
        case Way.LOVE:
            assert giver
            giver.love -= fight.settings.interrupt_cost
            fighter.has_interrupted = True


def refund(fight: Fight, fighter: Fighter, way: Way) -> None:
    """Give back what `pay` took. A friend's love is not traced, so an action stands in for it."""
    match way:
        case Way.TURN | Way.TIE if fight.turn:
            fight.turn.to_act.append(fighter.id)
        case Way.WAIT:
            fighter.waiting_since = fight.round
        case Way.SIN:
            fighter.sin += fight.settings.interrupt_cost
            fighter.has_interrupted = False
        case Way.LOVE | Way.WAIVER:
            fighter.granted_actions += 1
