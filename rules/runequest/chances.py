"""Building a chance from a skill and its modifiers, and rolling against it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from rules.dice.arithmetic import ceil_div
from rules.engine import Modifier, Rolled
from rules.engine.effects import from_effects
from rules.runequest.body.fatigue import encumbrance, fatigue_points
from rules.runequest.body.locations import LocationName, Region
from rules.runequest.categories import category_modifier
from rules.runequest.equipment.weapons import Weapon
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.levels import Level, level_of
from rules.runequest.profiles import Roll, modifiers_of
from rules.runequest.resistance import resistance_chance
from rules.runequest.rounds.plans import Pace
from rules.runequest.skills import BASE_CHANCES, DODGE, Category, limbs_for

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_AMOUNT = attrgetter("amount")
_PARRYING = ("parry", Category.AGILITY)
_ATTACKING = ("attack", Category.MANIPULATION)
_REQUIREMENTS_MET = Modifier("requirements", 0)
_PACE_DIVISORS = {Pace.WALK: 2, Pace.RUN: 4}


class Chance(Struct, gc=False, frozen=True):
    """A percentage to roll against: a base, and the modifiers that act on it."""

    base: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def value(self) -> int:
        """The final percentage: add, floor at 0, multiply, round up once, add the `last` ones."""
        total, times, over, last = self.base, 1, 1, 0
        for modifier in self.modifiers:
            match modifier.operation:
                case "add":
                    total += modifier.amount
                case "times":
                    times *= modifier.amount
                case "over":
                    over *= modifier.amount
                case "last":
                    last += modifier.amount
        if total <= 0:
            return last
        return (total * times if over == 1 else ceil_div(total * times, over)) + last

    def amount_of(self, name: str) -> int:
        """What the modifiers of this name add up to."""
        total = 0
        for modifier in self.modifiers:
            if modifier.name == name:
                total += modifier.amount
        return total

    def scaled_by(self, fighter: Fighter, *keys: str) -> Chance:
        """This chance, times the factors that a fighter's effects give to any of these keys."""
        if not fighter.effects:
            return self
        found = list(self.modifiers)
        for effect in fighter.effects:
            if not effect.factors:
                continue
            for times, over in (effect.factors[key] for key in keys if key in effect.factors):
                parts = (Modifier(effect.name, times, "times"), Modifier(effect.name, over, "over"))
                found += [part for part in parts if part.amount != 1]
        return Chance(self.base, tuple(found))

    def plus(self, *modifiers: Modifier) -> Chance:
        """This chance with more modifiers, leaving out any of 0."""
        if not modifiers:
            return self
        return Chance(self.base, (*self.modifiers, *filter(_AMOUNT, modifiers)))


class Attempt(NamedTuple):
    """A 1D100 roll against a chance, and how it came out."""

    level: Level
    roll: int
    chance: int
    record: Rolled


def attempt(
    scene: Scene,
    fighter: Fighter,
    purpose: str,
    chance: Chance,
    subject: str | None = None,
    *,
    critical_bonus: int = 0,
    special_times: int = 1,
) -> Attempt:
    """Roll 1D100 against a chance, and put the working and the level on the record."""
    rolled = scene.roll(fighter, purpose, (100,), subject=subject)
    value = chance.value
    level = level_of(
        rolled.total, value, critical_bonus=critical_bonus, special_times=special_times
    )
    if not scene.asks_nobody:
        rolled.target, rolled.base, rolled.modifiers = value, chance.base, list(chance.modifiers)
        rolled.outcome = str(level)
    return Attempt(level, rolled.total, value, rolled)


def half(name: str) -> Modifier:
    """A modifier that halves a chance."""
    return Modifier(name, 2, "over")


def multiple_of(name: str, score: int, multiplier: int = 5) -> Chance:
    """A characteristic roll, which takes no fatigue, wound or situation modifier."""
    return Chance(score, (Modifier(name, multiplier, "times"),))


def stamina(fighter: Fighter, multiplier: int = 5) -> Chance:
    """The chance of a CON roll, on what blood loss has left of CON."""
    return multiple_of("con", fighter.current_constitution, multiplier)


def resistance(active: int, passive: int) -> Chance:
    """The chance of a resistance roll: 50, and 5 for each point of advantage, within 5 to 95."""
    return Chance(resistance_chance(active - passive))


def from_spells(fight: Fight, fighter: Fighter, key: str) -> int:
    """What a fighter's effects together give to a key."""
    if not fighter.effects:
        return 0
    return sum(modifier.amount for modifier in from_effects(fight, fighter, key))


