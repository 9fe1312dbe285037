## The ready-made powers

term-energy-bolt = エネルギー・ボルト
term-enchant-weapon = エンチャント・ウェポン
term-protection-spell = プロテクション
term-counter-magic = カウンター・マジック
term-sleep-cloud = スリープ・クラウド
term-dispel-magic = ディスペル・マジック
term-fire-weapon = ファイア・ウェポン
term-enchant-dexterity = フィジカル・エンチャント（器用度）
term-enchant-agility = フィジカル・エンチャント（敏捷度）
term-enchant-strength = フィジカル・エンチャント（筋力）
term-lightning = ライトニング
term-fireball = ファイアボール
term-paralyze = パラライズ
term-blizzard = ブリザード
term-fire-bolt = ファイア・ボルト
term-snare = スネア
term-will-o-wisp = ウィル・オー・ウィスプ
term-shade = シェイド
term-hold-spell = ホールド
term-fanaticism = ファナティシズム
term-mute = ミュート
term-stone-blast = ストーン・ブラスト
term-healing-spell = ヒーリング
term-valkyrie-javelin = バルキリー・ジャベリン
term-cure-wounds = キュアー・ウーンズ
term-force-spell = フォース
term-transfer-mental-power = トランスファー・メンタルパワー
term-holy-weapon = ホーリー・ウェポン
term-holy-light = ホーリー・ライト
term-cure-poison = キュアー・ポイズン

## Casting

term-boost = 達成値の拡大
term-duration = 持続時間の拡大
term-goblin-shaman = ゴブリン・シャーマン
term-weapon-spell = 武器への付与
status-power = { $spell }：{ $text }・精神点{ $cost }
term-key-lost-to-resistance = 抵抗で下がるキー
    .aliases = 抵抗で下がるキーナンバー
term-certainty = 確実性の拡大
term-amount = 注ぎ込む点数
term-undead = アンデッド
term-undead-only = アンデッド限定
term-holy-key = 対アンデッドのキー
term-cost-divisor = 消費を割る値
term-skill-margin = 技能レベルの差
term-expansion-costs = 拡大の消費
term-multiplied = 掛け合わせる
term-added = 足し合わせる
term-weapon-spells-add = 武器への付与の累積
setting-key-lost-to-resistance = 「効果減少」の呪文に抵抗したとき下がるキー。10という値は未確認です。
setting-cost-divisor = 基本消費を割る値。魔力（未確認）か、技能レベルの差（技能−呪文レベル＋1）。
setting-expansion-costs = 2倍と3倍の拡大を併用したとき、6倍（掛け合わせる、未確認）か4倍（足し合わせる）か。
setting-weapon-spells-add = 異なる武器への付与が累積するかどうか。累積しないという点は未確認です。
