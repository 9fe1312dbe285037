"""One attempt at a check: what it is against, its rolls in words, and what it earns."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.flows.context import Visit
from bot.ui.matching import exact_match, match, word_matches
from bot.ui.narration import is_open, is_seen
from bot.ui.text import bold, small
from bot.ui.view import View
from bot.ui.why import describe_roll, footnotes, roll_line
from rules.engine import Fighter, Refusal, Rolled, Scene, require
from rules.engine.contests import MAX_TARGET, Check, Standing, roll
from rules.engine.experience import Earn

Against = int | Check
"""A number, or a rival's check."""
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}%?")
_AFTER_A_NAME = re.compile(r"['’]s\s+|\s*[:,、の]\s*|\s+")


class Attempt(NamedTuple):
    """A check that has been rolled."""

    check: Check
    rolls: list[Rolled]
    """The fighter's own, and then any that were made against it."""
    standing: Standing | None
    mark: str | None

    def in_full(self, view: View) -> str:
        """Each roll with its modifiers, and what came of them."""
        seen = [one for one in self.rolls if is_seen(view, one)]
        lines = [describe_roll(view, one) for one in seen]
        if self.standing:
            lines.append(view.say("contest", fighter=self.check.fighter, standing=self.standing))
        notes = [*self._earnings(view), *footnotes(view, seen)]
        return "\n".join([*lines, *map(small, notes)])

    def in_a_line(self, view: View) -> str:
        """The fighter's own roll, and what came of it."""
        own = self.rolls[0]
        parts = [roll_line(view, own) if is_open(view, own) else view.show(own.outcome or "…")]
        if self.standing:
            parts.append(bold(view.show(self.standing)))
        return view.dot.join([*parts, *self._earnings(view)])

    def _earnings(self, view: View) -> list[str]:
        return [view.say("mark-earned", mark=self.mark)] if self.mark else []


def attempt(visit: Visit, check: Check, against: Against | None) -> Attempt:
    """Roll a check, on the referee's dice. Nothing is stored."""
    encounter = visit.encounter
    scene = Scene(encounter, visit.bot.referee.dice)
    standing = None
    if against is None:
        roll(scene, check)
    elif isinstance(against, int):
        standing = encounter.contests.against_number(scene, check, against)
    else:
        require(against.fighter in encounter.fighters, "no-such-fighter", text=against.fighter)
        require(against.fighter != check.fighter, "against-oneself")
        standing = encounter.contests.against_rival(scene, check, against)
    rolls = [event for event in scene.events if isinstance(event, Rolled)]
    fighter = encounter[check.fighter]
    can_earn = fighter.pc and visit.table.id  # A table without an id is stored nowhere.
    mark = encounter.growth.earned(encounter, fighter, rolls[0]) if can_earn else None
    return Attempt(check, rolls, standing, mark)


async def note_marks(visit: Visit, attempts: Sequence[Attempt], *, secret: bool = False) -> None:
    """Commit what some attempts earned. The reply that shows them tells of it."""
    if marks := {made.check.fighter: made.mark for made in attempts if made.mark}:
        ruling = await visit.bot.referee.submit(visit.call.actor, Earn(marks, secret))
        visit.call.committed = True
        visit.bot.stage.pass_over(ruling)


def typed_number(text: str) -> int | None:
    """The number that an `against` is, if it is one."""
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").strip()
    if not _NUMBER.fullmatch(plain):
        return None
    number = int(plain.removesuffix("%"))
    require(0 <= number <= MAX_TARGET, "out-of-range", text=text, low=0, high=MAX_TARGET)
    return number


def read_against(visit: Visit, text: str, key: str) -> Against:
    """A number, a fighter who makes the same check as `key`, or a fighter and a check."""
    if (number := typed_number(text)) is not None:
        return number
    ids = [fighter.id for fighter in visit.view.fighters]
    readings = list(_names_and_skills(unicodedata.normalize("NFKC", text).strip()))
    for name, skill in readings:
        if rival := exact_match(visit.view, name, ids):
            return _rivals_check(visit, visit.encounter[rival], skill or key)
    for name, skill in readings:
        if len(word_matches(visit.view, name, ids)) == 1:
            return _rivals_check(visit, visit.fighter(name), skill or key)
    raise Refusal("bad-against", text=text)


def _names_and_skills(text: str) -> Iterator[tuple[str, str]]:
    """Each way to split the text, the longest name first."""
    yield text, ""
    for gap in reversed(list(_AFTER_A_NAME.finditer(text))):
        if gap.start():
            yield text[: gap.start()], text[gap.end() :]


def _rivals_check(visit: Visit, rival: Fighter, skill: str) -> Check:
    return Check(rival.id, match(visit.view, skill, rivals_checks(visit, rival)))


def rivals_checks(visit: Visit, rival: Fighter) -> list[str]:
    """What a rival can be made to roll. Of a closed NPC, a player is offered what anyone has."""
    keys = visit.encounter.checks(rival)
    if visit.view.knows(rival):
        return keys
    anyone = visit.game.blank(rival.name)
    anyone.complete(set())
    common = set(visit.encounter.checks(anyone))
    return [key for key in keys if key in common]
