"""Flesh and blood, armour, the two deaths and revival."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind.events import Died, Felled, FleshRolled, Healed, Revived, Wounded
from rules.beast_bind.fighter import Care, Fighter, Kind, Life
from rules.beast_bind.gear import Form
from rules.engine import Modifier
from rules.engine.conditions import after_harm, use_up
from rules.engine.effects import from_effects, with_factors
from rules.engine.formulas import formula

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


def roll_flesh(scene: Scene, fighter: Fighter) -> None:
    """Roll full flesh and blood, unless that has been done in this scenario."""
    if fighter.fp_max is None:
        left = fighter.fp
        fighter.fp_max = max(1, scene.roll(fighter, "flesh", (6,), fighter.fp_before_die).total)
        fighter.set_fp(fighter.fp_max if left is None else left)
        scene.tell(FleshRolled(fighter.id, fighter.fp_max))


def protection(fight: Fight, fighter: Fighter) -> list[Modifier]:
    """What is taken off a hit: armour, effects, and in monster form the humanity modifier."""
    parts = [Modifier("armour", fighter.in_form("armour")), *from_effects(fight, fighter, "armour")]
    parts = with_factors(fighter, parts, "armour")
    if fighter.form is Form.MONSTER and fighter.humanity is not None:
        parts.append(Modifier("humanity", fight.settings.armour_for(fighter.humanity)))
    return parts


def strike(scene: Scene, fighter: Fighter, force: int, *, simultaneous: bool) -> bool:
    """A hit, of which armour stops what it can. True if any got through."""
    fight = scene.encounter
    parts = protection(fight, fighter)
    stopped = max(0, sum(part.amount for part in parts))
    scene.roll(fighter, "protection", (), stopped).modifiers = parts
    told = _lose(scene, fighter, force, stopped)
    told.by_attack = True
    counts_humanity = fighter.form is Form.MONSTER and fighter.humanity is not None
    told.lacks_table = counts_humanity and not fight.settings.humanity_armour
    use_up(scene, fighter, "armour")
    _follow_loss(scene, fighter, told.amount, simultaneous)
    return told.harmed


def wound(scene: Scene, fighter: Fighter, amount: int, *, simultaneous: bool = False) -> None:
    """Harm that no armour stops."""
    _lose(scene, fighter, amount, 0)
    _follow_loss(scene, fighter, amount, simultaneous)


def _follow_loss(scene: Scene, fighter: Fighter, amount: int, simultaneous: bool) -> None:
    if simultaneous and fighter.hp <= 0 and not (fighter.falling or fighter.is_down):
        fighter.falling = True
        scene.tell(Felled(fighter.id))
    settle(scene, fighter)
    if amount:
        after_harm(scene, fighter)


def _lose(scene: Scene, fighter: Fighter, force: int, stopped: int) -> Wounded:
    roll_flesh(scene, fighter)
    before = fighter.hp
    amount = max(0, force - stopped)
    fighter.set_fp(before - amount)
    told = Wounded(fighter.id, force, stopped, amount, before, fighter.hp, amount > 0, False)
    scene.tell(told)
    return told


def settle(scene: Scene, fighter: Fighter) -> None:
    """Die at 0 FP or less, unless a simultaneous turn is still open."""
    if fighter.hp > 0:
        fighter.falling = False
    elif not (fighter.falling or fighter.is_down):
        has_false_death = fighter.false_death and fighter.kind is not Kind.HUMAN
        fighter.life = Life.FALSE_DEATH if has_false_death else Life.TRUE_DEATH
        fighter.waiting_since = None
        scene.tell(Died(fighter.id, fighter.life.value))


def let_fall(scene: Scene, fighter: Fighter) -> None:
    """End the reprieve of a fighter who was felled by a simultaneous blow."""
    if fighter.falling:
        fighter.falling = False
        settle(scene, fighter)


def heal(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Restore flesh and blood, to no more than full."""
    before = fighter.hp
    fighter.set_fp(before + amount)
    if fighter.fp is None and not is_worsening(fighter):
        fighter.minutes = 0
    scene.tell(Healed(fighter.id, fighter.hp - before, before, fighter.hp))
    settle(scene, fighter)


def is_worsening(fighter: Fighter) -> bool:
    """Whether this is a neglected human, who loses 1 FP an hour."""
    return fighter.kind is Kind.HUMAN and fighter.care is Care.NEGLECTED


def revive(scene: Scene, fighter: Fighter) -> None:
    """Bring a fighter back from false death, with the FP that the setting gives."""
    told = Revived(fighter.id, 0)
    scene.tell(told)
    roll_flesh(scene, fighter)
    rolled = scene.roll(fighter, "revival", *formula(scene.encounter.settings.revive_fp))
    fighter.life, fighter.minutes = Life.ALIVE, 0
    fighter.set_fp(max(1, rolled.total))
    told.fp = fighter.hp


def follow_edit(scene: Scene, fighter: Fighter, key: str) -> None:
    """Keep FP and death in step, whichever of them the GM has typed."""
    if key == "hp" and fighter.hp > 0 and fighter.is_down:
        fighter.life, fighter.minutes = Life.ALIVE, 0
    elif key == "life" and not fighter.is_down and fighter.hp <= 0:
        fighter.set_fp(1)
        fighter.minutes = 0
    elif fighter.kind is Kind.HUMAN and fighter.is_down:
        fighter.life = Life.TRUE_DEATH
    if fighter.is_down:
        fighter.waiting_since, fighter.falling = None, False
    if key == "care" or (fighter.fp is None and not is_worsening(fighter)):
        fighter.minutes = 0
    settle(scene, fighter)
