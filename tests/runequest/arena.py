"""Two fighters with plain figures, and rounds that stop before bookkeeping."""

from copy import deepcopy
from functools import cache

from bot.sheets.line import apply_line
from rules import ScriptedDice
from rules.engine import Rolled
from rules.engine.gm_commands import Damage, Edit
from rules.engine.gm_requests import GoOn
from rules.engine.table import Add, Begin
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Defend, Waive
from rules.runequest.body.fatigue import fatigue_points
from rules.runequest.rounds.declarations import Ready
from rules.runequest.rounds.deeds import Cast
from tests.support.bench import GAMES, Bench, voice_of

ARI, FOE, BYSTANDER = "#1", "#2", "#3"

# Faces of the D20 on the humanoid melee table.
RIGHT_LEG, LEFT_LEG, ABDOMEN, CHEST, RIGHT_ARM, LEFT_ARM, HEAD = 1, 5, 9, 12, 13, 16, 19
# Faces of the D100 that give each level at any chance from 50 to 70.
CRITICAL, SPECIAL, SUCCESS, FAILURE, FUMBLE = 1, 8, 40, 90, 100

STURDY = "con 171 siz 29"
"""100 hit points, 34 in a leg, and no knockback below 30 damage."""

_BODY = "con 12 siz 12 dex 12 dodge 50 first-aid 60 broadsword 70 broadsword.parry 60"


@cache
def _fighter(name, stats, side):
    game, voice = GAMES["runequest"], voice_of("runequest")
    fighter = deepcopy(_twin())
    fighter.complete(apply_line(game, voice, fighter, stats))
    fighter.name, fighter.side, fighter.pc = name, side, side == "party"
    return fighter


@cache
def _twin():
    game = GAMES["runequest"]
    fighter = game.blank("Twin")
    apply_line(game, voice_of("runequest"), fighter, _BODY)
    return fighter


class Arena(Bench):
    """Ari has 12 hit points (legs, abdomen and head 4, chest 5, arms 3), 13 FP and +1D4.

    The foe is Ari's twin, but for a point of STR and so the damage bonus. Both strike on SR 7.
    A bystander's deed on SR 10 makes each round wait for `end_round`.
    """

    def __init__(self, ari="", foe="", **settings):
        super().__init__("runequest", **{"own_rolls": "off"} | settings)
        ari, foe = (
            _fighter("Ari", f"str 13 {ari}", "party"),
            _fighter("Foe", f"str 12 {foe}", "foes"),
        )
        self.do(Add([ari, foe, _fighter("Bystander", "dex 1", "Crowd")]))

    @property
    def ari(self):
        return self[ARI]

    @property
    def foe(self):
        return self[FOE]

    def fp(self, fighter=ARI):
        return fatigue_points(self.encounter, self[fighter])

    def set(self, key, value, fighter=ARI):
        return self.do(Edit(fighter, key, str(value)))

    def hurt(self, amount, location=None, kind=None, *, dice=(), fighter=ARI):
        return self.do(Damage(fighter, amount, location, kind), *dice)

    def wear_down(self, location, amount, fighter=ARI):
        """Old damage, of which nothing more has come: no bleeding, and no loss of total HP."""
        self[fighter].parts[location].damage += amount
        return self

    def begin(self):
        return self if self.encounter.agenda else self.do(Begin())

    def round(self, *declarations, answers=(), dice=()):
        """Declare, and play on until something is asked that `answers` does not cover."""
        self.begin()
        for each in declarations:
            self.do(each)
        for fighter in self.waiting:
            if fighter != BYSTANDER:
                self.do(Ready(fighter))
        self.do(Cast(BYSTANDER, "Watches", rank=10))
        return self._in_one_go([Ready(BYSTANDER), *answers], dice)

    def blow(self, *dice, defence=None, **options):
        """The foe attacks Ari, who by default does not defend."""
        answers = [defence or Waive(ARI)] if self.ari.can_act else []
        return self.round(Attack(FOE, ARI, **options), answers=answers, dice=dice)

    def threaten(self, *declarations, **options):
        """Play up to where Ari is asked to defend."""
        self.round(*declarations, Attack(FOE, ARI, **options))
        assert self.encounter.pending(Defend)
        return self

    def end_round(self, *dice):
        return self.do(GoOn(BYSTANDER), *dice)

    def idle(self, *dice):
        """A whole round in which nobody does anything."""
        return self.round().end_round(*dice)

    def preview(self, verb):
        return verb.preview(self.begin().encounter)

    def chances(self, purpose):
        return [each.target for each in self.rolls(purpose)]

    @property
    def purposes(self):
        return [each.purpose for each in self.told(Rolled) if each.faces]

    def _in_one_go(self, commands, faces):
        dice, events = ScriptedDice(faces), []
        for command in commands:
            self.play(command, dice)
            events += self.events
        assert not dice.remaining, f"not drawn: {list(dice.remaining)}"
        self.events = events
        return self
