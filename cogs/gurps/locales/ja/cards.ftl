## Verbs

skill-chance = { $skill }（{ $chance }%）
verb-attack = 攻撃
    .button = { $means } → { $target } { skill-chance }
    .closed = { $means } → { $target }
    .figures = 目標値{ $skill }・{ $chance }%
    .confirm =
        { $bursts ->
            [yes] { would-catch }
           *[other] { abandons-spell }
        }
verb-all-out-attack = 全力攻撃
    .button = { $option } → { $target } { skill-chance }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = 次の自分のターンまで能動防御ができません。
verb-move-and-attack = 移動攻撃
    .button = 移動攻撃 → { $target } { skill-chance }
    .closed = 移動攻撃 → { $target }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = 目標変更・追撃・前進しての攻撃に使います。次の自分のターンまで受けができません。
would-catch =
    { "" }**命中すると巻き込む相手**
    { blast }
abandons-spell = この行動をすると、準備した呪文とそれに費やしたターンは失われます。
blast =
    { $centre }：**{ $full }**{ $near_count ->
        [0] { "" }
       *[other] { "" }
            { $near }：**{ $near_dice }**
    }{ $middle_count ->
        [0] { "" }
       *[other] { "" }
            { $middle }：**{ $middle_dice }**
    }{ $far_count ->
        [0] { "" }
       *[other] { "" }
            { $far }：**{ $far_dice }**
    }
verb-all-out-defence = 全力防御
    .confirm = { abandons-spell }
verb-feint = フェイント
    .confirm = { abandons-spell }
    .button = フェイント → { $target } { $skill }
    .closed = フェイント → { $target }
    .hint = 勝った差だけ、次のターンの自分の攻撃に対する相手の防御が下がります。
verb-move = 移動
    .confirm = { abandons-spell }
    .button = 移動：{ $way }
verb-ready = 準備
    .confirm = { abandons-spell }
    .button = { $weapon }を準備
verb-cast = 呪文に集中
    .button =
        { $spell } { $energy }点{ $target_id ->
            [none] { "" }
           *[other] { " " }→ { $target }
        } { skill-chance }・FP{ $cost }・{ $turns }秒
    .closed =
        { $spell } { $points }点{ $target_id ->
            [none] { "" }
           *[other] { " " }→ { $target }
        }
    .figures =
        発動{ skill-chance }{ $is_aimed ->
            [yes] ・命中{ $aim }（{ $aim_chance }%）
           *[other] { "" }
        }・{ verb-cast.figures-energy }
    .figures-energy =
        { $kind_id ->
            [other] { "" }
            [healing] { $power }点回復・
           *[other] { $power }・
        }FP{ $cost }{ $turns ->
            [1] { "" }
           *[other] ・{ $turns }ターン
        }
    .confirm =
        { $abandons ->
            [yes] { abandons-spell }{ $bursts ->
                    [yes] { "" }
                        { spell-would-catch }
                   *[other] { "" }
                }
           *[other] { spell-would-catch }
        }
spell-would-catch =
    { $kind_id ->
        [aimed] **{ $centre }に撃った場合に巻き込む相手**
            { blast }
            -# 目標は撃つときに選び、そのときにもう一度確認します。
       *[other] { would-catch }
    }
verb-concentrate = 集中を続ける
verb-stand-up = 起き上がる
    .confirm = { abandons-spell }
verb-pick-up = 武器を拾う
    .confirm = { abandons-spell }
    .button = { $weapon }を拾う
verb-elixir = 霊薬を使う
    .confirm = { abandons-spell }
    .button = { $item }を使う
verb-rouse = 仲間を起こす
    .confirm = { abandons-spell }
    .button = { $target }を起こす
verb-wait = 待機
verb-pass = 何もしない
    .confirm = { abandons-spell }
verb-parry = 受け
    .button = 受け（{ $means }）{ skill-chance }
    .figures = { verb-attack.figures }
verb-block = 止め
    .button = 止め { skill-chance }
verb-dodge = よけ
    .button = よけ { skill-chance }
verb-instant = 瞬間呪文
    .button = { $spell } FP{ $energy } { skill-chance }
    .closed = { $spell } { $points }点
verb-take-hit = 防御しない
verb-endure = 判定する
    .button = 判定する { skill-chance }
verb-surge = エネルギーを選ぶ
    .button = { $points }点：{ $power }
    .figures = { $power }
    .confirm = { would-catch }
verb-form-up = 隊列を変える
    .button = { $lane }に立つ
verb-check = 成功判定
verb-contest = 即決勝負
verb-react = 反応判定
verb-first-aid = 応急処置
verb-spend = CPを使う
    .button = { $use }（{ $cost }CP）
    .figures-by = 出目{ $total }に・{ $cost }CP
    .confirm = { $cost }CPを消費します（残り{ $left }）。1セッションに1回だけ使えます。
