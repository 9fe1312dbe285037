## Conditions and the parts of a power

term-asleep = 睡眠
term-held = 束縛
term-pacified = 戦意喪失
term-silenced = 沈黙
term-surprised = 不意打ち
term-does = 効果
field-does = 効果
term-ask = GMに確認
term-targets = 対象
term-resist = 抵抗
term-family = 同系統
    .aliases = 系統
term-poison = 毒
term-innate = 特殊攻撃
    .aliases = 特殊能力
term-follows = 発動条件
term-hit = 命中
term-wound = 負傷
term-all-foes = 敵全員
term-all-friends = 味方全員
term-nobody = なし
term-unnamed-effect = 特殊効果
term-power-dice = 効果のダイス
term-rouse = 仲間を起こす

## Casting

command-cast = 呪文・特技・アイテムを使う
    .spell = 使うもの。省くと候補を表示
    .target = 対象。複数なら「、」で区切る
    .points = 込める点数（数えるゲームのみ）
spell-which = { "" }**{ $fighter }は何を使いますか？**
spell-menu = すべての呪文…
spell-spends-the-turn = 呪文と対象を選ぶと、行動を消費します。
spell-harms-a-friend = 味方を巻き込みます。
spell-at-once = 呪文と対象を選ぶと、すぐに使います。
verb-rouse = 仲間を起こす
    .hint = 行動を使って、眠っている仲間を起こします。
    .button = { $target }を起こす
verb-say-once = 効果を指定（今回）
    .hint = 今回に限った効果を入力します。
verb-say-always = 効果を指定（今後も）
    .hint = 効果を入力し、今後のためにシートに残します。
step-settle-power = 効果をGMが処理中
ask-power =
    { "" }**GM：{ $fighter }の「{ $power }」の効果は？** { $text }
    効いた相手：{ $reached }。抵抗した相手：{ $resisted }。
    -# 例：`ダメージ1D6；睡眠 3ラウンド`

## What powers do

event-condition-began =
    .headline =
        { $fighter }は{ $condition_id ->
            [asleep] 眠った
            [held] 身動きがとれなくなった
            [pacified] 戦意を失った
            [silenced] 声が出せなくなった
            [surprised] 不意を打たれた
           *[other] { $condition }状態になった
        }
    .note =
        { $rounds ->
            [0] { "" }
           *[other] { $fighter }：{ $condition }（{ $rounds }ラウンド）
        }
event-condition-ended = { $fighter }の{ $condition }状態が解けました。
event-roused = { $fighter }が{ $target }を起こしました。
event-unaffected = 「{ $power }」は{ $fighter }に変化を与えませんでした。
event-power-followed = 「{ $power }」が{ $fighter }に作用します。
event-power-resisted =
    { $resisted ->
        [yes] { $fighter }は「{ $power }」に抵抗しました。
       *[no] { $fighter }は「{ $power }」に抵抗できませんでした。
    }
event-power-stopped = { $fighter }の「{ $ward }」が「{ $power }」を防ぎました。
event-value-shifted = { $fighter }の{ $key }：{ $before } → **{ $after }**
    .closed =
        { $drained ->
            [yes] { $fighter }の{ $key }が減りました。
           *[no] { $fighter }の{ $key }が戻りました。
        }
event-power-described =
    { $for_good ->
        [yes] GMが「{ $power }」の今後の効果を決めました。
       *[no] GMが「{ $power }」の効果を決めました。
    }

## Refusals

refusal-bad-power = 「{ $text }」は効果として読めません。`ダメージ1D6 防具無視；睡眠 3ラウンド` のように書いてください。
refusal-power-too-long = 1つの効果に書けるのは{ $limit }項目までです。
refusal-power-casts-another = 「{ $text }」：効果から別の効果は呼び出せません。内容を直接書いてください。
refusal-power-too-large = 「{ $text }」の数は1から{ $limit }までにしてください。
refusal-power-endless = 「{ $text }」はこの形では繰り返せません。ダメージや回復を{ $limit }ラウンドまで繰り返せます：`ダメージ1 毎ラウンド 5ラウンド`
refusal-power-does-not-last = 「{ $text }」は一瞬で終わる効果です。時間を消すか `毎ラウンド` を付けてください。修正には符号が要ります：`ダメージ+2`
refusal-bad-targets = 「{ $text }」は対象として読めません。`自分`、`敵1体`、`味方3人`、`敵全員`、`範囲` のように書いてください。
refusal-under-condition = { $fighter }は{ $condition }状態なので、それはできません。
refusal-too-many-targets = 「{ $power }」の対象は{ $limit }体までです。
refusal-power-cannot-reach = 今は{ $target }を対象にできません。
refusal-no-powers = { $fighter }のシートに呪文がありません。GMが `/gm set name:呪文` で追加できます。
refusal-effect-unnamed = `name`、`condition`、`does` のどれかを指定してください。

## How sure a ready-made power's figures are

power-source-house = 付属の「{ $power }」はハウスルールに従っています。
power-source-base = 付属の「{ $power }」の数値は、資料で確認した基本ルールのものです。
power-source-unconfirmed = 付属の「{ $power }」の数値には、記憶や別の版による未確認のものがあります。
power-source-ours = 付属の「{ $power }」の効果はGyojiの裁定です。
joined-with-unknown = { $powers }は未登録のため、使うたびにGMが効果を決めます。書き間違いなら `/gm set` で直せます。
