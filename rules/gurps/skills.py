"""The common standard skills, which anyone can try at a default."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.engine.names import folded
from rules.gurps.character import Character
from rules.gurps.gear import Basis, Difficulty, Skill

_EASY, _AVERAGE, _HARD = Difficulty.EASY, Difficulty.AVERAGE, Difficulty.HARD


class Standard(NamedTuple):
    """A standard skill's figures."""

    based_on: Basis
    difficulty: Difficulty
    default: int
    in_japanese: str
    """Never shown. A sheet keeps a skill under the name that was typed, and is read by this."""


STANDARD = {
    "acrobatics": Standard("dx", _HARD, -6, "軽業"),
    "acting": Standard("iq", _AVERAGE, -5, "演技"),
    "animal-handling": Standard("iq", _AVERAGE, -5, "動物使役"),
    "camouflage": Standard("iq", _EASY, -4, "偽装"),
    "carousing": Standard("ht", _EASY, -4, "宴会"),
    "climbing": Standard("dx", _AVERAGE, -5, "登攀"),
    "cooking": Standard("iq", _AVERAGE, -5, "調理"),
    "detect-lies": Standard("perception", _HARD, -6, "嘘発見"),
    "diagnosis": Standard("iq", _HARD, -6, "診断"),
    "diplomacy": Standard("iq", _HARD, -6, "外交"),
    "disguise": Standard("iq", _AVERAGE, -5, "変装"),
    "escape": Standard("dx", _HARD, -6, "脱出"),
    "fast-talk": Standard("iq", _AVERAGE, -5, "言いくるめ"),
    "fishing": Standard("perception", _EASY, -4, "釣り"),
    "gambling": Standard("iq", _AVERAGE, -5, "賭博"),
    "hiking": Standard("ht", _AVERAGE, -5, "踏破"),
    "history": Standard("iq", _HARD, -6, "歴史"),
    "holdout": Standard("iq", _AVERAGE, -5, "隠匿"),
    "interrogation": Standard("iq", _AVERAGE, -5, "尋問"),
    "intimidation": Standard("will", _AVERAGE, -5, "脅迫"),
    "knot-tying": Standard("dx", _EASY, -4, "縄結び"),
    "leadership": Standard("iq", _AVERAGE, -5, "指揮"),
    "lockpicking": Standard("iq", _AVERAGE, -5, "鍵開け"),
    "merchant": Standard("iq", _AVERAGE, -5, "商人"),
    "naturalist": Standard("iq", _HARD, -6, "自然知識"),
    "observation": Standard("perception", _AVERAGE, -5, "観察"),
    "occultism": Standard("iq", _AVERAGE, -5, "神秘学"),
    "pickpocket": Standard("dx", _HARD, -6, "すり"),
    "poisons": Standard("iq", _HARD, -6, "毒物"),
    "research": Standard("iq", _AVERAGE, -5, "調査"),
    "riding": Standard("dx", _AVERAGE, -5, "乗騎"),
    "running": Standard("ht", _AVERAGE, -5, "ランニング"),
    "savoir-faire": Standard("iq", _EASY, -4, "礼儀作法"),
    "scrounging": Standard("perception", _EASY, -4, "調達"),
    "search": Standard("perception", _AVERAGE, -5, "探索"),
    "sex-appeal": Standard("ht", _AVERAGE, -3, "性的魅力"),
    "shadowing": Standard("iq", _AVERAGE, -5, "尾行"),
    "singing": Standard("ht", _EASY, -4, "歌唱"),
    "stealth": Standard("dx", _AVERAGE, -5, "忍び"),
    "streetwise": Standard("iq", _AVERAGE, -5, "裏社会"),
    "survival": Standard("perception", _AVERAGE, -5, "生存"),
    "swimming": Standard("ht", _EASY, -4, "水泳"),
    "tactics": Standard("iq", _HARD, -6, "戦術"),
    "throwing": Standard("dx", _AVERAGE, -3, "投げ"),
    "tracking": Standard("perception", _AVERAGE, -5, "追跡"),
    "traps": Standard("iq", _AVERAGE, -5, "罠"),
}
_BY_SPELLING = {
    spelling: key
    for key, standard in STANDARD.items()
    for spelling in (key.replace("-", ""), standard.in_japanese)
}


@lru_cache(maxsize=1024)
def standard_key(name: str) -> str | None:
    """The standard skill that a name on a sheet means, whatever its speciality or tech level."""
    bare = re.split("[(（/／]", name.casefold())[0]
    return _BY_SPELLING.get(re.sub(r"[-\s_〈〉]", "", bare))


def learnt(character: Character, key: str) -> Skill | None:
    """A character's own entry for a standard skill: the best, if there are several."""
    own = (skill for skill in character.skills if standard_key(skill.name) == key)
    return max(own, key=lambda skill: skill.level, default=None)


def named(character: Character, name: str) -> Skill | None:
    """A character's skill of this name, whatever its case, width or spacing."""
    return next((skill for skill in character.skills if folded(skill.name) == folded(name)), None)


def basis_of(skill: Skill) -> Basis | None:
    """What a skill rests on, if the sheet says or it is a standard one."""
    key = standard_key(skill.name)
    return skill.based_on or (STANDARD[key].based_on if key else None)


def difficulty_of(skill: Skill) -> Difficulty:
    """How hard a skill is. One of which nothing is known counts as average."""
    key = standard_key(skill.name)
    return skill.difficulty or (STANDARD[key].difficulty if key else _AVERAGE)
