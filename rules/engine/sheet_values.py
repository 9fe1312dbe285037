"""Typing values into a fighter. Dice can stand for a number, and are rolled as the fighter joins."""

import re
import unicodedata
from decimal import Decimal

from rules.engine.events import ValueChanged
from rules.engine.fighters import PORTRAIT, Fighter
from rules.engine.formulas import as_dice, formula
from rules.engine.names import check_name
from rules.engine.powers.power import Power
from rules.engine.refusal import Refusal, require
from rules.engine.scene import Scene
from rules.engine.slots import Slot, slots_of

_CHANGE = re.compile(r"(?P<sign>[-+])(?P<outright>=?)\s*(?P<amount>[0-9]{1,12}(?:\.[0-9]{1,3})?)%?")


def editable(fighter: Fighter) -> dict[str, Slot]:
    """Every value of a fighter that the GM can set, by key."""
    standing = slots_of(fighter, "side", "pc", "revealed", "hidden", "minor", PORTRAIT)
    return fighter.sheet() | fighter.state() | standing


def slots_around(fighter: Fighter, key: str) -> dict[str, Slot]:
    """Some of a fighter's slots, with this key's among them if it is there.

    For a weapon, skill or the like they are only its own, so that a long sheet costs no more.
    """
    slots = _slots_of_thing(fighter, key)
    return editable(fighter) if slots is None else slots


def _slots_of_thing(fighter: Fighter, key: str) -> dict[str, Slot] | None:
    """None if the key may be some other slot's, and no slots if its thing is not on the sheet."""
    kind, _, rest = key.partition(".")
    for listed in fighter.lists:
        name = rest.partition(".")[0] if kind == listed.kind else kind
        own_key = listed.key_of(name)
        if key == own_key or key.startswith(f"{own_key}."):
            thing = listed.named(fighter, name)
            slots = listed.slots(thing, own_key) if thing else {}
            return slots if key in slots or not thing else None
    return None


def set_value(fighter: Fighter, key: str, text: str) -> ValueChanged:
    """Type a value into a sheet, which may first have to make room for it.

    Dice go into the fighter's `recipe`, and their average stands in until they are rolled.
    """
    slots = slots_around(fighter, key)
    if key not in slots:
        fighter.make_room(key)
        slots = slots_around(fighter, key)
    require(key in slots, "no-such-value", text=key)
    slot = slots[key]
    before = slot.text
    dice = as_dice(text) if not text.isdecimal() and slot.is_number else None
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


def moved(fighter: Fighter, key: str, text: str) -> str:
    """What a value becomes, where the text changes it by an amount. Any other text stays as it is.

    `+=3` and `-=3` change any number, and a bare sign one that cannot be negative.
    """
    found = _CHANGE.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip())
    slot = slots_around(fighter, key).get(key)
    if not (found and slot and slot.is_quantity) or (
        slot.can_be_negative and not found["outright"]
    ):
        return text
    # A value that follows others until it is typed has its figure under the key's own name.
    now = getattr(fighter, key.replace("-", "_"), None) if slot.text == "none" else slot.text
    require(isinstance(now, str | int | Decimal), "nothing-to-change", text=text)
    return str(Decimal(str(now)) + Decimal(found["sign"] + found["amount"]))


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
