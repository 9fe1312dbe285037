help-no-table =
    { "" }**Gyojiはダイスを振り、戦闘を進行します。**ここにはまだ卓がありません。
    `/encounter start` でゲームを選び、`sample:True` を付けるとサンプル戦闘を開始（あなたがGM）
    `/duel` でGMなしの模擬戦
    `/roll` でダイスロール
help-direct = **Gyojiはダイスを振り、戦闘を進行します。**DMでは `/roll`、`/odds`、`/character` が使えます。戦闘はサーバーのチャンネルで行います。
help-you-can = **{ $fighter }**が今できること：{ $verbs }
help-join = まだキャラクターがいません。`/encounter join` でサンプルかライブラリのキャラクターを選べます。
help-onlooker = 模擬戦の最中です。`/encounter status` で状況を確認できます。
help-player-fighting = 出番が来るとメンションされます。`/act` で今できること、`/odds` で攻撃の比較、`/me away` で離席（自動行動）。
help-player-resting = `/check` でシートの判定、`/counter` で所持品の管理、`/initiative` で戦闘開始です。
help-gm-gathering = プレイヤーは `/encounter join` で参加します。`/gm add` で敵を出したら、`/initiative` で戦闘開始です。
help-gm-ready = `/initiative` で戦闘開始です。その前に `/gm simulate` で勝率を確認したり、`/gm settings` でNPCを自動にしたりできます。
help-gm-fighting = NPCの行動はメッセージのボタンで選びます。`/gm next` で既定の行動を取らせて進行、`/gm undo` で取り消しです。
help-gm-over = `/encounter log` でリプレイを出力できます。`/encounter end` でNPCを片付けます（パーティーは負傷ごと残ります）。
help-dice =
    { "" }**ダイス**
    `/roll 2d6+3>=7 跳躍` 合計・目標値・コメント
    `4d6kh3` 上位3個・`1d6!` 振り足し・`5B6>=4` 成功数
    `K20+5@10` レーティング・`D66`・`choice[a,b]`・`x3 2d6`
    `secret:True` か先頭のSでシークレットダイス
    `/odds 2d6>=7` で正確な確率
help-characters =
    { "" }**キャラクター**
    `/character import` テキスト、ココフォリア、ユドナリウム、GCSを読み込む。`/character new` フォームで作る
    `/encounter join` 卓に参加。`/character save` 成長や後遺症を保存
    テキストは1行に1項目：`名前：ミラ`、`筋力 14`、`武器.フレイル: 55`、`武器.フレイル.ダメージ: 1D8`
    `[チャットパレット]` 以下の行は `/roll` の候補になります。波かっこの変数にはシートの値が入ります。
    グループは `グループ：巡回隊` で始め、`名前：` ごとに1種類。`テンプレート：オオカミ` と `人数：3` も使えます。
help-player =
    { "" }**プレイヤー向け**
    `/attack`、`/parry`、`/dodge`、またはボタンで行動します。
    `/act` 今できることの一覧。「内訳」ボタンで計算を確認
    `/encounter status` 流れてしまった選択肢を呼び戻す
    `/check` 技能判定、`/counter` 矢やお金の管理
    `/me away`、`/me auto`、`/me hand-over` 不在でも卓を止めない
help-gm =
    { "" }**GM**
    `/encounter start`、`/gm add`、`/initiative` で卓を開いて戦闘開始
    `/gm next` 既定の行動で進行、`/gm undo`・`/gm redo`・`/gm amend` 訂正
    `/gm damage`・`/gm heal`・`/gm effect`・`/gm set` 値の変更
    `/gm show` NPCの公開と非表示、`/gm roll` 誰にも見せないロール
    `/gm ask` 全員判定、`/gm rest` 時間経過
    `/gm settings`、`/gm simulate`、`/gm appoint`、`/gm move`、`/gm export`
help-no-gm = この卓にはGMがいません。この卓のプレイヤーは `/encounter take-over` でGMを引き継げます。
