## Order

event-order-set = **Initiative:** { $fighters }
rolled-initiative =
    .ruling = Initiative is 2D6 + Intellect, rolled once. Ties go to Intellect, then to PCs.
event-initiative-changed =
    { $cause_id ->
        [delay] **{ $fighter }** delays, to act later
        [bide] { $fighter } has bided, and will act early
       *[other] { $fighter } now goes just before the attacker
    }: initiative { $before } → **{ $after }**.
    .closed =
        { $cause_id ->
            [delay] **{ $fighter }** delays, to act later
            [bide] { $fighter } has bided, and will act early
           *[other] { $fighter } now goes just before the attacker
        }.

## Actions without dice

thing = { $means }{ $text }
event-acted =
    { "" }**{ $fighter }** { $action_id ->
        [guard] guards: +2 to evasion until their next turn
        [brace] braces: +2 to saves until their next turn
        [bide] bides, to be quick next round
        [flee] flees the fight
        [take-cover] takes cover{ $means_id ->
                [none] , out of any line of fire
               *[other] { " " }behind an obstacle
            }
        [draw] draws the { thing }
        [stow] stows the { thing }
        [drop] drops the { thing }
        [pick-up] picks up the { thing }
        [pick-up-in-haste] snatches up the { thing }
        [stand-up] stands up
        [stand-up-in-haste] scrambles up
       *[other] does nothing
    }.
where-to =
    { $how_id ->
        [ally] joins the unit of { $towards }, in the { $row }
        [foe] goes alone against the unit of { $towards }
       *[other] moves to the { $row }
    }
event-moved = **{ $fighter }** { where-to } (up to { $metres } m).
    .closed = **{ $fighter }** { where-to }.
event-line-secured = **{ $fighter }** secures a line of fire to { $target }.
event-slew =
    .headline = { $fighter } finishes { $target } off
event-stepped-up =
    { $collapsed ->
        [yes] The front gives way: **{ $fighter }** is now in it
       *[other] **{ $fighter }** steps up to hold the front
    }.
event-contact-set =
    The units of **{ $fighter }** and **{ $other }** are { $touching ->
        [yes] in
       *[other] out of
    } contact.
event-forbidden = The GM does not allow it. { $fighter } has spent nothing.

## Actions that span rounds

working =
    { $begins ->
        [yes] starts
       *[other] is
    } { $action_id ->
        [reload] reloading the { thing }
        [cast] casting { thing }
        [use-item] using { thing }
       *[other] working on “{ thing }”
    }
# Anything but a reload is told when it takes effect.
worked =
    { $action_id ->
        [reload] **{ $fighter }** reloads the { thing }.
       *[other] { "" }
    }
event-worked =
    { $done ->
        [yes] { worked }
       *[other] **{ $fighter }** { working } ({ $paid } of { $cost } actions).
    }
    .closed =
        { $done ->
            [yes] { worked }
           *[other] **{ $fighter }** { working }.
        }
event-abandoned =
    { $fighter } abandons the unfinished { $action_id ->
        [reload] reload
        [cast] spell
       *[other] action
    }.
event-took-effect =
    .headline =
        { $fighter } { $action_id ->
            [cast] casts { thing }
            [other] acts: “{ thing }”
           *[item] uses { $means_id ->
                    [none] “{ $text }”
                   *[other] the { $means }
                }
        }{ $on_id ->
            [none] { "" }
           *[other] { " " }on { $targets_count ->
                    [0] { $on }
                   *[other] { $targets }
                }
        }

## Intercepts and opportunity attacks

event-waiting = **{ $fighter }** waits to intercept, and will respond with: { $secret_response }.
    .closed = **{ $fighter }** waits to intercept.
event-responded =
    .headline = { $fighter } intercepts { $attacker }
    .ruling = A response uses up the intercept, and takes the place of a turn that was still to come.
event-declined =
    -# { $fighter } { $chance_id ->
        [intercept] keeps waiting
       *[other] lets the opportunity pass
    }.
