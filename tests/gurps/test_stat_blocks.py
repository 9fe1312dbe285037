"""Stat blocks in the layouts that people paste, each with values that its sheet must have."""

import pytest

from bot.sheets.character import fighter_of
from bot.sheets.recruits import enlist
from bot.storage.library import Character
from rules.engine import Refusal
from tests.support import stat_blocks
from tests.support.bench import GAMES, voice_of
from tests.support.stat_blocks import imported, whole_sheet

SYSTEM = "gurps"
GAME = GAMES[SYSTEM]
BLOCKS = {
    "a full stop": ("name: Cave Boar\nST 15; DX 12; IQ 5; HT 14.", {"st": "15", "dx": "12", "iq": "5", "ht": "14"}),
    "skills with hyphens": (
        "name: Warden\nST 12\nSkills: Broadsword-14; Shield-13; First Aid-11",
        {"shield": "13", "first-aid": "11", "skill.Broadsword": "14", "weapon.thrusting-broadsword": "14"},
    ),
    "a stated Dodge": ("name: Lurker\nST: 14 DX: 11 HT: 13 Speed: 6\nDodge: 11", {"dodge-bonus": "2"}),
    "multiplied damage": (
        "name: Gunner\nDX 13\nweapon.Laser 12\nweapon.Laser.damage: 6dx2",
        {"dx": "13", "weapon.Laser.damage": "12d"},
    ),
    "a monster in columns": (
        """Marsh Stalker
ST: 14 HP: 16 Speed: 6.00
DX: 12 Will: 11 Move: 7
IQ: 4 Per: 13
HT: 12 FP: 12 SM: +1
Dodge: 10 Parry: N/A DR: 3 (tough skin)
Bite (14): 1d+1 cutting. Reach C.
Tail Lash (12): 2d crushing. Reach C-2.
Traits: Amphibious; Combat Reflexes; Hard to Kill 2; Night Vision 5.
Skills: Brawling-14; Stealth-13.
Class: Dire Animal.
Notes: Flees at HP 4, or when burnt.""",
        {"max-hp": "16", "basic-move": "7", "dr": "3", "dodge-bonus": "0", "hard-to-kill": "2",
         "weapon.Bite.damage": "1d+1", "weapon.Bite.unarmed": "on",
         "weapon.Bite.parry": "none", "weapon.Tail Lash.kind": "polearm", "skill.Stealth": "13"},
    ),
    "with point costs": (
        """Dame Orla
ST 13 [30]; DX 12 [40]; IQ 10 [0]; HT 12 [20].
Damage 1d/2d-1; BL 34 lbs.; HP 13 [0]; Will 11 [5]; Per 10 [0]; FP 12 [0].
Basic Speed 6.00 [0]; Basic Move 6 [0]; Dodge 10; Parry 11; Block 10.
Advantages: Combat Reflexes [15]; High Pain Threshold [10]; Status 2 [10].
Disadvantages: Honesty (12) [-10].
Skills: Broadsword (A) DX+2 [8]-14; Shield (E) DX+1 [2]-13; Stealth (A) DX-1 [1]-11; Guns/TL8 (Pistol)-12.""",
        {"st": "13", "will": "11", "combat-reflexes": "on", "dodge-bonus": "0", "shield": "13",
         "weapon.thrusting-broadsword": "14", "skill.Stealth": "11", "skill.Stealth.based-on": "dx",
         "skill.Guns/TL8 (Pistol)": "12", "enhanced-block": "0"},
    ),
    "an archer": (
        """name: Fen
ST 13, DX 13, DR 4/2*
Longbow (13): 1d+2 impaling; Acc 3, Range 195/260, Shots 1(2), ST 11†
Falchion (12): 2d+1 cut or 1d+2 imp; Reach 1; Parry 9U
Skills: Bow-13, Fast-Draw (Arrow)-14""",
        {"st": "13", "dr": "4", "dr-vs.crushing": "2", "weapon.longbow.damage": "1d+2",
         "weapon.longbow.fast-draw": "14", "weapon.regular-bow": None, "weapon.Falchion.unbalanced": "on",
         "weapon.Falchion (imp).damage": "1d+2", "weapon.Falchion (imp).same-as": "Falchion"},
    ),
    "guns": (
        "name: Drone\nST 8 FP N/A\nCutter (12): 3d(2) burn, Range 100/300\nAuto Pistol, 9mm (13): 2d+2 pi-\n"
        "Cannon-11: 6d x 2 pi++\nTraits: Injury Tolerance (Unliving; No Blood)",
        {"max-fp": "0", "weapon.Cutter.divisor": "2", "weapon.Cutter.kind": "ranged", "unliving": "on",
         "weapon.Auto Pistol, 9mm.type": "small-piercing", "weapon.Cannon.damage": "12d",
         "weapon.Cannon.type": "huge-piercing"},
    ),
    "a mage": (
        "name: Ysolde\nIQ 14\nAdvantages\nMagery 2 [25]\nLuck [15]\nSpells: Fireball-14; Mend Nets (H) IQ [1]-13, Minor Healing-15 [2]\n"
        "Skills: Innate Attack (Projectile)-13; Tactics: 12",
        {"magery": "2", "luck": "on", "spell.fireball": "14", "spell.Mend Nets": "13",
         "spell.minor-healing": "15", "spell-shooting": "13", "skill.Tactics": "12"},
    ),
    "a Japanese sheet": (
        """名前：ハヤテ
体力(ST) 12　敏捷力(DX) 13　知力(IQ) 10　生命力(HT) 11
ヒットポイント 14　意志力 11　知覚力 12　疲労点 11
基本反応速度 6.00　基本移動力 6
よけ 10　受け 11　止め 10　防護点 2
特徴：戦闘即応(15CP)、我慢強さ、直情
技能：〈剣〉14、〈盾〉12、〈追跡〉11
ナイフ 13、1d-1 刺し
呪文：《火球》12""",
        {"st": "12", "dx": "13", "max-hp": "14", "perception": "12", "dr": "2", "dodge-bonus": "0",
         "weapon.thrusting-broadsword": "14", "shield": "12", "skill.追跡": "11",
         "weapon.ナイフ.type": "impaling", "high-pain-threshold": "on", "spell.fireball": "12"},
    ),
    "Markdown tables": (
        """name: Toll Keeper
| ST | DX | IQ | HT | Dodge |
|---|---|---|---|---|
| 12 | 11 | 9 | 13 | 9 |

| Weapon | Damage | Skill | Reach | Parry |
|---|---|---|---|---|
| Maul | 2d+2 cr | 12 | 1,2* | 0U |
| Dirk | 1d-1 imp | 11 | C | 8 |

**Skills:** Intimidation-12""",
        {"iq": "9", "weapon.Maul": "12", "weapon.Maul.kind": "polearm", "weapon.Maul.unbalanced": "on",
         "weapon.Dirk.damage": "1d-1", "skill.Intimidation": "12"},
    ),
    "tabs and pipes": (
        "name: Scout\nST\t11\tDX\t14\nIQ 12 | HT 10 | DR 1\nSkill\tPoints\tLevel\nClimbing\t4\t15\nStaff\t2\t14",
        {"st": "11", "dx": "14", "ht": "10", "skill.Climbing": "15", "weapon.quarterstaff": "14"},
    ),
    "wrapped as from a PDF": (
        """name: Reeve
ST 11; DX 12; IQ 11; HT 12; Basic
Speed 6.25; Dodge 10.
Cudgel (13): 1d+2 crushing or
1d crushing. Reach
1.
Traits: Acute Vision 2; Combat
Reflexes; Striking
ST 2.
Skills: Area Knowledge (Upper
Vale)-12; Intimi-
dation-13; Stealth-
14; First
Aid-11.""",
        {"st": "11", "basic-speed": "6.25", "striking-st": "2", "combat-reflexes": "on", "first-aid": "11",
         "weapon.Cudgel (crushing).damage": "1d", "skill.Area Knowledge (Upper Vale)": "12",
         "skill.Intimidation": "13", "skill.Stealth": "14"},
    ),
    "a list with bullets": (
        "name: Brute\nHT 13\nEncumbrance: Light (1)\nAttacks:\n- Club (13): 3d cr, Reach 1\n- Kick-12 (2d-1 cr)\n"
        "- Thrown Rock (11): 2d crushing. Range 20.\n- Longbow 12, 1d+2\nSkills: Running (HT) 12\nSpells: Armor-13",
        {"ht": "13", "encumbrance": "1", "weapon.Club.kind": "melee", "weapon.Kick.damage": "2d-1",
         "weapon.Thrown Rock.thrown": "on", "weapon.longbow.damage": "1d+2", "skill.Running": "12", "dr": "0"},
    ),
    "all in one line": (
        "name: Thug\nST 12 DX 11 Dodge 8 Knife 14, 1d+1 imp; Skills: Carousing-12",
        {"dx": "11", "weapon.Knife": "14", "weapon.Knife.damage": "1d+1", "skill.Carousing": "12"},
    ),
}  # fmt: skip


