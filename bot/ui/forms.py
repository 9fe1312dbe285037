"""The one form that asks for a verb's fields, in every game.

A verb's message is `verb-<tag>`, its plain name. `.button` names it with its picks, and
`.figures` is what it would give, such as its chance. `.menu` names it before anything is picked.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.i18n import signed
from bot.table.state import Table
from bot.ui.cards import (
    ADDRESS_LIMIT,
    BUTTONS_A_ROW,
    CHOICES_A_MENU,
    ROWS,
    Button,
    Card,
    Menu,
    Row,
    button_rows,
    choice_rows,
    menu_rows,
)
from bot.ui.hints import explained, option_hint, verb_hint
from bot.ui.text import bold, small
from bot.ui.verb_buttons import Address, Mode
from bot.ui.view import Details, Markup, View
from rules.engine import Field, Fighter, Verb
from rules.engine.commands import Value
from rules.engine.holds import Release
from rules.engine.offers import Offer
from rules.engine.orders import named_in

_ROOM_FOR_A_PICK = 16
_ROOM_FOR_HINTS = 1600


def is_typed(field: Field) -> bool:
    """Whether a field needs a text box, having too many values to list."""
    if isinstance(field.values, range):
        return len(field.values) > CHOICES_A_MENU
    return field.values is None


def advice_for(view: View, fighter: Fighter) -> Verb | None:
    """An awaited fighter's best answer. A closed NPC has none, since it would tell of its numbers."""
    prompt = view.encounter.prompt
    if prompt is None or not view.knows(fighter):
        return None
    if all(seat.fighter != fighter.id or seat.for_gm for seat in prompt.waiting):
        return None
    advice = prompt.step.advice(view.encounter, fighter)
    return advice if all(map(view.sees, named_in(advice, view.encounter))) else None


