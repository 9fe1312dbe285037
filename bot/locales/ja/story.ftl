## Speech

command-say = キャラクターとしてセリフを言います
    .text = セリフ（200文字まで）
    .fighter = 誰のセリフか（複数のキャラクターを担当している場合）
option-say = その瞬間に言うセリフ

speech =
    { $unseen ->
        [yes] **謎の声**
       *[other] **{ $name }**
    } *「{ $text }」*
event-said = *「{ $text }」*
event-spoke =
    { $unseen ->
        [yes] **謎の声**
       *[other] **{ $speaker }**
    } *「{ $text }」*
event-unsaid = { "" }
said-unseen = { $fighter }は隠れているため、プレイヤーには「謎の声」として伝わります。
line-kept = セリフ：「{ $text }」
line-waits = セリフ「{ $text }」は、実行の瞬間まで誰にも伝わりません。
refusal-bad-speech = セリフは1〜{ $limit }文字で入力してください。発言も行動もしていません。

## Replays

option-evening = セッション全体（最後に6時間以上空いたところから、戦闘の合間も含む）
replay-ready =
    { $secrets ->
        [yes] GM用のリプレイです。**隠れているキャラクターや非公開の数値を含みます**。
       *[other] プレイヤーに見えていた情報だけのリプレイです。そのまま共有できます。
    }
replay-title =
    { $game } リプレイ{ $secrets ->
        [yes] （GM用）
       *[other] { "" }
    }
replay-fight =
    第{ $number }戦{ $count ->
        [0] { "" }
       *[other] ：{ $foes }
    }
replay-health = ラウンドごとの残り体力
replay-axis = ラウンド終了時
replay-legend = 破線は見た目の様子（無傷・負傷・重傷・戦闘不能）だけを表します。
replay-before = 戦闘前
replay-round = 第{ $round }ラウンド
replay-after = 戦闘後
replay-interlude = 幕間
replay-injuries = 残った傷
replay-cut = 長すぎるため、冒頭を省略しています。
replay-pruned = 古い記録は削除されているため、残っている分から始まります。
replay-footer = 進行：Gyoji
injury-wounds = 負傷中（残り{ $hp }/{ $most }）
injury-drained = { $key } −{ $amount }
injury-at = { $location }：{ $injury }

## Forgetting

confirm-forget-me = ライブラリ、保存した効果、シークレットロール、リプレイ用に残したあなたのセリフとロールを削除し、すべての卓からあなたのIDを消します。戦闘の記録は卓に残ります。元には戻せません。
