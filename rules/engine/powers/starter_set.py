"""A game's ready-made powers."""

from collections.abc import Iterator
from configparser import ConfigParser
from importlib import resources

from rules.engine.powers.power import ASK


class StarterSet:
    """The `powers.ini` of a game's package, with a section of sheet values for each power.

    `source` says how sure the figures are: `house`, `base`, `unconfirmed` or `ours`. `figure` is
    the value of the power's own key, and `kind` the list that it goes on, if not the usual one.
    A power is copied onto a sheet, so that a later edition of the file changes no character.
    """

    def __init__(self, package: str, kind: str = "spell") -> None:
        self._kind = kind
        file = ConfigParser(interpolation=None)
        file.read_string(resources.files(package).joinpath("powers.ini").read_text("utf-8"))
        self._powers = {name: dict(file[name]) for name in file.sections()}
        self.sources = {name: values.pop("source") for name, values in self._powers.items()}
        """How sure each power's figures are, by its id."""

    def values(self, name: str, figure: str | None = None) -> Iterator[tuple[str, str]]:
        """The keys and values that put a power on a sheet. The GM settles one that is unknown."""
        values = dict(self._powers.get(name, {"does": ASK}))
        key = f"{values.pop('kind', self._kind)}.{name}"
        usual = values.pop("figure", None)
        if number := figure or usual:
            yield key, number
        for part, text in values.items():
            yield f"{key}.{part}", text
