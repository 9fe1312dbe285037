"""The GM's hand on the fighters: harm, healing, effects, edits and the passing of time."""

from collections.abc import Sequence

from rules.engine.commands import MODIFIERS, Command
from rules.engine.effects import ROUND, Edge, end_effects, pass_minutes, settle_scores, turn_clock
from rules.engine.encounter import AnyEncounter
from rules.engine.events import EffectBegan, ValueChanged
from rules.engine.fighters import MAX_EFFECTS, Effect, Fighter, FighterId
from rules.engine.names import check_name
from rules.engine.powers.clauses import affect, recur
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import clauses_of
from rules.engine.powers.power import Power
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.slots import Slot, slots_of
from rules.engine.table import AboutFighter

MAX_AMOUNT = 99_999
MINUTES_A_DAY = 24 * 60
MAX_REST_DAYS = 366


def _check_amount(amount: int) -> None:
    require(1 <= amount <= MAX_AMOUNT, "out-of-range", text=str(amount), low=1, high=MAX_AMOUNT)


def _check_choice(field: str, value: str | None, choices: Sequence[str]) -> None:
    if value is not None:
        require(choices, "field-does-not-apply", field=field)
        require(value in choices, "not-one-of", text=value, choices=choices)


class Damage(AboutFighter, tag="damage"):
    """The GM's command to harm a fighter, past any armour."""

    amount: int
    location: str | None = None
    type: str | None = None

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        _check_amount(self.amount)
        _check_choice("location", self.location, encounter.harm_locations)
        _check_choice("type", self.type, encounter.harm_types)

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        encounter.harm(scene, encounter[self.fighter], self.amount, self.location, self.type)


class Heal(AboutFighter, tag="heal"):
    """The GM's command to give a fighter back hit points."""

    amount: int
    location: str | None = None

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        _check_amount(self.amount)
        _check_choice("location", self.location, encounter.harm_locations)

    def perform(self, scene: Scene) -> None:
        scene.encounter.heal(scene, scene.encounter[self.fighter], self.amount, self.location)


def editable(fighter: Fighter) -> dict[str, Slot]:
    """Every value of a fighter that the GM can set, by key."""
    return fighter.sheet() | fighter.state() | slots_of(fighter, "side", "pc", "revealed", "hidden")


def set_value(fighter: Fighter, key: str, text: str) -> ValueChanged:
    """Type a value into a sheet, which may first have to make room for it."""
    if key not in editable(fighter):
        fighter.make_room(key)
    slots = editable(fighter)
    require(key in slots, "no-such-value", text=key)
    before = slots[key].text
    slots[key].assign(text)
    if isinstance(power := slots[key].owner, Power):
        power.check(fighter.vocabulary)
    check_name(fighter.side)
    fighter.typed(key)
    return ValueChanged(fighter.id, key, before, slots[key].text)


class Edit(AboutFighter, tag="edit"):
    """The GM's command to set one of a fighter's values."""

    key: str
    value: str
    more: dict[str, str] = {}
    """Further values to set with it, such as the parts of a spell."""

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        scene.tell(set_value(fighter, self.key, self.value))
        for key, text in self.more.items():
            set_value(fighter, key, text)
        scene.encounter.after_edit(scene, fighter, self.key)


class Affect(AboutFighter, tag="affect"):
    """Put a named effect on a fighter, in place of any of that name. 0 rounds only ends it."""

    name: str
    modifiers: dict[str, int] = {}
    rounds: int | None = None
    until: Edge | None = None
    """Count the rounds at the start or end of a turn, and not at the round's end."""
    whose: FighterId | None = None
    """Whose turn; by default, the affected fighter's."""
    does: str | None = None
    """Anything that a power can do, such as a condition. Nobody resists it."""

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        check_name(self.name)
        require(self.whose in (None, *encounter.fighters), "no-such-fighter", text=self.whose)
        fighter = encounter[self.fighter]
        has_room = len(fighter.effects) < MAX_EFFECTS // 2 or fighter.has_effect(self.name)
        require(has_room, "too-many-effects", fighter=fighter.id)
        clauses_of(self.does or "", fighter.vocabulary)
        require(self.rounds != 0 or fighter.has_effect(self.name), "no-such-effect", text=self.name)
        for key, amount in self.modifiers.items():
            _check_choice("modifiers", key, encounter.effect_keys(fighter))
            low, high = MODIFIERS[0], MODIFIERS[-1]
            require(amount in MODIFIERS, "out-of-range", text=str(amount), low=low, high=high)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        if self.rounds == 0:
            end_effects(scene, fighter, [one for one in fighter.effects if one.name == self.name])
            return
        fighter.effects = [effect for effect in fighter.effects if effect.name != self.name]
        whose = self.whose or fighter.id
        clock = turn_clock(self.until, whose) if self.until else ROUND
        rounds = self.rounds or (1 if self.until else None)
        if self.does:
            casting = Casting(self.name, self.does, None, [fighter.id], rounds=rounds)
            affect(
                scene, casting, fighter, clauses_of(self.does, fighter.vocabulary), resisted=False
            )
            for effect in fighter.effects:
                if effect.name == self.name:
                    effect.clock = clock
        if self.modifiers or not self.does:
            fighter.effects.append(Effect(self.name, dict(self.modifiers), rounds, clock))
            scene.tell(EffectBegan(fighter.id, self.name, rounds or 0, self.until, whose))
        settle_scores(scene, fighter)


class Rest(Command, tag="rest"):
    """The GM's command to let time pass between fights."""

    minutes: int
    activity: str | None = None

    def check(self, encounter: AnyEncounter) -> None:
        require(encounter.is_at_leisure, "not-in-a-fight")
        longest = MAX_REST_DAYS * MINUTES_A_DAY
        require(0 < self.minutes <= longest, "rest-length", limit=MAX_REST_DAYS)
        _check_choice("activity", self.activity, encounter.rest_activities)

    def perform(self, scene: Scene) -> None:
        recur(scene, self.minutes * 60 // scene.encounter.seconds_a_round)
        pass_minutes(scene, self.minutes)
        scene.encounter.rest(scene, self.minutes, self.activity)
