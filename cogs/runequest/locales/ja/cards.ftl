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
            [aim-critical] 成功率−10%ごとにクリティカル+1
            [chosen-location] SR10・成功率1/2
            [counter] 1/2で防御してから{ $chance }%
            [intercept] { $chance }%・受けの代わり
            [feint-sleight] { $chance }%・失敗で武器を落とす
            [feint-hands] { $chance }%・失敗で武器を落とす
            [feint-act] 攻撃を遅らせて防御を下げる
            [feint-fake] 攻撃を遅らせて防御を下げる
           *[other] SR{ $rank }・{ $chance }%
        }
    .figures-steps = { $chance }%・クリティカル{ $critical }以下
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
verb-parry = 受け
    .button = 受け（{ $weapon }）{ $chance }%
    .closed = 受け（{ $weapon }）
    .figures = { $chance }%・AP{ $stops }
verb-dodge = 回避
    .button = 回避 { $chance }%
    .figures = { $chance }%
verb-waive = 防御を温存
verb-bleed = 出血ロール
verb-shock = ショックのロール
verb-retarget = 目標を変える
    .button = { $target }
verb-pick-friend = 当たる相手を選ぶ
    .button = { $target }
verb-ready = 宣言完了
verb-take-rest = 休息
verb-withdraw = 宣言を取り消す
verb-split-defence = 防御の分割
    .figures = { $chance }%×{ $parts }回
verb-move = 移動
    .figures = SR{ $first }〜{ $last }
    .figures-pace =
        { $pace_id ->
            [creep] 修正なし
            [walk] 1SRに{ $walk }mまで・1/2
            [run] 1SRに{ $run }mまで・1/4
           *[other] 攻撃も防御も不可
        }
verb-stand = 立ち上がる
verb-pick-up = 武器を拾う
verb-draw = 武器を構える
verb-cast = 魔術・その他
    .hint = 内容は言葉で入力します。そのSRになったらGMが処理します。
verb-first-aid = 応急手当
    .figures = { $chance }%
verb-staunch = 止血
    .figures = { $chance }%
verb-wrench = 力ずくで抜く
verb-ease-out = 時間をかけて抜く
verb-take-hold = 刺さった武器をつかむ
verb-close-in = 懐に踏み込む
verb-break-away = 踏み込みを振りほどく
verb-step-back = 踏み込みをやめる
verb-drop-load = 荷物を捨てる
verb-take-up-load = 荷物を担ぐ
verb-end-heroic = ヒロイックをやめる

## Prompts

step-declaring = { $who }の行動発表待ち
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
        [slashing] 斬りかかってきます
       *[other] 殴りかかってきます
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
ask-rolls = **記録フェイズのロールです**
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
status-legend = ! 軽症、!! 中傷、!!! 重傷、!!!! 致命傷・盾は鎧のAP・しずくは出血・矢はスタック・／は不具化、×は切断
status-picture = { $fighter }の部位の状態：
build-rolled = { $text }の結果：**STR { $strength }、SIZ { $size }**（SIZ本来値 { $original_size }）

aid-title = **応急手当**
aid-hint = ボタンを押した人のキャラクターが手当てします。手当には5ラウンド、それ以外には1ラウンドかかり、その間も全員の出血とショックは続きます。
aid-button = { $target }：{ $text }
aid-first-aid = { $location }の手当
aid-staunch = { $location }の止血
aid-ease-out = { $location }の武器を抜く
ask-declare-hint = 宣言しなかった戦闘行動は防御に使えます。
ask-defend-counter = 防御（成功率1/2）のあと**カウンター**します。
ask-defend-intercept = **迎撃**します。回避も併用できます。
help-rules =
    全員が行動を宣言し、SR1〜10の順に解決したあと、記録フェイズで出血とショックを振ります。
    戦闘行動は1ラウンドに2回。ふつうは1回を `/attack` に使い、残りを防御に回します。
    攻撃されたら、ダイスが振られる**前**に「受け」か「回避」を押します。
    呪文は `/cast` でかけます。分割・カウンター・移動・武器を抜くなどは `/act` から選べます。
    `/encounter status fighter:` で部位の状態を図で確認できます。
    戦闘後は `/rq aid` で応急手当、GMの `/gm rest` で休息です。
game-notice = 既定の武器データとファンブル表は原典未確認です（`/book` で差し替え可）。Gyoji独自の裁定は「内訳」に表示します。1998年版は第1ラウンドの前に `/gm settings` で選べます。
