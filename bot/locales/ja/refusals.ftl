## The table

refusal-no-encounter = このチャンネルに戦闘はありません。`/encounter start` で開始できます（`sample:True` でサンプル戦闘）。
refusal-no-round = ラウンドが始まっていません。`/initiative` で開始してください。
refusal-round-in-progress = ラウンドの途中です。何を待っているかは `/encounter status` で確認できます。
refusal-fight-in-progress = 戦闘の途中です。決着をつけるか、先に `/encounter end` を使ってください。
refusal-not-in-a-fight = 戦闘中はできません。GMが `/encounter end` で終了してから行ってください。
refusal-no-fight-to-end = 終了する戦闘がありません。パーティーの解散は `/encounter dismiss` です。
refusal-table-taken = このチャンネルにはすでに卓があります。`/encounter join` で参加するか、別のチャンネルやスレッドを使ってください。GMが不在のときは、「サーバー管理」の権限がある人が `/encounter take-over` で引き継げます。
refusal-other-game-seated = 別のゲームのパーティーがいます。先に `/encounter dismiss` で解散するか、別のチャンネルを使ってください。
refusal-wrong-game = この卓のゲームは{ $game }です。できることは `/act` で確認できます。
refusal-nobody-here = まだ誰もいません。先に `/encounter join` か `/gm add` を使ってください。
refusal-too-many-fighters = ひとつの戦闘に参加できるのは{ $limit }体までです。
refusal-too-many-left = このラウンドで{ $limit }体が離脱しています。追加する前にラウンドを終えてください。
refusal-too-much-pending = 未解決の処理が{ $limit }件たまっています。先に進行するか、`/gm next` を使ってください。
refusal-nothing-to-undo = 取り消せる操作がありません。
refusal-nothing-to-redo = 元に戻せる操作がありません。
refusal-not-waiting-for-them = その相手の選択は待っていません。`/encounter status` で確認してください。
refusal-too-many-repeats = この休息の間に、効果が{ $limit }回を超えて繰り返されます。`/gm effect` でいくつかを終わらせるか、休息を短くしてください。
refusal-rest-length = 一度に休息できるのは{ $limit }日までです。
refusal-name-the-setting = `name` で設定の名前も指定してください。

## Who may

refusal-gm-only = GM専用の操作です。自分にできることは `/act` で確認できます。
refusal-managers-only = 「サーバー管理」の権限が必要です。
refusal-not-your-fighter = { $fighter }はあなたの担当ではありません。担当プレイヤーかGMだけが操作できます。
refusal-no-fighter = あなたの担当キャラクターがいません。`/encounter join` で参加してください。
refusal-name-the-fighter = 担当キャラクターが複数います。`fighter` で指定してください。
refusal-fighter-taken = { $fighter }は選べません。選べるキャラクターは `/encounter join` で確認できます。
refusal-ask-the-gm = { $fighter }はすでに卓にいます。`side` と `stats` なしで参加し、変更はGMに頼んでください。
refusal-not-a-person = ボットは指定できません。
refusal-duel-is-closed = 模擬戦の卓には参加できません。終わるのを待つか、別のチャンネルを使ってください。
refusal-opponent-only = 対戦相手だけが答えられます。
refusal-not-your-secret = このロールを確認できるのは、振った本人とGMだけです。
refusal-roller-only = このロールを公開できるのは振った本人だけです。
refusal-slow-down = 操作が速すぎます（{ $seconds }秒間に{ $limit }回まで）。少し待ってからお試しください。
refusal-chat-rolls-unavailable = ボットの運用者が `GYOJI_CHAT_ROLLS` と Message Content Intent を有効にする必要があります。

## Out of date

refusal-stale-prompt = すでに先へ進んでいるため、何もしませんでした。いま待っている選択は `/encounter status` で呼び出せます。
refusal-stale-table = すでに解散した卓のボタンです。現在の卓は `/encounter status` で確認できます。
refusal-stale-button = このボタンはもう使えません。コマンドを使ってください。
refusal-record-gone = その記録は古いため削除されています。卓はそのままです。現在の状況は `/encounter status` で確認できます。
refusal-not-saved = **保存できませんでした。** 何も変わっていません。もう一度お試しください。

## Turns and choices

refusal-nothing-to-do = いまできる行動はありません。誰を待っているかは `/encounter status` で確認できます。
refusal-not-asked = いま{ $fighter }にその選択は求められていません。できることは `/act` で確認できます。
refusal-no-roll-waiting = いま{ $fighter }が振るロールはありません。できることは `/act` で確認できます。
refusal-fighter-down = { $fighter }は戦闘不能です。
refusal-target-dead = { $target }は死亡しています。GMは `/gm undo` か `/gm set` で変更できます。
refusal-nothing-to-heal = { $fighter }に回復するダメージはありません。
refusal-nothing-to-pick = 選べる{ $field }がありません。できることは `/act` で確認できます。
refusal-not-on-offer = { $value }は{ $field }に指定できません。候補から選んでください。
refusal-field-does-not-apply = ここでは「{ $field }」を指定できません。外してください。
refusal-too-many-options = 指定が多いため、目標とキャラクターもコマンドで指定してください。
refusal-check-needs-a-sheet = 参照できるキャラクターシートがありません。技能値を数字で入力するか、`/roll` を使ってください。

