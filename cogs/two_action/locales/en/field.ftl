field-row =
    { $number ->
        [0] { CAPITAL($side) }, { $row }
       *[other] { CAPITAL($side) } { $number }, { $row }
    }
field-fled = Fled
field-aim-ranged = line of fire
