"""The entries of a GURPS stat block. Each pattern is matched where an entry begins."""

import re

_LETTER = r"[^\W\d_]"
_GAP = r"[\s|]*"
_WORD = rf"{_LETTER}(?:[\w'’・&/^!]|-(?=\w))*?"
_CALIBRE = r",? (?:\.[0-9]{2,3}\w*|[0-9.]{1,5}(?:mm|G))"
_NAME = rf"(?P<name>{_WORD}(?: {_WORD}|{_CALIBRE}| ?\({_LETTER}[^():]{{0,40}}\)){{0,6}}?)"
_LISTED = rf"(?P<bracket>[〈《<【「])?{_NAME}[〉》>】」]?"
_COST = r"(?:\[[-+]?[0-9½⁄/.]+ ?(?:cp|pts?|points?)?\]|\(?[-+]?[0-9]+ ?(?:cp|pts?|points?)\b\)?)"
_ENDS = r"(?![0-9]|\.[0-9]|d(?![a-z])|%)"
_LEVEL = rf"(?<![a-z0-9])(?P<level>[1-3]?[0-9]){_ENDS}"
_BASIS = r"(?:ST|DX|IQ|HT|Will|Per)"
_DICE = r"[0-9]{1,3}d6?(?: ?[-+] ?[0-9]{1,3})?(?![0-9]|d(?![a-z]))"
_MUSCLE = r"(?:sw(?:ing)?|thr(?:ust)?|振り?|突き?)(?: ?[-+] ?[0-9]{1,2})?(?![a-z0-9])"
_TYPE = (
    r"(?:(?:(?:small|large|huge) )?piercing|pi(?:\+\+|[-+])?|cr(?:ush(?:ing)?)?|cut(?:ting)?"
    r"|imp(?:aling)?|burn(?:ing)?|cor(?:rosi(?:on|ve))?|tox(?:ic)?)(?![a-z])"
    r"|叩き?|切り?|刺し?|焼き?|(?:小型|通常|超?大型)貫通体|貫通|貫(?:\+\+|[-+])?|侵?蝕|毒性?"
)
_DAMAGE = (
    rf"(?:(?P<type_first>{_TYPE})[ /:]?)?(?:(?:sw|thr|swing|thrust) (?=[0-9]))?"
    rf"(?P<dice>{_DICE}|{_MUSCLE})(?: ?[x×*] ?(?P<times>[0-9]{{1,3}}))?"
    rf"(?: ?\((?P<divisor>[0-9]{{1,3}}|0?\.[125])\))?"
    rf"(?:[\s|/]*(?P<paren>\()?(?P<type>{_TYPE})(?(paren)\)))?"
)
_DAMAGE_LABEL = r"(?:(?:basic )?damage|dmg|(?:基本)?ダメージ|致傷力)"
_SKILL_LABEL = r"(?:skill|level|技能(?:レベル)?|命中)"
_BINDER = r"[\s|:=]*"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


BETWEEN = _pattern(r"(?:[\s|;,、。•●■・*†‡#]|[-/](?=\s)|/(?![0-9])|\.(?![0-9]))*")
COST = _pattern(_COST)
ITEM = _pattern(r"(?:\([^()]*\)|\[[^\[\]]*\]|[.,](?=[0-9])|vs\.|(?!  )[^;,、。.|\t])+")
"""All up to the next mark that stands outside brackets."""
HEADING = _pattern(rf"[【\[]?(?P<name>{_LETTER}[^\d:;,.|\t\[【】\]]{{0,40}}?)"
                   rf"(?: ?{_COST})?(?:[】\]]:?| ?:|[\s|■]*$| ?(?=[〈《\t|]))")  # fmt: skip
OWN_KEY = _pattern(rf"(?:^|[\s,;])(?:{_LETTER}{{3,}}|[^\x00-\x7f]{{2}}|dr-vs)\.{_LETTER}")
"""The start of one of the sheet's own keys, such as `weapon.Flail`."""

FIGURE = _pattern(
    rf"(?P<label>{_LETTER}(?:[^\W\d]|[ ()-](?=[^\W\d]|\()|\)){{0,40}}?)(?P<binder>{_BINDER})"
    rf"(?P<value>[-+]?[0-9]{{1,4}}(?:\.[0-9]{{1,3}})?{_ENDS}|(?<![a-z])(?:n/a|none|no|なし|不可)\b"
    r"|-(?=\s|$|;))"
    rf"(?P<flag>[uf]\b)?(?:/(?P<second>[0-9]{{1,3}}){_ENDS})?[*†‡]*"
    rf"(?: ?(?P<remark>(?!{_COST})\([^()]*\)))?(?:{_GAP}(?P<cost>{_COST}))?"
)
"""`ST 13 [30]`, `Parry: 10U`, `DR 4/2 (mail)`."""
BASIC_DAMAGE = _pattern(
    rf"{_DAMAGE_LABEL}{_BINDER}(?:(?:thr(?:ust)?|突き?){_BINDER})?(?P<thrust>{_DICE})(?: thr(?:ust)?)?"
    rf"(?: ?/ ?|[\s,、]*(?=sw|振))(?:(?:sw(?:ing)?|振り?){_BINDER})?(?P<swing>{_DICE})(?: sw(?:ing)?\b)?"
)
ENCUMBRANCE = _pattern(
    rf"(?:encumbrance|荷重(?:レベル)?){_BINDER}(?P<load>none|light|medium|heavy|(?:extra|x)-heavy"
    r"|無荷|軽荷|並荷|重荷|超重荷)(?: ?\([0-4]\))?"
)
IDLE_FIGURE = _pattern(
    r"(?:SM|size(?: modifier)?|BL|basic lift|TL|height|weight|(?:total )?points?(?: total)?"
    rf"|サイズ修正|基本荷重|文明レベル|総CP|CP総計){_BINDER}[-+]?[0-9][0-9,]*(?:\.[0-9]+)?"
    r"(?: ?(?:lbs?|kg|ポンド))?(?: ?\([^()]*\))?"
    rf"|[0-9][0-9,.]{{0,8}} ?(?:lbs?|kg)\b|{_COST}"
)
"""A figure with no place in the house rules."""

