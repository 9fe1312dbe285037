local-welcome =
    Discordの代わりに端末で本物のボットを動かしています。スラッシュコマンド（Tabで補完）かボタンの番号を入力してください。
    `next` おまかせで進める・`seat 名前` 席の切り替え（{ $text }）・`tracker` 状況・`quit` 終了
local-keys = 番号：ボタン・/：コマンド・next：おまかせ・tracker：状況・quit：終了
local-private = { $name }だけに表示
local-edited = 編集済み
local-tracker = トラッカー
local-saved = { $name } に保存しました
local-type = { $name }を入力してください
local-no-button = { $text }番のボタンはありません。
local-button-gone = { $text }番のボタンがあったメッセージは、すでに削除されています。
local-no-answer = Discordの制限時間内に、ボットが応答しませんでした。
local-not-possible = Discordでは送信できない入力です。{ $text }
local-unknown = スラッシュコマンド、ボタンの番号、next、seat 名前、tracker、quit のいずれかを入力してください。
local-portrait = -# 立ち絵：{ $text }
local-ago = { $text }前
local-ahead = { $text }後
local-span =
    .second = { $count }秒
    .minute = { $count }分
    .hour = { $count }時間
    .day = { $count }日
    .month = { $count }か月
    .year = { $count }年

reference-opening =
    # コマンド一覧

    太字のオプションは必須です。このページは `make reference` がボットのコマンド定義から生成します。
reference-top = 単独のコマンド
reference-columns = | コマンド | 内容 | オプション |
