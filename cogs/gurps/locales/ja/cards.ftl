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
    .hint = 構えた武器か呪文で1回攻撃します。能動防御は普段どおりできます。
verb-all-out-attack = 全力攻撃
    .button = { $option } → { $target } { skill-chance }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = 命中上昇・強打・2回攻撃・フェイントのどれかを得る代わりに、次の自分のターンまで能動防御ができません。
verb-move-and-attack = 移動攻撃
    .button = 移動攻撃 → { $target } { skill-chance }
    .closed = 移動攻撃 → { $target }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = 目標変更・追撃・前進をしながら攻撃します。命中−4で上限9（射撃は−2）、次の自分のターンまで受けができません。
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
    .hint = 攻撃せずに守ります。次の自分のターンまで、防御1つに+2するか、失敗したときに別の防御をもう1回できます。
verb-feint = フェイント
    .confirm = { abandons-spell }
    .button = フェイント → { $target } { $skill }
    .closed = フェイント → { $target }
    .hint = このターンは攻撃せず技能で勝負します。勝った差だけ、次のターンの自分の攻撃に対する相手の防御が下がります。
verb-move = 移動
    .confirm = { abandons-spell }
    .button = 移動：{ $way }
    .hint = 1ターン使って、レーンを移るか、敵陣後列へ踏み込むか、目標を選び直せるよう仕切り直します。
verb-ready = 準備
    .confirm = { abandons-spell }
    .button = { $weapon }を準備
    .hint = 1ターン使って、武器を構えるか装填を進めます。早抜きに成功すればターンを使いません。
verb-cast = 呪文に集中
    .button =
        { $spell } { $energy }点{ $target_id ->
            [none] { "" }
           *[other] { " " }→ { $target }
        } { skill-chance }・FP{ $cost }・{ $turns }ターン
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
    .hint = 1ターン以上集中してから呪文判定をします。FPを消費します（通常の失敗なら最大1点）。
spell-would-catch =
    { $kind_id ->
        [aimed] **{ $centre }に撃った場合に巻き込む相手**
            { blast }
            -# 目標は撃つときに選び、そのときにもう一度確認します。
       *[other] { would-catch }
    }
verb-concentrate = 集中を続ける
    .hint = 唱えかけの呪文にこのターンも集中します。ほかの行動をすると呪文は失われます。
verb-stand-up = 起き上がる
    .confirm = { abandons-spell }
    .hint = 1ターン使って起き上がります。転倒による近接攻撃−4と能動防御−3がなくなります。
verb-pick-up = 武器を拾う
    .confirm = { abandons-spell }
    .button = { $weapon }を拾う
    .hint = 1ターン使って、同じレーンに落ちている自分の武器を拾って構えます。
verb-elixir = 霊薬を使う
    .confirm = { abandons-spell }
    .button = { $item }を使う
    .hint = 1ターンと霊薬1つを使い、自分か同じレーンの仲間に効果を与えます。技能はいりません。
verb-rouse = 仲間を起こす
    .confirm = { abandons-spell }
    .button = { $target }を起こす
    .hint = 1ターン使って、同じレーンで眠っている仲間を起こします。
verb-wait = 待機
    .hint = 条件と行動を宣言し、次の自分のターンまでに条件が起きたら割り込みます。起きたかどうかはGMが決めます。
verb-pass = 何もしない
    .confirm = { abandons-spell }
    .hint = このターンは行動しません。能動防御は普段どおりできます。
verb-parry = 受け
    .button = 受け { skill-chance }
    .figures = { verb-attack.figures }
    .hint = 武器で受け流します。次の自分のターンまで、同じ武器で受けるたびに−4（フェンシングは−2）が重なります。
verb-block = 止め
    .button = 止め { skill-chance }
    .hint = 近接攻撃や射撃を盾で止めます。次の自分のターンまでに1回だけ使えます。
verb-dodge = よけ
    .button = よけ { skill-chance }
    .hint = どんな攻撃にも、何回でも使える防御です。消費するものはありません。
verb-instant = 瞬間呪文
    .button = { $spell } FP{ $energy } { skill-chance }
    .closed = { $spell } { $points }点
    .hint = 能動防御の代わりに呪文を使います。FPを消費し、次の自分のターンまでに1回だけ使えます。
verb-take-hit = 防御しない
    .hint = 攻撃は当たり、防護点だけが働きます。受けや止めを温存でき、ファンブルの危険もありません。
verb-endure = 判定する
    .button = 判定する { skill-chance }
    .hint = 意識を保つ、疲労に耐える、朦朧や不意打ちから回復するなど、求められている判定をします。
verb-surge = エネルギーを選ぶ
    .button = { $points }点：{ $power }
    .figures = { $power }
    .confirm = { would-catch }
    .hint = クリティカルした呪文のエネルギーを、FPを消費せずに上限まで増やせます。
verb-form-up = 隊列を変える
    .button = { $lane }に立つ
    .hint = 前列か後列を選びます。戦闘が始まるまでは自由に変えられます。
verb-check = 成功判定
    .hint = 3Dを振り、能力値・技能・呪文の値以下なら成功です。ターンは使いません。
verb-contest = 即決勝負
    .hint = 相手と1回ずつ判定し、成功度の高いほうが勝ちます。ターンは使いません。
