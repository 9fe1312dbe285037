## The ready-made powers

term-mending = 癒やしの手
term-keen-edge = 鋭い刃
term-hedge-wizard = はぐれ魔術師
term-casting = 行使判定
term-resistance = 抵抗判定
