"""Playing the rules alone, with scripted dice."""

import pytest

from bot.games.discovery import installed_games
from bot.sheets.line import apply_line
from bot.sheets.recruits import recruit
from bot.ui.view import Voice
from rules import ScriptedDice
from rules.engine import Refusal, Rolled, play
from rules.engine.amending import amend, is_amendment
from rules.engine.table import Add, Configure

GAMES = installed_games()


def voice_of(system, language="en"):
    return Voice(GAMES.words(system, language))


class Bench:
    """An encounter, and the events of its latest command. Settings are given with underscores."""

    def __init__(self, system, **settings):
        self.system, self.game = system, GAMES[system]
        self.past, self.encounter, self.events = [], self.game.rules(), []
        for key, value in settings.items():
            self.do(Configure(key.replace("_", "-"), str(value)))

    def add(self, name, stats="", *, template=None, pc=False, side=None):
        """Seat a fighter, who has nothing that `stats` and the template do not give, and return the id."""
        voice = voice_of(self.system)
        if template:
            fighter = recruit(self.game, voice, template, name, stats)
        else:
            fighter = self.game.blank(name)
            fighter.complete(apply_line(self.game, voice, fighter, stats))
        fighter.pc, fighter.side = pc, side or ("party" if pc else "foes")
        self.do(Add([fighter]))
        return list(self.encounter.fighters)[-1]

    def __getitem__(self, fighter):
        return self.encounter[fighter]

    def do(self, command, *faces):
        """Play a command that must draw exactly these dice."""
        dice = ScriptedDice(faces)
        self.play(command, dice)
        assert not dice.remaining, f"not drawn: {list(dice.remaining)}"
        return self

    def play(self, command, dice):
        if is_amendment(self.encounter, command):
            outcome = amend(self.encounter, self.past[-self.encounter.take.depth], command, dice)
        else:
            outcome = play(self.encounter, command, dice)
        self.past.append(self.encounter)
        self.encounter, self.events = outcome

    def refusal(self, command):
        """The reason for which a command is refused. It must change nothing and draw no dice."""
        before = self.encounter.copy()
        with pytest.raises(Refusal) as caught:
            self.play(command, ScriptedDice())
        assert self.encounter == before
        voice_of(self.system).say(f"refusal-{caught.value.reason}", **caught.value.details)
        return caught.value.reason

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def one(self, kind):
        (event,) = self.told(kind)
        return event

    def rolls(self, purpose):
        return [each for each in self.told(Rolled) if each.purpose == purpose]

    @property
    def waiting(self):
        prompt = self.encounter.prompt
        return [seat.fighter for seat in prompt.waiting] if prompt else []
