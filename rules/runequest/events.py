"""What can happen in a RuneQuest fight."""

from rules.engine import Event, FighterId, Public, events_in
from rules.runequest.body.locations import Grade, LocationName, Region
from rules.runequest.equipment.weapons import Kind
from rules.runequest.levels import Level
from rules.runequest.rounds.plans import Chore, Option

# The round


class RanksBegan(Event, tag="ranks-began"):
    """The declarations are in, and the strike ranks begin."""

    is_housekeeping = True
    opens_passage = True
    round: Public[int]


class Declared(Event, tag="declared"):
    """An attack as it was declared, told as the ranks begin."""

    is_housekeeping = True
    fighter: FighterId
    target: FighterId
    weapon: Public[str]
    rank: int
    """0 for a counter or an interception, which waits for the foe."""
    option: Public[Option | None]
    situations: Public[list[str]]


class BookkeepingBegan(Event, tag="bookkeeping-began"):
    """The round's deeds are over, and its bookkeeping begins."""

    opens_passage = True


class Pushed(Event, tag="pushed"):
    """A fighter rolled POW×5 to push on through fatigue."""

    fighter: FighterId
    level: Public[Level]
    restored: int


# An exchange


class AttackLost(Event, tag="attack-lost"):
    """A declared attack was not made."""

    opens_passage = True
    fighter: FighterId
    reason: Public[str]


class Feinted(Event, tag="feinted"):
    """A fighter rolled Act or Fake, for a `penalty` to the foe's defence."""

    opens_passage = True
    fighter: FighterId
    level: Public[Level]
    penalty: int


class Attacked(Event, tag="attacked"):
    """A fighter rolled an attack."""

    opens_passage = True
    fighter: FighterId
    target: FighterId
    weapon: Public[str]
    option: Public[Option | None]
    modifier: int
    level: Public[Level] = Level.FAILURE
    roll: int = 0
    chance: int = 0


class Defended(Event, tag="defended"):
    """A fighter rolled a parry, a dodge or an interception."""

    fighter: FighterId
    defence: Public[str]
    weapon: str | None
    level: Public[Level]
    roll: int
    chance: int
    modifier: int
    moot: Public[bool] = False
    """Whether the attack missed anyway, so that the roll is not worth telling."""


class DefenceLost(Event, tag="defence-lost"):
    """An earlier fumble cost a fighter this parry or dodge."""

    fighter: FighterId
    defence: Public[str]


class Unharmed(Event, tag="unharmed"):
    """The attack did nothing to `target`: it was missed, dodged, parried or intercepted."""

    fighter: FighterId
    target: FighterId
    how: Public[str]


class LetIn(Event, tag="let-in"):
    """The defender's fumble turned a miss into a hit."""

    fighter: FighterId
    target: FighterId


class DamageDealt(Event, tag="damage-dealt"):
    """A hit's damage was rolled, before parry and armour."""

    fighter: FighterId
    amount: int
    kind: Public[Kind]
    level: Level


class Absorbed(Event, tag="absorbed"):
    """A parry or an interception took something off a blow."""

    fighter: FighterId
    weapon: Public[str]
    damage: int
    stopped: int
    passed: int


class WeaponWorn(Event, tag="weapon-worn"):
    """A weapon or shield lost armour points."""

    fighter: FighterId
    weapon: Public[str]
    before: int
    after: int
    broken: Public[bool]
    by_parry: Public[bool] = False
    """Whether it was the attacker's, and met a good parry as it missed."""


class WeaponDropped(Event, tag="weapon-dropped"):
    """A weapon or shield fell to the ground."""

    fighter: FighterId
    weapon: Public[str]


class Fumbled(Event, tag="fumbled"):
    """One result of the fumble table befell a fighter."""

    fighter: FighterId
    result: Public[str]
    amount: int = 0
    location: Public[LocationName | None] = None


class KnockedBack(Event, tag="knocked-back"):
    """A blow drove a fighter back, and perhaps off their feet."""

    fighter: FighterId
    metres: int
    fell: Public[bool]
    fall_metres: int


class Fell(Event, tag="fell"):
    """A fighter fell from a height."""

    fighter: FighterId
    metres: int


class Closed(Event, tag="closed"):
    """A fighter got inside a foe's guard, or is outside it again."""

    fighter: FighterId
    target: FighterId
    inside: Public[bool]


# Wounds


class ArmourHeld(Event, tag="armour-held"):
    """Armour stopped all of a blow."""

    fighter: FighterId
    location: Public[LocationName]
    damage: int
    armour: int


class Wounded(Event, tag="wounded"):
    """A location took damage: `amount` is what got past its armour."""

    fighter: FighterId
    location: Public[LocationName]
    damage: int
    armour: int
    amount: int
    before: int
    after: int
    hp_before: int
    hp_after: int
    grade: Public[Grade]
    bleeding: Public[bool] = False


