"""What follows from a sheet."""

from collections import Counter
from fractions import Fraction

import pytest

from bot.i18n import LANGUAGES
from bot.ui.matching import loosely
from rules import ScriptedDice
from rules.engine.gm_commands import Damage, editable
from rules.runequest import checks, derived
from rules.runequest.attack.declare import Attack
from rules.runequest.body import build
from rules.runequest.body.locations import location_at, location_hit_points
from rules.runequest.chances import resistance
from rules.runequest.events import Attacked, BuildNoted, Wounded
from tests.runequest.arena import ARI, CHEST, FOE, STURDY, SUCCESS, Arena
from tests.support.bench import GAMES


@pytest.mark.parametrize(
    ("total", "bonus"),
    [
        (12, "−1D4"), (13, "0"), (24, "0"), (25, "+1D4"), (32, "+1D4"), (33, "+1D6"), (40, "+1D6"),
        (41, "+2D6"), (56, "+2D6"), (57, "+3D6"), (72, "+3D6"), (73, "+4D6"),
    ],
)  # fmt: skip
def test_damage_bonus(total, bonus):
    assert str(derived.damage_bonus(total)) == bonus


@pytest.mark.parametrize(
    ("score", "by_dex", "by_siz"),
    [(9, 4, 3), (10, 3, 2), (15, 3, 2), (16, 2, 1), (19, 2, 1), (20, 1, 0)],
)
def test_strike_rank_modifiers(score, by_dex, by_siz):
    assert (derived.dexterity_rank(score), derived.size_rank(score)) == (by_dex, by_siz)


def test_strike_rank_follows_height_and_hit_points_follow_weight():
    arena = Arena("siz 17 original-siz 15")
    assert (arena.preview(Attack(ARI, FOE))["rank"], arena.ari.max_hp) == (7, 15)


HIND = "right-hind-leg left-hind-leg hindquarters forequarters right-foreleg left-foreleg"
HUMAN = "right-leg left-leg abdomen chest right-arm left-arm head"


@pytest.mark.parametrize(
    ("plan", "missile", "locations", "faces", "points"),
    [
        ("humanoid", False, HUMAN, [4, 4, 3, 1, 3, 3, 2], [6, 6, 6, 8, 5, 5, 6]),
        ("humanoid", True, HUMAN, [3, 3, 4, 5, 2, 2, 1], [6, 6, 6, 8, 5, 5, 6]),
        ("four-legged", True, f"{HIND} head", [2, 2, 3, 3, 3, 3, 4], [5, 5, 8, 8, 5, 5, 6]),
        ("centaur", False, f"{HIND} chest right-arm left-arm head", [2] * 10, [5, 5, 8, 8, 5, 5, 8, 5, 5, 6]),
    ],
)  # fmt: skip
def test_the_bodies(plan, missile, locations, faces, points):
    table = [
        name for name, count in zip(locations.split(), faces, strict=True) for _ in range(count)
    ]
    assert [location_at(plan, roll, missile=missile) for roll in range(1, 21)] == table
    assert list(location_hit_points(plan, 16).values()) == points


def test_quarters_count_as_chest_and_abdomen():
    assert Arena("plan=centaur").hurt(5, "forequarters").ari.posture == "prone"
    assert Arena("plan=four-legged").hurt(5, "hindquarters").ari.posture == "kneeling"
    assert Arena("plan=four-legged").refusal(Damage(ARI, 1, "left-arm")) == "not-one-of"


@pytest.mark.parametrize(
    ("strength", "simple", "detailed"),
    [
        (1, "0.5", "0.1"), (5, "0.5", "0.5"), (6, 1, "0.6"), (7, 1, "0.7"), (8, 1, 1), (11, 1, 1),
        (12, 1, "1.5"), (15, 1, "1.5"), (16, 2, 2), (20, 2, 3), (21, 4, 3), (24, 4, 4), (30, 4, 6), (31, 8, 6),
        (32, 8, 8), (40, 8, 16), (41, 16, 16), (44, 16, 23), (52, 32, 45), (59, 32, 64), (60, 32, 90), (64, 64, 128),
    ],
)  # fmt: skip
def test_kilograms_in_one_enc(strength, simple, detailed):
    assert derived.simple_kilograms_per_enc(strength) == Fraction(simple)
    assert derived.detailed_kilograms_per_enc(strength) == Fraction(detailed)


