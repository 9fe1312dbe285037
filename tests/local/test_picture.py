"""The README's picture."""

from pathlib import Path

import pytest
from defusedxml import ElementTree

from bot.i18n import LANGUAGES
from bot.local.picture.fight import picture
from bot.local.tours import first_tour
from rules import ScriptedDice

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SHOWN = {
    "en": ("Kai, defend?", "Kai takes 7", "Sora casts Minor Healing", "Round 2"),
    "ja": ("カイ、防御しますか？", "7点のダメージ", "小治癒", "第2ラウンド"),
}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_picture_is_as_make_pictures_would_draw_it(world, language):
    game, tour = first_tour()
    world.dice.reset(ScriptedDice(tour.pictured.faces))
    svg = await picture(world.bot, world.stand_in, language, game, tour.pictured)
    words = "".join(ElementTree.fromstring(svg).itertext())
    assert [part for part in SHOWN[language] if part not in words] == []
    is_current = svg == (PICTURES / f"fight-{language}.svg").read_text(encoding="utf-8")
    assert is_current, "What the bot posts has changed. Run `make pictures`."
