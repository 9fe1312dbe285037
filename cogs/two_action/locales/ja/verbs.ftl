## The cost and the warning that follow an action's name

price =
    （{ $cost }）{ $provokes ->
        [yes] ⚠機会攻撃
       *[other] { "" }
    }
odds =
    { $known ->
        [yes] { $chance }%
       *[other] 2D{ SIGNED($bonus) }
    }
spell-odds =
    { $rolls ->
        [yes] { " " }{ odds }
       *[no] { "" }
    }
spell-figures =
    { $rolls ->
        [yes] { odds }
       *[no] 判定なし
    }{ $at_once ->
        [yes] { "" }
       *[no] ・{ cost-in-actions }
    }
spell-price =
    { $at_once ->
        [yes] { "" }
       *[no] { price }
    }

## Actions

verb-melee-attack = 近接攻撃
    .menu = { verb-melee-attack }{ price }
    .button = { $target }に{ $kind } { odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = 修正なしで1回攻撃します。
verb-quick-attack = 近接速攻撃
    .menu = { verb-quick-attack }{ price }
    .button = { $target }に{ $kind } { odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = 命中−2。1ラウンドに1回だけです。
verb-charge = 突撃攻撃
    .menu = { verb-charge }{ price }
    .button = { $target }に{ $kind } { odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = 命中−2、ダメージにさらに肉体を加えます。前衛に出ます。
verb-shoot = 射撃攻撃
    .menu = { verb-shoot }{ price }
    .button = { $target }に{ $kind } { odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = 1ラウンドに1回。後衛から敵後衛へは射線が必要です。
verb-reload = 射撃準備
    .menu = { verb-reload }{ price }
    .button = { $weapon }の射撃準備{ price }
verb-secure-line = 射線の確保
    .menu = { verb-secure-line }{ price }
    .button = { $target }への射線を確保{ price }
verb-cast = 魔術・奇跡
    .menu = { verb-cast }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = { $which }を使う{ price }
    .figures = { spell-figures }
    .figures-which = { cost-in-actions }
    .figures-target = { odds }
    .hint = 3アクション以上はラウンドをまたぎます。
verb-use-item = 道具の使用
    .menu = { verb-use-item }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = { $which }を使う{ price }
    .figures = { spell-figures }
    .figures-which = { cost-in-actions }
    .figures-target = { odds }
    .hint = 取り出しやすい位置にある道具に限ります。
verb-intercept = 迎撃待機
    .menu = { verb-intercept }{ price }
    .hint = 次の手番まで、近接攻撃を受けると先に行動できます。
verb-guard = 防御
    .menu = { verb-guard }{ price }
verb-brace = 抵抗専念
    .menu = { verb-brace }{ price }
verb-catch-breath = 呼吸を整える
    .menu = { verb-catch-breath }{ price }
verb-finish = とどめの一撃
    .menu = { verb-finish }{ price }
    .button = { $target }にとどめ{ price }
verb-stand-up = 立ち上がる
    .menu = { verb-stand-up }{ price }
verb-stand-up-in-haste = 急いで立ち上がる
    .menu = { verb-stand-up-in-haste }{ price }
verb-move = 移動
    .menu = { verb-move }{ price }
    .button =
        { $how_id ->
            [row] { $row }
            [ally] { $towards }のユニット
           *[other] { $towards }の前
        }へ移動{ price }
    .hint = ユニットを離れるにはGMの許可が必要です。
verb-full-move = 全力移動
    .menu = { verb-full-move }{ price }
    .button =
        { $how_id ->
            [row] { $row }
            [ally] { $towards }のユニット
           *[other] { $towards }の前
        }へ全力移動{ price }
    .hint = ユニットを離れるにはGMの許可が必要です。
verb-take-cover = 遮蔽を取る
    .menu = { verb-take-cover }{ price }
    .hint = 自分への射線をすべて外します。GMが認めれば遮蔽物のボーナスも得ます。
verb-draw = 武器を抜く
    .menu = { verb-draw }{ price }
    .button = { $weapon }を抜く{ price }
verb-stow = 武器をしまう
    .menu = { verb-stow }{ price }
    .button = { $weapon }をしまう{ price }
verb-drop = 武器を捨てる
    .menu = { verb-drop }{ price }
    .button = { $weapon }を捨てる{ price }
verb-pick-up = 物を拾う
    .menu = { verb-pick-up }{ price }
    .button = { $weapon }を拾う{ price }
verb-pick-up-in-haste = 急いで拾う
    .menu = { verb-pick-up-in-haste }{ price }
    .button = { $weapon }を急いで拾う{ price }
verb-delay = 待機・順番を遅らせる
    .menu = { verb-delay }{ price }
verb-bide = 待機・次Rに先手
    .menu = { verb-bide }{ price }
verb-flee = 逃走
    .menu = { verb-flee }{ price }
verb-other = その他の行動
    .menu = その他の行動（GMが決定）
    .hint = 内容を入力すると、GMがアクション数を決めます。
verb-continue = 続ける
    .menu =
        { $action_id ->
            [reload] 射撃準備を
            [cast] 詠唱を
           *[other] { "" }
        }続ける{ price }
verb-end-turn = 手番を終える
cost-in-actions =
    { $cost }アクション{ $provokes ->
        [yes] ・⚠機会攻撃
       *[other] { "" }
    }

## Answers

verb-respond = 迎撃する
verb-keep-waiting = 待機を続ける
verb-opportunity-attack = 機会攻撃
    .button = { $target }に機会攻撃 { odds }
    .closed = { $target }に機会攻撃
    .figures = { odds }
verb-let-pass = 見送る
verb-step-up = 前衛に出る
verb-stay-back = 後衛に残る
verb-nobody-will = GM：誰も出ない
verb-allow = 認める
verb-forbid = 認めない
verb-set-cost = アクション数を決める
    .button =
        { $cost }アクション{ $provokes ->
            [yes] { " " }⚠機会攻撃
           *[other] { "" }
        }
