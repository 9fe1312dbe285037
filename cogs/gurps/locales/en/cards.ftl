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
    .hint = One attack with a ready weapon or a held spell. You keep all your defences.
verb-all-out-attack = All-Out Attack
    .button = { $option } → { $target }, { skill-chance }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = A surer, harder or double attack, or a feint first, and no defence until your next turn.
verb-move-and-attack = Move and Attack
    .button = Move and Attack → { $target }, { skill-chance }
    .closed = Move and Attack → { $target }
    .figures = { verb-attack.figures }
    .confirm = { verb-attack.confirm }
    .hint = Change target, pursue or step up: −4, at most 9 (a shot −2), and no parry until your next turn.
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
    .hint = No attack: +2 to one defence, or a second try when one fails, until your next turn.
verb-feint = Feint
    .confirm = { abandons-spell }
    .button = Feint → { $target }, { $skill }
    .closed = Feint → { $target }
    .hint = No attack now: what you win a contest by comes off their defences against you next turn.
verb-move = Move
    .confirm = { abandons-spell }
    .button = Move: { $way }
    .hint = Spend your turn to change lane, close with their back lane, or break off from your target.
verb-ready = Ready
    .confirm = { abandons-spell }
    .button = Ready the { $weapon }
    .hint = Spend your turn to draw a weapon or to reload. With Fast-Draw it may take no turn.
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
    .hint = Concentrate for a turn or more, then roll. It costs FP, and a failure costs at most 1.
spell-would-catch =
    { $kind_id ->
        [aimed] **Launched at { $centre }, it would catch**
            { blast }
            -# You pick the target when you launch it, and are shown this again.
       *[other] { would-catch }
    }
verb-concentrate = Keep concentrating
    .hint = Spend this turn on the spell that you began. Any other action gives it up.
verb-stand-up = Stand up
    .confirm = { abandons-spell }
    .hint = Spend your turn to get up, which ends the −4 to melee attacks and the −3 to defences.
verb-pick-up = Pick up a weapon
    .confirm = { abandons-spell }
    .button = Pick up the { $weapon }
    .hint = Spend your turn to take up a weapon of yours that lies in your lane.
verb-elixir = Use an elixir
    .confirm = { abandons-spell }
    .button = Use: { $item }
    .hint = Spend your turn and one elixir, on yourself or a friend in your lane. It needs no skill.
verb-rouse = Wake a friend
    .confirm = { abandons-spell }
    .button = Wake { $target }
    .hint = Spend your turn to wake a sleeping friend in your lane.
verb-wait = Wait for a trigger
    .hint = Name a trigger and a response, and cut in if it comes before your next turn. The GM rules.
verb-pass = Do nothing
    .confirm = { abandons-spell }
    .hint = Let your turn go by. You keep all your defences.
verb-parry = Parry
    .button = Parry { skill-chance }
    .figures = { verb-attack.figures }
    .hint = Turn the blow aside with a weapon. Each further parry before your turn is at −4 (fencing −2).
verb-block = Block
    .button = Block { skill-chance }
    .hint = Stop a blow or a shot with your shield, once between your turns.
verb-dodge = Dodge
    .button = Dodge { skill-chance }
    .hint = Get out of the way of any attack, as often as you need, at no cost.
verb-instant = Instant spell
    .button = { $spell }, { $energy } FP, { skill-chance }
    .closed = { $spell } { $points }
    .hint = Cast a spell in place of a defence, once between your turns. It costs FP.
verb-take-hit = Take the hit
    .hint = The hit lands, less your DR. You keep your block and parry, and risk no fumble.
verb-endure = Roll
    .button = Roll { skill-chance }
    .hint = Make the roll that your turn waits for: to stay conscious, to go on, or to recover.
verb-surge = Choose the energy
    .button = Energy { $points }: { $power }
    .figures = { $power }
    .confirm = { would-catch }
    .hint = After a critical casting, raise the spell's energy as far as its limit, for no FP.
