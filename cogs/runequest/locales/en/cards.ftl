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
    .hint = Strike or shoot for one action, which ends your declaration. The other is kept for defence.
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
    .hint = Attack for one action, and go on declaring. A second attack leaves you no defence.
verb-parry = Parry
    .button =
        Parry, { $weapon } { $chance }%{ $also_id ->
            [none] { "" }
           *[other] , and dodge
        }
    .closed =
        Parry, { $weapon }{ $also_id ->
            [none] { "" }
           *[other] , and dodge
        }
    .figures = { $chance }%, stops { $stops }
    .hint = For one action, a success takes the item's AP off this blow. The rest gets through.
verb-dodge = Dodge
    .button = Dodge { $chance }%
    .figures = { $chance }%
    .hint = One action covers this foe all round. Avoids the whole blow if you roll as good a level.
verb-waive = Save my defence
    .hint = Make no defence against this blow, and keep the action for a later one.
verb-bleed = Roll for bleeding
    .hint = A CON roll for each bleeding wound. A special stops it, and a failure costs a tenth of your HP.
verb-shock = Roll for shock
    .hint = Roll CON×5 to stay alive. If you are heroic, a failure only ends that.
verb-retarget = Turn on another
    .button = { $target }
    .hint = Your target has fallen. Turn the same attack on another foe, at no cost.
verb-pick-friend = Pick who is hit
    .button = { $target }
    .hint = The GM says whom the fumbled blow hits. They get no defence.
verb-ready = Ready
    .hint = End your declaration. Any action that is left is kept for defence.
verb-take-rest = Rest
    .hint = Get back up to 2 FP of tiredness. You neither act nor defend this round.
verb-withdraw = Take it all back
    .hint = Clear all that you have declared this round and start again, at no cost.
verb-split-defence = Split a defence
    .figures = { $parts } × { $chance }%
    .hint = One action buys several defences, each at a share of the skill. Each share must be over 50%.
verb-move = Move
    .figures = SR { $first }–{ $last }
    .figures-pace =
        { $pace_id ->
            [creep] no penalty
            [walk] up to { $walk } m a rank, ½
            [run] up to { $run } m a rank, ¼
           *[other] no attack or defence
        }
    .hint = Takes no action, but the faster you go, the worse you attack and defend on those ranks.
verb-stand = Get up
    .hint = Get back on your feet, for one action.
verb-pick-up = Pick up
    .hint = Pick up a dropped weapon or shield, for one action. You can use it in the same round.
verb-draw = Draw a weapon
    .hint = Take a stowed weapon or shield in hand. It takes no action, and is ready on SR 3.
verb-cast = Other deed
    .hint = Any other deed, for one action. You say it in words, and the GM settles it on its rank.
verb-first-aid = First Aid
    .figures = { $chance }%
    .hint = Five whole rounds with no defence. A success heals 1D3, and stops bleeding and shock.
verb-staunch = Stop bleeding
    .figures = { $chance }%
    .hint = A whole round with no defence. A First Aid roll stops a wound's bleeding and shock.
verb-wrench = Wrench out
    .hint = For one action, pull a stuck weapon out by STR. It does half its damage on the way.
verb-ease-out = Ease out
    .hint = A whole round with no defence. A stuck weapon comes out at 95%, for its least damage.
verb-take-hold = Grip the weapon
    .hint = Resist the other side's tries to pull a stuck weapon out this round. It takes no action.
verb-close-in = Close in
    .hint = Get too close for a foe's longer weapon to attack or parry. Needs a good dodge, or an action.
verb-break-away = Break away
    .hint = Shake off a foe who has closed in, for one action, so that your long weapon works again.
verb-step-back = Step back
    .hint = Stop closing in, at no cost. The foe can use their long weapon again.
verb-drop-load = Drop the load
    .hint = Drop what you carry, for no action. You get its ENC back in FP, Dodge and spell chances.
verb-take-up-load = Take up the load
    .hint = After the fight, carry your load again. Its ENC comes off FP, Dodge and spell chances.
verb-end-heroic = Stop being heroic
    .hint = Stop rolling to keep going. Your wounds and fatigue tell at once, and you may pass out.

## What a form asks

form-which-steps = How many tens of your chance do you give up?
form-which-delay = How many ranks do you wait?
form-which-kind = Which kind of blow?
form-which-split = How many blows?
form-which-second_target = Whom is the second blow for?
form-which-third_target = Whom is the third blow for?
form-which-rank = On which strike rank?
form-which-also = With what else?
form-which-parts = How many defences?
form-which-pace = How fast?
form-which-first_rank = From which strike rank?
form-which-last_rank = Until which strike rank?
form-which-method = How do you close in?
form-which-grip = What do you do with your grip?
form-which-duration = How many levels of Duration?
form-which-boost = How many extra MP?
form-which-way = How do you roll?
form-which-gain = How is the gain found?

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
        [natural] attacks you with their { $weapon }
       *[other] swings the { $weapon } at you
    }{ $option_id ->
        [none] { "" }
       *[other] { " " }({ $option })
    }.
ask-defend-more = More attacks will follow, from { $who }.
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
status-categories = category modifiers: { $modifiers }
status-legend = ! light, !! moderate, !!! serious, !!!! mortal · shield: armour · drop: bleeding · arrow: stuck weapon · ／ crippled, × severed
status-picture = The body of { $fighter }:
build-rolled = On { $text }: **STR { $strength }, SIZ { $size }** (original SIZ { $original_size })

aid-title = **First Aid**
aid-hint = Whoever presses does it with their own fighter. Treating takes five rounds, staunching or pulling one, while everyone's bleeding and shock go on.
aid-button = { $target }: { $text }
aid-first-aid = treat { $location }
aid-staunch = staunch { $location }
aid-ease-out = weapon out of { $location }
ask-declare-hint = A lower strike rank (SR) goes first. Actions that you do not declare are kept for defence.
ask-defend-counter = You defend at half, and then **counter**.
ask-defend-intercept = You **intercept**, and may dodge as well.
help-rules =
    Everyone declares, strike ranks run from 1 to 10, and then come bleeding and shock.
    You have two actions a round. Usually one is `/attack`, and the other is kept for defence.
    When you are attacked, press Parry or Dodge **before** the dice are rolled.
    `/cast` casts a spell. `/act` has the rest: splits, counters, movement, pulling a weapon out.
    `/encounter status fighter:` draws your wounds.
    After the fight: `/rq aid`, and then the GM's `/gm rest`.
    HP is total hit points, AP armour points and FP fatigue points. Negative FP comes off your chances.
game-notice = The ready-made weapons and fumble rows are unconfirmed; `/book` replaces them with your own. Why? marks Gyoji's own rulings. For the 1998 rules, use `/gm settings` before round 1.
proposal-fall = have { $fighter } fall { $metres } m
