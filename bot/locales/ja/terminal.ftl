local-welcome =
    Discordの代わりに端末で本物のボットを動かしています。スラッシュコマンド（Tabで補完）かボタンの番号を入力してください。
    `next` おまかせで進める・`seat 名前` 席の切り替え（{ $text }）・`tracker` 状況・`quit` 終了
local-keys = 番号：ボタン・/：コマンド・next：おまかせ・tracker：状況・quit：終了
local-private = { $name }だけに表示
local-edited = 編集済み
local-tracker = トラッカー
local-saved = { $name } に保存しました
local-type = { $name }を入力してください
local-no-button = { $text }番のボタンはありません。
local-button-gone = { $text }番のボタンがあったメッセージは、すでに削除されています。
local-no-answer = Discordの制限時間内に、ボットが応答しませんでした。
local-not-possible = Discordでは送信できない入力です。{ $text }
local-unknown = スラッシュコマンド、ボタンの番号、next、seat 名前、tracker、quit のいずれかを入力してください。
local-portrait = -# 立ち絵：{ $text }
local-ago = { $text }前
local-ahead = { $text }後
local-span =
    .second = { $count }秒
    .minute = { $count }分
    .hour = { $count }時間
    .day = { $count }日
    .month = { $count }か月
    .year = { $count }年

guide-you = プレイヤー
guide-welcome =
    {""}**はじめての戦闘（約2分）** スキップするには **Esc** を押してください。
    端末で本物のボットが動きます。序盤のダイスの出目だけ決めてあります。
guide-in-this-language = 日本語で遊ぶには `ja` と入力してください。
guide-keys = Enter：進む・番号：そのボタンを押す・Esc：スキップ
guide-go-on = **Enter** で先へ進みます。
guide-press = **Enter** で **[{ $number }] { $text }** を押します。
guide-default = **Enter** でGMに進行を任せます。
guide-result = これが**結果**です。Discordでは問いかけがそのまま結果に書き換わるので、ログが長くなりません。何が起きたかは左の色でわかります。
guide-tone =
    .harm = ダメージ
    .relief = 回復・防御成功
    .miss = 失敗
    .magic = 魔法
    .critical = クリティカル
    .death = 死亡
    .plain = その他
guide-ask-why = 数値の根拠が気になったら、「**内訳**」を押しましょう。
guide-aside = これはあなたにだけ見えています。ボタンは番号で押せます。
guide-unknown = Enterを押すか、ボタンの番号かスラッシュコマンドを入力してください。Escか `skip` で案内を終了します。
guide-over = **これで戦闘はおしまいです。**あなたは選ぶだけ、計算はGyojiが引き受けます。
guide-cut-short = **卓が解散したので、**この戦闘はここまでです。
guide-next =
    {""}**次に試すこと**
    ・`/help` は今できることを案内し、`/roll 2d6+3` はダイスを振ります。
    ・戦闘中は `/act` で行動の一覧を、`/odds` で攻撃の成功率を見られます。
    ・Discordで遊ぶ手順は docs/ja/setup.md にあります。
guide-which =
    次はGMとして、大きな戦闘はいかがですか？ 番号で選ぶか、`quit` で終了します。
    { $games }
    {""}**Enter** で{ $game }を始めます。
guide-skipped = 案内をスキップしました。`gyoji play --tour --lang ja` でもう一度見られます。

picture-title = Gyojiが投稿する、防御の問いかけ、その結果、呪文、トラッカー
picture-prompt = 本人にだけ尋ね、最善の答えは青いボタンに
picture-result = ひと押しで、問いかけが結果に変わる
picture-spell = 呪文もおまかせ
picture-tracker = 戦況はピン留めのトラッカーに

reference-opening =
    # コマンド一覧

    太字のオプションは必須です。このページは `make reference` がボットのコマンド定義から生成します。
reference-top = 単独のコマンド
reference-columns = | コマンド | 内容 | オプション |
