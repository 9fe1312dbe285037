"""Random legal play in any game, and all that must hold at each step of it."""

import random
from collections import defaultdict

import msgspec

from bot.i18n import LANGUAGES
from bot.local.limits import check_embeds
from bot.sheets.recruits import sample_fighters
from bot.storage.documents import current_format, encode
from bot.table.journal import Ruling
from bot.table.state import Actor, Board, History, Seating, Table
from bot.ui.cards import Look
from bot.ui.forms import Forms
from bot.ui.narration import details_of, message_for
from bot.ui.prompts import prompt_card
from bot.ui.results import result_cards
from bot.ui.text import MESSAGE_LIMIT
from bot.ui.tracker import tracker_card
from bot.ui.view import View
from bot.ui.why import explain
from rules import SeededDice
from rules.engine import Refusal, Rolled
from rules.engine.offers import Offer, is_legal, offers
from rules.engine.table import Add, Next
from tests.support.bench import GAMES, Bench, voice_of
from tests.support.reading import raw_ids, unexplained

_RENDERED = defaultdict(set)
"""For each game, what some run in this process has already put into words."""


def sample_bench(system, **settings):
    bench = Bench(system, **settings)
    return bench.do(Add(list(sample_fighters(bench.game, voice_of(system)))))


def random_verb(offer, chance, options=0.25):
    """Fill in a legal offer at random, with some of its optional fields."""
    for _ in range(30):
        fields = (f for f in offer.fields() if f.name not in offer.picks)
        field = offer.missing or next((f for f in fields if chance.random() < options), None)
        if field is None:
            break
        texts = ["damage 1D6; held for 1 round"] if field.is_notation else ["words"]
        values = texts if field.values is None else list(field.values)
        values = (
            [each for each in values if abs(each) <= 30]
            if isinstance(field.values, range)
            else values
        )
        picked = (offer.pick(field.name, each) for each in chance.sample(values, len(values)))
        offer = next((each for each in picked if each.is_legal), offer)
        options *= 0.8
    return next(offer.completions()).build()


