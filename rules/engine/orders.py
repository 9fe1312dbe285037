"""Orders: an action given before its moment, and a standing plan. The rules follow them unasked."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from rules.engine.commands import Verb
from rules.engine.encounter import AnyEncounter, Pace
from rules.engine.events import OrderLapsed, PlanEnded
from rules.engine.fighters import NOBODY, SEVERAL, Fighter, FighterId, Plan, Until
from rules.engine.offers import Offer, is_legal, standing_answer
from rules.engine.own_rolls import OwnRolls
from rules.engine.steps import Seat, Step

if TYPE_CHECKING:
    from rules.engine.scene import Scene

FORESEEN = -1
"""The number of the prompt in a foreseen turn, which no real one has."""


def foresee(encounter: AnyEncounter, fighter: FighterId) -> AnyEncounter:
    """A copy in which it is this fighter's turn to choose, and nothing else has changed."""
    foreseen = encounter.copy()
    foreseen.agenda, foreseen.holds, foreseen.take = [], [], None
    foreseen.stage_turn(foreseen[fighter])
    foreseen.agenda[-1].prompt = FORESEEN
    return foreseen


def can_be_ordered(verb: type[Verb]) -> bool:
    """Whether a verb is one that a turn could be spent on, with nobody's leave."""
    return not (verb.gm_only or verb.on_results or verb.brings_numbers or verb.amends())


def ordered_action(encounter: AnyEncounter, plain: dict[str, Any] | None) -> Verb | None:
    """The verb that some orders hold as plain data, if it is one of this game's."""
    for verb in filter(can_be_ordered, encounter.verbs):
        if plain and verb.tag() == plain.get("command"):
            try:
                return msgspec.convert(plain, verb)
            except msgspec.ValidationError:
                return None
    return None


def named_in(verb: Verb, encounter: AnyEncounter) -> list[Fighter]:
    """The fighters at whom a verb is aimed."""
    keys = (key for value in verb.picks().values() for key in str(value).split(SEVERAL))
    return [encounter[FighterId(key)] for key in keys if key in encounter.fighters]


def standing_in_sight(encounter: AnyEncounter, fighter: Fighter) -> list[str]:
    """The ids of those on their feet of whom this fighter knows."""
    return [one.id for one in encounter if one.is_standing and (one.is_seen or not fighter.pc)]


def reason_to_ask(encounter: AnyEncounter, fighter: Fighter) -> Until | None:
    """What has happened, if anything, that the fighter's plan was to last until."""
    orders, standing = fighter.orders, standing_in_sight(encounter, fighter)
    happened = {
        Until.HURT: fighter.hp < orders.hp,
        Until.FRIEND_FALLS: any(
            friend.id in orders.standing and not friend.is_standing
            for friend in encounter.allies_of(fighter)
        ),
        Until.NEWCOMER: not set(standing) <= set(orders.standing),
    }
    reasons = (reason for reason, has in happened.items() if has)
    return next((reason for reason in reasons if orders.until in (reason, Until.ANYTHING)), None)


def review_plan(scene: Scene, fighter: Fighter) -> None:
    """End a plan whose time is up."""
    if fighter.orders.plan and (reason := reason_to_ask(scene.encounter, fighter)):
        fighter.orders = replace(fighter.orders, plan=None, standing=[])
        scene.tell(PlanEnded(fighter.id, reason.value))


def is_answered_by_orders(encounter: AnyEncounter, step: Step, seat: Seat) -> bool:
    """Whether a seat need not wait for a person, unless its orders turn out not to fit."""
    fighter, is_by_post = encounter[seat.fighter], encounter.settings.pace is Pace.POST
    if not seat.blocking or seat.for_gm or encounter.holds or step.gathers_orders:
        return False
    if not step.takes_orders:
        return is_by_post and (isinstance(step, OwnRolls) or not fighter.habits.asks_to_defend)
    orders = fighter.orders
    plan = orders.this_round if is_by_post else orders.plan
    return bool(orders.action) or plan in (Plan.ATTACK, Plan.DEFEND)


def answer_by_orders(scene: Scene, step: Step, fighter: Fighter) -> None:
    """Answer for a seat that `is_answered_by_orders`, or else drop the orders that do not fit."""
    encounter = scene.encounter
    if not step.takes_orders:
        standing_answer(encounter, step, fighter).perform(scene)
    elif fighter.orders.action:
        _follow_action(scene, fighter)
    elif encounter.settings.pace is Pace.POST:
        _by_plan(encounter, step, fighter, fighter.orders.this_round).perform(scene)
    else:
        review_plan(scene, fighter)
        if fighter.orders.plan:
            _by_plan(encounter, step, fighter, fighter.orders.plan).perform(scene)


def _follow_action(scene: Scene, fighter: Fighter) -> None:
    encounter, orders = scene.encounter, fighter.orders
    verb = next((way for way in _ways(encounter, fighter) if _fits(encounter, way)), None)
    # By post, what is left of the round goes by the plan, or else by default.
    stops = verb is None and fighter.habits.asks_to_defend
    rest = orders.plan if stops else orders.plan or Plan.ATTACK
    fighter.orders = replace(orders, action=None, aimed_at=[], this_round=rest)
    if verb:
        verb.perform(scene)
    else:
        scene.tell(OrderLapsed(fighter.id))


def _ways(encounter: AnyEncounter, fighter: Fighter) -> Iterator[Verb]:
    """The action as it was ordered. By post, a blow whose target has fallen turns on another."""
    verb = ordered_action(encounter, fighter.orders.action)
    if verb is None or verb.fighter != fighter.id:
        return
    if set(fighter.orders.aimed_at) <= set(standing_in_sight(encounter, fighter)):
        yield verb
    elif encounter.settings.pace is Pace.POST and _is_a_blow(encounter, verb):
        yield from (replace(verb, target=foe.id) for foe in encounter.foes_in_sight(fighter))


def _is_a_blow(encounter: AnyEncounter, verb: Verb) -> bool:
    target = encounter.fighters.get(getattr(verb, "target", NOBODY))
    is_on_a_friend = target is not None and target.side == encounter[verb.fighter].side
    return "target" in verb.__struct_fields__ and not verb.is_spell and not is_on_a_friend


def _fits(encounter: AnyEncounter, verb: Verb) -> bool:
    is_blind = encounter[verb.fighter].pc and not all(
        one.is_seen for one in named_in(verb, encounter)
    )
    return not is_blind and is_legal(encounter, verb)


def _by_plan(encounter: AnyEncounter, step: Step, fighter: Fighter, plan: Plan | None) -> Verb:
    verbs = {verb.tag(): verb for verb in encounter.verbs}
    for tag in encounter.defensive_actions if plan is Plan.DEFEND else ():
        for offer in Offer(encounter, fighter, verbs[tag], {}).completions():
            return offer.build()
    return step.default(encounter, fighter)
