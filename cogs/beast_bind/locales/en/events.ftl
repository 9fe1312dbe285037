## The start of a fight

event-flesh-rolled =
    .note = { $fighter } has { $fp } FP (flesh and blood) for this scenario.
event-order-set = **Initiative:** { $fighters }
    .ruling = The initiative dice, and that the highest acts first, are defaults that the GM can change.
event-checked =
    { check-in-words }: rolled **{ $total }**, needed { $goal } or less{ $modifier ->
        [0] { "" }
       *[other] { " " }(with { SIGNED($modifier) })
    }.
    .closed =
        { $purpose_id ->
            [attack]
                { $outcome_id ->
                    [critical] { check-in-words }.
                    [fumble] { check-in-words }.
                   *[other] { "" }
                }
           *[other] { check-in-words }.
        }
    .ruling = A technique adds its bonus to the ability. Achievement, criticals, fumbles and ties follow the table's settings: see `/bb defaults`.
check-in-words =
    { $fighter }'s { $purpose_id ->
        [attack] attack
        [defence] defence with { $means }
        [covering] Covering
        [resistance] resistance with { $means }
        [withdrawal] withdrawal with { $means }
        [block] block with { $means }
       *[other] { $means }
    } { $outcome_id ->
        [critical] is a **critical**
        [success] succeeds
        [fumble] is a fumble
       *[other] fails
    }

## Timing

event-passed = -# { $fighter } passes.
event-turn-spent = -# { $fighter } has used this round's action on a reaction.
    .ruling = A wait lasts until one's next turn, and reacting in a later round uses that round's action.
event-waited = **{ $fighter }** is waiting to react.
event-reacted =
    ⚡ **{ $fighter }** { $way_id ->
        [sin] spends sin
        [love] cuts in by { $giver }'s love
        [waiting] ends the wait
        [simultaneous] reacts simultaneously
       *[other] cuts in by the GM's leave
    } to { $action_id ->
        [attack]
            { $target_id ->
                [none] attack
               *[other] attack { $target }
            }
        [cover]
            { $target_id ->
                [none] cover someone
               *[other] cover { $target }
            }
        [move] move
        [technique] use a technique
        [revive] try a revival
        [transform] change form
        [call] call out
        [rouse] wake a friend
       *[other] act
    } first.
    .ruling = Reactions resolve before what they answer, in order of initiative.
event-love-declined = { $fighter } declines, and { $giver } keeps the love.
event-denied = { $fighter }'s { action-in-words } is not allowed. Nothing was spent.
action-in-words =
    { $action_id ->
        [other] action
        [rouse] try at waking a friend
       *[named] { $action }
    }
event-stopped-asking = -# { $fighter } lets reactions, offers of love and Covering go by, except when waiting to react. `/me auto reactions:True` takes that back.
event-watching =
    -# { $fighter } { $on ->
        [yes] will be asked about every action that they could cut in on, a friend's too
       *[other] will no longer be asked about a friend's actions
    }.
event-window-closed = -# The GM closed the window for reactions.
event-action-lost = { $fighter }'s { action-in-words } is no longer possible, and is lost.
    .ruling = An action that a reaction has made impossible is lost.

## Attacks

event-attacked = { $fighter } attacks { $targets } with the { $weapon }.
    .closed = { "" }
    .headline =
        { $missed ->
            [yes]
                { $is_covered ->
                    [yes] { $fighter }'s attack misses
                   *[no] { $fighter } misses { $targets }
                }
           *[other] { "" }
        }
event-covered = **{ $fighter }** steps in front of { $target }.
    .ruling = A coverer has no bare ability roll, takes the hit after a failed Dodge, and uses its own armour.
event-shielded = { $fighter } takes the blow for { $target }.
    .ruling = Covering comes between the attack roll and the defence, and when it succeeds nobody defends.
event-defended =
    { $exposed_id ->
        [none] { "" }
       *[other] The attack goes on to { $exposed }.
    }
    .headline =
        { $covered_id ->
            [none]
                { $fighter } { $dodged ->
                    [yes] dodges
                   *[other] wards off
                } { $attacker }'s attack
           *[other] { $fighter } covers { $covered } and stops the attack
        }
event-outdone = But its achievement is not enough to win.
event-struck =
    { $fighter } hits with the { $weapon } for **{ $force }**{ $attribute_id ->
        [normal] { "" }
       *[other] { " " }{ $attribute } damage
    }.
    .closed =
        { $fighter } hits with the { $weapon }{ $attribute_id ->
            [normal] { "" }
           *[other] , for { $attribute } damage
        }.
    .ruling = A critical adds no damage, an attribute is only a label, and armour can stop all of a hit.