## What was typed

refusal-no-such-fighter = 「{ $text }」というキャラクターは選べません。参加者は `/encounter status` で確認できます。
refusal-no-such-character = 「{ $text }」というキャラクターはいません。`/encounter join` だけで一覧から選ぶか、`stats` を付けて作成してください。
refusal-no-such-value = 「{ $text }」という項目はありません。項目名は `/gm set` の候補で確認できます。値が単語のときは `=` でつないでください。
refusal-no-such-effect = 「{ $text }」という効果はかかっていません。
refusal-too-many-effects = { $fighter }の効果が多すぎます。`rounds:0` でどれかを終了してください。
refusal-ambiguous = 「{ $text }」は { $choices } のどれですか？名前をもう少し長く入力してください。
refusal-not-one-of = 「{ $text }」は指定できません。候補：{ $choices }
refusal-out-of-range = 「{ $text }」は指定できません。{ $low }から{ $high }までの整数にしてください。
refusal-bad-value = 「{ $text }」はこの項目の値として使えません。
refusal-bad-weight = 「{ $text }」は重量として読めません。`12.5` のようにkgで入力してください。
refusal-bad-formula = 「{ $text }」はダイス式として読めません。`1D8+1` のように入力してください。
refusal-bad-line = 「{ $text }」から先が読めません。`STR 13` や `項目=単語` の形で入力してください。
refusal-bad-text = 1文字以上{ $limit }文字以内で入力してください。
refusal-reserved-name = 「{ $text }」はキャラクターの番号と紛らわしいため使えません。
refusal-name-taken = 「{ $text }」という名前はすでに使われています。
refusal-sheet-full = シートに登録できるのは{ $limit }個までです。

## Files

refusal-file-too-large = ファイルは{ $limit }MBまでです。
refusal-download-failed = ファイルを取得できませんでした。もう一度添付してください。
refusal-not-an-export = `/gm export` で出力したファイルではありません（{ $text }）。何も変更していません。
refusal-unreadable = 戦闘データを読み込めません（{ $text }）。何も変更していません。
refusal-incoherent-export = ファイルの内容に矛盾があります。編集されていませんか？ 何も変更していません。
refusal-newer-format = 新しいバージョンのGyojiで保存されたデータです。ボットを更新してください。
refusal-unknown-game = このボットは「{ $text }」というゲームに対応していません。

## Amending, holding, and players' own affairs

refusal-too-late-to-amend = 修正できるのは戦闘の直前の行動のロールだけです（`/check` や `/roll` は対象外）。さかのぼるにはGMの `/gm undo` を使ってください。
refusal-held = { $fighters }が「待った」をかけています。本人が再開するか、GMが `/gm next` で進めてください。
refusal-already-holding = { $fighter }はすでに「待った」をかけています。
refusal-not-holding = { $fighter }は「待った」をかけていません。GMは `/gm next` で再開できます。
refusal-nothing-to-hold = { $fighter }が今割り込めることはありません。
refusal-bad-count = { $text }が{ $count }になってしまいます。カウンターは0から1兆までです。
refusal-not-a-pc = { $fighter }はNPCです。GMは `/gm set` でPCにできます。
refusal-duel-yourself = 自分とは対戦できません。ほかの人を選んでください。

## The GM's table

refusal-not-an-npc = { $fighter }はPCなので、数値は常に公開されています。
refusal-not-a-co-gm = 解任できるのは、この卓で追加されたGMだけです。
refusal-too-many-gms = ひとつの卓のGMは{ $limit }人までです。先に誰かを解任してください。
refusal-too-many-tables = ひとつのサーバーに置ける卓は{ $limit }卓までです。使っていない卓を解散して、1時間後にもう一度お試しください。
refusal-book-overgrown = これを加えるとブックが{ $limit }MBを超えます。何も変更していません。書き出して不要な部分を削り、読み込み直してください。
refusal-nothing-to-move = このサーバーに、あなたがGMのほかの卓はありません。`/gm move` は移動先のチャンネルやスレッドで実行してください。
refusal-destination-taken = このチャンネルにはすでに卓があります。先に `/encounter dismiss` するか、別のチャンネルを使ってください。
refusal-no-check-owed = この判定をまだ振っていない担当キャラクターはいません。
refusal-no-such-counter = 「{ $text }」というカウンターはありません。`to` で初期値を指定して作ってください。
refusal-not-now = いまはできません。出番が来たらメンションでお知らせします。
refusal-stopping = Gyojiが再起動中のため、何もしませんでした。少し待ってからお試しください。
refusal-no-gm = GMの操作が必要ですが、この卓にはGMがいません。この卓のプレイヤーは `/encounter take-over` でGMを引き継げます。
