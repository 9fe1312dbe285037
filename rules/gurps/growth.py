"""Growth: what character points can buy, at what price, and all that rises with it."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from decimal import Decimal
from typing import NamedTuple

from rules.engine import Refusal, Slot, require
from rules.engine.effects import shift_value
from rules.engine.gm_commands import set_value
from rules.gurps import skills
from rules.gurps.character import MAX_POINTS, MAX_SKILLS
from rules.gurps.damage import Damage, read_damage, thrust_and_swing
from rules.gurps.events import Grew
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Difficulty, Skill

PRICES = {
    "st": 10,
    "dx": 20,
    "iq": 20,
    "ht": 10,
    "max-hp": 2,
    "max-fp": 3,
    "will": 5,
    "perception": 5,
    "basic-speed": 5,
    "basic-move": 5,
    "magery": 10,
}
"""The price of one step, which is a point, or a quarter of one for Basic Speed."""
_NOT_BOUGHT = ("cp", "lane")
_MOST_LEVEL = 99
_FOLLOWERS = {
    "full_hp": "st",
    "full_fp": "ht",
    "will": "iq",
    "perception": "iq",
    "spell_shooting": "dx",
    "first_aid": "iq",
}
_Standing = tuple[int, int, Difficulty]
"""A skill's level, the score that it rests on, and how hard it is."""


class Advance(NamedTuple):
    """The next step in one of a sheet's values."""

    key: str
    value: str
    cost: int


def advances(fighter: Fighter) -> list[Advance]:
    """The next step in all that has a price, affordable or not. Skills not yet learnt come last."""
    return list(each_advance(fighter))


def each_advance(fighter: Fighter) -> Iterator[Advance]:
    """The same, each worked out only when it is asked for."""
    return filter(None, (advance_in(fighter, key) for key in _keys(fighter)))


def advance_in(fighter: Fighter, key: str) -> Advance | None:
    """The next step in the value that has just this key, if that has a price."""
    if key in PRICES:
        now = getattr(fighter, key.replace("max-", "full_").replace("-", "_"))
        can_rise = now < _MOST_LEVEL and (key != "magery" or fighter.spells)
        return Advance(key, str(now + _step(key)), PRICES[key]) if can_rise else None
    standing = None if _skill_behind(fighter, key) else _standing(fighter, key)
    advance = _learning(key, *standing) if standing else None
    return advance if advance and int(advance.value) <= _MOST_LEVEL else None


def affordable(fighter: Fighter) -> list[Advance]:
    return [advance for advance in advances(fighter) if advance.cost <= fighter.cp]


def next_step(fighter: Fighter, key: str) -> Advance:
    """The next step in one value, or a refusal if it has no set price."""
    kind, _, name = key.partition(".")
    is_listed = any(skill.name == name for skill in fighter.skills)
    if kind == "skill" and not is_listed and (standard := skills.standard_key(name)):
        own = skills.learnt(fighter, standard)
        key = f"skill.{own.name if own else standard}"
    if skill := _skill_behind(fighter, key):
        key = f"skill.{skill.name}"
    if advance := advance_in(fighter, key):
        return advance
    raise Refusal("no-price", key=key)


def check_can_pay(fighter: Fighter, cost: int) -> None:
    require(cost <= fighter.cp, "no-points", fighter=fighter.id, cost=cost, left=fighter.cp)


def buy(fighter: Fighter, key: str, value: str, cost: int) -> Grew:
    """Pay for a change, and move with it all that depends on it. It takes an `Advance` unpacked."""
    require(cost > 0, "out-of-range", text=str(cost), low=1, high=MAX_POINTS)
    check_can_pay(fighter, cost)
    before = deepcopy(fighter)
    is_new = key not in fighter.sheet()
    fighter.make_room(key)
    require(key in fighter.sheet().keys() - _NOT_BOUGHT, "cannot-grow", text=key)
    changed = set_value(fighter, key, value)
    fighter.cp -= cost
    _carry_to_figures(fighter, before)
    _carry_to_skills(fighter, before)
    _carry_to_other_uses(fighter, before, key)
    _carry_from_skills(fighter, before, key)
    values = (changed.secret_before, changed.secret_after)
    unplaced = [skill.name for skill in fighter.skills if skills.basis_of(skill) is None]
    left_behind = unplaced if key in ("dx", "iq", "ht", "will", "perception") else []
    return Grew(fighter.id, key, *values, cost, fighter.cp, is_new, left_behind)


def _step(key: str) -> Decimal:
    return Decimal("0.25" if key == "basic-speed" else 1)


def _keys(fighter: Fighter) -> Iterator[str]:
    """All that might have a price."""
    yield from (*PRICES, "first-aid", "shield", "spell-shooting")
    yield from (f"weapon.{weapon.name}" for weapon in fighter.weapons)
    yield from (f"spell.{spell.name}" for spell in fighter.spells)
    yield from (f"skill.{skill.name}" for skill in fighter.skills)
    learnt = {skills.standard_key(skill.name) for skill in fighter.skills}
    yield from (f"skill.{key}" for key in skills.STANDARD if key not in learnt)


def _standing(fighter: Fighter, key: str) -> _Standing | None:
    """Weapons count as average skills and spells as hard ones, since a sheet does not say."""
    match key.split(".", 1):
        case ["first-aid"]:
            return fighter.first_aid, fighter.iq, Difficulty.EASY
        case ["shield"] if fighter.shield:
            return fighter.shield, fighter.dx, Difficulty.EASY
        case ["spell-shooting"] if fighter.spells:
            return fighter.spell_shooting, fighter.dx, Difficulty.EASY
        case ["weapon", name]:
            weapon = next((one for one in fighter.weapons if one.name == name), None)
            if weapon and (fighter.item_of(weapon) is weapon or weapon.is_ranged):
                return weapon.skill, fighter.dx, Difficulty.AVERAGE
        case ["spell", name]:
            if spell := next((one for one in fighter.spells if one.name == name), None):
                return spell.skill, fighter.iq + fighter.magery, Difficulty.HARD
        case ["skill", name]:
            return _skill_standing(fighter, name)
    return None


