"""From a command or a press to a fighter's verb: whose it is, what is missing, and doing it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from bot.flows import speech
from bot.flows.context import Visit
from bot.flows.orders import Foreseen, can_look_ahead, is_planning
from bot.sheets.powers import read_does
from bot.table import permissions
from bot.table.journal import Ruling
from bot.ui.cards import Button, Card
from bot.ui.forms import Forms, is_typed
from bot.ui.planning import orders_now
from bot.ui.spell_card import spell_card
from bot.ui.text import small
from bot.ui.verb_buttons import Address, Mode, fill
from rules.engine import Field, Fighter, FighterId, Refusal, Verb, require
from rules.engine.commands import Value
from rules.engine.holds import HoldBriefly
from rules.engine.names import MAX_NAME_LENGTH
from rules.engine.offers import Offer, is_legal
from rules.engine.order_commands import is_awaited
from rules.engine.orders import FORESEEN, can_be_ordered
from rules.engine.powers.notation import MAX_LENGTH
from rules.engine.powers.settling import SayOnce
from rules.engine.powers.targets import castable

Given = Mapping[str, Value]
VerbFor = Callable[[Fighter], type[Verb] | str]
"""What a command means for a fighter: a verb, or something to say in its place."""


def given(**options: Value | None) -> Given:
    """The options of a slash command that were filled in. A modifier of 0 is none."""
    filled = {name: value for name, value in options.items() if value is not None}
    chosen = {name: value for name, value in filled.items() if value is not False}
    return {name: value for name, value in chosen.items() if value or name != "modifier"}


def candidates(visit: Visit, name: str | None = None) -> Iterator[list[Fighter]]:
    """Whom the caller may mean, likeliest group first: their own before others, waiting before not."""
    if name:
        yield [visit.own_fighter(name)]
        return
    prompt = visit.encounter.prompt
    waiting = [visit.encounter[seat.fighter] for seat in prompt.waiting] if prompt else []
    own = visit.own_fighters()
    own_ids = {fighter.id for fighter in own}
    yield [fighter for fighter in waiting if fighter.id in own_ids]
    yield own
    yield [other for other in waiting if permissions.may_act_for(visit.table, visit.user_id, other)]


def now_or_next_turn(visit: Visit, name: str | None = None) -> Iterator[tuple[Visit, Fighter]]:
    """Each of the `candidates` as things stand, and then the likeliest on their next turn."""
    groups = list(candidates(visit, name))
    once_each = {fighter.id: fighter for group in groups for fighter in group}
    yield from ((visit, fighter) for fighter in once_each.values())
    if can_look_ahead(visit) and (likeliest := next(filter(None, groups), None)):
        ahead = Foreseen.by(visit, likeliest[0])
        yield ahead, ahead.encounter[likeliest[0].id]


async def use(
    visit: Visit,
    verb_for: VerbFor,
    values: Given,
    name: str | None = None,
    mode: Mode = Mode.GO,
    *,
    shows_spells: bool = False,
    line: str = "",
) -> None:
    """Use a verb for the caller's fighter, asking only what has more than one answer.

    With `shows_spells` even a lone spell is shown first, so that a curious press spends nothing.
    `line` is what the fighter says as they do it.
    """
    setbacks: dict[FighterId, Card] = {}
    for group in candidates(visit, name):
        results = [_offer(visit, fighter, verb_for, values) for fighter in group]
        if is_planning(visit) and group and not any(isinstance(one, Offer) for one in results):
            require(len(group) == 1, "name-the-fighter")
            ahead = Foreseen.by(visit, group[0])
            key = group[0].id
            await use(ahead, verb_for, values, key, mode, shows_spells=shows_spells, line=line)
            return
        legal = [result for result in results if isinstance(result, Offer)]
        if len(legal) == 1:
            is_opening = shows_spells and legal[0].verb.is_spell and not values
            forms = Forms(visit.table, visit.view)
            if is_opening and (card := spell_card(forms, legal[0]._replace(picks={}))):
                await speech.show_form(visit, card, line)
            else:
                await _proceed(visit, legal[0], mode, line)
            return
        if legal:
            require(not any(_has_text(offer) for offer in legal), "name-the-fighter")
            choices = [(offer.fighter, Address.of(visit.table, offer, mode)) for offer in legal]
            await speech.show_form(visit, Forms(visit.table, visit.view).fighters(choices), line)
            return
        for fighter, result in zip(group, results, strict=True):
            if isinstance(result, Card):
                setbacks[fighter.id] = result
    require(setbacks, "no-fighter")
    prompt = visit.encounter.prompt
    awaited = [seat.fighter for seat in prompt.seats] if prompt else []

    def is_beside_the_point(key: FighterId) -> tuple[bool, bool]:
        return shows_spells and not castable(visit.encounter[key]), key not in awaited

    key = min(setbacks, key=is_beside_the_point)
    card = setbacks[key]
    if not card.rows and (ahead_of_time := _as_an_order(visit, key, verb_for, values)):
        card = Card(card.text, [[ahead_of_time]])
    await speech.show_form(visit, card, line)


def _as_an_order(visit: Visit, key: FighterId, verb_for: VerbFor, values: Given) -> Button | None:
    """The press that keeps for a fighter's next turn what they have tried to do too soon."""
    encounter = visit.encounter
    if not can_look_ahead(visit):
        return None
    if encounter.agenda[-1].takes_orders and is_awaited(encounter, key):
        return None
    ahead = Foreseen.by(visit, encounter[key])
    offer = _offer(ahead, ahead.encounter[key], verb_for, values)
    if isinstance(offer, Card) or not can_be_ordered(offer.verb) or _has_text(offer):
        return None
    button = Forms(ahead.table, ahead.view).button(offer)
    return button._replace(label=visit.view.label("button-give-as-order", text=button.label))


