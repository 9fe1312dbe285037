## Buttons and forms

button-why = 内訳
button-more = その他…
button-other = ほかの使い方…
button-never-mind = やめる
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
form-holds = { $form } 選ぶ間、進行は止まります。
form-pick = { $name }：{ $text }
form-back = 戻る
with-figures = { $text }（{ $name }）
nothing-spent = 何も消費せず、ダイスも振っていません。
numbered = { $name }{ $number }
and-others = { $who }ほか{ $count }名
join-which =
    どのキャラクターで参加しますか？
    -# 自作のキャラクターは `/encounter join character:名前 stats:…`
confirm-dismiss = パーティーを負傷の記録ごと解散します。取り消しはできません。残すなら先に `/gm export` を使ってください。
confirm-rest = **時間を進める前に確認してください**
exported = 現在の卓のデータです。`/gm import` で復元できます。
setting = **{ $key }**：{ $value }
server-settings =
    既定のゲーム：**{ $game }**
    新しい卓の言語：**{ $language }**
    GMロール：{ $role }
    チャットでのロール：**{ $chat }**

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
change-start-duel = **{ $game }の模擬戦：**{ $fighters }
change-import = { $user }がファイルから{ $game }の卓を復元しました。
change-claim = { $user }が**{ $fighter }**を担当します。
change-undo = ↩ 取り消しました：{ $what }
    .verb = ↩ { $fighter }の{ NOUN($what) }を取り消しました。
    .unnamed = ↩ 直前の操作を取り消しました。
change-redo = ↪ 元に戻しました：{ $what }
    .verb = ↪ { $fighter }の{ NOUN($what) }を元に戻しました。
    .unnamed = ↪ 取り消した操作を元に戻しました。
change-appoint = { $user }がGMに加わりました。
change-take-over = { $user }がGMを引き継ぎました。
change-speak = { $user }がこの卓の言語を日本語にしました。
change-dismiss = { $user }がパーティーを解散しました。
answered-for = GMが{ $fighter }の代わりに選びました。
rolled-again = ↺ 取り消しの後に振り直したダイスです。

## Events that every game has

event-turned-to = { "" }
event-round-began = { "" }
event-finished =
    { $winner_id ->
        [none] **決着：引き分け**
       *[other] **決着：{ $winner }の勝利**
    }
event-joined = **{ $fighter }**が{ $side }に加わりました。
event-left =
    { "" }**{ $fighter }**が{ $how_id ->
        [flees] 逃走
        [surrenders] 降伏
       *[none] 退場
    }しました。
event-ended = **戦闘を終了しました。** パーティーは負傷を引き継いで卓に残ります。
event-minutes-passed = **{ $minutes }分が経過しました。**
event-defaulted = -# GMが既定の行動で進めました：{ $fighters }
event-value-changed =
    { $switches_on ->
        [yes] **{ $fighter }**の{ $switch }
       *[no] **{ $fighter }**の{ $key }：{ $secret_before } → **{ $secret_after }**
    }
    .closed = GMが**{ $fighter }**のデータを変更しました。
event-setting-changed = ⚙ 「{ $key }」を**{ $value }**にしました。
event-effect-began =
    { "" }**{ $fighter }**に「{ $effect }」{ $until_id ->
        [none] { $rounds ->
                [0] { "" }
               *[other] （{ $rounds }ラウンド）
            }
       *[other] （{ $whose }の{ $rounds ->
                [1] { "" }
               *[other] { $rounds }回目の
            }手番の{ $until }まで）
    }
    .closed = **{ $fighter }**に「{ $effect }」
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
proposal-affect = { $fighter }に「{ $effect }」（{ $modifiers }）をかける
    .bare = { $fighter }に「{ $effect }」をかける
proposal-set-up = 進行を{ $pace }に、NPCの操作を{ $npcs }にする
proposal-rest = { $minutes }分の時間を進める
agreed = ✓ 同意しました。

## Faults

error-unexpected = 予期しないエラーが起きました。卓の状態は変わっていません。もう一度お試しください。
error-after-saving = 操作は保存されましたが、表示に失敗しました。`/encounter status` で現在の状態を確認できます。

## Amending, holding, and players' own affairs

event-amended =
    ✎ { $payer_id ->
        [none] GM
       *[other] **{ $payer }**
    }が{ $kind_id ->
        [reroll] { $fighter }の{ $purpose }を振り直しました
        [shift] { $fighter }の{ $purpose }を{ SIGNED($amount) }ずらしました
        [set] { $fighter }の{ $purpose }の出目を{ $amount }にしました
       *[other] { $kind }にしました
    }。直前の結果はこちらに置き換わります。
    .closed =
        ✎ { $payer_id ->
            [none] GM
           *[other] **{ $payer }**
        }が{ $fighter }の{ $purpose }を修正しました。直前の結果はこちらに置き換わります。
event-held = ✋ **{ $fighter }**「待った！」進行を止めています。
event-released = 進行を再開します。
event-counted = **{ $fighter }**の{ $name }：{ $before } → **{ $after }**
    .closed = GMが**{ $fighter }**の値を変更しました。