verb-trigger = 待機を発動
verb-not-yet = まだ
verb-bleed = 1分間の出血判定
verb-wake = 目覚めさせる

## Prompts

step-turn = { $who }の手番
step-defending = { $who }の防御待ち
step-straining = { $who }の判定待ち
step-surging = { $who }のエネルギー選択待ち
step-watching = { $who }の待機についてGMの裁定待ち
ask-turn = **第{ $round }ラウンド：{ $fighter }の手番です**
ask-response = **{ $fighter }の待機が発動しました**：{ $response }
ask-defence =
    { "" }**{ $fighter }、{ $again ->
        [yes] 2回目の防御をしますか？
       *[other] 防御しますか？
    }**
    { $attacker }の{ $means }が命中します。
ask-strain =
    { "" }**{ $fighter }、{ $strain_id ->
        [consciousness] 気絶しないか生命力判定です
        [exhaustion] 疲労に耐えて動けるか意志判定です
        [surprise-recovery] 不意を打たれています。回復の知力判定をどうぞ
       *[other] 朦朧状態です。回復の生命力判定をどうぞ
    }**
ask-surge =
    { "" }**{ $fighter }、クリティカル！ { $spell }のエネルギーを選んでください**
    FPは消費しません。
ask-trigger =
    { "" }**GM：{ $fighter }の待機は発動しますか？**
    { $foe }の行動：{ $manoeuvre }
note-watch = 待機の条件：{ $text } → { $response }
note-opening = フェイント成功中：このターン、{ $target }の防御は{ $penalty }。
    .closed = フェイント成功中：このターン、{ $target }の防御にペナルティ。
note-engaged =
    { $pursues ->
        [yes] { $target }は目標を変えました。追撃は移動攻撃（大振り）です。
       *[other] { $target }と会敵中。目標変更は移動攻撃（大振り）です。
    }
note-failing = HP0以下なので、行動すると気絶判定があります。
note-in-the-way = 失敗度3以上で{ $fighters }に誤射のおそれがあります。
note-feinted = フェイントで{ $penalty }
note-concentrating = 集中を続けないと{ $spell }は失われます。
note-distracted = 防御すると集中が乱れるおそれ
note-shock-now = このターン衝撃{ $penalty }
note-shock-next = 次のターン衝撃{ $penalty }
note-reeling = HP低下でよけ半減
note-tired = FP低下でよけ半減
note-stunned = 朦朧：行動不可、能動防御−4。毎ターン生命力判定で回復
no-shock = 衝撃も朦朧もありません。
shock-has-no-roll = 衝撃に判定はありません。1ターンだけ敏捷性・知力とその技能が下がり、能動防御には影響しません。

## The tracker and the status card

order-then = 次：{ $order }
lane-name =
    { "" }**{ $side_id ->
        [party] 自陣
        [foes] 敵陣
       *[other] { $side }側
    }{ $lane }**
in-words = { $fighters }：{ $look }
figures-hp = { $fighter } HP { $hp }/{ $max }
figures-fp = FP { $fp }/{ $max }
sign-casting = { $spell }に集中（あと{ $turns }）
sign-missile =
    { $spell }{ $dice_id ->
        [none] { "" }
       *[other] { $dice }
    }を保持
sign-stance =
    { $stance_id ->
        [all-out-attack] 防御不可
        [move-and-attack] 受け不可
       *[other] { $stance }
    }
sign-waiting = 待機中
sign-dropped =
    { $weapon }を落とした{ $at_feet ->
        [yes] { "" }
       *[other] （{ $ground }）
    }
sign-loaded =
    { $weapon }{ $loaded ->
        [yes] 準備済み
       *[other] 未準備
    }
points-held = CP：{ $points }
status-defence =
    { $lane }・移動力{ $move }・防護点{ $dr }・よけ{ $dodge }{ $has_shield ->
        [yes] ・止め{ $block }
       *[other] { "" }
    }
status-weapon =
    { $in_hand ->
        [yes] ▸{ " " }
       *[other] { "" }
    }{ $weapon } **{ $skill }**：{ $type }{ $damage }{ $kind_id ->
        [melee] { "" }
       *[other] ・{ $kind }
    }{ $parries ->
        [yes] ・受け{ $parry }
       *[other] { "" }
    }
status-spell =
    { $spell } **{ $skill }**：{ $kind }{ $area ->
        [yes] ・範囲
       *[other] { "" }
    }・エネルギー{ $low }{ $high ->
        [1] { "" }
       *[other] 〜{ $high }
    }{ $kind_id ->
        [other] { "" }
        [stops-blows] { "" }
        [stops-missiles] { "" }
       *[other] （1点につき{ $effect }）
    }
status-points =
    未使用CP { $cp }{ $uses_count ->
        [0] { "" }
       *[other] ・残り：{ $uses }
    }
proposal-grow = { $cost }CPで{ $fighter }の{ $key }を{ $value }にする
