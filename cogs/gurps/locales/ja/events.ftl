## Pieces that several messages share

rolled-needed =
    出目{ $roll }／目標値{ $needed }{ $modifier ->
        [0] { "" }
       *[other] 、修正{ SIGNED($modifier) }込み
    }
total-needed = 出目{ $total }／目標値{ $target }

## Turns

event-order-set = -# 行動順：{ $fighters }
    .ruling = 行動順は戦闘開始時に固定し、その後の移動力の変化では変えません。
event-acted =
    { "" }**{ $fighter }**{ $action_id ->
        [stay] は仕切り直し、目標を選び直せるようになった。
        [reload] は{ $means }の装填を続ける。
        [loaded] は{ $means }の準備を終えた。
        [draw] は{ $means }を構えた。
        [stand-up] は起き上がった。
        [pick-up] は{ $means }を拾った。
        [all-out-defence] は全力防御（{ $means }）。
        [elixir] は{ $means }を使った。
        [trigger] が待機から割り込む！
        [use-luck] は幸運に賭ける。次の成功判定は3回振って最も良い出目を使う。
        [wake] は意識を取り戻した。
        [lost] の行動は実行できなくなった。
       *[other] は何もしない。
    }
event-waited = **{ $fighter }**は待機。条件：{ $secret_trigger } → { $response }
    .closed = **{ $fighter }**は待機。
event-moved =
    { "" }**{ $fighter }**は{ $lane_id ->
        [front] 前列へ出た。
       *[other] 後列へ下がった。
    }
event-line-formed = { $fighter }が踏み込み、{ $fighters }が前列になった。
    .headline = 前線が動いた
    .ruling = 前列に戦える者がいなくなれば、理由や陣営、人数制限を問わず前線を引き直します。
event-strained = { "" }

## Attack and defence

attack-opening =
    { $fighter } → { $target }、{ $means }{ $option_id ->
        [none] { "" }
       *[other] ・{ $option }
    }
attack-outcome =
    { $outcome_id ->
        [success] 命中
        [failure] 外れ
       *[other] { $outcome }
    }
event-attacked = { attack-opening }：{ attack-outcome }（{ rolled-needed }）
    .closed = { attack-opening }：{ attack-outcome }
    .headline =
        { $outcome_id ->
            [failure] { $fighter }の攻撃は{ $target }に当たらない
            [fumble] { $fighter }がファンブル！
            [critical] { $fighter }のクリティカル！
           *[other] { "" }
        }
event-feinted =
    { $worked ->
        [yes] その攻撃に対する{ $target }の防御は−{ $penalty }。
       *[other] { "" }
    }
    .headline =
        { $fighter }のフェイントは{ $target }に{ $worked ->
            [yes] 決まった
           *[other] 通じない
        }
defence-name =
    { $how_id ->
        [instant] { $means }
        [parry] { $how }（{ $means }）
       *[other] { $how }
    }
event-defended = { $fighter }の{ defence-name }は{ $outcome }（{ rolled-needed }）
    .closed = { $fighter }の{ defence-name }は{ $outcome }
    .headline =
        { $how_id ->
            [instant] { "" }
           *[other] { $outcome_id ->
                    [failure] { "" }
                    [fumble] { $fighter }が防御でファンブル！
                    [success] { defence-done }
                   *[other] { defence-done }。{ $attacker }はファンブル表へ！
                }
        }
defence-done =
    { $fighter }は{ $how_id ->
        [dodge] よけた
        [parry] 受け流した
       *[other] 盾で止めた
    }
event-warded =
    .headline = { $fighter }の{ $means }が攻撃を防いだ
critical-effect =
    { $maximum ->
        [yes] ダメージ最大{ $is_multiplied ->
                [yes] の{ $times }倍
               *[other] { "" }
            }
       *[other] ダメージ{ $times }倍
    }{ $ignores_dr ->
        [yes] 、防護点無視
       *[other] { "" }
    }
event-critical-hit = クリティカル表{ $roll }：**{ critical-effect }**
    .closed = クリティカル表：**{ critical-effect }**
    .ruling = クリティカルの倍率は防護点を引く前の基本ダメージに掛け、端数は切り捨てます。
event-fumbled = { $fighter }のファンブル表：{ $roll }
    .ruling = 「ダメージ等倍」はその攻撃のダメージと攻撃型です。素手と呪文では武器を落としません。
event-strayed =
    .headline = 誤射！ { $target }の背中に当たった
    .ruling = 誤射は敵陣前列がいる間、意識のある前列の味方にだけ当たります。［不幸］は優先されますが、6の目は必要です。
