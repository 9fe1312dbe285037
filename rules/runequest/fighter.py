"""A RuneQuest fighter: the sheet, and all that has happened to it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta

from rules import engine
from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId, Health, Name, Slot, require
from rules.engine.powers.starter_set import StarterSet
from rules.engine.sheet_lists import SheetList
from rules.runequest import derived, sheet
from rules.runequest.body.anatomy import Body
from rules.runequest.body.illness import Disease, Illness
from rules.runequest.body.locations import (
    LocationName,
    Part,
    Plan,
    Points,
    Region,
    Tally,
)
from rules.runequest.body.own_body import own_body
from rules.runequest.body.shapes import BODIES
from rules.runequest.equipment.armour import Suit
from rules.runequest.equipment.weapons import Hand, Place, Style, Weapon
from rules.runequest.magic.spells import PARALYSIS, VOCABULARY, Spell
from rules.runequest.rounds.plans import AidInProgress, Task, Turn
from rules.runequest.sheet import LISTS, MAX_SKILLS, MAX_SPELLS, MAX_WEAPONS
from rules.runequest.skills import CATEGORIES, FAKE, FAKE_BASE, Category, Limbs, Skill, limbs_for

Score = Annotated[int, Meta(ge=1, le=999)]
Signed = Annotated[int, Meta(ge=-9999, le=9999)]


class Posture(StrEnum):
    """Whether a fighter is on their feet, on their knees or on the ground."""

    STANDING = "standing"
    KNEELING = "kneeling"
    PRONE = "prone"


class Fighter(engine.Fighter, kw_only=True):
    """A character or creature: its sheet, its wounds, and what it is doing this round."""

    lists: ClassVar[Sequence[SheetList]] = LISTS
    vocabulary = VOCABULARY
    starter_set = StarterSet("rules.runequest")
    typed_as: ClassVar[dict[str, object]] = {"hp": Signed, "armour": Points}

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

    total_hit_points: Score = 10
    """The maximum. It does not follow CON and SIZ until a fight is over."""
    parts: dict[LocationName, Part] = {}
    general_damage: Tally = 0
    fresh_damage: Tally = 0
    """The general damage that First Aid can still reach."""
    magic_points: Points = 10
    tiredness: Tally = 0
    fp_adjustment: Signed = 0
    load_dropped: bool = False
    blood_loss: Points = 0
    posture: Posture = Posture.STANDING

    dead: bool = False
    unconscious: bool = False
    heroic: bool = False
    shocked: bool = False
    exhausted: bool = False
    fainted: bool = False
    asleep: bool = False
    """Put out by the GM."""
    death_round: int | None = None
    rallied: bool = False
    """Has been above 0 hit points since the death clock was last set."""

    lost_attacks: Points = 0
    lost_parries: Points = 0
    lost_dodges: Points = 0
    closed_on: dict[FighterId, int] = {}
    """The foes whose guard this fighter is inside, and the weapon SRM with which they got there."""
    aid: AidInProgress | None = None
    last_target: FighterId | None = None
    turn: Turn = msgspec.field(default_factory=Turn)
    minutes_mending: Tally | None = None
    """Rest taken towards the next weekly roll. If None, all of the rest since the last fight."""
    spells: Annotated[list[Spell], Meta(max_length=MAX_SPELLS)] = []
    unfinished: list[Task] = []
    """The spells that run on into the next round."""
    out_of_magic: bool = False
    """Has fainted at 0 magic points."""
    magic_regained: Tally = 0
    """Rest towards the next magic point, as minutes times POW."""
    own_body: Annotated[str, Meta(min_length=1)] | None = None
    """The GM's own hit locations, as typed, in place of those of `plan`."""
    stored_mp: Points = 0
    """The magic points that a crystal or the like can hold."""
    stored_mp_spent: Points = 0
    has_appeared: bool = False
    """Whether, as a spirit, it has taken the round that it needs before it can attack."""
    diseases: dict[Disease, Illness] = {}

    @property
    def body(self) -> Body:
        return own_body(self.own_body) if self.own_body else BODIES[self.plan]

    @property
    def is_spirit(self) -> bool:
        return self.plan is Plan.BODILESS and not self.own_body

    @property
    def stored_mp_left(self) -> int:
        return max(0, self.stored_mp - self.stored_mp_spent)

    @property
    def mp_for_spells(self) -> int:
        """The magic points that can pay for a spell: the fighter's own, and those in store."""
        return self.magic_points + self.stored_mp_left

    def pay_for_spell(self, cost: int) -> int:
        """Spend magic points, the stored ones first, and return how many of those were used."""
        stored = min(cost, self.stored_mp_left)
        self.stored_mp_spent += stored
        self.magic_points -= cost - stored
        return stored

    @property
    def max_hp(self) -> int:
        return self.total_hit_points

    @property
    def hp(self) -> int:
        """Total hit points, less general damage and what was lost through each location."""
        points = self.total_hit_points - self.general_damage
        for part in self.parts.values():
            points -= part.total_lost
        return points

    @hp.setter
    def hp(self, points: int) -> None:
        ceiling = self.hp + self.general_damage
        require(points <= ceiling, "heal-the-locations", limit=ceiling)
        self.general_damage = ceiling - points

    @property
    def armour(self) -> int:
        """The armour of the least protected location. Setting it sets them all."""
        return min(part.armour for part in self.parts.values())

    @armour.setter
    def armour(self, points: int) -> None:
        for part in self.parts.values():
            part.armour = points

    @property
    def is_down(self) -> bool:
        return self.dead or self.unconscious

    @property
    def can_act(self) -> bool:
        is_out = self.gone or self.dead or self.unconscious
        return not (is_out or (self.effects and self.is_helpless))

    @property
    def is_injured(self) -> bool:
        return self.general_damage > 0 or any(part.damage for part in self.parts.values())

    @property
    def health(self) -> Health:
        if self.is_down:  # The engine would list every condition, to look for death among them.
            return Health.DEAD if self.dead else Health.DOWN
        health = super().health
        return Health.HURT if health is Health.UNHURT and self.is_injured else health

    @property
    def conditions(self) -> list[str]:
        if self.dead:
            return ["dead"]
        parts = self.parts.values()
        present = {
            "unconscious": self.unconscious,
            "heroic": self.heroic,
            "coma": self.in_coma,
            self.posture.value: self.posture is not Posture.STANDING and not self.is_spirit,
            "bleeding": any(part.bleeding for part in parts),
            "shock": any(part.shock for part in parts),
            "severed": any(part.severed for part in parts),
            "crippled": any(part.crippled for part in parts),
            "impaled": any(part.stuck for part in parts),
        }
        return [*self.ailments, *(condition for condition, holds in present.items() if holds)]

    @property
    def current_constitution(self) -> int:
        """CON, less what blood loss has taken."""
        return max(0, self.constitution - self.blood_loss) if self.blood_loss else self.constitution

    @property
    def in_coma(self) -> bool:
        return self.current_constitution == 0

    @property
    def dex_rank(self) -> int:
        """The DEX strike rank modifier, which is the rank of a ready missile or a simple deed."""
        return derived.dexterity_rank(self.dexterity)

    @property
    def melee_rank(self) -> int:
        """The DEX and SIZ strike rank modifiers together, to which a weapon adds its own."""
        return self.dex_rank + derived.size_rank(self.original_size)

    @property
    def damage_bonus(self) -> derived.Adjustment:
        return derived.damage_bonus(self.strength + self.size)

    @property
    def actions_left(self) -> int:
        return self.actions - self.turn.actions_used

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

    def can_use(self, skill: str) -> bool:
        """Whether the limbs that a skill needs still work."""
        limbs = limbs_for(skill, self.category_of(skill))
        if limbs is Limbs.HANDS:
            return not self.has_lost_both_arms
        return not self._has_useless_limb(self.locations_in(*limbs.value))

    def weapon(self, name: str | None) -> Weapon | None:
        """The fighter's weapon or shield of this name, if there is one."""
        for weapon in self.weapons:
            if weapon.name == name:
                return weapon
        return None

    def spell(self, name: str) -> Spell | None:
        """The fighter's spell of this name, if there is one."""
        return next((spell for spell in self.spells if spell.name == name), None)

    def locations_in(self, *regions: Region) -> tuple[LocationName, ...]:
        return self.body.locations_in(*regions)

    @property
    def lower_body(self) -> tuple[LocationName, ...]:
        """The legs, and the abdomen or hindquarters."""
        return self.body.lower_body

    def locations_using(self, weapon: Weapon) -> tuple[LocationName, ...]:
        """The locations that wield a weapon: its arms, the tail, or the lower body for a kick."""
        match weapon.hand:
            case Hand.RIGHT:
                return self.body.hands[:1]
            case Hand.LEFT:
                return self.body.hands[-1:]
            case Hand.BOTH:
                return self.body.hands
            case Hand.FOOT:
                return self.lower_body
            case Hand.TAIL:
                return self.locations_in(Region.TAIL)
            case Hand.JAWS:
                return ()

    @property
    def can_fly(self) -> bool:
        return self.flies and not self._has_useless_limb(self.locations_in(Region.WING))

    @property
    def has_useless_leg(self) -> bool:
        return self._has_useless_limb(self.lower_body)

    @property
    def has_lost_both_arms(self) -> bool:
        """Whether the body has arms, and all of them are useless."""
        arms = self.locations_in(Region.ARM)
        return bool(arms) and all(self.is_disabled(arm) for arm in arms)

    def can_hold(self, weapon: Weapon) -> bool:
        """Whether every limb that a weapon needs still works."""
        return not self._has_useless_limb(self.locations_using(weapon))

    def is_disabled(self, location: LocationName) -> bool:
        """Whether a location is a useless limb, or is paralysed."""
        if self.parts[location].is_useless and location in self.body.limbs:
            return True
        return bool(self.effects) and self.has_effect(f"{PARALYSIS}.{location}")

    def _has_useless_limb(self, among: tuple[LocationName, ...]) -> bool:
        """Whether any of these is disabled, but for the legs that a many-legged body can spare."""
        legs_lost = 0
        for location in among:
            if self.is_disabled(location):
                legs_lost += 1
                if (
                    self.body.regions[location] is not Region.LEG
                    or legs_lost > self.body.spare_legs
                ):
                    return True
        return False

    def vitals(self) -> Iterator[Part]:
        """The parts that are not limbs: head, chest and abdomen."""
        return (part for location, part in self.parts.items() if location not in self.body.limbs)

    def take_in_hand(self, weapon: Weapon) -> None:
        """Ready a weapon, putting away whatever was in the way."""
        for other in self.weapons:
            if other.place is Place.HAND and other.shares_a_hand_with(weapon):
                other.place = Place.STOWED
        weapon.place = Place.HAND

    def wield(self, weapon: Weapon) -> None:
        """Take a weapon in hand as the one in use, which a shield never is."""
        self.take_in_hand(weapon)
        if weapon.style is not Style.SHIELD:
            for other in self.weapons:
                other.wielded = other is weapon

    def refit(self) -> None:
        """Work out the hit points afresh, keeping the damage taken."""
        self.total_hit_points = ceil_div(self.constitution + self.size, 2)
        armour = self.armour if self.parts else 0
        earlier = self.parts
        self.parts = {}
        for location, points in self.body.hit_points(self.total_hit_points).items():
            part = self.parts[location] = earlier.pop(location, Part(points, armour))
            part.hit_points = points
        self.general_damage += sum(part.total_lost for part in earlier.values())

    def sheet(self) -> dict[str, Slot]:
        return sheet.of_character(self)

    def state(self) -> dict[str, Slot]:
        return sheet.of_state(self)

    def typed(self, key: str) -> None:
        sheet.follow(self, key)

    def complete(self, given: set[str]) -> None:
        if "original-siz" not in given:
            self.original_size = self.size
        if "mp" not in given:
            self.magic_points = self.power
        self.refit()