verb-react = 反応判定
    .hint = 3Dを振ってNPCの態度を決めます。高いほど好意的です。
verb-first-aid = 応急処置
    .hint = 戦闘外でHPを少し回復し、出血を止めます。同じ傷には1回だけで、ファンブルすると2点のダメージです。
verb-spend = CPを使う
    .button = { $use }（{ $cost }CP）
    .figures-by = 出目{ $rolled } → { $total }、{ $cost }CP
    .suggestion = **{ $purpose }の出目{ $rolled }をずらしますか？**
    .suggestion-button =
        { $purpose_id ->
            [attack] 命中
           *[other] 成功
        }にする（{ $cost }CP）
    .confirm = { $cost }CPを消費します（残り{ $left }）。1セッションに1回だけ使えます。
    .hint = 未使用CPで直前の結果を変えます。振り直し・ずらす・かすり傷を、1セッションに各1回使えます。
verb-trigger = 待機を発動
    .hint = GM用。待機の条件が起きたと裁定し、宣言した行動を先に行わせます。
verb-not-yet = まだ
    .hint = GM用。条件はまだ起きていないと裁定します。敵が行動し、待機は続きます。
verb-bleed = 1分間の出血判定
    .hint = GM用。出血1分ぶんの生命力判定をします。失敗でHP1点、ファンブルで3点を失います。
verb-wake = 目覚めさせる
    .hint = GM用。倒れている者の意識を戻します。HPは回復しません。

## Prompts

form-which-use = CPを何に使いますか？
form-which-by = いくつずらしますか？ 成功判定は低いほど、ダメージは高いほど有利です。
form-which-energy = エネルギーは何点にしますか？
form-which-way = どこへ移動しますか？
form-which-response = 条件が起きたら何をしますか？
form-which-skill = 何で判定しますか？
form-which-against = 相手は何で判定しますか？
form-which-improvement = どれを伸ばしますか？
step-turn = { $who }のターン
step-defending = { $who }の防御待ち
step-straining = { $who }の判定待ち
step-surging = { $who }のエネルギー選択待ち
step-watching = { $who }の待機についてGMの裁定待ち
ask-turn = **第{ $round }ラウンド：{ $fighter }のターンです**
awaited-response =
    { $response_id ->
        [all-out-attack] 全力攻撃する
        [feint] フェイントをかける
        [ready] 武器を準備する
       *[attack] 攻撃する
    }
ask-response = **{ $fighter }の待機が発動しました。** { awaited-response }か、何もしないかを選んでください。
ask-defence =
    { "" }**{ $fighter }、{ $again ->
        [yes] 2回目の防御をしますか？
       *[other] 防御しますか？
    }**
    { $attacker }が{ $means }{ $manner_id ->
        [swing] を振るってきます
        [thrust] で突いてきます
        [shot] で撃ってきます
        [throw] を投げてきます
        [spell] を放ってきます
       *[other] で攻撃してきます
    }。
ask-strain =
    { "" }**{ $fighter }、{ $strain_id ->
        [consciousness] 意識を保てるか、生命力判定をしてください
        [exhaustion] 疲労に耐えて動けるか、意志判定をしてください
        [surprise-recovery] 不意打ちから立ち直れるか、知力判定をしてください
        [mental-stun-recovery] 朦朧状態から回復できるか、知力判定をしてください
       *[other] 朦朧状態から回復できるか、生命力判定をしてください
    }**
ask-surge =
    { "" }**{ $fighter }、クリティカル！ { $spell }のエネルギーを選んでください**
    FPは消費しません。
ask-trigger =
    { "" }**GM：{ $fighter }の待機は発動しますか？**
    { $foe }の行動：{ $manoeuvre }
note-watch = 「{ $text }」を合図に{ awaited-response }ため、待機しています。
note-opening = フェイント成功中：このターン、{ $target }の防御は{ $penalty }。
    .closed = フェイント成功中：このターン、{ $target }の防御にペナルティ。
note-engaged =
    { $pursues ->
        [yes] { $target }は目標を変えました。追撃するには移動攻撃を使います。
       *[other] { $target }と会敵中です。別の敵を狙うには移動攻撃を使います。
    }
note-failing = HP0以下なので、行動すると気絶判定があります。
note-in-the-way = 3以上の差で外すと、{ $fighters }に当たるおそれがあります。
note-feinted = フェイントで{ $penalty }
note-concentrating = 集中を続けないと{ $spell }は失われます。
note-distracted = 防御すると集中が乱れるおそれ
note-shock-now = 衝撃でこのターン{ $penalty }
note-shock-next = 衝撃で次のターン{ $penalty }
note-reeling = HP低下でよけ半減
note-tired = FP低下でよけ半減
note-stunned = 朦朧：行動できず、能動防御−4。毎ターン回復の判定をします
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
sign-casting = { $spell }に集中（あと{ $turns }ターン）
sign-missile =
    { $spell }{ $dice_id ->
        [none] { "" }
       *[other] （{ $dice }）
    }を構えている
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
    { $weapon }は{ $loaded ->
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
       *[other] ・まだ使えるもの：{ $uses }
    }
proposal-grow = { $cost }CPで{ $fighter }の{ $key }を{ $value }にする
proposal-open-adventure = セッションを始め、CPの使用回数を戻す
proposal-close-adventure = セッションを終え、CPを与える
