## Order

event-order-set = **行動順：** { $fighters }
rolled-initiative =
    .ruling = イニシアティブは2D6＋知能で、最初に1回だけ振ります。同値は知能の高い順、次にPCが先です。
event-initiative-changed =
    { $cause_id ->
        [delay] **{ $fighter }**は行動順を遅らせました
        [bide] 機をうかがっていた{ $fighter }は、先手を狙います
       *[other] { $fighter }の行動順は攻撃者の直前になりました
    }（イニシアティブ { $before } → **{ $after }**）。
    .closed =
        { $cause_id ->
            [delay] **{ $fighter }**は行動順を遅らせました
            [bide] 機をうかがっていた{ $fighter }は、先手を狙います
           *[other] { $fighter }の行動順は攻撃者の直前になりました
        }。

## Actions without dice

thing = { $means }{ $text }
event-acted =
    { "" }**{ $fighter }**は{ $action_id ->
        [guard] 防御を固めました（次の手番まで回避+2）
        [brace] 抵抗に専念します（次の手番までST判定+2）
        [bide] 待機して機をうかがいます
        [flee] 戦場から逃走しました
        [take-cover] { $means_id ->
                [none] 遮蔽を取り、射線を外しました
               *[other] 遮蔽物の陰に隠れました
            }
        [draw] { thing }を抜きました
        [stow] { thing }をしまいました
        [drop] { thing }を捨てました
        [pick-up] { thing }を拾いました
        [pick-up-in-haste] { thing }を急いで拾いました
        [stand-up] 立ち上がりました
        [stand-up-in-haste] 急いで立ち上がりました
       *[other] 何もしませんでした
    }。
where-to =
    { $how_id ->
        [ally] { $towards }のユニットの{ $row }に合流
        [foe] { $towards }のユニットに単独で接触
       *[other] { $row }へ移動
    }
event-moved = **{ $fighter }**は{ where-to }しました（最大{ $metres }m）。
    .closed = **{ $fighter }**は{ where-to }しました。
event-line-secured = **{ $fighter }**は{ $target }への射線を確保しました。
event-slew =
    .headline = { $fighter }が{ $target }にとどめを刺した
event-stepped-up =
    { $collapsed ->
        [yes] 前線が崩れ、**{ $fighter }**は前衛になりました
       *[other] **{ $fighter }**が前衛に出て、前線を支えます
    }。
event-contact-set =
    { "" }**{ $fighter }**と**{ $other }**のユニットは{ $touching ->
        [yes] 接触しました
       *[other] 離れました
    }。
event-forbidden = GMは認めませんでした。{ $fighter }のアクションは減っていません。

## Actions that span rounds

working =
    { $action_id ->
        [reload] { thing }の射撃準備
        [cast] { thing }の詠唱
        [use-item] { thing }の使用
       *[other] 「{ thing }」
    }を{ $begins ->
        [yes] 始めました
       *[other] 続けています
    }
# Anything but a reload is told when it takes effect.
worked =
    { $action_id ->
        [reload] **{ $fighter }**は{ thing }の射撃準備を終えました。
       *[other] { "" }
    }
event-worked =
    { $done ->
        [yes] { worked }
       *[other] **{ $fighter }**は{ working }（{ $paid }/{ $cost }アクション）。
    }
    .closed =
        { $done ->
            [yes] { worked }
           *[other] **{ $fighter }**は{ working }。
        }
event-abandoned =
    { $fighter }は途中の{ $action_id ->
        [reload] 射撃準備
        [cast] 詠唱
       *[other] 行動
    }をやめました。
event-took-effect =
    .headline =
        { $fighter }は{ $on_id ->
            [none] { "" }
           *[other] { $targets_count ->
                    [0] { $on }
                   *[other] { $targets }
                }に
        }{ $action_id ->
            [cast] { thing }を唱えた
            [other] 「{ thing }」を実行した
           *[item] { $means_id ->
                    [none] 「{ $text }」
                   *[other] { $means }
                }を使った
        }

## Intercepts and opportunity attacks

event-waiting = **{ $fighter }**は迎撃待機に入りました（迎撃時の行動：{ $secret_response }）。
    .closed = **{ $fighter }**は迎撃待機に入りました。
event-responded =
    .headline = { $fighter }が{ $attacker }を迎撃した
    .ruling = 迎撃すると迎撃待機は終わり、そのラウンドにまだ残っていた手番もなくなります。
