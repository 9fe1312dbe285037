## What a printed sheet has, and Gyoji works out

term-fatigue-points = 疲労ポイント
    .aliases = 疲労|疲労点
term-dex-rank = DEX SR
    .aliases = DEXストライクランク|敏捷SR
term-siz-rank = SIZ SR
    .aliases = SIZストライクランク|体格SR
term-melee-rank = 近接SR
    .aliases = 白兵SR|基本SR
term-spirit-chance = 精霊魔術の成功率
term-location-hp = 部位ごとのHP

## The words of a stat block

term-heading-spirit = 精霊魔術
    .aliases = 精霊呪文|精霊魔法|戦闘魔術
term-heading-divine = 神性魔術
    .aliases = 神性呪文|神聖魔術|ルーン魔術
term-heading-sorcery = 魔道
    .aliases = 魔道呪文|魔導
term-column-average = 平均
    .aliases = 平均値|ダイス
term-column-weapon = 武器
    .aliases = 武器名|名称
term-column-rank = SR
    .aliases = ストライクランク
term-column-attack = 攻撃
    .aliases = 命中|命中率|攻撃率|成功率|技能値
term-column-damage = ダメージ
term-column-parry = 受け
    .aliases = 受け率|受け流し
term-column-points = ポイント
    .aliases = 耐久力|耐久値|耐久
term-column-range = 射程
    .aliases = 射程距離
term-column-rate = 発射回数
term-column-round = ラウンド
term-column-location = 部位
    .aliases = 命中部位
term-column-rolls = 出目
    .aliases = 近接|白兵|接近戦|射撃|飛び道具|遠隔
term-column-armour = AP
    .aliases = 鎧|装甲|防具|アーマー
term-column-hit-points = HP
    .aliases = 耐久力|ヒットポイント
term-blow-slashing = 切裂
    .aliases = 切り裂き|斬撃
term-blow-impaling = 突刺
    .aliases = 突き刺し|貫通
term-blow-crushing = 破砕
    .aliases = 打撃|殴打
term-covers-head = 兜
term-covers-arms = 両腕
    .aliases = 腕
term-covers-legs = 両脚
    .aliases = 脚|両足|足
term-covers-limbs = 四肢
    .aliases = 手足
term-covers-torso = 胴部
term-armour-words = 鎧
    .aliases = 防具|装甲|アーマー|点|ポイント|全身|全部位|皮膚|毛皮|鱗|甲羅|外皮|革|革鎧|の皮膚|の毛皮|の鱗|ポイントの皮膚|ポイントの毛皮|ポイントの鱗

sheet-example-value = `STR 13` や `鎧：4` のように書くか、`メモ：…` で残せます。
sheet-example-weapon = 武器は `ブロードソード 70% 1D8+1 受け45%` のように書きます。
sheet-example-skill = 技能は `登はん 50%` のように書きます。
