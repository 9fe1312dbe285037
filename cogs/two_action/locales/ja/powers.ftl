## The ready-made powers

term-mending = 癒やしの手
term-keen-edge = 鋭い刃
term-hedge-wizard = はぐれ魔術師
term-casting = 行使判定
term-resistance = 抵抗判定
rolled-casting = { $fighter }の行使判定は**{ $total }**です。
    .ruling = 抵抗できる効果は、2D6＋知能と、2D6＋能力値＋ST値の比べ合いとしています。
rolled-resistance = { $fighter }の抵抗判定は**{ $total }**です。
term-uses = 使用回数
event-use-spent =
    { $left ->
        [0] { $fighter }は{ $means }を使い切りました。
       *[other] { $fighter }の{ $means }は残り{ $left }回です。
    }
    .closed = { "" }
refusal-used-up = { $item }は使い切っています。GMは `/gm set` で使用回数を増やせます。
