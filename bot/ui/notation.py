"""The notation of powers, from Japanese and into it."""

import re
import unicodedata

from bot.ui.view import Voice
from rules.engine.powers.notation import Vocabulary
from rules.engine.powers.power import ASK

# The first of each is the one that is shown.
_JAPANESE = {
    "damage": ("ダメージ",),
    "heal": ("回復", "治癒"),
    "drain": ("減少", "吸収"),
    "restore": ("補充", "復元"),
    "dispel": ("解呪", "解除"),
    "ward": ("障壁", "結界"),
    "poison": ("毒",),
    "asleep": ("睡眠", "眠り", "sleep"),
    "held": ("束縛", "麻痺"),
    "pacified": ("戦意喪失", "鎮静"),
    "silenced": ("沈黙",),
    "surprised": ("不意打ち",),
    "per point": ("1点ごと", "1点につき", "1ポイントごと"),
    "past armour": ("防具無視", "鎧無視", "装甲無視", "past armor"),
    "general": ("全身",),
    "on weapon": ("武器に", "武器の"),
    "once": ("1回だけ", "1回", "一度"),
    "while concentrating": ("集中している間", "集中の間", "集中中"),
    "each round": ("毎ラウンド",),
    "reduced if resisted": ("抵抗で軽減", "効果減少"),
    "if resisted": ("抵抗されたら",),
    "rounds": ("ラウンド", "ラウンド間", "ラウンドの間", "r", "r間"),
    "seconds": ("秒", "秒間", "sec", "secs"),
    "minutes": ("分", "分間", "min", "mins"),
    "hours": ("時間",),
    "later": ("後",),
    "after": ("遅れて",),
    "all": ("すべて", "全員", "全部", "全"),
    "area": ("範囲",),
    "self": ("自分", "術者"),
    "friend": ("味方",),
    "foe": ("敵",),
    "anyone": ("誰でも",),
    "one": ("単体",),
    ASK: ("GMに確認",),
    ",": ("、", "体", "人"),
}
# An IME gives a long vowel for the minus key. After katakana it is one.
_MINUS = re.compile("−|(?<![ァ-ヶ])ー(?=[0-9])")
_FOR_THE_GM = re.compile(r"gm\b:?\s*(.+)|gm(?!に確認)(\S.*)", re.IGNORECASE)


def _replace_words(text: str, words: dict[str, str]) -> str:
    """Longest first, and a Latin word only where it stands whole."""
    longest_first = sorted(words, key=len, reverse=True)
    forms = (
        rf"(?<![a-z-]){re.escape(word)}(?![a-z]|-[a-z])" if word.isascii() else re.escape(word)
        for word in longest_first
    )
    pattern = "|".join(form if form[0] != "1" else f"(?<![0-9d]){form}" for form in forms)
    return " ".join(re.sub(pattern, lambda found: f" {words[found[0]]} ", text).split())


def normal(text: str) -> str:
    """Typed text with plain letters, figures and minus signs."""
    return _MINUS.sub("-", unicodedata.normalize("NFKC", text)).strip()


def in_notation(voice: Voice, vocabulary: Vocabulary, text: str) -> str:
    """What a power does, in the rules' own words. Text for the GM is left as it is."""
    words = {
        normal(name).lower(): key for key in vocabulary.words for name in voice.words.spellings(key)
    }
    words |= {name.lower(): key for key, names in _JAPANESE.items() for name in names}
    words |= {key: key for key in (*vocabulary.words, *_JAPANESE) if key != ","}
    clauses = []
    for clause in filter(None, map(str.strip, re.split("[;。]", normal(text)))):
        if found := _FOR_THE_GM.fullmatch(clause):
            clauses.append(f"gm {found[1] or found[2]}")
        else:
            read = " ".join(_replace_words(clause.lower(), words).replace(",", " ").split())
            clauses.append(
                clause if read.replace(" ", "") == clause.lower().replace(" ", "") else read
            )
    return "; ".join(clauses)


def in_words(voice: Voice, vocabulary: Vocabulary, does: str) -> str:
    """What a power does, in the reader's language."""
    if voice.words.language != "ja":
        return does
    words = {key: voice.word(key) for key in vocabulary.words} | {"for": ""}
    words |= {key: names[0] for key, names in _JAPANESE.items() if key != ","}
    clauses = (clause.strip() for clause in does.split(";"))
    return "；".join(
        clause if clause.startswith("gm ") else _replace_words(clause, words) for clause in clauses
    )