class Hurt(Event, tag="hurt"):
    """General damage, to no location."""

    fighter: FighterId
    amount: int
    hp_before: int
    hp_after: int


class Hampered(Event, tag="hampered"):
    """A wound left a location impaired, or a limb useless."""

    fighter: FighterId
    region: Public[Region]
    location: Public[LocationName]
    useless: Public[bool]


class LimbRuined(Event, tag="limb-ruined"):
    """One blow severed, crippled, broke or numbed a limb."""

    fighter: FighterId
    location: Public[LocationName]
    how: Public[str]


class Maimed(Event, tag="maimed"):
    """A maiming roll lowered a characteristic to `value`."""

    fighter: FighterId
    characteristic: Public[str]
    value: int


class Fatigued(Event, tag="fatigued"):
    """A wound lowered a fighter's fatigue points."""

    fighter: FighterId
    before: int
    after: int
    penalised: Public[bool]


class BleedingBegan(Event, tag="bleeding-began"):
    """A location bleeds after a new wound, and its bleeding roll has this `chance`."""

    fighter: FighterId
    location: Public[LocationName]
    chance: int


class Bled(Event, tag="bled"):
    """A fighter made the bleeding roll for one location."""

    fighter: FighterId
    location: Public[LocationName]
    level: Public[Level]
    roll: int
    chance: int
    lost: int
    hp: int
    fp: int
    constitution_lost: int
    course: Public[str] = "by-level"
    """For a book's row, what the blood does: `stops`, `seeps`, `flows` or `flows-and-stops`."""


class PassedOut(Event, tag="passed-out"):
    """A fighter lost consciousness."""

    fighter: FighterId


class Woke(Event, tag="woke"):
    """A fighter came round."""

    fighter: FighterId


class Heroic(Event, tag="heroic"):
    """A fighter went heroic, or ceased to be."""

    fighter: FighterId
    began: Public[bool]


class Died(Event, tag="died"):
    """A fighter died, of a single blow, of system shock or of their wounds."""

    fighter: FighterId
    cause: Public[str]


class DeathClockSet(Event, tag="death-clock-set"):
    """A dying fighter has until the bookkeeping of this round."""

    fighter: FighterId
    round: int


# Stuck weapons


class Stuck(Event, tag="stuck"):
    """A weapon stuck in a fighter's body."""

    fighter: FighterId
    weapon: Public[str]
    location: Public[LocationName]


class Strained(Event, tag="strained"):
    """An attack or a movement disturbs a weapon that is stuck in the fighter."""

    opens_passage = True
    fighter: FighterId
    deed: Public[str]


class Flinched(Event, tag="flinched"):
    """The pain of a stuck weapon cost the action."""

    fighter: FighterId


class Pulled(Event, tag="pulled"):
    """A fighter tried to pull a stuck weapon out."""

    fighter: FighterId
    weapon: Public[str]
    freed: Public[bool]


# Other deeds, and recovery


class TaskBegan(Event, tag="task-began"):
    """A fighter set about a deed that is not an attack."""

    opens_passage = True
    fighter: FighterId
    chore: Public[Chore]
    target: FighterId | None
    weapon: Public[str | None]
    text: Public[str]
    magic_points: int
    on_self: Public[bool] = False


class TaskLost(Event, tag="task-lost"):
    """A deed that is not an attack could no longer be done."""

    opens_passage = True
    fighter: FighterId
    chore: Public[Chore]


class LoadShifted(Event, tag="load-shifted"):
    """A fighter dropped their load, or took it up again."""

    fighter: FighterId
    dropped: Public[bool]
    fp: int


class AidContinues(Event, tag="aid-continues"):
    """A carer put in another round of First Aid, short of the roll."""

    fighter: FighterId
    rounds_done: int


class Healed(Event, tag="healed"):
    """A location, or general damage, was healed."""

    fighter: FighterId
    location: Public[LocationName | None]
    amount: int
    after: int
    """The location's hit points, if there is a location."""
    hp: int


class Treated(Event, tag="treated"):
    """A location's bleeding and shock were stopped."""

    fighter: FighterId
    location: Public[LocationName]


class Untreated(Event, tag="untreated"):
    """A warning, before rest, of a trouble that nobody has seen to."""

    fighter: FighterId
    trouble: Public[str]


class Rested(Event, tag="rested"):
    """Everyone rested, and this many whole days went by."""

    opens_passage = True
    days: Public[int]


class Recovered(Event, tag="recovered"):
    """What a rest did for one fighter."""

    fighter: FighterId
    hp_before: int
    hp_after: int
    max_hp: int
    constitution_regained: int
    still_wounded: Public[list[LocationName]]
    will_not_heal: Public[list[LocationName]]


class BuildNoted(Event, tag="build-noted"):
    """SIZ is out of line with STR or with its original value, or has been put right."""

    is_housekeeping = True
    fighter: FighterId
    matter: Public[str]


EVENTS = events_in(__name__)
