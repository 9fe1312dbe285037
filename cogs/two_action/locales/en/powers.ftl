## The ready-made powers

term-mending = Mending
term-keen-edge = Keen Edge
term-hedge-wizard = Hedge wizard
term-casting = casting
term-resistance = resistance
rolled-casting = Casting **{ $total }**
    .ruling = A power that can be resisted is 2D6 + Intellect against 2D6 + an ability and a save.
rolled-resistance = { $fighter }'s resistance: **{ $total }**
