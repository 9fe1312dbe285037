"""What every spell shares: its energy, its price and its power."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.dice import Verdict
from rules.engine import Field
from rules.engine.commands import Picks
from rules.engine.powers.notation import Mark
from rules.engine.refusal import Detail
from rules.gurps import injury
from rules.gurps.damage import DamageType
from rules.gurps.events import Backfired, EnergyRaised
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Reach, Weapon
from rules.gurps.spells import INSTANTS, Kind, Spell

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

_ANY_ENERGY = range(1, 100)


def allowed(fight: Fight, caster: Fighter, spell: Spell) -> range:
    """The energies that a caster can put into a spell, at this table."""
    return spell.energies(caster.magery, up_to_magery=fight.settings.magery_raises_limits)


def cost(fight: Fight, spell: Spell, energy: int) -> int:
    """The fatigue that a casting costs, at this table."""
    return spell.cost(energy, fight.settings.area_radius)


def rolls_for_backfire(fight: Fight, spell: Spell) -> bool:
    """Whether a fumble with this spell goes to the table, and is not just the GM's to tell."""
    return fight.settings.backfire_table and spell.kind not in INSTANTS


def energy_field(
    caster: Fighter, picks: Picks, spells: Sequence[str], fight: Fight | None = None
) -> Field:
    """The field that asks for energy, within the range of the spell if one is picked."""
    if picks.get("spell") not in spells:
        return Field("energy", _ANY_ENERGY)
    spell = caster.spell(str(picks["spell"]))
    energies = allowed(fight, caster, spell) if fight else spell.energies(caster.magery)
    return Field("energy", energies if energies.step == 1 else list(energies))


def energy_label(energy: int) -> dict[str, Detail]:
    """The energy, for a preview.

    As text, which is not withheld, so that a closed NPC's buttons can be told apart.
    """
    return {"points": str(energy)}


def pay(scene: Scene, caster: Fighter, spell: Spell, energy: int, verdict: Verdict) -> None:
    """Pay for a casting: nothing for a critical, at most a point for a failure, or else in full."""
    price = cost(scene.encounter, spell, energy)
    if verdict.fumble and not rolls_for_backfire(scene.encounter, spell):
        scene.tell(Backfired(caster.id))
    if not (verdict.success or verdict.fumble):
        price = min(1, price)
    injury.tire(scene, caster, 0 if verdict.critical else price)


def raised(scene: Scene, caster: Fighter, energy: int, wanted: int) -> int:
    """The energy after a free raise to `wanted`, which is told if it is any higher."""
    if wanted > energy:
        scene.tell(EnergyRaised(caster.id, wanted))
    return max(energy, wanted)


def roll_power(scene: Scene, caster: Fighter, spell: Spell, energy: int) -> int:
    """Roll what a spell heals, or adds to DR, at this energy."""
    dice, adds = spell.power(energy)
    return max(0, scene.roll(caster, "spell-power", (6,) * dice, adds, spell.name).total)


def as_weapon(caster: Fighter, spell: Spell, energy: int) -> Weapon:
    """An attack spell as the weapon with which it hits."""
    is_touch, is_jet = spell.kind is Kind.TOUCH, spell.kind is Kind.JET
    bare_handed = max(caster.dx, *(arm.skill for arm in caster.arms if arm.unarmed))
    usual = bare_handed if is_touch else caster.spell_shooting
    skill = usual if spell.aim is None else spell.aim
    reach = Reach.MELEE if is_touch or is_jet else Reach.RANGED
    damage = str(spell.power(energy))
    weapon = Weapon(spell.name, skill, damage, spell.type, reach, spell=True, area=spell.area)
    weapon.energy, weapon.is_jet = energy, is_jet
    if main := spell.main_clause:
        weapon.type = DamageType(main.type or spell.type)
        weapon.past_armour = Mark.PAST_ARMOUR in main.marks
    return weapon
