## Pieces that several messages share

rolled-needed =
    出目{ $roll }／目標値{ $needed }以下{ $modifier ->
        [0] { "" }
       *[other] 、修正{ SIGNED($modifier) }込み
    }{ $roll ->
        [17] 、17は必ず失敗
       *[other] { "" }
    }
fares =
    { $outcome_id ->
        [critical] クリティカルしました
        [success] 成功しました
        [fumble] ファンブルしました
       *[failure] 失敗しました
    }
by-margin = 差{ $margin }
total-needed = 出目{ $total }／目標値{ $target }以下

## Turns

event-order-set = -# 行動順：{ $fighters }
    .ruling = 行動順は戦闘開始時に固定し、その後の移動力の変化では変えません。
deed =
    { "" }**{ $fighter }**{ $action_id ->
        [stay] は仕切り直し、目標を選び直せるようになりました
        [start-reloading] は{ $means }の装填を始めました
        [reload] は{ $means }の装填を続けました
        [loaded] は{ $means }の準備を終えました
        [draw] は{ $means }を構えました
        [stand-up] は起き上がりました
        [pick-up] は{ $means }を拾いました
        [all-out-defence] は全力防御（{ $means }）の構えをとりました
        [elixir] は{ $means }を使いました
        [trigger] が待機を解いて割り込みました
        [use-luck] は幸運に賭けました。次の成功判定は3回振り、最も良い出目を使います
        [wake] は意識を取り戻しました
        [lost] は選んだ行動ができなくなりました
       *[other] は何もしませんでした
    }
event-acted =
    { deed }{ $turns ->
        [0] { "" }
        [1] { "" }
       *[other] （{ $turns }ターン中{ $turn }ターン目）
    }。
    .closed = { deed }。
event-waited = **{ $fighter }**は待機しました。「{ $secret_trigger }」を合図に{ awaited-response }構えです。
    .closed = **{ $fighter }**は待機しました。
event-moved =
    { "" }**{ $fighter }**は{ $lane_id ->
        [front] 前列へ出ました。
       *[other] 後列へ下がりました。
    }
event-line-formed = { $fighter }が踏み込み、{ $fighters }が前列になりました。
    .headline = 前線が動いた
    .ruling = 前列に戦える者がいなくなれば、理由や陣営、人数制限を問わず前線を引き直します。
event-strained = { "" }

## Attack and defence

attack-opening =
    { $fighter }は{ $option_id ->
        [none] { "" }
        [advance-and-shoot] 前進しながら、
       *[other] 「{ $option }」で
    }{ $target }{ $manner_id ->
        [swing] に{ $means }を振るいました
        [thrust] に{ $means }を突き出しました
        [shot] を{ $means }で撃ちました
        [throw] に{ $means }を投げました
        [spell] に{ $means }を放ちました
       *[other] を{ $means }で攻撃しました
    }
event-attacked = { attack-opening }（{ rolled-needed }）。
    .closed = { attack-opening }。
    .headline =
        { $outcome_id ->
            [failure] { $fighter }の攻撃は{ $target }に当たらなかった
            [fumble] { $fighter }がファンブル！
            [critical] { $fighter }のクリティカル！
           *[other] { "" }
        }
event-feinted =
    { $worked ->
        [yes] { $fighter }の次の攻撃に対して、{ $target }の防御は−{ $penalty }になります。
       *[other] { "" }
    }
    .headline =
        { $fighter }のフェイントは{ $target }に{ $worked ->
            [yes] 決まった
           *[other] 通じなかった
        }
defence-name =
    { $how_id ->
        [instant] { $means }
       *[other] 「{ $how }」
    }
event-defended = { $fighter }の{ defence-name }は{ fares }（{ rolled-needed }）。
    .closed =
        { $how_id ->
            [instant] { $fighter }の{ $means }は{ fares }。
           *[other] { $outcome_id ->
                    [failure] { $fighter }の「{ $how }」は失敗しました。
                   *[other] { "" }
                }
        }
    .headline =
        { $how_id ->
            [instant] { "" }
           *[other] { $outcome_id ->
                    [failure] { "" }
                    [fumble] { $fighter }が防御でファンブル！
                    [success] { defence-done }
                   *[other] { defence-done }。{ $attacker }がファンブル！
                }
        }
