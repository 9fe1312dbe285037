"""Undoing what printing does to a block: wrapped lines, tables and Markdown."""

import re
from collections.abc import Iterator, Sequence

from bot.blocks.grammar import parse_line
from bot.blocks.layout import Sheet
from cogs.gurps.blocks import notation

Numbered = tuple[int, str]

_EMPHASIS = re.compile(r"\*\*|__")
_RULE = re.compile(r"[-=_|:\s]*")
_CELL_BREAK = re.compile(r" *[|\t] *|  +")
_RUNS_ON = re.compile(r";|:.*[,、]|\([0-9]+\):|[0-9]d\b|\], ")
_NEW_ENTRY = re.compile("[A-Z][^:;,]*:")
_PLAINLY_CUT = re.compile(r"(?:\([^)]{0,80}|[\w)\]]-|\bor|\([0-9]+\):|[0-9]d(?:[-+][0-9]+)?)$")
_PLAIN_SPELLS = re.compile(r"呪文 ?:[^\d,、;《〈]+[0-9]*")
_LONGEST_TAIL = 200
_COLUMNS = {
    "name": "weapon|weapons|attack|attacks|name|spell|spells|skills|武器|攻撃|名前|名称|呪文",
    "level": "skill|level|lvl|sl|to hit|技能|技能レベル|レベル|命中",
    "damage": "damage|dmg|ダメージ|致傷力",
    "type": "type|damage type|攻撃型",
    "cost": "points|pts|cp",
}
_ROLES = {label: role for role, labels in _COLUMNS.items() for label in labels.split("|")}
_HEADED_LISTS = {"skill": "skills:", "技能": "skills:", "spell": "spells:", "呪文": "spells:"}


def rewrapped(sheet: Sheet, typed: Sequence[Numbered]) -> list[Numbered]:
    """The lines with each entry whole on one of them, and each cell of a table after its label."""
    plain = [(number, _plain(text)) for number, text in typed]
    rows = _untabled(sheet, [line for line in plain if not _RULE.fullmatch(line[1])])
    return [part for line in _joined(sheet, rows) for part in _parted(sheet, *line)]


def _plain(text: str) -> str:
    return text if notation.OWN_KEY.search(text) else _EMPHASIS.sub("", parse_line(text).text)


def _cells(text: str) -> list[str]:
    return _CELL_BREAK.split(text.strip().removeprefix("|").removesuffix("|").strip(" "))


def _untabled(sheet: Sheet, lines: Sequence[Numbered]) -> Iterator[Numbered]:
    columns: list[str] = []
    for index, (number, text) in enumerate(lines):
        cells = _cells(text)
        below = lines[index + 1][1] if index + 1 < len(lines) else ""
        if columns and (row := _row(sheet, columns, text)):
            yield number, row
            continue
        columns = cells if len(cells) > 1 else text.split()
        if re.search("[0-9:]", text) or not _row(sheet, columns, below):
            columns = []
            yield number, text
        elif not _are_values(sheet, columns):
            yield number, _HEADED_LISTS.get(columns[0].lower().removesuffix("s"), "attacks:")


def _are_values(sheet: Sheet, columns: Sequence[str]) -> bool:
    """Whether they are labels such as ST and DX, and not those of a list of things."""
    is_list = columns[0].lower() in _ROLES
    return not is_list and all(
        sheet.key_of(one) or sheet.derived_key_of(one) or notation.IDLE_FIGURE.match(f"{one} 0")
        for one in columns
    )


