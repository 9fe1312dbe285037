## The start of a fight

event-flesh-rolled =
    .note = { $fighter }の血と肉（FP）は、このシナリオでは{ $fp }です。
event-order-set = **行動順：**{ $fighters }
    .ruling = イニシアティヴのダイスと高い順に行動することは、GMが変更できる初期値です。
event-checked =
    { check-in-words }（出目 **{ $total }**／目標値{ $goal }以下{ $modifier ->
        [0] { "" }
       *[other] 、修正{ SIGNED($modifier) }込み
    }）。
    .closed =
        { $purpose_id ->
            [attack]
                { $outcome_id ->
                    [critical] { check-in-words }。
                    [fumble] { check-in-words }。
                   *[other] { "" }
                }
           *[other] { check-in-words }。
        }
    .ruling = ワザは修正値を能力値に足します。達成値・クリティカル・ファンブル・同値の扱いは卓の設定によります（`/bb defaults`）。
check-in-words =
    { $fighter }の{ $purpose_id ->
        [attack] 攻撃の判定
        [defence] { $means }による対抗判定
        [covering] カバーリング
        [resistance] { $means }による抵抗判定
        [withdrawal] { $means }による離脱の判定
        [block] { $means }による阻止の判定
       *[other] { $means }の判定
    }は{ $outcome_id ->
        [critical] **クリティカル**
       *[other] { $outcome }
    }

## Timing

event-passed = -# { $fighter }は何もしません。
event-turn-spent = -# { $fighter }はこのラウンドの行動をリアクションで消費しています。
    .ruling = 待機は次の自分の番まで続き、ラウンドをまたいでリアクションするとそのラウンドの行動を消費します。
event-waited = **{ $fighter }**はリアクション待機に入りました。
event-reacted =
    ⚡ **{ $fighter }**が{ $way_id ->
        [sin] 罪で割り込み
        [love] { $giver }の愛で割り込み
        [waiting] 待機を解き
        [simultaneous] 同時行動でリアクションし
       *[other] GMの特例で割り込み
    }、{ $action_id ->
        [attack]
            { $target_id ->
                [none] 攻撃
               *[other] { $target }への攻撃
            }
        [cover]
            { $target_id ->
                [none] かばうこと
               *[other] { $target }をかばうこと
            }
       *[other] { action-in-words }
    }を宣言しました。
    .ruling = リアクションは元の行動より先に、イニシアティヴ順で解決します。
event-love-declined = { $fighter }は断りました。{ $giver }の愛は消費されません。
event-denied = { $fighter }の{ action-in-words }は認められませんでした。何も消費していません。
action-in-words =
    { $action_id ->
        [other] 行動
        [cover] かばう行動
        [technique] ワザの使用
        [rouse] 仲間を起こす行動
       *[named] { $action }
    }
event-stopped-asking = -# { $fighter }は今後、リアクション・愛の申し出・カバーリングを見送ります（リアクション待機中のリアクションは確認します）。`/me auto reactions:True` で元に戻せます。
event-watching =
    -# { $fighter }には{ $on ->
        [yes] 、味方の行動も含め、割り込めるすべての行動で確認します
       *[other] 、味方の行動では確認しません
    }。
event-window-closed = -# GMがリアクションを締め切りました。
event-action-lost = { $fighter }の{ action-in-words }は実行できなくなりました。
    .ruling = リアクションで不可能になった行動は失われます。

## Attacks

event-attacked = { $fighter }が{ $weapon }で{ $targets }を攻撃します。
    .closed = { "" }
    .headline =
        { $missed ->
            [yes]
                { $is_covered ->
                    [yes] { $fighter }の攻撃は外れた
                   *[no] { $fighter }は{ $targets }への攻撃を外した
                }
           *[other] { "" }
        }
event-covered = **{ $fighter }**が{ $target }をかばいます。
    .ruling = かばう側は能力値だけでは対抗できず、回避に失敗すると自分が受けます。A値はかばう側のものを使います。
event-shielded = { $fighter }が{ $target }の代わりに攻撃を受けます。
    .ruling = カバーリングは攻撃の判定と防御の間に行い、成功すると誰も防御・回避できません。