class RandomPlay:
    """`reached` gathers the tags of verbs and events, `rolled-<purpose>`, and `<field>=<value>`."""

    def __init__(self, bench, seed, *, sensible=0.3, weights=None, interfere=None, dice=None):
        """`weights` makes verbs likelier by tag. `interfere(self)` may give a GM's command to play."""
        self.bench, self.chance, self.dice = bench, random.Random(seed), dice or SeededDice(seed)
        self.sensible, self.weights, self.interfere = sensible, weights or {}, interfere
        self.reached, self.public_text = set(), []

    def run(self, steps, *, render_all=False):
        """Play some steps. What is new is always rendered, and the rest unless time is short."""
        for _ in range(steps):
            encounter = self.bench.encounter
            assert not encounter.agenda or encounter.holds or encounter.prompt.waiting, "deadlock"
            self._try_something_illegal()
            command = self._choose()
            try:
                self.bench.play(command, self.dice)
            except Refusal:
                assert self._is_interference, command
                continue
            self._check_storage()
            keys = self._keys(command)
            self.reached |= keys
            news = keys - _RENDERED[self.bench.system]
            if self.chance.random() < 0.03 or news or render_all:
                self._render(encounter, command)
                _RENDERED[self.bench.system] |= news
        return self

    def _choose(self):
        encounter, chance = self.bench.encounter, self.chance
        command = self.interfere and self.interfere(self)
        self._is_interference = bool(command)
        if command:
            return command
        waiting = self.bench.waiting
        if chance.random() < self.sensible or not encounter.fighters:
            return (
                Next(only=[chance.choice(waiting)]) if waiting and not encounter.holds else Next()
            )
        fighter = encounter[
            chance.choice(
                waiting if waiting and chance.random() < 0.8 else list(encounter.fighters)
            )
        ]
        legal = offers(encounter, fighter)
        if not legal:
            return Next()
        (offer,) = chance.choices(legal, [self.weights.get(each.verb.tag(), 1) for each in legal])
        return random_verb(offer, chance)

    def _try_something_illegal(self):
        encounter, chance = self.bench.encounter, self.chance
        offer = Offer(encounter, chance.choice(list(encounter)), chance.choice(encounter.verbs), {})
        guesses = (*encounter.fighters, "#999", "nonsense")
        required = [f.name for f in msgspec.structs.fields(offer.verb)[1:] if f.required]
        verb = offer._replace(picks={name: chance.choice(guesses) for name in required}).build()
        if not is_legal(encounter, verb):
            self.bench.refusal(verb)

    def _check_storage(self):
        bench, documents = self.bench, GAMES.documents
        assert documents.encounter(encode(bench.encounter), current_format()) == bench.encounter
        assert (
            documents.events(bench.system, encode(bench.events), current_format()) == bench.events
        )
        assert bench.encounter.is_coherent()

    def _keys(self, command):
        plain = msgspec.to_builtins([command, *self.bench.events])
        keys = {
            command.tag(),
            *(message_for(event).removeprefix("event-") for event in self.bench.events),
        }
        step = self.bench.encounter.prompt
        words = {
            f"{name}={value}"
            for each in plain
            for name, value in each.items()
            if isinstance(value, str | bool) and not str(value).startswith(("#", "@"))
        }
        return keys | words | ({f"step-{step.step.tag()}"} if step else set())

    def _render(self, before, command):
        bench = self.bench
        for language in LANGUAGES:
            words, seating = GAMES.words(bench.system, language), Seating(language, (1,))
            old, table = (
                Table(2**62, 1, 1, 1, each, seating, History(), Board())
                for each in (before, bench.encounter)
            )
            ruling = Ruling(Actor(1, 1, 1, 1, language), command, old, table, bench.events)
            for is_gm in (False, True):
                view = View(words, bench.encounter, is_gm)
                texts = list(self._texts(ruling, view))
                if language == "ja":
                    assert raw_ids(texts) == []
                if is_gm:
                    _check_every_event_is_told(view, bench.events)
                else:
                    self.public_text += texts

    def _texts(self, ruling, view):
        game, table = self.bench.game, ruling.table
        cards = [
            *result_cards(ruling, game, view),
            tracker_card(table, game, view),
            prompt_card(table, game, view),
        ]
        for fighter in (view.encounter[each] for each in self.bench.waiting[:1]):
            forms = Forms(table, view)
            if view.knows(fighter) and (legal := offers(view.encounter, fighter)):
                offer = self.chance.choice(legal)
                field = offer.missing
                cards.append(forms.verbs(fighter, legal))
                assert [name for one in legal for name in unexplained(view, one)] == []
                cards.append(
                    forms.question(offer, field, "g")
                    if field and field.values
                    else forms.review(offer)
                )
        for card in filter(None, cards):
            assert 0 < len(card.text) <= MESSAGE_LIMIT
            buttons = [b for row in card.rows for b in getattr(row, "choices", row)]
            assert len({each.address for each in buttons}) == len(buttons)
            check_embeds([embed.to_dict() for embed in card.for_editing(Look(True))["embeds"]])
            yield from (card.text, card.lead, *(panel.text for panel in card.panels))
            yield from (text for each in buttons for text in (each.label, each.hint))
        yield from explain(view, self.bench.events)


def _check_every_event_is_told(view, events):
    """A message that exists must format for the GM, from whom nothing is withheld."""
    for event in events:
        key, parts = message_for(event), ("", ".headline", ".note")
        known = [key + part for part in parts if view.words.has(key + part)]
        assert known or isinstance(event, Rolled), f"no message for {key}"
        for each in known:
            view.say(each, **details_of(view, event), fighter_count=1)
        if isinstance(event, Rolled):
            assert view.words.has(f"term-{event.purpose}"), f"no term for {event.purpose}"
