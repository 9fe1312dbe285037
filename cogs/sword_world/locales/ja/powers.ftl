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
term-cure-poison = キュアー・ポイズン

## Casting

term-boost = 達成値の拡大
term-duration = 持続時間の拡大
term-goblin-shaman = ゴブリン・シャーマン
term-weapon-spell = 武器への付与
status-power = { $spell }：{ $text }・精神点{ $cost }
term-key-lost-to-resistance = 抵抗で下がるキーナンバー
