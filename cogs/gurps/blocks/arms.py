"""A block's attacks, with the weapons that its skills imply and the Parry that it states."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from bot.blocks.grammar import Figure
from bot.blocks.layout import Sheet
from bot.ui.matching import loosely
from cogs.gurps.derived import parry_with, parrying_weapons
from rules.gurps.armoury import READY_MADE, THRUSTS, WEAPONS
from rules.gurps.damage import DamageType, read_damage
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Weapon

_SKILLS_OF = {
    "thrusting-broadsword": "broadsword|sword|剣|ブロードソード",
    "large-knife": "knife|ナイフ",
    "shortsword": "shortsword|ショートソード|小剣",
    "thrusting-greatsword": "two-handed sword|両手剣",
    "rapier": "rapier|レイピア",
    "one-handed-axe": "axe/mace|axe|斧/メイス|斧",
    "one-handed-mace": "mace|メイス",
    "great-axe": "two-handed axe/mace|両手斧/メイス",
    "halberd": "polearm|ポールアーム|長柄武器",
    "one-handed-spear": "spear|槍",
    "quarterstaff": "staff|杖",
    "regular-bow": "bow|弓",
    "crossbow": "crossbow|弩|クロスボウ",
    "sling": "sling|スリング",
    "thrown-spear": "thrown weapon (spear)|槍投げ",
    "punch": "brawling|格闘",
}
_WEAPON_OF = {loosely(one): key for key, names in _SKILLS_OF.items() for one in names.split("|")}
_NATURAL = re.compile(
    r"\b(?:bite|claw|talon|punch|fist|kick|horn|gore|tusk|tail|sting(?:er)?|slam|beak|peck|fang|hoof"
    r"|hooves|tentacle|touch|breath|spit|gaze|trample|stomp|butt|bash|pincer|mandible|unarmed)s?\b"
    r"|噛|かみつ|牙|爪|角|尾|パンチ|キック|蹴|拳|体当|触手|ブレス|素手",
    re.IGNORECASE,
)
_SHOT = re.compile(
    r"(?:bow|sling|pistol|revolver|rifle|gun|musket|smg|laser|blaster|thrown)\b|弓|弩|銃|ボウ|投げ",
    re.IGNORECASE,
)
_BOWS = {"crossbow|弩|クロスボウ": "crossbow", r"bow\b|弓|ボウ": "regular-bow"}
_MUSCLES = {"swing|振り?": "sw", "thrust|突き?": "thr"}


class Use(NamedTuple):
    """One way of doing damage, with the word for its type as the block has it."""

    parts: dict[str, str]
    word: str


@dataclass
class Attack:
    """An attack, whose figures may run over several entries."""

    name: str
    text: str
    level: str | None
    uses: list[Use]
    parts: dict[str, str] = field(default_factory=dict)
    parry: re.Match[str] | None = None

    def take(self, found: re.Match[str]) -> None:
        """Take what a reach, a range or the like says of the weapon's handling."""
        value = found["value"].upper()
        if found["skill"]:
            self.level = value
        elif found["reach"]:
            is_long = any(int(yards) > 1 for yards in re.findall("[0-9]{1,3}", value))
            self.parts.setdefault("kind", "polearm" if is_long else "melee")
        elif found["ranged"] or found["shots"]:
            self.parts["kind"] = "ranged"
        if found["shots"] and value.startswith("T"):
            self.parts["thrown"] = "on"
        elif found["shots"] and (turns := re.fullmatch(r"1 ?\(([0-9]+)\)", value)):
            self.parts["reload"] = turns[1]


def use_of(sheet: Sheet, found: re.Match[str]) -> Use | None:
    """The damage that was matched, or None if a sheet cannot hold it."""
    dice = found["dice"].lower().replace(" ", "")
    for words, muscle in _MUSCLES.items():
        dice = re.sub(words, muscle, dice)
    if found["times"]:
        if not dice[0].isdigit():
            return None
        dice = str(read_damage(dice).times(int(found["times"])))
        sheet.read_as(found.string[found.start("dice") : found.end("times")], dice)
    parts, word = {"damage": dice}, found["type"] or found["type_first"] or ""
    if kind := sheet.term(word, tuple(kind.value for kind in DamageType)):
        parts["type"] = kind
    if found["divisor"]:
        divisor = Fraction(found["divisor"])
        parts |= {"divisor": str(divisor.numerator), "dr-times": str(divisor.denominator)}
    return Use(parts, word)


def weapon_of(sheet: Sheet, skill: str) -> str | None:
    """The ready-made weapon that a skill is for."""
    return sheet.term(skill, tuple(WEAPONS)) or _WEAPON_OF.get(loosely(skill))


