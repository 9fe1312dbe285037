"""The figures that a printed sheet has, and that Gyoji works out."""

from rules.engine.throws import total_of
from rules.sword_world import totals
from rules.sword_world.encounter import SwordWorld
from rules.sword_world.fighter import Fighter
from rules.sword_world.sheet import ABILITIES

_MAGIC_SKILLS = ("sorcerer", "shaman", "priest")


def derived(fighter: Fighter) -> dict[str, int | str]:
    """By key. A weapon's come after its name, and those of the one in hand also stand alone."""
    fight = SwordWorld()
    if fighter.monster:
        return {"adventurer-level": fighter.level}
    powers = (totals.trained(fighter, skill, "intelligence") for skill in _MAGIC_SKILLS)
    figures: dict[str, int | str] = {
        **{f"{name}-bonus": totals.bonus(getattr(fighter, name)) for name in ABILITIES},
        "adventurer-level": fighter.level,
        "life-points": fighter.max_hp,
        "mental-points": fighter.max_mp,
        "life-resistance": total_of(totals.resistance(fight, fighter, "life")),
        "mental-resistance": total_of(totals.resistance(fight, fighter, "mental")),
        "evasion": total_of(totals.evasion(fight, fighter)),
        "damage-reduction": total_of(totals.protection(fight, fighter)),
        "magic-power": max(map(total_of, powers)),
    }
    for prefix, weapon in (
        ("", fighter.weapon(None)),
        *((f"{one.name}.", one) for one in fighter.weapons),
    ):
        figures |= {
            f"{prefix}attack-power": total_of(totals.attack(fight, fighter, weapon)),
            f"{prefix}extra-damage": total_of(totals.strike(fight, fighter, weapon)),
            f"{prefix}strike-power": weapon.key_in_hand,
            f"{prefix}critical-value": totals.critical_value(fighter, weapon),
        }
    return figures