def test_enc_is_exact_and_may_be_typed():
    assert Arena("str 3 load 2.1").fp() == 3 - 7  # In floating point, 2.1 / 0.3 is over 7.
    assert Arena("load 10 kg-per-enc 4").fp() == 13 - 3


def test_a_suit_gives_armour_and_weight_and_enc_comes_off_dodge():
    arena = Arena("suit=chainmail")
    assert {part.armour for part in arena.ari.parts.values()} == {7}
    assert checks.chance_of(arena.encounter, arena.ari, "dodge").value == 50 - 14 - 1


@pytest.mark.parametrize(("strength", "after"), [(5, (5, 12)), (4, (5, 11))])
def test_a_gap_of_8_between_siz_and_str_is_closed_at_creation(strength, after):
    ari = Arena(f"str {strength}", size_rules="on").ari
    assert (ari.strength, ari.size) == after
    assert Arena(f"str {strength}").ari.strength == strength


@pytest.mark.parametrize(
    ("key", "value", "notes"),
    [("siz", 16, []), ("siz", 17, ["beyond-training"]), ("str", 5, []), ("str", 4, ["too-heavy"])],
)
def test_later_changes_of_build_only_warn(key, value, notes):
    arena = Arena(size_rules="on").set(key, value)
    assert [each.matter for each in arena.told(BuildNoted)] == notes


def test_a_woman_is_two_lighter_than_her_height():
    dice = ScriptedDice([(4, 4), (3, 4), (1, 4), (2, 4)])
    assert build.roll_build(build.WOMAN, dice, woman=True) == (9, 11, 13)


def test_a_weapon_may_be_of_the_players_own_making():
    arena = Arena(foe="weapon.Flail 55 weapon.Flail.damage 2D4+1 weapon.Flail.magic 2", ari=STURDY)
    arena.blow(SUCCESS, (1, 4), (2, 4), CHEST)
    assert (arena.one(Attacked).weapon, arena.one(Wounded).amount) == ("Flail", 6)


def test_a_sheet_is_read_in_the_words_that_players_use():
    ari = Arena("筋力 15 敏捷 16 目星 45 片手槍 55 アーマー 4 move 4 mace 35").ari
    assert (ari.strength, ari.dexterity, ari.skill("scan"), ari.armour, ari.move) == (
        15,
        16,
        45,
        4,
        4,
    )
    assert (ari.weapon("short-spear").attack, ari.weapon("heavy-mace").attack) == (55, 35)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_has_a_name_and_no_spelling_means_two_keys(language):
    ari, words = Arena().ari, GAMES.words("runequest", language)
    keys = {*editable(ari), *GAMES["runequest"].addable}
    assert {
        part for key in keys for part in key.split(".") if not words.has(f"term-{part}")
    } == set()
    spelt = Counter(each for key in keys for each in set(map(loosely, words.spellings(key))))
    assert [each for each, count in spelt.items() if count > 1] == []


@pytest.mark.parametrize(
    ("key", "chance"), [("con", 60), ("first-aid", 60), ("act", 40), ("scan", 33), ("sneak", 17)]
)
def test_fatigue_and_a_chest_wound_reach_only_some_kinds_of_check(key, chance):
    arena = Arena("act 40 scan 40 sneak 40").wear_down("chest", 5).set("tiredness", 10)
    assert checks.chance_of(arena.encounter, arena.ari, key).value == chance


@pytest.mark.parametrize(
    ("active", "chance"), [(1, 5), (11, 5), (12, 10), (20, 50), (29, 95), (40, 95)]
)
def test_the_resistance_roll(active, chance):
    assert resistance(active, 20).value == chance