defence-done =
    { $fighter }は攻撃を{ $how_id ->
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
event-critical-hit = クリティカル表の出目は{ $roll }で、**{ critical-effect }**です。
    .closed = クリティカル表の結果は**{ critical-effect }**です。
    .ruling = クリティカルの倍率は防護点を引く前の基本ダメージに掛け、端数は切り捨てます。
event-fumbled = { $fighter }はファンブル表で{ $roll }を出しました。
    .ruling = 「ダメージ等倍」はその攻撃のダメージと攻撃型です。素手と呪文では武器を落としません。
event-strayed =
    .headline = 誤射！ { $target }の背中に当たった
    .ruling = 誤射は敵陣前列がいる間、意識のある前列の味方にだけ当たります。［不幸］は優先されますが、6の目は必要です。
event-burst = { $means }が周囲のレーンに広がりました。
    .ruling = 目標と同じレーンは1D少なく、1レーン離れるごとに1D減ります。防護点は有効で、防御はできません。
event-struck = { $fighter }の基本ダメージは{ $damage }点です。

## Wounds

wound-sum =
    { $type_id ->
        [none] { $dr ->
                [0] { "" }
               *[other] { $damage }点 − 防護点{ $dr }、
            }
       *[other] { $type }{ $damage }点 − 防護点{ $dr }{ wound-multiplied }{ $flesh_wound ->
                [yes] { "" }
               *[other] { " " }＝ **{ $injury }**
            }
            { "" }
    }
wound-multiplied =
    { $times_id ->
        [none] { "" }
       *[other] { $past_dr ->
                [0] { "" }
               *[other] { " " }＝ { $past_dr }
            }、×{ $times }
    }
event-wounded =
    { wound-sum }{ $harmed ->
        [yes] { $fighter }のHP { $before } → **{ $after }**
       *[other] { $fighter }にダメージは通りませんでした。
    }
    .closed = { "" }
    .headline =
        { $harmed ->
            [yes] { $fighter }に{ $injury }点{ $flesh_wound ->
                    [yes] 。かすり傷だった
                   *[other] のダメージ
                }
           *[other] { $fighter }は攻撃を受けたが無傷だった
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter }は傷を負った
           *[other] { $fighter }は攻撃を受けたが無傷だった
        }
event-shocked =
    .note = { $fighter }は衝撃で、次のターンの攻撃や呪文に{ $penalty }の修正を受けます。
event-weakened =
    .note =
        { $fighter }は{ $state_id ->
            [failing] HPが0以下になりました。行動するターンごとに気絶判定があります。
            [exhausted] FPが0以下になりました。行動のたびに意志判定があり、呪文はHPも消費します。
            [tired] FPが3分の1を切り、移動力とよけが半分になりました。
           *[reeling] HPが3分の1を切り、移動力とよけが半分になりました。
        }
    .note-closed = { "" }
event-stunned =
    .headline =
        { $fighter }は{ $falls ->
            [yes] 転倒し、
           *[other] { "" }
        }朦朧状態になった
event-fell =
    .headline = { $fighter }は転倒した
event-dropped =
    { $at_feet ->
        [yes] { $fighter }は{ $means }を落としました。
       *[other] { $fighter }の{ $means }は{ $ground }へ飛んでいきました。
    }
    .ruling = 武器は、持ち主と同じレーンにあるときだけ拾えます。
event-went-down =
    .headline =
        { $fighter }は{ $state_id ->
            [dead] 死亡した
            [mortally-wounded] 致命傷を負った
           *[other] 気絶した
        }
event-drained =
    { $fighter }は{ $cause_id ->
        [bleeding] 血を失いました
        [first-aid] 応急処置の失敗で傷つきました
       *[other] 疲労で消耗しました
    }：HP { $before } → **{ $after }**
