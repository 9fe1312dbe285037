field-row =
    { $number ->
        [0] { $side }の{ $row }
       *[other] { $side }ユニット{ $number }の{ $row }
    }
field-fled = 逃走済み
field-aim-ranged = 射線