@dataclass(frozen=True)
class Forms:
    """The cards and buttons with which one viewer fills in verbs at a table."""

    table: Table
    view: View

    def button(self, offer: Offer, mode: Mode = Mode.GO, *, primary: bool = False) -> Button:
        """A button for an offer, labelled with its picks."""
        return Button(self.title(offer), self._address(offer, mode), primary)

    def opener(self, offer: Offer) -> Button:
        """A button for an offer, labelled only with its verb's name."""
        return Button(self.name(offer), self._address(offer, Mode.GO))

    def title(self, offer: Offer) -> str:
        """An offer's name with its picks, or else its plain name."""
        message = f"verb-{offer.verb.tag()}"
        keys = (f"{message}.button", f"{message}.closed")
        return self.view.first_of(keys, self._details(offer), label=True) or self.name(offer)

    def name(self, offer: Offer) -> str:
        """A verb's name before anything is picked."""
        message = f"verb-{offer.verb.tag()}"
        details = offer.verb.menu_details(offer.encounter, offer.fighter)
        keys = (f"{message}.menu", message)
        return self.view.first_of(keys, self.view.about(offer.fighter, details), label=True) or ""

    def value_label(self, offer: Offer, field: Field, value: Value) -> str:
        """A value, with what choosing it would give."""
        picked = offer.pick(field.name, value)
        message = f"verb-{offer.verb.tag()}.figures"
        keys = (f"{message}-{field.name.replace('_', '-')}", message)
        figures = self.view.first_of(keys, self._details(picked), label=True)
        name = self.field_name(field.name) if value is True else self.view.word(value)
        return self.view.label("with-figures", text=name, name=figures) if figures else name

    def field_name(self, name: str) -> str:
        return self.view.first_of([f"field-{name}"], {}, label=True) or self.view.word(name)

    def verbs(self, fighter: Fighter, offers: Sequence[Offer]) -> Card:
        """The card that asks which of these verbs a fighter uses."""
        best = self._advised(fighter, offers)
        buttons = [
            Button(
                self.name(offer),
                self._address(offer, Mode.REVIEW),
                offer is best,
                verb_hint(self.view, offer.verb),
            )
            for offer in offers
        ]
        question = self.view.say("form-verbs", fighter=fighter.id)
        lines = self._explained(buttons)
        if len(buttons) <= ROWS * BUTTONS_A_ROW and len("\n".join(lines)) <= _ROOM_FOR_HINTS:
            return Card("\n".join([question, *lines]), button_rows(buttons))
        return Card(question, menu_rows(self.view.label("form-more"), buttons))

    def _advised(self, fighter: Fighter, offers: Sequence[Offer]) -> Offer | None:
        """The offer of the verb that is the fighter's best answer, if they are being asked."""
        advice = advice_for(self.view, fighter)
        return next((offer for offer in offers if offer.verb is type(advice)), None)

    def _explained(self, buttons: Sequence[Button]) -> list[str]:
        """Buttons have no room for a hint, so the message has a line for each."""
        return [explained(self.view, one.label, one.hint) for one in buttons if one.hint]

    def fighters(self, choices: Sequence[tuple[Fighter, Address]]) -> Card:
        """The card that asks which fighter acts."""
        buttons = [Button(self.view.word(fighter.id), str(target)) for fighter, target in choices]
        question = self.view.label("form-fighter")
        return Card(question, choice_rows(question, buttons))

    def question(self, offer: Offer, field: Field, mode: Mode) -> Card:
        """The card that asks for one field."""
        choices = [self._option(offer, field, value, mode) for value in offer.allowed(field)]
        keys = (f"form-which-{field.name}", "form-field")
        lines = [self._heading(offer), self.view.first_of(keys, {"field": field.name}) or ""]
        rows = choice_rows(self.field_name(field.name), choices)
        if not any(isinstance(row, Menu) for row in rows):
            lines += self._explained(choices)
        if field.optional:
            rows.append([Button(self.view.label("form-back"), self._address(offer, Mode.REVIEW))])
        return Card("\n".join(lines), rows)

    def review(self, offer: Offer) -> Card:
        """The verb as it stands, with a press to do it and menus for what else is legal."""
        rows: list[Row] = [[self.button(offer, primary=True)]]
        fields = self.open_options(offer)
        if fields and fields[0].values != [True] and not is_typed(fields[0]):
            first = fields.pop(0)
            choices = [self._option(offer, first, value) for value in offer.allowed(first)]
            rows.append(Menu(self.field_name(first.name), choices[:CHOICES_A_MENU]))
        if fields:
            choices = [self._ask(offer, field) for field in fields]
            rows.append(Menu(self.view.label("form-more"), choices[:CHOICES_A_MENU]))
        hints = [
            verb_hint(self.view, offer.verb),
            *(option_hint(self.view, offer.verb, *pick) for pick in offer.picks.items()),
        ]
        return Card("\n".join([self._heading(offer), *map(small, filter(None, hints))]), rows)

    def confirmation(self, offer: Offer) -> Card:
        """The card that warns of what a verb will do, with a press to go ahead."""
        go_ahead = self.button(offer, Mode.SURE, primary=True)
        return Card(f"{self._heading(offer)}\n{self.warning(offer)}", [[go_ahead]])

    def suggestion(self, offer: Offer, suggested: Offer) -> Card:
        """The card that offers one way to finish a verb, with a press for all the others."""
        message, details = f"verb-{offer.verb.tag()}.suggestion", self._details(suggested)
        label = self.view.first_of([f"{message}-button"], details, label=True)
        buttons = [
            Button(label or self.title(suggested), self._address(suggested, Mode.SURE), True),
            Button(self.view.label("button-other"), self._address(offer, Mode.REVIEW)),
        ]
        return Card(self.view.first_of([message], details) or self._heading(suggested), [buttons])

    def while_held(self, card: Card, fighter: Fighter) -> Card:
        """A form for which play is held, which says so and has a press to let play go on."""
        release = self._address(self.view.offer(fighter, Release), Mode.GO)
        never_mind = Button(self.view.label("button-never-mind"), release)
        *rows, last = card.rows
        if not isinstance(last, Menu) and len(last) < BUTTONS_A_ROW:
            rows.append([*last, never_mind])
        else:
            rows += [last, [never_mind]]
        return Card(self.view.say("form-holds", form=Markup(card.text)), rows[:ROWS])

    def warning(self, offer: Offer) -> str:
        """What a verb that needs confirming would do."""
        message = f"verb-{offer.verb.tag()}.confirm"
        keys = [message, f"{message}-closed"]
        if "target" in offer.picks:
            keys.append("spell-harms-a-friend")
        return self.view.first_of(keys, self._details(offer)) or ""

    def open_options(self, offer: Offer) -> list[Field]:
        """The unpicked options that would change anything, while the address has room."""
        if len(self._address(offer, Mode.REVIEW)) > ADDRESS_LIMIT - _ROOM_FOR_A_PICK:
            return []
        unpicked = (field for field in offer.fields() if field.name not in offer.picks)
        return [
            field for field in unpicked if field.optional and self._changes_anything(offer, field)
        ]

    def summary(self, offer: Offer) -> str:
        """An offer's heading and its figures."""
        return "\n".join(filter(None, (self._heading(offer), self.figures(offer))))

    def figures(self, offer: Offer) -> str:
        """What an offer would give, such as its chance."""
        return self.view.first_of([f"verb-{offer.verb.tag()}.figures"], self._details(offer)) or ""

    def _changes_anything(self, offer: Offer, field: Field) -> bool:
        if field.values is None:
            return True
        if is_typed(field):
            return offer.pick(field.name, max(1, int(field.values[0]))).is_legal
        return len(offer.allowed(field)) > (1 if field.lists_default else 0)

    def _option(self, offer: Offer, field: Field, value: Value, mode: Mode = Mode.REVIEW) -> Button:
        label = self.value_label(offer, field, value)
        hint = option_hint(self.view, offer.verb, field.name, value)
        return Button(label, self._address(offer.pick(field.name, value), mode), hint=hint)

    def _ask(self, offer: Offer, field: Field) -> Button:
        """The choice that asks for an option, or that turns it on if it is only a flag."""
        if field.values == [True]:
            return self._option(offer, field, True)
        asking = Address.of(self.table, offer, Mode.ASK, field.name)
        hint = option_hint(self.view, offer.verb, field.name)
        return Button(f"{self.field_name(field.name)}…", str(asking), hint=hint)

    def _heading(self, offer: Offer) -> str:
        verb = self.view.label(f"verb-{offer.verb.tag()}")
        title = bold(self.view.say("form-title", fighter=offer.fighter.id, name=verb))
        picks = [self._pick(name, value) for name, value in offer.picks.items()]
        return f"{title}\n{self.view.listed(picks)}" if picks else title

    def _pick(self, name: str, value: Value) -> str:
        if value is True:
            return self.view.show(name)
        if name == "modifier" and isinstance(value, int):
            shown = signed(value)
        else:
            shown = str(value) if name == "text" else self.view.word(value)
        return self.view.say("form-pick", name=self.field_name(name), text=shown)

    def _details(self, offer: Offer) -> Details:
        details: dict[str, object] = dict(offer.picks)
        if offer.missing is None:
            details |= offer.build().preview(offer.encounter)
        return self.view.about(offer.fighter, details)

    def _address(self, offer: Offer, mode: Mode) -> str:
        return str(Address.of(self.table, offer, mode))


def replies(table: Table, view: View) -> list[Button]:
    """What a PC could still do about the latest result. Each press is for the presser's own."""
    encounter = table.encounter
    return [
        Button(
            view.label(f"verb-{verb.tag()}"),
            str(Address(table.id, table.prompt_id, Mode.GO, verb.tag(), under_a_result="r")),
        )
        for verb in encounter.verbs
        if verb.on_results
        and any(
            fighter.pc and Offer(encounter, fighter, verb, {}).is_legal for fighter in encounter
        )
    ]
