## Ready-made fighters and their gear

term-aldo = アルド
term-bree = ブリー
term-cora = コーラ
term-dain = ダイン
term-mercenary = 傭兵
term-goblin = ゴブリン
term-wolf = オオカミ
term-ogre = オーガー
term-sword = 剣
term-short-sword = ショート・ソード
    .aliases = 小剣
term-mace = メイス
term-staff = 杖
term-spear = 槍
term-fists = 素手
term-mend = 癒しの手
term-bolt = 魔力の矢
term-thunder = 雷撃

## The sheet

term-dexterity = 器用度
    .aliases = 器用
term-agility = 敏捷度
    .aliases = 敏捷
term-intelligence = 知力
term-strength = 筋力
term-life = 生命力
    .aliases = 生命
term-mind = 精神力
    .aliases = 精神
term-bonus = ボーナス
term-fighter = ファイター
term-thief = シーフ
term-ranger = レンジャー
term-sorcerer = ソーサラー
    .aliases = ソーサラ
term-shaman = シャーマン
term-priest = プリースト
term-sage = セージ
    .aliases = セイジ
term-bard = バード
term-combat-skill = 戦闘に使う技能
term-armour-key = 防御力
term-evasion-modifier = 回避力修正
term-protection-modifier = ダメージ減少修正
term-key = キー
term-critical = クリティカル
    .aliases = クリティカル値
term-missile = 飛び道具
term-level = レベル
    .aliases = モンスターレベル|ML
term-cost = 基本消費精神力
    .aliases = 基本消費
term-healing = 回復
term-life-points = 生命点
term-mental-points = 精神点
term-attack-points = 攻撃点
term-evasion-points = 回避点
term-strike-points = 打撃点
term-defence-points = 防御点
term-life-resistance = 生命抵抗
    .aliases = 生命抵抗力|生命力抵抗|生命力抵抗力|生命抵抗値
term-mental-resistance = 精神抵抗
    .aliases = 精神抵抗力|精神力抵抗|精神力抵抗力|精神抵抗値
term-initiative-bonus = イニシアチブ修正
term-hp = 現在の生命点
    .aliases = 生命点|HP
term-mp = 現在の精神点
    .aliases = 精神点

## Rolls and their parts

term-initiative = イニシアチブ
term-evasion = 回避
    .aliases = 回避力
term-strike = 打撃
term-protection = 防御
term-strike-total = 打撃点
term-protection-total = 防御点
term-spell-total = 呪文の威力
term-healing-total = 回復量
term-casting = 行使判定
term-death = 生死判定
term-rating = レーティング
term-damage-reduction = ダメージ減少
term-magic-power = 魔力
term-checks = すべての判定
term-double-ones = 1ゾロ
term-double-sixes = 6ゾロ
term-knockback = ノックバック
    .ruling = ノックバックとショックのペナルティは、レーティングの出目を除くすべての判定にかかります。
term-shock = ショック
term-further-knockbacks = ノックバックの累積
term-knockback-recovery = ノックバックの回復判定
term-shock-recovery = ショックの回復判定

## Stances and settings

term-option = スタンス
term-stance = スタンス
    .ruling = 6つのスタンスは、作者の表が失われているためGyojiが独自に作ったものです。
term-aggressive = 攻勢
term-defensive = 守勢
term-heavy = 強打
term-precise = 精密
term-braced = 堅守
term-nimble = 軽快
term-lethal = 実戦（生死判定あり）
term-death-check-base = 生死判定の基準値
setting-lethal = 生命点が0以下になったとき生死判定を行うかどうか。
setting-death-check-base = マイナス分を足す前の目標値。7という値は未確認です。
game-notice = 6つのスタンスはGyoji独自のものです（作者の表は失われています）。`/sw stances` で確認、`/gm settings` で変更できます。
