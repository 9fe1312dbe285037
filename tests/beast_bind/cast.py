"""The characters of the worked examples, with fixed initiative and flesh and blood."""

from rules.beast_bind.gm_commands import Place
from rules.engine.table import Begin
from tests.support.bench import Bench

RIN = (
    "kind=half form=monster body 8 emotion 5 bond-total 11 max-hp 20 "
    "technique.Claw 1 technique.Claw.type=brawl weapon.Claw 2D6+2"
)
GHOUL = (
    "kind=monster body 7 armour 2 max-hp 12 "
    "technique.Slip 1 technique.Slip.type=dodge weapon.Bite 7"
)
KEN = "kind=half body 8 armour 3 max-hp 20 technique.Guard 0 technique.Guard.type=defence"
MIO = "kind=half body 7 armour 1 max-hp 20 technique.Shield 0 technique.Shield.type=covering"
PLAIN = "kind=half body 7 max-hp 20 weapon.Club 5"


class Scuffle(Bench):
    """Everyone stands in one group, unless a test says otherwise."""

    def __init__(self, **settings):
        super().__init__("beast-bind", **settings)

    def pc(self, name, initiative, stats=PLAIN, *, apart=False):
        return self._seat(name, initiative, stats, True, apart)

    def npc(self, name, initiative, stats=GHOUL, *, apart=False):
        return self._seat(name, initiative, stats, False, apart)

    def _seat(self, name, initiative, stats, pc, apart):
        fighter = self.add(name, f"initiative {initiative} {stats}", pc=pc)
        self.do(Place(fighter, None if apart else next(iter(self.encounter.fighters))))
        return fighter

    def begin(self):
        return self.do(Begin())

    @property
    def step(self):
        return self.encounter.prompt.step.tag()

    @property
    def optional(self):
        return [seat.fighter for seat in self.encounter.prompt.seats if not seat.blocking]


def dice(*totals):
    """Two faces for each total."""
    return [face for total in totals for face in (total // 2, total - total // 2)]


MISS = dice(12)
