## Verbs

verb-attack = 攻撃
    .button =
        { $target }を攻撃（{ $option_id ->
            [none] { "" }
           *[other] { $option }・
        }{ $rank ->
            [0] { "" }
           *[other] SR{ $rank }・
        }{ $chance }%{ $parts ->
            [1] { "" }
           *[other] ×{ $parts }回
        }）
    .closed = { $target }を攻撃
    .figures =
        { $rank ->
            [0] { "" }
           *[other] SR{ $rank }・
        }{ $chance }%{ $parts ->
            [1] { "" }
           *[other] ×{ $parts }回
        }
    .figures-option =
        { $option_id ->
            [smash] SR{ $rank }・{ $chance }%・効果的成功2倍、相手の防御2倍
            [aim-critical] 成功率−10%ごとに決定的成功+1%
            [chosen-location] SR10・成功率1/2
            [counter] 1/2で防御してから{ $chance }%
            [intercept] { $chance }%・受けの代わり
            [feint-sleight] { $chance }%・失敗で武器を落とす
            [feint-hands] { $chance }%・失敗で武器を落とす
            [feint-act] 攻撃を遅らせて防御を下げる
            [feint-fake] 攻撃を遅らせて防御を下げる
           *[other] SR{ $rank }・{ $chance }%
        }
    .figures-steps = { $chance }%・{ $critical }以下で決定的成功
    .hint = 戦闘行動1回で攻撃し、宣言を終えます。残りの戦闘行動は防御に使えます。
verb-add-attack = 攻撃（宣言を続ける）
    .button =
        { $target }への攻撃を追加（{ $option_id ->
            [none] { "" }
           *[other] { $option }・
        }{ $rank ->
            [0] { "" }
           *[other] SR{ $rank }・
        }{ $chance }%{ $parts ->
            [1] { "" }
           *[other] ×{ $parts }回
        }）
    .figures = { verb-attack.figures }
    .figures-option = { verb-attack.figures-option }
    .figures-steps = { verb-attack.figures-steps }
    .hint = 戦闘行動1回で攻撃し、宣言を続けます。2回とも攻撃に使うと防御できません。
verb-parry = 受け
    .button =
        受け（{ $weapon }）{ $chance }%{ $also_id ->
            [none] { "" }
           *[other] ＋回避
        }
    .closed =
        受け（{ $weapon }）{ $also_id ->
            [none] { "" }
           *[other] ＋回避
        }
    .figures = { $chance }%・AP{ $stops }
    .hint = 戦闘行動1回。成功すると武器や盾のAPの分だけダメージを止めます。超えた分は通ります。
verb-dodge = 回避
    .button = 回避 { $chance }%
    .figures = { $chance }%
    .hint = 戦闘行動1回で、このラウンド中この相手の攻撃に使えます。攻撃と同じ成功度以上なら完全にかわします。
verb-waive = 防御を温存
    .hint = この攻撃には防御せず、戦闘行動をあとの攻撃のために残します。
verb-bleed = 出血ロール
    .hint = 出血している部位ごとのCONロール。効果的成功で止まり、失敗すると最大トータルHPの1/10を失います。
verb-shock = ショックのロール
    .hint = CON×5で振り、失敗すると死亡します。ヒロイック中なら、失敗してもヒロイックが終わるだけです。
verb-retarget = 目標を変える
    .button = { $target }
    .hint = 目標が倒れたので、同じ攻撃を別の敵に向けます。追加の消費はありません。
verb-pick-friend = 当たる相手を選ぶ
    .button = { $target }
    .hint = ファンブルした攻撃が誰に当たるかをGMが決めます。当たる側は防御できません。
verb-ready = 宣言完了
    .hint = 宣言を終えます。使わなかった戦闘行動は防御に使えます。
verb-take-rest = 休息
    .hint = 疲労で失ったFPを1D3−1回復します。このラウンドは行動も防御もしません。
verb-withdraw = 宣言を取り消す
    .hint = このラウンドの宣言をすべて取り消して、やり直します。消費はありません。
verb-split-defence = 防御の分割
    .figures = { $chance }%×{ $parts }回
    .hint = 戦闘行動1回で何度か防御します。技能は等分され、それぞれ50%を超える必要があります。
verb-move = 移動
    .figures = SR{ $first }〜{ $last }
    .figures-pace =
        { $pace_id ->
            [creep] 修正なし
            [walk] 1SRに{ $walk }mまで・1/2
            [run] 1SRに{ $run }mまで・1/4
           *[other] 攻撃も防御も不可
        }
    .hint = 戦闘行動は使いません。速く動くほど、そのSRの攻撃と防御が不利になります。
