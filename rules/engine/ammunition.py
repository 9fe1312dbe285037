"""Ammunition, which is spent only where a fighter has a counter for it."""

from rules.engine.events import ShotSpent
from rules.engine.fighters import Fighter
from rules.engine.names import folded
from rules.engine.refusal import require
from rules.engine.scene import Scene

# These are words that players type, and so are in both languages.
_ANY = ("ammo", "ammunition", "shots", "矢弾", "弾薬", "残弾")
_ARROWS = ("arrows", "arrow", "矢", "アロー")
_BOLTS = ("bolts", "bolt", "quarrels", "太矢", "クォレル", "クォーレル", "ボルト", *_ARROWS)
_STONES = ("stones", "slingstones", "bullets", "石", "ブリット", "弾")
_BULLETS = ("bullets", "弾", "弾丸")
_BY_PART_OF_NAME = (
    (("crossbow", "arbalest", "クロスボウ", "弩"), _BOLTS),
    (("sling", "スリング", "投石"), _STONES),
    (("bow", "ボウ", "弓"), _ARROWS),
    (("gun", "pistol", "rifle", "銃", "ピストル", "ライフル"), _BULLETS),
)
AMMUNITION = frozenset((*_ANY, *_BOLTS, *_STONES, *_BULLETS))
"""The names by which a counter is known for ammunition."""


def counter_for(fighter: Fighter, weapon: str, *, is_thrown: bool = False) -> str | None:
    """The counter that a weapon draws on: the one of its own name, or else of what it shoots."""
    if not fighter.counters:
        return None
    name = folded(weapon)
    wanted = [name, f"{name}s"]
    if not is_thrown:
        kinds = (kind for parts, kind in _BY_PART_OF_NAME if any(part in name for part in parts))
        wanted += [*next(kinds, ()), *_ANY]
    counters = {folded(counter): counter for counter in fighter.counters}
    return next((counters[one] for one in wanted if one in counters), None)


def has_a_shot(fighter: Fighter, weapon: str, *, is_thrown: bool = False) -> bool:
    """Whether a ranged weapon has anything left to shoot. One that is not counted always has."""
    counter = counter_for(fighter, weapon, is_thrown=is_thrown)
    return counter is None or fighter.counters[counter] > 0


def check_has_a_shot(fighter: Fighter, weapon: str, *, is_thrown: bool = False) -> None:
    has_one = has_a_shot(fighter, weapon, is_thrown=is_thrown)
    require(has_one, "out-of-ammunition", fighter=fighter.id, weapon=weapon)


def spend_shot(scene: Scene, fighter: Fighter, weapon: str, *, is_thrown: bool = False) -> None:
    """Take one from the weapon's counter, as the shot is made."""
    counter = counter_for(fighter, weapon, is_thrown=is_thrown)
    if counter and fighter.counters[counter]:
        fighter.counters[counter] -= 1
        scene.tell(ShotSpent(fighter.id, counter, fighter.counters[counter]))