event-declined =
    -# { $fighter }は{ $chance_id ->
        [intercept] 迎撃せず、待機を続けます
       *[other] 機会攻撃を見送りました
    }。
event-provoked =
    ⚠ { $fighter }の{ $action_id ->
        [cast] 詠唱
        [other] 行動
       *[named] 「{ $action }」
    }が機会攻撃を誘発しました。
    .ruling = 近接武器を構えてエンゲージしている敵は、その行動の前に修正なしで攻撃できます。
event-action-lost =
    { $fighter }の{ $action_id ->
        [cast] 詠唱
        [other] 行動
       *[named] 「{ $action }」
    }は不発に終わりました。

## Blows

event-charged = **{ $fighter }**は{ $target }めがけて{ $metres }m走りました。
    .closed = **{ $fighter }**は{ $target }めがけて走りました。
blow =
    { $fighter }は{ $weapon }で{ $target }{ $kind_id ->
        [melee-attack] を攻撃しました
        [shoot] を撃ちました
       *[other] に{ $kind }をしかけました
    }
blow-luck =
    { $outcome_id ->
        [dramatic] **劇的成功**で、武器のダイスが2倍になります。
        [fatal] **致命的失敗**です。
       *[other] { "" }
    }
event-attacked =
    { blow }（命中判定 **{ $total }**{ $modifier ->
        [0] { "" }
       *[other] 、修正{ SIGNED($modifier) }込み
    }）。{ blow-luck }
    .closed = { blow }。{ blow-luck }
    .headline =
        { $outcome_id ->
            [evaded] { $fighter }の攻撃は{ $target }に当たらなかった
            [fatal] { $fighter }の攻撃は{ $target }を大きく外れた
           *[other] { "" }
        }
evading =
    { $fighter }は{ $evaded ->
        [yes] 回避しました
        [no] 回避できませんでした
       *[other] 回避を試みました
    }
rolled-hit =
    .ruling = 判定は2D6としています。劇的成功と致命的失敗になる出目は設定で決まります。
event-opposed = { evading }（回避判定 **{ $total }**）。
    .closed = { evading }。
event-charge-turned = { $fighter }は突撃の勢いを逆手に取られ、追加ダメージを奪われました。
event-struck = 防護点を引く前のダメージは**{ $total }**点です。
event-wounded =
    { $stopped ->
        [0] { $amount ->
                [0] { "" }
               *[other] { $fighter }：
            }
       *[other] { $fighter }：ダメージ{ $force } − 防護点{ $stopped } ＝ **{ $amount }**{ $amount ->
                [0] { "" }
               *[other] ・
            }
    }{ $amount ->
        [0] { "" }
       *[other] HP { $before } → **{ $after }**
    }
    .headline =
        { $harmed ->
            [yes] { $fighter }に{ $amount }点の{ $track_id ->
                    [wounds] { "" }
                   *[other] { $track }
                }ダメージ
           *[other] { $fighter }はダメージを受けなかった
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter }はダメージを受けた
           *[other] { $fighter }はダメージを受けなかった
        }
    .ruling = ダメージは、ダイスとボーナスの合計から防護点を引いた値です。
event-fainted =
    .headline = { $fighter }は気絶した
    .ruling = 負傷・疲労・重疲労の合計がHPに達すると気絶します。
event-woke = { $fighter }は意識を取り戻しました（転倒したままです）。
event-healed =
    { $amount ->
        [0] HP **{ $after }**
       *[other] { $fighter }：HP { $before } → **{ $after }**
    }
    .headline =
        { $amount ->
            [0] { $fighter }のHPは変わらなかった
           *[other] { $fighter }は{ $amount }点回復した
        }
    .headline-closed = { $fighter }は回復した
event-breathed = 疲労は{ $before }から**{ $after }**になりました。
    .headline = { $fighter }は呼吸を整えた
rolled-save = 目標値{ $target }に対して、達成値は{ $total }でした。
    .headline =
        { $fighter }は{ $subject_id ->
            [none] { "" }
           *[other] { $subject }の
        }ST判定に{ $outcome }した
    .ruling = ST判定は2D6＋ST値で、GMの目標値以上なら成功です。
event-tied =
    .note = どちらも{ $total }で、同値は回避側の勝ちです。
