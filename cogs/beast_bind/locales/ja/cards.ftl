## Verbs

verb-attack = 攻撃
    .hint = 2D6で目標値以下なら成功し、命中すればD値からA値を引いたダメージ。行動を消費します。
    .button = { $weapon }→{ $aim } { $chance }%
    .closed = { $weapon }→{ $aim }
    .figures = { $weapon } { $chance }%
    .figures-weapon = { $chance }%
verb-move = 移動
    .hint = 別のグループに接近するか、距離を取ります。近くの敵は離脱を阻止できます。行動を消費します。
    .button =
        { $target_id ->
            [apart] 距離を取る
           *[other] { $target }に接近
        }
verb-cover = かばう
    .hint = 攻撃を代わりに受け、ワザがあれば防御できます。ダイスの前にリアクションとして宣言します。
    .button = { $target }をかばう
verb-wait = リアクション待機
    .hint = 行動を消費して様子を見ます。次の自分の番までに1回、誰かの行動にリアクションできます。
verb-pass = 何もしない
    .hint = この行動順では何もしません。
verb-technique = ワザの使用
    .hint = ワザを判定します。効果の記載がなければGMが処理します。行動と、あれば代償の人間性を消費します。
    .button = { $technique } → { $aims } { $chance }%
    .closed = { $technique } → { $aims }
    .figures =
        判定{ $chance }%・{ $cost ->
            [0] 代償なし
           *[other] 人間性{ $cost }消費
        }
    .confirm = そのワザは味方にかかります。
verb-revive = 復活
    .hint = 自分や他人をかりそめの死から復活させます。GMの許可が必要で、行動を消費します。
    .button = { $target }を復活
verb-transform = 変身
    .hint = 姿を変えます。能力値・A値・使えるワザも変わります。行動を消費します。
    .menu = { $form }に変身（行動を消費）
verb-unleash = 魔物の姿になる
    .hint = 魔物の姿の能力値・A値・ワザが使えるようになります。行動は消費しません。
verb-call = 絆判定をさせる
    .hint = 呼びかけて絆判定をさせます。流された相手は愛を1点得ます。GMの許可が必要で、行動を消費します。
verb-other = その他の行動
    .hint = 1分間でできることを文章で入力すると、GMが処理します。行動を消費します。
verb-love = 愛で割り込ませる
    .hint = 仲間を今すぐ割り込ませます（各人1ラウンドに1回）。相手が行動したときだけ愛を消費します。
    .button = 愛で{ $target }を割り込ませる
verb-decline-love = 断る
    .hint = 割り込みません。相手の愛も、このラウンドの割り込みの権利も残ります。
verb-roll = 実行
    .hint = 罪や愛でしか割り込めない人を待たずに、宣言した行動を実行します。
verb-decline = リアクションしない
    .hint = この行動を見送ります。自分の行動・待機・罪・愛はそのまま残ります。
verb-decline-all = 今後も見送る
    .hint = 今後のリアクション・愛の申し出・カバーリングを見送ります（待機中のリアクションは確認します）。
verb-parry = 防御・回避
    .hint = 行動を消費せずに1回判定し、成功して達成値で攻撃に勝てばダメージを受けません。
    .button =
        { $weapon } { $exact ->
            [yes] { "" }
           *[other] 最大
        }{ $chance }%
    .closed = { $weapon }
    .figures =
        { $exact ->
            [yes] { "" }
           *[other] 最大
        }{ $chance }%
verb-dodge = 回避
    .hint = 回避のワザで対抗します（行動は不要）。かばっている場合、攻撃は本来の対象に向かいます。
verb-take-it = そのまま受ける
    .hint = 判定せずに、A値を引いたダメージを受けます。
verb-covering = カバーリング
    .hint = 成功すると仲間のダメージを自分のA値で受けます。行動は消費しませんが、防御・回避はできません。
    .button = カバーリング { $chance }%
verb-stand-by = カバーリングしない
    .hint = カバーリングせず、本人の防御・回避に任せます。
verb-block = 阻止する
    .hint = 【肉体】か＜走る＞で対抗します。相手は勝たなければ離脱できません。行動は消費しません。
verb-let-go = 見逃す
    .hint = 判定せず、離脱を妨げません。
