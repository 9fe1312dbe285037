"""A character's values under the labels that their player would use."""

from collections.abc import Iterator
from contextlib import suppress

from bot.game import Game
from bot.sheets.drafts import HEADINGS
from bot.sheets.line import key_for, kinds_of_thing, value_for
from bot.sheets.named_dice import dice_in_words
from bot.storage.library import Character
from bot.ui.matching import exact_match
from bot.ui.notation import as_written
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal, Slot
from rules.engine.gm_commands import set_value
from rules.engine.powers.power import Power
from rules.engine.sheet_values import slots_around


def labelled(game: Game, voice: Voice, character: Character) -> Iterator[tuple[str, str]]:
    """Each label with its value.

    Where a word would be read back as something else, the key itself stands.
    """
    fighter = game.blank(character.name)
    for key, text in character.values.items():
        label = next(
            (
                label
                for label in _labels(voice, fighter, key)
                if key_for(game, voice, fighter, label) == key
                and exact_match(voice, label, HEADINGS) is None
            ),
            key,
        )
        set_value(fighter, key, text)
        slot = slots_around(fighter, key)[key]
        yield label, value_in_words(voice, fighter, slot, text)


def _labels(voice: Voice, fighter: Fighter, key: str) -> list[str]:
    """A key in words, and then for a named thing, the same with its name as it is stored."""
    kind, *rest = key.split(".")
    if kind not in kinds_of_thing(fighter) or not rest:
        return [voice.word(key)]
    names = dict.fromkeys((voice.word(rest[0]), f"「{rest[0]}」", rest[0]))
    return [".".join([voice.word(kind), name, *map(voice.word, rest[1:])]) for name in names]


def value_in_words(voice: Voice, fighter: Fighter | None, slot: Slot, text: str) -> str:
    """A value in the reader's language, if that is read back as the same value."""
    if fighter and isinstance(slot.owner, Power) and slot.attribute in ("does", "targets"):
        return voice.word(text) if text == "none" else as_written(voice, fighter.vocabulary, text)
    word = dice_in_words(voice, text) if slot.attribute == "damage" else voice.word(text)
    with suppress(Refusal):
        if word == text or value_for(voice, slot, word, fighter) == text:
            return word
    return text