async def show_orders(visit: Visit, name: str | None = None) -> None:
    """Offer all that could be ordered for a fighter's next turn."""
    group = next(filter(None, candidates(visit, name)), [])
    require(group, "no-fighter")
    if len(group) > 1:
        menus = [
            (one, Address(visit.table.id, FORESEEN, Mode.MENU, fighter=one.id)) for one in group
        ]
        await visit.call.private(Forms(visit.table, visit.view).fighters(menus))
        return
    ahead = Foreseen.by(visit, group[0])
    fighter = ahead.encounter[group[0].id]
    legal = [offer for offer in usable_offers(ahead, fighter) if can_be_ordered(offer.verb)]
    forms = Forms(ahead.table, ahead.view)
    card = forms.verbs(fighter, legal)
    await visit.call.private(Card(f"{orders_now(forms, fighter)}\n{card.text}", card.rows))


async def show_verbs(visit: Visit, name: str | None = None) -> None:
    """Offer everything that is legal now."""
    if is_planning(visit):
        await show_orders(visit, name)
        return
    anyone = False
    for group in candidates(visit, name):
        anyone = anyone or bool(group)
        able = [fighter for fighter in group if any(_usable_offers(visit, fighter))]
        forms = Forms(visit.table, visit.view)
        if len(able) == 1:
            await visit.call.private(forms.verbs(able[0], usable_offers(visit, able[0])))
            return
        if able:
            moment = visit.table.id, visit.table.prompt_id
            menus = [(fighter, Address(*moment, Mode.MENU, fighter=fighter.id)) for fighter in able]
            await visit.call.private(forms.fighters(menus))
            return
    require(anyone, "no-fighter")
    raise Refusal("nothing-to-do" if visit.encounter.agenda else "no-round")


