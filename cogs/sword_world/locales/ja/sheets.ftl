## What a printed sheet has, and Gyoji works out

term-dexterity-bonus = 器用度ボーナス
    .aliases = 器用度B|器用B|器用ボーナス
term-agility-bonus = 敏捷度ボーナス
    .aliases = 敏捷度B|敏捷B|敏捷ボーナス
term-intelligence-bonus = 知力ボーナス
    .aliases = 知力B|知B|知ボーナス
term-strength-bonus = 筋力ボーナス
    .aliases = 筋力B|筋B|筋ボーナス
term-life-bonus = 生命力ボーナス
    .aliases = 生命力B|生命B|生命ボーナス
term-mind-bonus = 精神力ボーナス
    .aliases = 精神力B|精神B|精神ボーナス
term-adventurer-level = 冒険者レベル
    .aliases = 冒険者Lv|レベル
term-attack-power = 攻撃力
    .aliases = 命中力|命中
term-strike-power = 打撃力
    .aliases = キーナンバー|キー|威力
term-extra-damage = 追加ダメージ
    .aliases = 追加D|追ダメ
term-critical-value = クリティカル値
    .aliases = クリティカル|C値
term-required-strength = 必要筋力
    .aliases = 必筋

remark-read-as-a-monster = 攻撃点などの固定値があるシートはモンスターとして扱い、能力値と技能は使いません。冒険者にするには固定値を消してください。
sheet-example-value = `器用度 15` や `ファイター 3` のように書くか、`メモ：…` で残せます。
sheet-example-weapon = 武器は `武器：ブロードソード 打撃力14` のように書きます。
sheet-example-skill = 技能は `ファイター 3` のように書きます。
import-hokanjo = ⚠ 保管所の旧版用の形式は未確認です。能力値を確認してください（ボーナスしかない場合は、そのボーナスになる最低の値にしています）。技能は読んでいないので、`/character edit` で `ファイター 3` のように追加してください。

term-table-stances = スタンス
    .aliases = スタンス表
