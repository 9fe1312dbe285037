"""Character points: the award for an adventure, growth, and amending a roll."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Change, Command, Field, FighterId, Refusal, Verb, require
from rules.engine.commands import Picks
from rules.engine.offers import is_legal
from rules.engine.player_commands import OwnAffair
from rules.engine.refusal import Detail
from rules.engine.takes import REROLL, SHIFT, Drawn
from rules.gurps.blows import VICTIM
from rules.gurps.character import MAX_POINTS
from rules.gurps.events import AdventureClosed, AdventureOpened
from rules.gurps.fighter import Fighter
from rules.gurps.growth import buy, check_can_pay
from rules.gurps.injury import INJURY
from rules.gurps.rolls import THREE_DICE
from rules.gurps.success import judge_roll

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

AWARD = 5
FLESH_WOUND = "flesh-wound"
USES = (REROLL, SHIFT, FLESH_WOUND)
MOST_SHIFT = 99
_MOST_LISTED_SHIFT = 15


class Adventure(StrEnum):
    """Whether an adventure, which is one meeting of the group, is under way."""

    UNANNOUNCED = "unannounced"
    """A new table plays as if one were open, so that points can be spent from its first roll."""
    OPEN = "open"
    CLOSED = "closed"


class OpenAdventure(Command, tag="open-adventure"):
    """The start of an adventure, which renews each use of character points."""

    def check(self, fight: Fight) -> None:
        require(fight.adventure is not Adventure.OPEN, "adventure-open")

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        fight.adventure = Adventure.OPEN
        for fighter in (*fight, *fight.departed.values()):
            fighter.cp_uses, fighter.luck_used = [], False
        scene.tell(AdventureOpened())


class CloseAdventure(Command, tag="close-adventure"):
    """The end of an adventure, which awards each PC character points."""

    def check(self, fight: Fight) -> None:
        require(fight.adventure is not Adventure.CLOSED, "no-adventure")

    def perform(self, scene: Scene) -> None:
        scene.encounter.adventure = Adventure.CLOSED
        party = [fighter for fighter in scene.encounter if fighter.pc]
        for fighter in party:
            give_points(fighter, AWARD)
        scene.tell(AdventureClosed([pc.id for pc in party], AWARD))


def give_points(fighter: Fighter, points: int) -> int:
    """Add as many character points as a sheet has room for, and say how many that was."""
    gained = min(points, MAX_POINTS - fighter.cp)
    fighter.cp += gained
    return gained


class Grow(OwnAffair, tag="grow"):
    """Buying a change to a PC's sheet with character points.

    The player names the change and its price. As an aside, it alters no roll already made.
    """

    brings_numbers: ClassVar[bool] = True

    key: str
    value: str
    cost: int

    def check(self, fight: Fight) -> None:
        super().check(fight)
        fighter = fight[self.fighter]
        require(fighter.pc, "not-a-pc", fighter=fighter.id)
        require(self.cost > 0, "out-of-range", text=str(self.cost), low=1, high=MAX_POINTS)
        check_can_pay(fighter, self.cost)

    def perform(self, scene: Scene) -> None:
        scene.tell(buy(scene.encounter[self.fighter], self.key, self.value, self.cost))


class Spend(Verb, tag="spend"):
    """Spending points on a reroll, a shift or a flesh wound. It plays the latest command again."""

    on_results: ClassVar[bool] = True

    use: str
    roll: str
    by: int = 0

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.pc, "not-a-pc", fighter=fighter.id)
        require(fight.adventure is not Adventure.CLOSED, "no-adventure")
        check_can_pay(fighter, 1)
        require(fight.take, "too-late-to-amend")
        require(_rolls(fight, fighter, None), "hidden-roll")

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("use", USES)
        use = str(picks.get("use"))
        rolls = _rolls(fight, fighter, use)
        fit = [roll.key for roll in rolls if not _unfit(fight, fighter, use, roll)]
        keys = [roll.key for roll in rolls]
        yield Field("roll", fit or keys[:1], unlisted=keys)
        if use == SHIFT:
            most = min(max(1, fighter.cp), _MOST_LISTED_SHIFT) if fit else 1
            steps = [*range(-1, -most - 1, -1), *range(1, most + 1)]
            yield Field("by", steps, unlisted=range(-MOST_SHIFT, MOST_SHIFT + 1))

    @classmethod
    def suggestion(cls, fight: Fight, fighter: Fighter) -> Spend | None:
        """The least shift that turns a failure of the PC's own into a success."""
        for drawn in _rolls(fight, fighter, SHIFT):
            if drawn.fighter == fighter.id and (by := _shift_to_succeed(drawn)):
                shift = cls(fighter.id, SHIFT, drawn.key, by)
                if is_legal(fight, shift):
                    return shift
        return None

    @property
    def cost(self) -> int:
        """The price in character points: one for each step of a shift, and otherwise one."""
        return abs(self.by) if self.use == SHIFT else 1

    def check(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        drawn = self._drawn(fight)
        require(self.use not in fighter.cp_uses, "use-spent", fighter=fighter.id, use=self.use)
        check_can_pay(fighter, self.cost)
        if refusal := _unfit(fight, fighter, self.use, drawn):
            raise refusal
        if self.use == SHIFT:
            low, high = len(drawn.sides), sum(drawn.sides)
            fits = self.by and low <= drawn.total + self.by <= high
            require(fits, "shift-too-far", total=drawn.total, low=low, high=high)

    def check_for_player(self, fight: Fight, played: Sequence[Fighter]) -> None:
        """Each use is once for a player, however many PCs they have."""
        for pc in played:
            require(self.use not in pc.cp_uses, "use-spent", fighter=pc.id, use=self.use)

    def change(self, fight: Fight) -> Change:
        return Change(self.use, self.roll, self.by, self.fighter, self.cost)

    def needs_confirming(self, fight: Fight) -> bool:
        """With nothing to choose, a mere look at the button would have spent the point."""
        return self.use != SHIFT and len(open_uses(fight, fight[self.fighter])) == 1

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        drawn = self._drawn(fight)
        return {
            "cost": self.cost,
            "purpose": drawn.purpose,
            "rolled": drawn.total,
            "total": drawn.total + self.by,
            "left": fight[self.fighter].cp - self.cost,
        }

    def _drawn(self, fight: Fight) -> Drawn:
        drawn = fight.take.roll(self.roll) if fight.take else None
        assert drawn, "the field has been checked"
        return drawn


def open_uses(fight: Fight, fighter: Fighter) -> list[str]:
    """What a PC could spend points on just now."""
    if not (fight.take and fighter.pc and fighter.cp) or fight.adventure is Adventure.CLOSED:
        return []
    unused = (use for use in USES if use not in fighter.cp_uses)
    rolls = fight.take.rolls
    return [use for use in unused if any(not _unfit(fight, fighter, use, roll) for roll in rolls)]


def pay(fight: Fight, change: Change) -> None:
    """Take an amendment's cost from its payer, and mark that use as spent for the adventure."""
    if change.payer:
        fight[change.payer].cp -= change.cost
        fight[change.payer].cp_uses.append(change.kind)


def _rolls(fight: Fight, fighter: Fighter, use: object) -> list[Drawn]:
    """Those that suit a use, or failing that the rest, so that a refusal can say what is wrong."""
    rolls = fight.take.rolls if fight.take else []
    seen = [roll for roll in rolls if _is_seen(fight, roll.fighter)]
    seen.sort(key=lambda roll: (not roll.sides, roll.fighter != fighter.id))
    return [roll for roll in seen if (roll.purpose == INJURY) == (use == FLESH_WOUND)] or seen


def _shift_to_succeed(drawn: Drawn) -> int:
    """How far a success roll is from succeeding. It is 0 for a success, or any other roll."""
    if drawn.target is None or tuple(drawn.sides) != THREE_DICE:
        return 0
    totals = range(drawn.total, len(THREE_DICE) - 1, -1)
    return next(total for total in totals if judge_roll(total, drawn.target).success) - drawn.total


def _is_seen(fight: Fight, key: FighterId) -> bool:
    return key in fight.fighters and fight[key].is_seen


def _unfit(fight: Fight, fighter: Fighter, use: str, drawn: Drawn) -> Refusal | None:
    is_own = drawn.fighter == fighter.id
    if use == FLESH_WOUND:
        is_wound = is_own and drawn.purpose == INJURY
        return None if is_wound else Refusal("no-wound", fighter=fighter.id)
    if drawn.purpose in (INJURY, VICTIM):
        return Refusal("not-a-roll")
    if use == REROLL and not is_own:
        return Refusal("not-own-roll", fighter=fighter.id)
    roller = fight[drawn.fighter] if _is_seen(fight, drawn.fighter) else None
    return None if roller and roller.is_open else Refusal("hidden-roll")
