"""A body as the GM types it: `stalk 1-8 1/3 leg; trunk 9-17 2/5 chest; head 18-20 1/3`."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.engine import Refusal, require
from rules.engine.names import likeness
from rules.runequest.body.anatomy import FACES, GENERAL, Body, Location, Region, Row

MAX_LENGTH = 800
_ENTRY = re.compile(
    r"(?P<name>[^\W\d_][\w -]{0,23}?) +(?P<low>[0-9]{1,2})(?: ?[-–~〜] ?(?P<high>[0-9]{1,2}))?"
    r" +(?P<parts>[0-9]{1,2})(?:[/⁄](?P<whole>[0-9]{1,2}))?(?: +(?P<kind>[^\W\d]+))?"
)
_KINDS = {region.value: region for region in Region} | {
    word: region
    for region, words in {
        Region.HEAD: ("頭", "頭部"),
        Region.CHEST: ("胸", "胸部", "胴", "胴体"),
        Region.ABDOMEN: ("腹", "腹部"),
        Region.ARM: ("腕",),
        Region.LEG: ("脚", "足"),
        Region.WING: ("翼",),
        Region.TAIL: ("尾", "尻尾"),
    }.items()
    for word in words
}


class _Entry(NamedTuple):
    """One typed location, with the lowest roll that strikes it."""

    lowest: int
    row: Row


@lru_cache(maxsize=256)
def own_body(text: str) -> Body:
    """Read a body, or refuse it by the location or the rolls that are at fault."""
    require(len(text) <= MAX_LENGTH, "bad-text", limit=MAX_LENGTH)
    items = [" ".join(item.split()) for item in re.split("[;,、]", text)]
    entries = sorted(_entry(item) for item in items if item)
    rows: list[Row] = []
    reached = 0
    for lowest, row in entries:
        name = row.location
        is_new = all(likeness(name) != likeness(other.location) for other in rows)
        require(is_new, "body-name-twice", location=name)
        if lowest <= reached:
            raise Refusal("body-overlap", location=name, other=rows[-1].location, roll=lowest)
        _check_no_gap(reached, lowest)
        rows.append(row)
        reached = row.highest_melee
    _check_no_gap(reached, FACES + 1)
    return Body(rows)


def _check_no_gap(reached: int, following: int) -> None:
    low, high = reached + 1, following - 1
    require(low > high, "body-gap", text=f"{low}-{high}" if low < high else str(low))


def _entry(text: str) -> _Entry:
    found = _ENTRY.fullmatch(text)
    if not found:
        raise Refusal("bad-body", text=text)
    low, high = int(found["low"]), int(found["high"] or found["low"])
    parts, whole = int(found["parts"]), int(found["whole"] or 1)
    name, region = _name_and_usual_kind(found["name"].strip())
    if found["kind"]:
        region = _KINDS.get(found["kind"].lower())
    if not (region and 1 <= low <= high <= FACES and 0 < parts <= whole and name != GENERAL):
        raise Refusal("bad-body", text=text)
    return _Entry(low, Row(name, region, high, high, (parts, whole)))


def _name_and_usual_kind(typed: str) -> tuple[str, Region | None]:
    """A ready-made location goes by its id, so that it is shown in either language."""
    key = typed.lower().replace(" ", "-")
    if key in tuple(Location):
        return key, Location(key).region
    return typed, _KINDS.get(key)