verb-heed = 絆判定を振る
    .hint = 2D6で絆の値以下なら流され、愛を1点得ます。行動は消費しません。
verb-allow = 許可する
    .hint = GM用：宣言を認めます。行動またはリアクションを消費します。
verb-deny = 許可しない
    .hint = GM用：宣言を認めません。何も消費せず、プレイヤーは選び直せます。
verb-treat = 治療の状態（ラウンドごとの出血はありません）
    .hint = GM用：人間の治療の状態を決めます。時間の経過による回復や悪化が変わります。
    .menu = 治療の状態
    .figures =
        { $care_id ->
            [neglected] 1時間に1ダメージ
            [rest] 1日に1回復
            [hospital] 1日に1D6回復
           *[other] 変化なし
        }

## A declared action

deed-attack = { $fighter }が{ $means }で{ $targets }を攻撃する
deed-move =
    { $target_id ->
        [none] { $fighter }が距離を取る
       *[other] { $fighter }が{ $target }に接近する
    }
deed-cover = { $fighter }が{ $target }をかばう
deed-wait = { $fighter }がリアクション待機に入る
deed-technique =
    { $is_aimed ->
        [yes] { $fighter }が{ $targets }に{ $means }を使う
       *[no] { $fighter }が{ $means }を使う
    }
deed-rouse = { $fighter }が{ $target }を起こす
deed-revive = { $fighter }が{ $target }を復活させる
deed-transform = { $fighter }が{ $means }の姿に変身する
deed-call = { $fighter }が{ $target }に呼びかける（絆{ $value }）
deed-other = { $fighter }：{ $text }

## Prompts

step-choosing = { $who }の行動
step-window = リアクション受付中（{ $who }待ち）
step-love-offer = 愛による割り込みを{ $who }に確認中
step-petition = { $who }の行動はGMの許可待ち
step-leaving = { $who }の離脱阻止待ち
step-incoming = { $who }のカバーリング・防御待ち
step-defending = { $who }の防御・回避待ち
step-heeding = { $who }の絆判定待ち
ask-turn =
    { "" }**第{ $round }ラウンド{ $extra ->
        [0] { "" }
       *[other] ・追加行動{ $extra }回目
    }：{ $who }の行動です**
ask-tied = 同時行動：{ $who }
ask-fallen = かりそめの死の間は、復活するか何もしないかだけを選べます。
ask-react = **宣言：{ $deed }**　リアクションしますか？
ask-in-answer = 「{ $deed }」への割り込みです。
ask-reaction = ⚡ その前に、{ $deed }。
ask-awaited = 回答待ち：{ $who }
ask-able = 割り込み可能：{ $who }
ask-act-now = 同時行動のキャラクターは、この番の行動を今行えます。リアクションしなければ、後で行います。
ask-roll = { $fighter }は「実行」で先に進めます。ダイスを振った後のリアクションは無効です。
with-way = { $fighter }（{ $way }）
ask-love =
    { "" }**{ $giver }の愛で、{ $fighter }は割り込みますか？**
    -# 行動は消費しません。割り込みは1ラウンドに1回だけです。
ask-leave =
    { "" }**GM：許可しますか？**
    { $deed }{ $action_id ->
        [revive] { "" }
            -# 代償があれば `/gm set` で反映してください。
        [cover] { "" }
            -# リアクション待機からかばう場合は、距離などの条件しだいで却下できます。
       *[other] { "" }
    }
ask-block =
    { "" }**{ $fighter }が離脱しようとしています。**{ $who }は阻止しますか？
    -# 【肉体】か＜走る＞で対抗します。行動は消費しません。
ask-covering =
    { "" }**{ $fighter }：{ $target }をカバーリングしますか？**
    -# 成功すると代わりにダメージを受けます（防御・回避は不可）。
ask-covering-chance = カバーリングの成功率は{ $chance }%です。
ask-ahead =
    { "" }**{ $fighter }**は{ $covers ->
        [yes] 、{ $target }をかばう分の
       *[other] { "" }
    }防御・回避を先に選べます（攻撃が届いたときだけ判定します）。
ask-defend =
    { "" }**{ $fighter }：防御・回避しますか？**{ $covers ->
        [yes] { "" }
            { $target }をかばっています。回避すると攻撃は本来の対象に向かいます。
       *[other] { "" }
    }
