## The ready-made powers

term-mending = Mending
term-keen-edge = Keen Edge
term-hedge-wizard = Hedge Wizard
term-casting = casting
term-resistance = resistance
rolled-casting = { $fighter } rolls **{ $total }** to make it take hold.
    .ruling = A power that can be resisted is 2D6 + Intellect against 2D6 + an ability and a save.
rolled-resistance = { $fighter } rolls **{ $total }** to resist.
term-uses = uses
event-use-spent =
    { $left ->
        [0] { $fighter }'s { $means } is used up.
        [one] { $fighter }'s { $means } has 1 use left.
       *[other] { $fighter }'s { $means } has { $left } uses left.
    }
    .closed = { "" }
refusal-used-up = { CAPITAL($item) } is used up. The GM can give it more uses with `/gm set`.
