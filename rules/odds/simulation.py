"""A fight as it stands, played to its end many times with the default choices."""

from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.dice.sources import Dice
from rules.engine import FighterId, Health, Scene, Verb, require
from rules.engine.encounter import AnyEncounter
from rules.engine.own_rolls import MakeRoll
from rules.engine.play import carry_out
from rules.engine.table import Next


class Forecast(Struct):
    """A tally of how the simulated runs of a fight have ended."""

    runs: int = 0
    wins: Counter[str | None] = msgspec.field(default_factory=Counter)
    """By side. A draw is None's."""
    falls: Counter[FighterId] = msgspec.field(default_factory=Counter)
    """Who is down, alive or dead, when it ends."""
    deaths: Counter[FighterId] = msgspec.field(default_factory=Counter)
    last_rounds: Counter[int] = msgspec.field(default_factory=Counter)
    tried: set[str] = set()
    """The tags of the verbs that were used, and `option` if any had one."""

    def add(self, other: "Forecast") -> None:
        """Count in the runs of another tally of the same fight."""
        self.runs += other.runs
        self.wins += other.wins
        self.falls += other.falls
        self.deaths += other.deaths
        self.last_rounds += other.last_rounds
        self.tried |= other.tried

    def untried(self, encounter: AnyEncounter) -> list[type[Verb]]:
        """The choices that nobody made in any run, and that the forecast so leaves out."""
        choices = (
            verb
            for verb in encounter.verbs
            if not (verb.is_aside or verb.gm_only or issubclass(verb, MakeRoll))
        )
        return [verb for verb in choices if verb.tag() not in self.tried]


def check_worth_simulating(encounter: AnyEncounter) -> None:
    """Refuse a fight in which fewer than two sides can act."""
    sides = {fighter.side for fighter in encounter if fighter.can_act}
    require(len(sides) > 1, "nothing-to-simulate")


def simulate(encounter: AnyEncounter, dice: Dice) -> Iterator[Forecast]:
    """Yield the forecast so far after each run, for as long as it is asked for."""
    check_worth_simulating(encounter)
    start, forecast = encounter.copy(), Forecast()
    start.take, start.holds, start.finished = None, [], False
    for fighter in start:
        fighter.habits = replace(fighter.habits, away=True)
        fighter.hidden = False  # No GM is there to reveal it, and no PC would fight back.
    for copy in start.copies():
        _count(forecast, _play_out(copy, dice, forecast.tried))
        yield forecast


def _play_out(encounter: AnyEncounter, dice: Dice, tried: set[str]) -> AnyEncounter:
    """With everyone away, one command plays one round."""
    used: list[Verb] = []
    while encounter.agenda or not encounter.finished:
        scene = Scene(encounter, dice)
        scene.asks_nobody = True
        carry_out(scene, Next())
        used += scene.unasked
    tried.update(kind.tag() for kind in {type(verb) for verb in used})
    if any(getattr(verb, "option", None) for verb in used):
        tried.add("option")
    return encounter


def _count(forecast: Forecast, ended: AnyEncounter) -> None:
    standing = {fighter.side for fighter in ended if fighter.can_act}
    forecast.runs += 1
    forecast.wins[standing.pop() if len(standing) == 1 else None] += 1
    forecast.last_rounds[ended.round] += 1
    for fighter in ended:
        if fighter.is_down:
            forecast.falls[fighter.id] += 1
            if fighter.health is Health.DEAD:
                forecast.deaths[fighter.id] += 1
