"""An attack's legal options and a fighter's spells side by side, as far as the asker may know them."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.flows import verbs
from bot.flows.context import Visit
from bot.game import Game
from bot.ui.cards import Card
from bot.ui.forms import Forms
from bot.ui.hints import option_hint
from bot.ui.odds import SpellRow, attack_odds_card
from bot.ui.spell_card import likely_castings
from bot.ui.verb_buttons import fill
from bot.ui.view import View
from bot.workers import jobs
from rules.engine import Fighter, FighterId, Refusal, Verb, require
from rules.engine.commands import Value
from rules.engine.encounter import AnyEncounter
from rules.engine.fighters import NOBODY
from rules.engine.offers import Offer

_MOST_OPTIONS = 16
_MOST_SPELLS = 5


class Way(NamedTuple):
    """One way to make an attack: a row of the odds card."""

    label: str
    figures: str
    """What its button would say of it, such as the attacker's own chance."""
    attack: Verb
    hint: str = ""


async def weigh(visit: Visit, target: str | None, name: str | None) -> Card:
    """Work out the odds of the caller's attack, its variants and their spells, as a card."""
    require(visit.encounter.settings.odds or visit.view.is_gm, "odds-are-off")
    visit, fighter, attack = _attacker(visit, target, name)
    forms = Forms(visit.table, visit.view)
    aimed_at = visit.fighter(target) if target else None
    spells = list(islice(likely_castings(visit.view, fighter, aimed_at), _MOST_SPELLS))
    require(attack or spells, "no-attack-to-weigh")
    ways = list(islice(_ways(visit, attack), _MOST_OPTIONS)) if attack else []
    victim = FighterId(str(attack.picks["target"])) if attack else NOBODY
    # Whether a spell takes hold rests on its target's numbers, so it is tried only on the open.
    tried = [spell for spell in spells if visit.view.knows(spell.target)]
    aimed = [(way.attack, victim) for way in ways]
    aimed += [(spell.offer.build(), spell.target) for spell in tried]
    known = as_known(visit.game, visit.view)
    odds = iter(await visit.bot.workers.run(visit.user_id, jobs.aimed_odds, known, aimed))
    rows = [(way.label, way.figures, next(odds)) for way in ways]
    spell_rows = [
        SpellRow(
            spell.power,
            spell.target,
            forms.figures(spell.offer),
            next(odds) if spell in tried else None,
        )
        for spell in spells
    ]
    hints = {way.label: way.hint for way in ways if way.hint}
    return attack_odds_card(visit.view, fighter.id, victim, rows, spell_rows, hints)


def as_known(game: Game, view: View) -> AnyEncounter:
    """A copy in which each closed NPC is a blank in its place, so that no answer depends on one."""
    known: AnyEncounter = view.encounter.copy()
    for fighter in [fighter for fighter in known if not view.knows(fighter)]:
        blank = known.fighters[fighter.id] = game.blank(fighter.name)
        blank.complete(set())
        for name in ("id", "side", *fighter.placement):
            setattr(blank, name, getattr(fighter, name))
        blank.gone = fighter.hidden
    return known


def _attacker(
    asker: Visit, target: str | None, name: str | None
) -> tuple[Visit, Fighter, Offer | None]:
    """The first of the asker's fighters who could attack or cast, with when, and any attack."""
    for visit, fighter in verbs.now_or_next_turn(asker, name):
        aimed_at = visit.fighter(target) if target else None
        verb = visit.game.route("attack", visit.view, fighter)
        casts = any(likely_castings(visit.view, fighter, aimed_at))
        if not isinstance(verb, str) and (offer := visit.view.offer(fighter, verb)).is_legal:
            try:
                offer = fill(visit.view, offer, verbs.given(target=target)).narrowed()
                return visit, fighter, offer.pick("target", _target_of(visit, offer))
            except Refusal:
                if not casts:
                    raise
        if casts:
            return visit, fighter, None
    raise Refusal("no-attack-to-weigh")


def _target_of(visit: Visit, offer: Offer) -> Value:
    """The default target, or the first legal one in a game where it may be left out."""
    if target := next(offer.completions()).picks.get("target"):
        return target
    fields = (field for field in offer.fields() if field.name == "target")
    targets = [value for field in fields for value in offer.allowed(field)]
    require(targets, "no-attack-to-weigh")
    return targets[0]


def _ways(visit: Visit, offer: Offer) -> Iterator[Way]:
    """The plain attack, and then each single change to it."""
    forms = Forms(visit.table, visit.view)
    plain = next(offer.completions())
    figures = forms.figures(plain)
    yield Way(visit.view.say("odds-plain"), figures, plain.build())
    names = plain.verb.alternatives
    for field in (field for name in names for field in plain.fields() if field.name == name):
        ways = [
            way
            for value in field.values or ()
            if value != plain.picks.get(field.name)
            for way in islice(offer.pick(field.name, value).completions(), 1)
        ]
        # Where the default is one of the values, it is the first that changes nothing.
        unchanged = (way for way in ways if forms.figures(way) == figures)
        usual = next(unchanged, None) if field.lists_default else None
        for way in ways:
            if way is not usual:
                hint = option_hint(visit.view, way.verb, field.name, way.picks[field.name])
                label = _difference(visit.view, plain, way)
                yield Way(label, forms.figures(way), way.build(), hint)


def _difference(view: View, plain: Offer, way: Offer) -> str:
    def told(name: str, value: Value) -> str:
        if value is True:
            return view.show(name)
        return f"{view.show(name)} {value}" if isinstance(value, int) else view.show(value)

    changes = ((name, value) for name, value in way.picks.items() if plain.picks.get(name) != value)
    return view.listed(told(name, value) for name, value in changes)
