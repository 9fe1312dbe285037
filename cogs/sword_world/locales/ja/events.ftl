event-order-set = -# 第{ $round }ラウンドの宣言順は、{ $fighters }です。
    .ruling = 3人以上ではイニシアチブの低い順に宣言し、同点は振り直します。
event-actions-began = { "" }
event-declared =
    -# { $fighter }は{ $action_id ->
        [other] その他の行動をします
       *[usual] { declared-deed }
    }{ declared-stance }。
declared-deed =
    { $action_id ->
        [attack] { with-means }{ $targets }を攻撃します
        [cast] { $targets }に{ $means }をかけます
        [rouse] { $targets }を起こします
       *[pass] 何もしません
    }
declared-stance =
    { $stance_id ->
        [none] { "" }
       *[other] （スタンス：{ $stance }）
    }
with-means =
    { $means_id ->
        [none] { "" }
       *[other] { $means }で
    }
with-doubles =
    { $doubles_id ->
        [none] { "" }
       *[other] 、{ $doubles }
    }
with-modifier =
    { $modifier ->
        [0] { "" }
       *[other] 、修正{ SIGNED($modifier) }込み
    }
event-action-lost =
    { $condition_id ->
        [none] { $fighter }は宣言した行動を行えなくなりました。
       *[other] { $fighter }は{ $condition }状態のため、宣言した行動を行えません。
    }
event-action-cancelled =
    .note = { event-action-lost }
event-attacked = { $fighter }は{ with-means }{ $target }を攻撃しました（攻撃点 **{ $total }**{ with-doubles }{ with-modifier }）。
    .closed =
        { $hit ->
            [yes] { $fighter }は{ with-means }{ $target }を攻撃しました。
           *[other] { "" }
        }
    .headline =
        { $hit ->
            [yes] { "" }
           *[other] { $fighter }の攻撃は{ $target }に当たらなかった
        }
event-cast =
    { $doubles_id ->
        [double-ones] 1ゾロで、呪文は失敗しました。
       *[other] 呪文は発動しました（達成値 **{ $total }**{ with-doubles }{ with-modifier }）。
    }
    .closed =
        { $doubles_id ->
            [double-ones] 呪文は失敗しました。
           *[other] { "" }
        }
    .headline = { $fighter }が{ $targets }に{ $means }を唱えた
    .note =
        { $cost ->
            [0] { "" }
           *[other] { $fighter }は精神点を{ $cost }点使いました（残り{ $mp }点）。
        }
    .ruling = 消費を割る値、拡大の消費、抵抗で下がるキー、武器への付与の累積は、記憶によるもので未確認です。いずれも設定で変更できます。
# Whether a power was resisted is told by the engine, straight after this.
event-opposed =
    { $how_id ->
        [evasion] { evasion-outcome }（回避点 **{ $total }**{ with-doubles }）。
       *[other] { $fighter }の{ $how }は **{ $total }**{ with-doubles }です。
    }
    .closed =
        { $doubles_id ->
            [none] { "" }
           *[other] { $fighter }の{ $how }は{ $doubles }でした。
        }
    .ruling = 双方が6ゾロなら同点として扱い、防御側の勝ちです。
evasion-outcome =
    { $held ->
        [yes] { $fighter }は回避しました
       *[no] { $fighter }は回避できませんでした
    }
event-struck =
    { $fumbled ->
        [yes] ダメージのロールが1ゾロで、効果はありません。
       *[other] { $criticals ->
                [0] 打撃点は **{ $total }** です。
                [1] **クリティカル**！ 打撃点は **{ $total }** です。
               *[other] **{ $criticals }回クリティカル**！ 打撃点は **{ $total }** です。
            }
    }
    .closed =
        { $fumbled ->
            [yes] ダメージのロールが1ゾロで、効果はありません。
           *[other] { $is_critical ->
                    [yes] **クリティカル**です！
                   *[no] { "" }
                }
        }
