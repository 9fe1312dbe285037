"""Catching a disease, its course during rest, and its cure."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.runequest.body.consciousness import die
from rules.runequest.body.illness import WORST_DEGREE, Disease, Illness
from rules.runequest.chances import attempt, stamina
from rules.runequest.fighter import Fighter
from rules.runequest.magic.events import Cured, Exposed, Sickened
from rules.runequest.sheet import CHARACTERISTICS

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene


def expose(scene: Scene, fighter: Fighter, disease: Disease, *, is_certain: bool) -> None:
    """Roll CON×5 until it succeeds, for a degree with each failure. The worse case counts."""
    degree = 1 if is_certain else 0
    while degree < WORST_DEGREE and not _fights_it(scene, fighter, disease):
        degree += 1
    earlier = fighter.diseases.get(disease)
    if degree > (earlier.degree if earlier else 0):
        fighter.diseases[disease] = Illness(degree)
    standing = fighter.diseases[disease].degree if degree else 0
    scene.tell(Exposed(fighter.id, disease, bool(degree), standing))


def cure(scene: Scene, fighter: Fighter, disease: Disease) -> None:
    """End a disease. What it has taken stays lost."""
    del fighter.diseases[disease]
    scene.tell(Cured(fighter.id, disease))


def run_course(scene: Scene, fighter: Fighter, minutes: int) -> None:
    """Let time pass for each of a fighter's diseases."""
    for disease in list(fighter.diseases):
        if not fighter.dead:
            _run(scene, fighter, disease, minutes)


def _run(scene: Scene, fighter: Fighter, disease: Disease, minutes: int) -> None:
    """Each point lost is followed by CON×5 to ease it by a degree. The last point is fatal."""
    illness, key = fighter.diseases[disease], disease.characteristic
    attribute = CHARACTERISTICS[key]
    before = score = getattr(fighter, attribute)
    illness.minutes += minutes
    while score and illness.degree and illness.minutes >= illness.minutes_a_point:
        illness.minutes -= illness.minutes_a_point
        score -= 1
        if score:
            setattr(fighter, attribute, score)
            fighter.drained[key] = fighter.drained.get(key, 0) + 1
            illness.degree -= _fights_it(scene, fighter, disease)
    if score == before:
        return
    fighter.typed(key)
    if disease is Disease.SOUL_WASTE:
        fighter.magic_points = min(fighter.magic_points, fighter.power)
    scene.tell(Sickened(fighter.id, disease, key, before, score, illness.degree))
    if not score:
        die(scene, fighter, "disease")
    elif not illness.degree:
        cure(scene, fighter, disease)


def _fights_it(scene: Scene, fighter: Fighter, disease: Disease) -> bool:
    return attempt(scene, fighter, "disease", stamina(fighter), disease.value).level.succeeded
