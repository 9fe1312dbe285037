"""Health bars and coloured panels, for a table whose style is rich."""

from dataclasses import replace

from bot.ui.cards import Card, Panel
from bot.ui.text import MESSAGE_LIMIT, shorten
from bot.ui.tones import Tone
from bot.ui.view import View
from rules.dice.arithmetic import ceil_div
from rules.engine import Fighter
from rules.engine.encounter import Style
from rules.engine.fighters import Health

_CELLS = 8
_CELLS_BY_LOOK = {Health.UNHURT: 8, Health.HURT: 6, Health.BADLY_HURT: 2}


def is_rich(view: View) -> bool:
    return view.encounter.settings.style is Style.RICH


def health_bar(view: View, fighter: Fighter) -> str:
    """A bar of hit points, or for a closed NPC one that follows from its health word alone.

    It is full only with nothing lost, and empty only with nothing left.
    """
    if not view.knows(fighter):
        filled = _CELLS_BY_LOOK.get(fighter.health, 0)
    elif fighter.hp >= fighter.max_hp:
        filled = _CELLS
    else:
        filled = min(_CELLS - 1, ceil_div(_CELLS * max(0, fighter.hp), max(1, fighter.max_hp)))
    return "▰" * filled + "▱" * (_CELLS - filled)


def with_bar(view: View, fighter: Fighter, line: str) -> str:
    """A line about a fighter, after their health bar if the table has those."""
    has_bar = is_rich(view) and fighter.can_be_wounded
    return f"{health_bar(view, fighter)} {line}" if has_bar else line


def framed(card: Card, tone: Tone = Tone.PLAIN, portrait: str | None = None) -> Card:
    """A card whose whole text is one panel."""
    return replace(card, panels=[Panel(shorten(card.text, MESSAGE_LIMIT), tone.value, portrait)])


def status_frame(view: View, fighter: Fighter, card: Card) -> Card:
    """A fighter's card, with their bar, their portrait and a colour for their health."""
    if not is_rich(view):
        return card
    tones = {Health.BADLY_HURT: Tone.HARM, Health.DOWN: Tone.HARM, Health.DEAD: Tone.DEATH}
    card = replace(card, text=with_bar(view, fighter, card.text))
    return framed(card, tones.get(fighter.health, Tone.PLAIN), fighter.portrait)
