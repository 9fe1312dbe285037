"""The notation of powers, from Japanese and into it."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from bot.i18n import Words
from bot.ui.view import Voice
from rules.engine import Refusal
from rules.engine.powers.notation import (
    EVERYTHING,
    HEADS,
    MAX_TARGETS,
    Clause,
    Kind,
    Mark,
    Reach,
    Side,
    Span,
    Vocabulary,
    clauses_of,
    reach_of,
)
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
_PUNCTUATION = re.compile("[,()]")
_CAPITALS = re.compile("[dk](?=[0-9])")


def _replacer(words: dict[str, str]) -> Callable[[str], str]:
    """What replaces these words: longest first, and a Latin word only where it stands whole."""
    longest_first = sorted(words, key=len, reverse=True)
    forms = (
        rf"(?<![a-z-]){re.escape(word)}(?![a-z]|-[a-z])" if word.isascii() else re.escape(word)
        for word in longest_first
    )
    pattern = re.compile(
        "|".join(form if form[0] != "1" else f"(?<![0-9d]){form}" for form in forms)
    )
    return lambda text: " ".join(pattern.sub(lambda found: f" {words[found[0]]} ", text).split())


@lru_cache(maxsize=64)  # Building this for each power was over half the time of reading a book.
def _translator(language: Words, vocabulary: Vocabulary) -> Callable[[str], str]:
    words = {
        normal(name).lower(): key for key in vocabulary.words for name in language.spellings(key)
    }
    words |= {name.lower(): key for key, names in _JAPANESE.items() for name in names}
    words |= {key: key for key in (*vocabulary.words, *_JAPANESE) if key != ","}
    return _replacer(words)


def normal(text: str) -> str:
    """Typed text with plain letters, figures and minus signs."""
    return _MINUS.sub("-", unicodedata.normalize("NFKC", text)).strip()


def in_notation(voice: Voice, vocabulary: Vocabulary, text: str) -> str:
    """What a power does, in the rules' own words. Text for the GM is left as it is."""
    translate = _translator(voice.words, vocabulary)
    clauses = []
    for clause in filter(None, map(str.strip, re.split("[;。]", normal(text)))):
        if found := _FOR_THE_GM.fullmatch(clause):
            clauses.append(f"gm {found[1] or found[2]}")
        else:
            read = _PUNCTUATION.sub(" ", translate(clause.lower()))
            is_english = read.replace(" ", "") == clause.lower().replace(" ", "")
            is_as_typed = is_english and not clause[0].isupper()  # Japanese has `FP-1` too.
            clauses.append(clause if is_as_typed else _tidied(" ".join(read.split()), vocabulary))
    return "; ".join(clauses)


def in_words(voice: Voice, vocabulary: Vocabulary, does: str) -> str:
    """What a power does, or on whom, in the reader's language. `in_notation` reads it back."""
    texts = [text.strip() for text in does.split(";") if text.strip()]
    if voice.words.language == "ja":
        return "；".join(_in_japanese(voice, vocabulary, text) for text in texts)
    names = {key: voice.word(key) for key in vocabulary.words if "-" in key}
    return "; ".join(
        _replacer(names)(text) if names and not text.startswith("gm ") else text for text in texts
    )


def as_written(voice: Voice, vocabulary: Vocabulary, does: str) -> str:
    """The same for a sheet or a book, which in English keeps the notation as it is."""
    words = in_words(voice, vocabulary, does) if voice.words.language == "ja" else does
    read = in_notation(voice, vocabulary, words)
    return words if _meaning(read, vocabulary) == _meaning(does, vocabulary) else does


def _meaning(text: str, vocabulary: Vocabulary) -> object:
    """What stays the same however a text is spelled and ordered."""
    with suppress(Refusal):
        return [clause._replace(text="") for clause in clauses_of(text, vocabulary)]
    with suppress(Refusal):
        return reach_of(text)
    return text


def _tidied(text: str, vocabulary: Vocabulary) -> str:
    """A translated clause or reach in the order of English. What is neither stays as it is."""
    with suppress(Refusal):
        return "; ".join(map(_english_clause, clauses_of(text, vocabulary)))
    with suppress(Refusal):
        return _english_reach(reach_of(text))
    return text


def _english_clause(clause: Clause) -> str:
    marks = _marks(clause)
    if Mark.ON_WEAPON in clause.marks:
        marks.insert(1 if marks[:1] == ["per point"] else 0, "on weapon")
    words = (
        clause.kind if clause.kind in HEADS else "",
        clause.key,
        _amount(clause),
        clause.type,
        clause.location,
        *marks,
        clause.lasts and f"for {_english_span(clause.lasts)}",
        clause.delay and f"{_english_span(clause.delay)} later",
    )
    return " ".join(filter(None, words))


def _english_span(span: Span) -> str:
    return f"{span.length} {span.unit.removesuffix('s') if span.length == 1 else span.unit}"


def _english_reach(reach: Reach) -> str:
    is_countable = reach.side in (Side.FRIEND, Side.FOE)
    if reach.most == 1:
        return f"one {reach.side}" if is_countable else reach.side or "one"
    side = f"{reach.side}s" if is_countable else reach.side or ""
    number = EVERYTHING if reach.most == MAX_TARGETS else reach.most
    return f"{'area' if reach.is_area else number} {side}".strip()


def _amount(clause: Clause) -> str:
    if clause.kind is Kind.MULTIPLY:
        return f"×{clause.amount}"
    return _CAPITALS.sub(lambda found: found[0].upper(), clause.amount)


def _marks(clause: Clause) -> list[str]:
    """In the order in which they were written, less `on weapon`, which each language places."""
    text = clause.text.lower().replace("-", " ")
    marks = (mark.replace("-", " ") for mark in sorted(clause.marks - {Mark.ON_WEAPON}))
    return sorted(marks, key=text.find)


def _in_japanese(voice: Voice, vocabulary: Vocabulary, text: str) -> str:
    with suppress(Refusal):
        return _japanese_clause(voice, *clauses_of(text, vocabulary))
    with suppress(Refusal):
        return _japanese_reach(reach_of(text))
    return _japanese(voice, text)


def _japanese(voice: Voice, word: str) -> str:
    return _JAPANESE[word][0] if word in _JAPANESE else voice.word(word)


def _japanese_clause(voice: Voice, clause: Clause) -> str:
    """What is done and how much, and then in brackets how it applies."""
    if clause.kind is Kind.GM:
        return f"GM：{clause.key}"
    is_dispel, is_everything = clause.kind is Kind.DISPEL, clause.amount == EVERYTHING
    head = (
        "武器の" if Mark.ON_WEAPON in clause.marks else "",
        "" if is_dispel else clause.key and _japanese(voice, clause.key),
        "全" if is_everything else "",
        _japanese(voice, clause.kind) if clause.kind in HEADS else "",
        "" if is_everything else _amount(clause),
    )
    words = (clause.key if is_dispel else "", clause.type, clause.location, *_marks(clause))
    notes = [_japanese(voice, word) for word in words if word]
    for span, ending in ((clause.lasts, ""), (clause.delay, "後")):
        if span:
            notes.append(f"{span.length}{_japanese(voice, span.unit)}{ending}")
    return "".join(head) + (f"（{'、'.join(notes)}）" if notes else "")


def _japanese_reach(reach: Reach) -> str:
    side = _JAPANESE[reach.side][0] if reach.side else ""
    if reach.is_area:
        return f"{side}（範囲）" if side else "範囲"
    if reach.most == MAX_TARGETS:
        return f"{side}全員"
    return side if reach == Reach(1, Side.SELF) else f"{side}{reach.most}体"
