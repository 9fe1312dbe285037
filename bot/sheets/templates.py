"""A game's ready-made fighters, from its own book."""

from bot.game import Template
from bot.sheets.powers import LIST_HEADINGS, as_line
from rules.engine import Fighter
from rules.engine.book_text import Line, shipped


def ready_made_templates(kind: type[Fighter]) -> dict[str, Template]:
    """The book's `monster` and `character` sections, by id. They are written in the sheet's own keys."""
    assert kind.starter_set

    def as_stats(line: Line) -> str:
        key, text = line.pair
        if key == LIST_HEADINGS[0]:
            return as_line(kind, *text.split(", "))
        return f'{key}="{text}"' if text else key

    return {
        section.name: Template(" ".join(map(as_stats, section.lines)), section.kind == "character")
        for section in shipped(kind.starter_set.package, "monster", "character")
    }
