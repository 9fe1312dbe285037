command-field = A picture of who stands where, and who is fighting whom
    .public = Show the channel, as the players see it

button-field = Field
button-field-again = Redraw
button-field-show =
    { $is_gm ->
        [yes] Show the players’ view
       *[other] Show the channel
    }

field-heading =
    { "" }**The field**{ $round ->
        [0] { "" }
       *[other] { " " }· round { $round }
    }
field-side =
    { $side_id ->
        [none] Other sides
       *[other] { CAPITAL($side) }
    }
field-aim-melee = attacking
field-aim-ranged = a shot or a spell
field-aim-close = inside their guard
field-aim-earlier = last attacked
field-key-thirds = a bar in three pieces: unhurt, hurt or badly hurt
field-key-hidden = dashed edge: hidden from the players
field-rest = … The attached file lists everyone.

field-picture = The field, from top to bottom.
field-zone-described = { $text }:
field-fighter-described = { $number } { $name }, { $text }.
field-count-described = { $count } { $health }
field-counts-described = { $text }.

refusal-empty-field = There is nobody on the field yet. `/encounter join` and `/gm add` bring fighters in.
