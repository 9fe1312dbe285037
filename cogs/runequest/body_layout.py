"""Where each location of a body goes in its picture."""

from rules.runequest.body.anatomy import Body, Location, Region
from rules.runequest.body.shapes import Plan
from rules.runequest.fighter import Fighter

Box = tuple[int, int, int, int]

_WIDTH, _HEIGHT = 4, 3
_TRUNK = (Region.HEAD, Region.CHEST, Region.ABDOMEN, Region.TAIL)
_RIGHT, _LEFT = ("right", "右"), ("left", "左")
# Column, row, width and height in cells. The body faces the reader, so its right is on the left.
_LAYOUTS: dict[Plan, dict[str, Box]] = {
    Plan.HUMANOID: {
        Location.HEAD: (4, 0, 4, 3),
        Location.RIGHT_ARM: (0, 3, 4, 4),
        Location.CHEST: (4, 3, 4, 3),
        Location.LEFT_ARM: (8, 3, 4, 4),
        Location.ABDOMEN: (4, 6, 4, 3),
        Location.RIGHT_LEG: (2, 9, 4, 4),
        Location.LEFT_LEG: (6, 9, 4, 4),
    },
    Plan.FOUR_LEGGED: {
        Location.HEAD: (4, 0, 4, 3),
        Location.RIGHT_FORELEG: (0, 3, 4, 3),
        Location.FOREQUARTERS: (4, 3, 4, 4),
        Location.LEFT_FORELEG: (8, 3, 4, 3),
        Location.RIGHT_HIND_LEG: (0, 8, 4, 3),
        Location.HINDQUARTERS: (4, 7, 4, 4),
        Location.LEFT_HIND_LEG: (8, 8, 4, 3),
    },
    Plan.CENTAUR: {
        Location.HEAD: (4, 0, 4, 3),
        Location.RIGHT_ARM: (0, 3, 4, 3),
        Location.CHEST: (4, 3, 4, 3),
        Location.LEFT_ARM: (8, 3, 4, 3),
        Location.RIGHT_FORELEG: (0, 7, 4, 3),
        Location.FOREQUARTERS: (4, 6, 4, 4),
        Location.LEFT_FORELEG: (8, 7, 4, 3),
        Location.RIGHT_HIND_LEG: (0, 11, 4, 3),
        Location.HINDQUARTERS: (4, 10, 4, 4),
        Location.LEFT_HIND_LEG: (8, 11, 4, 3),
    },
}


def is_numbered(fighter: Fighter) -> bool:
    """Whether the body is laid out by rule, so that its parts need their rolls to tell them by."""
    return bool(fighter.own_body) or fighter.plan not in _LAYOUTS


def layout_of(fighter: Fighter) -> dict[str, Box]:
    """The cells of each location, on a grid that is 12 wide."""
    return _by_rule(fighter.body) if is_numbered(fighter) else _LAYOUTS[fighter.plan]


def _by_rule(body: Body) -> dict[str, Box]:
    """The trunk runs down the middle from head to tail, with the limbs on both sides of it."""
    trunk = [location for region in _TRUNK for location in reversed(body.locations_in(region))]
    right: list[str] = []
    left: list[str] = []
    for region in (Region.ARM, Region.WING, Region.LEG):
        for location in reversed(body.locations_in(region)):
            _side_of(location, right, left).append(location)
    columns = ((right, 0, 1), (trunk, _WIDTH, 0), (left, 2 * _WIDTH, 1))
    return {
        location: (column, row * _HEIGHT, _WIDTH, _HEIGHT)
        for locations, column, first_row in columns
        for row, location in enumerate(locations, first_row)
    }


def _side_of(limb: str, right: list[str], left: list[str]) -> list[str]:
    """The side that a limb's name gives, or else the emptier one."""
    if limb.lower().startswith(_RIGHT):
        return right
    return left if limb.lower().startswith(_LEFT) else min(left, right, key=len)
