"""What can happen in a RuneQuest fight."""

from rules.engine import Event, FighterId, events_in
from rules.runequest.body import Grade, Location, Region
from rules.runequest.levels import Level
from rules.runequest.plans import Chore, Option
from rules.runequest.weapons import Kind

# The round


class RanksBegan(Event, tag="ranks-began"):
    opens_passage = True
    round: int


class Declared(Event, tag="declared"):
    fighter: FighterId
    target: FighterId
    weapon: str
    rank: int
    """0 for a counter or an interception, which waits for the foe."""
    option: Option | None
    situations: list[str]


class BookkeepingBegan(Event, tag="bookkeeping-began"):
    opens_passage = True


class Pushed(Event, tag="pushed"):
    fighter: FighterId
    level: Level
    restored: int


# An exchange


class AttackLost(Event, tag="attack-lost"):
    opens_passage = True
    fighter: FighterId
    reason: str


class Feinted(Event, tag="feinted"):
    opens_passage = True
    fighter: FighterId
    level: Level
    penalty: int


class Attacked(Event, tag="attacked"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    weapon: str
    option: Option | None
    modifier: int
    level: Level = Level.FAILURE
    roll: int = 0
    chance: int = 0


class Defended(Event, tag="defended"):
    fighter: FighterId
    defence: str
    weapon: str | None
    level: Level
    roll: int
    chance: int
    modifier: int


class DefenceLost(Event, tag="defence-lost"):
    fighter: FighterId
    defence: str


class Unharmed(Event, tag="unharmed"):
    """The attack did nothing to `target`: it was missed, dodged, parried or intercepted."""

    fighter: FighterId
    target: FighterId
    how: str


class LetIn(Event, tag="let-in"):
    """The defender's fumble turned a miss into a hit."""

    fighter: FighterId
    target: FighterId


class DamageDealt(Event, tag="damage-dealt"):
    fighter: FighterId
    amount: int
    kind: Kind
    level: Level


class Absorbed(Event, tag="absorbed"):
    """A parry or an interception took something off a blow."""

    fighter: FighterId
    weapon: str
    damage: int
    stopped: int
    passed: int


class WeaponWorn(Event, tag="weapon-worn"):
    fighter: FighterId
    weapon: str
    before: int
    after: int
    broken: bool


class WeaponDropped(Event, tag="weapon-dropped"):
    fighter: FighterId
    weapon: str


class Fumbled(Event, tag="fumbled"):
    fighter: FighterId
    result: str
    amount: int = 0
    location: Location | None = None


class KnockedBack(Event, tag="knocked-back"):
    fighter: FighterId
    metres: int
    fell: bool
    fall_metres: int


class Fell(Event, tag="fell"):
    fighter: FighterId
    metres: int


class Closed(Event, tag="closed"):
    fighter: FighterId
    target: FighterId
    inside: bool


# Wounds


class ArmourHeld(Event, tag="armour-held"):
    fighter: FighterId
    location: Location
    damage: int
    armour: int


class Wounded(Event, tag="wounded"):
    fighter: FighterId
    location: Location
    damage: int
    armour: int
    amount: int
    before: int
    after: int
    hp_before: int
    hp_after: int
    grade: Grade
    bleeding: bool = False


class Hurt(Event, tag="hurt"):
    """General damage, to no location."""

    fighter: FighterId
    amount: int
    hp_before: int
    hp_after: int


class Hampered(Event, tag="hampered"):
    fighter: FighterId
    region: Region
    location: Location
    useless: bool


class LimbRuined(Event, tag="limb-ruined"):
    fighter: FighterId
    location: Location
    how: str


class Maimed(Event, tag="maimed"):
    fighter: FighterId
    characteristic: str
    value: int


class Fatigued(Event, tag="fatigued"):
    fighter: FighterId
    before: int
    after: int
    penalised: bool


class BleedingBegan(Event, tag="bleeding-began"):
    fighter: FighterId
    location: Location
    chance: int


class Bled(Event, tag="bled"):
    fighter: FighterId
    location: Location
    level: Level
    roll: int
    chance: int
    lost: int
    hp: int
    fp: int
    constitution_lost: int


class PassedOut(Event, tag="passed-out"):
    fighter: FighterId


class Woke(Event, tag="woke"):
    fighter: FighterId


class Heroic(Event, tag="heroic"):
    fighter: FighterId
    began: bool


class Died(Event, tag="died"):
    fighter: FighterId
    cause: str


class DeathClockSet(Event, tag="death-clock-set"):
    fighter: FighterId
    round: int


# Stuck weapons


class Stuck(Event, tag="stuck"):
    fighter: FighterId
    weapon: str
    location: Location


class Strained(Event, tag="strained"):
    """An attack or a movement disturbs a weapon that is stuck in the fighter."""

    opens_passage = True
    fighter: FighterId
    deed: str


class Flinched(Event, tag="flinched"):
    """The pain of a stuck weapon cost the action."""

    fighter: FighterId


class Pulled(Event, tag="pulled"):
    fighter: FighterId
    weapon: str
    freed: bool


# Other deeds, and recovery


class TaskBegan(Event, tag="task-began"):
    opens_passage = True
    fighter: FighterId
    chore: Chore
    target: FighterId | None
    weapon: str | None
    text: str
    magic_points: int


class TaskLost(Event, tag="task-lost"):
    opens_passage = True
    fighter: FighterId
    chore: Chore


class LoadShifted(Event, tag="load-shifted"):
    fighter: FighterId
    dropped: bool
    fp: int


class AidContinues(Event, tag="aid-continues"):
    fighter: FighterId
    rounds_done: int


class Healed(Event, tag="healed"):
    fighter: FighterId
    location: Location | None
    amount: int
    after: int
    """The location's hit points, if there is a location."""
    hp: int


class Treated(Event, tag="treated"):
    fighter: FighterId
    location: Location


class Untreated(Event, tag="untreated"):
    """A warning before rest."""

    fighter: FighterId
    trouble: str


class Rested(Event, tag="rested"):
    opens_passage = True
    days: int


class Recovered(Event, tag="recovered"):
    fighter: FighterId
    hp_before: int
    hp_after: int
    max_hp: int
    constitution_regained: int
    still_wounded: list[Location]
    will_not_heal: list[Location]


class BuildNoted(Event, tag="build-noted"):
    """SIZ is out of line with STR or with its original value, or has been put right."""

    fighter: FighterId
    matter: str


EVENTS = events_in(__name__)
