"""The figures that a printed sheet has, and that Gyoji works out."""

from msgspec.structs import replace

from rules.gurps import levels
from rules.gurps.encounter import Gurps
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Weapon


def derived(fighter: Fighter) -> dict[str, int | str]:
    """By key, with DB and traits counted. Each weapon's Parry also comes after its name."""
    fight = Gurps()
    figures: dict[str, int | str] = {
        "dodge": levels.dodge(fight, fighter).total,
        "parry": parry_with(fighter, parrying_weapons(fighter)[0]),
        "block": block_of(fighter) if fighter.shield else 0,
        "move": fighter.full_move,
    }
    for weapon in fighter.weapons:
        if not weapon.is_ranged:
            figures[f"{weapon.name}.parry"] = parry_with(fighter, weapon)
    return figures


def parrying_weapons(fighter: Fighter) -> list[Weapon]:
    """Those that are held come first. If none can parry there are still the bare hands."""
    able = [one for one in fighter.arms if not one.is_ranged and one.parry is not None]
    return sorted(able, key=lambda one: one.unarmed) or replace(fighter, weapons=[]).arms


def parry_with(fighter: Fighter, weapon: Weapon) -> int:
    """The Parry once that weapon is in hand."""
    return levels.parry(Gurps(), replace(fighter, drawn=weapon.name), weapon).total


def block_of(fighter: Fighter) -> int:
    """The Block once an arm is free for the shield."""
    return levels.block(Gurps(), replace(fighter, weapons=[])).total
