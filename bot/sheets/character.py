"""From a library's character to a fighter, and back."""

from bot.game import Game
from bot.storage.library import Character
from rules.engine import Fighter, Slot
from rules.engine.effects import without_boosts
from rules.engine.fighters import PORTRAIT
from rules.engine.gm_commands import set_value
from rules.engine.in_hand import IN_HAND
from rules.engine.sheet_values import finish_sheet, slots_around

_MOST_PASSES = 4


def fighter_of(game: Game, character: Character) -> Fighter:
    """A fighter with a character's values typed in, and the rest derived."""
    fighter = game.blank(character.name)
    for key, text in character.values.items():
        set_value(fighter, key, text)
    finish_sheet(fighter, set(character.values))
    return fighter


def character_of(game: Game, fighter: Fighter) -> Character:
    """The fewest values that give this sheet, so that what is derived stays derived."""
    wanted = texts_of(without_boosts(fighter))
    character = Character(game.rules.system(), fighter.name)
    needed = _typed_on_the_way(
        game.blank(fighter.name), wanted, {*game.essentials, *fighter.recipe, IN_HAND}
    )
    for _ in range(_MOST_PASSES):
        character.values = {key: text for key, text in wanted.items() if key in needed}
        built = texts_of(fighter_of(game, character))
        wrong = {key for key, text in wanted.items() if built.get(key) != text}
        if wrong <= needed:
            break
        needed |= wrong
    return character


def _typed_on_the_way(blank: Fighter, wanted: dict[str, str], essentials: set[str]) -> set[str]:
    """Type in whatever differs, letting each value have its consequences before the next."""
    typed: set[str] = set()
    slots: dict[str, Slot] = {}
    for key, text in wanted.items():
        if key not in slots:  # Those in hand hold good until something is typed.
            slots = slots_around(blank, key)
        slot = slots.get(key)
        if key in essentials or slot is None or slot.text != text:
            set_value(blank, key, text)
            typed.add(key)
            blank.complete(typed)
            slots = {}
    return typed


def texts_of(fighter: Fighter) -> dict[str, str]:
    """Each value on a fighter's sheet as text, by key. Dice that are still to be rolled stay dice."""
    texts = {key: fighter.recipe.get(key, slot.text) for key, slot in fighter.sheet().items()}
    return texts | {PORTRAIT: fighter.portrait} if fighter.portrait else texts
