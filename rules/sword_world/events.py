"""What can happen in a Sword World fight."""

from rules.engine import Event, FighterId, Public, events_in


class OrderSet(Event, tag="order-set"):
    opens_passage = True
    round: Public[int]
    fighters: list[FighterId]


class ActionsBegan(Event, tag="actions-began"):
    opens_passage = True


class Declared(Event, tag="declared"):
    fighter: FighterId
    action: Public[str]
    target: FighterId | None
    means: Public[str | None]
    stance: Public[str | None]


class ActionLost(Event, tag="action-lost"):
    opens_passage = True
    fighter: FighterId


class Attacked(Event, tag="attacked"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: Public[str | None]
    modifier: int
    total: int = 0
    doubles: Public[str | None] = None
    hit: Public[bool] = False


class Cast(Event, tag="cast"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: Public[str]
    modifier: int
    cost: int
    mp: int
    total: int = 0
    doubles: Public[str | None] = None


class Opposed(Event, tag="opposed"):
    """An evasion or a resistance."""

    fighter: FighterId
    how: Public[str]
    total: int
    doubles: Public[str | None]
    held: Public[bool]


class Struck(Event, tag="struck"):
    """The strike total of a weapon, or the force of a spell."""

    fighter: FighterId
    total: int
    criticals: int
    fumbled: Public[bool]


class Wounded(Event, tag="wounded"):
    fighter: FighterId
    force: int
    stopped: int
    amount: int
    before: int
    after: int
    harmed: Public[bool]
    armour_failed: Public[bool] = False


class Healed(Event, tag="healed"):
    fighter: FighterId
    amount: int
    before: int
    after: int


class Troubled(Event, tag="troubled"):
    fighter: FighterId
    trouble: Public[str]
    penalty: int


class StanceLost(Event, tag="stance-lost"):
    fighter: FighterId
    stance: Public[str]


class Recovered(Event, tag="recovered"):
    fighter: FighterId
    trouble: Public[str]


class Fell(Event, tag="fell"):
    fighter: FighterId
    dead: Public[bool]


class Woke(Event, tag="woke"):
    fighter: FighterId


EVENTS = events_in(__name__)
