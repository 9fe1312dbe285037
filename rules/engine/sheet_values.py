"""Typing values into a fighter. Dice can stand for a number, and are rolled as the fighter joins."""

from rules.engine.events import ValueChanged
from rules.engine.fighters import Fighter
from rules.engine.formulas import as_dice, formula
from rules.engine.names import check_name
from rules.engine.powers.power import Power
from rules.engine.refusal import Refusal, require
from rules.engine.scene import Scene
from rules.engine.slots import Slot, slots_of


def editable(fighter: Fighter) -> dict[str, Slot]:
    """Every value of a fighter that the GM can set, by key."""
    standing = slots_of(fighter, "side", "pc", "revealed", "hidden", "minor")
    return fighter.sheet() | fighter.state() | standing


def set_value(fighter: Fighter, key: str, text: str) -> ValueChanged:
    """Type a value into a sheet, which may first have to make room for it.

    Dice go into the fighter's `recipe`, and their average stands in until they are rolled.
    """
    slots = editable(fighter)
    if key not in slots:
        fighter.make_room(key)
        slots = editable(fighter)
    require(key in slots, "no-such-value", text=key)
    slot = slots[key]
    before = slot.text
    dice = as_dice(text) if slot.is_number else None
    if dice:
        require(f"{key}.damage" not in slots, "dice-for-a-weapon", text=text, weapon=key)
        _assign_average(slot, dice)
        fighter.recipe[key] = dice
    else:
        slot.assign(text)
        fighter.recipe.pop(key, None)
    if isinstance(slot.owner, Power):
        slot.owner.check(fighter.vocabulary)
    check_name(fighter.side)
    fighter.typed(key)
    return ValueChanged(fighter.id, key, before, slot.text)


def _assign_average(slot: Slot, dice: str) -> None:
    """Refuse dice that could fall outside the slot's limits."""
    low, high = formula(dice).minimum, formula(dice).maximum
    try:
        for number in (low, high, (low + high) // 2):
            slot.assign(str(number))
    except Refusal as refusal:
        raise Refusal(refusal.reason, **{**refusal.details, "text": dice}) from None


def finish_sheet(fighter: Fighter, given: set[str]) -> None:
    """Work out what follows from a new sheet. One with dice keeps all that was typed, to do so again."""
    fighter.complete(given)
    if fighter.recipe:
        typed = {key: slot.text for key, slot in fighter.sheet().items() if key in given}
        fighter.recipe = typed | fighter.recipe


def set_or_roll(scene: Scene, fighter: Fighter, key: str, text: str) -> ValueChanged:
    """Type a value into a fighter who is in play, for whom dice are rolled at once."""
    changed = set_value(fighter, key, text)
    if dice := fighter.recipe.pop(key, None):
        rolled = scene.roll(fighter, "sheet-dice", *formula(dice), subject=key)
        changed.secret_after = set_value(fighter, key, str(rolled.total)).secret_after
    return changed


def roll_recipe(scene: Scene, fighter: Fighter) -> None:
    """Roll the dice on a newcomer's sheet, and work out afresh what follows from them."""
    recipe, fighter.recipe = fighter.recipe, {}
    for key, text in recipe.items():
        set_or_roll(scene, fighter, key, text)
    if recipe:
        fighter.complete(set(recipe))
