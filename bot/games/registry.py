"""The games that are loaded, and the views of a table in their words."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain

from bot.game import Game
from bot.i18n import Words, words_for
from bot.storage.documents import Documents
from bot.table import permissions
from bot.table.state import Actor, Table
from bot.ui.view import View, Voice
from rules.engine import Refusal

_SHEET_OF = "sheet_of"


@contextmanager
def about_a_sheet_of(system: str) -> Iterator[None]:
    """Have any refusal worded in this game's terms, whichever game the channel is playing."""
    try:
        yield
    except Refusal as refusal:
        refusal.details[_SHEET_OF] = system
        raise


class Games(Mapping[str, Game]):
    """The games that are loaded, by the id of their system."""

    def __init__(self) -> None:
        self.documents = Documents()
        self._games: dict[str, Game] = {}

    def add(self, game: Game) -> None:
        self._games[game.rules.system()] = game
        self.documents.systems[game.rules.system()] = game.rules

    def __getitem__(self, system: str) -> Game:
        return self._games[system]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    @property
    def for_duels(self) -> str:
        """The first game that suits duels, or else the first of all."""
        return max(self, key=lambda system: self[system].suits_duels)

    def of(self, table: Table) -> Game:
        return self[table.encounter.system()]

    def words(self, system: str, language: str) -> Words:
        return words_for(language, self[system].locales)

    def voice_for(self, refusal: Refusal, usual: Voice) -> Voice:
        """A voice that can word the refusal, which may be of a game that is not being played."""
        if isinstance(system := refusal.details.get(_SHEET_OF), str):
            return Voice(self.words(system, usual.words.language))
        others = (Voice(self.words(system, usual.words.language)) for system in self)
        message = f"refusal-{refusal.reason}"
        return next((voice for voice in chain([usual], others) if voice.words.has(message)), usual)

    def public_view(self, table: Table) -> View:
        """The table as the channel may see it, in the table's language."""
        return View(self.words(table.encounter.system(), table.seating.language), table.encounter)

    def private_view(self, table: Table, actor: Actor) -> View:
        """The table as the actor may see it, in their language."""
        words = self.words(table.encounter.system(), actor.language)
        return View(words, table.encounter, permissions.is_gm(table, actor.user_id))
