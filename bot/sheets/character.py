"""A character apart from any fight: the values that would be typed in to make them."""

from msgspec import Struct

from bot.game import Game
from rules.engine import Fighter
from rules.engine.rulings import set_value

_MOST_PASSES = 4


class Character(Struct, omit_defaults=True):
    system: str
    name: str
    values: dict[str, str] = {}
    palette: list[str] = []
    variables: dict[str, str] = {}
    """Values that the game has no place for, but that a palette line may name."""
    pc: bool = True


def fighter_of(game: Game, character: Character) -> Fighter:
    fighter = game.blank(character.name)
    for key, text in character.values.items():
        set_value(fighter, key, text)
    fighter.complete(set(character.values))
    fighter.pc = character.pc
    return fighter


def character_of(game: Game, fighter: Fighter) -> Character:
    """The fewest values that give this sheet, so that what is derived stays derived."""
    wanted = _texts(fighter)
    character = Character(game.rules.system(), fighter.name, pc=fighter.pc)
    needed = set(game.essentials) | _typed_on_the_way(
        game.blank(fighter.name), wanted, set(game.essentials)
    )
    for _ in range(_MOST_PASSES):
        character.values = {key: text for key, text in wanted.items() if key in needed}
        built = _texts(fighter_of(game, character))
        if not (wrong := {key for key, text in wanted.items() if built.get(key) != text} - needed):
            break
        needed |= wrong
    return character


def _typed_on_the_way(blank: Fighter, wanted: dict[str, str], essentials: set[str]) -> set[str]:
    """Type in whatever differs, letting each value have its consequences before the next."""
    typed, present = set(), _texts(blank)
    for key, text in wanted.items():
        if key in essentials or present.get(key) != text:
            set_value(blank, key, text)
            typed.add(key)
            blank.complete(typed)
            present = _texts(blank)
    return typed


def _texts(fighter: Fighter) -> dict[str, str]:
    return {key: slot.text for key, slot in fighter.sheet().items()}
