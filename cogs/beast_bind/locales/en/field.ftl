field-group =
    Group { $number }{ $distant ->
        [yes] , out of sight
       *[other] { "" }
    }
field-ranges =
    Within a box is short range, and between boxes is long range.{ $distant ->
        [yes] { " " }A box that is out of sight is at over range from every other.
       *[other] { "" }
    }