def _row(sheet: Sheet, columns: Sequence[str], text: str) -> str | None:
    """A row as it would be written in a line, or None if it is no row under these columns."""
    cells = _cells(text) if len(_cells(text)) > 1 else text.split()
    if len(columns) < 2 or len(cells) != len(columns) or not re.search("[0-9]", text):
        return None
    if _are_values(sheet, columns):
        is_figures = all(re.match(r"[-+0-9]|n/a", cell, re.IGNORECASE) for cell in cells)
        return "; ".join(map(" ".join, zip(columns, cells, strict=True))) if is_figures else None
    known: dict[str, str] = {}
    others = []
    for column, cell in zip(columns[1:], cells[1:], strict=True):
        role = _ROLES.get(column.lower())
        if role and role != "name" and role not in known:
            known[role] = cell
        elif cell.strip("-"):
            others.append(f"{column} {cell}")
    if columns[0].lower() not in _ROLES or not known.keys() & {"level", "damage"}:
        return None
    level = f" ({known['level']})" if known.get("level") else ""
    cost = f" [{known['cost']}]" if known.get("cost") else ""
    if "damage" not in known:
        rest = f" ({', '.join(others)})" if others else ""
        return f"{cells[0]}{level} {known.get('type', '')}{cost}{rest}"
    attack = f"{cells[0]}{level}: {known['damage']} {known.get('type', '')}{cost}"
    return "; ".join([attack, *others])


def _joined(sheet: Sheet, lines: Iterator[Numbered]) -> Iterator[Numbered]:
    paragraphs: list[tuple[int, list[str]]] = []
    last = 0
    for number, text in lines:
        parts = paragraphs[-1][1] if paragraphs and number == last + 1 else []
        if parts and _is_wrapped(sheet, " ".join(parts[-2:])[-_LONGEST_TAIL:], text):
            if re.search("[a-z]-$", parts[-1]) and text[0].islower():  # A word broken in two.
                text = parts.pop()[:-1] + text
            parts.append(text)
        else:
            paragraphs.append((number, [text]))
        last = number
    return ((number, " ".join(parts)) for number, parts in paragraphs)


def _is_wrapped(sheet: Sheet, above: str, text: str) -> bool:
    """Whether a line takes up an entry in which the one above broke off."""
    if above[-1:].isdigit() and _NEW_ENTRY.match(text) and not _PLAINLY_CUT.search(above):
        return False
    if notation.OWN_KEY.search(f"{above} {text}") or heading_at(sheet, text, 0):
        return False
    if text.startswith(("- ", "*", "•", "・", "|")):
        return False
    if (labelled := re.match("([^:=]+)[:=]", text)) and sheet.key_of(labelled[1]):
        return False
    figure = notation.FIGURE.match(text)
    if figure and (sheet.key_of(figure["label"]) or sheet.derived_key_of(figure["label"])):
        broken_off = re.split("[;,:.]", above)[-1].strip()
        return bool(broken_off and sheet.key_of(f"{broken_off} {figure['label']}"))
    if (attack := notation.ATTACK.match(text)) and attack["level"]:
        return False
    if _PLAINLY_CUT.search(above):
        return True
    if not _RUNS_ON.search(above) or above.endswith((".", "。", ";", "|")):
        return False
    is_a_name_cut = re.search(r"[0-9\]][;,] [^0-9;,]+$", above) and ":" not in text
    return bool(is_a_name_cut or re.match(r"[a-z0-9(\[]|-[0-9]|[^:]*(?:[;,]|\.$)", text))


def _parted(sheet: Sheet, number: int, text: str) -> Iterator[Numbered]:
    """Spells are set apart from their heading, to be read as skills are, with costs and all."""
    heading = heading_at(sheet, text, 0)
    if heading and heading[0] == "spells" and not _PLAIN_SPELLS.fullmatch(text):
        yield number, text[: heading[1]]
        text = text[heading[1] :]
    yield number, text


_SECTIONS = ("scores", "skills", "weapons", "armour", "spells", "traits", "notes")
_HEADINGS = tuple(f"heading-{name}" for name in _SECTIONS)


def heading_at(sheet: Sheet, text: str, at: int) -> tuple[str, int] | None:
    """The section that begins here, and where its heading ends."""
    found = notation.HEADING.match(text, at)
    term = found and sheet.term(re.split("/| and | & ", found["name"])[0], _HEADINGS)
    return (term.removeprefix("heading-"), found.end()) if found and term else None
