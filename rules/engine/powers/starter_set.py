"""A game's ready-made powers."""

from collections.abc import Iterator

from rules.engine.book_text import shipped
from rules.engine.powers.power import ASK

POWER_KINDS = ("spell", "technique", "item", "innate")
FIGURE, SOURCE = "figure", "source"


class StarterSet:
    """The powers in a game's own book, each a section of sheet values.

    `source` says how sure the figures are: `house`, `base`, `unconfirmed` or `ours`. `figure` is
    the value of the power's own key. A power is copied onto a sheet, so that a later edition of
    the book changes no character.
    """

    def __init__(self, package: str, kind: str = "spell") -> None:
        self.package = package
        self.kind = kind
        """The list that a power goes on, unless its section says otherwise."""
        self._sections = {section.name: section for section in shipped(package, *POWER_KINDS)}
        self.sources = {name: section.values[SOURCE] for name, section in self._sections.items()}
        """How sure each power's figures are, by its id."""

    def values(self, name: str, figure: str | None = None) -> Iterator[tuple[str, str]]:
        """The keys and values that put a power on a sheet. The GM settles one that is unknown."""
        section = self._sections.get(name)
        key = f"{section.kind if section else self.kind}.{name}"
        values = section.values if section else {"does": ASK}
        if number := figure or values.get(FIGURE):
            yield key, number
        for part, text in values.items():
            if part not in (FIGURE, SOURCE):
                yield f"{key}.{part}", text
