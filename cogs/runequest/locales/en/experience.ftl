## Ticks

mark-earned = ticked for experience: { $mark }
event-earned = -# { $fighter } has a tick for experience: { $mark }
status-ticks = Ticked: { $skills }
status-experience-rolls = Experience rolls to make with `/act`: { $skills }

## Experience rolls

event-rolls-opened =
    { $skills_count ->
        [0] **{ $fighter }** has nothing ticked.
       *[other] **{ $fighter }** may roll for { $skills }.
    }
event-rolled-for-gain =
    { "" }**{ $fighter }**'s { $skill } { $succeeded ->
        [yes] rises from { $before } to **{ $after }**
       *[no] stays at { $before }
    }: rolled { $total }, needed { $needed } or { $skill_id ->
        [pow] less
       *[other] more
    }.
rolled-experience-roll =
    .ruling = Unconfirmed: 1D100 plus the category modifier must be over the skill, or over 100. The gain is 1D6, or a flat 3.
rolled-pow-gain-roll =
    .ruling = Unconfirmed: the chance is 5 for each point that POW is short of its limit. The limit and the gain are settings.
verb-grow = Roll for experience
    .hint = Roll once for each tick. The higher a skill is, the less likely it is to rise.
term-way = how to roll
term-all-by-the-die = All, with the gains rolled (1D6)
term-all-flat = All, with flat gains (+3, POW +1)
term-one-at-a-time = One at a time
term-gain = gain
term-by-the-die = rolled (1D6 for a skill)
term-flat-gain = flat (+3, POW +1)
term-experience-roll = experience roll
term-pow-gain-roll = POW gain roll
term-category-modifier = category modifier
refusal-no-experience-rolls = { $fighter } has no experience roll to make. Successes earn ticks, and the GM's `/gm experience` opens their rolls.
refusal-experience-has-no-points = RuneQuest has no experience points. Leave `points` out, and each player rolls for what they have ticked.

## Settings

term-pow-gain = POW gain
setting-pow-gain = The dice of a gain in POW (unconfirmed).
term-1d3-1 = 1D3−1
term-1d3 = 1D3
term-pow-tick-chance = POW tick chance
setting-pow-tick-chance = The best odds at which overcoming ticks POW (unconfirmed).
term-pow-limit = POW limit
setting-pow-limit = The most that POW can grow to (unconfirmed).
