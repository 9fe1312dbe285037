odds-mean = mean { $text }
odds-each = These are the odds of each of the { $count } rolls.
odds-at-least-one = { " " }At least one succeeds: { $chance }.
odds-exact = Exact.
odds-cut-short = Exact, but for a tail of under one in a hundred million for each open-ended term.
odds-sampled = Sampled: { $count } tries, so chances are within { $text } points at 95% confidence.
odds-attack = **{ $fighter } against { $target }**
odds-plain = plain
odds-row = **{ $label }** hit { $hit } · harm { $harm } · down { $down }
    .closed = **{ $label }** { $figures } · a hit deals { $raw }
    .none = **{ $label }** { $figures } · lands no blow by itself
odds-spells = { "" }**{ $fighter }'s likeliest spells**
    .method = Each as if it were cast now and not interrupted, with the casting roll and any resistance.
odds-spell = { "" }**{ $power }** on { $target }: takes hold { $hit }
    .harm = harm { $harm } · down { $down }
    .closed = { "" }**{ $power }** on { $target }: { $figures }
odds-defence = Against the default defence; harm counts misses too.
odds-closed = { $target }'s numbers are closed, so these are your own chance, and sampled damage before any armour.
forecast-wins =
    { $side_id ->
        [none] a draw:
       *[other] **{ $side }**: wins
    } **{ $chance }**
forecast-length = It ends in round { $text }, usually from { $low } to { $high }:
forecast-fighter = **{ $fighter }** falls { $falls } · dies { $dies }
forecast-runs = { $count } runs, with 95% intervals. Falls and deaths are as the last round ends.
forecast-fewer-runs = There was time for only { $count } of the { $asked } runs. `gyoji simulate` on an export has no limit. Intervals are 95%.
forecast-so-far = ⏳ **{ $count } of { $asked } runs so far.** The figures will get sharper.
forecast-untried = Everyone took the default choices, which never tried: { $verbs }.
forecast-options = any combat option or stance
term-odds = attack odds
setting-odds = Whether players may compare their attacks with `/odds`.
dice-nothing-to-count = That pool has no total. Give it a target, as in `5B6>=4`.
refusal-odds-are-off = The GM has switched off the odds of attacks. `/odds` still takes a roll, such as `2d6>=7`.
refusal-no-attack-to-weigh = You have no attack to make just now. Ask again when it is your turn, or give a roll such as `2d6>=7`.
refusal-nothing-to-simulate = A simulation needs fighters standing on at least two sides.
refusal-one-job-each = I am still working on your last calculation or file. Wait for it first.
refusal-workers-busy = I am busy with other people's calculations and files. Try again in a few seconds.
refusal-too-heavy = That took too long, so I gave it up. Try something smaller.
refusal-too-much-at-once = More than { $limit } things would happen at once, so nothing was done. Remove some fighters, or set `npcs` to `manual` with `/gm settings`.
command-odds = The odds of a roll, or of your attacks side by side
    .expression = Such as 2d6>=7; leave it out for your attack
command-gm-simulate = Play this fight to its end many times, and see how it goes
    .runs = How many times; 1000, unless you say
