"""What can happen in a Beast Bind fight."""

from rules.engine import Event, FighterId, Public, events_in


class FleshRolled(Event, tag="flesh-rolled"):
    """A fighter's flesh and blood has been rolled for the scenario."""

    is_housekeeping = True
    fighter: FighterId
    fp: int


class OrderSet(Event, tag="order-set"):
    """Initiative has been rolled, and this is the order."""

    is_housekeeping = True
    fighters: list[FighterId]


class Checked(Event, tag="checked"):
    """A check has been rolled against its target number."""

    fighter: FighterId
    purpose: Public[str]
    means: Public[str]
    total: int
    goal: int
    outcome: Public[str]
    modifier: int


class Achieved(Event, tag="achieved"):
    """A success's achievement, told where it is not simply the dice."""

    fighter: FighterId
    achievement: int


# Timing


class Passed(Event, tag="passed"):
    """A fighter has given up its turn."""

    is_housekeeping = True
    opens_passage = True
    fighter: FighterId


class TurnSpent(Event, tag="turn-spent"):
    """A fighter's turn has come, but a reaction has already used its action."""

    opens_passage = True
    fighter: FighterId


class Waited(Event, tag="waited"):
    """A fighter has begun to wait to react."""

    opens_passage = True
    fighter: FighterId


class Reacted(Event, tag="reacted"):
    """A fighter has declared a reaction or an interrupt."""

    opens_passage = True
    fighter: FighterId
    way: Public[str]
    action: Public[str]
    target: FighterId | None
    giver: FighterId | None


class LoveDeclined(Event, tag="love-declined"):
    """A fighter has turned down an interrupt that another's love would have bought."""

    fighter: FighterId
    giver: FighterId


class StoppedAsking(Event, tag="stopped-asking"):
    """A player lets every chance to cut in go by, until they say otherwise."""

    is_housekeeping = True
    fighter: FighterId


class Watching(Event, tag="watching"):
    """A fighter is, or is no longer, asked about every action that it could cut in on."""

    is_housekeeping = True
    fighter: FighterId
    on: Public[bool]


class Denied(Event, tag="denied"):
    """A deed that needed the GM's leave does not go ahead."""

    fighter: FighterId
    action: Public[str]


class WindowClosed(Event, tag="window-closed"):
    """The GM has closed a reaction window."""

    is_housekeeping = True


class ActionLost(Event, tag="action-lost"):
    """A declared action has become impossible, and is lost."""

    opens_passage = True
    fighter: FighterId
    action: Public[str]


# Attacks


class Attacked(Event, tag="attacked"):
    """An attack has been rolled against its targets."""

    opens_passage = True
    fighter: FighterId
    targets: list[FighterId]
    weapon: Public[str]
    missed: Public[bool] = False
    is_covered: Public[bool] = False
    """Whether anyone has stepped in front of a target."""


class Covered(Event, tag="covered"):
    """A fighter has stepped in front of another, as a reaction."""

    opens_passage = True
    fighter: FighterId
    target: FighterId


class Shielded(Event, tag="shielded"):
    """A fighter has taken another's hit, by the Covering technique."""

    fighter: FighterId
    target: FighterId


class Defended(Event, tag="defended"):
    """A defence has held against an attack."""

    fighter: FighterId
    attacker: FighterId
    dodged: Public[bool]
    exposed: FighterId | None
    """The one whom a dodging coverer has left to face the attack."""
    covered: FighterId | None = None
    """The one for whom a coverer has stopped the attack."""


class Outdone(Event, tag="outdone"):
    """A defence, a resistance or a block succeeded, but its achievement was not enough."""

    fighter: FighterId


class Struck(Event, tag="struck"):
    """An attack's damage, before armour."""

    fighter: FighterId
    weapon: Public[str]
    attribute: Public[str]
    force: int


class Wounded(Event, tag="wounded"):
    """A fighter has taken damage, less whatever its armour stopped."""

    fighter: FighterId
    force: int
    stopped: int
    amount: int
    before: int
    after: int
    harmed: Public[bool]
    """Not told of a closed NPC: beside the damage rolled, it would give away the armour."""
    lacks_table: Public[bool]
    """Whether humanity would have counted, had the GM given its table."""
    by_attack: Public[bool] = False


# Other deeds


class SetOff(Event, tag="set-off"):
    """A move has begun. It opens the passage in which any blocks are rolled."""

    opens_passage = True


class Moved(Event, tag="moved"):
    """A fighter has joined the target's group, or started a new one."""

    fighter: FighterId
    target: FighterId | None


class Stopped(Event, tag="stopped"):
    """A blocker has stopped a withdrawal."""

    fighter: FighterId
    blocker: FighterId


class Transformed(Event, tag="transformed"):
    """A fighter has changed form."""

    opens_passage = True
    fighter: FighterId
    form: Public[str]


class Used(Event, tag="used"):
    """A fighter has used a technique as its action."""

    opens_passage = True
    fighter: FighterId
    technique: Public[str]


class Called(Event, tag="called"):
    """A fighter has called out to another, to prompt a bond check."""

    opens_passage = True
    fighter: FighterId
    target: FighterId


class Swayed(Event, tag="swayed"):
    """An ego or bond check has been rolled, which may have swept the fighter along."""

    fighter: FighterId
    passion: Public[str]
    total: int
    value: int
    swept: Public[bool]
    love: int
    sin: int


# Life and death


class Felled(Event, tag="felled"):
    """A simultaneous blow has felled a fighter, whose death waits for the turn to close."""

    fighter: FighterId


class Died(Event, tag="died"):
    """A fighter has met false or true death."""

    fighter: FighterId
    life: Public[str]


class Revived(Event, tag="revived"):
    """A fighter has come back from false death."""

    opens_passage = True
    fighter: FighterId
    fp: int


class Healed(Event, tag="healed"):
    """A fighter has regained flesh and blood."""

    fighter: FighterId
    amount: int
    before: int
    after: int


class TimePassed(Event, tag="time-passed"):
    """The GM has moved the clock on."""

    days: Public[int]
    hours: Public[int]
    minutes: Public[int]


class CareSet(Event, tag="care-set"):
    """The GM has said how a human is being cared for."""

    fighter: FighterId
    care: Public[str]


class Untended(Event, tag="untended"):
    """A warning, before time passes, that a human will get worse or no better."""

    fighter: FighterId
    care: Public[str]


class HumanitySpent(Event, tag="humanity-spent"):
    """A fighter has paid a technique's cost."""

    fighter: FighterId
    before: int
    after: int


class HumanityLost(Event, tag="humanity-lost"):
    """A warning that a fighter's humanity has reached 0."""

    fighter: FighterId
    humanity: int


# The GM's hand


class ScenarioBegan(Event, tag="scenario-began"):
    """A new scenario has begun, for which flesh and blood is rolled afresh."""


class Placed(Event, tag="placed"):
    """The GM has put a fighter beside another, or in a new group."""

    fighter: FighterId
    beside: FighterId | None
    distant: Public[bool]


class Granted(Event, tag="granted"):
    """The GM has given a fighter extra actions for this round."""

    fighter: FighterId
    count: int


class Waived(Event, tag="waived"):
    """The GM has lifted the limits on a fighter's next choice."""

    fighter: FighterId


class AreaEdited(Event, tag="area-edited"):
    """The GM has put a fighter into the next area attack, or left it out."""

    is_housekeeping = True
    fighter: FighterId
    inside: Public[bool]


EVENTS = events_in(__name__)