async def press(visit: Visit, address: Address, typed: str | None) -> None:
    """Handle a button, a menu or a text box. They are checked exactly as commands are."""
    is_an_order = address.prompt == FORESEEN
    require(is_an_order or address.prompt == visit.table.prompt_id, "stale-prompt")
    if address.fighter:
        require(FighterId(address.fighter) in visit.encounter.fighters, "stale-prompt")
    # A text box that a slash command opened has no message behind it.
    is_public_card = bool(visit.call.source_id) and not visit.call.from_form
    visit.call.from_prompt = is_public_card and bool(address.prompt) and not address.under_a_result
    if is_an_order:
        visit.call.from_prompt &= visit.call.source_id == visit.table.board.prompt_message
    if address.mode is Mode.MENU:
        await (show_orders if is_an_order else show_verbs)(visit, address.fighter)
        return
    if is_an_order:
        visit = Foreseen.by(visit, visit.own_fighter(address.fighter))
    verb = next(verb for verb in visit.encounter.verbs if verb.tag() == address.verb)
    names = verb.__struct_fields__
    values = address.given(names)
    line = "" if is_public_card else speech.drafted_line(visit, address)
    if typed is not None and issubclass(verb, SayOnce):
        values["does"] = read_does(visit.view, visit.encounter.magic.vocabulary, typed)
    elif typed is not None:
        values[address.asked(names)] = typed
    elif address.mode is Mode.ASK:
        offer = fill(visit.view, visit.view.offer(visit.own_fighter(address.fighter), verb), values)
        field = next(field for field in offer.fields() if field.name == address.asked(names))
        await _ask(visit, offer, field, Mode.REVIEW, line)
        return
    await use(
        visit, lambda _: verb, values, address.fighter, address.mode, shows_spells=True, line=line
    )


def usable_offers(visit: Visit, fighter: Fighter) -> list[Offer]:
    """The fighter's legal verbs, less those for a GM if the caller may not rule."""
    return list(_usable_offers(visit, fighter))


def _usable_offers(visit: Visit, fighter: Fighter) -> Iterator[Offer]:
    may_rule = visit.view.is_gm or visit.user_id in visit.table.seating.duellists
    verbs = (verb for verb in visit.encounter.verbs if may_rule or not verb.gm_only)
    offers = (visit.view.offer(fighter, verb) for verb in verbs)
    return (offer for offer in offers if offer.is_legal)


def _offer(visit: Visit, fighter: Fighter, verb_for: VerbFor, values: Given) -> Offer | Card:
    verb = verb_for(fighter)
    if isinstance(verb, str):
        return Card(verb)
    offer = visit.view.offer(fighter, verb)
    try:
        offer = fill(visit.view, offer, values)
        return offer.narrowed()
    except Refusal as refusal:
        return _refused(visit, offer, refusal)


def _refused(visit: Visit, offer: Offer, refusal: Refusal) -> Card:
    """Say why not, and offer the same verb without its options if that would be legal."""
    text = visit.view.refusal(refusal)
    if not offer.picks:
        return Card(text)
    fields = offer.verb.fields(offer.encounter, offer.fighter, {})
    required = {field.name for field in fields if not field.optional}
    picks = {name: value for name, value in offer.picks.items() if name in required}
    plain = offer._replace(picks=picks)
    if plain.picks != offer.picks and not _has_text(plain):
        with suppress(Refusal):
            plain = plain.narrowed()
            review = str(Address.of(visit.table, plain, Mode.REVIEW))
            other = Button(visit.view.label("button-options"), review)
            as_it_is = Forms(visit.table, visit.view).button(plain, primary=True)
            return Card(f"{text}\n{visit.view.say('nothing-spent')}", [[as_it_is, other]])
    return Card(text)


def _has_text(offer: Offer) -> bool:
    """Free text does not fit in a button, so a verb that has it is done at once."""
    return any(field.values is None and field.name in offer.picks for field in offer.fields())


