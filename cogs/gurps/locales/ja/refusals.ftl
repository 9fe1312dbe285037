## Turns

refusal-not-your-turn = { $fighter }のターンではありません。今は{ $first }のターンです。
refusal-mid-action = 行動の解決中です。何を待っているかは `/encounter status` で確認できます。
refusal-fighter-stunned = { $fighter }は朦朧状態です。回復の判定に成功するまで、よけ・受け・止めしかできません。
refusal-not-the-response = { $fighter }は待機のときに「{ awaited-response }」と宣言しています。それを行うか、`/gurps pass` を使ってください。
refusal-not-waiting = { $fighter }は待機していません。
refusal-skill-too-low = 目標値が{ $skill }になります。3未満では判定できないので、別の行動を選んでください。

## Lanes

refusal-out-of-reach = { $means }は自陣{ $origin }から敵陣{ $lane }の{ $target }に届きません。目標を変えるか、`/gurps move` か `option:移動攻撃` で近づいてください。
refusal-changes-target = { $fighter }は{ $target }と会敵中です。目標を変えるには `option:移動攻撃` を使ってください。
refusal-pursues = { $target }は{ $fighter }から目標を変えました。追撃するには `option:移動攻撃` を使ってください。
refusal-prone-cannot-move = { $fighter }は転倒中で移動できません。`/gurps stand` で起き上がってください。
refusal-front-full = 前列は満員です。誰かが退避するか、GMが `front-limit` を増やす必要があります。
refusal-wrong-lane = { $fighter }は{ $lane }にいるので、その移動はできません。できることは `/act` で確認できます。
refusal-line-holds = 敵陣前列に誰かがいる間は、後列へ踏み込めません。
refusal-nowhere-to-advance = これ以上は前進できません。その場から攻撃してください。
refusal-formed-up = 戦闘中の隊列変更には1ターンかかります。`/gurps move` を使ってください。
refusal-other-lane = { $target }は別のレーンにいます。霊薬は同じレーンの相手にしか使えません。
refusal-target-out = { $target }は戦闘不能です。別の目標を選んでください。
refusal-not-a-foe = { $target }は味方です。敵を選んでください。

## Weapons

refusal-not-in-hand = { $means }を構えていません。`/gurps ready` で準備してください。
refusal-weapon-dropped = { $means }は落ちています。`/gurps pick-up` で拾ってください。
refusal-not-loaded = { $means }にはあと{ $turns }ターンの準備（`/gurps ready`）が必要です。
refusal-wrong-option = { $means }では「{ $option }」はできません。候補から選んでください。
refusal-nothing-to-ready = { $fighter }には準備できる武器がありません。
refusal-ready-already = { $means }はすでに準備できています。
refusal-not-prone = { $fighter }は転倒していません。
refusal-nothing-dropped = { $fighter }は武器を落としていません。
refusal-lies-elsewhere = { $means }は別のレーンにあります。そこへ移動するか、`/gurps ready` で別の武器を構えてください。
refusal-no-elixirs = { $fighter }は霊薬を持っていません。

## Defences

refusal-no-hit-waiting = { $fighter }が防御する攻撃はありません。何を待っているかは `/encounter status` で確認できます。
refusal-same-defence = 2回目は別の種類の防御が必要です。他のボタンを選んでください。
refusal-no-shield = { $fighter }は盾を持っていないので、止めはできません。
refusal-unblockable = { $means }は止められません。`/dodge` を使ってください。
refusal-blocked-already = { $fighter }はこのターンすでに止めを使いました。`/dodge` か `/parry` を使ってください。
refusal-cannot-parry-shot = 射撃や呪文（{ $means }）は受けられません。`/dodge` か `/gurps block` を使ってください。
refusal-no-parry-after-moving = { $fighter }は移動攻撃の後なので受けができません。`/dodge` か `/gurps block` を使ってください。
refusal-nothing-parries = { $fighter }には受けに使える武器がありません。`/dodge` を使ってください。
refusal-cannot-parry-with = { $means }では今は受けられません（構えていない、受けに使えない、またはバランスの悪い武器で攻撃した直後）。

## Spells

refusal-no-spells = { $fighter }は唱えられる呪文を持っていません。GMが `/gm set` で追加できます。
refusal-no-instant-spells = { $fighter }は瞬間呪文を知りません。別の防御を選んでください。
refusal-cast-already = { $fighter }はこのターンすでに瞬間呪文を使いました。別の防御を選んでください。
refusal-wrong-instant = { $spell }では{ $means }を防げません。別の防御を選んでください。
refusal-not-concentrating = { $fighter }は集中していません。`/gurps cast` で呪文を選んでください。

## Bleeding, waking and side rolls

refusal-bleeding-off = ハウスルールに出血はなく、基本ルールの選択ルールもオフです。GMは `/gm settings name:bleeding value:on` で有効にできます。
refusal-not-bleeding = { $fighter }は出血していません。出血している者を `fighter` で指定してください。
refusal-not-out = { $fighter }には意識があります。
refusal-reaction-of-pc = { $fighter }はPCです。反応はプレイヤーが決めます。
refusal-contest-needs-two = `target` で相手を指定するか、`skill` と `against` の両方を数値で入力してください。

## Character points

refusal-adventure-open = セッションはすでに始まっています。先に終了してください（CPが与えられます）。
refusal-no-adventure = セッション中ではありません。GMが `/gurps adventure` で開始します。
refusal-no-points = { $cost }CPが必要ですが、{ $fighter }の未使用CPは{ $left }です。
refusal-use-spent = { $fighter }はこのセッションで「{ $use }」を使用済みです。各プレイヤーがそれぞれ1回ずつしか使えません。
refusal-hidden-roll = そのロールは非公開です。CPはオープンで振られたダイスにしか使えません。GMは `/gm show` でNPCのダイスを公開できます。
refusal-not-own-roll = 振り直せるのは、直前の行動で{ $fighter }自身が振ったダイスだけです。他人のオープンなダイスはずらせます。
refusal-not-a-roll = それはCPで変えられるロールではありません。
refusal-no-wound = { $fighter }は直前の行動で2点以上のダメージを受けていません。
refusal-shift-too-far = 出目は{ $total }です。{ $low }〜{ $high }の範囲内でずらしてください。
refusal-cannot-grow = 「{ $text }」はCPで成長できる項目ではありません。候補から選ぶか、新しい技能を `技能.名前` の形で入力してください。

## Sheets

refusal-bad-formula = 「{ $text }」はダメージとして読めません。`2d+1` のように、武器なら `振り+2` や `突き-1` とも書けます。
refusal-bad-weight = 「{ $text }」は基本反応速度として読めません。`5.75` のように書いてください。
refusal-gcs-no-calc = そのGCSファイルには計算済みの値がありません。最新のGCSで保存し直してから取り込んでください。
refusal-gcs-unreadable = そのGCSファイルは読めません（{ $text }）。GCSで保存し直してください。
