"""Stat blocks in the layouts that people paste, each with values that its sheet must have."""

import json

import pytest

from rules.engine import Refusal
from tests.support import stat_blocks
from tests.support.stat_blocks import imported, whole_sheet

SYSTEM = "sword-world"
BLOCKS = {
    "bonuses in brackets": (
        "名前：ミホン\n器用度 15(+2)　敏捷度 13(+2)　知力 14(+2)　筋力 18(+3)",
        {"dexterity": "15", "agility": "13", "intelligence": "14", "strength": "18"},
    ),
    "a weapon in a line": (
        "名前：ミホン\n筋力 15\n武器：ブロードソード 攻撃力5 打撃力14 追加ダメージ6",
        {"weapon.broadsword": "14", "weapon.broadsword.attack": "5", "weapon.broadsword.damage": "6"},
    ),
    "a replay's sheet": (
        """ガルド（ドワーフ、男、45歳）
器用度　１８（＋３）　敏捷度　　９（＋１）
知力　　１１（＋１）　筋力　　２０（＋３）
生命力　２２（＋３）　精神力　１９（＋３）
冒険者技能：ファイター３、プリースト２
冒険者レベル：３
生命力抵抗力：６　精神力抵抗力：６
武器：バトル・アックス（必要筋力20）　攻撃力：６　追加ダメージ：６
盾：なし　回避力：３
鎧：プレート・アーマー（必要筋力20）　防御力：２０　ダメージ減少：３
言語：共通語、ドワーフ語
所持金：1,200ガメル""",
        {"life": "22", "fighter": "3", "priest": "2", "weapon.battleaxe": "20", "armour-key": "20",
         "armour-type": "plate-armour", "counter.所持金": "1200"},
    ),
    "a row of labels": (
        "名前：ニナ\n器用度 敏捷度 知力 筋力 生命力 精神力\n17 19 12 10 13 14\nシーフ技能 3\nレンジャー Lv1",
        {"dexterity": "17", "mind": "14", "thief": "3", "ranger": "1"},
    ),
    "the sheet site's text": (
        """タイトル：見本
キャラクター名：リナ
種族：人間
■能力値■
　　　 器用　敏捷　筋力　生命　知力　精神
作成時　 12　　14　　 8　　11　　18　　17
成長　　　0　　 1　　 0　　 0　　 0　　 1
=合計=　 12　　15　　 8　　11　　18　　18
■レベル・技能■
ソーサラー 4 Lv　/　セージ 2 Lv""",
        {"agility": "15", "strength": "8", "intelligence": "18", "sorcerer": "4", "sage": "2"},
    ),
    "a table of weapons": (
        "名前：トム\n筋力14 ファイター2\n武器\t必要筋力\t打撃力\tC値\n家宝の剣\t14\t19\t10\nダガー\t5\t5\t10\n構えている武器：ダガー",
        {"weapon.家宝の剣": "19", "weapon.dagger": "5", "in-hand": "dagger"},
    ),
    "in English": (
        "Sir Edmund\nDexterity 14 (+2), Agility 12 (+2), Strength 17 (+2), Life 18.\nSkills: Fighter 4, Bard 1\n"
        "Weapons: Morning star 17\nArmour: chain mail 15, small shield\nMoney: 300",
        {"fighter": "4", "bard": "1", "weapon.morning-star": "17", "armour-key": "15", "shield": "small-shield",
         "counter.Money": "300"},
    ),
    "a caster and an archer": (
        "名前：エル\n【知力】20 【精神力】16 【筋力】9\nシャーマン3レベル、レンジャー2レベル\n"
        "呪文：スネア、ファイア・ボルト\n武器：ショート・ボウ（必要筋力5）\n矢：12本",
        {"shaman": "3", "ranger": "2", "spell.snare.skill": "shaman", "weapon.short-bow": "5", "counter.矢": "12"},
    ),
    "a monster in brief": (
        "名前：沼トカゲ\nモンスター・レベル＝3\n攻撃点＝牙：11（4）　打撃点＝9\n生命点／抵抗値＝18／13（6）",
        {"level": "3", "attack-points": "11", "strike-points": "9", "life-points": "18", "life-resistance": "13"},
    ),
    "a monster in full": (
        """●岩喰い熊
モンスター・レベル＝５
敏捷度＝１２　移動速度＝１８
出現数＝単独　出現頻度＝まれ
知能＝動物並み　反応＝敵対的
攻撃点＝牙：１２（５）／爪：１３（６）　打撃点＝１４／１２
回避点＝１１（４）　防御点＝９
生命点／抵抗値＝２６／１４（７）　精神点／抵抗値＝１０／１２（５）
特殊能力＝爪が2回当たると抱きしめる
棲息地＝山""",
        {"level": "5", "agility": "12", "attack-points": "12", "strike-points": "14", "attack.爪": "12",
         "attack.爪.attack-points": "13", "evasion-points": "11", "defence-points": "9",
         "mental-points": "10", "mental-resistance": "12"},
    ),
    "a monster on one line": (
        "名前：野犬\nML1 敏捷度16 攻撃点9 打撃点6 回避点10 防御点4 生命点2D6+4 生命抵抗9",
        {"level": "1", "evasion-points": "10", "life-points": "2D6+4", "life-resistance": "9"},
    ),
    "a monster in English": (
        "Marsh Hag\nLevel 4; Agility 11\nAttack points: Claw 12 (5); Strike points: 10\n"
        "Life points/resistance: 20/12 (5)\nNotes: Regains 2 LP a round in water.",
        {"level": "4", "attack-points": "12", "strike-points": "10", "life-points": "20", "life-resistance": "12"},
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_is_read(name):
    text, expected = BLOCKS[name]
    stat_blocks.check_block(SYSTEM, text, expected)
    stat_blocks.check_no_number_is_lost(SYSTEM, text, name)
    stat_blocks.check_only_refusals_escape(SYSTEM, text, name)


def test_a_stated_figure_is_set_beside_what_is_worked_out():
    assert imported(SYSTEM, BLOCKS["a replay's sheet"][0]).remarks == []
    (remark,) = imported(SYSTEM, "筋力 18(+2)").remarks
    assert (remark.reason, remark.key, remark.text, remark.value) == (
        "differs",
        "strength-bonus",
        "+2",
        "3",
    )


def test_a_palettes_variables_fill_the_sheet():
    account = imported(
        SYSTEM, "名前：ミホン\n2d+{ファイター} 命中力\n//筋力=18\n//ファイター=3\n//技=2"
    )
    assert whole_sheet(account).items() >= {"strength": "18", "fighter": "3"}.items()
    assert account.character.palette == ["2d+{ファイター} 命中力", "//技=2"]


def test_the_sheet_sites_json_is_read_with_a_caveat():
    document = {
        "game": "swordworld", "pc_name": "ミホン", "HP": "17", "MP": 13, "NB1": "2", "NP2": "15",
        "arms_name": ["大剣", ""], "arms_hit": ["5"], "arms_iryoku": ["20"], "arms_critical": ["9"],
    }  # fmt: skip
    account = imported(SYSTEM, json.dumps(document))
    expected = {"dexterity": "12", "agility": "15", "life": "17", "mind": "13", "weapon.大剣": "20"}
    assert whole_sheet(account).items() >= expected.items()
    assert (account.warnings, account.character.notes) == (["import-hokanjo"], ["大剣 攻撃力5"])
    with pytest.raises(Refusal, match="sheet-looks-foreign"):
        imported(SYSTEM, json.dumps(document | {"game": "swordworld2"}))