event-wounded =
    { $stopped ->
        [0] { "" }
       *[other] { $force } − { $stopped } armour = **{ $amount }** ·{ " " }
    }{ $fighter } FP { $before } → **{ $after }**
    .headline =
        { $harmed ->
            [yes] { $fighter } takes { $amount }
           *[other] { $fighter } is hit, but unharmed
        }
    .headline-closed =
        { $by_attack ->
            [yes] { $fighter } is hit
           *[other] { $fighter } is hurt
        }
    .note =
        { $lacks_table ->
            [yes] No armour from humanity: its table is not set.
           *[other] { "" }
        }
    .note-closed = { "" }

## Other deeds

event-set-off = { "" }
event-moved =
    .headline =
        { $target_id ->
            [none] { $fighter } moves apart
           *[other] { $fighter } moves to { $target }
        }
event-stopped =
    .headline = { $blocker } stops { $fighter } from withdrawing
    .ruling = The mover rolls once and must beat every blocker. A tie stops the mover.
event-transformed = **{ $fighter }** takes { $form } form.
event-used =
    .headline = { $fighter } uses { $technique }
event-humanity-spent =
    .note = { $fighter }'s humanity { $before } → { $after }
    .note-closed = { $fighter } spends humanity.
event-called = **{ $fighter }** calls out to { $target }.
event-swayed = { $fighter }'s { $passion } check: rolled **{ $total }**, swept along on { $value } or less.
    .headline =
        { $fighter } { $swept ->
            [yes] is swept along{ $passion_id ->
                    [ego] : +1 sin
                    [bond] : +1 love
                   *[other] { "" }
                }
           *[other] is unmoved
        }
    .note = love { $love } · sin { $sin }
    .ruling = An ego or bond check is 2D6 at or under the value, with no critical or fumble.

## Life and death

event-felled = The blow that fells { $fighter } is simultaneous, so death comes only as this turn ends.
    .ruling = One who is felled in a tie keeps their action and defence, and dies as that turn ends.
event-died =
    .headline = { $fighter } meets { $life }
    .ruling = The conditions for false death are a switch on the sheet.
event-revived = { $fighter } comes back with **{ $fp }** FP.
    .headline = { $fighter } revives
    .ruling = Revival needs the GM's leave, and gives the FP in the table's settings.
event-healed =
    { $amount ->
        [0] **{ $fighter }** regains no FP, and stays at **{ $after }**.
       *[other] **{ $fighter }** regains { $amount }: FP { $before } → **{ $after }**
    }
    .closed = **{ $fighter }** heals.
event-time-passed =
    .headline =
        Time passes:{ $days ->
            [0] { "" }
            [one] { " " }1 day
           *[other] { " " }{ $days } days
        }{ $hours ->
            [0] { "" }
            [one] { " " }1 hour
           *[other] { " " }{ $hours } hours
        }{ $minutes ->
            [0] { "" }
            [one] { " " }1 minute
           *[other] { " " }{ $minutes } minutes
        }
    .ruling = A hospital's 1D6 is daily, part periods carry over, and the dead neither heal nor worsen.
event-care-set =
    { "" }**{ $fighter }** { $care_id ->
        [neglected] is badly wounded and untreated: −1 FP an hour
        [rest] is treated and resting: +1 FP a day
        [hospital] is in hospital: +1D6 FP a day
       *[other] is under no care, and neither heals nor worsens
    }.
event-untended =
    { "" }**{ $fighter }** { $care_id ->
        [neglected] is untreated, and will lose 1 FP an hour
       *[other] is under no care, and will not heal
    }. `/bb care` changes that.
event-humanity-lost = ⚠ **{ $fighter }**'s humanity is { $humanity }: they stop being human for good. The GM settles what follows.

## The GM's hand

event-scenario-began =
    .headline = A new scenario begins
event-placed =
    { "" }**{ $fighter }** is now { $beside_id ->
        [none] in a new group
       *[other] beside { $beside }
    }{ $distant ->
        [yes] , out of sight
       *[other] { "" }
    }.
event-granted =
    { "" }**{ $fighter }** gains { $count } extra { $count ->
        [one] action
       *[other] actions
    } this round.
    .closed = **{ $fighter }** gains extra actions this round.
event-waived = The GM lifts the limits on **{ $fighter }**'s next action or defence.
event-area-edited =
    The next area attack will { $inside ->
        [yes] reach
       *[other] spare
    } **{ $fighter }**.
event-achieved = Its achievement is **{ $achievement }**.
