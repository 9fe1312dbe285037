## Order

event-order-set = **行動順：** { $fighters }
rolled-initiative =
    .ruling = イニシアティブは2D6＋知能で、最初に1回だけ振ります。同値は知能の高い順、次にPCが先です。
event-initiative-changed =
    { $cause_id ->
        [delay] **{ $fighter }**は順番を遅らせた
        [bide] { $fighter }は機をうかがった
       *[other] { $fighter }の行動順は攻撃者の直前に
    }：イニシアティブ { $before } → **{ $after }**
    .closed =
        { $cause_id ->
            [delay] **{ $fighter }**は順番を遅らせた
            [bide] { $fighter }は機をうかがい、先手を狙う
           *[other] { $fighter }の行動順は攻撃者の直前に
        }。

## Actions without dice

thing = { $means }{ $text }
event-acted =
    { "" }**{ $fighter }**は{ $action_id ->
        [guard] 防御に専念（次の手番まで回避+2）
        [brace] 抵抗に専念（次の手番までST判定+2）
        [bide] 待機して機をうかがう
        [flee] 戦場から逃走した
        [take-cover] { $means_id ->
                [none] 遮蔽を取り、射線を外した
               *[other] 遮蔽物の陰に隠れた
            }
        [draw] { thing }を抜いた
        [stow] { thing }をしまった
        [drop] { thing }を捨てた
        [pick-up] { thing }を拾った
        [pick-up-in-haste] { thing }を急いで拾った
        [stand-up] 立ち上がった
        [stand-up-in-haste] 急いで立ち上がった
       *[other] 何もしない
    }。
where-to =
    { $how_id ->
        [ally] { $towards }のユニットの{ $row }に合流
        [foe] { $towards }のユニットに単独で接触
       *[other] { $row }へ移動
    }
event-moved = **{ $fighter }**は{ where-to }（{ $metres }mまで）。
    .closed = **{ $fighter }**は{ where-to }。
event-line-secured = **{ $fighter }**は{ $target }への射線を確保した。
event-slew =
    .headline = { $fighter }が{ $target }にとどめを刺した
event-stepped-up =
    { $collapsed ->
        [yes] 前線が崩れ、**{ $fighter }**は前衛になった
       *[other] **{ $fighter }**が前衛に出て前線を支える
    }。
event-contact-set =
    { "" }**{ $fighter }**と**{ $other }**のユニットは{ $touching ->
        [yes] 接触した
       *[other] 離れた
    }。
event-forbidden = GMは認めませんでした。{ $fighter }のアクションは減っていません。

## Actions that span rounds

working =
    { $action_id ->
        [reload] { thing }の射撃準備{ $done ->
                [yes] を完了
               *[other] 中
            }
        [cast] { thing }を詠唱{ $done ->
                [yes] { "" }
               *[other] 中
            }
        [use-item] { thing }を使用{ $done ->
                [yes] { "" }
               *[other] 中
            }
       *[other] 「{ thing }」を実行{ $done ->
                [yes] { "" }
               *[other] 中
            }
    }
event-worked =
    { "" }**{ $fighter }**は{ working }（{ $done ->
        [yes] { $cost }
       *[other] { $paid }/{ $cost }
    }アクション）。
    .closed = **{ $fighter }**は{ working }。
event-abandoned =
    { $fighter }は途中の{ $action_id ->
        [reload] 射撃準備
        [cast] 詠唱
       *[other] 行動
    }を中断した。
event-took-effect =
    .headline =
        { $fighter }の「{ thing }」が{ $on_id ->
            [none] { "" }
           *[other] { $on }に
        }効果を発揮

## Intercepts and opportunity attacks

event-waiting = **{ $fighter }**は迎撃待機（{ $secret_response }）。
    .closed = **{ $fighter }**は迎撃待機。
event-responded =
    .headline = { $fighter }が{ $attacker }を迎撃
    .ruling = 迎撃すると迎撃待機は終わり、そのラウンドにまだ残っていた手番もなくなります。
event-declined =
    -# { $fighter }は{ $chance_id ->
        [intercept] 迎撃せず待機を続ける
       *[other] 機会攻撃を見送った
    }。
event-provoked = ⚠ { $fighter }が機会攻撃を誘発（{ $action }）。
    .ruling = 近接武器を構えてエンゲージしている敵は、その行動の前に修正なしで攻撃できます。
event-action-lost = { $fighter }の「{ $action }」は不発に終わった。

## Blows

event-charged = **{ $fighter }**が{ $target }へ{ $metres }m突撃。
    .closed = **{ $fighter }**が{ $target }へ突撃。
blow =
    { $fighter }の{ $kind_id ->
        [melee-attack] { $weapon }
       *[other] { $kind }（{ $weapon }）
    }
event-attacked =
    { blow }：命中 **{ $total }**{ $modifier ->
        [0] { "" }
       *[other] （修正{ SIGNED($modifier) }込み）
    }{ $outcome_id ->
        [dramatic] ・**劇的成功**
       *[other] { "" }
    }
    .closed =
        { blow }{ $outcome_id ->
            [landed] が命中
            [dramatic] が命中、**劇的成功**
            [evaded] は当たらない
           *[other] は大きく外れた
        }。
    .headline =
        { $outcome_id ->
            [evaded] { $target }が{ $fighter }の攻撃を回避
            [fatal] { $fighter }の{ $target }への攻撃は致命的失敗
           *[other] { "" }
        }
rolled-hit =
    .ruling = 判定は2D6としています。劇的成功と致命的失敗になる出目は設定で決まります。
event-opposed = { $fighter }の回避 **{ $total }**
event-charge-turned = { $fighter }の突撃の勢いは迎撃に上乗せされ、突撃の追加ダメージは消えた。
event-struck = ダメージ **{ $total }**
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
           *[other] { $fighter }に命中したがダメージなし
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter }にダメージ
           *[other] { $fighter }に命中したがダメージなし
        }
    .ruling = ダメージは、武器のダイスとボーナスの合計から防護点を引いた値です。
event-fainted =
    .headline = { $fighter }は気絶した
    .ruling = 負傷・疲労・重疲労の合計がHPに達すると気絶します。
event-woke = { $fighter }は意識を取り戻した（転倒したまま）。
event-healed = { $fighter }：HP { $before } → **{ $after }**
    .headline = { $fighter }は{ $amount }点回復
    .headline-closed = { $fighter }は回復した
event-breathed = 疲労 { $before } → **{ $after }**
    .headline = { $fighter }は呼吸を整えた
rolled-save = 達成値{ $total }／目標値{ $target }
    .headline =
        { $fighter }のST判定{ $subject_id ->
            [none] { "" }
           *[other] （{ $subject }）
        }：{ $outcome }
    .ruling = ST判定は2D6＋ST値で、GMの目標値以上なら成功です。
event-tied =
    .note = { $total }で同値のため回避。
