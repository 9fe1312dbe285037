## Checks against something

term-wins = 勝ち
term-ties = 引き分け
term-loses = 負け
contest =
    { "" }**{ $standing_id ->
        [wins] { $fighter }の勝ちです。
        [loses] { $fighter }の負けです。
       *[ties] 引き分けです。
    }**
ask-against = （対抗する値：{ $number }）
    .rival = （{ $fighter }の{ $skill }に対抗）
ask-cannot-act = いまは行動できません
ask-lacks-skill = この技能がなく、技能なしでは判定できません
refusal-bad-against = 「{ $text }」は数値でもキャラクターでもありません。`13`、`トロウル`、`トロウルのSTR` のように入力してください。
refusal-against-oneself = 自分自身との対抗判定はできません。
refusal-against-needs-a-skill = その判定には、数値ではなくシートの技能を指定してください。

## Several fighters, surprise and ambush

term-everyone = 全員
term-random = ランダム
term-flees = 逃走
term-surrenders = 降伏
term-minor = 雑魚
term-gm-dice = GMのダイス
term-sheet-dice = シートの値
rolled-gm-dice = -# { $fighter }への出目は{ $total }です。
rolled-sheet-dice = -# { $fighter }の{ $subject }を振りました：{ $total }
event-minor-dropped = { "" }**{ $fighter }**は倒れました。
event-unmasked = 隠れていた**{ $fighter }**が姿を現しました！
event-retracted =
    { $again ->
        [yes] GMが**{ $fighter }**の行動を宣言し直させます。
       *[no] GMが**{ $fighter }**の行動を取り消しました。
    }
proposal-surprise = { $side }に不意打ちを受けさせる
proposal-retract = { $fighter }の行動を取り消す
refusal-nobody-on-side = 「{ $side }」の陣営には、立っている者がいません。
refusal-amount-or-dice = `amount`（例：5）か `dice`（例：`2D6`）の、どちらか一方を指定してください。
refusal-cannot-leave-fallen = 倒れた者は逃走も降伏もできません。退場させるには `how` を省いてください。
refusal-nothing-declared = { $fighter }には、宣言済みで未解決の行動がありません。済んだ行動は `/gm undo` で取り消せます。
refusal-dice-for-a-weapon = 「{ $text }」が{ $weapon }のダメージか技能か分かりません。ダメージなら武器名の後に `.ダメージ` を付け、技能なら数値で入力してください。

## Ammunition

term-counter = カウンター
event-shot-spent =
    .note = { $fighter }の{ $counter }：残り{ $left }
refusal-out-of-ammunition = { $fighter }の{ $weapon }には矢弾が残っていません。別の武器を使うか、`/counter` で補充してください。

## Experience

term-experience = 経験点
mark-earned = 経験を得ました：{ $mark }
event-earned = -# { $fighter }は経験を得ました：{ $mark }
event-adventure-ended = { "" }**成長**
event-awarded = { "" }**{ $fighter }**は{ $points }点を得て、**{ $total }点**になりました。
button-save-characters = 自分のライブラリに保存
proposal-award-experience = 全員に経験を与える
refusal-experience-needs-points = 1人あたりの点数を `points` で指定してください。
