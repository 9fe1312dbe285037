"""Standard gear, a monster's further attacks, and the named checks."""

import pytest

from bot.sheets.character import character_of, fighter_of, texts_of
from bot.ui.matching import match
from bot.ui.view import View
from rules import ScriptedDice
from rules.engine import Refusal, Scene
from rules.engine.gm_commands import Edit
from rules.engine.table import Begin
from rules.engine.throws import total_of
from rules.sword_world import events, totals
from rules.sword_world.armoury import ARMOURS, SHIELDS, WEAPONS
from rules.sword_world.checks import NAMED
from rules.sword_world.declarations import Attack, Cast, Pass
from tests.support.bench import Bench, voice_of

HERO = "#1"
WARRIOR = "strength 15 fighter 1"
"""With +3 to hit and to evade."""


def hero(stats):
    bench = Bench("sword-world", own_rolls="off")
    bench.add("Hero", stats, pc=True)
    return bench


@pytest.mark.parametrize(
    ("gear", "attack", "key", "critical"),
    [
        ("broadsword 15", 3, 15, 10),
        ("battleaxe 15", 3, 20, 11),
        ("バトルアックス15 武器.バトルアックス.両手持ち=on", 3, 25, 11),
        ("heavy mace 12", 4, 17, 12),
        ("pike 15 weapon.pike.two-handed=on", 3, 15, 10),
        ("morning star 12", 2, 17, 10),
        ("武器.Biter.種類=ハンド・アックス", 3, 11 + 5, 11),
        ("weapon.Oak.type=club weapon.Oak.fine 2", 4, 17, 12),
        ("weapon.Battleaxe 15", 3, 15, 10),
        ("weapon.Dagger 30", 3, 30, 10),
    ],
)
def test_a_class_adds_only_to_a_weapon_that_is_given_its_type(gear, attack, key, critical):
    bench = hero(f"{WARRIOR} {gear}")
    fight, fighter = bench.encounter, bench[HERO]
    weapon = fighter.weapon(None)
    assert total_of(totals.attack(fight, fighter, weapon)) == attack
    assert totals.weapon_key(fight, fighter, weapon) == key
    assert totals.critical_value(fighter, weapon) == critical


@pytest.mark.parametrize(
    ("gear", "evasion"),
    [
        ("shield=small", 4),
        ("盾=ラージシールド チェインメイル14", 4),
        ("shield=large strength 12", 3),
        ("shield=large pike 12", 3),
        ("hard leather 13 evasion-modifier 1", 4),
    ],
)
def test_shields_and_heavy_armour_change_evasion(gear, evasion):
    bench = hero(f"{WARRIOR} {gear}")
    assert total_of(totals.evasion(bench.encounter, bench[HERO])) == evasion


@pytest.mark.parametrize(
    ("gear", "reason"),
    [
        ("dagger 6", "not-made-so"),
        ("plate 12", "not-made-so"),
        ("dagger 5 weapon.dagger.two-handed=on", "one-hand-only"),
        ("weapon.Gun.type=musket", "not-one-of"),
    ],
)
def test_gear_that_cannot_be_made_is_refused(gear, reason):
    with pytest.raises(Refusal, match=reason):
        hero(gear)


def test_a_thief_is_held_to_half_strength():
    bench = hero("strength 15 thief 1 broadsword 9 rapier 8 plate 13")
    foe = bench.add("Foe", "level 1")
    bench.do(Begin(), 1, 1, 6, 6)
    assert bench.refusal(Attack(HERO, foe, weapon="broadsword")) == "weapon-too-heavy"
    assert bench.encounter.sensible_declaration(bench[HERO]).weapon == "rapier"
    card = bench.game.status(View(voice_of("sword-world").words, bench.encounter), bench[HERO])
    assert "usable Strength of 8: broadsword, plate armour" in card.text
    assert bench.do(Attack(HERO, foe))[HERO].plan.means == "rapier"


def test_armour_hinders_casting():
    bench = hero("sorcerer 1 shaman 2 ring mail 8 spells: Protection, Fanaticism")
    assert bench.refusal(Cast(HERO, "protection-spell", HERO)) == "armour-hinders"
    assert bench.refusal(Cast(HERO, "fanaticism", HERO)) == "armour-hinders"
    bench.do(Edit(HERO, "armour-silver", "on")).do(Cast(HERO, "fanaticism", HERO), 3, 4)
    assert bench[HERO].has_effect("fanaticism")


@pytest.mark.parametrize(
    "stats",
    [
        f"{WARRIOR} battleaxe 15 weapon.battleaxe.two-handed=on armour-type=chain shield=small",
        "level 3 undead=on attack.Bite 9 attack.Bite.attack-points 12",
    ],
)
def test_a_sheet_is_saved_whole(stats):
    bench = hero(stats)
    saved = character_of(bench.game, bench[HERO])
    assert texts_of(fighter_of(bench.game, saved)) == texts_of(bench[HERO])


def test_an_automatic_monster_uses_its_best_attack():
    bench = hero("life 40")
    attacks = "attack.Bite 9 attack.Tail 10 attack.Tail.attack-points 7"
    beast = bench.add("Beast", f"attack-points 9 strike-points 6 {attacks}")
    bench.do(Begin(), 1, 1, 6, 6).do(Pass(HERO))
    chosen = bench.encounter.sensible_declaration(bench[beast])
    bench.do(chosen, 1, 2, 1, 1, 6, 6, 6, 6, 1, 1, 6, 6)
    assert (bench.one(events.Attacked).means, bench.one(events.Struck).total) == ("Bite", 9)


@pytest.mark.parametrize(
    ("stats", "typed", "bonus"),
    [
        ("intelligence 18 ranger 2", "平目", 0),
        ("intelligence 18 ranger 2", "危険感知", 2 + 3),
        ("intelligence 18 ranger 2", "怪物判定", 0),
        ("intelligence 18 ranger 2 thief 4", "find traps", 4 + 3),
        ("agility 6 ranger 2 thief 4 chain mail 10", "忍び足", 2 + 1),
        ("agility 13 sage 3", "水泳", 3 + 2),
        ("agility 13", "swim", 0),
        ("level 5", "plain roll", 0),
    ],
)
def test_a_named_check_takes_the_best_skill_or_is_a_plain_roll(stats, typed, bonus):
    fight = hero(stats).encounter
    key = match(voice_of("sword-world"), typed, fight.checks(fight[HERO]))
    assert (
        fight.roll_check(Scene(fight, ScriptedDice([3, 4])), fight[HERO], key, 0).total == 7 + bonus
    )


@pytest.mark.parametrize("language", ["en", "ja"])
def test_all_gear_and_checks_have_names(language):
    words = voice_of("sword-world", language).words
    assert [
        key for key in (*WEAPONS, *ARMOURS, *SHIELDS, *NAMED) if not words.has(f"term-{key}")
    ] == []