class Arms:
    """Gathers attacks, skills and parries, which bear on each other in whatever order they come."""

    def __init__(self, sheet: Sheet, fighter: Fighter) -> None:
        self._sheet, self._fighter = sheet, fighter
        self.attacks: list[Attack] = []
        self.skills: dict[str, str] = {}
        self.parries: list[re.Match[str]] = []
        self._armed: list[str] = []
        """The names of the weapons that this block has put on the sheet."""

    def finish(self) -> None:
        """Put it all on the sheet."""
        for attack in self.attacks:
            self._put_attack(attack)
        for skill, level in self.skills.items():
            self._arm(skill, level)
        for skill, level in self.skills.items():
            self._fast_draw(skill, level)
        for found in self.parries:
            self._general_parry(found)

    def _put(self, name: str, level: str, parts: dict[str, str]) -> bool:
        key = f"weapon.{name}"
        if not self._sheet.put(key, level):
            return False
        self._armed.append(name)
        return all(self._sheet.put(f"{key}.{part}", text) for part, text in parts.items())

    def _put_attack(self, attack: Attack) -> None:
        name = self._sheet.thing("weapon", attack.name).removeprefix("weapon.")
        level = attack.level or self._level_for(attack, name)
        handling = _handling(name, attack.parts)
        stem = name.partition("(")[0].strip()
        item = next((one for one in self._armed if one.partition("(")[0].strip() == stem), None)
        for index, use in enumerate(attack.uses):
            own = self._name_of_use(name, use)
            same_as = {"same-as": item} if item and own not in READY_MADE else {}
            if not self._put(own, level, use.parts | handling | same_as):
                self._sheet.read_as(attack.text, "-")
                return
            item = item or own
            if attack.parry and index == 0:
                self._state_parry(attack.parry, self._fighter.weapon(own))

    def _level_for(self, attack: Attack, name: str) -> str:
        """An attack that gives no skill has the listed one, or else DX, and the account says so."""
        levels = [level for skill, level in self.skills.items() if self._is_for(skill, name)]
        if len(levels) == 1:
            return levels[0]
        self._sheet.read_as(attack.text, f"{attack.name} {self._fighter.dx} (DX)")
        return str(self._fighter.dx)

    def _name_of_use(self, name: str, use: Use) -> str:
        if name not in self._armed:
            return name
        thrust = THRUSTS.get(name)
        if thrust and thrust.name not in self._armed and thrust.type == use.parts.get("type"):
            return thrust.name
        other = f"{name} ({use.word or use.parts['damage']})"
        return f"{other} {len(self._armed)}" if other in self._armed else other

    def _is_for(self, skill: str, name: str) -> bool:
        standard = weapon_of(self._sheet, skill)
        if standard == "punch":
            return name == standard or bool(_NATURAL.search(name))
        words = [skill, *_SKILLS_OF.get(standard or "", "").split("|")]
        is_named = any(word and loosely(word) in loosely(name) for word in words)
        if name in READY_MADE and name.removesuffix("-thrust") in _SKILLS_OF:
            return standard == name.removesuffix("-thrust")
        return standard == name or is_named

    def _arm(self, skill: str, level: str) -> None:
        """A weapon skill gives its weapon, unless an attack of the block's own may be meant."""
        standard = weapon_of(self._sheet, skill)
        if standard is None:
            return
        own = [one for one in self._fighter.weapons if one.name in self._armed]
        alike = [one for one in own if self._is_for(skill, one.name)]
        is_hands = standard == "punch"
        may_be_meant = any(one.skill == int(level) and one.unarmed == is_hands for one in own)
        is_implied = not alike and not (self.attacks and may_be_meant)
        parts = {"damage": "thr-1", "unarmed": "on"} if is_hands else {}
        if is_implied and self._put(standard, level, parts):
            alike = [self._fighter.weapon(standard)]
        listed = self._sheet.thing("skill", skill).removeprefix("skill.")
        for weapon in alike:
            if weapon.skill == int(level) and not weapon.rises_with:
                self._sheet.put(f"weapon.{weapon.name}.rises-with", listed)

    def _fast_draw(self, skill: str, level: str) -> None:
        if found := re.fullmatch(r"(?:fast-draw|準備) ?\((.+)\)", skill, re.IGNORECASE):
            sort = "bow" if found[1].lower() in ("arrow", "矢") else found[1]
            for name in self._armed:
                if self._is_for(sort, name):
                    self._sheet.put(f"weapon.{name}.fast-draw", level)

    def _general_parry(self, found: re.Match[str]) -> None:
        """It is that of the weapon named after it, or of one that agrees, or else of the first."""
        able = parrying_weapons(self._fighter)
        if not found["value"].isdigit():
            for weapon in able:
                self._state_parry(found, weapon)
            return
        if named := (found["remark"] or "").strip("()"):
            is_bare = _NATURAL.search(named) or named.lower() in ("karate", "judo", "boxing")
            able = [
                one for one in able if self._is_for(named, one.name) or (is_bare and one.unarmed)
            ]
        agreeing = (one for one in able if parry_with(self._fighter, one) == int(found["value"]))
        if able:
            self._state_parry(found, next(agreeing, able[0]))
        else:
            self._sheet.read_as(found[0], "-")

    def _state_parry(self, found: re.Match[str], weapon: Weapon) -> None:
        sheet, key, value = self._sheet, f"weapon.{weapon.name}", found["value"]
        if weapon not in self._fighter.weapons:
            sheet.put(key, str(weapon.skill))
            sheet.put(f"{key}.damage", weapon.damage)
            sheet.put(f"{key}.unarmed", "on")
        if flag := (found["flag"] or "").upper():
            sheet.put(f"{key}.{'unbalanced' if flag == 'U' else 'fencing'}", "on")
        if not value[-1].isdigit():
            sheet.put(f"{key}.parry", "none")
        elif (
            not value.isdigit() or int(value) < 3
        ):  # A weapon table's modifier: no Parry is so low.
            sheet.put(f"{key}.parry", value)
        else:
            sheet.state(f"{weapon.name}.parry", Figure(value, "number"), f"{key}.parry")


def _handling(name: str, stated: dict[str, str]) -> dict[str, str]:
    """What the block states of a weapon, over what its name implies."""
    if name in READY_MADE:
        return stated
    parts = {"unarmed": "on"} if _NATURAL.search(name) else {}
    if _SHOT.search(name):
        parts["kind"] = "ranged"
    if re.search(r"\bthrown\b|投げ", name, re.IGNORECASE):
        parts["thrown"] = "on"
    bows = (WEAPONS[bow] for words, bow in _BOWS.items() if re.search(words, name, re.IGNORECASE))
    if bow := next(bows, None):
        parts |= {"two-handed": "on", "reload": str(bow.reload)}
    return parts | stated
