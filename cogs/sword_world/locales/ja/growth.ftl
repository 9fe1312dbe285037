## Experience

term-monsters = モンスター
term-fixed-value = 固定値
term-check-total = 判定
term-experience-a-level = モンスター1レベルあたりの経験点
setting-experience-a-level = 倒した敵の1レベルあたりの経験点で、パーティーで分けます。既定の10点は不確かな記憶によるものです。
event-rewarded = { "" }**{ $fighter }**の経験点は**{ $total }**点です（ミッション{ $mission }、モンスター{ $monsters }、1ゾロ{ $blunders }）。
    .ruling = ミッションとモンスターの経験点は記憶によるもので、未確認です。
event-trained = { "" }**{ $fighter }**は{ $price }点で**{ $skill }{ $level }レベル**になりました。残り{ $left }点です。
verb-train = 技能を伸ばす
    .button = { $skill }{ $level }レベル（{ $price }点）
    .figures = { $level }レベル、{ $has }点中{ $price }点
    .hint = 戦闘外で経験点を使い、技能を1つ、1レベル伸ばします。
    .confirm = { $has }点で伸ばせるのはこの技能だけです。使わずに取っておくこともできます。
refusal-too-little-experience = { $fighter }の経験点は{ $has }点で、{ $needs }点必要です。経験点は次回に持ち越されます。
