"""The fighters of the worked examples, on a bench with scripted dice."""

from bot.sheets.powers import as_line
from rules.engine.gm_commands import Edit
from rules.engine.table import Begin
from rules.gurps.actions import Pass
from rules.gurps.casting import Cast, KeepCasting
from rules.gurps.fighter import Fighter
from rules.gurps.rounds import Turn
from tests.support.bench import Bench

KAI = "dx 12 ht 11 hp 13 dr 2 cp 5 weapon.sword 14 weapon.sword.damage=2d weapon.sword.type=cutting"
ORC = "dx 11 ht 12 hp 12 dr 3 weapon.axe 12 weapon.axe.damage=1d+4 weapon.axe.type=cutting"
MIA = (
    "dx 10 ht 10 cp 5 lane=back weapon.bow 13 weapon.bow.damage=1d weapon.bow.type=impaling "
    "weapon.bow.kind=ranged"
)
MAGE = "dx 9 ht 11 iq 13 fp 12 magery 3 spell-shooting 14 cp 5 lane=back"


def d(total, count=3):
    """Faces that add up to a total."""
    faces = [total // count + (index < total % count) for index in range(count)]
    return [(face, 6) for face in faces]


class Field(Bench):
    """In `act`, a number is the total of three dice, and a list is faces."""

    def __init__(self, **settings):
        super().__init__("gurps", **({"own_rolls": "off"} | settings))

    def act(self, command, *rolls):
        faces = [face for roll in rolls for face in (d(roll) if isinstance(roll, int) else roll)]
        return self.do(command, *faces)

    def begin(self, *rolls):
        return self.act(Begin(), *rolls)

    def set(self, fighter, **values):
        for key, value in values.items():
            self.do(Edit(fighter, key.replace("__", ".").replace("_", "-"), str(value)))
        return self

    def turn_of(self, fighter):
        """Everyone else does nothing until it is this fighter's turn."""
        for _ in range(20):
            if (turn := self.encounter.expect(Turn)).fighter == fighter:
                return self
            self.act(Pass(turn.fighter))
        raise AssertionError("the turn never came")

    def needed(self, purpose):
        (roll,) = self.rolls(purpose)
        return roll.target

    def skill(self, verb):
        return verb.preview(self.encounter)["skill"]


def duel(kai="", orc="", **settings):
    """Kai against the Orc, on Kai's turn."""
    field = Field(**settings)
    fighters = field.add("Kai", f"{KAI} {kai}", pc=True), field.add("Orc", f"{ORC} {orc}")
    return field.begin(), *fighters


def skirmish(*others, **settings):
    """Kai, the Orc and Mia, and more as (name, stats, is a PC). No two may be equally fast."""
    field = Field(**settings)
    fighters = [("Kai", KAI, True), ("Orc", ORC, False), ("Mia", MIA, True), *others]
    ids = [field.add(name, stats, pc=pc) for name, stats, pc in fighters]
    return field.begin(), *ids


def foe(name, stats="", dx=8):
    return name, f"{ORC} dx {dx} ht 12 {stats}", False


def casting(*spells, stats="", others=(), **settings):
    """On the mage's turn, with the ids of Kai, the Orc, Mia, the mage and the others."""
    mage = ("Mage", f"{MAGE} {as_line(Fighter, *spells)} {stats}", True)
    field, *ids = skirmish(mage, *others, **settings)
    return field.turn_of(ids[3]), *ids


def cast(field, mage, spell, target, energy, *rolls):
    """Concentrate for as long as it takes."""
    command = Cast(mage, spell, target, energy)
    for _ in range(field[mage].spell(spell).turns_for(energy, field[mage].magery) - 1):
        field.turn_of(mage).act(command)
        command = KeepCasting(mage)
    return field.turn_of(mage).act(command, *rolls)
