## Timing

refusal-not-your-turn = { $fighter }の番ではありません（{ $acting }の番です）。リアクションは行動が宣言されてから行います。
refusal-npcs-first = 同時行動ではGMが先に宣言します（{ $acting }）。{ $fighter }はそれにリアクションするか、その後に行動できます。
refusal-too-late-to-react = ダイスが振られた後のリアクションは無効です。何も消費していません。
refusal-own-action = これは{ $fighter }自身の行動です。リアクションできるのは他のキャラクターだけです。
refusal-has-interrupted = { $fighter }はこのラウンドにもう割り込んでいます。罪でも愛でも、割り込みは各人1ラウンドに1回です。
refusal-cannot-react = { $fighter }はリアクションできません。同時行動、リアクション待機、罪{ $cost }点、仲間の愛のどれかが必要です。
refusal-not-a-reaction = それは自分の番にしかできません。見送るなら `/bb decline` を使ってください。
refusal-nothing-to-roll = 実行待ちの{ $fighter }の行動はありません。できることは `/act` で確認できます。
refusal-still-deciding = { $fighters }が答えるとすぐに実行されます。GMは `/bb close` で締め切れます。
refusal-no-window = リアクション受付中の行動はありません。他の確認は `/gm next` で進められます。
refusal-acts-next-round = { $fighter }は途中参加のため、次のラウンドから行動します。
refusal-love-off-turn = { $fighter }が愛で割り込ませられるのは、自分の行動順のときだけです。
refusal-no-love = 愛が{ $cost }点必要ですが、{ $fighter }には足りません。愛は絆判定で得られます。
refusal-love-is-for-others = 愛で割り込ませられるのは他人だけです。自分の割り込みには罪を使います。

## Attacks, defence and cover

refusal-target-out = { $target }は戦闘から外れています。別の相手を選んでください。
refusal-out-of-reach = { $weapon }は{ $reach }専用ですが、{ $target }は{ $distance }にいます。`/bb move` で移動するか、別の攻撃を選んでください。
refusal-wrong-form = { $means }は{ $form }の姿でしか使えません。先に `/bb transform` で変身してください。
refusal-no-such-technique = { $weapon }の判定に使う「{ $technique }」がシートにありません。GMが `/gm set` で追加できます。
refusal-nobody-in-area = 範囲攻撃の届く敵がいません。GMは `/bb area` で対象を追加できます。
refusal-not-in-area = { $target }は範囲の外です。GMは `/bb area` で変更できます。
refusal-no-attack-waiting = { $fighter }の防御を待っている攻撃はありません。できることは `/act` で確認できます。
refusal-cannot-defend-so = { $technique }ではこの攻撃に対抗できません。使えるのは{ $choices }です。
refusal-no-dodge = { $fighter }にはこの攻撃に使える回避のワザがありません。`/parry` で対抗してください。
refusal-nothing-to-cover = ダイスを振る前の攻撃がありません。かばう宣言はダイスの前に行います。
refusal-already-covered = { $target }はすでに他のキャラクターがかばっています。
refusal-no-covering-now = { $fighter }は今カバーリングできません。ショートレンジの仲間への攻撃が成功したときに確認されます。

## Moving, forms, life and death

refusal-already-there = { $target }はすでにショートレンジにいます。
refusal-already-apart = { $fighter }はすでに全員から離れています。
refusal-too-far-to-move = オーバーレンジへの出入りは、GMが `/bb place` で行います。
refusal-nobody-leaving = 今、{ $fighter }から離脱しようとしている相手はいません。
refusal-beside-or-distant = `beside` と `distant` はどちらか一方だけ指定してください。
refusal-only-human = { $text }は人間なので、魔物の姿もかりそめの死もありません。
refusal-in-that-form = { $fighter }はすでにその姿です。
refusal-change-is-free = この卓では魔物の姿になるのに行動は要りません。`/bb transform` を使ってください。
refusal-change-is-an-action = この卓では魔物の姿になるのに行動を消費します。`/bb transform` を使ってください。
refusal-cannot-change-now = { $fighter }が魔物の姿になれるのは、自分の番かリアクション受付中です。
refusal-truly-dead = { $target }は真の死を迎えています。変更できるのはGMの `/gm undo` か `/gm set` だけです。
refusal-not-dead = { $target }はかりそめの死の状態ではありません。
refusal-needs-reviving = { $target }はかりそめの死の間、回復しません。先に `/bb revive` で復活させてください。
refusal-needs-no-care = { $fighter }は人間ではないので、放っておいても1時間に1回復します。

## What was typed

refusal-bad-humanity-row = 「{ $text }」を読み取れません。`0:4, 20:2, 40:0` のように、同じ人間性が重ならないよう書いてください。
refusal-too-many-attributes = 「通常」以外の属性は{ $limit }つまでです。
refusal-bad-defences = 「{ $text }」は対抗できるワザの指定として読めません。`defence+dodge` のように種類を + でつなぐか、`bare`（能力値のみ）、`unavoidable`（対抗不可）と書いてください。
