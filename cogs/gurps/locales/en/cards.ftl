## Verbs

skill-chance = { $skill } ({ $chance }%)
verb-attack = Attack
    .button = { CAPITAL($means) } → { $target }, { skill-chance }
    .closed = { CAPITAL($means) } → { $target }
    .figures = { $skill }, { $chance }%
    .confirm =
        { $bursts ->
            [yes] { would-catch }
           *[other] { abandons-spell }
        }
verb-all-out-attack = All-Out Attack
    .button = { $option } → { $target }, { skill-chance }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = No defence until your next turn.
verb-move-and-attack = Move and Attack
    .button = Move and Attack → { $target }, { skill-chance }
    .closed = Move and Attack → { $target }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = Changes target, pursues, or steps up and strikes. No parry until your next turn.
would-catch =
    { "" }**If it hits, it catches**
    { blast }
abandons-spell = This gives up your spell, and the turns that you have spent on it.
blast =
    { $centre }: **{ $full }**{ $near_count ->
        [0] { "" }
       *[other] { "" }
            { $near }: **{ $near_dice }**
    }{ $middle_count ->
        [0] { "" }
       *[other] { "" }
            { $middle }: **{ $middle_dice }**
    }{ $far_count ->
        [0] { "" }
       *[other] { "" }
            { $far }: **{ $far_dice }**
    }
verb-all-out-defence = All-Out Defence
    .confirm = { abandons-spell }
verb-feint = Feint
    .confirm = { abandons-spell }
    .button = Feint → { $target }, { $skill }
    .closed = Feint → { $target }
    .hint = What you win by comes off their defences against your next turn's attack.
verb-move = Move
    .confirm = { abandons-spell }
    .button = Move: { $way }
verb-ready = Ready
    .confirm = { abandons-spell }
    .button = Ready the { $weapon }
verb-cast = Cast a spell
    .button =
        { $spell } { $energy }{ $target_id ->
            [none] { "" }
           *[other] { " " }→ { $target }
        }, { skill-chance }, { $cost } FP, { $turns } s
    .closed =
        { $spell } { $points }{ $target_id ->
            [none] { "" }
           *[other] { " " }→ { $target }
        }
    .figures =
        cast { skill-chance }{ $is_aimed ->
            [yes] , then hit { $aim } ({ $aim_chance }%)
           *[other] { "" }
        } · { verb-cast.figures-energy }
    .figures-energy =
        { $kind_id ->
            [other] { "" }
            [healing] heals { $power },{ " " }
           *[other] { $power },{ " " }
        }{ $cost } FP{ $turns ->
            [1] { "" }
           *[other] , { $turns } turns
        }
    .confirm =
        { $abandons ->
            [yes] { abandons-spell }{ $bursts ->
                    [yes] { "" }
                        { spell-would-catch }
                   *[other] { "" }
                }
           *[other] { spell-would-catch }
        }
spell-would-catch =
    { $kind_id ->
        [aimed] **Launched at { $centre }, it would catch**
            { blast }
            -# You pick the target when you launch it, and are shown this again.
       *[other] { would-catch }
    }
verb-concentrate = Keep concentrating
verb-stand-up = Stand up
    .confirm = { abandons-spell }
verb-pick-up = Pick up a weapon
    .confirm = { abandons-spell }
    .button = Pick up the { $weapon }
verb-elixir = Use an elixir
    .confirm = { abandons-spell }
    .button = Use: { $item }
verb-rouse = Wake a friend
    .confirm = { abandons-spell }
    .button = Wake { $target }
verb-wait = Wait for a trigger
verb-pass = Do nothing
    .confirm = { abandons-spell }
verb-parry = Parry
    .button = Parry, { $means } { skill-chance }
    .figures = { verb-attack.figures }
verb-block = Block
    .button = Block { skill-chance }
verb-dodge = Dodge
    .button = Dodge { skill-chance }
verb-instant = Instant spell
    .button = { $spell }, { $energy } FP, { skill-chance }
    .closed = { $spell } { $points }
verb-take-hit = No defence
verb-endure = Roll
    .button = Roll { skill-chance }
verb-surge = Choose the energy
    .button = Energy { $points }: { $power }
    .figures = { $power }
    .confirm = { would-catch }
verb-form-up = Change lane
    .button = Stand in the { $lane }
verb-check = Success roll
verb-contest = Quick contest
verb-react = Reaction roll
verb-first-aid = First Aid
verb-spend = Spend CP
    .button = { CAPITAL($use) }, { $cost } CP
    .figures-by = to { $total }, { $cost } CP
    .confirm = This costs { $cost } CP, leaving { $left }, and can be done once an adventure.
