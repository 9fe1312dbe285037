## Buttons and forms

button-why = 内訳
button-more = その他…
button-options = ほかのオプション
button-npcs = GM：NPCはおまかせ
button-act = 行動
button-mine = 自分の状態
button-status = 詳細
button-join = 参加する
button-begin = 戦闘開始
button-dismiss = 解散する
button-rest = このまま休息する
button-agree = 同意する
button-look = 確認する
button-reveal = 公開する

form-verbs = **{ $fighter }**はどうしますか？
form-fighter = どのキャラクターですか？
form-field = { $field }を選んでください。
form-title = { $fighter }：{ $name }
form-more = そのほかの指定
form-back = 戻る
with-figures = { $text }（{ $name }）
nothing-spent = 何も消費せず、ダイスも振っていません。
numbered = { $name }{ $number }
and-others = { $who }ほか{ $count }体
join-which =
    どのキャラクターで参加しますか？
    -# 自作のキャラクターは `/encounter join character:名前 stats:…`
confirm-dismiss = パーティーを負傷の記録ごと解散します。取り消しはできません。残すなら先に `/gm export` を使ってください。
confirm-rest = **時間を進める前に確認してください**
exported = 現在の卓のデータです。`/gm import` で復元できます。
setting = **{ $key }**：{ $value }
server-settings =
    卓のないチャンネルで `/roll` に使うゲーム：**{ $game }**
    チャット入力でのダイス：**{ $chat }**

## The tracker

tracker-before =
    { "" }**{ $game }**・{ $count ->
        [0] まだ誰もいません（`/encounter join`、`/gm add`）
       *[other] `/initiative` で戦闘開始
    }
tracker-round = **第{ $round }ラウンド**・{ $waiting }
tracker-paused = **第{ $round }ラウンド**終了・`/initiative` で次のラウンドへ
tracker-over = **決着**（第{ $round }ラウンド）・`/encounter end` で終了
see-status = …続きは `/encounter status` で確認できます。
cannot-pin = 「メッセージをピン留め」の権限があれば、トラッカーをピン留めできます。
effect-left =
    { $effect }{ $rounds ->
        [0] { "" }
       *[other] （残り{ $rounds }R）
    }

## Why

why-roll = **{ $fighter }**・{ $what }
why-target = （目標{ $target }）
why-base = 基本値 { $base }
why-hidden = （数値は非公開）
why-rulings = { $mark } ルールに記載がないため**Gyojiが独自に裁定**した点：

## Changes to the table

change-start = **{ $game }**・GMは{ $user }です。
change-start-duel = **{ $game }の一騎打ち**
change-import = { $user }がファイルから{ $game }の卓を復元しました。
change-claim = { $user }が**{ $fighter }**を担当します。
change-undo = ↩ 取り消しました：{ $what }
change-redo = ↪ 元に戻しました：{ $what }
change-appoint = { $user }がGMに加わりました。
change-take-over = { $user }がGMを引き継ぎました。
change-speak = { $user }がこの卓の言語を日本語にしました。
change-dismiss = { $user }がパーティーを解散しました。
last-action = 直前の操作
answered-for = GMが{ $fighter }の代わりに選びました。
rolled-again = ↺ 取り消しの後に振り直したダイスです。

## Events that every game has

event-round-began = { "" }
event-finished =
    { $winner_id ->
        [none] **決着：引き分け**
       *[other] **決着：{ $winner }の勝利**
    }
event-joined = **{ $fighter }**が参戦（{ $side }）
event-left = **{ $fighter }**が退場しました。
event-ended = **戦闘を終了しました。** パーティーは負傷を引き継いで卓に残ります。
event-defaulted = -# GMが既定の行動で進めました：{ $fighters }
event-value-changed = **{ $fighter }**の{ $key }：{ $secret_before } → **{ $secret_after }**
    .closed = GMが**{ $fighter }**のデータを変更しました。
event-setting-changed = 設定を変更しました。{ $key }：**{ $value }**
event-effect-began =
    { "" }**{ $fighter }**に{ $effect }の効果{ $rounds ->
        [0] { "" }
       *[other] （{ $rounds }ラウンド）
    }
    .closed = **{ $fighter }**に{ $effect }の効果
event-effect-ended =
    .note = { $fighter }の「{ $effect }」が終了

## Duels

proposal = { $opponent } { $user }からの提案：{ $what }
proposal-undo = 直前の操作を取り消す
proposal-redo = 取り消した操作を元に戻す
proposal-configure = { $key }を{ $value }にする
proposal-speak = 言語を{ $language }にする
proposal-next = 待っている選択を既定の行動で進める
proposal-end = 戦闘を終了する
proposal-dismiss = 卓を解散する
proposal-appoint = { $user }をGMにする
proposal-remove = { $fighter }を退場させる
proposal-edit = { $fighter }の{ $key }を{ $value }にする
proposal-damage =
    { $fighter }{ $location_id ->
        [none] { "" }
       *[other] の{ $location }
    }に{ $amount }点のダメージ{ $type_id ->
        [none] { "" }
       *[other] （{ $type }）
    }
proposal-heal = { $fighter }を{ $amount }点回復する
proposal-affect = { $fighter }に{ $name }（{ $modifiers }）をかける
proposal-rest = { $minutes }分の時間を進める
agreed = ✓ 同意しました。

## Faults

error-unexpected = 予期しないエラーが起きました。卓の状態は変わっていません。もう一度お試しください。
error-after-saving = 操作は保存されましたが、表示に失敗しました。`/encounter status` で現在の状態を確認できます。
