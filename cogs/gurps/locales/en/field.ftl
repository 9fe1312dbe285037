field-lane =
    { $side_id ->
        [party] Our { $lane }
        [foes] Their { $lane }
        [none] Other sides, { $lane }
       *[other] { $side }, { $lane }
    }
field-aim-melee = engaged with
