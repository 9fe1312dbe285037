"""What can happen in a Sword World fight."""

from rules.engine import Event, FighterId, Public, events_in


class OrderSet(Event, tag="order-set"):
    """Initiative was rolled, which gives the order of declarations."""

    is_housekeeping = True
    opens_passage = True
    round: Public[int]
    fighters: list[FighterId]


class ActionsBegan(Event, tag="actions-began"):
    """Everyone has declared."""

    is_housekeeping = True
    opens_passage = True


class Declared(Event, tag="declared"):
    """What one fighter declared for the round."""

    is_housekeeping = True
    fighter: FighterId
    action: Public[str]
    target: FighterId | None
    """None for a hidden fighter, since naming someone who is seen would have it told."""
    means: Public[str | None]
    stance: Public[str | None]
    targets: list[FighterId] = []
    """All of them, of whom `target` is the first."""

    def __post_init__(self) -> None:
        self.targets = self.targets or ([self.target] if self.target else [])


class ActionLost(Event, tag="action-lost"):
    """A declared action could no longer be carried out."""

    opens_passage = True
    fighter: FighterId
    condition: Public[str | None] = None
    """The condition that prevented it, if one did."""


class ActionCancelled(ActionLost, tag="action-cancelled"):
    """The same before its turn, as part of whatever brought the condition."""

    opens_passage = False


class Attacked(Event, tag="attacked"):
    """An attack total, and whether it hit."""

    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: Public[str | None]
    modifier: int
    total: int = 0
    doubles: Public[str | None] = None
    hit: Public[bool] = False


class Cast(Event, tag="cast"):
    """A casting total, and the mental points that the spell cost."""

    opens_passage = True
    fighter: FighterId
    target: FighterId
    means: Public[str]
    modifier: int
    cost: int
    mp: int
    total: int = 0
    doubles: Public[str | None] = None
    targets: list[FighterId] = []
    """All whom this roll is for, of whom `target` is the first."""

    def __post_init__(self) -> None:
        self.targets = self.targets or [self.target]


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
    is_critical: Public[bool] = False

    def __post_init__(self) -> None:
        self.is_critical = self.criticals > 0


class Wounded(Event, tag="wounded"):
    """A blow's force met protection, and what got through came off life points."""

    fighter: FighterId
    force: int
    stopped: int
    amount: int
    before: int
    after: int
    harmed: Public[bool]
    armour_failed: Public[bool] = False


class Healed(Event, tag="healed"):
    """Life points were restored."""

    fighter: FighterId
    amount: int
    before: int
    after: int


class DoublesRolled(Event, tag="doubles-rolled"):
    """Double ones or double sixes settled the check just made, whatever its total."""

    fighter: FighterId
    doubles: str


class Reeled(Event, tag="reeled"):
    """A fighter's checks after a wound begin, and the story had gone on to someone else."""

    opens_passage = True
    fighter: FighterId


class Troubled(Event, tag="troubled"):
    """A fighter failed a check against knockback or shock."""

    fighter: FighterId
    trouble: Public[str]
    penalty: int


class StanceLost(Event, tag="stance-lost"):
    """Knockback or shock cancelled a fighter's stance."""

    fighter: FighterId
    stance: Public[str]


class Recovered(Event, tag="recovered"):
    """A fighter came out of knockback or shock."""

    fighter: FighterId
    trouble: Public[str]


class Fell(Event, tag="fell"):
    """A fighter is out: unconscious or dead."""

    fighter: FighterId
    dead: Public[bool]


class Woke(Event, tag="woke"):
    """Healing brought a fighter round."""

    fighter: FighterId


class Slept(Event, tag="slept"):
    """A night's sleep restored a fighter's mental points."""

    fighter: FighterId
    before: int
    after: int


class Aided(Event, tag="aided"):
    """A Ranger gave first aid."""

    opens_passage = True
    fighter: FighterId
    target: FighterId


class Untreated(Event, tag="untreated"):
    """A warning, before time passes, that a fighter will face a death check each hour."""

    fighter: FighterId


class Rewarded(Event, tag="rewarded"):
    """An adventurer got experience points."""

    fighter: FighterId
    mission: int
    blunders: int
    """For double ones."""
    monsters: int
    total: int


class Trained(Event, tag="trained"):
    """An adventurer bought a level."""

    fighter: FighterId
    skill: str
    level: int
    price: int
    left: int


EVENTS = events_in(__name__)
