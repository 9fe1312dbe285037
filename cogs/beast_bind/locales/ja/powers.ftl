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
refusal-too-far-to-rouse = { $target }を起こせるのは近距離からだけです。先に移動してください。

term-table-humanity = 人間性
    .aliases = 人間性表
