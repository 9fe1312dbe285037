"""When a table's reminder and deadline fall. Times are whole seconds since the epoch."""

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.encounter import AnyEncounter

MOST_MISSED = 3
BRIEF_HOLD_SECONDS = 60
TELLING_SECONDS = 5


class Timer(Struct, frozen=True, omit_defaults=True):
    """The clock's part of a table. Undo leaves it alone."""

    since: int = 0
    """When the present wait began."""
    reminder: int | None = None
    deadline: int | None = None
    missed: int = 0
    """How many deadlines have passed since a person last acted."""
    retell: int | None = None
    """When to check that the channel has heard of the latest deadline, if that is in doubt."""

    @property
    def due(self) -> int | None:
        """When the clock next has something to do."""
        return min(filter(None, (self.reminder, self.deadline, self.retell)), default=None)

    @property
    def has_paused_itself(self) -> bool:
        return self.missed >= MOST_MISSED


def wound(encounter: AnyEncounter, now: int, missed: int = 0) -> Timer:
    """The timer of a wait that begins now."""
    settings, timer = encounter.settings, Timer(now, missed=missed)
    if encounter.holds and encounter.holds_are_brief:
        return replace(timer, deadline=now + BRIEF_HOLD_SECONDS)
    if not encounter.agenda or settings.clock_paused or timer.has_paused_itself:
        return timer
    reminder, deadline = settings.reminder_seconds, settings.deadline_seconds
    if reminder and deadline and reminder >= deadline:
        reminder = None
    return Timer(now, reminder and now + reminder, deadline and now + deadline, missed)


def after_action(
    timer: Timer, before: AnyEncounter | None, after: AnyEncounter, now: int, *, by_clock: bool
) -> Timer:
    """The timer once an action has been taken. It runs on while the same wait does."""
    if by_clock:
        # Nobody is there to notice a lost message, so the duty to tell is committed with the action.
        missed = timer.missed + (not (before and before.holds))
        return replace(wound(after, now, missed), retell=now + TELLING_SECONDS)
    if before and _wait(before) == _wait(after) and not timer.has_paused_itself:
        return replace(timer, missed=0)
    return replace(wound(after, now), retell=timer.retell)


def _wait(encounter: AnyEncounter) -> tuple[object, ...]:
    """All that makes one wait another."""
    settings = encounter.settings
    prompt = encounter.agenda[-1].prompt if encounter.agenda else 0
    limits = settings.reminder_seconds, settings.deadline_seconds, settings.clock_paused
    return prompt, bool(encounter.holds), encounter.holds_are_brief, *limits
