"""The figures that a printed sheet has, and that Gyoji works out."""

from rules.runequest.body.fatigue import encumbrance, fatigue_points
from rules.runequest.categories import category_modifier
from rules.runequest.derived import size_rank
from rules.runequest.encounter import RuneQuest
from rules.runequest.fighter import Fighter
from rules.runequest.skills import Category


def derived(fighter: Fighter) -> dict[str, int | str]:
    """By key, under the usual settings. A weapon's or a location's come after its name."""
    fight = RuneQuest()
    figures: dict[str, int | str] = {
        "hp": fighter.max_hp,
        "mp": fighter.power,
        "fatigue-points": fatigue_points(fight, fighter),
        "damage-bonus": damage_bonus(fighter),
        "dex-rank": fighter.dex_rank,
        "siz-rank": size_rank(fighter.original_size),
        "melee-rank": fighter.melee_rank,
        "spirit-chance": spirit_chances(fighter)[-1],
        "location-hp": "/".join(str(part.hit_points) for part in fighter.parts.values()),
    }
    for category in Category:
        figures[f"{category}.category-modifier"] = category_modifier(fight, fighter, category)
    for location, part in fighter.parts.items():
        figures[f"{location}.hp"] = part.hit_points
    for weapon in fighter.weapons:
        rank = fighter.dex_rank if weapon.is_missile else fighter.melee_rank + weapon.srm
        figures[f"{weapon.name}.rank"] = rank
    return figures


def damage_bonus(fighter: Fighter) -> str:
    """As it is typed in a roll."""
    return str(fighter.damage_bonus).replace("−", "-")


def spirit_chances(fighter: Fighter) -> tuple[int, int, int]:
    """The chance of a spirit spell at each step: POW×5, with the Magic modifier, and less ENC."""
    fight, plain = RuneQuest(), 5 * fighter.power
    able = plain + category_modifier(fight, fighter, Category.MAGIC)
    return plain, able, able - encumbrance(fight, fighter)