def from_condition(
    fight: Fight, fighter: Fighter, category: Category, using: Iterable[LocationName] = ()
) -> Iterator[Modifier]:
    """What fatigue and wounds do to a skill of this category that uses these locations."""
    found = []
    feels_fatigue = category.suffers_fatigue and not fighter.heroic
    if feels_fatigue and (points := fatigue_points(fight, fighter)) < 0:
        found.append(Modifier("fatigue", points))
    for location, part in fighter.parts.items():
        if part.damage < part.hit_points and not (part.severed or part.crippled):
            continue
        region = fighter.body.regions[location]
        chest = region is Region.CHEST and category.suffers_chest_wounds
        if region is Region.HEAD or chest or location in using:
            found.append(half(f"wounded.{location}"))
    return iter(found)


def counts(fight: Fight, situation: str) -> bool:
    """Whether it is worth declaring a situation. A helpless target at least makes no defence."""
    return situation == "helpless" or bool(fight.profile.situation_table.row(fight, situation).own)


def from_situations(
    fight: Fight, fighter: Fighter, roll: Roll, situations: Iterable[str], rank: int
) -> Iterator[Modifier]:
    """What the named situations, lying prone and moving on this rank do to a roll."""
    found: list[Modifier] = []
    if fighter.posture is Posture.PRONE:
        situations = (*situations, "prone")
    for situation in situations:
        profile = fight.profile
        row = fight.settings.book and profile.situation_table.row(fight, situation)
        if row and row.is_the_books:
            found += modifiers_of(situation, row, roll)
        elif modifier := profile.situations.get(situation, {}).get(roll):
            found.append(modifier)
    if fighter.turn.movement and (pace := fighter.turn.pace_at(rank)) in _PACE_DIVISORS:
        found.append(Modifier("moving", _PACE_DIVISORS[pace], "over"))
    return iter(found)


def from_requirements(fighter: Fighter, weapon: Weapon, *, raised: bool = False) -> Modifier:
    """−5 for each point of STR or DEX short of the weapon's needs, which a feint has `raised`."""
    strength = weapon.strength + (4 if raised else 0) - fighter.strength
    dexterity = weapon.dexterity + (2 if raised else 0) - fighter.dexterity
    if strength <= 0 and dexterity <= 0:
        return _REQUIREMENTS_MET
    return Modifier("requirements", -5 * (max(0, strength) + max(0, dexterity)))


def skill_chance(
    fight: Fight, fighter: Fighter, name: str, parts: int = 1, *, using: Iterable[LocationName] = ()
) -> Chance:
    """The chance of a skill, `using` these locations, or else those that it usually needs."""
    category = fighter.category_of(name)
    using = using or fighter.locations_in(*limbs_for(name, category).value)
    if name in BASE_CHANCES and name not in fighter.skills:
        aptitude = Modifier(category, category_modifier(fight, fighter, category))
        base, modifiers = BASE_CHANCES[name], [aptitude] if aptitude.amount else []
    else:
        base, modifiers = ceil_div(fighter.skill(name), parts), []
    if name == DODGE and (burden := encumbrance(fight, fighter)):
        modifiers.append(Modifier("enc", -burden))
    if fighter.effects:
        modifiers += from_effects(fight, fighter, name)
    modifiers += from_condition(fight, fighter, category, using)
    chance = Chance(base, tuple(modifiers))
    return chance.scaled_by(fighter, name) if fighter.effects else chance


def weapon_chance(
    fight: Fight,
    fighter: Fighter,
    weapon: Weapon,
    use: str,
    parts: int = 1,
    *,
    raised: bool = False,
) -> Chance:
    """The chance to `attack` or `parry`, or attack with the `off_hand`, whatever the foe."""
    key, category = _PARRYING if use == "parry" else _ATTACKING
    using = fighter.locations_using(weapon)
    if use == "off_hand":
        using = tuple(arm for arm in fighter.body.hands if arm not in using)
    requirements = from_requirements(fighter, weapon, raised=raised)
    modifiers = [requirements] if requirements.amount else []
    if fighter.effects:
        modifiers += from_effects(fight, fighter, key, f"{weapon.name}.{key}")
    modifiers += from_condition(fight, fighter, category, using)
    skill = getattr(weapon, use)
    chance = Chance(skill if parts == 1 else ceil_div(skill, parts), tuple(modifiers))
    return chance.scaled_by(fighter, key, f"{weapon.name}.{key}") if fighter.effects else chance


def movement_rate(fighter: Fighter) -> int:
    """Metres a strike rank, after wounds and fumbles."""
    if fighter.has_useless_leg:
        return min(1, fighter.move)
    halvings = sum(1 for location in fighter.lower_body if fighter.parts[location].multiple)
    if fighter.has_effect("twisted-ankle"):
        halvings += 1
    return ceil_div(fighter.move, 2**halvings)
