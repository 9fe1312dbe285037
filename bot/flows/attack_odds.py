"""An attack's legal options side by side, as far as the asker may know them."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.flows import verbs
from bot.flows.context import Visit
from bot.game import Game
from bot.ui.cards import Card
from bot.ui.forms import Forms
from bot.ui.odds import attack_odds_card
from bot.ui.verb_buttons import fill
from bot.ui.view import View
from bot.workers import jobs
from rules.engine import FighterId, Refusal, Verb, require
from rules.engine.commands import Value
from rules.engine.encounter import AnyEncounter
from rules.engine.offers import Offer

_MOST_OPTIONS = 16


class Way(NamedTuple):
    """One way to make an attack: a row of the odds card."""

    label: str
    figures: str
    """What its button would say of it, such as the attacker's own chance."""
    attack: Verb


async def weigh(visit: Visit, target: str | None, name: str | None) -> Card:
    """Work out the odds of the caller's attack and its variants, and give them as a card."""
    require(visit.encounter.settings.odds or visit.view.is_gm, "odds-are-off")
    offer = _attack_of(visit, target, name)
    victim = FighterId(str(offer.picks["target"]))
    ways = list(islice(_ways(visit, offer), _MOST_OPTIONS))
    known = as_known(visit.game, visit.view)
    attacks = [way.attack for way in ways]
    odds = await visit.bot.workers.run(visit.user_id, jobs.attacks_odds, known, attacks, victim)
    rows = [(way.label, way.figures, chances) for way, chances in zip(ways, odds, strict=True)]
    return attack_odds_card(visit.view, offer.fighter.id, victim, rows)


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


def _attack_of(visit: Visit, target: str | None, name: str | None) -> Offer:
    """The first of the asker's fighters who could attack now, at the target or the first there is."""
    for fighter in (fighter for group in verbs.candidates(visit, name) for fighter in group):
        verb = visit.game.route("attack", visit.view, fighter)
        if not isinstance(verb, str) and (offer := visit.view.offer(fighter, verb)).is_legal:
            offer = fill(visit.view, offer, verbs.given(target=target)).narrowed()
            return offer.pick("target", _target_of(visit, offer))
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
                yield Way(_difference(visit.view, plain, way), forms.figures(way), way.build())


def _difference(view: View, plain: Offer, way: Offer) -> str:
    def told(name: str, value: Value) -> str:
        if value is True:
            return view.show(name)
        return f"{view.show(name)} {value}" if isinstance(value, int) else view.show(value)

    changes = ((name, value) for name, value in way.picks.items() if plain.picks.get(name) != value)
    return view.listed(told(name, value) for name, value in changes)
