## Settings

term-pace = 進行
term-live = リアルタイム
term-post = 置き卓
term-reminder = リマインダー
term-deadline = 締め切り
term-clock-paused = 時計の一時停止
setting-pace = リアルタイムではその都度たずねます。置き卓では全員が1ラウンド分の行動をまとめて決めます。
setting-reminder = 待っている相手に1回だけ通知するまでの時間：`30分`、`12時間`、`オフ`
setting-deadline = 既定の行動で進めるまでの時間：`90秒`、`1日`、`オフ`
setting-clock-paused = 設定は残したまま、リマインダーと締め切りを止めます。
duration =
    { $count }{ $unit_id ->
        [d] 日
        [h] 時間
        [m] 分
       *[s] 秒
    }
refusal-bad-duration = 「{ $text }」は10秒から30日までの時間として読めません。`10秒`、`5分`、`1時間30分`、`2日`、`オフ` のように書いてください。
set-up = GM：遊び方を選ぶ
set-up-choice =
    { $pace_id ->
        [post] 置き卓
       *[live] リアルタイム
    }：{ $npcs_id ->
        [auto] NPCはすべて自動
        [defend] NPCは防御だけ自動
       *[manual] NPCはGMが操作
    }

## Orders

step-planning = { $who }の行動予約を待っています
planning = **第{ $round }ラウンドの行動を決めてください** { $who }
    .ready = 決定済み：{ $who }
    .recap = 前回の行動からの出来事は `/me recap` で読めます。
order-for = { $fighter }：{ $text }
button-keep-attacking = 負傷するまで攻撃を続ける
button-ask-me-then = 手番が来たら決める
button-give-as-order = 次の手番に予約：{ $text }
button-order-an-action = 次の行動を予約する
button-next-round = 次のラウンドへ
order-given = -# 予約しました。実行されるまで誰にも見えません。変更は `/me orders` でできます。
orders-now = **{ $fighter }**に予約はありません。手番が来たらたずねます。
    .action = **{ $fighter }**の予約：{ $text }
    .lapsed = **{ $fighter }**には予約がありますが、今の状況では実行できません。
plan-given =
    { "" }**{ $fighters }**：{ $plan_id ->
        [ask] 予約なし。手番が来たらたずねます。
       *[other] { $until_id ->
                [hurt] 負傷するまで
                [friend-falls] 味方が倒れるまで
                [newcomer] 新手が現れるまで
                [anything] 負傷するか、味方が倒れるか、新手が現れるまで
               *[never] 戦闘が終わるまで
            }{ $plan_id ->
                [defend] 防御
               *[attack] 攻撃
            }を続けます。
    }
choice-plan-attack = 攻撃を続ける
choice-plan-defend = 防御を続ける
choice-plan-ask = 毎回たずねる
choice-until-hurt = 負傷したとき
choice-until-friend-falls = 味方が倒れたとき
choice-until-newcomer = 新手が現れたとき
choice-until-anything = そのどれかが起きたとき
choice-until-never = たずねない
term-has-orders = 予約あり
event-order-lapsed = -# { $fighter }の予約は実行できなくなりました。
event-plan-ended =
    -# { $reason_id ->
        [hurt] 負傷した
        [friend-falls] 味方が倒れた
       *[newcomer] 新手が現れた
    }ため、{ $fighter }の方針は終了しました。
refusal-cannot-be-ordered = それは予約できません。そのときが来てから行ってください。
habits-also =
    -# { $asks ->
        [yes] 置き卓でも防御のたびにたずねます。
       *[other] 置き卓では防御を自動で行います。
    }{ $declines ->
        [yes] 割り込みの機会はすべて見送ります。
       *[other] { "" }
    }

## The clock

waiting-since = 待ち始め：{ $when }
waiting-until = 締め切り：{ $when }
clock-is-paused = 時計は一時停止中
reminder = { $who }を待っています。
event-time-ran-out = -# 時間切れのため、{ $fighters }は既定の行動をとりました。GMは `/gm undo` で取り消せます。
clock-paused-itself = 締め切りが3回続けて過ぎたので、誰かが操作するまで時計を止めます。
refusal-nobody-awaited = チャンネルから見える範囲に、待っている相手はいません。

## Catching up

recap = **前回の行動からのあらすじ**
    .cut = **前回の行動からのあらすじ（最新の部分）** 全体は `/encounter log` で読めます
    .nothing = 前回の行動から何も起きていません。
    .pruned = **記録に残っている分のあらすじ** 古い記録は削除されています
awaited-at = { $place }・第{ $round }ラウンド・{ $who }の番です
awaited-nowhere = あなたを待っている卓はありません。
