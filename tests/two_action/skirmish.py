"""The two fighters of the worked examples, and a bench to put them on."""

from rules.engine.table import Begin
from rules.two_action.turns import EndTurn
from tests.support.bench import Bench

AYA = "body 3 skill 2 intellect 3 combat 1 hp 20 armour 1 weapon.sword 1D+2 weapon.sword.place=hand"
ORC = "body 4 skill 1 intellect 1 combat 1 hp 18 armour 2 weapon.axe 2D+1 weapon.axe.place=hand"
BOW = "weapon.bow 1D+1 weapon.bow.ranged=on weapon.bow.place=hand"
A, B, C, D = "#1", "#2", "#3", "#4"

MISS = (1, 2, 6, 6)
"""The dice of an attack that is evaded."""


class Skirmish(Bench):
    """Aya is `A`, at initiative 15, and the Orc is `B`, at 11. Others come after them."""

    def __init__(self, aya="", orc="", **settings):
        super().__init__("two-action", **settings)
        self.add("Aya", f"{AYA} initiative 15 {aya}", pc=True)
        self.add("Orc", f"{ORC} initiative 11 {orc}")

    def friend(self, stats=""):
        return self._another(AYA, stats, pc=True)

    def foe(self, stats=""):
        return self._another(ORC, stats, pc=False)

    def begin(self, *faces):
        return self.do(Begin(), *faces)

    def skip_to(self, fighter):
        """End turns until it is this fighter's, in this round or the next."""
        while self.waiting != [fighter]:
            self.do(EndTurn(self.waiting[0]))
        return self

    def come_round(self):
        """End this turn and all the others, up to the same fighter's next."""
        (fighter,) = self.waiting
        return self.do(EndTurn(fighter)).skip_to(fighter)

    def _another(self, base, stats, pc):
        number = len(self.encounter.fighters) + 1
        return self.add(f"Extra {number}", f"{base} initiative {10 - number} {stats}", pc=pc)
