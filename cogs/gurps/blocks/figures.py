"""A block's attributes, defences and traits."""

import re

from bot.blocks.grammar import Figure
from bot.blocks.layout import Sheet
from cogs.gurps.blocks import notation
from cogs.gurps.derived import block_of
from rules.gurps.damage import DamageType, read_damage
from rules.gurps.fighter import Fighter
from rules.gurps.sheet import ATTRIBUTES, LEVELLED_TRAITS, TRAITS

_SCORES = (*ATTRIBUTES, "max-hp", "max-fp", "will", "perception", "basic-speed", "basic-move")
_PLAIN = (*_SCORES, "db", "encumbrance")
_DEFENCES = ("dodge", "parry", "block")
_SWITCHES = tuple(name.replace("_", "-") for name in TRAITS)
LEVELLED = tuple(name.replace("_", "-") for name in (*LEVELLED_TRAITS, "magery"))
_TOLERANCES = ("unliving", "homogenous", "diffuse")
_LOADS = {
    word: level
    for level, words in enumerate(
        ("none 無荷", "light 軽荷", "medium 並荷", "heavy 重荷", "extra-heavy x-heavy 超重荷")
    )
    for word in words.split()
}
_BARE_MOVE = ("move", "移動力")


class Figures:
    """Puts labelled figures on a sheet. Each method that takes one is False if it is unsure of it."""

    def __init__(self, sheet: Sheet, fighter: Fighter) -> None:
        self._sheet, self._fighter = sheet, fighter
        self.given: set[str] = set()
        self._move: str | None = None
        self._block: re.Match[str] | None = None
        self._muscle: dict[str, str] = {}
        self._natural_dr: str | None = None

    def key_of(self, label: str) -> str | None:
        """The key of a label that is read here."""
        name = label.partition("(")[0]  # `体力(ST)` is ST, and `Running (HT)` is not HT.
        key = self._sheet.key_of(name) or self._sheet.derived_key_of(name)
        if name != label and key != self._sheet.key_of(label):
            return None
        return key if key in (*_PLAIN, *_DEFENCES, "dr") else None

    def take(self, key: str, found: re.Match[str]) -> bool:
        """A sign, as in a template's `ST+2`, makes a figure a change to one that is not known."""
        value, second = found["value"], found["second"]
        if not value[-1].isdigit():
            return key in ("block", "dr", "db") or (key == "max-fp" and self._put(key, "0"))
        if (not value[0].isdigit() and key != "db") or found["flag"]:
            return False
        if key == "dr":
            return self._take_dr(found)
        if key == "basic-move" and found["label"].lower() in _BARE_MOVE and not self._move:
            self._move = value
        elif key == "block" and value.isdigit():
            self._block = found
        elif key == "dodge":
            self._sheet.state(key, Figure(value, "number"), "dodge-bonus")
        elif key == "block" or not self._put(key, value):
            return False
        if second not in (None, value) or re.search("[0-9]", found["remark"] or ""):
            self._sheet.read_as(found[0], value)
        return True

    def take_muscle(self, found: re.Match[str]) -> None:
        """`Damage 1d/2d-1`."""
        self._muscle = {key: found[key].replace(" ", "") for key in ("thrust", "swing")}

    def take_load(self, found: re.Match[str]) -> None:
        """`Encumbrance: Light (1)`."""
        self._put("encumbrance", str(_LOADS[found["load"].lower()]))

    def take_trait(self, item: str) -> bool | None:
        """None for a trait that has no rule here."""
        found = notation.TRAIT.fullmatch(item)
        if not found:
            return None
        key, remark = self._sheet.key_of(found["name"]), (found["remark"] or "").strip("()")
        if found["name"].lower() == "injury tolerance":
            ways = (self._sheet.term(way, _TOLERANCES) for way in re.split(" ?[;,] ?", remark))
            taken = [way for way in ways if way and self._put(way, "on")]
            return bool(taken) or None
        if key == "dr" and found["level"] and not notation.DR_IN_PART.search(remark):
            self._natural_dr = found["level"]
            return True
        if key not in (*_SWITCHES, *LEVELLED):
            return None
        if remark and not remark.lower().startswith("all"):  # It may be a limitation.
            return False
        if key in _SWITCHES:
            return not found["level"] and self._put(key, "on")
        return self._put(str(key), found["level"] or "1")

    def finish(self) -> None:
        """Put in what depends on the rest of the block."""
        if self._natural_dr and "dr" not in self.given:
            self._put("dr", self._natural_dr)
        if self._move and "basic-move" in self.given:
            self._sheet.state("move", Figure(self._move, "number"))
        elif self._move and not self._is_encumbered_move(self._move):
            self._put_or_tell("basic-move", self._move)
        for key, dice in self._muscle.items():  # Those that agree go on following ST.
            if read_damage(dice) != read_damage(getattr(self._fighter, key)):
                self._put_or_tell(key, dice)
        if self._block:
            self._state_block(self._block)

    def _is_encumbered_move(self, move: str) -> bool:
        return self._fighter.encumbrance > 0 and move == str(self._fighter.full_move)

    def _state_block(self, found: re.Match[str]) -> None:
        """With no Shield skill in the block, it is the least that gives this Block."""
        skill = 2 * (int(found["value"]) - block_of(self._fighter))
        if not self._fighter.shield and skill > 0 and self._put("shield", str(skill)):
            self._sheet.read_as(found[0], f"Shield {skill}")
        self._sheet.state("block", Figure(found["value"], "number"), "enhanced-block")

    def _take_dr(self, found: re.Match[str]) -> bool:
        """The lower figure of `4/2` is taken to be against crushing, as mail's is."""
        value, second, remark = found["value"], found["second"], found["remark"] or ""
        if against := notation.DR_AGAINST.fullmatch(remark):
            kind = self._sheet.term(against["type"], tuple(kind.value for kind in DamageType))
            return self._put("dr", value) and self._put(f"dr-vs.{kind}", against["dr"])
        if notation.DR_IN_PART.search(remark) or (second and int(second) > float(value)):
            return False
        if not self._put("dr", value):
            return False
        if second and self._put("dr-vs.crushing", second):
            self._sheet.read_as(found[0], f"DR {value} ({second} vs. cr)")
        return True

    def _put(self, key: str, text: str) -> bool:
        is_put = self._sheet.put(key, text)
        if is_put:
            self.given.add(key)
        return is_put

    def _put_or_tell(self, key: str, text: str) -> None:
        if not self._put(key, text):
            self._sheet.read_as(text, "-")
