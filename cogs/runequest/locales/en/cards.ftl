## Verbs

verb-attack = Attack
    .button =
        Attack { $target }{ $option_id ->
            [none] { "" }
           *[other] , { $option }
        }, { $rank ->
            [0] { "" }
           *[other] SR { $rank },{ " " }
        }{ $chance }%{ $parts ->
            [1] { "" }
           *[other] { " " }×{ $parts }
        }
    .closed = Attack { $target }
    .figures =
        { $rank ->
            [0] { "" }
           *[other] SR { $rank },{ " " }
        }{ $chance }%{ $parts ->
            [1] { "" }
           *[other] { " " }×{ $parts }
        }
    .figures-option =
        { $option_id ->
            [smash] SR { $rank }, { $chance }%; special ×2, defence ×2
            [aim-critical] each −10% adds 1 to the critical
            [chosen-location] SR 10, half the chance
            [counter] defend at half, then { $chance }%
            [intercept] { $chance }%, in place of a parry
            [feint-sleight] { $chance }%; a miss drops the weapon
            [feint-hands] { $chance }%; a miss drops the weapon
            [feint-act] delay to lower the defence
            [feint-fake] delay to lower the defence
           *[other] SR { $rank }, { $chance }%
        }
    .figures-steps = { $chance }%, critical on { $critical }
verb-add-attack = Attack, and declare more
    .button =
        Add: { $target }{ $option_id ->
            [none] { "" }
           *[other] , { $option }
        }, { $rank ->
            [0] { "" }
           *[other] SR { $rank },{ " " }
        }{ $chance }%{ $parts ->
            [1] { "" }
           *[other] { " " }×{ $parts }
        }
    .figures = { verb-attack.figures }
    .figures-option = { verb-attack.figures-option }
    .figures-steps = { verb-attack.figures-steps }
verb-parry = Parry
    .button = Parry, { $weapon } { $chance }%
    .closed = Parry, { $weapon }
    .figures = { $chance }%, stops { $stops }
verb-dodge = Dodge
    .button = Dodge { $chance }%
    .figures = { $chance }%
verb-waive = Save my defence
verb-bleed = Roll for bleeding
verb-shock = Roll for shock
verb-retarget = Turn on another
    .button = { $target }
verb-pick-friend = Pick who is hit
    .button = { $target }
verb-ready = Ready
verb-take-rest = Rest
verb-withdraw = Take it all back
verb-split-defence = Split a defence
    .figures = { $parts } × { $chance }%
verb-move = Move
    .figures = SR { $first }–{ $last }
    .figures-pace =
        { $pace_id ->
            [creep] no penalty
            [walk] up to { $walk } m a rank, ½
            [run] up to { $run } m a rank, ¼
           *[other] no attack or defence
        }
verb-stand = Get up
verb-pick-up = Pick up
verb-draw = Draw a weapon
verb-cast = Cast or other
    .hint = You say what it is in words, and the GM settles it on its rank.
verb-first-aid = First Aid
    .figures = { $chance }%
verb-staunch = Stop bleeding
    .figures = { $chance }%
verb-wrench = Wrench out
verb-ease-out = Ease out
verb-take-hold = Grip the weapon
verb-close-in = Close in
verb-break-away = Break away
verb-step-back = Step back
verb-drop-load = Drop the load
verb-take-up-load = Take up the load
verb-end-heroic = Stop being heroic

## Prompts

step-declaring = waiting for { $who } to declare
step-defend = waiting for { $who } to defend
step-bookkeeping = waiting for { $who } to roll
step-retargeting = waiting for { $who } to pick a target
step-stray-blow = waiting for the GM to say whom { $who } hits

ask-declare = **Round { $round }: what do you do?**
ask-waiting = Waiting for { $who }
ask-defend = **{ $fighter }, defend?**
ask-defend-against =
    { $fighter } { $kind_id ->
        [impaling] thrusts the { $weapon } at you
        [missile] aims the { $weapon } at you
       *[other] swings the { $weapon } at you
    }{ $option_id ->
        [none] { "" }
       *[other] { " " }({ $option })
    }.