event-provoked =
    ⚠ { $fighter } provokes opportunity attacks{ $action_id ->
        [cast] { " " }by casting
        [flee] { " " }by fleeing
        [stand-up-in-haste] { " " }by scrambling up
        [pick-up-in-haste] { " " }by snatching something up
        [other] { "" }
       *[named] { " " }with “{ $action }”
    }.
    .ruling = Each engaged enemy with a melee weapon in hand may attack, before the action and with no penalty.
event-action-lost =
    { $fighter }'s { $action_id ->
        [cast] spell
        [use-item] use of an item
        [flee] escape
        [other] action
       *[named] “{ $action }”
    } comes to nothing.

## Blows

event-charged = **{ $fighter }** charges { $metres } m at { $target }.
    .closed = **{ $fighter }** charges at { $target }.
blow =
    { $fighter } { $kind_id ->
        [shoot] shoots at
        [quick-attack] makes a quick attack on
        [charge] makes a charging attack on
        [opportunity-attack] makes an opportunity attack on
       *[other] attacks
    } { $target } with the { $weapon }
blow-luck =
    { $outcome_id ->
        [dramatic] { " " }It is a **dramatic success**, which doubles the weapon's dice.
        [fatal] { " " }It is a **fatal failure**.
       *[other] { "" }
    }
event-attacked =
    { blow }: rolled **{ $total }**{ $modifier ->
        [0] { "" }
       *[other] , counting { SIGNED($modifier) }
    }.{ blow-luck }
    .closed = { blow }.{ blow-luck }
    .headline =
        { $outcome_id ->
            [evaded] { $fighter } misses { $target }
            [fatal] { $fighter } misses { $target } badly
           *[other] { "" }
        }
evading =
    { $fighter } { $evaded ->
        [yes] evades
        [no] fails to evade
       *[other] tries to evade
    }
rolled-hit =
    .ruling = Checks are 2D6. Settings say which totals are a dramatic success and a fatal failure.
event-opposed = { evading }: rolled **{ $total }**.
    .closed = { evading }.
event-charge-turned = { $fighter } runs onto the blow, and loses the charge's bonus to it.
event-struck = The hit deals **{ $total }** before armour.
event-wounded =
    { $stopped ->
        [0] { $amount ->
                [0] { "" }
               *[other] { $fighter }:{ " " }
            }
       *[other] { $fighter }: { $force } − { $stopped } armour = **{ $amount }**{ $amount ->
                [0] { "" }
               *[other] { " " }·{ " " }
            }
    }{ $amount ->
        [0] { "" }
       *[other] HP { $before } → **{ $after }**
    }
    .headline =
        { $harmed ->
            [yes] { $fighter } takes { $amount }{ $track_id ->
                    [wounds] { "" }
                   *[other] { " " }{ $track }
                }
           *[other] { $fighter } is hit, but unharmed
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter } is hurt
           *[other] { $fighter } is hit, but unharmed
        }
    .ruling = Damage is the dice and any bonuses, less armour.
event-fainted =
    .headline = { $fighter } falls unconscious
    .ruling = A fighter faints when wounds, fatigue and heavy fatigue together reach their HP.
event-woke = { $fighter } comes round, still prone.
event-healed =
    { $amount ->
        [0] HP **{ $after }**
       *[other] { $fighter }: HP { $before } → **{ $after }**
    }
    .headline =
        { $amount ->
            [0] { $fighter } regains no HP
           *[other] { $fighter } regains { $amount }
        }
    .headline-closed = { $fighter } is healed
event-breathed = Fatigue goes from { $before } to **{ $after }**.
    .headline = { $fighter } catches their breath
rolled-save = Rolled { $total }, needed { $target } or more.
    .headline =
        { $fighter }'s { $subject_id ->
            [none] save
           *[other] { $subject } save
        } { $outcome_id ->
            [success] succeeds
           *[other] fails
        }
    .ruling = A save is 2D6 + its value, and succeeds at or above the GM's target.
event-tied =
    .note = Both rolled { $total }, and a tie is evaded.
