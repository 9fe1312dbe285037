## The headings of a stat block. They are only ever read.

term-heading-scores = 能力値
    .aliases = 特性値|副能力値
term-heading-skills = 技能
    .aliases = スキル|冒険者技能|レベル・技能
term-heading-weapons = 武器
    .aliases = 攻撃手段|装備・武器
term-heading-armour = 防具
    .aliases = 鎧|命中部位
term-heading-spells = 呪文
    .aliases = 魔法|精霊魔術|神性魔術|魔道
term-heading-traits = 特徴
    .aliases = 有利な特徴|不利な特徴|癖|特殊能力|言語|一般技能
term-heading-notes = 備考
    .aliases = 所持品|装備|持ち物|設定|解説|種族|性別|年齢|生まれ|出身|信仰|カルト|職業|プレイヤー|プレイヤー名|タイトル|出現数|出現頻度|知能|反応|棲息地|生息地|知覚|知名度|移動速度|髪の色|瞳の色|身長|体重|経歴
term-heading-totals = 合計
    .aliases = 計
term-note = メモ
term-in-hand = 構えている武器
    .aliases = 使用武器|手に持つ武器

## The account of an import

import-check = { "" }**確認してください：**
import-unread = { "" }**読み取れなかった箇所：**
import-line = { $line }行目：
import-and-more = { $values }ほか{ $count }項目
import-which-weapon = どの武器を構えていますか？いまは{ $weapon }です。
import-notes = 特徴やメモ{ $count }行は、戦闘には影響しない記述としてシートに残しました。
import-see-file = 全文は添付ファイルにあります。
remark-read-as = { $quote } は { $value } と読みました。
remark-differs = { $key }は { $quote } とありますが、計算した { $value } を使います。
remark-no-such-figure = { $key }は { $quote } とありますが、このシートにはない数値なので使いません。
remark-adjusted = { $key }は { $quote } とあり、計算では { $value } なので、差を修正値にしました。
remark-twice = { $key }が { $quote } と { $value } の2回あります。後のほうを使います。
remark-lost = { $quote } は取り込めないか、ファイルの値と異なります。GMが裁定してください。
remark-no-room = メモ { $quote } を残す余地がありません。
remark-no-such-weapon = 構えている武器 { $quote } は、シートの武器にありません。
sheet-example-value = `武器.名前：10` のように書くか、`メモ：…` で残せます。
sheet-example-weapon = 武器は `武器.名前：10` のように書きます。
sheet-example-skill = 技能は `技能.名前：12` のように書きます。
button-show-sheet = シートを表示
button-mend = 修正する
menu-in-hand = 構えている武器：{ $weapon }
character-in-hand = **{ $name }**は{ $weapon }を構えています。
refusal-not-read-whole = 「{ $text }」を最後まで読み取れないため、何も変更していません。`/character import` なら、データ全体を読んで解釈を報告します。
refusal-nothing-to-change = その項目にはまだ数値がないため、「{ $text }」で増減できません。数値そのものを入力してください。
refusal-bad-change = `:MP-2`、`:HP+3`、`:矢=20` のように入力してください。
