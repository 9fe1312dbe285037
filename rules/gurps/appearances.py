"""A fight as it looks to a player, for advice that must not rest on the GM's secrets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.engine.fighters import Effect, Health
from rules.gurps.fighter import Bout, Fighter
from rules.gurps.gear import Weapon

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight

_HP_LOST = {Health.HURT: 3, Health.BADLY_HURT: 7}
"""What gives that look to a fighter with the usual 10."""
_SHOWN_IN_THE_ODDS = "to-be-hit"


def as_seen_by(fight: Fight, viewer: Fighter) -> Fight:
    """The fight without its hidden NPCs, and with an average fighter for each closed one.

    It shares all else with the real fight, so it is only to be read.
    """
    fighters, departed = {}, dict(fight.departed)
    for fighter in fight:
        if fighter is viewer or fighter.is_open:
            fighters[fighter.id] = fighter
        elif fighter.is_seen:
            fighters[fighter.id] = _lookalike(fighter)
        else:
            departed[fighter.id] = Fighter(name=fighter.name, id=fighter.id, gone=True)
    return replace(fight, fighters=fighters, departed=departed)


def _lookalike(fighter: Fighter) -> Fighter:
    """An average fighter, who has only what anyone can see of this one."""
    lookalike = Fighter(
        name=fighter.name,
        id=fighter.id,
        side=fighter.side,
        gone=fighter.gone,
        hp_lost=_HP_LOST.get(fighter.health, 0),
        bout=Bout(target=fighter.bout.target),
        weapons=[Weapon(held.name)] if (held := fighter.in_hand) else [],
        effects=[_without_figures(effect) for effect in fighter.effects],
    )
    for name in fighter.placement:
        setattr(lookalike, name, getattr(fighter, name))
    return lookalike


def _without_figures(effect: Effect) -> Effect:
    shown = {key: size for key, size in effect.modifiers.items() if key == _SHOWN_IN_THE_ODDS}
    return replace(effect, modifiers=shown, factors={})
