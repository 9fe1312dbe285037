## Order

event-order-set = **Initiative:** { $fighters }
rolled-initiative =
    .ruling = Initiative is 2D6 + Intellect, rolled once. Ties go to Intellect, then to PCs.
event-initiative-changed =
    { $cause_id ->
        [delay] **{ $fighter }** delays
        [bide] { $fighter } has bided
       *[other] { $fighter } now goes just before the attacker
    }: initiative { $before } → **{ $after }**
    .closed =
        { $cause_id ->
            [delay] **{ $fighter }** delays
            [bide] { $fighter } has bided, and will be quick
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
    { $action_id ->
        [reload] { $done ->
                [yes] reloads
               *[other] is reloading
            } the { thing }
        [cast] { $done ->
                [yes] casts
               *[other] is casting
            } { thing }
        [use-item] { $done ->
                [yes] uses
               *[other] is using
            } { thing }
       *[other] sets about it: { thing }
    }
event-worked =
    { "" }**{ $fighter }** { working } ({ $done ->
        [yes] { $cost ->
                [one] 1 action
               *[other] { $cost } actions
            }
       *[other] { $paid } of { $cost } actions
    }).
    .closed = **{ $fighter }** { working }.
event-abandoned =
    { $fighter } abandons the unfinished { $action_id ->
        [reload] reload
        [cast] spell
       *[other] action
    }.
event-took-effect =
    .headline =
        { $fighter }: { thing } takes effect{ $on_id ->
            [none] { "" }
           *[other] { " " }on { $on }
        }

## Intercepts and opportunity attacks

event-waiting = **{ $fighter }** waits to intercept: { $secret_response }.
    .closed = **{ $fighter }** waits to intercept.
event-responded =
    .headline = { $fighter } intercepts { $attacker }
    .ruling = A response uses up the intercept, and takes the place of a turn that was still to come.
event-declined =
    -# { $fighter } { $chance_id ->
        [intercept] keeps waiting
       *[other] lets the opportunity pass
    }.
event-provoked = ⚠ { $fighter } provokes opportunity attacks ({ $action }).
    .ruling = Each engaged enemy with a melee weapon in hand may attack, before the action and with no penalty.
event-action-lost = { $fighter }'s action ({ $action }) comes to nothing.

## Blows

event-charged = **{ $fighter }** charges { $metres } m at { $target }.
    .closed = **{ $fighter }** charges at { $target }.
blow =
    { $fighter }'s { $kind_id ->
        [melee-attack] { $weapon }
       *[other] { $kind } ({ $weapon })
    }
event-attacked =
    { blow }: **{ $total }** to hit{ $modifier ->
        [0] { "" }
       *[other] { " " }(with { SIGNED($modifier) })
    }{ $outcome_id ->
        [dramatic] , **dramatic**
       *[other] { "" }
    }
    .closed =
        { blow } { $outcome_id ->
            [landed] hits
            [dramatic] hits: **dramatic**
            [evaded] misses
           *[other] goes wide
        }.
    .headline =
        { $outcome_id ->
            [evaded] { $target } evades { $fighter }
            [fatal] { $fighter } misses { $target }: fatal failure
           *[other] { "" }
        }
rolled-hit =
    .ruling = Checks are 2D6. Which totals are dramatic and fatal are the settings dramatic-on and fatal-on.
event-opposed = { $fighter }'s evasion: **{ $total }**
event-charge-turned = { $fighter } runs onto the blow, and loses the charge's bonus to it.
event-struck = Damage **{ $total }**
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
    .ruling = Damage is the weapon's dice and any bonuses, less armour.
event-fainted =
    .headline = { $fighter } falls unconscious
    .ruling = A fighter faints when wounds, fatigue and heavy fatigue together reach their HP.
event-woke = { $fighter } comes round, still prone.
event-healed = { $fighter }: HP { $before } → **{ $after }**
    .headline = { $fighter } regains { $amount }
    .headline-closed = { $fighter } is healed
event-breathed = Fatigue { $before } → **{ $after }**
    .headline = { $fighter } catches breath
rolled-save = { $total } against { $target }
    .headline =
        { $fighter }'s save{ $subject_id ->
            [none] { "" }
           *[other] { " " }({ $subject })
        }: { $outcome }
    .ruling = A save is 2D6 + its value, and succeeds at or above the GM's target.
event-tied =
    .note = A tie at { $total } is evaded.