def fighter_from(text):
    return fighter_of(GAME, imported(SYSTEM, text).character)


def with_stats(stats):
    return enlist(GAME, voice_of(SYSTEM), Character(SYSTEM, "Foe", {}), stats=stats)


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_is_read(name):
    text, expected = BLOCKS[name]
    stat_blocks.check_block(SYSTEM, text, expected)
    stat_blocks.check_no_number_is_lost(SYSTEM, text, name)
    stat_blocks.check_only_refusals_escape(SYSTEM, text, name)


@pytest.mark.parametrize("name", ["a monster in columns", "with point costs", "a Japanese sheet"])
def test_figures_that_agree_need_no_remark(name):
    assert imported(SYSTEM, BLOCKS[name][0]).remarks == []


def test_play_agrees_with_the_stated_defences():
    fighter = fighter_from(
        "Dodge 12; Parry 13; Block 11; DB 1\nSkills: Rapier-14\nTraits: Combat Reflexes"
    )
    assert GAME.derived(fighter).items() >= {"dodge": 12, "parry": 13, "block": 11}.items()
    assert (fighter.dodge_bonus, fighter.weapon("rapier").parry, fighter.shield) == (2, 1, 12)


def test_multiplied_damage_is_said_to_be_read_as_dice():
    (remark,) = imported(SYSTEM, BLOCKS["multiplied damage"][0]).remarks
    assert (remark.reason, remark.text, remark.value) == ("read-as", "6dx2", "12d")