async def _proceed(visit: Visit, offer: Offer, mode: Mode, line: str) -> None:
    forms = Forms(visit.table, visit.view)
    missing = offer.missing
    lacks_a_choice = missing is not None and missing.values is not None
    reviews = mode is Mode.REVIEW and not _has_text(offer) and not lacks_a_choice
    if offer.verb.amends() and (missing or _asks_first(visit, offer, mode)):
        await _ask_how_to_amend(visit, offer, mode)
    elif reviews and (forms.open_options(offer) or _has_options(offer)):
        await speech.show_form(visit, forms.review(offer), line)
    elif missing:
        await _ask(visit, offer, missing, mode, line)
    elif _asks_first(visit, offer, mode):
        await speech.show_form(visit, forms.confirmation(offer), line)
    elif ruling := await visit.submit(offer.build(), visit.table.prompt_id, line=line):
        await visit.bot.show(visit.call, ruling, _receipt(visit, offer, ruling))


def _asks_first(visit: Visit, offer: Offer, mode: Mode) -> bool:
    return mode is not Mode.SURE and offer.build().needs_confirming(visit.encounter)


async def _ask_how_to_amend(visit: Visit, offer: Offer, mode: Mode) -> None:
    """Keep play where it is while a player chooses how to amend the latest roll."""
    forms = Forms(visit.table, visit.view)
    suggestion = offer.verb.suggestion(visit.encounter, offer.fighter)
    if offer.missing is None:
        card = forms.confirmation(offer)
    elif mode is Mode.GO and suggestion and offer.picks.items() <= suggestion.picks().items():
        card = forms.suggestion(offer, offer._replace(picks=suggestion.picks()))
    else:
        card = forms.question(offer, offer.missing, mode)
    holds, hold = visit.encounter.holds, HoldBriefly(offer.fighter.id)
    if is_legal(visit.encounter, hold):
        ruling = await visit.submit(hold, visit.table.prompt_id)
        assert ruling, "a fighter's own hold needs nobody's leave"
        visit.bot.stage.pass_over(ruling)
        holds = ruling.table.encounter.holds
    await visit.call.private(
        forms.while_held(card, offer.fighter) if hold.fighter in holds else card
    )


def _has_options(offer: Offer) -> bool:
    return any(field.optional and field.name in offer.picks for field in offer.fields())


async def _ask(visit: Visit, offer: Offer, field: Field, mode: Mode, line: str) -> None:
    forms = Forms(visit.table, visit.view)
    if is_typed(field):
        address = Address.of(visit.table, offer, mode, field.name)
        label = forms.field_name(field.name)
        longest = MAX_LENGTH if field.is_notation else MAX_NAME_LENGTH
        await speech.keep_draft(visit, [address], line)
        await visit.call.ask(forms.title(offer), label, str(address), longest)
    else:
        await speech.show_form(visit, forms.question(offer, field, mode), line)


def _receipt(visit: Visit, offer: Offer, ruling: Ruling) -> Card:
    """What was done, and the verbs again if the same prompt still waits for this fighter."""
    text = f"✓ {Forms(visit.table, visit.view).summary(offer)}"
    if line := ruling.table.speech.waiting_since(ruling.table.version):
        text += "\n" + small(visit.view.say("line-waits", text=line.text))
    if isinstance(visit, Foreseen):
        return Card(f"{text}\n{visit.view.say('order-given')}")
    prompt = ruling.table.encounter.prompt
    if not (prompt and prompt.id == visit.table.prompt_id and prompt.step.has_more_to_offer):
        return Card(text)
    if not any(seat.fighter == offer.fighter.id for seat in prompt.waiting):
        return Card(text)
    if visit.call.from_prompt and len(prompt.seats) == 1:
        return Card(text)  # The card that was pressed is this fighter's alone, and has the verbs.
    after = Visit(visit.bot, visit.call, permissions.as_seen_by(ruling.table, ruling.actor))
    fighter = after.encounter[offer.fighter.id]
    verbs = Forms(after.table, after.view).verbs(fighter, usable_offers(after, fighter))
    return Card(f"{text}\n{verbs.text}", verbs.rows)
