"""The keys by which a fighter's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Slot, require, slots_of
from rules.engine.table import check_name
from rules.runequest import skills, weapons
from rules.runequest.body import Region
from rules.runequest.weapons import Style, Weapon

if TYPE_CHECKING:
    from rules.runequest.fighter import Fighter

MAX_WEAPONS = 12
MAX_SKILLS = 100

CHARACTERISTICS = {
    "str": "strength",
    "con": "constitution",
    "siz": "size",
    "int": "intelligence",
    "pow": "power",
    "dex": "dexterity",
    "app": "appearance",
}
_SHORT_KEYS = {**CHARACTERISTICS, "original-siz": "original_size", "mv": "move"}
_SHEET = ("plan", "suit", "armour", "load", "kg_per_enc", "actions", "flies")
_STATE = ("hp", "tiredness", "fp_adjustment", "blood_loss", "posture", "dead", "heroic", "asleep")
_LOSSES = ("lost_attacks", "lost_parries", "lost_dodges")
_WEAPON = (
    *("style", "attack", "parry", "damage", "magic", "full_ap", "srm", "kind", "other_kind"),
    *("strength", "dexterity", "hand", "off_hand", "size", "enchanted"),
)
_MISSILE = ("effective_range", "maximum_range", "rate")


def of_character(fighter: Fighter) -> dict[str, Slot]:
    found = {key: Slot(fighter, attribute) for key, attribute in _SHORT_KEYS.items()}
    found |= slots_of(fighter, *_SHEET)
    for location, part in fighter.parts.items():
        lasting = ("severed", "crippled") if location.is_limb else ()
        found |= slots_of(part, "armour", *lasting, prefix=location)
    for name, skill in fighter.skills.items():
        key = name if name in skills.CATEGORIES else f"skill.{name}"
        found |= {key: Slot(skill, "percent"), f"{key}.category": Slot(skill, "category")}
    for weapon in fighter.weapons:
        key, is_shield = _key_of(weapon), weapons.weapon(weapon.name).style is Style.SHIELD
        found[key] = Slot(weapon, "parry" if is_shield else "attack")
        found |= slots_of(weapon, *_WEAPON, *_MISSILE * weapon.is_missile, prefix=key)
    return found


def of_state(fighter: Fighter) -> dict[str, Slot]:
    found = {"mp": Slot(fighter, "magic_points")} | slots_of(fighter, *_STATE, *_LOSSES)
    for weapon in fighter.weapons:
        found |= slots_of(weapon, "ap", "place", prefix=_key_of(weapon))
    for location, part in fighter.parts.items():
        of_head = ("stuck_hinders",) if location.region is Region.HEAD else ()
        found |= slots_of(part, "bleeding", "shock", "no_heal", *of_head, prefix=location)
    return found


def _key_of(weapon: Weapon) -> str:
    return weapon.name if weapon.name in weapons.CATALOGUE else f"weapon.{weapon.name}"


def make_room(fighter: Fighter, key: str) -> None:
    """Add what a key names: `battleaxe`, `climb`, `weapon.Flail` or `skill.Orate`."""
    head, name = [*key.split("."), ""][:2]
    if head in weapons.CATALOGUE or head in skills.CATEGORIES:
        head, name = "weapon" if head in weapons.CATALOGUE else "skill", head
    if head == "weapon" and not fighter.weapon(name):
        check_name(name)
        require(len(fighter.weapons) < MAX_WEAPONS, "sheet-full", limit=MAX_WEAPONS)
        fighter.weapons.append(weapons.weapon(name))
        fighter.take_in_hand(fighter.weapons[-1])
    elif head == "skill" and name not in fighter.skills:
        check_name(name)
        require(len(fighter.skills) < MAX_SKILLS, "sheet-full", limit=MAX_SKILLS)
        fighter.skills[name] = skills.skill(name)


def follow(fighter: Fighter, key: str) -> None:
    """Bring the rest of the sheet into line with a value that was just typed."""
    if key in ("con", "siz", "plan"):
        fighter.refit()
    elif key == "suit":
        fighter.armour = fighter.suit.points if fighter.suit else 0
    elif key == "kg-per-enc":
        require(fighter.kg_per_enc != 0, "bad-weight", text="0")
    for weapon in fighter.weapons:
        weapon.max_ap = max(weapon.max_ap, weapon.ap)
