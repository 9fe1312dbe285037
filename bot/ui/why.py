"""The Why button: every roll with each modifier by name, and what rests on our rulings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.i18n import figure, signed
from bot.stock import Stock
from bot.ui.narration import is_open, is_seen, message_for
from bot.ui.text import small
from bot.ui.view import Markup, View
from rules.engine import Event, Modifier, Rolled
from rules.engine.events import FromTheBook
from rules.engine.powers.starter_set import POWER_KINDS

_RULING_MARK = "†"
_MOST_FACES = 20


def explain(view: View, events: Sequence[Event], stock: Stock | None = None) -> list[str]:
    """One block for each roll, the rulings that came into it, and what came from the table's book."""
    events = [event for event in events if is_seen(view, event)]
    # What we ruled of a table is not true of a book's row for it.
    overruled = [roll for roll, then in pairwise(events) if _is_a_books_row(roll, then)]
    blocks = [
        describe_roll(view, event, is_overruled=event in overruled)
        for event in events
        if isinstance(event, Rolled) and not _is_hushed(view, event)
    ]
    if rulings := _all_rulings(view, [event for event in events if event not in overruled]):
        heading = view.say("why-rulings", mark=Markup(_RULING_MARK))
        blocks.append("\n".join([heading, *map(small, rulings)]))
    sources = dict.fromkeys(line for event in events for line in _sources(view, event, stock))
    return [*blocks, *map(small, sources)]


def footnotes(view: View, rolls: Sequence[Rolled]) -> list[str]:
    """What the marks on some rolls stand for, where there is no Why to press."""
    return [f"{_RULING_MARK} {ruling}" for ruling in _all_rulings(view, rolls)]


def _all_rulings(view: View, events: Sequence[Event]) -> list[str]:
    return list(dict.fromkeys(ruling for event in events for ruling in _rulings(view, event)))


def _sources(view: View, event: Event, stock: Stock | None) -> Iterator[str]:
    """Whether what an event names is the book's, or else how sure a ready-made power's figures are."""
    name = event.subject if isinstance(event, Rolled) else getattr(event, "power", None)
    starter_set = next((fighter.starter_set for fighter in view.encounter), None)
    book = view.encounter.settings.book
    if book and name and stock and stock.named(name, "weapon", *POWER_KINDS):
        yield view.say("why-from-the-book", what=name, name=book.name)
    elif starter_set and name in starter_set.sources:
        yield view.say(f"power-source-{starter_set.sources[name]}", power=name)
    for table in _tables_behind(view, event) if book else ():
        yield view.say("why-from-the-book.row", what=f"table-{table}", name=book and book.name)


def _is_a_books_row(event: Event, following: Event) -> bool:
    return isinstance(event, Rolled) and isinstance(following, FromTheBook)


def _tables_behind(view: View, event: Event) -> list[str]:
    """The tables of which the book's rows came into an event, by being looked up or as a modifier."""
    if isinstance(event, FromTheBook):
        return [event.table]
    names = (
        {part.name for part in event.modifiers}
        if isinstance(event, Rolled) and is_open(view, event)
        else set()
    )
    replaced = ((table, table.replaced(view.encounter)) for table in view.encounter.rule_tables)
    return [table.name for table, rows in replaced if rows and names & {*rows, table.modifier}]


def _is_hushed(view: View, roll: Rolled) -> bool:
    """A game keeps a closed roll out of the result when that it was made at all is telling."""
    return not is_open(view, roll) and view.words.say_if_able(f"{message_for(roll)}.closed") == ""


def describe_roll(view: View, roll: Rolled, *, is_overruled: bool = False) -> str:
    """One roll under its title, with its dice and modifiers if the viewer may see them."""
    is_ruled = view.words.has(f"{message_for(roll)}.ruling") and not is_overruled
    mark = _RULING_MARK if is_ruled else ""
    title = _title(view, roll) + mark
    if not is_open(view, roll):
        return f"{title}{_outcome(view, roll)} {view.say('why-hidden')}"
    lines = [title, roll_line(view, roll)]
    if roll.modifiers:
        base = [] if roll.base is None else [view.say("why-base", base=roll.base)]
        modifiers = [_modifier(view, modifier) for modifier in roll.modifiers]
        lines.append(small(view.listed([*base, *modifiers])))
    return "\n".join(lines)


def _title(view: View, roll: Rolled) -> str:
    """Whose roll it is and what for, unless its message has a `.title` that says otherwise."""
    if view.words.has(own := f"{message_for(roll)}.title"):
        return view.say(own, fighter=roll.fighter, subject=roll.subject, against=roll.against)
    what = view.listed(map(view.show, filter(None, dict.fromkeys((roll.purpose, roll.subject)))))
    return view.say("why-roll", fighter=roll.fighter, what=what)


def roll_line(view: View, roll: Rolled) -> str:
    """The dice, the total and what came of it, for a roll that is open."""
    target = "" if roll.target is None else view.say("why-target", target=roll.target)
    amended = view.say("why-amended") if roll.amended else ""
    return f"{_dice(roll)}**{figure(roll.total)}**{target}{_outcome(view, roll)}{amended}"


def _outcome(view: View, roll: Rolled) -> str:
    return f": {view.show(roll.outcome)}" if roll.outcome else ""


def _dice(roll: Rolled) -> str:
    if not roll.faces:
        return ""
    formula = "+".join(f"{count}D{sides}" for sides, count in Counter(roll.sides).items())
    if roll.faces == [roll.total] or len(roll.faces) > _MOST_FACES:
        return f"{formula} → "
    return f"{formula} ({', '.join(map(str, roll.faces))}) → "


def _modifier(view: View, modifier: Modifier) -> str:
    amounts = {
        "times": f"×{modifier.amount}",
        "over": f"÷{modifier.amount}",
        "note": figure(modifier.amount),
    }
    mark = _RULING_MARK if view.words.has(_ruling_of(modifier)) else ""
    return f"{view.show(modifier.name)}{mark} {amounts.get(modifier.operation) or signed(modifier.amount)}"


def _ruling_of(modifier: Modifier) -> str:
    return f"term-{modifier.name.partition('.')[0]}.ruling"


def _rulings(view: View, event: Event) -> Iterator[str]:
    keys = [f"{message_for(event)}.ruling"]
    if isinstance(event, Rolled) and is_open(view, event):
        keys += map(_ruling_of, event.modifiers)
    return (view.say(key) for key in keys if view.words.has(key))
