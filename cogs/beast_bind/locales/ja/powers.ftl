## The ready-made techniques

term-lullaby = 子守唄
term-evil-eye = 邪眼
term-ghost-flame = 鬼火
term-healing-touch = 癒しの手
term-war-cry = 鬨の声
term-iron-hide = 鋼の皮膚
term-venom = 毒液

## Using them

term-cost = 代償
term-resistance = 抵抗
refusal-no-humanity = { $fighter }は{ $technique }を使うには人間性が足りません。
refusal-too-far-to-rouse = { $target }を起こせるのはショートレンジからだけです。先に移動してください。

term-table-humanity = 人間性
    .aliases = 人間性表

## The shared cards, which elsewhere speak of spells

spell-which = { "" }**{ $fighter }はどのワザを使いますか？**
spell-menu = すべてのワザ…
spell-spends-the-turn = ワザと対象を選ぶと、行動を消費します。
spell-at-once = ワザと対象を選ぶと、すぐに使います。
odds-spells = { "" }**{ $fighter }の有力なワザ**
    .method = いま割り込まれずに使った場合です。判定と抵抗を含みます。
refusal-power-cannot-reach = 今は{ $target }にそのワザを使えません。
refusal-no-powers = { $fighter }のシートにワザがありません。GMが `/gm set name:ワザ.名前` で追加できます。
