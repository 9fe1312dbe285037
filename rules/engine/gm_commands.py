"""The GM's hand on the fighters: harm, healing, effects, edits and the passing of time."""

from collections.abc import Sequence

from rules.engine.commands import MODIFIERS, Command
from rules.engine.effects import ROUND, Edge, end_effects, pass_minutes, settle_scores, turn_clock
from rules.engine.encounter import AnyEncounter
from rules.engine.events import EffectBegan, Retracted
from rules.engine.fighters import MAX_EFFECTS, Effect, Fighter, FighterId
from rules.engine.formulas import checked_formula, formula
from rules.engine.names import check_name
from rules.engine.powers.clauses import affect, recur
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import MAX_POINTS, Clause, Kind, clauses_of
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.sheet_values import editable as editable
from rules.engine.sheet_values import set_or_roll
from rules.engine.sheet_values import set_value as set_value
from rules.engine.table import AboutFighter

MAX_AMOUNT = 99_999
MINUTES_A_DAY = 24 * 60
MAX_REST_DAYS = 366
RANDOM = "random"
"""In place of a location."""
BY_THE_GM = "unnamed-effect"


def _check_amount(amount: int) -> None:
    require(1 <= amount <= MAX_AMOUNT, "out-of-range", text=str(amount), low=1, high=MAX_AMOUNT)


def _check_choice(field: str, value: str | None, choices: Sequence[str]) -> None:
    if value is not None:
        require(choices, "field-does-not-apply", field=field)
        require(value in choices, "not-one-of", text=value, choices=choices)


def _check_amount_or_dice(amount: int, dice: str | None) -> None:
    require(not (amount and dice), "amount-or-dice")
    if dice:
        checked_formula(dice)
    else:
        _check_amount(amount)


def _amount(scene: Scene, fighter: Fighter, amount: int, dice: str | None) -> int:
    if not dice:
        return amount
    return max(0, scene.roll(fighter, "gm-dice", *formula(checked_formula(dice))).total)


def _check_location(encounter: AnyEncounter, fighter: FighterId, location: str | None) -> None:
    places = encounter.locations_of(encounter[fighter])
    _check_choice("location", location, [*places, RANDOM] if places else [])


def _location(scene: Scene, fighter: Fighter, location: str | None) -> str | None:
    return scene.encounter.roll_location(scene, fighter) if location == RANDOM else location


class Damage(AboutFighter, tag="damage"):
    """The GM's command to harm a fighter."""

    amount: int
    location: str | None = None
    type: str | None = None
    dice: str | None = None
    """Rolled in place of an `amount` of 0."""
    armour: bool = False
    """Whether armour stops some of it. With no location, it then strikes a random one."""

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        _check_amount_or_dice(self.amount, self.dice)
        _check_location(encounter, self.fighter, self.location)
        _check_choice("type", self.type, encounter.harm_types)

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        fighter = encounter[self.fighter]
        amount = _amount(scene, fighter, self.amount, self.dice)
        if not amount:
            return
        location = _location(scene, fighter, self.location)
        if self.armour:
            clause = Clause("", Kind.DAMAGE, amount=str(amount), type=self.type, location=location)
            casting = Casting(BY_THE_GM, "", None, [fighter.id])
            encounter.magic.damage(scene, casting, clause, fighter, False)
        else:
            encounter.harm(scene, fighter, amount, location, self.type)


class Heal(AboutFighter, tag="heal"):
    """The GM's command to give a fighter back hit points."""

    amount: int
    location: str | None = None
    dice: str | None = None
    """Rolled in place of an `amount` of 0."""

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        _check_amount_or_dice(self.amount, self.dice)
        _check_location(encounter, self.fighter, self.location)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        if amount := _amount(scene, fighter, self.amount, self.dice):
            scene.encounter.heal(scene, fighter, amount, _location(scene, fighter, self.location))


class Edit(AboutFighter, tag="edit"):
    """The GM's command to set one of a fighter's values."""

    key: str
    value: str
    more: dict[str, str] = {}
    """Further values to set with it, such as the parts of a spell."""

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        scene.tell(set_or_roll(scene, fighter, self.key, self.value))
        for key, text in self.more.items():
            set_or_roll(scene, fighter, key, text)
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
    points: int = 1
    """How strong that is, where it goes by the point."""

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        check_name(self.name)
        require(self.whose in (None, *encounter.fighters), "no-such-fighter", text=self.whose)
        fighter = encounter[self.fighter]
        has_room = len(fighter.effects) < MAX_EFFECTS // 2 or fighter.has_effect(self.name)
        require(has_room, "too-many-effects", fighter=fighter.id)
        clauses_of(self.does or "", fighter.vocabulary)
        is_in_range = 0 < self.points <= MAX_POINTS
        require(is_in_range, "out-of-range", text=str(self.points), low=1, high=MAX_POINTS)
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
            casting = Casting(self.name, self.does, None, [fighter.id], self.points)
            casting.rounds, casting.strength = rounds, self.points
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


class Retract(AboutFighter, tag="retract"):
    """The GM's command to take back what a fighter has declared and not yet done."""

    again: bool = False
    """Whether the fighter is then asked anew, at no cost. Otherwise the action is lost."""

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        has_declared = encounter.has_declared(encounter[self.fighter])
        require(has_declared, "nothing-declared", fighter=self.fighter)

    def perform(self, scene: Scene) -> None:
        scene.tell(Retracted(self.fighter, self.again))
        scene.encounter.retract(scene, scene.encounter[self.fighter], again=self.again)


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
