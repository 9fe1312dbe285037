field-lane =
    { $side_id ->
        [party] 自陣{ $lane }
        [foes] 敵陣{ $lane }
        [none] その他の陣営の{ $lane }
       *[other] { $side }側の{ $lane }
    }
field-aim-melee = 白兵戦の相手
