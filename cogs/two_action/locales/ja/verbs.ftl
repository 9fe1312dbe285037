## The cost and the warning that follow an action's name

pips = { PIPS($cost, none: "消費なし") }
price = { " " }{ pips }{ warning }
warning =
    { $provokes ->
        [yes] { " " }⚠機会攻撃
       *[other] { "" }
    }
odds =
    （{ $known ->
        [yes] { $chance }%
       *[other] { SIGNED($bonus) }
    }）
hit-figure =
    { $known ->
        [yes] { $chance }%
       *[other] 命中{ SIGNED($bonus) }
    }
casting-figure =
    { $known ->
        [yes] { $chance }%
       *[other] 行使{ SIGNED($bonus) }
    }
spell-odds =
    { $rolls ->
        [yes] { odds }
       *[no] { "" }
    }
spell-figures =
    { $rolls ->
        [yes] { casting-figure }
       *[no] 判定なし
    }{ spell-price }
spell-price =
    { $at_once ->
        [yes] { "" }
       *[no] { price }
    }

## Actions

verb-melee-attack = 近接攻撃
    .menu = { verb-melee-attack }{ price }
    .button = { $target }に{ $kind }{ odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 2アクション。敵の前衛に修正なしで1回攻撃します
verb-quick-attack = 近接速攻撃
    .menu = { verb-quick-attack }{ price }
    .button = { $target }に{ $kind }{ odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 1アクション。命中−2で攻撃します。1ラウンドに1回だけ
verb-charge = 突撃攻撃
    .menu = { verb-charge }{ price }
    .button = { $target }に{ $kind }{ odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 2アクション。前衛へ走り込んで攻撃。命中−2、ダメージに肉体を追加
verb-shoot = 射撃攻撃
    .menu = { verb-shoot }{ price }
    .button = { $target }に{ $kind }{ odds }{ price }
    .closed = { $target }に{ $kind }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 1アクション。射撃準備を終えた武器を撃ちます。1ラウンドに1回だけ
verb-reload = 射撃準備
    .menu = { verb-reload }{ price }
    .button = { $weapon }の射撃準備{ price }
    .hint = 矢玉を1発込めます。アクション数は武器ごとに違います
verb-secure-line = 射線の確保
    .menu = { verb-secure-line }{ price }
    .button = { $target }への射線を確保{ price }
    .hint = 1アクション。後衛から、敵後衛の1体を撃てるようになります
verb-cast = 魔術・奇跡
    .menu = { verb-cast }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = { $which }を使う{ price }
    .figures = { spell-figures }
    .figures-which = { pips }{ warning }
    .figures-target = { casting-figure }
    .hint = 2アクション以上。エンゲージ中に使うと機会攻撃を誘発します
verb-use-item = 道具の使用
    .menu = { verb-use-item }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = { $which }を使う{ price }
    .figures = { spell-figures }
    .figures-which = { pips }{ warning }
    .figures-target = { casting-figure }
    .hint = 2アクション以上。ポーションや魔杖などを使います
verb-intercept = 迎撃待機
    .menu = { verb-intercept }{ price }
    .hint = 2アクション。次の手番までに近接攻撃されたら、決めておいた行動を先に行えます
verb-guard = 防御
    .menu = { verb-guard }{ price }
    .hint = 2アクション。次の手番まで回避+2
verb-brace = 抵抗専念
    .menu = { verb-brace }{ price }
    .hint = 2アクション。次の手番まで、すべてのST判定+2
verb-catch-breath = 呼吸を整える
    .menu = { verb-catch-breath }{ price }
    .hint = 2アクション。疲労を回復します。負傷と重疲労は治りません
verb-finish = とどめの一撃
    .menu = { verb-finish }{ price }
    .button = { $target }にとどめ{ price }
    .hint = 2アクション。気絶した敵を、判定なしで死亡させます
verb-stand-up = 立ち上がる
    .menu = { verb-stand-up }{ price }
    .hint = 2アクション。隙を見せずに立ち上がります
verb-stand-up-in-haste = 急いで立ち上がる
    .menu = { verb-stand-up-in-haste }{ price }
    .hint = 1アクションで立ち上がりますが、機会攻撃を誘発します
verb-move = 移動
    .menu = { verb-move }{ price }
    .button =
        { $how_id ->
            [row] { $row }
            [ally] { $towards }のユニット
           *[other] { $towards }の前
        }へ移動{ price }
    .hint = 1アクション。前衛と後衛を移ります。GMが認めれば別のユニットへも
verb-full-move = 全力移動
    .menu = { verb-full-move }{ price }
    .button =
        { $how_id ->
            [row] { $row }
            [ally] { $towards }のユニット
           *[other] { $towards }の前
        }へ全力移動{ price }
    .hint = 2アクション。「移動」の2倍の距離を走ります
verb-take-cover = 遮蔽を取る
    .menu = { verb-take-cover }{ price }
    .hint = 1アクション。自分に向けて確保された射線をすべて外します
verb-draw = 武器を抜く
    .menu = { verb-draw }{ price }
    .button = { $weapon }を抜く{ price }
    .hint = 1アクション（フィートがあれば0）。しまってある武器を構えます
verb-stow = 武器をしまう
    .menu = { verb-stow }{ price }
    .button = { $weapon }をしまう{ price }
    .hint = 1アクション。武器をしまいます。あとでまた抜けます
verb-drop = 武器を捨てる
    .menu = { verb-drop }{ price }
    .button = { $weapon }を捨てる{ price }
    .hint = アクションは使いません。また使うには拾う必要があります
verb-pick-up = 物を拾う
    .menu = { verb-pick-up }{ price }
    .button = { $weapon }を拾う{ price }
    .hint = 2アクション。隙を見せずに、落ちている物を拾います
verb-pick-up-in-haste = 急いで拾う
    .menu = { verb-pick-up-in-haste }{ price }
    .button = { $weapon }を急いで拾う{ price }
    .hint = 1アクションで拾いますが、機会攻撃を誘発します
verb-delay = 待機（後で動く）
    .menu = { verb-delay }{ price }
    .hint = アクションを使わず、行動順を遅らせます。下げたイニシアティブはそのままです
verb-bide = 待機（先手を狙う）
    .menu = { verb-bide }{ price }
    .hint = 2アクション。今は動かず、次のラウンドからイニシアティブが出目12の値になります
verb-flee = 逃走
    .menu = { verb-flee }{ price }
    .hint = 2アクション。戦闘から離脱します。エンゲージ中は機会攻撃を誘発します
verb-other = その他の行動
    .hint = したいことを入力すると、GMがアクション数を決めます
verb-continue = 続ける
    .menu =
        { $action_id ->
            [reload] 射撃準備を
            [cast] 詠唱を
           *[other] { "" }
        }続ける{ price }
    .hint = 残りのアクションを、途中の行動につぎ込みます
verb-end-turn = 手番を終える
    .hint = ここで手番を終えます。残ったアクションは持ち越せません

## Answers

verb-respond = 迎撃する
    .hint = 決めておいた行動を、相手の攻撃より先に行います。迎撃待機は終わります
verb-keep-waiting = 待機を続ける
    .hint = この攻撃には迎撃せず、次の攻撃に備えて迎撃待機を続けます
verb-opportunity-attack = 機会攻撃
    .button = { $target }に機会攻撃{ odds }
    .closed = { $target }に機会攻撃
    .figures = { hit-figure }
    .hint = アクションを使わず、修正なしで1回攻撃します。1ラウンドの回数には上限があります
verb-let-pass = 見送る
    .hint = 今は攻撃せず、このラウンドの機会攻撃を取っておきます
verb-step-up = 前衛に出る
    .hint = アクションを使わずに前衛へ出ます。近接攻撃を受けるようになります
verb-stay-back = 後衛に残る
    .hint = ほかの人に任せます。人数が足りなければ、後衛全員が前衛になります
verb-nobody-will = GM：誰も出ない
    .hint = GMがまとめて答えます。後衛全員が前衛になります
verb-allow = 認める
    .hint = 移動や遮蔽を認めます。アクションは通常どおり使います
verb-forbid = 認めない
    .hint = その行動は行われず、アクションも減りません
verb-set-cost = アクション数を決める
    .button = { $cost }アクション{ warning }
    .hint = 必要なアクション数を決めます。3以上はラウンドをまたぎます
