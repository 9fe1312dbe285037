"""The card on which a caster picks a spell."""

from bot.ui.cards import BUTTONS_A_ROW, CHOICES_A_MENU, Button, Card, Menu, Row
from bot.ui.forms import Forms
from bot.ui.text import small
from bot.ui.verb_buttons import Address, Mode
from rules.engine.offers import Offer
from rules.engine.powers.tactics import options
from rules.engine.powers.targets import castable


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
    choices = [
        Button(view.word(name), str(Address.of(forms.table, offer.pick(field.name, name), Mode.GO)))
        for name in legal
    ]
    rows: list[Row] = [buttons] if buttons else []
    for start in range(0, len(choices), CHOICES_A_MENU)[:4]:
        rows.append(Menu(view.label("spell-menu"), choices[start : start + CHOICES_A_MENU]))
    note = "spell-at-once" if offer.encounter.is_at_leisure else "spell-spends-the-turn"
    return Card(
        f"{view.say('spell-which', fighter=offer.fighter.id)}\n{small(view.say(note))}", rows
    )
