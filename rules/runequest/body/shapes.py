"""The ready-made bodies."""

from enum import StrEnum

from rules.runequest.body.anatomy import Body, Location, Region, Row


class Plan(StrEnum):
    """The shape of a body, which decides its hit locations."""

    HUMANOID = "humanoid"
    FOUR_LEGGED = "four-legged"
    CENTAUR = "centaur"
    FORMLESS = "formless"
    SNAKE = "snake"
    BIRD = "bird"
    WINGED_HUMANOID = "winged-humanoid"
    TWO_LEGS_AND_TAIL = "two-legs-and-tail"
    LIZARD = "lizard"
    GIANT_FOUR_LEGGED = "giant-four-legged"
    GRIFFIN = "griffin"
    DRAGON = "dragon"
    MANY_ARMS = "many-arms"
    SCORPION_MAN = "scorpion-man"
    BODILESS = "bodiless"
    """A spirit, whose one location is never struck."""


def _row(location: Location, highest: int, share: tuple[int, int], missile: int = 0) -> Row:
    return Row(location, location.region, highest, missile or highest, share)


_WHOLE, _TWO_FIFTHS, _THIRD, _QUARTER, _FIFTH = (1, 1), (2, 5), (1, 3), (1, 4), (1, 5)
_TABLES = {
    Plan.HUMANOID: (
        _row(Location.RIGHT_LEG, 4, _THIRD, missile=3),
        _row(Location.LEFT_LEG, 8, _THIRD, missile=6),
        _row(Location.ABDOMEN, 11, _THIRD, missile=10),
        _row(Location.CHEST, 12, _TWO_FIFTHS, missile=15),
        _row(Location.RIGHT_ARM, 15, _QUARTER, missile=17),
        _row(Location.LEFT_ARM, 18, _QUARTER, missile=19),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.FOUR_LEGGED: (
        _row(Location.RIGHT_HIND_LEG, 2, _QUARTER),
        _row(Location.LEFT_HIND_LEG, 4, _QUARTER),
        _row(Location.HINDQUARTERS, 7, _TWO_FIFTHS),
        _row(Location.FOREQUARTERS, 10, _TWO_FIFTHS),
        _row(Location.RIGHT_FORELEG, 13, _QUARTER),
        _row(Location.LEFT_FORELEG, 16, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.CENTAUR: (
        _row(Location.RIGHT_HIND_LEG, 2, _QUARTER),
        _row(Location.LEFT_HIND_LEG, 4, _QUARTER),
        _row(Location.HINDQUARTERS, 6, _TWO_FIFTHS),
        _row(Location.FOREQUARTERS, 8, _TWO_FIFTHS),
        _row(Location.RIGHT_FORELEG, 10, _QUARTER),
        _row(Location.LEFT_FORELEG, 12, _QUARTER),
        _row(Location.CHEST, 14, _TWO_FIFTHS),
        _row(Location.RIGHT_ARM, 16, _QUARTER),
        _row(Location.LEFT_ARM, 18, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.FORMLESS: (_row(Location.BODY, 20, _WHOLE),),
    Plan.SNAKE: (
        _row(Location.TAIL, 6, _THIRD),
        _row(Location.BODY, 14, _TWO_FIFTHS),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.BIRD: (
        _row(Location.RIGHT_LEG, 3, _FIFTH),
        _row(Location.LEFT_LEG, 6, _FIFTH),
        _row(Location.BODY, 12, _TWO_FIFTHS),
        _row(Location.RIGHT_WING, 15, _FIFTH),
        _row(Location.LEFT_WING, 18, _FIFTH),
        _row(Location.HEAD, 20, _QUARTER),
    ),
    Plan.WINGED_HUMANOID: (
        _row(Location.RIGHT_LEG, 3, _THIRD),
        _row(Location.LEFT_LEG, 6, _THIRD),
        _row(Location.ABDOMEN, 9, _THIRD),
        _row(Location.CHEST, 10, _TWO_FIFTHS),
        _row(Location.RIGHT_WING, 12, _FIFTH),
        _row(Location.LEFT_WING, 14, _FIFTH),
        _row(Location.RIGHT_ARM, 16, _QUARTER),
        _row(Location.LEFT_ARM, 18, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.TWO_LEGS_AND_TAIL: (
        _row(Location.TAIL, 2, _THIRD),
        _row(Location.RIGHT_LEG, 5, _THIRD),
        _row(Location.LEFT_LEG, 8, _THIRD),
        _row(Location.ABDOMEN, 11, _TWO_FIFTHS),
        _row(Location.CHEST, 15, _TWO_FIFTHS),
        _row(Location.RIGHT_ARM, 16, _QUARTER),
        _row(Location.LEFT_ARM, 17, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.LIZARD: (
        _row(Location.TAIL, 3, _THIRD),
        _row(Location.RIGHT_HIND_LEG, 4, _QUARTER),
        _row(Location.LEFT_HIND_LEG, 5, _QUARTER),
        _row(Location.HINDQUARTERS, 9, _TWO_FIFTHS),
        _row(Location.FOREQUARTERS, 14, _TWO_FIFTHS),
        _row(Location.RIGHT_FORELEG, 15, _QUARTER),
        _row(Location.LEFT_FORELEG, 16, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.GIANT_FOUR_LEGGED: (
        _row(Location.TAIL, 2, _THIRD),
        _row(Location.RIGHT_HIND_LEG, 4, _QUARTER),
        _row(Location.LEFT_HIND_LEG, 6, _QUARTER),
        _row(Location.HINDQUARTERS, 10, _TWO_FIFTHS),
        _row(Location.FOREQUARTERS, 14, _TWO_FIFTHS),
        _row(Location.RIGHT_FORELEG, 16, _QUARTER),
        _row(Location.LEFT_FORELEG, 18, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.GRIFFIN: (
        _row(Location.RIGHT_HIND_LEG, 2, _QUARTER),
        _row(Location.LEFT_HIND_LEG, 4, _QUARTER),
        _row(Location.HINDQUARTERS, 7, _TWO_FIFTHS),
        _row(Location.FOREQUARTERS, 10, _TWO_FIFTHS),
        _row(Location.RIGHT_WING, 12, _QUARTER),
        _row(Location.LEFT_WING, 14, _QUARTER),
        _row(Location.RIGHT_FORELEG, 16, _QUARTER),
        _row(Location.LEFT_FORELEG, 18, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.DRAGON: (
        _row(Location.TAIL, 2, _QUARTER),
        _row(Location.RIGHT_HIND_LEG, 4, _THIRD),
        _row(Location.LEFT_HIND_LEG, 6, _THIRD),
        _row(Location.HINDQUARTERS, 8, _TWO_FIFTHS),
        _row(Location.FOREQUARTERS, 10, _TWO_FIFTHS),
        _row(Location.RIGHT_WING, 12, _QUARTER),
        _row(Location.LEFT_WING, 14, _QUARTER),
        _row(Location.RIGHT_FORELEG, 16, _THIRD),
        _row(Location.LEFT_FORELEG, 18, _THIRD),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.MANY_ARMS: (
        _row(Location.FIRST_ARM, 1, _QUARTER),
        _row(Location.SECOND_ARM, 2, _QUARTER),
        _row(Location.THIRD_ARM, 3, _QUARTER),
        _row(Location.FOURTH_ARM, 4, _QUARTER),
        _row(Location.FIFTH_ARM, 5, _QUARTER),
        _row(Location.SIXTH_ARM, 6, _QUARTER),
        _row(Location.SEVENTH_ARM, 7, _QUARTER),
        _row(Location.EIGHTH_ARM, 8, _QUARTER),
        _row(Location.NINTH_ARM, 9, _QUARTER),
        _row(Location.TENTH_ARM, 10, _QUARTER),
        _row(Location.BODY, 15, _TWO_FIFTHS),
        _row(Location.HEAD, 20, _TWO_FIFTHS),
    ),
    Plan.SCORPION_MAN: (
        _row(Location.RIGHT_HIND_LEG, 1, _FIFTH),
        _row(Location.LEFT_HIND_LEG, 2, _FIFTH),
        _row(Location.RIGHT_MIDDLE_LEG, 3, _FIFTH),
        _row(Location.LEFT_MIDDLE_LEG, 4, _FIFTH),
        _row(Location.RIGHT_FORELEG, 5, _FIFTH),
        _row(Location.LEFT_FORELEG, 6, _FIFTH),
        _row(Location.TAIL, 8, _THIRD),
        _row(Location.ABDOMEN, 12, _TWO_FIFTHS),
        _row(Location.CHEST, 14, _TWO_FIFTHS),
        _row(Location.RIGHT_ARM, 16, _QUARTER),
        _row(Location.LEFT_ARM, 18, _QUARTER),
        _row(Location.HEAD, 20, _THIRD),
    ),
    Plan.BODILESS: (_row(Location.BODY, 20, _WHOLE),),
}
BODIES = {plan: Body(rows) for plan, rows in _TABLES.items()}


def location_at(plan: Plan, roll: int, *, missile: bool = False) -> Location:
    """The location that a 1D20 roll strikes, on the melee or the missile table."""
    return Location(BODIES[plan].location_at(roll, missile=missile))


def locations_in(plan: Plan, regions: tuple[Region, ...]) -> tuple[Location, ...]:
    """A body plan's locations in these regions, in table order."""
    return tuple(map(Location, BODIES[plan].locations_in(*regions)))


def location_hit_points(plan: Plan, total: int) -> dict[Location, int]:
    """Each location's hit points, in table order."""
    return {Location(name): points for name, points in BODIES[plan].hit_points(total).items()}
