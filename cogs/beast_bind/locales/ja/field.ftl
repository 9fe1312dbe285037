field-group =
    グループ{ $number }{ $distant ->
        [yes] （オーバーレンジ）
       *[other] { "" }
    }
field-ranges =
    同じ枠の中はショートレンジ、別の枠とはロングレンジです。{ $distant ->
        [yes] 破線の先の枠は、ほかのどの枠からもオーバーレンジです。
       *[other] { "" }
    }
