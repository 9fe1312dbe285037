"""Initiative, which is kept for the whole fight, and the turns that follow from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.beast_bind.fighter import MAX_EXTRA_ACTIONS, Fighter, Life, Spot
from rules.engine import FighterId
from rules.engine.effects import factor_of, from_effects
from rules.engine.formulas import formula

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class Turn(Struct):
    """The turn of all who tie in one pass. What they do is simultaneous."""

    extra: int
    """0 in the main pass, 1 for the first extra actions, and so on."""
    members: dict[FighterId, Spot]
    """With where each stood as the turn opened."""
    to_act: list[FighterId]
    unleashed: list[FighterId] = []
    """PCs who have just taken monster form, which is told together with what is done next."""


def roll_initiative(scene: Scene, fighter: Fighter) -> None:
    fighter.initiative_roll = scene.roll(fighter, "initiative", *formula(fighter.initiative)).total


def rank(fight: Fight, fighter: Fighter) -> int:
    """A fighter's place by initiative alone. Lower is sooner."""
    rolled = fighter.initiative_roll or 0
    return -rolled if fight.settings.initiative_order == "high" else rolled


def precedence(fight: Fight, fighter: Fighter) -> tuple[int, bool, int]:
    """A sort key by initiative. Among equals, NPCs go first, and then whoever joined first."""
    return rank(fight, fighter), fighter.pc, int(fighter.id[1:])


def in_order(fight: Fight, fighters: Iterable[Fighter]) -> list[Fighter]:
    """The fighters in the order in which they act."""
    return sorted(fighters, key=lambda fighter: precedence(fight, fighter))


def turns_due(fight: Fight, fighter: Fighter) -> int:
    """How many turns a fighter has this round. The falsely dead keep one, in which to revive."""
    is_in = fighter.initiative_roll is not None and fighter.first_round <= fight.round
    if not is_in or fighter.life is Life.TRUE_DEATH:
        return 0
    return 1 if fighter.is_down else _turns_if_standing(fight, fighter)


def _turns_if_standing(fight: Fight, fighter: Fighter) -> int:
    extra = fighter.extra_actions + fighter.granted_actions
    if fighter.effects:
        extra += sum(effect.amount for effect in from_effects(fight, fighter, "extra-actions"))
        extra = ceil(extra * factor_of(fighter, "extra-actions"))
    return 1 + min(max(0, extra), MAX_EXTRA_ACTIONS)


def next_to_act(fight: Fight) -> list[Fighter]:
    """Those who share the next turn.

    Worked out afresh each time, so that deaths and granted actions count at once.
    """
    by_place: dict[tuple[int, int], list[Fighter]] = defaultdict(list)
    for fighter in fight:
        if fighter.turns_taken < turns_due(fight, fighter):
            by_place[fighter.turns_taken, rank(fight, fighter)].append(fighter)
    return in_order(fight, by_place[min(by_place)]) if by_place else []


def pass_over_the_dead(fight: Fight, acting: Fighter) -> None:
    """As a turn opens, the extra turns that have gone by are lost, even to one who then revives."""
    if not acting.turns_taken:
        return
    for dead in fight:
        if dead.is_down:
            is_passed = rank(fight, dead) <= rank(fight, acting)
            gone_by = acting.turns_taken + 1 if is_passed else acting.turns_taken
            dead.turns_taken = max(dead.turns_taken, min(gone_by, _turns_if_standing(fight, dead)))


def passes(fight: Fight, fighters: Iterable[Fighter]) -> list[list[list[Fighter]]]:
    """The whole round for these fighters: each pass, its turns, and those who tie in each."""
    due = [(fighter, turns_due(fight, fighter)) for fighter in in_order(fight, fighters)]
    return [
        _tied(fight, [fighter for fighter, turns in due if turns > extra])
        for extra in range(max((turns for _, turns in due), default=0))
    ]


def _tied(fight: Fight, fighters: list[Fighter]) -> list[list[Fighter]]:
    return [list(tied) for _, tied in groupby(fighters, lambda fighter: rank(fight, fighter))]


def are_simultaneous(fight: Fight, one: FighterId, other: FighterId) -> bool:
    """Whether two different fighters share the turn that is open."""
    members = fight.turn.members if fight.turn else ()
    return one != other and one in members and other in members
