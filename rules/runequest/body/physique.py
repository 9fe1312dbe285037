"""A character's hit locations: their points, and what their wounds leave the use of."""

from collections.abc import Iterator

from rules.dice.arithmetic import ceil_div
from rules.engine import require
from rules.runequest.body.locations import (
    Location,
    LocationName,
    Part,
    Region,
    Tally,
)
from rules.runequest.character import Character, Score
from rules.runequest.equipment.weapons import Weapon
from rules.runequest.magic.spells import PARALYSIS
from rules.runequest.skills import Limbs, limbs_for

_LOCATIONS: dict[str, Location] = {location.value: location for location in Location}


class Physique(Character, kw_only=True):
    """A character with a body that can be hurt."""

    total_hit_points: Score = 10
    """The maximum. It does not follow CON and SIZ until a fight is over."""
    parts: dict[LocationName, Part] = {}
    general_damage: Tally = 0

    def __post_init__(self) -> None:
        # Decoding gives plain strings, since a GM's own body may have any names.
        if not self.own_body:
            self.parts = {_LOCATIONS.get(name, name): part for name, part in self.parts.items()}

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
    def is_injured(self) -> bool:
        return self.general_damage > 0 or any(part.damage for part in self.parts.values())

    @property
    def is_impaled(self) -> bool:
        """Whether any weapon is stuck in the body."""
        for part in self.parts.values():  # noqa: SIM110  See `Fighter.is_under`.
            if part.stuck:
                return True
        return False

    def refit(self) -> None:
        """Work out the hit points afresh, keeping the damage taken."""
        self.total_hit_points = ceil_div(self.constitution + self.size, 2)
        armour = self.armour if self.parts else 0
        body, earlier = self.body, self.parts  # A body that is refused leaves the parts alone.
        self.parts = {}
        for location, points in body.hit_points(self.total_hit_points).items():
            part = self.parts[location] = earlier.pop(location, Part(points, armour))
            part.hit_points = points
        self.general_damage += sum(part.total_lost for part in earlier.values())

    def can_use(self, skill: str) -> bool:
        """Whether the limbs that a skill needs still work."""
        limbs = limbs_for(skill, self.category_of(skill))
        if limbs is Limbs.HANDS:
            return not self.has_lost_both_arms
        return not self._has_useless_limb(self.locations_in(*limbs.value))

    def locations_in(self, *regions: Region) -> tuple[LocationName, ...]:
        return self.body.locations_in(*regions)

    @property
    def lower_body(self) -> tuple[LocationName, ...]:
        """The legs, and the abdomen or hindquarters."""
        return self.body.lower_body

    def locations_using(self, weapon: Weapon) -> tuple[LocationName, ...]:
        """The locations that wield a weapon: its arms, the tail, or the lower body for a kick."""
        return self.body.wielding[weapon.hand]

    @property
    def can_fly(self) -> bool:
        return self.flies and not self._has_useless_limb(self.locations_in(Region.WING))

    @property
    def has_useless_leg(self) -> bool:
        return self._has_useless_limb(self.body.lower_body)

    @property
    def has_lost_both_arms(self) -> bool:
        """Whether the body has arms, and all of them are useless."""
        arms = self.locations_in(Region.ARM)
        return bool(arms) and all(self.is_disabled(arm) for arm in arms)

    def can_hold(self, weapon: Weapon) -> bool:
        """Whether every limb that a weapon needs still works."""
        return not self._has_useless_limb(self.body.wielding[weapon.hand])

    def is_disabled(self, location: LocationName) -> bool:
        """Whether a location is a useless limb, or is paralysed."""
        if self.parts[location].is_useless and location in self.body.limbs:
            return True
        return bool(self.effects) and self.has_effect(f"{PARALYSIS}.{location}")

    def _has_useless_limb(self, among: tuple[LocationName, ...]) -> bool:
        """Whether any of these is disabled, but for the legs that a many-legged body can spare."""
        legs_lost = 0
        for location in among:
            part = self.parts[location]
            is_suspect = part.damage >= 2 * part.hit_points or part.severed or part.crippled
            if (is_suspect or self.effects) and self.is_disabled(location):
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