verb-form-up = Change lane
    .button = Stand in the { $lane }
    .hint = Choose the front or the back lane. It is free until the fight begins.
verb-check = Success roll
    .hint = Roll three dice at or under an attribute, a skill or a spell. It takes no turn.
verb-contest = Quick contest
    .hint = You and an opponent each roll, and the better margin wins. It takes no turn.
verb-react = Reaction roll
    .hint = Roll three dice for how an NPC takes to the party. Higher is friendlier.
verb-first-aid = First Aid
    .hint = Between fights, heal a few HP and stop bleeding, once for each wound. A fumble costs 2 HP.
verb-spend = Spend CP
    .button = { CAPITAL($use) }: { $cost } CP
    .figures-by = { $rolled } → { $total }, { $cost } CP
    .suggestion = **Shift your { $purpose } roll of { $rolled }?**
    .suggestion-button =
        { $purpose_id ->
            [attack] Hit
           *[other] Succeed
        }: { $cost } CP
    .confirm = This costs { $cost } CP, leaving { $left }, and can be done once an adventure.
    .hint = Change the latest action: a reroll, a shift or a flesh wound, each once an adventure.
verb-trigger = Trigger the Wait
    .hint = GM: this is what the fighter waited for, so their response comes first.
verb-not-yet = Not yet
    .hint = GM: this is not the trigger. The foe acts, and the fighter goes on waiting.
verb-bleed = Bleed for a minute
    .hint = GM: roll HT for a minute of bleeding. A failure costs 1 HP, and a fumble 3.
verb-wake = Bring round
    .hint = GM: bring round a fighter who is out. It restores no HP.

## Prompts

form-which-use = What do you spend CP on?
form-which-by = Shift it how far? Lower is better for a success roll, and higher for damage.
form-which-energy = How much energy?
form-which-way = Where to?
form-which-response = What will you do when it comes?
form-which-skill = What do you roll against?
form-which-against = What do they roll against?
form-which-improvement = What do you improve?
step-turn = { $who } to act
step-defending = waiting for { $who } to defend
step-straining = waiting for { $who } to roll
step-surging = waiting for { $who } to choose the energy
step-watching = waiting for the GM to rule on the Wait of { $who }
ask-turn = **Round { $round }: { $fighter }, your turn**
awaited-response =
    { $response_id ->
        [all-out-attack] make an All-Out Attack
        [feint] feint
        [ready] ready a weapon
       *[attack] attack
    }
ask-response = **{ $fighter }, your Wait is triggered.** Now { awaited-response }, or do nothing.
ask-defence =
    { "" }**{ $fighter }, { $again ->
        [yes] a second defence?
       *[other] defend?
    }**
    { $attacker } { $manner_id ->
        [swing] swings the { $means } at you
        [thrust] thrusts the { $means } at you
        [shot] shoots the { $means } at you
        [throw] throws the { $means } at you
        [spell] aims { $means } at you
       *[other] { $means_id ->
                [punch] throws a punch at you
                [bite] bites at you
               *[other] attacks you with the { $means }
            }
    }.
ask-strain =
    { "" }**{ $fighter }, { $strain_id ->
        [consciousness] roll HT to stay conscious
        [exhaustion] roll Will to act while exhausted
        [surprise-recovery] you are surprised: roll IQ to recover
        [mental-stun-recovery] you are stunned: roll IQ to recover
       *[other] you are stunned: roll HT to recover
    }**
ask-surge =
    { "" }**{ $fighter }, a critical! How much energy goes into { $spell }?**
    It costs nothing.
ask-trigger =
    { "" }**GM: does this trigger { $fighter }'s Wait?**
    { $foe } is about to act: { $manoeuvre }.
note-watch = Waiting for “{ $text }”, to { awaited-response }.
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
note-stunned = stunned: no action, defences −4, and a roll each turn to recover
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
proposal-open-adventure = begin an adventure, which renews each use of CP
proposal-close-adventure = end the adventure, and award CP
