"""What can happen in a Beast Bind fight."""

from rules.engine import Event, FighterId, Public, events_in


class FleshRolled(Event, tag="flesh-rolled"):
    fighter: FighterId
    fp: int


class OrderSet(Event, tag="order-set"):
    fighters: list[FighterId]


class Checked(Event, tag="checked"):
    fighter: FighterId
    purpose: Public[str]
    means: Public[str]
    total: int
    goal: int
    outcome: Public[str]
    modifier: int


class Achieved(Event, tag="achieved"):
    """Told where a success's achievement is not simply the dice."""

    fighter: FighterId
    achievement: int


# Timing


class Passed(Event, tag="passed"):
    opens_passage = True
    fighter: FighterId


class TurnSpent(Event, tag="turn-spent"):
    opens_passage = True
    fighter: FighterId


class Waited(Event, tag="waited"):
    opens_passage = True
    fighter: FighterId


class Reacted(Event, tag="reacted"):
    opens_passage = True
    fighter: FighterId
    way: Public[str]
    action: Public[str]
    target: FighterId | None
    giver: FighterId | None


class LoveDeclined(Event, tag="love-declined"):
    fighter: FighterId
    giver: FighterId


class Denied(Event, tag="denied"):
    fighter: FighterId
    action: Public[str]


class WindowClosed(Event, tag="window-closed"):
    pass


class ActionLost(Event, tag="action-lost"):
    opens_passage = True
    fighter: FighterId
    action: Public[str]


# Attacks


class Attacked(Event, tag="attacked"):
    opens_passage = True
    fighter: FighterId
    targets: list[FighterId]
    weapon: Public[str]
    missed: Public[bool] = False


class Covered(Event, tag="covered"):
    """By a reaction."""

    opens_passage = True
    fighter: FighterId
    target: FighterId


class Shielded(Event, tag="shielded"):
    """By the Covering technique."""

    fighter: FighterId
    target: FighterId


class Defended(Event, tag="defended"):
    fighter: FighterId
    attacker: FighterId
    dodged: Public[bool]
    exposed: FighterId | None
    """The one whom a dodging coverer has left to face the attack."""


class Outdone(Event, tag="outdone"):
    """A defence succeeded, but its achievement was not enough."""

    fighter: FighterId


class Struck(Event, tag="struck"):
    fighter: FighterId
    weapon: Public[str]
    attribute: Public[str]
    force: int


class Wounded(Event, tag="wounded"):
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
    opens_passage = True


class Moved(Event, tag="moved"):
    fighter: FighterId
    target: FighterId | None


class Stopped(Event, tag="stopped"):
    fighter: FighterId
    blocker: FighterId


class Transformed(Event, tag="transformed"):
    opens_passage = True
    fighter: FighterId
    form: Public[str]


class Used(Event, tag="used"):
    opens_passage = True
    fighter: FighterId
    technique: Public[str]


class Called(Event, tag="called"):
    opens_passage = True
    fighter: FighterId
    target: FighterId


class Swayed(Event, tag="swayed"):
    fighter: FighterId
    passion: Public[str]
    total: int
    value: int
    swept: Public[bool]
    love: int
    sin: int


# Life and death


class Felled(Event, tag="felled"):
    """By a simultaneous blow, so that death waits for the turn to close."""

    fighter: FighterId


class Died(Event, tag="died"):
    fighter: FighterId
    life: Public[str]


class Revived(Event, tag="revived"):
    opens_passage = True
    fighter: FighterId
    fp: int


class Healed(Event, tag="healed"):
    fighter: FighterId
    amount: int
    before: int
    after: int


class TimePassed(Event, tag="time-passed"):
    days: Public[int]
    hours: Public[int]
    minutes: Public[int]


class CareSet(Event, tag="care-set"):
    fighter: FighterId
    care: Public[str]


class Untended(Event, tag="untended"):
    """A warning before time passes."""

    fighter: FighterId
    care: Public[str]


class HumanityLost(Event, tag="humanity-lost"):
    fighter: FighterId
    humanity: int


# The GM's hand


class ScenarioBegan(Event, tag="scenario-began"):
    pass


class Placed(Event, tag="placed"):
    fighter: FighterId
    beside: FighterId | None
    distant: Public[bool]


class Granted(Event, tag="granted"):
    fighter: FighterId
    count: int


class Waived(Event, tag="waived"):
    fighter: FighterId


class AreaEdited(Event, tag="area-edited"):
    fighter: FighterId
    inside: Public[bool]


EVENTS = events_in(__name__)