event-burst = { $means }が周囲のレーンに広がる。
    .ruling = 対象と同じレーンは1D少なく、1レーン離れるごとに1D減ります。防護点は有効で、防御はできません。
event-struck = 基本ダメージ{ $damage }

## Wounds

wound-sum =
    { $type_id ->
        [none] { $dr ->
                [0] { "" }
               *[other] { $damage } − 防護点{ $dr }・
            }
       *[other] { $type }{ $times_id ->
                [none] { $damage }{ $dr ->
                        [0] { "" }
                       *[other] { " " }− 防護点{ $dr }
                    }
               *[other] { $dr ->
                        [0] { $damage }
                       *[other] （{ $damage } − 防護点{ $dr }）
                    } × { $times }
            }{ $flesh_wound ->
                [yes] { "" }
               *[other] { " " }＝ **{ $injury }**
            }・
    }
event-wounded =
    { wound-sum }{ $fighter }のHP { $harmed ->
        [yes] { $before } → **{ $after }**
       *[other] { $after }
    }
    .closed = { "" }
    .headline =
        { $harmed ->
            [yes] { $fighter }に{ $injury }点{ $flesh_wound ->
                    [yes] 。かすり傷だった
                   *[other] のダメージ
                }
           *[other] { $fighter }に当たったが無傷
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter }は傷を負った
           *[other] { $fighter }に当たったが無傷
        }
event-shocked =
    .note = { $fighter }は次のターン衝撃{ $penalty }。
event-weakened =
    .note =
        { $fighter }は{ $state_id ->
            [failing] HP0以下。行動のたびに気絶判定が必要です。
            [exhausted] FP0以下。行動のたびに意志判定が必要で、呪文はHPも消費します。
           *[other] { $state }。移動力とよけが半分になります。
        }
    .note-closed = { "" }
event-stunned =
    .headline =
        { $fighter }は{ $falls ->
            [yes] 転倒し、
           *[other] { "" }
        }朦朧状態
event-fell =
    .headline = { $fighter }は転倒
event-dropped =
    { $at_feet ->
        [yes] { $fighter }は{ $means }を落とした。
       *[other] { $fighter }の{ $means }は{ $ground }へ飛んでいった。
    }
    .ruling = 武器は、持ち主と同じレーンにあるときだけ拾えます。
event-went-down =
    .headline =
        { $fighter }は{ $state_id ->
            [dead] 死亡
            [mortally-wounded] 致命傷を負った
           *[other] 気絶
        }
event-drained = { $cause }で{ $fighter }のHP { $before } → **{ $after }**
event-healed = HP { $before } → **{ $after }**
    .headline = { $fighter }のHPが{ $amount }点回復
    .headline-closed = { $fighter }の傷が癒えた
    .note =
        { $still_out ->
            [yes] { $fighter }がいつ目覚めるかはGMが決めます（`/gurps wake`）。
           *[other] { "" }
        }
event-bleeding =
    { $fighter }{ $bleeds ->
        [yes] は出血している。
       *[other] の出血が止まった。
    }
event-rested = **{ $fighter }**は休息：HP { $hp }・FP { $fp }
    .closed = **{ $fighter }**は休息した。

## Spells

event-concentrated = **{ $fighter }**は{ $means }に集中（あと{ $turns_left }ターン）。
    .closed = **{ $fighter }**は呪文に集中している。
event-spell-cast = エネルギー{ $energy }点：{ $outcome }（{ rolled-needed }）
    .closed =
        { $outcome_id ->
            [critical] クリティカル！
           *[other] { "" }
        }
    .headline =
        { $outcome_id ->
            [failure] { $fighter }の{ $means }は失敗
            [fumble] { $fighter }の{ $means }はファンブル！
           *[other] { $fighter }が{ $target_id ->
                    [none] { "" }
                   *[other] { $target }に
                }{ $means }を発動
        }
    .ruling = 呪文は術者自身のターンの終わりに発動し、FPを消費します。自動で飛ぶ呪文には、よけと止めができます。
event-energy-raised = エネルギーを消費なしで**{ $energy }点**に増やした。
event-missile-held =
    .note = { $fighter }は{ $means }を保持。次のターン以降に `/attack` で撃てます。
    .note-closed = { $fighter }は{ $means }を構えている。
event-spell-lost = { $fighter }の{ $means }は消えた。
    .closed = { $fighter }の呪文は消えた。
backfire-lands =
    { $target_id ->
        [none] 結果はGMが決めます。
       *[other] { $target }にかかった。
    }
