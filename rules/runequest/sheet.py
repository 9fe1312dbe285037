"""The keys by which a fighter's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from msgspec import Struct

from rules import engine
from rules.engine import Slot, require, slots_of
from rules.engine.powers.power import INNATE, PARTS
from rules.engine.sheet_lists import SheetList, check_room, slots_of_lists
from rules.runequest import skills
from rules.runequest.body.locations import Region
from rules.runequest.equipment import weapons
from rules.runequest.equipment.weapons import Style, Weapon
from rules.runequest.magic.spells import School, Spell

if TYPE_CHECKING:
    from rules.runequest.fighter import Fighter

MAX_WEAPONS = 12
MAX_SKILLS = 100
MAX_SPELLS = 40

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
_SHEET = (
    *("plan", "own_body", "suit", "armour", "load", "kg_per_enc"),
    *("actions", "flies", "stored_mp"),
)
_STATE = ("hp", "tiredness", "fp_adjustment", "blood_loss", "posture", "dead", "heroic", "asleep")
_LOSSES = ("lost_attacks", "lost_parries", "lost_dodges")
_WEAPON = (
    *("style", "attack", "parry", "damage", "magic", "full_ap", "srm", "kind", "other_kind"),
    *("strength", "dexterity", "hand", "off_hand", "size", "enchanted"),
)
_MISSILE = ("effective_range", "maximum_range", "rate")


class _Skills(SheetList):
    """The skills on a sheet. A usual one's key is as `climb`, and any other's as `skill.Juggle`."""

    def things(self, fighter: engine.Fighter) -> dict[str, Struct]:
        return dict(getattr(fighter, self.attribute))

    def named(self, fighter: engine.Fighter, name: str) -> Struct | None:
        skills: dict[str, Struct] = getattr(fighter, self.attribute)
        return skills.get(name)

    def key_of(self, name: str) -> str:
        return name if name in skills.CATEGORIES else super().key_of(name)

    def add(self, fighter: engine.Fighter, key: str) -> None:
        known = getattr(fighter, self.attribute)
        kind, _, rest = _in_full(key).partition(".")
        name = rest.partition(".")[0]
        if kind == self.kind and name not in known:
            check_room(name, len(known), self.limit)
            known[name] = self.make(name)

    def remove(self, fighter: engine.Fighter, name: str) -> None:
        del getattr(fighter, self.attribute)[name]


class _Weapons(SheetList):
    """The weapons and shields on a sheet.

    A catalogue weapon's key is its name alone, and a shield's own figure is its parry.
    """

    def key_of(self, name: str) -> str:
        return name if name in weapons.CATALOGUE else super().key_of(name)

    def slots(self, thing: Struct, key: str) -> dict[str, Slot]:
        assert isinstance(thing, Weapon)
        found = super().slots(thing, key)
        if weapons.weapon(thing.name).style is Style.SHIELD:
            found[key] = Slot(thing, "parry")
        return found | slots_of(thing, *_MISSILE, prefix=key) if thing.is_missile else found

    def add(self, fighter: engine.Fighter, key: str) -> None:
        owner = cast("Fighter", fighter)
        count = len(owner.weapons)
        super().add(fighter, _in_full(key))
        for weapon in owner.weapons[count:]:
            owner.take_in_hand(weapon)


def _in_full(key: str) -> str:
    head = key.partition(".")[0]
    if head in weapons.CATALOGUE:
        return f"weapon.{key}"
    return f"skill.{key}" if head in skills.CATEGORIES else key


WEAPONS = _Weapons("weapon", "weapons", weapons.weapon, MAX_WEAPONS, "attack", _WEAPON)
_SKILLS = _Skills("skill", "skills", skills.skill, MAX_SKILLS, "percent", ["category"])
_SPELLS = SheetList(
    "spell", "spells", Spell, MAX_SPELLS, "known", ("school", "cost", "fits", *PARTS)
)
LISTS = (_SKILLS, WEAPONS, _SPELLS, INNATE)


def of_character(fighter: Fighter) -> dict[str, Slot]:
    """The values that say who a fighter is, by key: characteristics, armour, skills, weapons."""
    found = {key: Slot(fighter, attribute) for key, attribute in _SHORT_KEYS.items()}
    found |= slots_of(fighter, *_SHEET)
    for location, part in fighter.parts.items():
        lasting = ("severed", "crippled") if location in fighter.body.limbs else ()
        found |= slots_of(part, "suit", "armour", *lasting, prefix=location)
    return found | slots_of_lists(fighter)


def of_state(fighter: Fighter) -> dict[str, Slot]:
    """The values that change in play, by key: points, conditions and the state of each weapon."""
    found = {"mp": Slot(fighter, "magic_points")} | slots_of(fighter, *_STATE, *_LOSSES)
    if fighter.stored_mp:
        found |= slots_of(fighter, "stored_mp_spent")
    for weapon in fighter.weapons:
        found |= slots_of(weapon, "ap", "place", prefix=WEAPONS.key_of(weapon.name))
    for spell in fighter.spells:
        if spell.school is School.DIVINE:
            found |= slots_of(spell, "spent", prefix=_SPELLS.key_of(spell.name))
    for location, part in fighter.parts.items():
        of_head = ("stuck_hinders",) if fighter.body.regions[location] is Region.HEAD else ()
        found |= slots_of(part, "bleeding", "shock", "no_heal", *of_head, prefix=location)
    return found


def follow(fighter: Fighter, key: str) -> None:
    """Bring the rest of the sheet into line with a value that was just typed."""
    location, _, last = key.rpartition(".")
    if key == "plan":
        fighter.own_body = None
    if key in ("con", "siz", "plan", "own-body"):
        fighter.refit()
    elif key == "suit":
        for part in fighter.parts.values():
            part.suit, part.armour = None, fighter.suit.points if fighter.suit else 0
    elif last == "suit" and location in fighter.parts:
        part = fighter.parts[location]
        worn = part.suit or fighter.suit
        part.armour = worn.points if worn else 0
    elif key == "kg-per-enc":
        require(fighter.kg_per_enc != 0, "bad-weight", text="0")
    for weapon in fighter.weapons:
        weapon.max_ap = max(weapon.max_ap, weapon.ap)
