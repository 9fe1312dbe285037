## Conditions and the parts of a power

term-asleep = asleep
term-held = held
term-pacified = pacified
term-silenced = silenced
term-surprised = surprised
term-does = does
field-does = What it does
term-ask = ask the GM
term-targets = targets
term-resist = resist
term-family = family
term-poison = poison
term-innate = innate
term-follows = follows
term-hit = hit
term-wound = wound
term-all-foes = all foes
term-all-friends = all friends
term-nobody = nobody
term-unnamed-effect = an effect
term-power-dice = the power's dice
term-rouse = waking a friend

## Casting

command-cast = Cast a spell, or use a technique or an item
    .spell = Which one; leave it out to see the likeliest
    .target = Whom; several with commas
    .points = How many points to put in, where the game counts them
spell-which = { "" }**What does { $fighter } cast?**
spell-menu = Any spell…
spell-spends-the-turn = Picking a spell and its target spends your action.
spell-harms-a-friend = This will fall on someone of your own side.
spell-at-once = Picking a spell and its target casts it at once.
verb-rouse = Wake a friend
    .hint = Spends your action to wake a sleeping friend.
    .button = Wake { $target }
verb-say-once = Say what it does
    .hint = Type what the power does, for this casting only.
verb-say-always = Say it from now on
    .hint = Type what the power does, and keep that on the sheet.
step-settle-power = waiting for the GM to settle a power
ask-power =
    { "" }**GM: what does { $fighter }'s { $power } do?** { $text }
    Took hold on: { $reached }. Resisted by: { $resisted }.
    -# Such as `damage 1D6; attack -2 for 3 rounds`.

## What powers do

event-condition-began =
    .headline =
        { $fighter } { $condition_id ->
            [asleep] { $fighter_count ->
                    [one] falls
                   *[other] fall
                }
           *[other] { $fighter_count ->
                    [one] is
                   *[other] are
                }
        } { $condition }
    .note =
        { $rounds ->
            [0] { "" }
            [one] { $fighter }: { $condition } for 1 round
           *[other] { $fighter }: { $condition } for { $rounds } rounds
        }
event-condition-ended = { $fighter } is no longer { $condition }.
event-roused = { $fighter } wakes { $target }.
event-unaffected = { $power } changes nothing for { $fighter }.
event-power-followed = { $power } works on { $fighter }.
event-power-resisted =
    { $resisted ->
        [yes] { $fighter } resists { $power }.
       *[no] { $power } takes hold of { $fighter }.
    }
event-power-stopped = { $fighter }'s { $ward } stops { $power }.
event-value-shifted = { $fighter }'s { $key }: { $before } → **{ $after }**
    .closed =
        { $drained ->
            [yes] { $fighter } loses { $key }.
           *[no] { $fighter } regains { $key }.
        }
event-power-described =
    { $for_good ->
        [yes] The GM says what { $power } does from now on.
       *[no] The GM says what { $power } does.
    }

## Refusals

refusal-bad-power = “{ $text }” cannot be read as what a power does. Write it like `damage 1D6 past armour; attack -2 for 3 rounds`.
refusal-power-too-long = A power can do at most { $limit } things.
refusal-power-casts-another = “{ $text }”: one power cannot set off another. Write out what it does.
refusal-power-too-large = “{ $text }” has a number that is not from 1 to { $limit }.
refusal-power-endless = “{ $text }” cannot repeat like that. Harm and healing can, for up to { $limit } rounds: `damage 1 each round for 5 rounds`.
refusal-power-does-not-last = “{ $text }” is over at once. Take out the duration, or add `each round`. A bonus needs a sign: `damage +2`.
refusal-bad-targets = “{ $text }” cannot be read as targets. Write `self`, `one foe`, `3 friends`, `all foes` or `area`.
refusal-under-condition = { $fighter } is { $condition }, and cannot do that.
refusal-too-many-targets =
    { $power } takes { $limit ->
        [1] only one target
       *[other] at most { $limit } targets
    }.
refusal-power-cannot-reach = That cannot be cast on { $target } now.
refusal-no-powers = { $fighter } has no spells on the sheet. The GM can add some with `/gm set name:spells`.
refusal-effect-unnamed = Give the effect a `name`, a `condition` or what it `does`.

## How sure a ready-made power's figures are

power-source-house = The ready-made { $power } follows the house rules.
power-source-base = The ready-made { $power } has the base game's figures, from a source that was read.
power-source-unconfirmed = Some figures of the ready-made { $power } are recalled or from another edition, and unconfirmed.
power-source-ours = What the ready-made { $power } does is our ruling.
joined-with-unknown = Gyoji does not know { $powers }, so the GM will be asked what happens. If that is a slip, `/gm set` can mend it.
