## The ready-made powers

term-mending = Mending
term-keen-edge = Keen Edge
term-hedge-wizard = Hedge wizard
term-casting = casting
term-resistance = resistance