@pytest.mark.parametrize(
    "line",
    [
        "ST+2 [20]",
        "DR 5 (vs. fire only)",
        "Skills: Stealth DX-1 [1]",
        "Skills: Stealth 4 13",
        "Traits: Magery 2 (Fire only)",
        "Drain (12): 2d fatigue",
        "Parry 9/11",
        "Zap (12): 2d8 burn",
        "Weapons: Flail 12",
    ],
)
def test_an_uncertain_figure_is_reported_and_not_used(line):
    account = imported(SYSTEM, f"name: Odd\nIQ 9\n{line}")
    assert account.not_understood == [line.split("s: ")[-1]]
    assert whole_sheet(account) == whole_sheet(imported(SYSTEM, "IQ 9"))


def test_a_follow_up_is_reported_and_is_no_attack_of_its_own():
    account = imported(SYSTEM, "Sting (13): 1d imp + follow-up 2d toxic. Reach 1.")
    assert account.not_understood == ["+ follow-up 2d toxic"]
    assert whole_sheet(account)["weapon.Sting.damage"] == "1d"


def test_stats_take_a_weapon_in_one_line():
    fighter = with_stats("ST 12 Knife 14, 1d+1 imp; Bite (13): 1d cutting. Reach C.")
    assert [(one.name, one.skill, one.damage, one.type) for one in fighter.weapons] == [
        ("Knife", 14, "1d+1", "impaling"),
        ("Bite", 13, "1d", "cutting"),
    ]


@pytest.mark.parametrize(
    "stats", ["weapon.Laser 12 weapon.Laser.damage: 6dx2", "Laser 12, 6dx2 burn"]
)
def test_stats_refuse_multiplied_damage(stats):
    with pytest.raises(Refusal):
        with_stats(stats)


def test_stats_take_a_level_after_a_hyphen():
    assert with_stats("Fireball-9").spell("fireball").skill == 9


def test_a_sheet_with_several_weapons_is_asked_which_is_in_hand():
    text = BLOCKS["an archer"][0]
    assert imported(SYSTEM, text).hand_choices == ["longbow", "Falchion"]
    assert imported(SYSTEM, f"{text}\nin hand: Falchion").hand_choices == []
    fighter = fighter_from(f"{text}\nin hand: Falchion")
    fighter.get_up()
    assert fighter.in_hand.name == "Falchion"
