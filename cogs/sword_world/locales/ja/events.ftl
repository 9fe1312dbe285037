event-order-set = -# 第{ $round }ラウンド・宣言順：{ $fighters }
    .ruling = 3人以上ではイニシアチブの低い順に宣言し、同点は振り直します。
event-actions-began = { "" }
event-declared =
    -# { $fighter } { $action_id ->
        [other] その他の行動
        [pass] 何もしない
        [rouse] { $targets }を起こす
       *[other] → { $targets }{ $means_id ->
                [none] { "" }
               *[other] （{ $means }）
            }
    }{ $stance_id ->
        [none] { "" }
       *[other] ・{ $stance }
    }
event-action-lost =
    { $condition_id ->
        [none] { $fighter }は宣言した行動を行えなくなりました。
       *[other] { $fighter }は{ $condition }状態のため、宣言した行動を行えません。
    }
event-attacked =
    { $fighter }{ $means_id ->
        [none] { "" }
       *[other] （{ $means }）
    }：攻撃点 **{ $total }**{ $doubles_id ->
        [none] { "" }
       *[other] （{ $doubles }）
    }{ $modifier ->
        [0] { "" }
       *[other] （修正{ SIGNED($modifier) }込み）
    }
    .closed =
        { $hit ->
            [yes] { $fighter }の{ $means_id ->
                    [none] 攻撃
                   *[other] { $means }
                }が命中。
           *[other] { "" }
        }
    .headline =
        { $hit ->
            [yes] { "" }
           *[other] { $fighter }の攻撃は{ $target }に当たらず
        }
event-cast =
    達成値 **{ $total }**{ $doubles_id ->
        [none] { "" }
        [double-ones] （1ゾロで失敗）
       *[other] （{ $doubles }）
    }{ $modifier ->
        [0] { "" }
       *[other] （修正{ SIGNED($modifier) }込み）
    }{ $cost ->
        [0] { "" }
       *[other] ・精神点 −{ $cost } → **{ $mp }**
    }
    .closed =
        { $doubles_id ->
            [double-ones] 呪文は失敗しました。
           *[other] { "" }
        }
    .headline = { $fighter }が{ $targets }に{ $means }
    .ruling = 消費を割る値、拡大の消費、抵抗で下がるキー、武器への付与の累積は、記憶によるもので未確認です。いずれも設定で変更できます。
event-opposed =
    { $fighter }：{ $how_id ->
        [evasion] 回避点
       *[other] { $how }
    } **{ $total }**{ $doubles_id ->
        [none] { "" }
       *[other] （{ $doubles }）
    }{ $how_id ->
        [evasion] { "" }
       *[other] { $held ->
                [yes] 、抵抗成功
               *[other] { "" }
            }
    }
    .closed =
        { $how_id ->
            [evasion] { "" }
           *[other] { $held ->
                    [yes] { $fighter }は抵抗しました。
                   *[other] { "" }
                }
        }
    .ruling = 双方が6ゾロなら同点として扱い、防御側の勝ちです。
event-struck =
    { $fumbled ->
        [yes] レーティングが1ゾロでダメージなし。
       *[other] 打撃点 **{ $total }**{ $criticals ->
                [0] { "" }
               *[other] 、**クリティカル（{ $criticals }回転）**
            }
    }
event-wounded =
    { $stopped ->
        [0] { $armour_failed ->
                [yes] 防御ロールが1ゾロ。
                    { "" }
               *[other] { "" }
            }{ $amount ->
                [0] { "" }
               *[other] { $fighter }：
            }
       *[other] { $fighter }：{ $force } − { $stopped } ＝ **{ $amount }**{ $amount ->
                [0] { "" }
               *[other] ・
            }
    }{ $amount ->
        [0] { "" }
       *[other] 生命点 { $before } → **{ $after }**
    }
    .headline =
        { $harmed ->
            [yes] { $fighter }に{ $amount }点ダメージ
           *[other] { $fighter }はノーダメージ
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter }にダメージ
           *[other] { $fighter }はノーダメージ
        }
event-healed = { $fighter }：生命点 { $before } → **{ $after }**
    .headline = { $fighter }が{ $amount }点回復
    .headline-closed = { $fighter }が回復
event-reeled = { "" }
event-troubled =
    .headline = { $fighter }は{ $trouble }状態
    .note = { $fighter }の判定へのペナルティは−{ $penalty }になりました。
    .ruling = 1回の命中による2つの判定は、どちらも命中前の修正で行います。
event-stance-lost = { $fighter }のスタンス（{ $stance }）は解除されました。
event-recovered =
    .headline = { $fighter }は{ $trouble }から回復
event-fell =
    .headline =
        { $dead ->
            [yes] { $fighter }は死亡
           *[other] { $fighter }は気絶
        }
event-woke = { $fighter }は意識を取り戻し、次のラウンドから行動できます。
event-slept = { $fighter }は睡眠をとりました：精神点 { $before } → **{ $after }**
    .closed = { $fighter }は十分に休みました。
    .ruling = 6時間の睡眠で精神点が全快するのは、記憶によるもので未確認です。
event-aided =
    .headline = { $fighter }が{ $target }に応急手当
    .ruling = 応急手当が10分かかり生命点1で目覚めるのは、記憶によるもので未確認です。判定を不要としたのは独自の裁定です。
event-untreated = { $fighter }は手当を受けていないため、1時間ごとに生死判定を行います。

## Checks that are told

rolled-knockback = { $fighter }のノックバック判定：{ $total }（目標値{ $target }）で{ $outcome }
    .closed = { $fighter }のノックバック判定：{ $outcome }
rolled-shock = { $fighter }のショック判定：{ $total }（目標値{ $target }）で{ $outcome }
    .closed = { $fighter }のショック判定：{ $outcome }
rolled-knockback-recovery = { $fighter }のノックバック回復判定：{ $total }（目標値{ $target }）で{ $outcome }
    .closed = { $fighter }のノックバック回復判定：{ $outcome }
    .ruling = 目標値はそれぞれ失敗したラウンドから下がり、その時点で最も高いものを使います。
rolled-shock-recovery = { $fighter }のショック回復判定：{ $total }（目標値{ $target }）で{ $outcome }
    .closed = { $fighter }のショック回復判定：{ $outcome }
    .ruling = 目標値はそれぞれ失敗したラウンドから下がり、その時点で最も高いものを使います。
rolled-death = { $fighter }の生死判定：{ $total }（目標値{ $target }）で{ $outcome }
    .closed = { $fighter }の生死判定：{ $outcome }
    .ruling = 生死判定の目標値は記憶によるもので未確認です。手加減された場合は1ゾロでのみ死亡します。
