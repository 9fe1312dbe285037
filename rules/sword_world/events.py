"""What can happen in a Sword World fight."""

from rules.engine import Event, FighterId, events_in


class OrderSet(Event, tag="order-set"):
    opens_passage = True
    round: int
    fighters: list[FighterId]


class ActionsBegan(Event, tag="actions-began"):
    opens_passage = True


class Declared(Event, tag="declared"):
    fighter: FighterId
    action: str
    target: FighterId | None
    means: str | None
    stance: str | None


class ActionLost(Event, tag="action-lost"):
    opens_passage = True
    fighter: FighterId


class Attacked(Event, tag="attacked"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: str | None
    modifier: int
    total: int = 0
    doubles: str | None = None
    hit: bool = False


class Cast(Event, tag="cast"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: str
    modifier: int
    cost: int
    mp: int
    total: int = 0
    doubles: str | None = None


class Opposed(Event, tag="opposed"):
    """An evasion or a resistance."""

    fighter: FighterId
    how: str
    total: int
    doubles: str | None
    held: bool


class Struck(Event, tag="struck"):
    """The strike total of a weapon, or the force of a spell."""

    fighter: FighterId
    total: int
    criticals: int
    fumbled: bool


class Wounded(Event, tag="wounded"):
    fighter: FighterId
    force: int
    stopped: int
    amount: int
    before: int
    after: int
    harmed: bool
    armour_failed: bool = False


class Healed(Event, tag="healed"):
    fighter: FighterId
    amount: int
    before: int
    after: int


class Troubled(Event, tag="troubled"):
    fighter: FighterId
    trouble: str
    penalty: int


class StanceLost(Event, tag="stance-lost"):
    fighter: FighterId
    stance: str


class Recovered(Event, tag="recovered"):
    fighter: FighterId
    trouble: str


class Fell(Event, tag="fell"):
    fighter: FighterId
    dead: bool


class Woke(Event, tag="woke"):
    fighter: FighterId


EVENTS = events_in(__name__)
