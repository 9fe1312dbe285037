"""Playing the latest command again, with one roll changed and the others as they fell."""

import msgspec

from rules.dice import Dice
from rules.engine.commands import Command
from rules.engine.encounter import AnyEncounter
from rules.engine.events import Amended, Event
from rules.engine.experience import Award, Earn
from rules.engine.gm_commands import Affect, Damage, Edit, Heal, Rest, Retract
from rules.engine.holds import HoldBriefly, Release
from rules.engine.order_commands import Order, OrderAhead, SetUp, TimeUp
from rules.engine.planning import LeaveToDefault
from rules.engine.play import Outcome, carry_out, check
from rules.engine.player_commands import Count, Entrust, Spend
from rules.engine.refusal import Refusal, require
from rules.engine.scene import E, Scene
from rules.engine.secrecy import Show
from rules.engine.several import Several
from rules.engine.surprise import Surprise
from rules.engine.table import Begin, Configure, Next, Remove
from rules.engine.takes import REROLL, SET, Change, Take

_OF_EVERY_GAME = (
    Begin,
    Next,
    Damage,
    Heal,
    Edit,
    Affect,
    Rest,
    Remove,
    Configure,
    Count,
    Entrust,
    Show,
    Several,
    Surprise,
    Retract,
    Earn,
    Spend,
    Award,
    Order,
    OrderAhead,
    LeaveToDefault,
    TimeUp,
    SetUp,
    HoldBriefly,
)


class Correct(Command, tag="correct"):
    """The GM's amendment: say what the dice of a roll add up to, or have them rolled again."""

    roll: str
    total: int | None = None

    def check(self, encounter: AnyEncounter) -> None:
        drawn = encounter.take.roll(self.roll) if encounter.take else None
        if drawn is None or not drawn.sides:
            raise Refusal("too-late-to-amend")
        low, high = len(drawn.sides), sum(drawn.sides)
        in_range = self.total is None or low <= self.total <= high
        require(in_range, "out-of-range", text=str(self.total), low=low, high=high)

    def change(self, encounter: AnyEncounter) -> Change:
        if self.total is None:
            return Change(REROLL, self.roll)
        return Change(SET, self.roll, self.total)


def is_amendment(encounter: AnyEncounter, command: Command) -> bool:
    """Whether a command is for `amend` and not `play`. One that could be is checked first."""
    if not command.amends():
        return False
    check(encounter, command)
    return command.change(encounter) is not None


def amend(encounter: E, earlier: E, command: Command, dice: Dice) -> Outcome[E]:
    """Carry out a command that has a `change`, or raise a `Refusal`.

    `earlier` is the encounter as it was `encounter.take.depth` commands ago.
    """
    check(encounter, command)
    change = command.change(encounter)
    assert change
    assert encounter.take, "a change is legal only while there is a take"
    after = earlier.copy()
    take = encounter.take.amended(change)
    original, *asides = (revived(after, plain) for plain in take.commands)
    scene = Scene(after, dice, take)
    carry_out(scene, original)
    events = [_told(encounter.take, change, scene), *scene.events]
    for made in take.changes:
        after.pay_for(made)
    for aside in asides:
        if _still_applies(after, aside):
            events += _news_of(aside, scene, take)
    after.take = take
    after.succeed(encounter)
    return Outcome(after, events)


def _news_of(aside: Command, scene: Scene, take: Take) -> list[Event]:
    """Play an aside again. It has been told already, unless play now goes on to a roll from it."""
    rolled = len(take.rolls)
    scene.events, scene.left_to_default, scene.asks_nobody = [], None, False
    carry_out(scene, aside)
    return scene.events if len(take.rolls) > rolled else []


def _still_applies(encounter: AnyEncounter, aside: Command) -> bool:
    """A brief hold was for choosing how to amend a result, and so ends with that result."""
    if isinstance(aside, Release):
        return aside.fighter in encounter.holds
    return not isinstance(aside, HoldBriefly)


def _told(earlier: Take, change: Change, scene: Scene) -> Amended:
    """A change, with what the roll was and what it came to in the scene that was played again."""
    drawn = earlier.roll(change.roll)
    assert drawn
    told = Amended(drawn.fighter, drawn.purpose, change.kind, change.amount, change.payer)
    told.cost, told.before = change.cost, drawn.total
    if rolled := scene.rolls.get(change.roll):
        told.after, told.outcome = sum(rolled.faces), rolled.outcome
    return told


def revived(encounter: AnyEncounter, plain: dict[str, object], *others: type[Command]) -> Command:
    """A command, rebuilt from the plain data that a take keeps of it."""
    kinds: list[type[Command]] = [*encounter.verbs, *encounter.commands, *_OF_EVERY_GAME, *others]
    kind = next(kind for kind in kinds if kind.tag() == plain["command"])
    return msgspec.convert(plain, kind)
