"""What can happen in a GURPS fight."""

from rules.engine import Event, FighterId, Public, events_in


class OrderSet(Event, tag="order-set"):
    """The order of turns was fixed."""

    is_housekeeping = True
    opens_passage = True
    fighters: list[FighterId]


class Acted(Event, tag="acted"):
    """An action that needs no dice."""

    opens_passage = True
    fighter: FighterId
    action: Public[str]
    means: Public[str | None] = None
    turn: int = 0
    turns: int = 0
    """With `turn`, how far reloading has come: the first of two, say."""


class Waited(Event, tag="waited"):
    """A fighter took the Wait manoeuvre."""

    opens_passage = True
    fighter: FighterId
    response: Public[str]
    secret_trigger: str


class Moved(Event, tag="moved"):
    """A fighter changed lane."""

    opens_passage = True
    fighter: FighterId
    lane: Public[str]


class LineFormed(Event, tag="line-formed"):
    """A fighter closed with an empty front, and the lane behind it became the front."""

    opens_passage = True
    fighter: FighterId
    fighters: list[FighterId]


class Attacked(Event, tag="attacked"):
    """A roll to hit."""

    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: Public[str]
    option: Public[str | None]
    modifier: int
    roll: int = 0
    needed: int = 0
    outcome: Public[str] = ""
    manner: Public[str | None] = None


class Feinted(Event, tag="feinted"):
    """A feint, and the penalty that it won, if any."""

    opens_passage = True
    fighter: FighterId
    target: FighterId
    penalty: int = 0
    worked: Public[bool] = False
    against: FighterId | None = None
    """The target again: their margin, and so their skill, could be read from the penalty."""


class Defended(Event, tag="defended"):
    """A roll to dodge, parry, block or cast an instant spell."""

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
    """A roll on the critical hit table, and what its row does to the damage."""

    fighter: FighterId
    roll: int
    times: Public[str]
    maximum: Public[bool]
    ignores_dr: Public[bool]
    is_multiplied: Public[bool] = False
    """Whether `times` is worth telling of a row that gives maximum damage."""


class Fumbled(Event, tag="fumbled"):
    """A roll on the fumble table."""

    fighter: FighterId
    roll: int


class Strayed(Event, tag="strayed"):
    """A missed shot hit a friend of the shooter."""

    fighter: FighterId
    target: FighterId


class Burst(Event, tag="burst"):
    """An area attack spread from the fighter whom it hit."""

    fighter: FighterId
    means: Public[str]


class Struck(Event, tag="struck"):
    """Basic damage, of a blow that found the target that it was meant for."""

    fighter: FighterId
    target: FighterId
    means: str
    damage: int


class Wounded(Event, tag="wounded"):
    """Damage met armour, and what got through came off hit points as injury."""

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
    past_dr: int = 0
    """The damage that got through, before the multiplier of its type."""


class Shocked(Event, tag="shocked"):
    """Injury put a shock penalty on a fighter's next turn."""

    fighter: FighterId
    penalty: int


class Weakened(Event, tag="weakened"):
    """A threshold of hit points or fatigue was crossed."""

    fighter: FighterId
    state: Public[str]


class Stunned(Event, tag="stunned"):
    """A major wound stunned a fighter."""

    fighter: FighterId
    falls: Public[bool]


class Fell(Event, tag="fell"):
    """A fighter fell prone."""

    fighter: FighterId


class Dropped(Event, tag="dropped"):
    """A weapon left its owner's hand, and lies in a lane."""

    fighter: FighterId
    means: Public[str]
    ground: Public[str]
    at_feet: Public[bool]


class WentDown(Event, tag="went-down"):
    """A fighter is out: unconscious, mortally wounded or dead."""

    fighter: FighterId
    state: Public[str]


class Strained(Event, tag="strained"):
    """The start of a forced roll, such as to stay conscious or against bleeding."""

    opens_passage = True
    fighter: FighterId


class Concentrated(Event, tag="concentrated"):
    """A turn was spent on a spell that needs more of them."""

    opens_passage = True
    fighter: FighterId
    means: Public[str]
    turns_left: int


class SpellCast(Event, tag="spell-cast"):
    """A casting roll."""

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
    """A critical casting put more energy into a spell, at no cost."""

    fighter: FighterId
    energy: int


class MissileHeld(Event, tag="missile-held"):
    """An aimed spell is in its caster's hand, ready to be launched."""

    fighter: FighterId
    means: Public[str]


class SpellLost(Event, tag="spell-lost"):
    """A spell that was being cast or held came to nothing."""

    fighter: FighterId
    means: Public[str]


class SpellRenewed(Event, tag="spell-renewed"):
    """A spell's upkeep was paid."""

    fighter: FighterId
    means: Public[str]


class Backfired(Event, tag="backfired"):
    """A casting was fumbled, with its row of the table if one was rolled."""

    fighter: FighterId
    row: Public[str | None] = None
    target: FighterId | None = None
    """On whom the spell fell instead."""


class Tired(Event, tag="tired"):
    """Fatigue points were lost."""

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
    """Hit points were restored."""

    fighter: FighterId
    amount: int
    before: int
    after: int
    still_out: Public[bool]


class Bleeding(Event, tag="bleeding"):
    """A fighter is bleeding, or has stopped."""

    fighter: FighterId
    bleeds: Public[bool]


class Rested(Event, tag="rested"):
    """A fighter's hit points and fatigue points after a rest."""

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
    """The result of a quick contest. A tie has no winner."""

    fighter: FighterId
    target: FighterId
    winner: FighterId | None


class Reacted(Event, tag="reacted"):
    """An NPC's reaction roll."""

    fighter: FighterId
    total: int
    reaction: Public[str]


class AdventureOpened(Event, tag="adventure-opened"):
    """An adventure began, so each use of character points is open again."""


class AdventureClosed(Event, tag="adventure-closed"):
    """An adventure ended, and each PC was awarded character points."""

    fighters: list[FighterId]
    award: Public[int]


class Rewarded(Event, tag="rewarded"):
    """A PC was given character points as experience."""

    fighter: FighterId
    points: int
    total: int


class Froze(Event, tag="froze"):
    """Total surprise took some turns from a fighter."""

    fighter: FighterId
    seconds: int


class CaughtUnawares(Event, tag="caught-unawares"):
    """A blow from hiding allowed no active defence."""

    fighter: FighterId


class Grew(Event, tag="grew"):
    """Character points bought a change to a PC's sheet."""

    fighter: FighterId
    key: Public[str]
    secret_before: str
    secret_after: str
    cost: int
    left: int
    is_new: Public[bool]
    left_behind: Public[list[str]] = []
    """The skills that could not rise with an attribute, as nothing says what they rest on."""


EVENTS = events_in(__name__)
