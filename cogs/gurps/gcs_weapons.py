"""Reading a GCS file's attacks. Each use of a thing is a weapon of its own."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from bot.ui.matching import loosely
from cogs.gurps.gcs_format import Row, Usage, first_number, read_attack
from cogs.gurps.gcs_typing import Typist, bare
from rules.gurps import levels
from rules.gurps.armoury import READY_MADE, THRUSTS
from rules.gurps.damage import Damage, read_damage
from rules.gurps.encounter import Gurps

Parts = dict[str, object]
Skills = Sequence[tuple[Row, str]]
"""The file's skills, each with the name that it has on our sheet."""

_ONE_HANDED_SWORDS = ("broadsword", "shortsword", "rapier", "saber", "smallsword")
_ONE_SHOT = re.compile(r"1\(([0-9]{1,2})")
_READY_MADE = {loosely(name): name for name in READY_MADE}


class Attacks:
    """Types attacks in, once the skills, the traits and the shield are on the sheet."""

    def __init__(self, typist: Typist, skills: Skills, uncounted_db: float) -> None:
        self._typist, self._fighter, self._skills = typist, typist.fighter, skills
        self._uncounted_db = uncounted_db

    def read(self, row: Row, *, is_held: bool) -> None:
        """Of a thing that is held, the uses after the first are drawn and dropped with it."""
        first = None
        for usage in row.attacks:
            title = _detailed(row, usage)
            attack = read_attack(usage.calc.damage)
            if attack is None or not usage.calc.level:
                self._typist.warn(f"{title}: {usage.calc.damage}" if usage.calc.damage else title)
                continue
            name = self._name(row, usage, is_first=first is None, is_held=is_held)
            if not self._typist.put(f"weapon.{name}", usage.calc.level, title):
                continue
            parts: Parts = {"damage": self._damage(usage, attack.damage), "type": attack.type}
            parts |= {"unarmed": not is_held, "same-as": first if is_held and first else "none"}
            parts |= _piercing(attack.divisor) | dict(_handling(usage)) | self._skill_parts(usage)
            parts |= {"reload": self._reload(usage), "parry": self._parry(name, usage)}
            self._typist.put_parts(f"weapon.{name}", parts, title)
            if attack.rest:
                self._typist.warn(f"{title}: {attack.rest}")
            first = first or name

    def _name(self, row: Row, usage: Usage, *, is_first: bool, is_held: bool) -> str:
        """A weapon with a ready-made one's name takes its id, and keeps the file's figures."""
        title = row.title if is_first else _detailed(row, usage)
        if not is_held:
            title = _detailed(row, usage) if row.is_shield else row.fill(usage.usage) or row.title
        elif _ready_made(title) in THRUSTS and not _thrusts_later(row):
            # It would bring a thrust that this one does not have.
            title = _detailed(row, usage)
        known = _ready_made(title)
        is_whole = known not in THRUSTS or (is_held and _thrusts_later(row))
        if known and self._typist.has(f"weapon.{known}"):
            title = f"{title} 2"
        elif known and is_whole:
            return known
        elif known:  # Under that name it would be the ready-made weapon, thrust and all.
            title = f"{title} (attack)"
        return self._typist.unused("weapon", title)

    def _damage(self, usage: Usage, dice: Damage) -> str:
        """Damage that rests on ST is kept as thrust or swing and its adds, so that it can grow."""
        muscle = {"sw": self._fighter.swing, "thr": self._fighter.thrust}.get(usage.damage.st)
        if muscle and (own := read_damage(muscle)).dice == dice.dice:
            adds = dice.adds - own.adds
            return usage.damage.st + (f"{adds:+}" if adds else "")
        return str(dice) if dice.dice or dice.adds > 0 else "0"

    def _parry(self, name: str, usage: Usage) -> object:
        """The modifier that brings our Parry to the file's, whatever bonuses went into that."""
        if usage.is_ranged:
            return None
        stated = first_number(usage.calc.parry)
        if stated is None:
            modifier = first_number(usage.parry)
            return "none" if modifier is None else modifier
        weapon = self._fighter.weapon(name)
        level = levels.parry(Gurps(), self._fighter, weapon)
        ours = level.total - sum(one.amount for one in level.modifiers if one.name == "db")
        return stated + self._uncounted_db - (ours - (weapon.parry or 0) + self._fighter.db)

    def _reload(self, usage: Usage) -> object:
        """‡ leaves a weapon unready after a blow, below one and a half times its ST."""
        if usage.is_ranged:
            return found[1] if (found := _ONE_SHOT.match(usage.shots)) else 0
        least = first_number(usage.strength) or 0
        return int("‡" in usage.strength and 2 * self._fighter.st < 3 * least)

    def _skill_parts(self, usage: Usage) -> Parts:
        used_with = [
            ((skill.calc.level or 0) + default.modifier, name)
            for default in usage.defaults
            for skill, name in self._skills
            if default.name == skill.name and default.specialization in ("", skill.specialization)
        ]
        draws = (skill.calc.level for skill, _ in self._skills if _is_drawn_by(skill, usage))
        return {"rises-with": max(used_with)[1] if used_with else None, "fast-draw": next(draws, 0)}


def _detailed(row: Row, usage: Usage) -> str:
    return f"{row.title} ({row.fill(usage.usage)})" if usage.usage else row.title


def _ready_made(title: str) -> str | None:
    return _READY_MADE.get(bare(title))


def _thrusts_later(row: Row) -> bool:
    """Whether a thrust that can be read follows a first use of another kind."""
    first, *others = row.attacks
    thrusts = (one for one in others if one.usage == "Thrust" and one.calc.level)
    return first.usage != "Thrust" and any(read_attack(one.calc.damage) for one in thrusts)


def _piercing(divisor: Fraction) -> Parts:
    return {"divisor": divisor.numerator, "dr-times": divisor.denominator}


def _is_drawn_by(skill: Row, usage: Usage) -> bool:
    """Fast-Draw is learnt for arrows, or for a sort of weapon that its skills are named after."""
    speciality = skill.fill(skill.specialization).lower() if skill.name == "Fast-Draw" else ""
    names = [default.name.lower() for default in usage.defaults if not default.modifier]
    if speciality == "arrow":
        return "bow" in names or "crossbow" in names
    if speciality == "sword":
        return any(name in _ONE_HANDED_SWORDS for name in names)
    return bool(speciality) and speciality in names


def _handling(usage: Usage) -> Iterator[tuple[str, object]]:
    is_bow = any(default.name in ("Bow", "Crossbow") for default in usage.defaults)
    yield "swung", usage.damage.st.startswith("sw")
    yield "two-handed", is_bow or any(mark in usage.strength for mark in "†‡")
    yield "thrown", usage.is_ranged and usage.shots.startswith("T")
    yield "unbalanced", "U" in usage.parry
    yield "fencing", "F" in usage.parry
    if usage.is_ranged:
        yield "kind", "ranged"
        yield "unblockable", not usage.damage.st and " pi" in usage.calc.damage
    else:
        reaches = map(int, re.findall("[0-9]{1,6}", usage.reach))
        yield "kind", "polearm" if max(reaches, default=0) > 1 else "melee"
