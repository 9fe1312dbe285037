## The start of a fight

event-flesh-rolled =
    .note = { $fighter }：このシナリオの［血と肉］は{ $fp }
event-order-set = **行動順：**{ $fighters }
    .ruling = イニシアティヴのダイスと高い順に行動することは、GMが変更できる初期値です。
event-checked =
    { $fighter }の{ $means }：出目 **{ $total }**／目標値 { $goal }{ $modifier ->
        [0] { "" }
       *[other] （修正{ SIGNED($modifier) }込み）
    }で{ $outcome_id ->
        [critical] **クリティカル**
       *[other] { $outcome }
    }
    .closed =
        { $purpose_id ->
            [attack] { "" }
           *[other] { $fighter }の{ $means }：{ $outcome }
        }
    .ruling = ワザは修正値を能力値に足します。達成値・クリティカル・ファンブル・同値の扱いは卓の設定によります（`/bb defaults`）。

## Timing

event-passed = -# { $fighter }は何もしません。
event-turn-spent = -# { $fighter }はこのラウンドの行動をリアクションで消費しています。
    .ruling = 待機は次の自分の番まで続き、ラウンドをまたいでリアクションするとそのラウンドの行動を消費します。
event-waited = **{ $fighter }**はリアクション待機に入りました。
event-reacted =
    ⚡ **{ $fighter }**が{ $way_id ->
        [sin] 罪で割り込み
        [love] { $giver }の愛で割り込み
        [waiting] 待機からリアクション
        [simultaneous] 同時行動でリアクション
       *[other] GMの特例で割り込み
    }：{ $action }{ $target_id ->
        [none] { "" }
       *[other] →{ $target }
    }
    .ruling = リアクションは元の行動より先に、イニシアティヴ順で解決します。
event-love-declined = { $fighter }は断りました。{ $giver }の愛は消費されません。
event-denied = { $fighter }の「{ $action }」は認められませんでした。何も消費していません。
event-stopped-asking = -# { $fighter }は今後、リアクション・愛の申し出・カバーリングを見送ります（リアクション待機中のリアクションは確認します）。`/me auto reactions:True` で元に戻せます。
event-watching =
    -# { $fighter }には{ $on ->
        [yes] 、味方の行動も含め、割り込めるすべての行動で確認します
       *[other] 、味方の行動では確認しません
    }。
event-window-closed = -# GMがリアクションを締め切りました。
event-action-lost = { $fighter }の「{ $action }」は実行できなくなりました。
    .ruling = リアクションで不可能になった行動は失われます。

## Attacks

event-attacked =
    { $missed ->
        [yes] { "" }
       *[other] { $fighter }が{ $targets }を攻撃（{ $weapon }）
    }
    .closed = { "" }
    .headline =
        { $missed ->
            [yes] { $fighter }の{ $targets }への攻撃は失敗
           *[other] { "" }
        }
event-covered = **{ $fighter }**が{ $target }をかばいます。
    .ruling = かばう側は能力値だけでは対抗できず、回避に失敗すると自分が受けます。A値はかばう側のものを使います。
event-shielded = { $fighter }が{ $target }の代わりに受けます。
    .ruling = カバーリングは攻撃の判定と防御の間に行い、成功すると誰も防御・回避できません。
event-defended =
    { $exposed_id ->
        [none] { "" }
       *[other] 攻撃は{ $exposed }に向かいます。
    }
    .headline =
        { $fighter }は{ $attacker }の攻撃を{ $dodged ->
            [yes] 回避
           *[other] 防いだ
        }
event-outdone = 達成値で及びません。
event-struck =
    { $fighter }の{ $weapon }が命中{ $attribute_id ->
        [normal] { "" }
       *[other] （{ $attribute }属性）
    }：D値 **{ $force }**
    .closed =
        { $fighter }の{ $weapon }が命中{ $attribute_id ->
            [normal] { "" }
           *[other] （{ $attribute }属性）
        }
    .ruling = クリティカルでダメージは増えず、属性は表示のみです。A値でダメージが0になることもあります。
