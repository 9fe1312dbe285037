## Ticks

mark-earned = 経験チェック：{ $mark }
event-earned = -# { $fighter }の{ $mark }に経験チェックが付きました。
status-ticks = 経験チェック：{ $skills }
status-experience-rolls = `/act` で振れる経験ロール：{ $skills }

## Experience rolls

event-rolls-opened =
    { $skills_count ->
        [0] **{ $fighter }**には経験チェックがありません。
       *[other] **{ $fighter }**が振れる経験ロール：{ $skills }
    }
event-rolled-for-gain =
    { "" }**{ $fighter }**の{ $skill }は{ $succeeded ->
        [yes] { $before }から**{ $after }**に上がりました
       *[no] { $before }のままです
    }（結果{ $total }、{ $needed }{ $skill_id ->
        [pow] 以下
       *[other] 以上
    }で成功）。
rolled-experience-roll =
    .ruling = 未確認：1D100に分野修正値を足して、技能値か100を超えれば成長します。上昇量は1D6か、固定の3です。
rolled-pow-gain-roll =
    .ruling = 未確認：成功率は（POWの上限−POW）×5です。上限と上昇量は設定で変えられます。
verb-grow = 経験ロール
    .hint = 経験チェックごとに1回振ります。技能が高いほど上がりにくくなります。
term-way = 振り方
term-all-by-the-die = まとめて振る（上昇量は1D6）
term-all-flat = まとめて振る（固定で+3、POWは+1）
term-one-at-a-time = 1つずつ振る
term-gain = 上昇量
term-by-the-die = ダイスで決める（技能は1D6）
term-flat-gain = 固定（+3、POWは+1）
term-experience-roll = 経験ロール
term-pow-gain-roll = POW成長ロール
term-category-modifier = 分野修正値
refusal-no-experience-rolls = { $fighter }が振れる経験ロールはありません。技能に成功すると経験チェックが付き、GMの `/gm experience` の後に振れます。
refusal-experience-has-no-points = ルーンクエストに経験点はありません。`points` を外すと、各プレイヤーがチェックの付いた技能の経験ロールを振れます。

## Settings

term-pow-gain = POWの上昇量
setting-pow-gain = POWが成長するときに振るダイスです（未確認）。
term-1d3-1 = 1D3−1
term-1d3 = 1D3
term-pow-tick-chance = POWチェックの成功率上限
setting-pow-tick-chance = この成功率以下で抵抗を破ると、POWに経験チェックが付きます（未確認）。
term-pow-limit = POWの上限
setting-pow-limit = POWが成長できる上限です（未確認）。
