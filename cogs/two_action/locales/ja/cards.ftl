## Prompts

step-turn = { $who }の手番
step-intercepting = { $who }の迎撃待ち
step-opening = { $who }の機会攻撃待ち
step-holding-front = { $who }の誰かが前衛に出るのを待っています
step-approving = { $who }の行動をGMが判断中
step-pricing = { $who }のアクション数をGMが判断中
step-settling = { $who }の行動をGMが処理中
ask-turn = **{ $fighter }の手番** { $pips } 残り{ $left }アクション
ask-unfinished = 継続中：**{ $task }**。ほかの行動にアクションを使うか、手番を終えると中断します。
ask-engaged = 敵{ $count }体とエンゲージ中
empty-handed = 武器を構えていない
ask-intercept =
    { "" }**{ $fighter }、迎撃しますか？**
    { $attacker }が{ $kind_id ->
        [charge] 突撃
       *[other] 攻撃
    }してきます。
ask-intercept-charge = 命中すれば、突撃の追加ダメージをこちらが得ます。
ask-intercept-turn = 迎撃すると、このラウンドの手番はなくなります。
ask-opening =
    { "" }**{ $fighter }、機会攻撃しますか？**
    { $target }の{ $cause_id ->
        [cast] 詠唱
        [other] 行動
       *[named] 「{ $cause }」
    }で隙ができました。アクションを使わずに攻撃できます。
ask-front =
    { "" }**{ $unit }の前衛が足りません。誰が前に出ますか？**
    { $who }
    -# アクションは使いません。誰も出なければ後衛全員が前衛になります。
ask-approval =
    { "" }**GM：{ $fighter }は{ $towards }のユニットに{ $how_id ->
        [ally] 合流
       *[other] 単独で接触
    }できますか？**
ask-obstacle = **GM：{ $fighter }が隠れられる遮蔽物はありますか？**
ask-cost =
    { "" }**GM：{ $fighter }の行動は何アクションですか？** { $text }
    -# この手番の残りは{ $left }。3以上はラウンドをまたぎます。ほかの数や機会攻撃の誘発は `/ta gm cost` で指定します。
ask-effect =
    { "" }**GM：{ $fighter }の行動を処理してください：** { $task }{ $on_id ->
        [none] { "" }
       *[other] { " " }→ { $on }
    }
    -# `/ta save`、`/gm damage`、`/gm heal`、`/gm effect`、`/gm set` を使ってから先へ進めます。
no-such-rule-parry = このゲームに「受け」はなく、回避は自動で振られます。自分の手番の `/parry` は防御（回避+2）になります。
no-such-rule-dodge = 回避は攻撃のたびに自動で振られます。上げるには手番に `/ta guard` か `/ta cover` を使います。
no-such-rule-bleed = このゲームに出血のルールはありません。負傷と疲労の累計は `/shock` で確認できます。
no-such-rule-shock = このゲームにショックや気絶判定のルールはありません。Gyojiの裁定では、3種のダメージの合計がHPに達すると気絶します。

## The questions of a form

form-which-response = 攻撃されたら、まず何をしますか？
form-which-then = 続けて何をしますか？
form-which-last = 最後に何をしますか？
form-which-after = 誰の直後に行動しますか？
form-which-initiative = イニシアティブをいくつまで下げますか？
form-which-row = 前衛と後衛のどちらに入りますか？
form-which-ally = 誰のユニットに合流しますか？
form-which-foe = 誰のユニットに単独で向かいますか？
form-which-metres = 何m走りますか？
form-which-actions = 何アクションかかりますか？

## The tracker and the status card

order-waiting = 行動順：{ $order }
order-done = 行動済み：{ $order }
order-all = 行動順：{ $order }
figure = ({ $number })
row-heading = __{ $unit }の{ $row }__
unit-alone = { $side }
unit-numbered = { $side }ユニット{ $number }
units-apart = 接触していない：{ $one }と{ $two }
line-to = 射線 → { $target }
in-cover = 遮蔽あり
task-name =
    { $action_id ->
        [reload] { $means }の射撃準備
       *[other] { $means }{ $text }
    }
task = { $task } { $paid }/{ $cost }
    .closed = { $task }…
response =
    迎撃時の行動：{ $parts }{ $has_text ->
        [yes] （{ $text }）
       *[other] { "" }
    }
place-stowed = 収納中
place-ground = 地面
shots-left = 残り{ $count }
weapon-with = { $weapon }（{ $notes }）
figures-points = HP { $hp }/{ $max }
figures-counters = { $fighter }：負傷{ $wounds }＋疲労{ $fatigue }＋重疲労{ $heavy }＝**{ $total }**／{ $max }
status-weapon =
    { $weapon }：命中{ SIGNED($hit) }・{ $track }ダメージ{ $text }{ SIGNED($extra) }{ $type_id ->
        [none] { "" }
       *[other] （{ $type }）
    }{ $ranged ->
        [yes] ・射撃準備に{ $reload }アクション
       *[other] { "" }
    }
status-defence = 近接回避{ SIGNED($melee) }・射撃回避{ SIGNED($ranged) }・防護点{ $armour }
status-movement = 移動{ $move }m・全力移動{ $full }m・突撃{ $least }〜{ $move }m
status-list = { $kind }：{ $things }
status-cost = { $what }（{ $cost }アクション）
status-uses = { $what }（{ $cost }アクション、残り{ $left }回）
status-save = { $what }{ SIGNED($bonus) }
proposal-set-contact =
    { $fighter }と{ $other }のユニットを{ $touching ->
        [yes] 接触させる
       *[no] 離す
    }
