"""Category modifiers, untrained skills, the further weapons, and armour by size."""

import pytest

from bot.i18n import LANGUAGES
from bot.sheets.character import fighter_of
from bot.storage.library import Character
from rules.engine.gm_commands import Edit
from rules.runequest import checks
from rules.runequest.attack.declare import Attack
from rules.runequest.body.fatigue import encumbrance
from rules.runequest.categories import category_modifier, skill_modifier
from rules.runequest.equipment.weapons import CATALOGUE
from rules.runequest.skills import BASE_CHANCES, Category
from tests.runequest.arena import ARI, FAILURE, FOE, Arena
from tests.runequest.test_magic import MIRA, table
from tests.support.bench import GAMES, Bench, voice_of


def modifiers(bench):
    return [category_modifier(bench.encounter, bench[MIRA], category) for category in Category]


def test_miras_modifiers():
    """Agility, Communication, Knowledge, Magic, Manipulation, Perception and Stealth."""
    assert modifiers(table()) == [2, 9, 6, 11, 9, 9, -3]


@pytest.mark.parametrize(
    ("strength", "halves", "agility"),
    [(13, "round-up", 3), (13, "round-down", 2), (40, "round-up", 11)],
)
def test_a_secondary_is_rounded_by_the_setting_and_gives_at_most_10(strength, halves, agility):
    assert modifiers(table(mira=f"str {strength}", odd_halves=halves))[0] == agility


def test_the_modifier_of_a_skill_a_weapon_or_a_spell():
    bench = table("palsy", mira="skill.Heraldry 30")
    keys = ("broadsword.attack", "broadsword.parry", "hide", "Heraldry", "palsy")
    assert [skill_modifier(bench.encounter, bench[MIRA], key) for key in keys] == [9, 2, -3, 6, 11]


@pytest.mark.parametrize(
    ("skill", "stats", "chance"),
    [
        ("swim", "", 17),
        ("climb", "", 42),
        ("orate-skill", "", 14),
        ("plant-lore-skill", "", 11),
        ("sneak", "", 7),
        ("dodge", "", 5 + 2 - 4),
        ("sneak", "siz 30 con 30", 0),
        ("swim", "swim 10", 10),
    ],
)
def test_a_skill_is_at_its_base_and_modifier_unless_typed(skill, stats, chance):
    bench = table(mira=stats)
    assert skill in bench.encounter.checks(bench[MIRA])
    assert checks.chance_of(bench.encounter, bench[MIRA], skill).value == chance


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_and_weapon_is_typed_by_its_name(language):
    voice = voice_of("runequest", language)
    for name in (*BASE_CHANCES, *CATALOGUE):
        if name.endswith(("-skill", "-weapon")):
            assert voice.word(name) != name
            bench = Bench("runequest")
            fighter = bench[bench.add("Ari", f"{voice.word(name)} 47")]
            assert fighter.sheet()[name].text == "47"


def test_a_stored_sheet_keeps_its_own_club_and_ride():
    stored = Character("runequest", "Ogre", {"weapon.club": "55", "skill.ride": "40"})
    ogre = fighter_of(GAMES["runequest"], stored)
    assert (ogre.weapon("club").ap, ogre.skill("ride")) == (10, 40)


def test_a_heavy_crossbow_shoots_every_third_round():
    arena = Arena("heavy crossbow 60").set("lost-dodges", 1, FOE)
    arena.round(Attack(ARI, FOE), dice=[FAILURE])
    assert arena.ari.weapon("heavy-crossbow-weapon").usable_from_round == 4


@pytest.mark.parametrize(
    ("size", "enc"), [(3, 20), (10, 20), (11, 25), (16, 30), (21, 35), (40, 35)]
)
def test_plate_weighs_by_size(size, enc):
    arena = Arena(f"siz {size} kg-per-enc 1 suit=plate")
    assert encumbrance(arena.encounter, arena.ari) == enc


def test_a_piece_has_its_own_points_and_its_share_of_the_weight():
    arena = Arena("kg-per-enc 0.5 suit=ringmail 頭部.鎧の種類=プレート chest.suit=chainmail")
    assert [part.armour for part in arena.ari.parts.values()] == [5, 5, 5, 7, 5, 5, 8]
    assert encumbrance(arena.encounter, arena.ari) == 2 * (7 + 2.5 + 4)
    assert arena.do(Edit(ARI, "head.suit", "none")).ari.parts["head"].armour == 5


async def test_swim_is_checked_in_either_language(room):
    """Ari has STR 13, SIZ 12 and DEX 12, for Agility +2."""
    await room.start("runequest", sample=False, ann="Ari")
    for name in ("swim", "水泳"):
        assert "against 17" in (await room.slash(room.ann, "check", skill=name)).text