verb-trigger = Trigger the Wait
verb-not-yet = Not yet
verb-bleed = Bleed for a minute
verb-wake = Bring round

## Prompts

step-turn = { $who } to act
step-defending = waiting for { $who } to defend
step-straining = waiting for { $who } to roll
step-surging = waiting for { $who } to choose the energy
step-watching = waiting for the GM to rule on the Wait of { $who }
ask-turn = **Round { $round }: { $fighter }, your turn**
ask-response = **{ $fighter }, your Wait is triggered:** { $response }
ask-defence =
    { "" }**{ $fighter }, { $again ->
        [yes] a second defence?
       *[other] defend?
    }**
    { $attacker }'s { $means } is on target.
ask-strain =
    { "" }**{ $fighter }, { $strain_id ->
        [consciousness] roll HT to stay conscious
        [exhaustion] roll Will to act while exhausted
        [surprise-recovery] you are surprised: roll IQ to recover
       *[other] you are stunned: roll HT to recover
    }**
ask-surge =
    { "" }**{ $fighter }, a critical! How much energy goes into { $spell }?**
    It costs nothing.
ask-trigger =
    { "" }**GM: does this trigger { $fighter }'s Wait?**
    { $foe } is about to act: { $manoeuvre }.
note-watch = Waiting for: { $text } → { $response }
note-opening = Your feint: { $target } defends at { $penalty } this turn.
    .closed = Your feint: { $target } defends at a penalty this turn.
note-engaged =
    { $pursues ->
        [yes] { $target } has turned away: pursuit is a Move and Attack.
       *[other] Engaged with { $target }. Another target takes a Move and Attack.
    }
note-failing = At 0 HP or less, acting needs an HT roll to stay conscious.
note-in-the-way = A miss by 3 or more may hit { $fighters }.
note-feinted = feinted: { $penalty }
note-concentrating = Anything but concentrating gives up { $spell }.
note-distracted = defending risks your spell
note-shock-now = shock { $penalty } this turn
note-shock-next = shock { $penalty } next turn
note-reeling = low HP halves Dodge
note-tired = low FP halves Dodge
note-stunned = stunned: no action, defences −4, and an HT roll each turn to recover
no-shock = No shock and no stun.
shock-has-no-roll = Shock has no roll. It lowers DX, IQ and their skills for one turn, and never a defence.

## The tracker and the status card

order-then = Then: { $order }
lane-name =
    { "" }**{ $side_id ->
        [party] Our
        [foes] Their
       *[other] { $side }'s
    } { $lane }**
in-words = { $fighters }: { $look }
figures-hp = { $fighter } HP { $hp }/{ $max }
figures-fp = FP { $fp }/{ $max }
sign-casting = concentrating on { $spell } ({ $turns } to go)
sign-missile =
    { $spell }{ $dice_id ->
        [none] { "" }
       *[other] { " " }{ $dice }
    } held
sign-stance =
    { $stance_id ->
        [all-out-attack] no defence
        [move-and-attack] no parry
       *[other] { $stance }
    }
sign-waiting = waiting
sign-dropped =
    { $weapon } dropped{ $at_feet ->
        [yes] { "" }
       *[other] { " " }({ $ground })
    }
sign-loaded =
    { $weapon } { $loaded ->
        [yes] ready
       *[other] not ready
    }
points-held = CP: { $points }
status-defence =
    { CAPITAL($lane) } · Move { $move } · DR { $dr } · Dodge { $dodge }{ $has_shield ->
        [yes] { " " }· Block { $block }
       *[other] { "" }
    }
status-weapon =
    { $in_hand ->
        [yes] ▸{ " " }
       *[other] { "" }
    }{ $weapon } **{ $skill }**: { $damage } { $type }{ $kind_id ->
        [melee] { "" }
       *[other] , { $kind }
    }{ $parries ->
        [yes] { " " }· Parry { $parry }
       *[other] { "" }
    }
status-spell =
    { $spell } **{ $skill }**: { $kind }{ $area ->
        [yes] , area
       *[other] { "" }
    } · energy { $low }{ $high ->
        [1] { "" }
       *[other] –{ $high }
    }{ $kind_id ->
        [other] { "" }
        [stops-blows] { "" }
        [stops-missiles] { "" }
       *[other] , { $effect } a point
    }
status-points =
    CP { $cp }{ $uses_count ->
        [0] { "" }
       *[other] { " " }· unused: { $uses }
    }
proposal-grow = spend { $cost } CP to make { $fighter }'s { $key } { $value }