ask-defend-more = Still to come at you: { $who }
ask-defend-left =
    { $count ->
        [0] Your dodge still covers this foe.
        [one] You have **one** defence this round.
       *[other] You have **{ $count }** defences this round.
    }
ask-rolls = **The round ends. Your rolls:**
ask-retarget = **{ $target } has fallen.** Whom does { $fighter } attack instead?
ask-friend = **GM: whom does { $fighter }'s fumble hit?** With no friend in reach, pick { $fighter }.
plan-strike =
    → { $target }, { $weapon }{ $option_id ->
        [none] { "" }
       *[other] , { $option }
    }{ $situations_count ->
        [0] { "" }
       *[other] , { $situations }
    }{ $rank ->
        [0] { "" }
       *[other] { " " }(SR { $rank })
    }
plan-task =
    { $chore_id ->
        [cast] { $text }
        [stand] gets up
        [pick-up] picks up a weapon
        [draw] draws a weapon
       *[other] { $chore }
    }{ $target_id ->
        [none] { "" }
       *[other] { " " }→ { $target }
    }{ $rank ->
        [0] { "" }
       *[other] { " " }(SR { $rank })
    }
plan-defend = only defends
plan-rest = rests
owes-bleeding = bleeding: { $rolls }
owes-shock = system shock: { $chance }% to live
owes-upkeep = to stay heroic: { $chance }%
owes-later =
    { "" }**{ $fighter }**, at each round's end: { $what }
    -# You will be asked when it is due.
owes-no-bleed = { $fighter } is not bleeding.
owes-no-shock = No shock roll is due for { $fighter }.

## The tracker and the status card

tracker-next = Next: { $order }
tracker-order = Order: { $order }
next-up =
    { $fighter }{ $rank ->
        [0] { "" }
       *[other] { " " }(SR { $rank })
    }
figures-hp-fp = HP { $hp }/{ $max } · FP { $fp }
figures-mp = MP { $mp }/{ $max }
figures-defences =
    { $count ->
        [0] no defence left
        [one] 1 defence
       *[other] { $count } defences
    }
figures-stops = { $weapon } stops { $stops }
figures-location = { $location } { $hp }/{ $max }
figures-chance = { $what } { $chance }%
figures-lost = loses { $what } ×{ $count }
figures-weapon-away = { $weapon } { $place }
figures-closed = inside { $target }'s guard
figures-death-clock = dies at the end of round { $round }
status-location = { $location } { $hp }/{ $max }, armour { $armour }
status-general = general damage { $amount }
status-blood = CON −{ $amount } from blood loss
status-attack = attack { $chance }%, { $text }, SR { $rank }
status-derived = damage bonus { $text } · ENC { $enc } · MV { $mv }
status-legend = ! light, !! moderate, !!! serious, !!!! mortal · shield: armour · drop: bleeding · arrow: stuck weapon · ／ crippled, × severed
status-picture = The body of { $fighter }:
build-rolled = On { $text }: **STR { $strength }, SIZ { $size }** (original SIZ { $original_size })

aid-title = **First Aid**
aid-hint = Whoever presses does it with their own fighter. Treating takes five rounds, staunching or pulling one, while everyone's bleeding and shock go on.
aid-button = { $target }: { $text }
aid-first-aid = treat { $location }
aid-staunch = staunch { $location }
aid-ease-out = weapon out of { $location }
ask-declare-hint = Actions that you do not declare are kept for defence.
ask-defend-counter = You defend at half, and then **counter**.
ask-defend-intercept = You **intercept**, and may dodge as well.
help-rules =
    Everyone declares, strike ranks run from 1 to 10, and then come bleeding and shock.
    You have two actions a round. Usually one is `/attack`, and the other is kept for defence.
    When you are attacked, press Parry or Dodge **before** the dice are rolled.
    `/cast` casts a spell. `/act` has the rest: splits, counters, movement, pulling a weapon out.
    `/encounter status fighter:` draws your wounds.
    After the fight: `/rq aid`, and then the GM's `/gm rest`.
game-notice = The ready-made weapons and fumble rows are unconfirmed; `/book` replaces them with your own. Why? marks Gyoji's own rulings. For the 1998 rules, use `/gm settings` before round 1.
