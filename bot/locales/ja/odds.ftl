odds-mean = 期待値 { $text }
odds-each = { $count }回それぞれの確率です。
odds-at-least-one = 1回以上成功する確率は{ $chance }。
odds-exact = 厳密な値です。
odds-cut-short = 厳密な値です（振り足しは、項ごとに1億分の1未満の部分を打ち切っています）。
odds-sampled = { $count }回の試行による推定です（確率の誤差は95%信頼で±{ $text }ポイント以内）。
odds-attack = **{ $fighter } → { $target }**
odds-plain = 通常
odds-row = **{ $label }** 命中{ $hit }・期待ダメージ{ $harm }・倒す{ $down }
    .closed = **{ $label }** { $figures }・命中時{ $raw }点
    .none = **{ $label }** { $figures }・単独ではダメージなし
odds-spells = { "" }**{ $fighter }の有力な呪文**
    .method = いま妨害されずに唱えた場合です。行使判定と抵抗を含みます。
odds-spell = { "" }**{ $power }**（{ $target }）効く確率{ $hit }
    .harm = 期待ダメージ{ $harm }・倒す{ $down }
    .closed = { "" }**{ $power }**（{ $target }）{ $figures }
odds-defence = 相手は既定の防御をするものとし、期待ダメージは外れも含みます。
odds-closed = { $target }の数値は非公開なので、自分の成功率と、防具を引く前のダメージ（試行による推定）だけを表示しています。
forecast-wins =
    { $side_id ->
        [none] 引き分け
       *[other] **{ $side }**の勝利
    } **{ $chance }**
forecast-length = 決着は平均{ $text }ラウンド目（多くは{ $low }〜{ $high }）
forecast-fighter = **{ $fighter }** 戦闘不能{ $falls }・死亡{ $dies }
forecast-runs = { $count }回試行、かっこ内は95%信頼区間。戦闘不能と死亡は最終ラウンド終了時のものです。
forecast-fewer-runs = 時間内に{ $asked }回中{ $count }回しか試行できませんでした（かっこ内は95%信頼区間）。エクスポートして `gyoji simulate` を使えば制限はありません。
forecast-so-far = ⏳ **{ $asked }回中{ $count }回の途中経過です。** 数字はこのあと更新されます。
forecast-untried = 全員が既定の行動を取りました。一度も使われなかったもの：{ $verbs }
forecast-options = 戦闘オプションやスタンス
term-odds = 攻撃の確率表示
setting-odds = プレイヤーが `/odds` で攻撃を比較できるかどうか。
dice-nothing-to-count = そのロールには合計がありません。`5B6>=4` のように目標値を付けてください。
refusal-odds-are-off = GMが攻撃の確率表示をオフにしています。`2d6>=7` のようなダイス式なら計算できます。
refusal-no-attack-to-weigh = 今は攻撃できる場面ではありません。自分の番に実行するか、`2d6>=7` のようなダイス式を指定してください。
refusal-nothing-to-simulate = シミュレーションには、行動できるキャラクターが2陣営以上に必要です。
refusal-one-job-each = 前の計算やファイルの処理がまだ終わっていません。少し待ってください。
refusal-workers-busy = ほかの処理で混み合っています。数秒後にもう一度お試しください。
refusal-too-heavy = 時間がかかりすぎたため中断しました。規模を小さくしてお試しください。
refusal-too-much-at-once = 一度に起こる出来事が{ $limit }件を超えるため、何も実行しませんでした。キャラクターを減らすか、`/gm settings` で `npcs` を `manual` にしてください。
command-odds = ダイスの確率、または攻撃の選択肢ごとの期待値
    .expression = 例：2d6>=7（省略すると自分の攻撃）
command-gm-simulate = この戦闘を何度も最後まで試して勝率を調べる
    .runs = 試行回数（省略すると1000）
