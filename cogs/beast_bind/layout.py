"""Beast Bind's techniques, weapons and bonds, as a player lists them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from bot.blocks.layout import Layout
from bot.ui.matching import COMMA
from rules.beast_bind.gear import Range, Use

_LISTS = ("technique", "techniques", "weapon", "heading-weapons", "bond", "bonds")
_HEADED = re.compile(r"(?P<heading>[^:.]+):(?P<items>[^:=]+)")
_ITEM = re.compile(
    r"(?P<name>[^.()]+?)\s*(?P<figure>[-+]?[0-9][-+0-9dD]*)?\s*(?:\((?P<sort>[^()]+)\))?"
)


class BeastBindLayout(Layout):
    """Lists such as `ワザ：鉤爪 +1（格闘）、子守唄`, `武器：拳銃 2D6（ロング）` and `絆：妹 7`."""

    def rewrap(self, typed: Sequence[tuple[int, str]]) -> Sequence[tuple[int, str]]:
        return [(number, line) for number, text in typed for line in self._unlisted(text) or [text]]

    def _unlisted(self, text: str) -> list[str]:
        """A list as one line for each value, or none unless all of it is understood."""
        found = _HEADED.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-"))
        heading = found and self.sheet.term(found["heading"].strip(), _LISTS)
        if not (found and heading):
            return []
        kind = heading.removeprefix("heading-").removesuffix("s")
        items = [list(self._lines(kind, item.strip())) for item in COMMA.split(found["items"])]
        return [line for lines in items for line in lines] if all(items) else []

    def _lines(self, kind: str, item: str) -> Iterator[str]:
        """A technique's type, or a weapon's range, stands in brackets after its figure."""
        if not (found := _ITEM.fullmatch(item)):
            return
        name, figure, typed_sort = found.groups()
        part, sorts = ("type", tuple(Use)) if kind == "technique" else ("range", tuple(Range))
        sort = self.sheet.term(typed_sort, sorts) if typed_sort and kind != "bond" else None
        if (typed_sort and not sort) or not (figure or kind == "technique"):
            return
        if kind == "technique" and not sort:  # A ready-made one, or one for the GM to settle.
            yield f"techniques: {name}"
        if figure or sort:
            yield f"{kind}.{name}: {figure or 0}"
        if sort:
            yield f"{kind}.{name}.{part}: {sort}"
