"""What every spell shares: its energy, its price and its power."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.dice import Verdict
from rules.engine import Field
from rules.engine.commands import Picks
from rules.engine.refusal import Detail
from rules.gurps import injury
from rules.gurps.events import Backfired, EnergyRaised
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Reach, Weapon
from rules.gurps.spells import Spell

if TYPE_CHECKING:
    from rules.gurps.aliases import Scene

_ANY_ENERGY = range(1, 100)


def energy_field(caster: Fighter, picks: Picks, spells: Sequence[str]) -> Field:
    if picks.get("spell") not in spells:
        return Field("energy", _ANY_ENERGY)
    return Field("energy", caster.spell(str(picks["spell"])).energies(caster.magery))


def energy_label(energy: int) -> dict[str, Detail]:
    """As text, which is not withheld, so that a closed NPC's buttons can be told apart."""
    return {"points": str(energy)}


def pay(scene: Scene, caster: Fighter, spell: Spell, energy: int, verdict: Verdict) -> None:
    """Nothing for a critical, a point for a failure, and otherwise the whole cost."""
    cost = spell.cost(energy)
    if verdict.fumble:
        scene.tell(Backfired(caster.id))
    elif not verdict.success:
        cost = min(1, cost)
    injury.tire(scene, caster, 0 if verdict.critical else cost)


def raised(scene: Scene, caster: Fighter, energy: int, wanted: int) -> int:
    if wanted > energy:
        scene.tell(EnergyRaised(caster.id, wanted))
    return max(energy, wanted)


def roll_power(scene: Scene, caster: Fighter, spell: Spell, energy: int) -> int:
    dice, adds = spell.power(energy)
    return max(0, scene.roll(caster, "spell-power", (6,) * dice, adds, spell.name).total)


def as_weapon(caster: Fighter, spell: Spell, energy: int) -> Weapon:
    skill = caster.spell_shooting if spell.aim is None else spell.aim
    damage = str(spell.power(energy))
    return Weapon(spell.name, skill, damage, spell.type, Reach.RANGED, spell=True, area=spell.area)
