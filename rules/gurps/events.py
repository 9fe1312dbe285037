"""What can happen in a GURPS fight."""

from rules.engine import Event, FighterId, Public, events_in


class OrderSet(Event, tag="order-set"):
    opens_passage = True
    fighters: list[FighterId]


class Acted(Event, tag="acted"):
    """An action that needs no dice."""

    opens_passage = True
    fighter: FighterId
    action: Public[str]
    means: Public[str | None] = None


class Waited(Event, tag="waited"):
    opens_passage = True
    fighter: FighterId
    response: Public[str]
    secret_trigger: str


class Moved(Event, tag="moved"):
    opens_passage = True
    fighter: FighterId
    lane: Public[str]


class LineFormed(Event, tag="line-formed"):
    """A fighter closed with an empty front, and the lane behind it became the front."""

    opens_passage = True
    fighter: FighterId
    fighters: list[FighterId]


class Attacked(Event, tag="attacked"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: Public[str]
    option: Public[str | None]
    modifier: int
    roll: int = 0
    needed: int = 0
    outcome: Public[str] = ""


class Feinted(Event, tag="feinted"):
    opens_passage = True
    fighter: FighterId
    target: FighterId
    penalty: int = 0
    worked: Public[bool] = False
    against: FighterId | None = None
    """The target again: their margin, and so their skill, could be read from the penalty."""


class Defended(Event, tag="defended"):
    fighter: FighterId
    attacker: FighterId
    how: Public[str]
    means: Public[str | None]
    modifier: int
    roll: int
    needed: int
    outcome: Public[str]


class Warded(Event, tag="warded"):
    """An instant spell stopped a hit."""

    fighter: FighterId
    means: Public[str]


class CriticalHit(Event, tag="critical-hit"):
    fighter: FighterId
    roll: int
    times: Public[str]
    maximum: Public[bool]
    ignores_dr: Public[bool]


class Fumbled(Event, tag="fumbled"):
    fighter: FighterId
    roll: int


class Strayed(Event, tag="strayed"):
    fighter: FighterId
    target: FighterId


class Burst(Event, tag="burst"):
    fighter: FighterId
    means: Public[str]


class Struck(Event, tag="struck"):
    """Basic damage, of a blow that found the target that it was meant for."""

    fighter: FighterId
    target: FighterId
    means: str
    damage: int


class Wounded(Event, tag="wounded"):
    fighter: FighterId
    damage: int
    dr: int
    type: Public[str | None]
    times: Public[str | None]
    injury: int
    before: int
    after: int
    harmed: Public[bool]
    flesh_wound: Public[bool]


class Shocked(Event, tag="shocked"):
    fighter: FighterId
    penalty: int


class Weakened(Event, tag="weakened"):
    """A threshold of hit points or fatigue was crossed."""

    fighter: FighterId
    state: Public[str]


class Stunned(Event, tag="stunned"):
    fighter: FighterId
    falls: Public[bool]


class Fell(Event, tag="fell"):
    fighter: FighterId


class Dropped(Event, tag="dropped"):
    fighter: FighterId
    means: Public[str]
    ground: Public[str]
    at_feet: Public[bool]


class WentDown(Event, tag="went-down"):
    fighter: FighterId
    state: Public[str]


class Strained(Event, tag="strained"):
    """The start of the rolls that a fighter's own turn forces."""

    opens_passage = True
    fighter: FighterId


class Concentrated(Event, tag="concentrated"):
    opens_passage = True
    fighter: FighterId
    means: Public[str]
    turns_left: int


class SpellCast(Event, tag="spell-cast"):
    opens_passage = True
    fighter: FighterId
    target: FighterId | None
    means: Public[str]
    energy: int
    modifier: int
    roll: int = 0
    needed: int = 0
    outcome: Public[str] = ""


class EnergyRaised(Event, tag="energy-raised"):
    fighter: FighterId
    energy: int


class MissileHeld(Event, tag="missile-held"):
    fighter: FighterId
    means: Public[str]


class SpellLost(Event, tag="spell-lost"):
    fighter: FighterId
    means: Public[str]


class Backfired(Event, tag="backfired"):
    fighter: FighterId


class Tired(Event, tag="tired"):
    fighter: FighterId
    before: int
    after: int


class Drained(Event, tag="drained"):
    """Hit points lost without a blow: to bleeding or to exhaustion."""

    fighter: FighterId
    cause: Public[str]
    before: int
    after: int


class Healed(Event, tag="healed"):
    fighter: FighterId
    amount: int
    before: int
    after: int
    still_out: Public[bool]


class Bleeding(Event, tag="bleeding"):
    fighter: FighterId
    bleeds: Public[bool]


class Rested(Event, tag="rested"):
    fighter: FighterId
    hp: int
    fp: int


class Tested(Event, tag="tested"):
    """A success roll outside the order of play."""

    fighter: FighterId
    means: Public[str]
    modifier: int
    roll: int
    needed: int
    margin: int
    outcome: Public[str]


class Contested(Event, tag="contested"):
    fighter: FighterId
    target: FighterId
    winner: FighterId | None


class Reacted(Event, tag="reacted"):
    fighter: FighterId
    total: int
    reaction: Public[str]


class AdventureOpened(Event, tag="adventure-opened"):
    """x"""


class AdventureClosed(Event, tag="adventure-closed"):
    fighters: list[FighterId]
    award: Public[int]


class Grew(Event, tag="grew"):
    fighter: FighterId
    key: Public[str]
    secret_before: str
    secret_after: str
    cost: int
    left: int
    is_new: Public[bool]


EVENTS = events_in(__name__)
