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
_SHORT_KEYS = {
    **CHARACTERISTICS,
    "original-siz": "original_size",
    "mv": "move",
    "mp": "magic_points",
}
_SHEET = ("armour", "suit", "load", "kg_per_enc", "plan", "actions", "flies")
_STATE = ("hp", "tiredness", "fp_adjustment", "blood_loss", "posture", "dead", "heroic", "asleep")
_LOSSES = ("lost_attacks", "lost_parries", "lost_dodges")
_WEAPON = (
    *("attack", "parry", "damage", "magic", "ap", "full_ap", "srm", "kind", "other_kind"),
    *("strength", "dexterity", "hand", "style", "place", "off_hand", "size", "enchanted"),
)
_MISSILE = ("effective_range", "maximum_range", "rate")


def slots(fighter: Fighter) -> dict[str, Slot]:
    found = {key: Slot(fighter, attribute) for key, attribute in _SHORT_KEYS.items()}
    found |= slots_of(fighter, *_SHEET, *_STATE, *_LOSSES)
    for name, skill in fighter.skills.items():
        key = name if name in skills.CATEGORIES else f"skill.{name}"
        found |= {key: Slot(skill, "percent"), f"{key}.category": Slot(skill, "category")}
    for weapon in fighter.weapons:
        found |= _weapon_slots(weapon)
    for location, part in fighter.parts.items():
        marks: tuple[str, ...] = ("severed", "crippled") if location.is_limb else ()
        marks += ("stuck_hinders",) if location.region is Region.HEAD else ()
        found |= slots_of(part, "armour", "bleeding", "shock", "no_heal", *marks, prefix=location)
    return found


def _weapon_slots(weapon: Weapon) -> dict[str, Slot]:
    key = weapon.name if weapon.name in weapons.CATALOGUE else f"weapon.{weapon.name}"
    main_skill = "parry" if weapon.style is Style.SHIELD else "attack"
    extra = _MISSILE if weapon.is_missile else ()
    return {key: Slot(weapon, main_skill)} | slots_of(weapon, *_WEAPON, *extra, prefix=key)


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