event-defended =
    { $exposed_id ->
        [none] { "" }
       *[other] 攻撃は{ $exposed }に向かいます。
    }
    .headline =
        { $covered_id ->
            [none]
                { $fighter }は{ $attacker }の攻撃を{ $dodged ->
                    [yes] 回避した
                   *[other] 防いだ
                }
           *[other] { $fighter }が{ $covered }をかばい、攻撃を受け止めた
        }
event-outdone = しかし、達成値で相手に勝てません。
event-struck =
    { $fighter }の{ $weapon }が命中し、ダメージは **{ $force }**点{ $attribute_id ->
        [normal] { "" }
       *[other] （{ $attribute }属性）
    }です。
    .closed =
        { $fighter }の{ $weapon }が命中しました{ $attribute_id ->
            [normal] { "" }
           *[other] （{ $attribute }属性）
        }。
    .ruling = クリティカルでダメージは増えず、属性は表示のみです。A値でダメージが0になることもあります。
event-wounded =
    { $stopped ->
        [0] { "" }
       *[other] { $force } − A値{ $stopped } ＝ **{ $amount }**・
    }{ $fighter }の血と肉 { $before } → **{ $after }**
    .headline =
        { $harmed ->
            [yes] { $fighter }は{ $amount }点のダメージを受けた
           *[other] { $fighter }に命中したが、ダメージはない
        }
    .headline-closed =
        { $by_attack ->
            [yes] { $fighter }に命中した
           *[other] { $fighter }はダメージを受けた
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
           *[other] { $fighter }は{ $target }に接近した
        }
event-stopped =
    .headline = { $blocker }が{ $fighter }の離脱を阻止した
    .ruling = 離脱する側は1回だけ振り、阻止する全員に勝つ必要があります。同値では離脱できません。
event-transformed = **{ $fighter }**は{ $form }の姿になりました。
event-used =
    .headline = { $fighter }は{ $technique }を使った
event-humanity-spent =
    .note = { $fighter }の人間性 { $before } → { $after }
    .note-closed = { $fighter }は人間性を消費しました。
event-called = **{ $fighter }**が{ $target }に呼びかけます。
event-swayed = { $fighter }の{ $passion }判定は出目 **{ $total }**（{ $value }以下で流されます）。
    .headline =
        { $fighter }は{ $passion }に{ $swept ->
            [yes] 流された{ $passion_id ->
                    [ego] （罪+1）
                    [bond] （愛+1）
                   *[other] { "" }
                }
           *[other] 流されなかった
        }
    .note = 愛 { $love }・罪 { $sin }
    .ruling = エゴ・絆判定は2D6で値以下なら流されます。クリティカルとファンブルはありません。

## Life and death

event-felled = { $fighter }は致命傷を受けました。同時行動のため、死を迎えるのはこの行動順の終わりです。
    .ruling = 同時行動で倒された側も行動と防御ができ、その行動順の終わりに死を迎えます。
event-died =
    .headline = { $fighter }は{ $life }を迎えた
    .ruling = かりそめの死の条件は、シートの項目で切り替えます。
event-revived = { $fighter }の血と肉は **{ $fp }**になりました。
    .headline = { $fighter }は復活した
    .ruling = 復活にはGMの許可が必要で、［血と肉］は卓の設定の値になります。
event-healed =
    { $amount ->
        [0] **{ $fighter }**の血と肉は **{ $after }** のままです。
       *[other] **{ $fighter }**は{ $amount }点回復しました。血と肉 { $before } → **{ $after }**
    }
    .closed = **{ $fighter }**は回復しました。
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
        }が経過した
    .ruling = 入院の1D6は1日ごとで、端数の時間は持ち越します。死んでいる間は回復も悪化もしません。
event-care-set =
    { "" }**{ $fighter }**は{ $care_id ->
        [neglected] 重傷のまま治療されず、1時間に1ダメージを受けます
        [rest] 治療と休息を取り、1日に1点回復します
        [hospital] 入院し、1日に1D6点回復します
       *[other] 治療を受けず、回復も悪化もしません
    }。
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
event-achieved = 達成値は **{ $achievement }**です。
