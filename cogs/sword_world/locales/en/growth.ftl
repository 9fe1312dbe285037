## Experience

term-monsters = monsters
term-fixed-value = fixed value
term-check-total = check
term-experience-a-level = experience for a monster's level
setting-experience-a-level = What a beaten foe earns for each of its levels, shared among the party. The usual 10 is weakly recalled.
event-rewarded = { "" }**{ $fighter }** has **{ $total }** points: { $mission } for the mission, { $monsters } for monsters and { $blunders } for double 1s.
    .ruling = The points for a mission and for monsters are recalled, and unconfirmed.
event-trained = { "" }**{ $fighter }** reaches **{ $skill } { $level }** for { $price } points, and has { $left } left.
verb-train = Buy a level
    .button = { $skill } { $level } for { $price } points
    .figures = level { $level }, { $price } of { $has } points
    .hint = Between fights, spend experience points on the next level of one skill.
    .confirm = This is the only level that { $has } points can buy. They can also be kept for later.
refusal-too-little-experience = { $fighter } has { $has } experience points, and that takes { $needs }. They are kept for next time.
