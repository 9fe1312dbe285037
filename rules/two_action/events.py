"""What can happen in a two-action fight."""

from rules.engine import Event, FighterId, Public, events_in


class OrderSet(Event, tag="order-set"):
    opens_passage = True
    fighters: list[FighterId]


class InitiativeChanged(Event, tag="initiative-changed"):
    fighter: FighterId
    cause: Public[str]
    before: int
    after: int
    against: FighterId | None = None
    """A closed NPC whose initiative could be read from either number."""


class Acted(Event, tag="acted"):
    """An action that needs no dice."""

    opens_passage = True
    fighter: FighterId
    action: Public[str]
    means: Public[str | None] = None
    text: Public[str] = ""


class Moved(Event, tag="moved"):
    opens_passage = True
    fighter: FighterId
    how: Public[str]
    row: Public[str]
    towards: FighterId | None
    metres: int


class LineSecured(Event, tag="line-secured"):
    opens_passage = True
    fighter: FighterId
    target: FighterId


class Waiting(Event, tag="waiting"):
    """An intercept has been declared."""

    opens_passage = True
    fighter: FighterId
    secret_response: list[str]


class Responded(Event, tag="responded"):
    opens_passage = True
    fighter: FighterId
    attacker: FighterId


class Declined(Event, tag="declined"):
    fighter: FighterId
    chance: Public[str]


class ActionLost(Event, tag="action-lost"):
    fighter: FighterId
    action: Public[str]


class Provoked(Event, tag="provoked"):
    opens_passage = True
    fighter: FighterId
    action: Public[str]


class Worked(Event, tag="worked"):
    """Actions have been paid towards a task."""

    opens_passage = True
    fighter: FighterId
    action: Public[str]
    means: Public[str | None]
    text: Public[str]
    paid: int
    cost: int
    done: Public[bool]


class Abandoned(Event, tag="abandoned"):
    fighter: FighterId
    action: Public[str]


class TookEffect(Event, tag="took-effect"):
    opens_passage = True
    fighter: FighterId
    means: Public[str | None]
    text: Public[str]
    on: FighterId | None


class Forbidden(Event, tag="forbidden"):
    fighter: FighterId


class Charged(Event, tag="charged"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    metres: int


class Attacked(Event, tag="attacked"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    kind: Public[str]
    weapon: Public[str]
    modifier: int
    total: int = 0
    outcome: Public[str] = "fatal"


class Opposed(Event, tag="opposed"):
    """An evasion roll."""

    fighter: FighterId
    total: int


class Tied(Event, tag="tied"):
    fighter: FighterId
    against: FighterId
    total: int


class ChargeTurned(Event, tag="charge-turned"):
    """An intercepting hit has taken a charger's bonus for its own."""

    fighter: FighterId


class Struck(Event, tag="struck"):
    """A hit's damage before armour."""

    fighter: FighterId
    total: int
    against: FighterId | None
    """The charger whose Body is in it."""


class Wounded(Event, tag="wounded"):
    fighter: FighterId
    track: Public[str]
    force: int
    stopped: int
    amount: int
    before: int
    after: int
    harmed: Public[bool]


class Healed(Event, tag="healed"):
    fighter: FighterId
    amount: int
    before: int
    after: int


class Breathed(Event, tag="breathed"):
    opens_passage = True
    fighter: FighterId
    amount: int = 0
    before: int = 0
    after: int = 0


class Fainted(Event, tag="fainted"):
    fighter: FighterId


class Woke(Event, tag="woke"):
    fighter: FighterId


class Slew(Event, tag="slew"):
    opens_passage = True
    fighter: FighterId
    target: FighterId


class SteppedUp(Event, tag="stepped-up"):
    fighter: FighterId
    collapsed: Public[bool]


class ContactSet(Event, tag="contact-set"):
    fighter: FighterId
    other: FighterId
    touching: Public[bool]


EVENTS = events_in(__name__)
