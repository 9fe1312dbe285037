"""What the channel reads of a bench, and that it never reads of a hidden fighter."""

from bot.table.state import Board, History, Seating, Table
from bot.ui.forms import Forms
from bot.ui.narration import narrate
from bot.ui.prompts import prompt_card
from bot.ui.spell_card import likely_castings
from bot.ui.tracker import tracker_lines
from bot.ui.view import View
from rules import SeededDice
from rules.engine.events import Unmasked
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Next
from tests.support.bench import voice_of
from tests.support.random_play import sample_bench


def _table_and_view(bench, language):
    table = Table(1, 1, 1, 1, bench.encounter, Seating(language, (1,)), History(), Board())
    return table, View(voice_of(bench.system, language).words, bench.encounter)


def passages(bench, language="en"):
    _, view = _table_and_view(bench, language)
    return [passage.text for passage in narrate(view, bench.events)]


def public_text(bench, language="en"):
    """The latest result, the prompt with its buttons, and the tracker."""
    table, view = _table_and_view(bench, language)
    card = prompt_card(table, bench.game, view)
    asked = [card.text, *(button.label for row in card.rows for button in row)] if card else []
    return "\n".join([*passages(bench, language), *asked, *tracker_lines(bench.game, view)])


def spell_figures(bench, caster, target, language="en"):
    """What `/odds` says of each spell against a target whose numbers are closed."""
    table, view = _table_and_view(bench, language)
    castings = likely_castings(view, bench[caster], bench[target])
    return [Forms(table, view).figures(casting.offer) for casting in castings]


def check_each_foe_stays_hidden(system):
    """Hide each foe of the sample fight in turn, and play by default until it strikes."""
    foes = [fighter for fighter in sample_bench(system).encounter if not fighter.pc]
    for seed, foe in enumerate(foes):
        bench, dice = sample_bench(system).do(Show(foe.id, Visibility.HIDDEN)), SeededDice(seed)
        for _ in range(200):
            bench.play(Next(), dice)
            if bench.told(Unmasked):
                break
            text = public_text(bench)
            assert "someone" not in text.lower(), text
            assert foe.name not in text, text
        assert bench.one(Unmasked).fighter == foe.id
