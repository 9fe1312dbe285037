## The tables that a book can replace, and the words of their rows

term-table-critical-hits = critical hits
    .aliases = criticals|critical hit|critical table
term-table-fumbles = fumbles
    .aliases = fumble table
term-basic-damage = basic damage
term-maximum-damage = maximum damage
term-ignore-dr = ignore DR
    .aliases = ignores DR|ignoring DR
term-fall-down = fall down
    .aliases = fall
term-drop-weapon = drop weapon
    .aliases = drop the weapon
term-weapon-flies-back = weapon flies back
term-weapon-flies-away = weapon flies away
term-hurt-self = hurt self
term-hit-self = hit self
refusal-bad-multiplier = “{ $text }” cannot be used. A row multiplies basic damage once, by a whole number or a half, as in `basic-damage x1.5`.
refusal-results-clash = A row can have only one of these: { $results }.
