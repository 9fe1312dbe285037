## Checks against something

term-untrained = 未習得の技能
term-opposition = 相手の技能
rolled-opposition =
    .title = **相手の技能**
    .ruling = 独自裁定：対抗ロールは成功度の高いほうが勝ちます。同じ成功度のときと、双方が失敗したときは引き分けです。
rolled-check =
    .title = **{ $fighter }**の{ $subject }ロール

## Characteristic rolls

term-str-x1 = STR×1
term-str-x2 = STR×2
term-str-x3 = STR×3
term-str-x4 = STR×4
term-str-x5 = STR×5
    .aliases = 努力|努力ロール
term-con-x1 = CON×1
term-con-x2 = CON×2
term-con-x3 = CON×3
term-con-x4 = CON×4
term-con-x5 = CON×5
    .aliases = スタミナ|スタミナロール
term-siz-x1 = SIZ×1
term-siz-x2 = SIZ×2
term-siz-x3 = SIZ×3
term-siz-x4 = SIZ×4
term-siz-x5 = SIZ×5
term-int-x1 = INT×1
term-int-x2 = INT×2
term-int-x3 = INT×3
term-int-x4 = INT×4
term-int-x5 = INT×5
    .aliases = アイデア|アイデアロール|アイディア|アイディアロール
term-pow-x1 = POW×1
term-pow-x2 = POW×2
term-pow-x3 = POW×3
term-pow-x4 = POW×4
term-pow-x5 = POW×5
    .aliases = 幸運|幸運ロール
term-dex-x1 = DEX×1
term-dex-x2 = DEX×2
term-dex-x3 = DEX×3
term-dex-x4 = DEX×4
term-dex-x5 = DEX×5
    .aliases = 機敏|機敏ロール
term-app-x1 = APP×1
term-app-x2 = APP×2
term-app-x3 = APP×3
term-app-x4 = APP×4
term-app-x5 = APP×5
    .aliases = カリスマ|カリスマロール