def _skill_standing(fighter: Fighter, name: str) -> _Standing | None:
    """Of a listed skill, or of a standard one that could be learnt."""
    if skill := next((one for one in fighter.skills if one.name == name), None):
        basis = skills.basis_of(skill)
        return (
            (skill.level, getattr(fighter, basis), skills.difficulty_of(skill)) if basis else None
        )
    standard = skills.STANDARD.get(name)
    if standard and len(fighter.skills) < MAX_SKILLS and not skills.learnt(fighter, name):
        return -1, getattr(fighter, standard.based_on), standard.difficulty
    return None


def _skill_behind(fighter: Fighter, key: str) -> Skill | None:
    """The listed skill that is bought in place of a weapon's or the shield's own figure."""
    kind, _, name = key.partition(".")
    found: Iterable[Skill | None] = ()
    if key == "shield" and fighter.shield:
        found = (skill for skill in fighter.skills if _is_called(skill, "shield"))
    elif kind == "weapon":
        names = (weapon.rises_with for weapon in fighter.weapons if weapon.name == name)
        found = (skills.named(fighter, one) for one in names if one)
    return next((skill for skill in found if skill and skills.basis_of(skill)), None)


def _is_called(skill: Skill, name: str) -> bool:
    return skill.name.partition("(")[0].strip().lower() == name


def _learning(key: str, level: int, score: int, difficulty: Difficulty) -> Advance:
    """A skill's levels cost 1, 1, 2 and then 4 each. The first is lower the harder it is."""
    first = max(0, score - list(Difficulty).index(difficulty))
    if level < first:
        return Advance(key, str(first), 1)
    return Advance(key, str(level + 1), 2 ** min(level - first, 2))


def _rise(fighter: Fighter, before: Fighter, name: str) -> int:
    return int(getattr(fighter, name)) - int(getattr(before, name))


def _carry_to_figures(fighter: Fighter, before: Fighter) -> None:
    """A figure that was typed over keeps its distance from what it would have been."""
    typed = fighter.overrides
    for name, source in _FOLLOWERS.items():
        if getattr(typed, name) is not None:
            shift_value(Slot(fighter, name), _rise(fighter, before, source))
    quarters = _rise(fighter, before, "dx") + _rise(fighter, before, "ht")
    if typed.basic_speed is not None:
        typed.basic_speed = max(Decimal(0), typed.basic_speed + Decimal(quarters) / 4)
    if typed.basic_move is not None:
        shift_value(Slot(fighter, "basic_move"), _rise(fighter, before, "basic_speed"))
    old, new = (thrust_and_swing(one.st + one.striking_st) for one in (before, fighter))
    for name, then, now in zip(("thrust", "swing"), old, new, strict=True):
        if getattr(typed, name) is not None and then != now:
            own, was, will_be = map(read_damage, (getattr(typed, name), then, now))
            dice = min(MAX_POINTS, max(1, own.dice + will_be.dice - was.dice))
            setattr(typed, name, str(Damage(dice, own.adds + will_be.adds - was.adds)))


def _carry_to_skills(fighter: Fighter, before: Fighter) -> None:
    on_dx = [Slot(weapon, "skill") for weapon in fighter.weapons]
    on_dx += [Slot(weapon, "fast_draw") for weapon in fighter.weapons if weapon.fast_draw]
    on_dx += [Slot(spell, "aim") for spell in fighter.spells if spell.aim is not None]
    on_dx += [Slot(fighter, "shield")] if fighter.shield else []
    for slot in on_dx:
        shift_value(slot, _rise(fighter, before, "dx"))
    talent = _rise(fighter, before, "iq") + _rise(fighter, before, "magery")
    for spell in fighter.spells:
        shift_value(Slot(spell, "skill"), talent)
    for skill in fighter.skills:
        if basis := skills.basis_of(skill):
            shift_value(Slot(skill, "level"), _rise(fighter, before, basis))


def _carry_to_other_uses(fighter: Fighter, before: Fighter, key: str) -> None:
    """A sword's thrust is the same skill as its swing. Throwing it is another."""
    for item, item_before in zip(fighter.weapons, before.weapons, strict=False):
        if key != f"weapon.{item.name}":
            continue
        for use, use_before in zip(fighter.weapons, before.weapons, strict=False):
            if use.same_as == item.name and use is not item and use.is_ranged == item.is_ranged:
                use.skill = use_before.skill
                shift_value(Slot(use, "skill"), item.skill - item_before.skill)


def _carry_from_skills(fighter: Fighter, before: Fighter, key: str) -> None:
    """A listed skill takes with it the attacks, the Block and the Fast-Draw that are made with it."""
    for skill, old in zip(fighter.skills, before.skills, strict=False):
        if key != f"skill.{skill.name}":
            continue
        armed = (weapon for weapon in fighter.weapons if weapon.rises_with)
        users = (one for one in armed if skills.named(fighter, one.rises_with or "") is skill)
        slots = [Slot(weapon, "skill") for weapon in users]
        if _skill_behind(fighter, "shield") is skill:
            slots.append(Slot(fighter, "shield"))
        if _is_called(skill, "fast-draw"):
            slots += [
                Slot(one, "fast_draw") for one in fighter.weapons if one.fast_draw == old.level
            ]
        for slot in slots:
            shift_value(slot, skill.level - old.level)