event-backfired =
    { $row_id ->
        [wound] 呪文が{ $fighter }自身を傷つけた。
        [scratch] 呪文が{ $fighter }をかすめた。
        [on-caster] 呪文が術者にはね返った。{ backfire-lands }
        [on-companion] 呪文が仲間に向かった。{ backfire-lands }
        [wrong-target] 呪文が別の目標に向かった。{ backfire-lands }
        [stun] { $fighter }は知力判定に成功するまで朦朧とする。
        [noise] 音がしただけで、何も起こらなかった。
        [feeble] ごく弱い効果しか出なかった。内容はGMが描写します。
        [reversed] 意図とは逆の効果が出た。内容はGMが決めます。
        [seems-to-work] 効いたように見えるだけだ。内容はGMが描写します。
        [reversed-elsewhere] 別の目標に逆の効果が出た。内容はGMが決めます。
        [forgotten] { $fighter }はこの呪文を忘れてしまった。期間はGMが決めます。
        [demon] 悪魔が現れた。GMが登場させます。
       *[other] { $fighter }の呪文がどう暴発したかはGMが描写します。
    }
    .ruling = 暴発表は基本ルールのものです。逸れた呪文に能動防御ができないことと、有益な呪文の扱いをGMに任せることはGyojiの裁定です。
event-tired = FP { $before } → **{ $after }**

## Rolls outside the order of play

event-tested = **{ $fighter }**の{ $means }：**{ $outcome }**（差{ $margin }、{ rolled-needed }）
    .closed = **{ $fighter }**の{ $means }：**{ $outcome }**
event-contested =
    .headline =
        { $winner_id ->
            [none] 即決勝負は引き分け
           *[other] 即決勝負は{ $winner }の勝ち
        }
event-reacted = 反応判定の結果は{ $total }。
    .headline = { $fighter }の反応：{ $reaction }
bare-reaction =
    { "" }**反応：{ $reaction }**
    出目{ $roll }{ $modifier ->
        [0] { "" }
       *[other] { " " }{ SIGNED($modifier) } ＝ { $total }
    }
bare-contest =
    { "" }**{ $winner_id ->
        [none] 即決勝負は引き分け
       *[other] 即決勝負は{ $winner }の勝ち
    }**
bare-roll = { $which }：{ $outcome }（差{ $margin }、出目{ $roll }／目標値{ $needed }）

## Character points

event-adventure-opened = **セッション開始。** 振り直し・ずらす・かすり傷を各1回使えます。
event-adventure-closed =
    { "" }**セッション終了。**{ $fighters_count ->
        [0] { "" }
       *[other] { " " }{ $fighters }は{ $award }CPを獲得。
    }
    -# 成長には `/gurps cp grow` を使います。
event-grew =
    { "" }**{ $fighter }が成長。** { $key }：{ $is_new ->
        [yes] { "" }
       *[other] { $secret_before } →{ " " }
    }**{ $secret_after }**（{ $cost }CP消費、残り{ $left }）
    .note =
        { $left_behind_count ->
            [0] { "" }
           *[other] 基準の能力値がシートにないため上がらなかった技能：{ $left_behind }。`技能.名前.基準` を設定してください。
        }

## Rolls that are told

rolled-feint = { $fighter }：{ total-needed }
rolled-read-feint = { $fighter }：{ total-needed }
rolled-friendly-fire = 誤射判定（6で味方に命中）：出目{ $total }
rolled-instant =
    .ruling = 瞬間呪文には防御の修正も衝撃もかからず、表も振りません。効果の数値はGyoji独自です。
rolled-major-wound = 大怪我の生命力判定：{ $outcome }（{ total-needed }）
    .closed = { "" }
rolled-death = 生死判定：{ $outcome }（{ total-needed }）
    .closed = { "" }
rolled-concentration = 集中維持の意志判定：{ $outcome }（{ total-needed }）
    .closed = { "" }
rolled-consciousness = { $fighter }の気絶判定：{ $outcome }（{ total-needed }）
    .closed = { "" }
rolled-exhaustion = { $fighter }の疲労の意志判定：{ $outcome }（{ total-needed }）
    .closed = { "" }
rolled-stun-recovery = 生命力判定：{ total-needed }
    .headline =
        { $fighter }は{ $outcome_id ->
            [success] 朦朧状態から回復
            [critical] 朦朧状態から回復
           *[other] 朦朧としたまま
        }
rolled-bleeding = { $fighter }の出血判定：{ $outcome }（{ total-needed }）
    .closed = { $fighter }の出血判定：{ $outcome }
