"""The ids of the things in a game's own book, which a Japanese sheet calls by their names."""

import re
from functools import cache

from bot.game import Game
from bot.i18n import words_for
from bot.ui.matching import Terms
from rules.engine.book_text import shipped
from rules.engine.names import folded
from rules.engine.powers.starter_set import StarterSet

_THING = re.compile(r"(?<!\S)([a-z]+)\.([-a-z]+)")


def shipped_name(game: Game, kind: str, name: str) -> str | None:
    """The id that has this Japanese name, of this kind if there is one.

    Any kind will do, so that a technique and the weapon that it gives keep one name.
    """
    if name.isascii():
        return None
    ids = _ids_by_name(game).get(folded(name), {})
    return ids.get(kind) or next(iter(ids.values()), None)


@cache
def shipped_families(starter_set: StarterSet) -> Terms:
    """The families to which ready-made powers belong."""
    values = (pair for name in starter_set.sources for pair in starter_set.values(name))
    return Terms(dict.fromkeys(text for key, text in values if key.endswith(".family")))


def shipped_weapons(starter_set: StarterSet) -> list[str]:
    """The weapons in the same book."""
    return [section.name for section in shipped(starter_set.package, "weapon")]


@cache
def _ids_by_name(game: Game) -> dict[str, dict[str, str]]:
    """For each Japanese name, the id that it has in each kind of thing."""
    words, starter_set = words_for("ja", game.locales), game.blank("-").starter_set
    texts = [template.stats for template in game.templates.values()]
    if starter_set:
        texts += [key for name in starter_set.sources for key, _ in starter_set.values(name)]
    found: dict[str, dict[str, str]] = {}
    for kind, name in _THING.findall(" ".join(texts)):
        found.setdefault(folded(words.term(name)), {}).setdefault(kind, name)
    return found
