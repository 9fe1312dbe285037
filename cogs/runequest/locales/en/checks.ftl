## Checks against something

term-untrained = untrained skill
term-opposition = the opposing skill
rolled-opposition =
    .title = **The opposing skill**
    .ruling = Ours: the better level of success wins an opposed roll. Equal levels tie, and so do two failures.
rolled-check =
    .title = **{ $fighter }** · { $subject } roll

## Characteristic rolls

term-str-x1 = STR×1
term-str-x2 = STR×2
term-str-x3 = STR×3
term-str-x4 = STR×4
term-str-x5 = STR×5
    .aliases = Effort|Effort roll
term-con-x1 = CON×1
term-con-x2 = CON×2
term-con-x3 = CON×3
term-con-x4 = CON×4
term-con-x5 = CON×5
    .aliases = Stamina|Stamina roll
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
    .aliases = Idea|Idea roll
term-pow-x1 = POW×1
term-pow-x2 = POW×2
term-pow-x3 = POW×3
term-pow-x4 = POW×4
term-pow-x5 = POW×5
    .aliases = Luck|Luck roll
term-dex-x1 = DEX×1
term-dex-x2 = DEX×2
term-dex-x3 = DEX×3
term-dex-x4 = DEX×4
term-dex-x5 = DEX×5
    .aliases = Agility|Agility roll
term-app-x1 = APP×1
term-app-x2 = APP×2
term-app-x3 = APP×3
term-app-x4 = APP×4
term-app-x5 = APP×5
    .aliases = Charisma|Charisma roll
