## The tables that a book can replace, and the words of their rows

term-table-critical-hits = クリティカル
    .aliases = クリティカル表
term-table-fumbles = ファンブル
    .aliases = ファンブル表
term-basic-damage = 基本ダメージ
term-maximum-damage = 最大ダメージ
    .aliases = ダメージ最大
term-ignore-dr = 防護点無視
term-fall-down = 転ぶ
term-drop-weapon = 武器を落とす
term-weapon-flies-back = 武器が自陣後列へ飛ぶ
term-weapon-flies-away = 武器が敵陣後列へ飛ぶ
term-hurt-self = 軽い自傷
term-hit-self = 自分に命中
refusal-bad-multiplier = 「{ $text }」は使えません。基本ダメージの倍率は1行に1つだけ、`基本ダメージ ×1.5` のように0.5刻みで書いてください。
refusal-results-clash = 次の結果は、1行にどれか1つしか書けません：{ $results }
