character-title =
    { $name }・{ $game }{ $count ->
        [0] { "" }
       *[other] ・{ $count }体のグループ
    }
character-saved = **{ $name }**の今のシートをライブラリに保存しました（一時的なダメージは含みません）。
character-deleted = **{ $name }**を削除しました。
character-as-plain-text = **{ $name }**のテキストです。編集して `/character import` で読み込み直せます。
character-as-ccfolia = **{ $name }**のココフォリア用データです。中身をすべてコピーして盤面に貼り付けてください。
confirm-delete = **{ $name }**をライブラリから削除しますか？元には戻せません。卓に参加中のコピーは残ります。
button-delete = 削除する
button-fix = 修正する
see-export = …続きは `/character export` で確認できます。
sheet-form = キャラクターシート
    .label = テキストのシート、またはココフォリアのJSON
on-line = { $line }行目：{ $why } 何も保存していません。
event-value-removed = **{ $fighter }**から削除：{ $key }
    .closed = GMが**{ $fighter }**の値を変更しました。
proposal-revise = { $fighter }のシートの変更（{ $values }）
proposal-correct =
    「{ $roll }」{ $total_id ->
        [none] の振り直し
       *[other] の出目を{ $total }にすること
    }

## The account of an import

import-saved =
    { "" }**{ $name }**（{ $game }）を{ $updated ->
        [yes] 更新
       *[other] 保存
    }しました。
import-read =
    { "" }**読み込み：**{ $values }{ $palette ->
        [0] { "" }
       *[other] ・チャットパレット{ $palette }行
    }
import-defaulted = **記載がなく既定値にしたもの：**{ $keys }
import-dummy = ⚠ ユドナリウムの新規コマの初期値のままのようです。確認してください。
import-doubt = ⚠ { $game }のシートではないようです。ゲームが指定されたので読み込みましたが、内容を確認してください。
import-next = `/encounter join` で卓に参加、`/character edit` で修正できます。
import-next-group = `/gm add template:` でグループごと登場させられます。

## Refusals

refusal-library-empty = ライブラリは空です。`/character new` か `/character import` で作成してください。
refusal-library-full = ライブラリの上限は{ $limit }体です。`/character delete` で整理してください。何も保存していません。
refusal-not-in-library = ライブラリから「{ $text }」を特定できません。`/character list` で一覧を確認できます。
refusal-name-the-game = `system` でゲームを指定してください。
refusal-name-the-character = 複数のキャラクターが入っています：{ $text }。`name` で指定してください。
refusal-field-and-value = 1つの値を変えるには `field` と `value` の両方を、シート全体を編集するにはどちらも付けずに実行してください。
refusal-edit-a-group-whole = グループは1つのテキストとして扱います。名前だけを指定して `/character edit` を使ってください。
refusal-edit-the-library = { $name }はライブラリのキャラクターです。`stats` なしで参加し、変更は `/character edit` で行ってください。
refusal-too-long-for-a-form = シートが長すぎてフォームに入りません。`field` で1つずつ変更するか、エクスポートしたファイルを編集して読み込んでください。
refusal-nothing-to-load = この卓で{ $name }を担当していないか、シートがすでに同じ内容です。
refusal-sheet-of-another-game = そのシートは{ $text }用です。`system` を付けずに読み込んでください。何も保存していません。
refusal-sheet-looks-foreign = { $text }のシートのようなので、保存していません。それでも読み込むには `system` でゲームを指定してください。
refusal-nothing-read = 「{ $text }」のシートに{ $game }の値が見つかりません。書き方は `/character new` で確認できます。
refusal-sheet-too-long = シートの行数・項目数は{ $limit }までです。
refusal-not-text = テキストとして読めません。UTF-8で保存するか、ユドナリウムのzipを添付してください。
refusal-bad-json = { $line }行目の{ $column }文字目がJSONとして正しくありません。全体をコピーし直してください。
refusal-json-too-deep = 入れ子が深すぎるか数値が長すぎるため、キャラクターのJSONとして読めません。
refusal-unknown-json = ココフォリアのキャラクターデータでもGCSのシートでもありません。
refusal-bad-xml = { $line }行目がXMLとして正しくありません。ユドナリウムから保存し直してください。
refusal-xml-with-dtd = DTDを含むXMLは読み込めません。ユドナリウムが保存したファイルを使ってください。
refusal-no-character-in-file = そのファイルにキャラクターは入っていません。
refusal-bad-zip = zipが壊れているか、保護されています。ユドナリウムから保存し直してください。
refusal-zip-without-data = zipに `data.xml` がありません。ユドナリウムの保存データを添付してください。
refusal-unknown-variable = { $name }のシートとパレットに「{ $text }」がありません。`/character show` で確認できます。
refusal-circular-variable = 「{ $text }」の定義が循環しています。`/character edit` で修正してください。
refusal-variables-too-long = 変数を展開すると{ $limit }文字を超えます。
refusal-variables-need-a-sheet = 波かっこの変数はキャラクターの値を使いますが、ここで使えるキャラクターがいません。`/character import` で読み込んでください。

## Commands

option-name = ライブラリのキャラクター
command-character = 自分のキャラクター（全チャンネル共通）
command-character-new = サンプルかフォームからキャラクターを作る
    .template = 元にするサンプル
    .name = 名前
command-character-import = テキスト、ココフォリア、ユドナリウム、GCSのデータを読み込む
    .file = 省略すると貼り付け用のフォームが開きます
    .name = ルームデータの中のどのキャラクターか、または新しい名前
command-character-show = キャラクターを表示する
command-character-edit = 値を1つ、またはシート全体を編集する
    .field = 項目
    .value = 新しい値
command-character-list = ライブラリの一覧
command-character-export = キャラクターをファイルに書き出す
    .format = 形式（省略するとテキスト）
command-character-delete = ライブラリからキャラクターを削除する
command-character-save = 卓での成長や後遺症をライブラリに保存する
command-character-load = ライブラリの内容を卓のキャラクターに反映する
option-hidden = プレイヤーに存在を隠す
refusal-rename-while-seated = { $name }はこの卓に参加中のため、名前を変えられません。パーティーの解散後に変更してください。
