"""What can happen in a two-action fight."""

from rules.engine import Event, FighterId, Public, events_in


class OrderSet(Event, tag="order-set"):
    """Initiative has been rolled, and this is the order."""

    is_housekeeping = True
    opens_passage = True
    fighters: list[FighterId]


class InitiativeChanged(Event, tag="initiative-changed"):
    """A delay, a bide or an intercept has changed a fighter's initiative."""

    fighter: FighterId
    cause: Public[str]
    before: int
    after: int
    against: FighterId | None = None
    """A closed NPC whose initiative could be read from either number."""


class Acted(Event, tag="acted"):
    """A fighter has taken an action that needs no dice."""

    opens_passage = True
    fighter: FighterId
    action: Public[str]
    means: Public[str | None] = None
    text: Public[str] = ""


class Moved(Event, tag="moved"):
    """A fighter has changed row, joined an ally's unit, or gone alone against a foe's."""

    opens_passage = True
    fighter: FighterId
    how: Public[str]
    row: Public[str]
    towards: FighterId | None
    metres: int


class LineSecured(Event, tag="line-secured"):
    """A shooter has secured a line of fire to a target."""

    opens_passage = True
    fighter: FighterId
    target: FighterId


class Waiting(Event, tag="waiting"):
    """An intercept has been declared."""

    opens_passage = True
    fighter: FighterId
    secret_response: list[str]


class Responded(Event, tag="responded"):
    """The holder of an intercept has chosen to respond to an attack."""

    opens_passage = True
    fighter: FighterId
    attacker: FighterId


class Declined(Event, tag="declined"):
    """A fighter has let an intercept or an opportunity attack go by."""

    is_housekeeping = True
    fighter: FighterId
    chance: Public[str]


class ActionLost(Event, tag="action-lost"):
    """An action can no longer be carried out, and is lost."""

    fighter: FighterId
    action: Public[str]


class Provoked(Event, tag="provoked"):
    """An action has provoked opportunity attacks."""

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
    begins: Public[bool] = False


class Abandoned(Event, tag="abandoned"):
    """An unfinished action has been given up."""

    fighter: FighterId
    action: Public[str]


class TookEffect(Event, tag="took-effect"):
    """A spell, an item or a free-form action is paid for, and takes effect."""

    opens_passage = True
    fighter: FighterId
    means: Public[str | None]
    text: Public[str]
    on: FighterId | None
    """Whom it is aimed at, unless that is only its user."""
    action: Public[str] = ""
    targets: list[FighterId] = []
    """All of them, for a spell or an item that says what it does."""


class Forbidden(Event, tag="forbidden"):
    """The GM has refused what a fighter asked to do."""

    fighter: FighterId


class Charged(Event, tag="charged"):
    """A charger has run in and engaged its target."""

    opens_passage = True
    fighter: FighterId
    target: FighterId
    metres: int


class Attacked(Event, tag="attacked"):
    """A hit roll, and how it came out."""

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
    evaded: Public[bool | None] = None
    """None only in a journal that was written before this was recorded."""


class Tied(Event, tag="tied"):
    """Evasion has equalled the hit roll, so the attack is evaded."""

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
    """A fighter has taken wounds or fatigue, less whatever its armour stopped."""

    fighter: FighterId
    track: Public[str]
    force: int
    stopped: int
    amount: int
    before: int
    after: int
    harmed: Public[bool]


class Healed(Event, tag="healed"):
    """Some of a fighter's wounds or fatigue have been healed."""

    fighter: FighterId
    amount: int
    before: int
    after: int


class Breathed(Event, tag="breathed"):
    """A fighter has caught its breath, to shed fatigue."""

    opens_passage = True
    fighter: FighterId
    amount: int = 0
    before: int = 0
    after: int = 0


class Fainted(Event, tag="fainted"):
    """A fighter's harm has reached its hit points, and it is unconscious."""

    fighter: FighterId


class Woke(Event, tag="woke"):
    """Healing has brought a fighter round."""

    fighter: FighterId


class Slew(Event, tag="slew"):
    """A finishing blow has killed its target."""

    opens_passage = True
    fighter: FighterId
    target: FighterId


class SteppedUp(Event, tag="stepped-up"):
    """A fighter has gone from the rear to the front. `collapsed` if the whole rear had to."""

    fighter: FighterId
    collapsed: Public[bool]


class ContactSet(Event, tag="contact-set"):
    """The GM has said whether two units are in contact."""

    fighter: FighterId
    other: FighterId
    touching: Public[bool]


class UseSpent(Event, tag="use-spent"):
    """An item that counts its uses lost one."""

    fighter: FighterId
    means: Public[str]
    left: int


EVENTS = events_in(__name__)
