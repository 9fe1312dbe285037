"""The table for a fumbled casting. What no rule can carry out is told to the GM in words."""

from __future__ import annotations

from bisect import bisect_left
from enum import StrEnum
from typing import TYPE_CHECKING

from rules.engine.powers import targets
from rules.gurps import blows, injury, spell_energy, subjects
from rules.gurps.blows import VICTIM, Blow
from rules.gurps.events import Backfired
from rules.gurps.fighter import Casting, Fighter
from rules.gurps.rolls import THREE_DICE
from rules.gurps.spells import ATTACKS

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class Backfire(StrEnum):
    """A row of the table, in the order of the dice."""

    WOUND = "wound"
    ON_CASTER = "on-caster"
    ON_COMPANION = "on-companion"
    WRONG_TARGET = "wrong-target"
    SCRATCH = "scratch"
    STUN = "stun"
    NOISE = "noise"
    FEEBLE = "feeble"
    REVERSED = "reversed"
    SEEMS_TO_WORK = "seems-to-work"
    REVERSED_ELSEWHERE = "reversed-elsewhere"
    FORGOTTEN = "forgotten"
    DEMON = "demon"


_ROW_TOPS = (3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 16, 17, 18)


def backfire(scene: Scene, caster: Fighter, casting: Casting) -> None:
    """Roll on the table, and carry out its row as far as a rule can."""
    total = scene.roll(caster, "backfire-table", THREE_DICE).total
    row = list(Backfire)[bisect_left(_ROW_TOPS, total)]
    victim = _pick(scene, caster, _in_harms_way(scene.encounter, caster, casting, row))
    scene.tell(Backfired(caster.id, row.value, victim.id if victim else None))
    if victim:
        _go_astray(scene, caster, casting, victim)
    elif row is Backfire.WOUND and not caster.dead:
        injury.wound(scene, caster, scene.roll(caster, "self-damage", (6,)).total, None)
    elif row is Backfire.SCRATCH and not caster.dead:
        injury.wound(scene, caster, 1, None)
    elif row is Backfire.STUN and caster.is_standing:
        injury.stun(scene, caster, falls=False, mental=True)


def _in_harms_way(fight: Fight, caster: Fighter, casting: Casting, row: Backfire) -> list[Fighter]:
    """A spell that does good is no misfortune on its own side, so those rows are the GM's."""
    seen = [one for one in fight.in_order() if one.is_standing and (one.is_seen or one is caster)]
    others = [one for one in seen if one is not caster]
    if row is Backfire.WRONG_TARGET:
        return [one for one in others if one.id not in casting.aimed_at]
    if not targets.is_hostile(caster, caster.spell(casting.spell)):
        return []
    if row is Backfire.ON_COMPANION:
        return [one for one in others if one.side == caster.side]
    return [caster] if row is Backfire.ON_CASTER and caster.is_standing else []


def _pick(scene: Scene, caster: Fighter, fighters: list[Fighter]) -> Fighter | None:
    if len(fighters) > 1:
        return fighters[scene.roll(caster, VICTIM, (len(fighters),)).total - 1]
    return fighters[0] if fighters else None


def _go_astray(scene: Scene, caster: Fighter, casting: Casting, victim: Fighter) -> None:
    """There is no defence, and with no casting roll to beat, resistance is a plain roll."""
    spell = caster.spell(casting.spell)
    if spell.kind in ATTACKS:
        weapon = spell_energy.as_weapon(caster, spell, casting.energy)
        blows.land(scene, Blow(caster.id, victim.id, weapon))
    else:
        subjects.work(scene, caster, Casting(spell.name, casting.energy, victim.id, 0), [victim.id])
