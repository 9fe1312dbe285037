"""The First Aid card: what can still be treated, with a press for each."""

from bot.table.state import Table
from bot.ui.cards import Button, Card, choice_rows
from bot.ui.text import fit, small
from bot.ui.tracker import name_of
from bot.ui.verb_buttons import Address, Mode
from cogs.runequest.tracker import FightView
from rules.engine.offers import Offer
from rules.runequest.fighter import Fighter
from rules.runequest.rounds.deeds import AtLocation, EaseOut, FirstAid, Staunch


def aid_card(table: Table, view: FightView) -> Card | None:
    """The card of what can still be treated on the players' fighters, if anything can.

    The buttons name no carer: whoever presses one does it with their own fighter.
    """
    lines, buttons = [], []
    for patient in view.encounter:
        needs = _needs(view, patient) if patient.pc and not patient.dead else []
        labels = [view.label(f"aid-{verb.tag()}", location=place) for verb, place in needs]
        if needs:
            lines.append(f"{name_of(view, patient)} {view.dot.join(labels)}")
        for (verb, place), label in zip(needs, labels, strict=True):
            offer = Offer(view.encounter, patient, verb, {"target": patient.id, "location": place})
            target = Address.of(table, offer, Mode.GO)._replace(fighter="")
            caption = view.label("aid-button", target=patient.id, text=label)
            buttons.append(Button(caption, str(target)))
    if not buttons:
        return None
    text = fit([view.say("aid-title"), *lines, small(view.say("aid-hint"))], view.say("see-status"))
    return Card(text, choice_rows(view.label("verb-first-aid"), buttons))


def _needs(view: FightView, patient: Fighter) -> list[tuple[type[AtLocation], str]]:
    verbs: tuple[type[AtLocation], ...] = (EaseOut, Staunch, FirstAid)
    return [(verb, place) for verb in verbs for place in verb.places(view.encounter, patient)]
