## The style of a table

term-style = 形式
    .aliases = 表示形式|表示|スタイル
term-rich = リッチ
term-plain = 文字のみ
setting-style = リッチでは色、体力バー、立ち絵を使います。文字のみは読み上げソフトにも向いています。
term-portrait = 立ち絵
    .aliases = 画像|顔|アイコン
refusal-bad-link = 立ち絵には、画像へのhttpsリンクを{ $limit }文字以内で指定してください（例：`https://example.com/ari.png`）。
health-now = { $fighter }・HP { $hp }/{ $max }
    .closed = { $fighter }・{ $look }

## What a form asks

form-which-target = 誰を対象にしますか？
form-which-spell = どの呪文ですか？
form-which-which = どれにしますか？
form-which-weapon = どの武器を使いますか？
form-which-option = どの方法にしますか？
form-which-how = どのようにしますか？
form-which-location = どの部位ですか？
form-which-points = 何ポイントですか？
form-which-roll = どのロールですか？
form-which-modifier = 修正はいくつですか？

## Actions, explained

term-action-list = 行動の一覧
help-actions = { "" }**{ $game }でできる行動**
refusal-help-needs-a-game = 行動はゲームごとに違います。`/encounter start` で卓を開いてから、もう一度どうぞ。

## A flood of events

too-much-to-tell = 出来事が多すぎるため、最後の部分だけを表示します。全体は `/encounter log` で読めます。
