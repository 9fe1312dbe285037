"""The card on which a caster picks a spell."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.ui.cards import BUTTONS_A_ROW, CHOICES_A_MENU, Button, Card, Menu, Row
from bot.ui.forms import Forms
from bot.ui.notation import in_words
from bot.ui.text import small
from bot.ui.verb_buttons import Address, Mode
from bot.ui.view import View
from rules.engine import Fighter, FighterId
from rules.engine.offers import Offer
from rules.engine.powers.power import Power
from rules.engine.powers.tactics import options
from rules.engine.powers.targets import castable, likely_targets, named


class LikelyCasting(NamedTuple):
    """A spell that could be cast now, on the fighter for whom it would do most."""

    power: str
    target: FighterId
    offer: Offer


def likely_castings(view: View, caster: Fighter, target: Fighter | None) -> Iterator[LikelyCasting]:
    """The caster's useful spells, best first. With a `target`, those that are meant for them."""
    encounter = view.encounter

    def offer_of(power: Power) -> Offer:
        offer = view.offer(caster, encounter.magic.verb_for(encounter, caster, power))
        return offer.pick(spell_field(offer), power.name)

    usable = [power for power in castable(caster) if offer_of(power).is_legal]
    for option in options(encounter, caster, usable):
        power = option.power
        if target and target not in likely_targets(encounter, caster, power):
            continue
        aim = target.id if target else option.target
        offer = offer_of(power).pick("target", aim)
        if view.may_name(aim) and (ready := next(offer.completions(), None)):
            seen = filter(view.sees, named(encounter, caster, power, aim))
            yield LikelyCasting(
                power.name, FighterId(aim) if aim in encounter.fighters else next(seen), ready
            )


def spell_field(offer: Offer) -> str:
    """What a casting verb calls its spell."""
    return offer.verb.option_names.get("spell", "spell")


def spell_card(forms: Forms, offer: Offer) -> Card | None:
    """The likeliest spells on their likeliest targets, above a menu of all that can be cast.

    None if the verb has no list of spells to pick from.
    """
    field = offer.missing
    if field is None or field.name != spell_field(offer) or field.values is None:
        return None
    view, legal = forms.view, offer.allowed(field)
    powers = [power for power in castable(offer.fighter) if power.name in legal]
    likely = (
        offer.pick(field.name, option.power.name).pick("target", option.target)
        for option in options(offer.encounter, offer.fighter, powers)
        if view.may_name(option.target)
    )
    ready = [next(one.completions(), None) for one in likely]
    buttons = [forms.button(one) for one in ready if one][:BUTTONS_A_ROW]
    hints = {
        power.name: in_words(view, offer.fighter.vocabulary, power.working) for power in powers
    }
    choices = [
        Button(
            forms.value_label(offer, field, name),
            str(Address.of(forms.table, offer.pick(field.name, name), Mode.GO)),
            hint=hints.get(str(name), ""),
        )
        for name in legal
    ]
    rows: list[Row] = [buttons] if buttons else []
    for start in range(0, len(choices), CHOICES_A_MENU)[:4]:
        rows.append(Menu(view.label("spell-menu"), choices[start : start + CHOICES_A_MENU]))
    note = "spell-at-once" if offer.encounter.is_at_leisure else "spell-spends-the-turn"
    return Card(
        f"{view.say('spell-which', fighter=offer.fighter.id)}\n{small(view.say(note))}", rows
    )
