"""What a game supplies for the guided first fight, and for the README's picture."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from bot.config import StartupError
from bot.game import Game
from bot.games.discovery import installed_games
from bot.ui.tones import Tone
from rules import Dice
from rules.engine import Step


class Part(NamedTuple):
    """One of the game's templates in a fight. `stats` is a line to type over it."""

    template: str
    stats: str = ""


class Fight(NamedTuple):
    """A fight, with the faces of its first dice as they fall if only blue buttons are pressed."""

    cast: Sequence[Part]
    faces: Sequence[int]


class OpeningDice:
    """Dice that show some faces first, whatever they are rolled for, and then fall as others do."""

    def __init__(self, faces: Iterable[int], afterwards: Dice) -> None:
        self._faces, self._afterwards = iter(faces), afterwards

    def roll(self, sides: int) -> int:
        face = next(self._faces, None)
        return face if face and face <= sides else self._afterwards.roll(sides)


class Question(NamedTuple):
    """A lesson for the first prompt at a kind of step, to a fighter of whom `when` is true."""

    message: str
    step: type[Step]
    when: Callable[[Any], object] = lambda fighter: True


class Outcome(NamedTuple):
    """A lesson for the first result of a colour."""

    message: str
    tone: Tone


Lesson = Question | Outcome


class Tour(NamedTuple):
    """A game's guided fight, which is `TOUR` in the `tour` module of its package.

    Each lesson names one of the game's messages, whose `.missed`, if it has one, is said when the
    fight ends without the lesson. The game also has `tour-scene`, `tour-tracker` and `tour-why`.
    """

    fight: Fight
    lessons: Sequence[Lesson]
    pictured: Fight
    """The README's. Its second prompt is for a defence, and its third casts a spell."""


def first_tour() -> tuple[Game, Tour]:
    """The first game that has a tour, with that tour."""
    for game in installed_games().values():
        module = f"{type(game).__module__.rpartition('.')[0]}.tour"
        if find_spec(module):
            return game, import_module(module).TOUR
    raise StartupError("None of the installed games has a guided fight.")