event-entrusted =
    { "" }**{ $fighter }**は{ $away ->
        [yes] 離席中です。自動で行動します。
       *[other] { $defence_id ->
                [none] 防御をその都度選びます。
                [best] 自動で防御します。
               *[other] 自動で防御します（できるときは{ $defence }）。
            }{ $rolls ->
                [yes] 強制ロールは自動で振ります。
               *[other] { "" }
            }
    }
verb-hold = 待った！
    .hint = 再開するまで進行を止めて、考える時間を取ります。
verb-release = 再開
    .hint = 「待った」を解いて進行を再開します。
tracker-held = **第{ $round }ラウンド**・✋ { $who }の「待った」
roll-name = { $fighter }：{ $what } { $total }
    .closed = { $fighter }：{ $what }
why-amended = （修正済み）
mark-undo = ↩ 取り消し済み
    .in-part = ↩ 一部取り消し済み
mark-redo = ↪ 復元済み
    .in-part = ↪ 一部復元済み
mark-amend = ✎ 後の結果に置き換え済み
    .in-part = ✎ 一部を後の結果に置き換え済み

## A deed in words

verb-go-on = 進める
    .hint = GMの処理を終えて先へ進めます。
step-ask-gm = { $who }の行動をGMが処理中
ask-gm =
    { "" }**GM：{ $fighter }の行動を処理してください：** { $text }
    -# `/gm heal`、`/gm damage`、`/gm effect` を使ってから先へ進めます。
duel-challenge = { $opponent } { $user }が**{ $name }**で{ $game }の模擬戦を申し込みました。
duel-declined = { $user }が模擬戦を見送りました。
button-accept = { $name }で受ける
button-decline = 見送る
button-rematch = 再戦

## The GM's table

event-shown =
    { $appears ->
        [yes] **{ $fighter }**が姿を現しました{ $numbers ->
                [yes] （数値も公開）
               *[other] { "" }
            }。
       *[other] **{ $fighter }**の数値を{ $numbers ->
                [yes] 公開
               *[other] 非公開に
            }しました。
    }
change-revoke = { $user }はこの卓のGMではなくなりました。
change-move = { $user }が{ $origin }から卓をここへ移しました。
move-which = どの卓をこのチャンネルへ移しますか？
button-fetch = { $number }番をここへ
button-end = 戦闘を終了する
button-roll = 振る
confirm-end = 決着はまだついていません。終了しますか？敵は退場し、パーティーは残ります。`/gm undo` で元に戻せます。
ask-everyone =
    { "" }**全員判定：{ $skill }{ $modifier ->
        [0] { "" }
       *[other] { " " }{ SIGNED($modifier) }
    }**
confirm-forget-server = このサーバーのすべての卓、ログ、シークレットロール、設定を削除します。各プレイヤーのライブラリは残ります。元には戻せません。
forgotten = 削除しました。

proposal-other = GM用の操作「{ $command }」（{ $values }）
recovered = 保存済みの結果ですが、返信が届かなかったようなので再掲します（重複の可能性あり）。
declined = ✕ 見送りになりました。
done = ✓ 完了しました。
answered = 回答済み
tracker-under-way = **第{ $round }ラウンド**
ask-in-secret = { $place }で、隠れているキャラクターの選択を待っています。そのチャンネルで `/act` か `/gm next` を使ってください。プレイヤーには何も表示されていません。

## What Gyoji lacks in a channel

lack-bot-user = このサーバーにはコマンドだけが追加され、**ボットユーザー**がいないため、トラッカーを表示できません。プレイは続けられ、状況は `/encounter status` で確認できます。`gyoji doctor` が表示するリンクから招待し直すと解決します。
lack-view-channel = ここでは**チャンネルを見る**（View Channel）の権限がないため、トラッカーを表示できず、15分より前の問いかけも消せません。プレイは続けられ、状況は `/encounter status` で確認できます。このチャンネルやスレッドにGyojiを追加すると解決します。
lack-send-messages = ここでは**メッセージを送信**（Send Messages）の権限がないため、トラッカーを表示できません。プレイは続けられ、状況は `/encounter status` で確認できます。
lack-send-messages-in-threads = ここでは**スレッドでメッセージを送信**（Send Messages in Threads）の権限がないため、トラッカーを表示できません。プレイは続けられ、状況は `/encounter status` で確認できます。
lack-pin-messages = ここでは**メッセージをピン留め**（Pin Messages）の権限がないため、トラッカーをピン留めできません。
lack-read-message-history = ここでは**メッセージ履歴を読む**（Read Message History）の権限がないため、トラッカーをピン留めできません。
lack-pins = このチャンネルにはピン留めできないため、トラッカーはピン留めされません。状況は `/encounter status` で確認できます。

## Proposals from players

proposal-join = **{ $name }**（{ $side }）で戦闘に加わる（{ $values }）
proposal-return = **{ $name }**（{ $side }）を戦闘に復帰させる
proposal-leave = { $fighter }を戦闘から退場させる（向けられている攻撃などは無効になります）
duel-which = どのキャラクターで戦いますか？この一覧はあなたにだけ表示されています。
button-accept-own = 自分のキャラクターで受ける…
