command-field = 誰がどこにいて、誰と戦っているかを図で表示します
    .public = プレイヤーに見える内容でチャンネルに表示する

button-field = 配置図
button-field-again = 更新
button-field-show =
    { $is_gm ->
        [yes] プレイヤー向けの図を公開
       *[other] チャンネルに表示
    }

field-heading =
    { "" }**配置図**{ $round ->
        [0] { "" }
       *[other] ・第{ $round }ラウンド
    }
field-side =
    { $side_id ->
        [none] その他の陣営
       *[other] { $side }
    }
field-aim-melee = 攻撃
field-aim-ranged = 射撃や魔法
field-aim-close = 懐に入っている
field-aim-earlier = 直前に攻撃した相手
field-key-thirds = 3分割のバーは無傷／負傷／深手
field-key-hidden = 破線の枠はプレイヤーに非表示
field-rest = …全員の一覧は添付ファイルにあります。

field-picture = 配置図（上から順に）。
field-zone-described = { $text }：
field-fighter-described = { $number }番 { $name }、{ $text }。
field-count-described = { $health }{ $count }体
field-counts-described = { $text }。

refusal-empty-field = まだ誰もいません。`/encounter join` や `/gm add` でキャラクターを加えてください。
