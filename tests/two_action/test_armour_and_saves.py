"""The three armour figures, the three saves, and the choice among weapons."""

import pytest

from bot.sheets.character import character_of, fighter_of, texts_of
from bot.ui.matching import match
from rules import ScriptedDice
from rules.engine import Scene
from rules.engine.gm_commands import Affect
from rules.two_action.attacks import MeleeAttack
from rules.two_action.events import Wounded
from tests.support.bench import voice_of
from tests.two_action.skirmish import A, B, Skirmish


@pytest.mark.parametrize(
    ("kind", "armour", "stopped"),
    [
        ("slashing", "armour 2", 2),
        ("slashing", "armour 2 slashing-armour 5", 5),
        ("crushing", "armour 2 slashing-armour 5", 2),
        ("刺", "斬5 叩4 刺3", 3),
        ("piercing", "armour 2 piercing-armour 0", 0),
        ("none", "斬5 叩4 刺3", 3),
    ],
)
def test_a_weapon_meets_the_armour_of_its_type(kind, armour, stopped):
    fight = Skirmish(aya=f"weapon.sword.type={kind}", orc=armour).begin()
    fight.do(MeleeAttack(A, B), 5, 6, 1, 2, 4)
    assert fight[B].wounds == 4 + 2 + 3 - stopped


def test_a_power_can_have_a_type():
    fight = Skirmish(orc="crushing-armour 5").do(Affect(B, "Rock", does="damage 8 crushing"))
    assert (fight.one(Wounded).track, fight[B].wounds) == ("wounds", 3)


@pytest.mark.parametrize(
    ("stats", "typed", "bonus"),
    [
        ("", "意思", 0),
        ("頑健3", "頑健", 3),
        ("save.直感 2", "intuition", 2),
        ("all-saves 2 fortitude 0", "Will", 2),
        ("all-saves 2 fortitude 0", "Fortitude", 0),
        ("all-saves 2 save.poison 1", "poison", 1),
    ],
)
def test_a_save_is_checked_by_name_and_kept_on_a_saved_sheet(stats, typed, bonus):
    bench = Skirmish(aya=stats)
    fight, aya = bench.encounter, bench[A]
    key = match(voice_of("two-action"), typed, fight.checks(aya))
    assert fight.roll_check(Scene(fight, ScriptedDice([3, 4])), aya, key, 0).total == 7 + bonus
    assert texts_of(fighter_of(bench.game, character_of(bench.game, aya))) == texts_of(aya)


def test_an_automatic_monster_uses_its_hardest_attack():
    fight = Skirmish(orc="weapon.Jaws 3D weapon.Jaws.natural=on").begin().skip_to(B)
    assert fight.encounter.sensible_action(fight[B]).weapon == "Jaws"
