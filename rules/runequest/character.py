"""The values on a RuneQuest sheet, and what follows from them alone."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from rules import engine
from rules.engine import Name
from rules.runequest import derived
from rules.runequest.body.anatomy import Body
from rules.runequest.body.locations import (
    Plan,
    Points,
)
from rules.runequest.body.own_body import own_body
from rules.runequest.body.shapes import BODIES
from rules.runequest.equipment.armour import Suit
from rules.runequest.equipment.weapons import Place, Style, Weapon
from rules.runequest.magic.spells import Spell
from rules.runequest.sheet import MAX_SKILLS, MAX_SPELLS, MAX_WEAPONS
from rules.runequest.skills import CATEGORIES, FAKE, FAKE_BASE, Category, Skill

Score = Annotated[int, Meta(ge=1, le=999)]
_BODILESS = Plan.BODILESS  # On Python 3.11 a member takes 0.1 µs to look up, and a constant 0.01.


class Character(engine.Fighter, kw_only=True):
    """Who a fighter is: characteristics, shape, skills, weapons and spells."""

    strength: Score = 10
    constitution: Score = 10
    size: Score = 10
    intelligence: Score = 10
    power: Score = 10
    dexterity: Score = 10
    appearance: Score = 10
    original_size: Score = 10
    move: Annotated[int, Meta(ge=0, le=99)] = 3
    flies: bool = False
    actions: Annotated[int, Meta(ge=1, le=10)] = 2
    plan: Plan = Plan.HUMANOID
    suit: Suit | None = None
    load: Decimal = Decimal(0)
    """Kilograms carried, besides a suit of armour."""
    kg_per_enc: Decimal | None = None
    skills: Annotated[dict[Name, Skill], Meta(max_length=MAX_SKILLS)] = {}
    weapons: Annotated[list[Weapon], Meta(max_length=MAX_WEAPONS)] = []
    spells: Annotated[list[Spell], Meta(max_length=MAX_SPELLS)] = []
    own_body: Annotated[str, Meta(min_length=1)] | None = None
    """The GM's own hit locations, as typed, in place of those of `plan`."""
    stored_mp: Points = 0
    """The magic points that a crystal or the like can hold."""

    @property
    def body(self) -> Body:
        return own_body(self.own_body) if self.own_body else BODIES[self.plan]

    @property
    def is_spirit(self) -> bool:
        return self.plan is _BODILESS and not self.own_body

    @property
    def dex_rank(self) -> int:
        """The DEX strike rank modifier, which is the rank of a ready missile or a simple deed."""
        return derived.dexterity_rank(self.dexterity)

    @property
    def melee_rank(self) -> int:
        """The DEX and SIZ strike rank modifiers together, to which a weapon adds its own."""
        return derived.dexterity_rank(self.dexterity) + derived.size_rank(self.original_size)

    @property
    def damage_bonus(self) -> derived.Adjustment:
        return derived.damage_bonus(self.strength + self.size)

    def skill(self, name: str) -> int:
        """The percentage in a skill. One that is not on the sheet is 0, or Fake's base chance."""
        known = self.skills.get(name)
        if known:
            return known.percent
        return FAKE_BASE if name == FAKE else 0

    def category_of(self, skill: str) -> Category:
        """The category of a skill, which need not be on the sheet if it is a usual one."""
        known = self.skills.get(skill)
        return known.category if known else CATEGORIES[skill]

    def weapon(self, name: str | None) -> Weapon | None:
        """The fighter's weapon or shield of this name, if there is one."""
        for weapon in self.weapons:
            if weapon.name == name:
                return weapon
        return None

    def spell(self, name: str) -> Spell | None:
        """The fighter's spell of this name, if there is one."""
        return next((spell for spell in self.spells if spell.name == name), None)

    @property
    def wieldable(self) -> list[str]:
        return [one.name for one in self.weapons if one.style not in (Style.SHIELD, Style.NATURAL)]

    @property
    def wielded(self) -> str | None:
        choices = self.wieldable
        held = [one for one in self.weapons if one.place is Place.HAND and one.name in choices]
        return max(held, key=lambda one: one.wielded).name if held else None

    def put_in_hand(self, name: str) -> None:
        """A shield comes back too, if that leaves a hand free for it."""
        weapon = self.weapon(name)
        assert weapon, name
        self.wield(weapon)
        for other in reversed(self.weapons):
            if other.style is Style.SHIELD:
                self.take_if_free(other)

    def take_if_free(self, weapon: Weapon) -> None:
        """Ready a stowed weapon, unless something is in the way."""
        held = (other for other in self.weapons if other.place is Place.HAND)
        if weapon.place is Place.STOWED and not any(map(weapon.shares_a_hand_with, held)):
            weapon.place = Place.HAND

    def take_in_hand(self, weapon: Weapon) -> None:
        """Ready a weapon, putting away whatever was in the way."""
        for other in self.weapons:
            if other is not weapon and other.is_held and other.shares_a_hand_with(weapon):
                other.place = Place.STOWED
        weapon.place = Place.HAND

    def wield(self, weapon: Weapon) -> None:
        """Take a weapon in hand as the one in use, which a shield never is."""
        self.take_in_hand(weapon)
        if not weapon.wielded and weapon.style is not Style.SHIELD:
            for other in self.weapons:
                other.wielded = other is weapon