event-wounded =
    { $stopped ->
        [0] { "" }
       *[other] { $force } − A値{ $stopped } ＝ **{ $amount }**・
    }{ $fighter }の血と肉 { $before } → **{ $after }**
    .headline =
        { $harmed ->
            [yes] { $fighter }に{ $amount }点ダメージ
           *[other] { $fighter }にダメージなし
        }
    .headline-closed =
        { $by_attack ->
            [yes] { $fighter }に命中
           *[other] { $fighter }にダメージ
        }
    .note =
        { $lacks_table ->
            [yes] 人間性のA値修正は、表が未設定のため0です。
           *[other] { "" }
        }
    .note-closed = { "" }

## Other deeds

event-set-off = { "" }
event-moved =
    .headline =
        { $target_id ->
            [none] { $fighter }は距離を取った
           *[other] { $fighter }が{ $target }に接近
        }
event-stopped =
    .headline = { $blocker }が{ $fighter }の離脱を阻止
    .ruling = 離脱する側は1回だけ振り、阻止する全員に勝つ必要があります。同値では離脱できません。
event-transformed = **{ $fighter }**は{ $form }の姿になりました。
event-used =
    .headline = { $fighter }が{ $technique }を使用
event-called = **{ $fighter }**が{ $target }に呼びかけます。
event-swayed = { $passion }判定：出目 **{ $total }**／{ $value }・愛 { $love }・罪 { $sin }
    .headline =
        { $fighter }は{ $passion }に{ $swept ->
            [yes] 流された{ $passion_id ->
                    [ego] （罪+1）
                    [bond] （愛+1）
                   *[other] { "" }
                }
           *[other] 流されなかった
        }
    .ruling = エゴ・絆判定は2D6で値以下なら流されます。クリティカルとファンブルはありません。

## Life and death

event-felled = { $fighter }への致命傷は同時行動のため、死を迎えるのはこの行動順の終わりです。
    .ruling = 同時行動で倒された側も行動と防御ができ、その行動順の終わりに死を迎えます。
event-died =
    .headline = { $fighter }は{ $life }を迎えた
    .ruling = かりそめの死の条件は、シートの項目で切り替えます。
event-revived = 血と肉 **{ $fp }**
    .headline = { $fighter }が復活
    .ruling = 復活にはGMの許可が必要で、［血と肉］は卓の設定の値になります。
event-healed = **{ $fighter }**が{ $amount }点回復：血と肉 { $before } → **{ $after }**
    .closed = **{ $fighter }**が回復しました。
event-time-passed =
    .headline =
        { $days ->
            [0] { "" }
           *[other] { $days }日
        }{ $hours ->
            [0] { "" }
           *[other] { $hours }時間
        }{ $minutes ->
            [0] { "" }
           *[other] { $minutes }分
        }が経過
    .ruling = 入院の1D6は1日ごとで、端数の時間は持ち越します。死んでいる間は回復も悪化もしません。
event-care-set =
    { "" }**{ $fighter }**：{ $care_id ->
        [neglected] 重傷で未治療（1時間に1ダメージ）
        [rest] 治療と休息（1日に1回復）
        [hospital] 入院（1日に1D6回復）
       *[other] 治療なし（回復も悪化もしません）
    }
event-untended =
    { "" }**{ $fighter }**は{ $care_id ->
        [neglected] 未治療のため、1時間に1ダメージを受けます
       *[other] 治療を受けていないため、回復しません
    }。`/bb care` で変更できます。
event-humanity-lost = ⚠ **{ $fighter }**の人間性が{ $humanity }になりました。もう人間には戻れません。以後の扱いはGMが決めます。

## The GM's hand

event-scenario-began =
    .headline = 新しいシナリオが始まります
event-placed =
    { "" }**{ $fighter }**を{ $beside_id ->
        [none] 新しいグループ
       *[other] { $beside }のそば
    }{ $distant ->
        [yes] （オーバーレンジ）
       *[other] { "" }
    }に配置しました。
event-granted = **{ $fighter }**はこのラウンド、追加行動を{ $count }回得ます。
    .closed = **{ $fighter }**はこのラウンド、追加行動を得ます。
event-waived = GMが**{ $fighter }**の次の行動・防御の制限を解除しました。
event-area-edited =
    次の範囲攻撃は**{ $fighter }**を対象に{ $inside ->
        [yes] 含めます
       *[other] 含めません
    }。
event-achieved = 達成値 **{ $achievement }**