verb-stand = 立ち上がる
    .hint = 戦闘行動1回で立ち上がります。
verb-pick-up = 武器を拾う
    .hint = 戦闘行動1回で、落とした武器や盾を拾います。同じラウンドに使えます。
verb-draw = 武器を構える
    .hint = しまってある武器や盾を手に持ちます。戦闘行動は使わず、SR3に構え終わります。
verb-cast = その他の行動
    .hint = 戦闘行動1回で自由に行動します。内容を言葉で入力すると、そのSRにGMが処理します。
verb-first-aid = 応急手当
    .figures = { $chance }%
    .hint = 防御なしで丸5ラウンドかかります。成功すると1D3回復し、出血とショックも止まります。
verb-staunch = 止血
    .figures = { $chance }%
    .hint = 防御なしで丸1ラウンドかかります。応急手当に成功すると、その部位の出血とショックが止まります。
verb-wrench = 力ずくで抜く
    .hint = 戦闘行動1回。STRの抵抗ロールで刺さった武器を抜きます。抜けるとき武器ダメージの半分を与えます。
verb-ease-out = 時間をかけて抜く
    .hint = 防御なしで丸1ラウンドかかります。刺さった武器が95%で抜け、ダメージは最低値で済みます。
verb-take-hold = 刺さった武器をつかむ
    .hint = このラウンド、刺さった武器を相手が抜くのを邪魔します。戦闘行動は使いません。
verb-close-in = 懐に踏み込む
    .hint = 相手は自分より長い武器での攻撃と受けができなくなります。回避の成功か、戦闘行動1回が必要です。
verb-break-away = 踏み込みを振りほどく
    .hint = 戦闘行動1回で踏み込んだ相手を振りほどき、長い武器をまた使えるようにします。
verb-step-back = 踏み込みをやめる
    .hint = 消費なしで相手の懐から離れます。相手は長い武器をまた使えるようになります。
verb-drop-load = 荷物を捨てる
    .hint = 戦闘行動を使わずに荷物を捨てます。そのENCの分、FP・回避・呪文の成功率が戻ります。
verb-take-up-load = 荷物を担ぐ
    .hint = 戦闘のあとで荷物を担ぎ直します。そのENCの分、FP・回避・呪文の成功率が下がります。
verb-end-heroic = ヒロイックをやめる
    .hint = ヒロイックの維持をやめます。傷と疲労の影響がすぐに現れ、気絶することもあります。

## What a form asks

form-which-steps = 成功率を10%ずつ何段階下げますか？
form-which-delay = 何SR遅らせますか？
form-which-kind = どの種類の打撃にしますか？
form-which-split = 何回に分割しますか？
form-which-second_target = 2回目は誰を攻撃しますか？
form-which-third_target = 3回目は誰を攻撃しますか？
form-which-rank = どのSRに行いますか？
form-which-also = 何を併用しますか？
form-which-parts = 何回に分割しますか？
form-which-pace = どの速さで動きますか？
form-which-first_rank = どのSRから動きますか？
form-which-last_rank = どのSRまで動きますか？
form-which-method = どうやって踏み込みますか？
form-which-grip = つかんでどうしますか？
form-which-duration = 持続を何レベルにしますか？
form-which-boost = MPを何点追加しますか？
form-which-way = どのように振りますか？
form-which-gain = 上昇量をどう決めますか？

## Prompts

step-declaring = { $who }の宣言待ち
step-defend = { $who }の防御待ち
step-bookkeeping = { $who }のロール待ち
step-retargeting = { $who }の目標選択待ち
step-stray-blow = { $who }の誤爆先をGMが選択中

ask-declare = **第{ $round }ラウンド：行動を宣言してください**
ask-waiting = 宣言待ち：{ $who }
ask-defend = **{ $fighter }、防御しますか？**
ask-defend-against =
    { $fighter }が{ $weapon }で{ $kind_id ->
        [impaling] 突いてきます
        [missile] 狙っています
        [crushing] 殴りかかってきます
       *[other] 攻撃してきます
    }{ $option_id ->
        [none] { "" }
       *[other] （{ $option }）
    }。
ask-defend-more = このあと{ $who }の攻撃も来ます。
ask-defend-left =
    { $count ->
        [0] この相手には続けて回避できます。
       *[other] このラウンドの防御は**あと{ $count }回**です。
    }
