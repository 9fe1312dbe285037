"""Autocomplete. It is built from a view, and so shows nothing that the caller may not see."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TypeVar

import discord
from discord import app_commands

from bot.client import Gyoji
from bot.flows import verbs
from bot.flows.attempts import rivals_checks, typed_number
from bot.flows.context import Visit
from bot.flows.library import Shelf
from bot.messaging.replies import Call
from bot.sheets.palette import rolls_of
from bot.table import permissions
from bot.ui.cards import CHOICES_A_MENU
from bot.ui.forms import Forms
from bot.ui.matching import COMMA, loosely, partial_matches
from bot.ui.text import plain, shorten
from bot.ui.verb_buttons import fill
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal, Verb
from rules.engine.names import folded
from rules.engine.offers import Offer

Choices = list[app_commands.Choice[str]]
Completer = Callable[[discord.Interaction[Gyoji], str], Coroutine[object, object, Choices]]
T = TypeVar("T")
Source = Callable[[Visit, app_commands.Namespace, str], Choices]


def choices(
    voice: Voice, typed: str, values: Iterable[T], label: Callable[[T], str] | None = None
) -> Choices:
    """The values that match what was typed, as many as Discord will show."""
    found = [value for value in partial_matches(voice, typed, values) if len(str(value)) <= 100]
    name = label or voice.word
    return [
        app_commands.Choice(name=shorten(plain(name(value)), 100), value=str(value))
        for value in found[:CHOICES_A_MENU]
    ]


def completer(source: Source, *, from_sheet: bool = False) -> Completer:
    """Turn a source into a callback for discord.py, with nothing to suggest where it is refused."""

    async def complete(interaction: discord.Interaction[Gyoji], typed: str) -> Choices:
        try:
            visit = interaction.client.visit_or_sheet if from_sheet else interaction.client.visit
            return source(await visit(interaction), interaction.namespace, typed)
        except Refusal:
            return []

    return complete


def listing(
    values: Callable[[Visit, app_commands.Namespace], Iterable[object]], *, from_sheet: bool = False
) -> Completer:
    """A completer that suggests from the values that a function lists."""
    return completer(
        lambda visit, options, typed: choices(visit.view, typed, values(visit, options)),
        from_sheet=from_sheet,
    )


def looked_up(
    labels: Callable[[Visit, app_commands.Namespace], Awaitable[Mapping[str, str]]],
) -> Completer:
    """A completer for values that come from the database, each with its label."""

    async def complete(interaction: discord.Interaction[Gyoji], typed: str) -> Choices:
        try:
            known = await labels(await interaction.client.visit(interaction), interaction.namespace)
        except Refusal:
            return []
        found = {value: label for value, label in known.items() if loosely(typed) in loosely(label)}
        return _labelled(found)

    return complete


def _labelled(labels: Mapping[str, str]) -> Choices:
    shown = islice(labels.items(), CHOICES_A_MENU)
    return [app_commands.Choice(name=shorten(label, 100), value=value) for value, label in shown]


def _may_act_for(visit: Visit, _: object) -> list[str]:
    may_act_for = partial(permissions.may_act_for, visit.table, visit.user_id)
    return [fighter.id for fighter in visit.encounter if may_act_for(fighter)]


any_fighter = listing(lambda visit, _: [fighter.id for fighter in visit.view.fighters])
own_fighter = listing(_may_act_for)


@completer
def several_fighters(visit: Visit, _: object, typed: str) -> Choices:
    """Fighters and sides, and after a comma, one more fighter to follow those already typed."""
    *earlier, last = COMMA.split(typed)
    ids = [fighter.id for fighter in visit.view.fighters]
    if not earlier:
        sides = dict.fromkeys(fighter.side for fighter in visit.view.fighters)
        return choices(
            visit.view, typed, [*sides, *ids] if len(ids) > CHOICES_A_MENU else [*ids, *sides]
        )
    chosen = [fighter.id for fighter in visit.fighters(",".join(earlier))]
    further = (key for key in partial_matches(visit.view, last, ids) if key not in chosen)
    lists = {
        ",".join([*chosen, key]): ", ".join(map(visit.view.word, [*chosen, key])) for key in further
    }
    return _labelled({value: plain(label) for value, label in lists.items() if len(value) <= 100})


@completer
def against(visit: Visit, _: object, typed: str) -> Choices:
    """Whom a check can be against, and once a name is typed, with what. A number stands as typed."""
    view = visit.view
    if typed_number(typed) is not None:
        return _labelled({typed: typed})
    named = [one for one in view.fighters if loosely(typed).startswith(loosely(one.name))]
    if not named:
        return choices(view, typed, [fighter.id for fighter in view.fighters])
    rival = max(named, key=lambda fighter: len(fighter.name))
    keys = rivals_checks(visit, rival)
    labels = {f"{rival.id} {key}": plain(f"{rival.name} {view.word(key)}") for key in keys}
    found = {value: label for value, label in labels.items() if loosely(typed) in loosely(label)}
    return _labelled({value: label for value, label in found.items() if len(value) <= 100})


def field_values(name: str, verb_for: Callable[[Visit, Fighter], type[Verb] | str]) -> Completer:
    """The legal values of a verb's field, each with what it would give."""

    def source(visit: Visit, options: app_commands.Namespace, typed: str) -> Choices:
        for moment, fighter in verbs.now_or_next_turn(visit, options.fighter):
            verb = verb_for(moment, fighter)
            if isinstance(verb, str) or verb not in moment.encounter.verbs:
                continue
            if (offer := moment.view.offer(fighter, verb)).is_legal:
                return _values(moment, _with_others(moment, offer, options, name), name, typed)
        return []

    return completer(source)


def of_verb(verb: type[Verb], *fields: str) -> dict[str, Completer]:
    """Completers for a command whose options are these fields of one verb, and `fighter`."""
    completers = {field: field_values(field, lambda *_: verb) for field in fields}
    return completers | {"fighter": own_fighter}


def _with_others(visit: Visit, offer: Offer, options: app_commands.Namespace, asked: str) -> Offer:
    """Take in the options that are already filled in, as far as they make sense."""
    for name, value in options:
        if name not in (asked, "fighter") and value:
            with suppress(Refusal):
                offer = fill(visit.view, offer, {name: value})
    return offer


def _values(visit: Visit, offer: Offer, name: str, typed: str) -> Choices:
    name = offer.verb.option_names.get(name, name)
    field = next((field for field in offer.fields() if field.name == name), None)
    if field is None:
        return []
    forms = Forms(visit.table, visit.view)
    matching = partial_matches(visit.view, typed, filter(visit.view.may_name, field.values or ()))
    ways = ((value, next(offer.pick(name, value).completions(), None)) for value in matching)
    legal = ((value, forms.value_label(way, field, value)) for value, way in ways if way)
    labels = dict(islice(legal, CHOICES_A_MENU))
    return choices(visit.view, "", labels, labels.__getitem__)


async def palette_rolls(interaction: discord.Interaction[Gyoji], typed: str) -> Choices:
    """Suggest rolls from the palette of the character in play.

    What is being typed comes first, so that Enter never picks a line in its place.
    """
    character = (await Shelf.for_play(interaction.client.services, Call.of(interaction))).in_play
    lines = rolls_of(character.palette) if character else {}
    found = {value: line for value, line in lines.items() if folded(typed) in folded(line)}
    if found and typed.strip() and len(typed) <= 100:
        found = {typed: typed} | found
    return _labelled(found)