ATTACK = _pattern(
    rf"{_LISTED}(?:[\s|:,=-]*\(?(?:{_SKILL_LABEL}[ :-]*)?{_LEVEL}\)?)?[\s|:,、=-]*"
    rf"(?:{_DAMAGE_LABEL}{_BINDER})?(?(level)(?P<open>\()?)(?<![a-z0-9]){_DAMAGE}(?(open)\)?)"
)
"""`Bite (14): 1d+1 cutting`, `Knife 14, 1d+1 imp`."""
OTHER_USE = _pattern(rf"[\s,、;]*(?:or\b|/|または)?\s*{_DAMAGE}")
OWN_DAMAGE = _pattern(rf"(?P<label>\w+\.[^.:=]{{1,60}}\.(?:damage|ダメージ)){_BINDER}{_DAMAGE}")
"""`weapon.Laser.damage: 6dx2`."""
WEAPON_FIGURE = _pattern(
    r"\(?(?:(?P<reach>reach|リーチ|長さ)|(?P<shots>shots|弾数)"
    rf"|(?P<ranged>range|acc(?:uracy)?|rof|rcl|bulk|max|射程|正確さ)|(?P<skill>{_SKILL_LABEL})"
    rf"|min(?:imum)? ST|必要体力){_BINDER}"
    r"(?P<value>(?:[-+x×]?[0-9]+(?:[.,][0-9]+)*|[CT](?![a-z]))"
    r"(?:(?:[-+/]|, ?(?=[0-9](?![0-9d])))[x×]?[0-9]+(?:[.,][0-9]+)*|,[0-9]|[*†‡]| ?\([0-9]+i?\))*)"
    r"(?: ?(?:yards|yds?|m)\b)?\)?"
)
"""`Reach C, 1`, `Range 195/260`, `Shots 1(2)`."""

SKILL = _pattern(
    rf"{_LISTED}(?:{_GAP}\((?:{_BASIS}/)?(?P<difficulty>E|A|H|VH)\))?"
    r"(?: ?\([^()0-9]{1,6}/(?:易|並|難|至難)\))?"
    rf"(?:[\s|]+\(?(?P<basis>{_BASIS})(?:/(?:E|A|H|VH))?(?:[-+][0-9]+)?(?![-+]?[0-9])\)?"
    rf"|[\s|]+(?P<relative>{_BASIS})[-+][0-9]+(?=-))?"
    rf"(?:{_GAP}(?P<cost>{_COST}))?(?P<binder>[\s|:=-]*)(?P<paren>\()?{_LEVEL}(?(paren)\))"
    rf"(?![\s|]*[0-9]+(?![0-9]* ?(?:cp|pts?|points?))|[-+/][0-9]|[\s:,(]*[0-9]+d)"
    r"(?:レベル|lv)?[*†‡]*"
    rf"(?P<after>(?:{_GAP}(?:{_COST}|\([^()]*\)|{_BASIS}[-+][0-9]\b))*)"
)
"""`Stealth-13`, `Stealth (A) DX+1 [4]-13`, `〈剣〉14`."""
RELATIVE_LEVEL = _pattern(rf"\b{_BASIS}(?:[-+][0-9]+)?$")
TRAIT = _pattern(
    r"[「〈【]?(?P<name>[^\d(\[+」〉】:=]+?)[」〉】]? ?(?:(?:\+|lv\.?|l|level |レベル)?"
    rf"(?P<level>[0-9]{{1,2}})(?:レベル|lv|l)?)? ?(?P<remark>(?!{_COST})\([^()]*\))? ?(?P<cost>{_COST})?"
)
"""`Combat Reflexes [15]`, `Hard to Kill 2`, as a whole item."""
DR_AGAINST = _pattern(rf"\((?:DR )?(?P<dr>[0-9]+) (?:vs\.?|against) (?P<type>{_TYPE})\)")
DR_IN_PART = _pattern(
    r"[0-9]|\b(?:vs|against|only|except|limited|ablative|skull|head|face|eyes?|neck|arms?|legs?"
    r"|limbs?|hands?|feet|front|back)\b|のみ|対|頭|腕|脚|足"
)
"""What shows that a DR is not simply the torso's against everything."""

_RESISTED = _pattern(
    r"(?:\bresist(?:ed|ance)?(?: by| with)?|\bR(?= ?[-:/])|抵抗)[\s:=/-]*(ST|DX|IQ|HT|Will)(?![a-z])"
)


def resistance_in(remark: str) -> str | None:
    """What a spell is resisted with, by a remark such as `Resisted by HT` or `R-Will`."""
    found = _RESISTED.search(remark)
    return found[1].lower() if found else None