ask-rolls = **ラウンドの終わり（記録フェイズ）のロールです**
ask-retarget = **{ $target }は倒れています。** { $fighter }は代わりに誰を攻撃しますか？
ask-friend = **GM：{ $fighter }のファンブルは誰に当たりますか？** 届く味方がいなければ本人を選びます。
plan-strike =
    → { $target }（{ $weapon }{ $option_id ->
        [none] { "" }
       *[other] 、{ $option }
    }{ $situations_count ->
        [0] { "" }
       *[other] 、{ $situations }
    }{ $rank ->
        [0] { "" }
       *[other] 、SR{ $rank }
    }）
plan-task =
    { $chore_id ->
        [cast] { $text }
       *[other] { $chore }
    }{ $target_id ->
        [none] { "" }
       *[other] { " " }→ { $target }
    }{ $rank ->
        [0] { "" }
       *[other] （SR{ $rank }）
    }
plan-defend = 防御に専念
plan-rest = 休息
owes-bleeding = 出血ロール：{ $rolls }
owes-shock = システムショック：{ $chance }%（失敗で死亡）
owes-upkeep = ヒロイックの維持：{ $chance }%
owes-later =
    { "" }**{ $fighter }**の記録フェイズ：{ $what }
    -# 振るときが来たらお知らせします。
owes-no-bleed = { $fighter }は出血していません。
owes-no-shock = { $fighter }にショックのロールは必要ありません。

## The tracker and the status card

tracker-next = 次：{ $order }
tracker-order = 行動順：{ $order }
next-up =
    { $fighter }{ $rank ->
        [0] { "" }
       *[other] （SR{ $rank }）
    }
figures-hp-fp = トータルHP { $hp }/{ $max }・FP { $fp }
figures-mp = MP { $mp }/{ $max }
figures-defences =
    { $count ->
        [0] 防御なし
       *[other] 防御あと{ $count }回
    }
figures-stops = { $weapon }のAP { $stops }
figures-location = { $location } { $hp }/{ $max }
figures-chance = { $what } { $chance }%
figures-lost = { $what }を{ $count }回失う
figures-weapon-away = { $weapon }：{ $place }
figures-closed = { $target }の懐にいる
figures-death-clock = 第{ $round }ラウンドの終わりに死亡
status-location = { $location } { $hp }/{ $max }、鎧{ $armour }
status-general = 部位なしのダメージ { $amount }
status-blood = 失血でCON −{ $amount }
status-attack = 攻撃 { $chance }%・{ $text }・SR{ $rank }
status-derived = 追加ダメージ { $text }・ENC { $enc }・移動力 { $mv }
status-categories = 分野修正値：{ $modifiers }
status-legend = ! 軽症、!! 中傷、!!! 重傷、!!!! 致命傷・盾は鎧のAP・しずくは出血・矢はスタック・／は不具化、×は切断
status-picture = { $fighter }の部位の状態：
build-rolled = { $text }の結果：**STR { $strength }、SIZ { $size }**（SIZ本来値 { $original_size }）

aid-title = **応急手当**
aid-hint = ボタンを押した人のキャラクターが手当てします。手当には5ラウンド、それ以外には1ラウンドかかり、その間も全員の出血とショックは続きます。
aid-button = { $target }：{ $text }
aid-first-aid = { $location }の手当
aid-staunch = { $location }の止血
aid-ease-out = { $location }の武器を抜く
ask-declare-hint = SR（ストライクランク）の小さい順に行動します。宣言しなかった戦闘行動は防御に使えます。
ask-defend-counter = 防御（成功率1/2）のあと**カウンター**します。
ask-defend-intercept = **迎撃**します。回避も併用できます。
help-rules =
    全員が行動を宣言し、SR1〜10の順に解決したあと、記録フェイズで出血とショックを振ります。
    戦闘行動は1ラウンドに2回。ふつうは1回を `/attack` に使い、残りを防御に回します。
    攻撃されたら、ダイスが振られる**前**に「受け」か「回避」を押します。
    呪文は `/cast` でかけます。分割・カウンター・移動・武器を抜くなどは `/act` から選べます。
    `/encounter status fighter:` で部位の状態を図で確認できます。
    戦闘後は `/rq aid` で応急手当、GMの `/gm rest` で休息です。
    APは鎧や武器が止めるダメージ、FPは疲労ポイントです。FPがマイナスになると、その分だけ成功率が下がります。
game-notice = 既定の武器データとファンブル表は原典未確認です（`/book` で差し替え可）。Gyoji独自の裁定は「内訳」に表示します。1998年版は第1ラウンドの前に `/gm settings` で選べます。
proposal-fall = { $fighter }を{ $metres }m落下させる