event-wounded =
    { $force ->
        [0] { "" }
       *[other] { $amount ->
                [0] { $fighter }は{ $force }点をすべて防ぎました（{ $stopped }点まで防御）。
               *[other] { $fighter }は{ $stopped ->
                        [0] { $armour_failed ->
                                [yes] 防御のロールが1ゾロで、まともに受けました
                               *[no] そのまま受けました
                            }
                       *[other] { $force }点のうち{ $stopped }点を防ぎました
                    }（生命点 { $before } → **{ $after }**）。
            }
    }
    .headline =
        { $harmed ->
            [yes] { $fighter }に{ $amount }点のダメージ
           *[other] { $fighter }にダメージはなかった
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter }は傷を負った
           *[other] { $fighter }にダメージはなかった
        }
event-healed =
    { $amount ->
        [0] 生命点 **{ $after }**
       *[other] { $fighter }の生命点は{ $before }から **{ $after }** になりました。
    }
    .headline =
        { $amount ->
            [0] { $fighter }の生命点は変わらなかった
           *[other] { $fighter }は{ $amount }点回復した
        }
    .headline-closed = { $fighter }の傷が癒えた
event-doubles-rolled =
    { $doubles_id ->
        [double-ones] 1ゾロは自動的に失敗です。
       *[double-sixes] 6ゾロは自動的に成功です。
    }
event-reeled = { "" }
event-troubled =
    .headline = { $fighter }は{ $trouble }状態になった
    .note = この{ $trouble }で、{ $fighter }の判定へのペナルティは計−{ $penalty }です。
    .ruling = 1回の命中による2つの判定は、どちらも命中前の修正で行います。
event-stance-lost = { $fighter }のスタンス（{ $stance }）は解除されました。
event-recovered =
    .headline = { $fighter }は{ $trouble }状態から回復した
event-fell =
    .headline =
        { $dead ->
            [yes] { $fighter }は死亡した
           *[other] { $fighter }は気絶した
        }
event-woke = { $fighter }は意識を取り戻しました（戦闘中なら、行動は次のラウンドから）。
event-slept = { $fighter }は眠って回復しました（精神点 { $before } → **{ $after }**）。
    .closed = { $fighter }は十分に休みました。
    .ruling = 6時間の睡眠で精神点が全快するのは、記憶によるもので未確認です。
event-aided =
    .headline = { $fighter }が{ $target }に応急手当をした
    .ruling = 応急手当が10分かかり生命点1で目覚めるのは、記憶によるもので未確認です。判定を不要としたのは独自の裁定です。
event-untreated = { $fighter }は手当を受けていないため、1時間ごとに生死判定を行います。

## Checks that are told

rolled-knockback = { $fighter }はノックバック判定に{ check-outcome }（{ check-figures }）。
    .closed = { $fighter }はノックバック判定に{ check-outcome }。
    .title = **{ $fighter }**・ノックバック判定
rolled-shock = { $fighter }はショック判定に{ check-outcome }（{ check-figures }）。
    .closed = { $fighter }はショック判定に{ check-outcome }。
    .title = **{ $fighter }**・ショック判定
rolled-knockback-recovery = { $fighter }はノックバックの回復判定に{ check-outcome }（{ check-figures }）。
    .closed = { $fighter }はノックバックの回復判定に{ check-outcome }。
    .ruling = 目標値はそれぞれ失敗したラウンドから下がり、その時点で最も高いものを使います。
rolled-shock-recovery = { $fighter }はショックの回復判定に{ check-outcome }（{ check-figures }）。
    .closed = { $fighter }はショックの回復判定に{ check-outcome }。
    .ruling = 目標値はそれぞれ失敗したラウンドから下がり、その時点で最も高いものを使います。
rolled-death = { $fighter }は生死判定に{ check-outcome }（{ check-figures }）。
    .closed = { $fighter }は生死判定に{ check-outcome }。
    .ruling = 生死判定の目標値は記憶によるもので未確認です。手加減された場合は1ゾロでのみ死亡します。
check-outcome = { $outcome }しました
check-figures = 達成値{ $total }、目標値{ $target }

## Rolls that only Why shows

rolled-strike =
    .title = **{ $fighter }**・打撃のレーティング
rolled-protection =
    .title = **{ $fighter }**・防御のレーティング
rolled-spell =
    .title = **{ $fighter }**・呪文のレーティング
rolled-healing =
    .title = **{ $fighter }**・回復のレーティング