event-healed =
    { $amount ->
        [0] HP **{ $after }**
       *[other] HP { $before } → **{ $after }**
    }
    .headline =
        { $amount ->
            [0] { $fighter }のHPは変わらなかった
           *[other] { $fighter }のHPが{ $amount }点回復した
        }
    .headline-closed = { $fighter }の傷が癒えた
    .note =
        { $still_out ->
            [yes] { $fighter }がいつ目覚めるかはGMが決めます（`/gurps wake`）。
           *[other] { "" }
        }
event-bleeding =
    { $fighter }{ $bleeds ->
        [yes] は出血しています。
       *[other] の出血が止まりました。
    }
event-rested = **{ $fighter }**は休息し、HP{ $hp }・FP{ $fp }になりました。
    .closed = **{ $fighter }**は休息しました。

## Spells

event-concentrated = **{ $fighter }**は{ $means }に集中しています（あと{ $turns_left }ターン）。
    .closed = **{ $fighter }**は呪文に集中しています。
event-spell-cast = エネルギー{ $energy }点の呪文判定は{ fares }（{ rolled-needed }）。
    .closed =
        { $outcome_id ->
            [critical] 呪文判定はクリティカル！
           *[other] { "" }
        }
    .headline =
        { $outcome_id ->
            [failure] { $fighter }の{ $means }は発動しなかった
            [fumble] { $fighter }の{ $means }が暴発した！
           *[other] { $fighter }が{ $target_id ->
                    [none] { "" }
                   *[other] { $target }に
                }{ $means }を発動した
        }
    .ruling = 呪文は術者自身のターンの終わりに発動し、FPを消費します。自動で飛ぶ呪文には、よけと止めができます。
event-energy-raised = エネルギーを消費なしで**{ $energy }点**に増やしました。
event-missile-held =
    .note = { $fighter }は{ $means }を手に構えました。次のターン以降に `/attack` で放てます。
    .note-closed = { $fighter }は{ $means }を手に構えました。
event-spell-lost = { $fighter }の{ $means }は消えました。
    .closed = { $fighter }の呪文は消えました。
backfire-lands =
    { $target_id ->
        [none] 結果はGMが決めます。
       *[other] { $target }にかかりました。
    }
event-backfired =
    { $row_id ->
        [wound] 呪文が{ $fighter }自身を傷つけました。
        [scratch] 呪文が{ $fighter }をかすめました。
        [on-caster] 呪文が術者にはね返りました。{ backfire-lands }
        [on-companion] 呪文が仲間に向かいました。{ backfire-lands }
        [wrong-target] 呪文が別の目標に向かいました。{ backfire-lands }
        [stun] { $fighter }は知力判定に成功するまで朦朧とします。
        [noise] 音がしただけで、何も起こりませんでした。
        [feeble] ごく弱い効果しか出ませんでした。内容はGMが描写します。
        [reversed] 意図とは逆の効果が出ました。内容はGMが決めます。
        [seems-to-work] 効いたように見えるだけです。内容はGMが描写します。
        [reversed-elsewhere] 別の目標に逆の効果が出ました。内容はGMが決めます。
        [forgotten] { $fighter }はこの呪文を忘れてしまいました。期間はGMが決めます。
        [demon] 悪魔が現れました。GMが登場させます。
       *[other] { $fighter }の呪文がどう暴発したかはGMが描写します。
    }
    .ruling = 暴発表は基本ルールのものです。逸れた呪文に能動防御ができないことと、有益な呪文の扱いをGMに任せることはGyojiの裁定です。
event-tired = { $fighter }のFP { $before } → **{ $after }**

## Rolls outside the order of play

event-tested = **{ $fighter }**は{ $means }の判定に**{ fares }**（{ rolled-needed }、{ by-margin }）。
    .closed = **{ $fighter }**は{ $means }の判定に**{ fares }**。
event-contested =
    .headline =
        { $winner_id ->
            [none] 即決勝負は引き分け
           *[other] 即決勝負は{ $winner }の勝ち
        }
event-reacted = 反応判定の結果は{ $total }です。
    .headline = { $fighter }の反応は「{ $reaction }」
