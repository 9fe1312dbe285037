"""Powers as people type them: the notation in Japanese, and a list of spells by name."""

import re
import unicodedata
from collections.abc import Iterator

from bot.sheets.drawing import values_of
from bot.stock import Stock
from bot.ui.matching import COMMA, exact_match, loosely
from bot.ui.view import Voice
from rules.engine import Fighter, Slot
from rules.engine.names import check_name
from rules.engine.powers.notation import Vocabulary, clauses_of
from rules.engine.powers.power import ASK, Power
from rules.engine.powers.starter_set import POWER_KINDS
from rules.engine.refusal import Refusal, require

LIST_HEADINGS = ("spells", "powers", "techniques", "呪文", "魔法", "特技")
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
_FIGURE_IN_BRACKETS = re.compile(r"([^0-9(]*[^0-9(\s])\s*\(([0-9]+%?)\)")
_NAME_AND_FIGURE = re.compile(r"(.+?)[\s:=-]*([0-9]+%?)?")


def _replace_words(text: str, words: dict[str, str]) -> str:
    """Longest first, and a Latin word only where it stands whole."""
    longest_first = sorted(words, key=len, reverse=True)
    forms = (
        rf"(?<![a-z-]){re.escape(word)}(?![a-z]|-[a-z])" if word.isascii() else re.escape(word)
        for word in longest_first
    )
    pattern = "|".join(form if form[0] != "1" else f"(?<![0-9d]){form}" for form in forms)
    return " ".join(re.sub(pattern, lambda found: f" {words[found[0]]} ", text).split())


def _normal(text: str) -> str:
    return _MINUS.sub("-", unicodedata.normalize("NFKC", text)).strip()


def in_notation(voice: Voice, vocabulary: Vocabulary, text: str) -> str:
    """What a power does, in the rules' own words. Text for the GM is left as it is."""
    words = {
        _normal(name).lower(): key
        for key in vocabulary.words
        for name in voice.words.spellings(key)
    }
    words |= {name.lower(): key for key, names in _JAPANESE.items() for name in names}
    words |= {key: key for key in (*vocabulary.words, *_JAPANESE) if key != ","}
    clauses = []
    for clause in filter(None, map(str.strip, re.split("[;。]", _normal(text)))):
        if found := _FOR_THE_GM.fullmatch(clause):
            clauses.append(f"gm {found[1] or found[2]}")
        else:
            read = " ".join(_replace_words(clause.lower(), words).replace(",", " ").split())
            clauses.append(
                clause if read.replace(" ", "") == clause.lower().replace(" ", "") else read
            )
    return "; ".join(clauses)


def read_does(voice: Voice, vocabulary: Vocabulary, text: str) -> str:
    """The same, or else a refusal that quotes the clause as it was typed.

    Commas part clauses too, where what they join makes no sense as one.
    """

    def checked(typed: str) -> str:
        does = in_notation(voice, vocabulary, typed)
        try:
            clauses_of(does, vocabulary)
        except Refusal as refusal:
            quoted = {"text": typed.strip()} if "text" in refusal.details else {}
            raise Refusal(refusal.reason, **{**refusal.details, **quoted}) from None
        return does

    clauses = []
    for typed in re.split("[;；。]", text):
        try:
            clauses.append(checked(typed))
        except Refusal as refusal:
            try:
                clauses += map(checked, COMMA.split(typed))
            except Refusal:
                raise refusal from None
    return "; ".join(filter(None, clauses))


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


def power_value(voice: Voice, vocabulary: Vocabulary, slot: Slot | None, text: str) -> str | None:
    """A part of a power as the rules read it, or None if the slot is no such part."""
    if slot is None or not isinstance(slot.owner, Power) or text.lower() in ("none", "-"):
        return None
    if slot.attribute == "does" and in_notation(voice, vocabulary, text) != ASK:
        return read_does(voice, vocabulary, text)
    if slot.attribute in ("does", "targets", "family"):
        return in_notation(voice, vocabulary, text)
    return exact_match(voice, text, vocabulary.resistances) if slot.attribute == "resist" else None


def name_and_figure(text: str) -> tuple[str, int | None]:
    """The two parts of `Bladesharp 2`."""
    found = re.fullmatch(r"(.*[^\s0-9])\s*([0-9]{1,2})", _normal(text))
    return (found[1], int(found[2])) if found else (text, None)


def is_list_heading(label: str) -> bool:
    return loosely(label) in LIST_HEADINGS


def listed_powers(
    voice: Voice, fighter: Fighter, text: str, stock: Stock | None = None
) -> Iterator[tuple[str, str]]:
    """The keys and values for a list such as `Bladesharp 3, Heal 2, Disruption`."""
    starter_set = fighter.starter_set
    require(starter_set, "no-such-value", text=LIST_HEADINGS[0])
    assert starter_set
    for item in filter(None, map(str.strip, re.split("[,、;]", _normal(text)))):
        found = _FIGURE_IN_BRACKETS.fullmatch(item) or _NAME_AND_FIGURE.fullmatch(item)
        assert found, "any text that is not empty matches"
        check_name(found[1])
        # A full stop would be taken for the start of a part's name.
        require("." not in found[1], "bad-line", text=item)
        name = exact_match(voice, found[1], starter_set.sources) or found[1]
        if stock and (piece := stock.named(name, *POWER_KINDS)):
            figure = {piece.key: found[2]} if found[2] else {}
            yield from (figure | dict(values_of(fighter, piece)) | figure).items()
        else:
            yield from starter_set.values(name, found[2])


def as_line(kind: type[Fighter], *powers: str) -> str:
    """Ready-made powers, each an id and perhaps its figure, as part of a template's stats."""
    assert kind.starter_set
    values = (pair for power in powers for pair in kind.starter_set.values(*power.split()))
    return " ".join(f'{key}="{text}"' for key, text in values)
