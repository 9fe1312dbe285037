## The words of a book

term-book-settings = 設定
term-book-power = パワー
    .aliases = 能力
term-book-spell = 呪文
    .aliases = 魔法
term-book-technique = ワザ
    .aliases = 特技
term-book-item = アイテム
term-book-innate = 特殊攻撃
    .aliases = 毒
term-book-weapon = 武器
term-book-armour = 防具
    .aliases = 鎧
term-book-body = 体型
    .aliases = 身体|部位
term-book-effect = 効果
term-book-monster = モンスター
    .aliases = 敵|怪物
term-book-group = グループ
    .aliases = 集団
term-book-rules = ルール表
    .aliases = ルール
term-book-table = 表
    .aliases = テーブル
term-book-secret-table = 秘密の表
    .aliases = 秘密表
term-book-title = ブック
    .aliases = 本|題名|名前
term-book-figure = 値
    .aliases = 点数|技能
term-book-modifiers = 修正
term-book-rounds = ラウンド
term-book-until = 終了
term-book-untitled = ハウスルール
term-nothing = 何もなし

## Commands

command-book = この卓のハウスルール
command-book-import = ブックかBCDiceのオリジナル表を読み、変更点を表示します
    .file = 省略すると貼り付け欄を開きます
    .add = 置き換えずに、いまのブックに追加する
    .server = 管理者用：サーバーの新しい卓の既定にする
command-book-export = ブックを編集用のファイルにします
    .everything = すべての設定、表、既製のデータも含める
    .server = サーバーの既定のブック
command-book-show = ブックの内容を一覧します
    .server = サーバーの既定のブック
command-book-reset = ブックを外し、既製のルールに戻します
    .server = サーバーの既定のブック
command-book-roll = ブックの表を振ります
    .name = 表の名前

## Cards

book-form = 卓のブック
    .label = ブック、またはBCDiceのオリジナル表
book-preview =
    { "" }**{ $name }**を使うと、{ $server ->
        [yes] サーバーの新しい卓は
       *[no] { "" }
    }次のように変わります。
book-same = 変更はありません。いまのブックと同じ内容です。
book-has = { "" }**{ $kind }**（{ $count }）：{ $names }
book-adds = 追加する**{ $kind }**（{ $count }）：{ $names }
book-changes = 変更する**{ $kind }**（{ $count }）：{ $names }
book-drops = 削除する**{ $kind }**（{ $count }）：{ $names }
book-faults = { "" }**何も変更していません。** ブックに{ $count }件の誤りがあります。
book-is-default = このサーバーで新しく開く{ $game }の卓は、**{ $name }**を使います。
book-exported =
    { $whole ->
        [yes] この卓のルールの全体です。変更する部分だけを残して `/book import` してください。
       *[no] ブックです。編集して `/book import` してください。
    }
book-rolled = { "" }**{ $name }**・{ $text } → **{ $total }**
button-book = このブックを使う
button-keep = ブックに残す
event-book-changed =
    { $name_id ->
        [none] 卓のブックを外しました。
       *[other] この卓はブック**{ $name }**を使います。
    }
# Only Why tells of it.
event-from-the-book = { "" }
why-from-the-book = { $what }は、卓のブック「{ $name }」のものです。
    .row = { $what }の表のこの行は、卓のブック「{ $name }」のものです。

## Refusals

refusal-no-book = ここにはブックがありません。`/book export` で、元にするファイルを取得できます。
refusal-no-tables = ここで振れる表はありません。GMが `/book import` で追加できます。
refusal-book-empty = 内容がありません。ブックには `[表 天候]` のような見出しと、その下の行が必要です。
refusal-book-too-large = 上限の{ $limit }を超えています。
refusal-book-names-no-game = ブックの先頭に `ゲーム：ルーンクエスト` のような行を入れてください。
refusal-book-of-another-game = このブックは「{ $text }」用ですが、ここは{ $game }です。
refusal-book-name-twice = 「{ $text }」が2回あります。
refusal-bad-book-line = 「{ $text }」が見出しの下にありません。`[設定]` などの最初の見出しより前に書けるのは、`ゲーム：` と `ブック：` だけです。
refusal-bad-book-heading = 「{ $text }」という見出しはありません。`[設定]`、`[呪文 氷結]`、`[武器 フレイル]`、`[モンスター ブルー]`、`[表 天候]` のように書きます。
refusal-bad-book-monster = モンスターの節にはデータを1体分だけ書きます。`名前：` やパレットは書けません。
refusal-bad-book-value = 「{ $text }」を読み取れません。シートと同じ形で書くか、`メモ：…` で残してください。
refusal-no-such-setting = 「{ $text }」という設定はありません。`/gm settings` で一覧できます。
refusal-no-such-monster = 「{ $text }」はブックにも既製のデータにもありません。`ブルー：3` のように書きます。
refusal-no-such-table = 「{ $text }」という表はありません。
refusal-not-in-this-game = このゲームに「{ $text }」はありません。
refusal-table-needs-dice = 「{ $text }」の1行目には、`2D6` や `D66` などのダイスを書きます。
refusal-bad-table-row = 「{ $text }」は表の行として読めません。`1-4：砂塵` のように書きます。
refusal-bad-row = 「{ $text }」はこの表の行には書けません。`/book export everything:True` で行の例を確認できます。
refusal-row-out-of-range = { $text }は{ $low }〜{ $high }の範囲にありません。
refusal-rows-overlap = { $text }が{ $other }行目と重なっています。
refusal-rows-missing = 「{ $name }」に{ $text }の行がありません。
refusal-table-endless = 「{ $text }」は表を振り続けて終わりません。終わる行を入れてください。
refusal-too-many-table-rolls = ロールが{ $limit }回を超えたため、中止しました。