bare-reaction =
    { "" }**反応は「{ $reaction }」**
    出目は{ $roll }{ $modifier ->
        [0] { "" }
       *[other] { " " }{ SIGNED($modifier) } ＝ { $total }
    }。
bare-contest =
    { "" }**{ $winner_id ->
        [none] 即決勝負は引き分け
       *[other] 即決勝負は{ $winner }の勝ち
    }**
bare-roll = { $which }は{ fares }（出目{ $roll }／目標値{ $needed }以下、{ by-margin }）。

## Character points

amended-which = { $purpose }の
amended-dice =
    { $after ->
        [0] { "" }
       *[other] （{ $before } → { $after }{ $outcome_id ->
                [none] { "" }
               *[other] 、{ amended-outcome }
            }）
    }
amended-outcome =
    { $outcome_id ->
        [success] { $purpose_id ->
                [attack] 命中
               *[other] 成功
            }
        [critical] クリティカル
        [fumble] ファンブル
       *[failure] 失敗
    }
event-amended =
    ✎ { $payer_id ->
        [none] GMが{ $fighter }の{ $purpose }{ $kind_id ->
                [reroll] を振り直しました
               *[other] の出目を{ $amount }にしました
            }
       *[other] **{ $payer }**は{ $kind_id ->
                [reroll] 1CPを使い、{ amended-which }ダイスを振り直しました{ amended-dice }
                [shift] { $cost ->
                        [0] CPを使い、{ amended-which }出目を{ SIGNED($amount) }ずらしました
                       *[other] { $cost }CPを使い、{ amended-which }出目をずらしました{ amended-dice }
                    }
               *[flesh-wound] 1CPを使い、かすり傷だったことにしました
            }
    }。
    .closed = ✎ GMが{ $fighter }の{ $purpose }を修正しました。
event-adventure-opened = **セッション開始。** 振り直し・ずらす・かすり傷を各1回使えます。
event-adventure-closed =
    { "" }**セッション終了。**{ $fighters_count ->
        [0] { "" }
       *[other] { " " }{ $fighters }は{ $award }CPを獲得しました。
    }
    -# 成長には `/gurps cp grow` を使います。
event-grew =
    { "" }**{ $fighter }**は{ $cost }CPで{ $key }を伸ばした：{ $is_new ->
        [yes] { "" }
       *[other] { $secret_before } →{ " " }
    }**{ $secret_after }**（残り{ $left }CP）
    .note =
        { $left_behind_count ->
            [0] { "" }
           *[other] 基準の能力値がシートにないため上がらなかった技能：{ $left_behind }。`技能.名前.基準` を設定してください。
        }

## Rolls that are told

rolled-feint = { $fighter }はフェイントをかけました（{ total-needed }）。
rolled-read-feint = { $fighter }は見破ろうとしました（{ total-needed }）。
rolled-friendly-fire = 狙いが大きくそれました。6が出ると味方に当たります（出目{ $total }）。
rolled-instant =
    .ruling = 瞬間呪文には防御の修正も衝撃もかからず、表も振りません。効果の数値はGyoji独自です。
rolled-major-wound = { $fighter }は大怪我に耐える生命力判定に{ fares }（{ total-needed }）。
    .closed = { "" }
rolled-death = { $fighter }は生死判定に{ fares }（{ total-needed }）。
    .closed = { "" }
rolled-concentration = { $fighter }は集中を保つ意志判定に{ fares }（{ total-needed }）。
    .closed = { "" }
rolled-consciousness = { $fighter }は意識を保つ生命力判定に{ fares }（{ total-needed }）。
    .closed = { "" }
rolled-exhaustion = { $fighter }は疲労に耐える意志判定に{ fares }（{ total-needed }）。
    .closed = { "" }
rolled-stun-recovery = 生命力判定に{ fares }（{ total-needed }）。
    .headline =
        { $fighter }は{ $outcome_id ->
            [success] 朦朧状態から回復した
            [critical] 朦朧状態から回復した
           *[other] 朦朧としたままだ
        }
rolled-bleeding = { $fighter }は出血に耐える生命力判定に{ fares }（{ total-needed }）。
    .closed = { $fighter }は出血に耐える生命力判定に{ fares }。
