"""An action's passages as messages, each passage in the colour of what happened."""

from collections.abc import Iterator, Sequence

from bot.ui.cards import PANELS, Card, Panel
from bot.ui.looks import is_rich, with_bar
from bot.ui.narration import Passage, is_seen
from bot.ui.text import MESSAGE_LIMIT, SMALL, paginate, shorten
from bot.ui.tones import Cue, tone_of
from bot.ui.view import View
from rules.dice.arithmetic import ceil_div
from rules.engine import Event, Fighter, FighterId, Rolled
from rules.engine.encounter import AnyEncounter

GAP = "\n\n"
_MOST_BARS = 10


def with_health_bars(
    view: View, before: AnyEncounter, events: Sequence[Event], passages: list[Passage]
) -> list[Passage]:
    """The passages, with a bar for each fighter whose health changed under their last one."""
    changed = {fighter.id: fighter for fighter in view.fighters if _changed(view, before, fighter)}
    if not (is_rich(view) and 0 < len(changed) <= _MOST_BARS):
        return passages
    places: dict[FighterId, int] = {}
    for place, passage in enumerate(passages):
        happened = events[passage.start : passage.stop]
        # One who is hit and then strikes back keeps the bar under the hit.
        acting = _acting(happened) & places.keys()
        places |= {key: place for key in _named(view, happened) if key not in acting}
    told = list(passages)
    for key, place in places.items():
        if key in changed:
            bar = _bar_line(view, changed[key])
            told[place] = told[place]._replace(text=f"{told[place].text}\n{bar}")
    return told


def _acting(events: Sequence[Event]) -> set[FighterId | None]:
    """Those who do something to someone else."""
    pairs = ((getattr(one, "fighter", None), getattr(one, "target", None)) for one in events)
    return {actor for actor, target in pairs if isinstance(target, str) and target != actor}


def _changed(view: View, before: AnyEncounter, fighter: Fighter) -> bool:
    """Of a closed NPC, even that a bar is shown must not tell more than its health word."""
    old = before.fighters.get(fighter.id)
    if old is None or not old.is_seen:
        return False
    return old.hp != fighter.hp if view.knows(fighter) else old.health is not fighter.health


def _named(view: View, events: Sequence[Event]) -> Iterator[FighterId]:
    """The fighters whom some events are about, as far as the viewer sees. A roll is only a means."""
    for event in (event for event in events if not isinstance(event, Rolled)):
        for role in ("fighter", "target"):
            key = getattr(event, role, None)
            if key in view.encounter.fighters and view.sees(key) and is_seen(view, event):
                yield key


def _bar_line(view: View, fighter: Fighter) -> str:
    if view.knows(fighter):
        line = view.say("health-now", fighter=fighter.id, hp=fighter.hp, max=fighter.max_hp)
    else:
        line = view.say("health-now.closed", fighter=fighter.id, look=fighter.health)
    return SMALL + with_bar(view, fighter, line)


def grouped(passages: list[Passage]) -> list[list[Passage]]:
    """The passages in runs that fit a message, but for one that is too long alone."""
    groups: list[list[Passage]] = []
    room = 0
    for passage in passages:
        if len(passage.text) > room:
            groups.append([])
            room = MESSAGE_LIMIT
        groups[-1].append(passage)
        room -= len(passage.text) + len(GAP)
    return groups


def cards_of(
    view: View, events: Sequence[Event], group: list[Passage], cues: Sequence[Cue]
) -> list[Card]:
    """The messages for one run of passages. One that tells of no event stays outside the panels."""
    pages = paginate((passage.text for passage in group), GAP)
    told = [passage for passage in group if passage.stop]
    if not is_rich(view) or all(_is_small_print(passage) for passage in told):
        return [Card(page) for page in pages]
    if len(pages) > 1:
        whole = _panel(view, events, told, cues)
        return [Card(page, panels=[whole._replace(text=page)]) for page in pages]
    size = ceil_div(len(told), PANELS)
    runs = (told[start : start + size] for start in range(0, len(told), size))
    lead = GAP.join(passage.text for passage in group if not passage.stop)
    return [Card(pages[0], panels=[_panel(view, events, run, cues) for run in runs], lead=lead)]


def _is_small_print(passage: Passage) -> bool:
    return all(line.startswith(SMALL) for line in passage.text.splitlines())


def _panel(view: View, events: Sequence[Event], run: list[Passage], cues: Sequence[Cue]) -> Panel:
    happened = events[run[0].start : run[-1].stop]
    portraits = (view.encounter[key].portrait for key in _named(view, happened))
    text = shorten(GAP.join(passage.text for passage in run), MESSAGE_LIMIT)
    return Panel(text, tone_of(view, happened, cues).value, next(filter(None, portraits), None))
