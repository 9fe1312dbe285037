"""How each fighter's health went in a fight, as one viewer may know it."""

from typing import NamedTuple

from bot.i18n import figure
from bot.storage.records import Standing
from bot.ui.view import Voice
from rules.engine import Health

_GRADES = {
    Health.UNHURT: 1.0,
    Health.HURT: 2 / 3,
    Health.BADLY_HURT: 1 / 3,
    Health.DOWN: 0.0,
    Health.DEAD: 0.0,
}


class Course(NamedTuple):
    """One fighter's health: before the fight, and after each round."""

    name: str
    shares: list[float | None]
    is_exact: bool
    last: str
    is_pc: bool = False


def courses_of(voice: Voice, rosters: list[list[Standing]], *, for_gm: bool) -> list[Course]:
    """The course of each fighter whom the viewer saw, PCs first."""
    seen = [
        {fighter.id: fighter for fighter in roster if for_gm or fighter.as_fighter().is_seen}
        for roster in rosters
    ]
    present = {key for roster in seen for key, fighter in roster.items() if not fighter.gone}
    latest = {key: fighter for roster in seen for key, fighter in roster.items() if key in present}
    courses = []
    for key, last in sorted(latest.items(), key=lambda pair: not pair[1].pc):
        is_exact = for_gm or last.as_fighter().is_open
        shares = [
            _share(roster[key], is_exact=is_exact) if key in roster else None for roster in seen
        ]
        state = voice.word(last.health)
        summary = f"{figure(last.hp)}/{last.max_hp} · {state}" if is_exact else state
        courses.append(Course(last.name, shares, is_exact, summary, last.pc))
    return courses


def _share(standing: Standing, *, is_exact: bool) -> float:
    if is_exact:
        return min(1, max(0, standing.hp / max(1, standing.max_hp)))
    return _GRADES[standing.health]
