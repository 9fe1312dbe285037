"""A character's values under the labels that their player would use."""

from collections.abc import Iterator

from bot.game import Game
from bot.sheets.drafts import HEADINGS
from bot.sheets.line import key_for, kinds_of_thing, value_for
from bot.storage.library import Character
from bot.ui.matching import exact_match
from bot.ui.view import Voice
from rules.engine import Fighter
from rules.engine.gm_commands import set_value
from rules.engine.in_hand import IN_HAND
from rules.engine.sheet_values import slots_around


def labelled(game: Game, voice: Voice, character: Character) -> Iterator[tuple[str, str]]:
    """Each label with its value.

    Where a word would be read back as something else, the key itself stands.
    """
    fighter = game.blank(character.name)
    for key, text in character.values.items():
        label = _label(voice, fighter, key)
        is_misread = key_for(game, voice, fighter, label) != key
        if is_misread or exact_match(voice, label, HEADINGS) is not None:
            label = key
        set_value(fighter, key, text)
        slot = slots_around(fighter, key)[key]
        word = voice.word(text) if text in slot.choices or key == IN_HAND else text
        yield (
            label,
            word
            if value_for(voice, slot, word, fighter if key == IN_HAND else None) == text
            else text,
        )


def _label(voice: Voice, fighter: Fighter, key: str) -> str:
    kind, *rest = key.split(".")
    if kind in kinds_of_thing(fighter) and rest:
        return ".".join([voice.word(kind), rest[0], *map(voice.word, rest[1:])])
    return voice.word(key)
