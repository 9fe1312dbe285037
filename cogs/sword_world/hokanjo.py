"""キャラクター保管所's JSON. No first-edition file has been seen, so it is read with a caveat."""

from collections.abc import Iterator, Mapping

from bot.game import Reading
from rules.engine import require
from rules.sword_world.sheet import ABILITIES

_TOTALS = {"arms_hit": "攻撃力", "arms_damage": "追加ダメージ"}
_OF_A_WEAPON = ("arms_iryoku", "arms_critical", *_TOTALS)


def read(document: Mapping[str, object]) -> Reading | None:
    """A character, or None if the document is not one of that site's."""
    game = _text(document.get("game"))
    if not ("pc_name" in document and game):
        return None
    require(game == "swordworld", "sheet-looks-foreign", text=game[:60])
    values = []
    for number, ability in enumerate(ABILITIES, 1):
        if score := _text(document.get(f"NP{number}")):
            values.append((ability, score))
        elif (bonus := _text(document.get(f"NB{number}"))).isdecimal() and len(bonus) < 3:
            values.append((ability, str(max(1, int(bonus) * 6))))  # The least score that has it.
    pools = {"life": _text(document.get("HP")), "mind": _text(document.get("MP"))}
    values = list((dict(values) | {key: text for key, text in pools.items() if text}).items())
    if armour := _text(document.get("armor_bougo")) or _text(document.get("armor_hitsukin")):
        values.append(("armour-key", armour))
    if evasion := _text(document.get("armor_kaihi")):
        values.append(("evasion-modifier", evasion))
    lost = list(filter(None, [_text(document.get("shield_name"))]))
    notes = [_text(document.get(key)) for key in ("armor_name", "pc_making_memo")]
    for name, figures in _weapons(document):
        key = f"weapon.{name.replace('.', ' ')}"
        values.append((key, figures.pop("arms_iryoku", "0")))
        if critical := figures.pop("arms_critical", None):
            values.append((f"{key}.critical", critical))
        # These totals hold the skill, which is asked for, and would then count twice.
        notes.append(" ".join([name, *(_TOTALS[one] + text for one, text in figures.items())]))
    name = _text(document["pc_name"])
    return Reading(
        name, values, warnings=lost, notes=list(filter(None, notes)), caveats=["import-hokanjo"]
    )


def _weapons(document: Mapping[str, object]) -> Iterator[tuple[str, dict[str, str]]]:
    columns = {key: _texts(document.get(key)) for key in _OF_A_WEAPON}
    for index, name in enumerate(_texts(document.get("arms_name"))):
        cells = {key: column[index] for key, column in columns.items() if index < len(column)}
        if name:
            yield name, {key: text for key, text in cells.items() if text}


def _texts(value: object) -> list[str]:
    return list(map(_text, value)) if isinstance(value, list) else []


def _text(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int) else ""