ask-blow =
    { $attacker }が{ $weapon }で{ $target }を攻撃してきます（{ $outcome_id ->
        [critical] クリティカル、
       *[other] { "" }
    }達成値 **{ $achievement }**）。
    .closed =
        { $attacker }が{ $weapon }で{ $target }を攻撃してきます{ $outcome_id ->
            [critical] （**クリティカル**）
           *[other] { "" }
        }。
ask-heed =
    { "" }**{ $fighter }：絆判定をしてください**
    { $value }以下なら絆に流され、愛を1点得ます。
no-such-rule-bleed = ビーストバインドにラウンドごとの出血はありません。重傷のまま治療されない人間は、1時間に1ダメージを受けます。
bleed-worsening = **{ $fighter }**は未治療で、悪化しています。
bleed-steady = **{ $fighter }**は悪化していません。
no-such-rule-shock = このルールにショックや気絶はありません。［血と肉］が0以下になると、かりそめの死か真の死を迎えます。
help-rules =
    イニシアティヴは戦闘開始時に1回だけ。同値は同時行動で、追加行動は全員の行動の後です。
    自分の番では `/attack`、`/bb move`、`/bb wait`、その他は `/act`。判定は2D6で目標値以下なら成功です。
    攻撃されたらボタンか `/parry` で防御・回避します。
    同時行動・待機・罪で、ダイスの前にリアクションできます（`/bb cover`、`/attack`）。考える間は「{ verb-hold }」で止められます。
    自分の番なら `/bb love` で仲間を割り込ませられます。割り込みは各人1ラウンドに1回です。
    GM用：`/bb place`、`/bb close`、`/gm rest`。Gyoji独自の初期値は `/bb defaults` で確認できます。

## The tracker and the status card

order-pass =
    { $extra ->
        [0] 行動順
       *[other] 追加行動{ $extra }
    }：{ $order }
group-heading =
    ▸ グループ{ $number }{ $distant ->
        [yes] （オーバーレンジ）
       *[other] { "" }
    }
health-now = { $fighter }・血と肉 { $hp }/{ $max }
    .closed = { $fighter }・{ $look }
figures-points =
    血と肉 { $rolled ->
        [yes] { $hp }/{ $max }
       *[other] 未決定
    }・愛 { $love }・罪 { $sin }
status-being =
    { $kind }{ $kind_id ->
        [human] { "" }
       *[other] （{ $form }の姿）
    }
status-goal = 目標値{ $goal }
status-needs-form = { $form }の姿のみ
status-weapon =
    { "" }**{ $weapon }** { $text }・D値 { $damage }{ $attribute_id ->
        [normal] { "" }
       *[other] （{ $attribute }）
    }・{ $reach }
status-resisted = { $ability }で抵抗
status-technique =
    ＜{ $technique }＞{ $type_id ->
        [other] { "" }
       *[typed] （{ $type }）
    }{ $text }
defaults-heading =
    { "" }**基本ルールのうち確認できなかった細部**
    初期値はすべてGyoji独自のものです。GMは `/gm settings` で変更できます。
defaults-sheets =
    { "" }**シートごとの項目**（`/gm set` で変更）
    -# 独自の初期値：イニシアティヴ2D6、追加行動なし、人間以外はかりそめの死あり、D値1D6。ワザは修正値を能力値に足します。
defaults-sheet =
    { $fighter }：イニシアティヴ { $initiative }・追加行動 { $extra }・かりそめの死{ $false_death ->
        [yes] あり
       *[other] なし
    }

## What a duellist asks of the opponent

proposal-place =
    { $fighter }{ $whole_group ->
        [yes] のグループ
       *[other] { "" }
    }を{ $beside_id ->
        [none] 新しいグループ
       *[other] { $beside }のそば
    }{ $distant ->
        [yes] （視覚外）
       *[other] { "" }
    }に置く
proposal-grant = このラウンド、{ $fighter }に追加行動を{ $count }回与える
proposal-waive = { $fighter }の次の行動・防御の制限を外す
proposal-edit-area =
    { $fighter }を次の範囲攻撃{ $inside ->
        [yes] に含める
       *[other] から外す
    }
proposal-close = リアクションの受付を締め切る
proposal-new-scenario = 新しいシナリオを始め、［血と肉］を決め直す
