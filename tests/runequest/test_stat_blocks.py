"""Stat blocks in the layouts that people paste, each with values that its sheet must have."""

import re

import pytest

from bot.game import PLAIN_TEMPLATE
from bot.sheets.character import fighter_of
from bot.sheets.keys import key_for
from bot.sheets.recruits import recruit
from rules.engine import Refusal
from rules.runequest.equipment.handling import in_hand
from tests.support import stat_blocks
from tests.support.bench import GAMES, voice_of
from tests.support.stat_blocks import imported, whole_sheet

SYSTEM = "runequest"
GAME = GAMES[SYSTEM]
MODIFIER = re.compile(r"(?<=\s[0-9]{2})[-+][0-9](?=\s)")
BLOCKS = {
    "a weapon in a line": (
        "name: Herder\nSTR 13 SIZ 13\nBroadsword 70% 1D8+1+1D4",
        {"broadsword": "70", "broadsword.damage": "1D8+1"},
    ),
    "worked-out figures in a line": (
        "name: Hill Raider\nSTR 15  CON 13  SIZ 14\nMove: 4  Hit Points: 14  Fatigue: 28-18=10",
        {"str": "15", "con": "13", "siz": "14", "mv": "4"},
    ),
    "locations beside the characteristics": (
        """Ford Warden
STR 14   Move: 3             location  melee  missile  points
CON 13   Hit Points: 14      R Leg     01-04  01-03    4/5
SIZ 14   Fatigue: 27-15=12   L Leg     05-08  04-06    4/5
INT 12   Magic Points: 13    Abdomen   09-11  07-10    5/5
POW 13   DEX SR: 3           Chest     12     11-15    5/6
DEX 12                       R Arm     13-15  16-17    3/4
APP 9                        L Arm     16-18  18-19    3/4
                             Head      19-20  20       6/5
Weapon SR Attack% Damage Parr% Pts
1H Spear 7 45+5 1D8+1+1D4 40-3 10
Heater Shield 8 15+5 1D6+1D4 55-3 12
Self Bow 3/9 35+5 1D6+1 - 5
Spirit Magic (65%): Bladesharp 2, Heal 3, Disruption (1), Strength 2, Glue 1
Agility +0: Climb 50, Dodge 30, Tumble 20
Perception +6: Scan 60, Track 35""",
        {"str": "14", "right-leg.armour": "4", "chest.armour": "5", "head.armour": "6", "short-spear": "50",
         "short-spear.parry": "37", "short-spear.damage": "1D8+1", "heater": "52", "heater.attack": "20",
         "heater.damage": "1D6", "self-bow-weapon": "40", "self-bow-weapon.full-ap": "5", "spell.heal-spell": "3",
         "spell.strength-spell": "2", "spell.Glue": "1", "skill.Tumble.category": "agility", "track-skill": "35"},
    ),
    "a species with dice and averages": (
        """Moor Boar
Characteristics Average
STR 3D6+6 16-17 Move 6
CON 2D6+6 13 Hit Points 15
SIZ 3D6+6 16-17 Fatigue 30
POW 3D6 10-11
DEX 2D6 7
Hit Location Melee (D20) Points
RH Leg 01-02 3/4
LH Leg 03-04 3/4
Hind Q 05-07 3/6
Fore Q 08-10 3/6
RF Leg 11-13 3/4
LF Leg 14-16 3/4
Head 17-20 4/5
Weapon SR Attack Damage
Gore 8 40+2 2D4+1D4
Armor: 3-point hide""",
        {"str": "3D6+6", "mv": "6", "plan": "four-legged", "hindquarters.armour": "3", "head.armour": "4",
         "weapon.Gore": "42", "weapon.Gore.damage": "2D4", "weapon.Gore.style": "natural", "weapon.Gore.srm": "3"},
    ),
    "Basic Roleplaying": (
        """Cave Lurker
STR 18, CON 12, SIZ 16, INT 6, POW 9, DEX 14, CHA 3
MOV 8 HP 14
Damage Bonus: +1D6
Armor: 2-point hide
Attacks: Bite 40%, 1D6+db (impaling)
Claw 55%, 1D4 + db (bleeding)
Skills: Dodge 45%, Stealth 60%, Sense 50%, Knowledge (Caves) 30%.""",
        {"app": "3", "mv": "8", "armour": "2", "bite": "40", "bite.damage": "1D6", "bite.kind": "impaling",
         "claw-weapon.damage": "1D4", "dodge": "45", "skill.Stealth": "60", "skill.Knowledge (Caves)": "30"},
    ),
    "Markdown tables": (
        """name: Toll Keeper
| STR | CON | SIZ | DEX | HP |
|---|---|---|---|---|
| 12 | 11 | 13 | 16 | 12 |

| Weapon | SR | Attack | Damage | Parry | AP | Range |
|---|---|---|---|---|---|---|
| Scimitar | 6 | 60% | 1D6+2+1D4 | 45% | 9 | |
| Longbow | 2 | 55% | 1D8+1 | — | — | 80/250 |
| Buckler | | | | 35% | 7 | |
Armour: 5 AP (scale)""",
        {"dex": "16", "scimitar-weapon.parry": "45", "scimitar-weapon.full-ap": "9", "buckler": "35",
         "buckler.full-ap": "7", "longbow-weapon.maximum-range": "250", "suit": "scale", "armour": "5"},
    ),
    "tabs, with the rolls first": (
        "name: Reed Serpent\nSTR\tCON\tSIZ\n10\t12\t12\nRoll\tLocation\tHP\tAP\n"
        "01-06\tTail\t4\t1\n07-14\tBody\t5\t2\n15-20\tHead\t4\t3\nBite\t8\t45\t1D4",
        {"plan": "snake", "tail.armour": "1", "body.armour": "2", "head.armour": "3", "bite": "45"},
    ),
    "columns with no header": (
        "name: Picket\nCON 12 SIZ 12\nRight Leg 1-4 2 4\nLeft Leg 5-8 2 4\nAbdomen 9-11 3 4\nChest 12 3 5\n"
        "Right Arm 13-15 0 3\nLeft Arm 16-18 0 3\nHead 19-20 6 4\nBattleaxe 7 50 1D8+2 35 8",
        {"left-leg.armour": "2", "chest.armour": "3", "left-arm.armour": "0", "head.armour": "6",
         "battleaxe": "50", "battleaxe.parry": "35"},
    ),
    "wrapped as from a PDF": (
        """Hedge Priest
STR 9 CON 10 SIZ 11 INT 16 POW 17 DEX 11 APP 12
Skills: Orate 65%, Plant Lore 50%, First
Aid 70%, Listen
45%, Ceremony 55%
Spirit Magic (85%): Befuddle (2), Spirit
Screen 3, Protection 2,
Strength 1
Divine Magic (100%): Shield II, Heal Wound x2, Cloud Call 1
Sorcery: Palsy 45%, Glow 30%, Intensity 40%
Armour: chainmail""",
        {"str": "9", "first-aid": "70", "listen": "45", "skill.Ceremony": "55", "spell.spirit-screen": "3",
         "spell.strength-spell": "1", "spell.shield-spell": "2", "spell.heal-wound": "2", "spell.palsy": "45",
         "spell.Cloud Call.school": "divine", "spell.Glow": "30", "intensity": "40", "armour": "7"},
    ),
    "labels in each line": (
        """name: Outrider
STR: 16
SIZ: 17
Spear (2H): attack 65%, parry 50%, damage 1D10+1 + 1D6, SR 5, AP 9
Javelin 45% 1D8+1D3 range 25m
Hide Shield 40% (8 AP)
Kick 30% 2D6
Armour: ringmail (chest, abdomen), 2 AP on limbs, plate helmet""",
        {"long-spear": "65", "long-spear.parry": "50", "long-spear.damage": "1D10+1", "long-spear.full-ap": "9",
         "javelin.damage": "1D8", "javelin.effective-range": "25", "weapon.Hide Shield.parry": "40",
         "weapon.Hide Shield.style": "shield", "kick.damage": "1D6", "chest.armour": "5", "left-leg.armour": "2",
         "head.suit": "plate"},
    ),
    "attack and parry in one column": (
        "name: Pit Fighter\nPower Points: 10\nWeapon SR Att/Par Damage Pts\nGladius 7 50/40 1D6+1 9",
        {"weapon.Gladius": "50", "weapon.Gladius.parry": "40", "weapon.Gladius.full-ap": "9"},
    ),
    "a body of its own": (
        "name: Fen Wyrm\nCON 15 SIZ 15\nTail 01-04 6/5\nAbdomen 05-08 6/5\nChest 09-12 7/6\n"
        "R Wing 13-14 2/4\nL Wing 15-16 2/4\nHead 17-20 7/5\nTail 35% 1D6",
        {"right-wing.armour": "2", "chest.armour": "7", "weapon.Tail": "35", "weapon.Tail.hand": "tail"},
    ),
    "locations that no ready-made body has": (
        "name: Well Thing\nCON 15 SIZ 15\nTentacle 1 01-04 2/4\nTentacle 2 05-08 2/4\n"
        "Tentacle 3 09 1/4\nMantle 10-17 5/6\nHead 18-20 3/5\nTentacle 45% 1D6",
        {"Tentacle 1.armour": "2", "Tentacle 3.armour": "1", "Mantle.armour": "5", "head.armour": "3",
         "weapon.Tentacle": "45", "own-body": "Tentacle 1 1-4 4/15 arm; Tentacle 2 5-8 4/15 arm; "
         "Tentacle 3 9 4/15 arm; Mantle 10-17 6/15 chest; head 18-20 5/15"},
    ),
    "two heads, with the rolls first": (
        "name: Twin Adder\nCON 15 SIZ 15\n01-12 Body 3/6\n13-16 Head 1 2/5\n17-20 Head 2 1/5",
        {"body.armour": "3", "Head 1.armour": "2", "Head 2.armour": "1"},
    ),
    "in Japanese, with tentacles": (
        "名前：沼の主\nCON 15 SIZ 15\n触手1 01-06 2/4\n触手2 07-12 1/4\n胴体 13-20 4/6",
        {"触手 1.armour": "2", "触手 2.armour": "1"},
    ),
    "in Japanese, in brief": (
        """名前：峠の見張り
筋力１４　体力１２　体格１３　敏捷性１１
移動力：３　耐久力：１３　マジックポイント：１０
鎧: 頭6 胸7
ブロードソード　６０％　１Ｄ８＋１＋１Ｄ４　受け４５％
ヒーターシールド　５０％
技能：回避３５％、追跡４０％、釣り２５％""",
        {"head.armour": "6", "chest.armour": "7", "abdomen.armour": "0", "broadsword": "60", "broadsword.parry": "45",
         "heater": "50", "track-skill": "40", "skill.釣り": "25"},
    ),
    "in Japanese, in tables": (
        """名前：沼の戦士
STR 13 CON 12 SIZ 12 INT 10 POW 10 DEX 10
部位　近接　射撃　AP/HP
右脚　01-04　01-03　2/4
左脚　05-08　04-06　2/4
腹部　09-11　07-10　3/4
胸部　12　11-15　3/5
右腕　13-15　16-17　1/3
左腕　16-18　18-19　1/3
頭部　19-20　20　4/4
武器　SR　攻撃%　ダメージ　受け%　AP
石斧　7　40+2　1D6+2+1D4　30　6
精霊魔術（50%）：治癒2
知覚：視力45、聞き耳35
運動（+0）：水泳70""",
        {"head.armour": "4", "weapon.石斧": "42", "weapon.石斧.damage": "1D6+2", "weapon.石斧.parry": "30",
         "spell.heal-spell": "2", "scan": "45", "listen": "35", "swim": "70"},
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_is_read_with_nothing_to_remark(name):
    text, expected = BLOCKS[name]
    stat_blocks.check_block(SYSTEM, text, expected)
    assert imported(SYSTEM, text).remarks == []
    # Of a skill and its modifier, only the sum is on the sheet.
    stat_blocks.check_no_number_is_lost(SYSTEM, MODIFIER.sub("", text), name)
    stat_blocks.check_only_refusals_escape(SYSTEM, text, name)


@pytest.mark.parametrize(
    ("line", "key", "value", "reported"),
    [
        ("Head 5", "head.armour", "0", "Head 5"),
        ("Mace 2D6", "heavy-mace", None, "Mace 2D6"),
        ("Armour: chain shirt", "armour", "0", "chain shirt"),
        ("Flame Whip 50% 1D6+2D6", "weapon.Flame Whip.damage", "1D6", "1D6+2D6"),
        ("Dagger 50% 1D4+2 17", "dagger.parry", "0", "17"),
        ("CON 3D6 15", "con", "3D6", "15"),
        ("Hit Points: 19", "con", "10", "19"),
        ("Head 18-20 3/4", "head.armour", "3", "18-20"),
    ],
)
def test_a_doubtful_figure_is_reported(line, key, value, reported):
    account = imported(SYSTEM, f"name: Odd\nSTR 10\n{line}")
    assert whole_sheet(account).get(key) == value
    (told,) = [*account.not_understood, *(remark.text for remark in account.remarks)]
    assert reported in told


def test_notes_end_where_a_table_begins():
    account = imported(SYSTEM, "Notes: shy\nWeapon SR Attack Damage\nGladius 7 50% 1D6+1")
    assert whole_sheet(account)["weapon.Gladius"] == "50"
    assert account.character.notes == ["Notes: shy"]


def test_what_follows_a_table_of_weapons_is_no_weapon():
    sheet = whole_sheet(
        imported(SYSTEM, "Weapon\tAttack\tDamage\nClub\t40\t1D6\nFishing 30%\nR Leg: 3 AP")
    )
    assert (sheet["skill.Fishing"], sheet["right-leg.armour"]) == ("30", "3")


def held(account):
    return [weapon.name for weapon in in_hand(fighter_of(GAME, account.character))]


def test_a_choice_of_weapon_is_asked_unless_the_sheet_says():
    sheet = "broadsword 60\nheater 50\nfist 40\ndagger 30\nlongbow 45"
    assert imported(SYSTEM, sheet).hand_choices == ["broadsword", "dagger", "longbow-weapon"]
    account = imported(SYSTEM, f"{sheet}\nin hand: broadsword")
    assert (account.hand_choices, held(account)) == ([], ["broadsword", "heater"])


def test_a_horn_does_not_put_the_only_weapon_away():
    assert held(imported(SYSTEM, "Club 40% 1D6\nHorn 30% 1D6")) == ["club-weapon"]


def test_a_palette_names_a_shields_parry():
    account = imported(SYSTEM, "1d100<=55 【ターゲットシールド受け】\n1d100<=30 【追跡】")
    assert whole_sheet(account).items() >= {"heater": "55", "track-skill": "30"}.items()


@pytest.mark.parametrize("label", ["精神点", "マジックポイント"])
def test_magic_points_can_be_set_by_their_japanese_names(label):
    assert key_for(GAME, voice_of(SYSTEM, "ja"), GAME.blank("Ari"), label) == "mp"


@pytest.mark.parametrize(
    "line", ["Broadsword 70% 1D8+2+1D4", "Broadsword 70% 1D8+2", "Broadsword 70, 1D8+2+db"]
)
def test_a_weapon_takes_one_line_of_stats(line):
    fighter = recruit(
        GAME, voice_of(SYSTEM), PLAIN_TEMPLATE, name="Guard", stats=f"STR 13 SIZ 13 {line}"
    )
    sword = fighter.weapon("broadsword")
    assert (sword.attack, sword.damage) == (70, "1D8+2")


def test_a_line_of_stats_with_a_doubtful_figure_is_refused():
    with pytest.raises(Refusal, match="not-read-whole"):
        recruit(GAME, voice_of(SYSTEM), PLAIN_TEMPLATE, name="Guard", stats="Dagger 50% 1D4+2 17")


@pytest.mark.parametrize(
    ("line", "points", "armour"),
    [
        ("Broadsword 70 AP 9", 9, 0),
        ("armour 2 Broadsword 70, AP 9", 9, 2),
        ("Broadsword 70 parry 50 AP 9", 9, 0),
        ("broadsword 70 broadsword.parry 50 AP 9", 9, 0),
        ("ブロードソード 70 AP 9", 9, 0),
        ("Broadsword 70; AP 3", 10, 3),
        ("Broadsword 70 armour 3", 10, 3),
        ("AP 3 Broadsword 70", 10, 3),
    ],
)
def test_ap_after_a_weapon_is_the_weapons(line, points, armour):
    fighter = recruit(GAME, voice_of(SYSTEM), PLAIN_TEMPLATE, stats=line)
    sword = fighter.weapon("broadsword")
    assert (sword.attack, sword.full_ap, sword.ap) == (70, points, points)
    assert fighter.parts["chest"].armour == armour


@pytest.mark.parametrize(
    "rows", ["Tentacle 1 01-04 2/4\nTentacle 2 05-08 2/4", "Tentacle 01-08 2/4\nBlorp 09-20 3/6"]
)
def test_locations_that_make_no_whole_body_are_reported(rows):
    account = imported(SYSTEM, f"name: Odd\nSTR 10\n{rows}")
    assert "own-body" not in account.character.values
    assert "Tentacle" in " ".join(account.not_understood)


def test_a_sheet_names_its_game_in_japanese():
    account = imported(None, "システム：RQ3\n名前：渡し守\n筋力 14")
    assert (account.character.system, whole_sheet(account)["str"]) == (SYSTEM, "14")
