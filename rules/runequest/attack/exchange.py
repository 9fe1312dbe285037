"""One attack and the defences against it, as it stands between two steps."""

from msgspec import Struct

from rules.engine import FighterId
from rules.runequest.levels import Level
from rules.runequest.rounds.plans import Parts, Strike


class Defence(Struct, gc=False, omit_defaults=True):
    """What the defender declared. With neither a parry nor a dodge, they declined."""

    parry: str | None = None
    parry_parts: Parts = 1
    dodge: bool = False
    dodge_parts: Parts = 1
    on_weapon: bool = False
    two_actions: bool = False
    modifier: int = 0


class Exchange(Struct, gc=False, omit_defaults=True):
    """One attack and the defences against it, from its launch until it is settled."""

    attacker: FighterId
    strike: Strike
    defence: Defence | None = None
    interception: Strike | None = None
    countered: bool = False
    feint_penalty: int = 0
    fake_failed: bool = False
    parry_lost: bool = False
    dodge_lost: bool = False

    chance: int = 0
    level: Level = Level.FAILURE
    interception_level: Level | None = None
    dodge_level: Level | None = None
    parry_level: Level | None = None
    maximum_damage: bool = False
    missed: bool = False
    """Whether the attack roll itself failed, whatever a fumble then made of it."""

    def raise_to(self, level: Level) -> None:
        """Make the attack at least this good, for a defender's fumble, unless it fumbled too."""
        if self.level is not Level.FUMBLE and level.at_least(self.level):
            self.level = level
