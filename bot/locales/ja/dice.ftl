roll-margin = { $level }（成功度{ SIGNED($margin) }）
secret-made = { $user }がシークレットダイスを振りました。
secret-revealed = -# { $user }がシークレットダイスを公開しました。

dice-empty = `2D6+3`、`1D100<=50`、`K20+5` のようにダイス式から書き始めてください。
dice-unexpected = ここに「{ $found }」は書けません。コメントは `2D6+3 攻撃` のように空白の後に書いてください。
dice-unfinished = 式が途中で終わっています。`2D6+3>=7` のように数値かダイスを続けてください。
dice-unclosed-bracket = かっこが閉じていません。`)` を足してください。
dice-label = 数値の `[ ]` は K・R・U の後にだけ書けます。ラベルには言葉を入れてください：`2d6[炎]`
dice-decimal = ここには整数を入れてください。
dice-ambiguous-keep = ツールによって意味が異なる書き方です。{ $example } のことですか？
dice-dice-not-allowed = ここにダイスは書けません。先に振って、その数値を入れてください。
dice-division-by-zero = 0で割ることはできません。割る数を見直してください。
dice-no-dice = `1D6` のように、ダイスは1個以上にしてください。
dice-no-sides = `1D6` のように、面数は1以上にしてください。
dice-negative-keep = 残す・除く個数に負の数は使えません。例：`4D6KH3`
dice-repeated-modifier = 同じ指定が2回あります。1つにしてください。
dice-two-digit-modifier = D66に付けられるのは並べ方（A・D・N）だけです。例：`D66A`
dice-endless = すべての出目で振り足すため終わりません。条件を見直してください。
dice-no-threshold = { $example } のように振り足す条件を指定してください。
dice-extra-threshold = 振り足し条件はR・Uにひとつだけ指定できます。例：`4R6[6]>=5`
dice-mixed-pool = `2B6+3B10` のように同じ種類のダイスだけを足せます。修正値を付けられるのはUだけです。
dice-choice-form = `choice[A,B,C]` の形で入力してください。
dice-choice-items = 選択肢は2個以上{ $limit }個までです。`choice[A,B]` のようにカンマで区切ってください。
dice-choice-number = 選ぶ個数は1から{ $limit }までにしてください。
dice-repeat-count = 繰り返しは1回から{ $limit }回までです。例：`x3 2D6`
dice-nested-repeat = 繰り返しは重ねられません。`x6 2D6` のようにまとめてください。
dice-rating-form = レーティング表は `K20+5@10` の形で入力してください（目標値は付けられません）。
dice-rating-key = キーナンバーは0から{ $limit }までです。
dice-rating-critical = クリティカル値は{ $limit }以上にしてください。
dice-later-edition = ソード・ワールド2.0以降の記法です。Gyojiは初版のみ対応しています。
dice-too-long = ダイス式は{ $limit }文字までです。
dice-too-deep = かっこの入れ子は{ $limit }段までです。
dice-too-many-dice = 一度に振れるダイスは{ $limit }個までです。
dice-too-many-sides = ダイスの面数は{ $limit }までです。
dice-number-too-large = 数値と合計は{ $limit }桁までです。
dice-unknown-system = そのゲームはありません。候補：{ $known }
dice-more-formula = 式の続きのように見えます。{ $example } のことですか？コメントにするには、前に `#` を付けてください。
dice-none = ダイスがないため、あなたにだけ表示しています。計算を投稿するには `C(1+2)` と入力してください。

## Which way a roll was read

dice-note-explode-compare = 最大の目で振り足し、合計を { $found } と比べました。その目で振り足すには { $example } と書きます。
dice-note-percentile = `d%` は1〜100として振りました。
dice-note-two-digits = `D66` は6面ダイス2個を十の位と一の位として読みました。
dice-note-count = 合計を比べました。成功した個数を数えるには { $example } と書きます。
dice-note-division = 割り算は、その都度切り捨てました。
dice-note-order = 振り直し、振り足し、残すダイスの選択の順に処理しました。
dice-note-not-added = { $found } はコメントの一部なので、加えていません。
dice-note-times = ダイスの後の `x` は掛け算です。繰り返すには `x3 2d6` のように前に書きます。
dice-note-sides-in-brackets = かっこの中の数は、ダイスの面数として読みました。
