"""Spirit combat: magic points against magic points, until one side has none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.conditions import after_harm, strike_from_hiding
from rules.engine.events import ValueShifted
from rules.engine.powers.notation import Condition
from rules.runequest.body import consciousness
from rules.runequest.chances import attempt, from_spells, multiple_of, resistance
from rules.runequest.fighter import Fighter
from rules.runequest.magic.events import Preoccupied, SpiritAppeared, SpiritAttacked, SpiritBeaten
from rules.runequest.magic.spells import SPIRIT_DEFENCE
from rules.runequest.rounds.plans import Chore

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

_INT_MULTIPLIER = 3


def attack(scene: Scene, spirit: Fighter, victim: Fighter) -> None:
    """Fight one round, in which both sides roll before either loses anything."""
    spirit.last_target = victim.id
    if not spirit.has_appeared:
        spirit.has_appeared = True
        scene.tell(SpiritAppeared(spirit.id))
        return
    scene.tell(SpiritAttacked(spirit.id, victim.id))
    strike_from_hiding(scene, spirit)
    for task in victim.turn.tasks(Chore.SPIRIT_COMBAT):
        if task.target == spirit.id:  # Two spirits who attack one another fight one combat.
            victim.turn.deeds.remove(task)
            victim.has_appeared = True
    sides = ((spirit, victim), (victim, spirit))
    winners = [(one, other) for one, other in sides if _overcomes(scene, one, other)]
    losses = [(other, scene.roll(one, "spirit-damage", (3,)).total) for one, other in winners]
    for loser, points in losses:
        _drain(scene, loser, points)
    if spirit.is_standing and not victim.is_spirit:
        _distract(scene, victim)


def _overcomes(scene: Scene, fighter: Fighter, other: Fighter) -> bool:
    """One who is asleep makes no roll. A body that is held still has its will."""
    if fighter.is_under(Condition.ASLEEP):
        return False
    defence = other.magic_points + from_spells(scene.encounter, other, SPIRIT_DEFENCE)
    tried = attempt(scene, fighter, "spirit-combat", resistance(fighter.magic_points, defence))
    tried.record.against = other.id
    return tried.level.succeeded


def _drain(scene: Scene, fighter: Fighter, points: int) -> None:
    before = fighter.magic_points
    fighter.magic_points = max(0, before - points)
    scene.tell(ValueShifted(fighter.id, "mp", True, before, fighter.magic_points))
    consciousness.note_magic_points(scene, fighter)
    if not fighter.magic_points:
        scene.tell(SpiritBeaten(fighter.id, fighter.is_spirit))
    after_harm(scene, fighter)


def _distract(scene: Scene, victim: Fighter) -> None:
    """Whatever else the victim has declared needs INT×3. Its actions are then free for defence."""
    deeds = (*victim.turn.deeds, *victim.unfinished)
    if not (scene.encounter.settings.spirits_distract and deeds and victim.can_act):
        return
    chance = multiple_of("int", victim.intelligence, _INT_MULTIPLIER)
    if not attempt(scene, victim, "concentration", chance).level.succeeded:
        victim.turn.actions_used -= sum(deed.cost for deed in victim.turn.deeds)
        victim.turn.deeds, victim.unfinished = [], []
        scene.tell(Preoccupied(victim.id))
