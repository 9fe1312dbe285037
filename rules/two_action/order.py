"""Initiative: rolled once, and kept until a wait or an intercept changes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.engine import FighterId
from rules.engine.events import ValueChanged
from rules.engine.throws import throw, total_of
from rules.two_action import totals
from rules.two_action.events import InitiativeChanged, OrderSet
from rules.two_action.fighter import Fighter

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene

BEST_DICE = 12


def by_initiative(fighters: Iterable[Fighter]) -> list[Fighter]:
    """Sort highest first. Ties go to the higher Intellect, then PCs, then the order given."""
    return sorted(
        fighters,
        key=lambda fighter: (-(fighter.initiative or 0), -fighter.intellect, not fighter.pc),
    )


def roll_missing(scene: Scene) -> None:
    """Roll initiative for everyone who has none."""
    fight = scene.encounter
    newcomers = [other for other in fight if other.initiative is None]
    if not newcomers:
        return
    told = OrderSet([])
    if not all(newcomer.hidden for newcomer in newcomers):
        scene.tell(told)
    for fighter in newcomers:
        parts = totals.initiative(fight, fighter)
        fighter.initiative = throw(scene, fighter, "initiative", parts).total
    told.fighters = [other.id for other in by_initiative(fight) if other.can_act]


def is_secret(fight: Fight, fighter: Fighter) -> bool:
    """Whether this fighter's initiative would give away that of an NPC who is still closed."""
    if fighter.follows is None:
        return False
    return fighter.follows not in fight.fighters or fight[fighter.follows].is_closed


def change(
    scene: Scene, fighter: Fighter, initiative: int, cause: str, follows: FighterId | None = None
) -> None:
    """Give a fighter a new initiative, which may come from that of the NPC that it `follows`."""
    against = fighter.follows if is_secret(scene.encounter, fighter) else follows
    scene.tell(InitiativeChanged(fighter.id, cause, fighter.initiative or 0, initiative, against))
    fighter.initiative, fighter.follows = initiative, follows


def put_beside(scene: Scene, fighter: Fighter, other: Fighter, lead: int, cause: str) -> None:
    """Set initiative to the other's plus `lead`. It is as secret as the number it comes from."""
    follows = other.id if other.is_closed else other.follows
    change(scene, fighter, (other.initiative or 0) + lead, cause, follows)


def after_typing(scene: Scene, fighter: Fighter) -> None:
    """Make a typed initiative the fighter's own, without telling a secret one that it replaces."""
    if is_secret(scene.encounter, fighter):
        for event in scene.events:
            if isinstance(event, ValueChanged) and event.key == "initiative":
                event.secret_before = "?"
    fighter.follows = None


def reward_biding(scene: Scene, fighter: Fighter) -> None:
    """Raise a bider's initiative as if the dice had shown 12. It never goes down."""
    best = BEST_DICE + total_of(totals.initiative(scene.encounter, fighter))
    now = fighter.initiative or 0
    change(scene, fighter, max(best, now), "bide", fighter.follows if now > best else None)
    fighter.drop_stance()
