"""What experience does for a RuneQuest character."""

from rules.engine import Event, FighterId, events_in


class RollsOpened(Event, tag="rolls-opened"):
    """A PC may now make an experience roll for each of these."""

    fighter: FighterId
    skills: list[str]


class RolledForGain(Event, tag="rolled-for-gain"):
    """A PC made an experience roll, or the POW gain roll."""

    fighter: FighterId
    skill: str
    succeeded: bool
    total: int
    needed: int
    """The least that a skill's roll needs, or the most for POW."""
    before: int
    after: int


EVENTS = events_in(__name__)
