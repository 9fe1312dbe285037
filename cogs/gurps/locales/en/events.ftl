## Pieces that several messages share

rolled-needed =
    rolled { $roll }, needed { $needed } or less{ $modifier ->
        [0] { "" }
       *[other] { " " }(with { SIGNED($modifier) })
    }{ $roll ->
        [17] { " " }(17 always fails)
       *[other] { "" }
    }
fares =
    { $outcome_id ->
        [critical] is a critical success
        [success] succeeds
        [fumble] is a fumble
       *[failure] fails
    }
by-margin =
    { $margin ->
        [0] { "" }
       *[other] { " " }by { $margin }
    }
total-needed = rolled { $total }, needed { $target } or less

## Turns

event-order-set = -# Order of turns: { $fighters }
    .ruling = The order is fixed when the fight starts, and later changes to Move do not alter it.
deed =
    { "" }**{ $fighter }** { $action_id ->
        [stay] breaks off, and is free to pick a new target
        [start-reloading] starts reloading the { $means }
        [reload] goes on reloading the { $means }
        [loaded] has the { $means } ready again
        [draw] readies the { $means }
        [stand-up] stands up
        [pick-up] picks up the { $means }
        [all-out-defence] takes All-Out Defence ({ $means })
        [elixir] uses the { $means }
        [trigger] stops waiting, and cuts in
        [use-luck] trusts to Luck: the next success roll is the best of three
        [wake] comes round
        [lost] can no longer do that, and loses the action
       *[other] does nothing
    }
event-acted =
    { deed }{ $turns ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }({ $turn } of { $turns })
    }.
    .closed = { deed }.
event-waited = **{ $fighter }** waits for “{ $secret_trigger }”, and will then { awaited-response }.
    .closed = **{ $fighter }** waits.
event-moved =
    { "" }**{ $fighter }** { $lane_id ->
        [front] steps up to the front.
       *[other] falls back to the back lane.
    }
event-line-formed = { $fighter } closes in. Now in front: { $fighters }.
    .headline = The line re-forms
    .ruling = The line re-forms for either side, whenever its front holds nobody who can fight, and whatever the GM's limit.
event-strained = { "" }

## Attack and defence

attack-opening =
    { $fighter } { $manner_id ->
        [swing] swings the { $means } at { $target }
        [thrust] thrusts the { $means } at { $target }
        [shot] shoots the { $means } at { $target }
        [throw] throws the { $means } at { $target }
        [spell] aims { $means } at { $target }
       *[other] { $means_id ->
                [punch] throws a punch at { $target }
                [bite] bites at { $target }
               *[other] attacks { $target } with the { $means }
            }
    }{ $option_id ->
        [none] { "" }
       *[other] { " " }({ $option })
    }
event-attacked = { attack-opening }: { rolled-needed }.
    .closed = { attack-opening }.
    .headline =
        { $outcome_id ->
            [failure] { $fighter } misses { $target }
            [fumble] { $fighter } fumbles!
            [critical] Critical hit by { $fighter }!
           *[other] { "" }
        }
event-feinted =
    { $worked ->
        [yes] { $target } will defend at −{ $penalty } against { $fighter }'s next attack.
       *[other] { "" }
    }
    .headline =
        { $fighter }'s feint { $worked ->
            [yes] fools
           *[other] does not fool
        } { $target }
defence-name =
    { $how_id ->
        [instant] { $means }
       *[other] { $how }
    }
event-defended = { $fighter }'s { defence-name } { fares }: { rolled-needed }.
    .closed =
        { $how_id ->
            [instant] { $fighter }'s { $means } { fares }.
           *[other] { $outcome_id ->
                    [failure] { $fighter }'s { $how } fails.
                   *[other] { "" }
                }
        }
    .headline =
        { $how_id ->
            [instant] { "" }
           *[other] { $outcome_id ->
                    [failure] { "" }
                    [fumble] { $fighter } fumbles the defence!
                    [success] { defence-done }
                   *[other] { defence-done }, and { $attacker } fumbles!
                }
        }
defence-done =
    { $fighter } { $how_id ->
        [dodge] dodges
        [parry] parries
       *[other] blocks
    }
event-warded =
    .headline = { $fighter }'s { $means } stops the attack
critical-effect =
    { $maximum ->
        [yes] maximum damage{ $is_multiplied ->
                [yes] { " " }×{ $times }
               *[other] { "" }
            }
       *[other] damage ×{ $times }
    }{ $ignores_dr ->
        [yes] , ignoring DR
       *[other] { "" }
    }
event-critical-hit = A { $roll } on the critical table gives **{ critical-effect }**.
    .closed = The critical table gives **{ critical-effect }**.
    .ruling = A critical multiplies basic damage before DR, rounding down.
event-fumbled = { $fighter } rolls { $roll } on the fumble table.
    .ruling = “Normal damage” is the attack's own dice and type. An unarmed attack or a spell drops no weapon.
event-strayed =
    .headline = The shot hits { $target } from behind!
    .ruling = Only conscious friends in front can be hit, while the enemy front is held. An Unlucky one is picked first, but the 6 is still needed.
event-burst = { $means } bursts through the lanes.
    .ruling = Others in the target's lane take a die less, and so on for each lane away, with DR and no defence.
event-struck = { $fighter } deals { $damage } damage, before DR.

## Wounds

wound-sum =
    { $type_id ->
        [none] { $dr ->
                [0] { "" }
               *[other] { $damage } − { $dr } DR ·{ " " }
            }
       *[other] { $damage } { $type } − { $dr } DR{ wound-multiplied }{ $flesh_wound ->
                [yes] { "" }
               *[other] { " " }= **{ $injury }**
            }
            { "" }
    }
wound-multiplied =
    { $times_id ->
        [none] { "" }
       *[other] { $past_dr ->
                [0] { "" }
               *[other] { " " }= { $past_dr }
            }, ×{ $times }
    }
event-wounded =
    { wound-sum }{ $harmed ->
        [yes] { $fighter }'s HP { $before } → **{ $after }**
       *[other] Nothing gets through to { $fighter }.
    }
    .closed = { "" }
    .headline =
        { $harmed ->
            [yes] { $fighter } takes { $injury }{ $flesh_wound ->
                    [yes] : only a flesh wound
                   *[other] { "" }
                }
           *[other] { $fighter } is hit, but unharmed
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter } is wounded
           *[other] { $fighter } is hit, but unharmed
        }
event-shocked =
    .note = Shock puts { $fighter } at { $penalty } next turn.
event-weakened =
    .note =
        { $fighter } { $state_id ->
            [failing] has no HP left, and must roll HT to stay conscious on each turn of action.
            [exhausted] has no FP left: each action needs a Will roll, and spells cost HP too.
           *[other] is { $state }, which halves Move and Dodge.
        }
    .note-closed = { "" }
event-stunned =
    .headline =
        { $fighter } is { $falls ->
            [yes] knocked down and{ " " }
           *[other] { "" }
        }stunned
event-fell =
    .headline = { $fighter } falls
event-dropped =
    { $at_feet ->
        [yes] { $fighter } drops the { $means }.
       *[other] { $fighter }'s { $means } lands in the { $ground } lane.
    }
    .ruling = A weapon can be picked up only in its owner's own lane.
event-went-down =
    .headline =
        { $fighter } { $state_id ->
            [dead] dies
            [mortally-wounded] is mortally wounded
           *[other] falls unconscious
        }
event-drained =
    { $fighter } { $cause_id ->
        [bleeding] loses blood
        [first-aid] is hurt by the botched First Aid
       *[other] is drained by exhaustion
    }: HP { $before } → **{ $after }**
event-healed =
    { $amount ->
        [0] HP **{ $after }**
       *[other] HP { $before } → **{ $after }**
    }
    .headline =
        { $amount ->
            [0] { $fighter } regains no HP
           *[other] { $fighter } regains { $amount } HP
        }
    .headline-closed = { $fighter } is healed
    .note =
        { $still_out ->
            [yes] The GM says when { $fighter } comes round: `/gurps wake`.
           *[other] { "" }
        }
event-bleeding =
    { $fighter } { $bleeds ->
        [yes] is bleeding.
       *[other] stops bleeding.
    }
event-rested = **{ $fighter }** rests, and has { $hp } HP and { $fp } FP.
    .closed = **{ $fighter }** rests.

## Spells

event-concentrated =
    { "" }**{ $fighter }** concentrates on { $means }, with { $turns_left } { $turns_left ->
        [one] turn
       *[other] turns
    } to go.
    .closed = **{ $fighter }** concentrates on a spell.
event-spell-cast = The casting, at energy { $energy }, { fares }: { rolled-needed }.
    .closed =
        { $outcome_id ->
            [critical] The casting is a critical success!
           *[other] { "" }
        }
    .headline =
        { $outcome_id ->
            [failure] { $fighter }'s { $means } fails
            [fumble] { $fighter }'s { $means } backfires!
           *[other] { $fighter } casts { $means }{ $target_id ->
                    [none] { "" }
                   *[other] { " " }on { $target }
                }
        }
    .ruling = A spell goes off at the end of its caster's own turn, and costs FP. A self-guided one may be dodged or blocked.
event-energy-raised = The energy rises to **{ $energy }**, at no cost.
event-missile-held =
    .note = { $fighter } holds the { $means }, to launch with `/attack` on a later turn.
    .note-closed = { $fighter } holds the { $means }, ready to launch.
event-spell-lost = { $fighter } loses { $means }.
    .closed = { $fighter } loses the spell.
backfire-lands =
    { $target_id ->
        [none] The GM says what comes of it.
       *[other] It falls on { $target }.
    }
event-backfired =
    { $row_id ->
        [wound] The spell wounds { $fighter }.
        [scratch] The spell scorches { $fighter }.
        [on-caster] The spell turns on its caster. { backfire-lands }
        [on-companion] The spell turns on a companion. { backfire-lands }
        [wrong-target] The spell finds the wrong target. { backfire-lands }
        [stun] { $fighter }'s mind reels, until an IQ roll succeeds.
        [noise] Nothing comes of it but a noise.
        [feeble] The spell has only a feeble effect, which the GM describes.
        [reversed] The spell does the opposite of what was meant. The GM says how.
        [seems-to-work] The spell only seems to work. The GM describes it.
        [reversed-elsewhere] The spell does the opposite, to the wrong target. The GM says how.
        [forgotten] { $fighter } forgets the spell. The GM says for how long.
        [demon] A demon appears. The GM brings it in.
       *[other] The GM tells how { $fighter }'s spell backfires.
    }
    .ruling = The backfire table is the base game's. That a stray spell allows no defence, and that a helpful one is left to the GM, are Gyoji's rulings.
event-tired = { $fighter }'s FP { $before } → **{ $after }**

## Rolls outside the order of play

event-tested = **{ $fighter }**'s { $means } roll **{ fares }{ by-margin }**: { rolled-needed }.
    .closed = **{ $fighter }**'s { $means } roll **{ fares }**.
event-contested =
    .headline =
        { $winner_id ->
            [none] The quick contest is a tie
           *[other] { $winner } wins the quick contest
        }
event-reacted = The reaction roll comes to { $total }.
    .headline = { $fighter }'s reaction is { $reaction }
bare-reaction =
    { "" }**The reaction is { $reaction }**
    Rolled { $roll }{ $modifier ->
        [0] { "" }
       *[other] { " " }{ SIGNED($modifier) } = { $total }
    }.
bare-contest =
    { "" }**{ $winner_id ->
        [none] The quick contest is a tie
       *[other] { CAPITAL($winner) } wins the quick contest
    }**
bare-roll = { CAPITAL($which) } roll { fares }{ by-margin }: rolled { $roll }, needed { $needed } or less.

## Character points

amended-which =
    { $purpose_id ->
        [attack] { "" }
       *[other] { " " }({ $purpose })
    }
amended-dice =
    { $after ->
        [0] { "" }
       *[other] : { $before } → { $after }{ $outcome_id ->
                [none] { "" }
               *[other] , a { amended-outcome }
            }
    }
amended-outcome =
    { $purpose_id ->
        [attack] { $outcome_id ->
                [critical] critical hit
                [success] hit
                [fumble] critical miss
               *[failure] miss
            }
       *[other] { $outcome_id ->
                [critical] critical success
                [success] success
                [fumble] critical failure
               *[failure] failure
            }
    }
event-amended =
    ✎ { $payer_id ->
        [none] The GM { $kind_id ->
                [reroll] rerolls { $fighter }'s { $purpose }
               *[other] sets the dice of { $fighter }'s { $purpose } to { $amount }
            }
       *[other] **{ $payer }** spends { $kind_id ->
                [reroll] 1 CP to roll again{ amended-which }{ amended-dice }
                [shift] { $cost ->
                        [0] CP to shift the dice by { SIGNED($amount) }
                       *[other] { $cost } CP{ amended-which }{ amended-dice }
                    }
               *[flesh-wound] 1 CP to make it a flesh wound
            }
    }.
    .closed = ✎ The GM amends { $fighter }'s { $purpose }.
event-adventure-opened = **An adventure begins.** Each player may reroll, shift and take a flesh wound once.
event-adventure-closed =
    { "" }**The adventure is over.**{ $fighters_count ->
        [0] { "" }
       *[other] { " " }{ $award } CP each to { $fighters }.
    }
    -# `/gurps cp grow` spends them on growth.
event-grew =
    { "" }**{ $fighter }** spends { $cost } CP on { $key }: { $is_new ->
        [yes] { "" }
       *[other] { $secret_before } →{ " " }
    }**{ $secret_after }**, with { $left } CP left.
    .note =
        { $left_behind_count ->
            [0] { "" }
           *[other] Not raised, as the sheet does not say what they rest on: { $left_behind }. Set `skill.NAME.based-on`.
        }

## Rolls that are told

rolled-feint = { $fighter } feints: { total-needed }.
rolled-read-feint = { $fighter } tries to see through it: { total-needed }.
rolled-friendly-fire = The shot goes wide, and on a 6 hits a friend: rolled { $total }.
rolled-instant =
    .ruling = An instant spell takes no defence modifiers and no shock, and rolls on neither table. Its figures are Gyoji's own.
rolled-major-wound = { $fighter }'s HT roll against the major wound { fares }: { total-needed }.
    .closed = { "" }
rolled-death = { $fighter }'s HT roll to stay alive { fares }: { total-needed }.
    .closed = { "" }
rolled-concentration = { $fighter }'s Will roll to keep concentrating { fares }: { total-needed }.
    .closed = { "" }
rolled-consciousness = { $fighter }'s HT roll to stay conscious { fares }: { total-needed }.
    .closed = { "" }
rolled-exhaustion = { $fighter }'s Will roll to go on { fares }: { total-needed }.
    .closed = { "" }
rolled-stun-recovery = The HT roll { fares }: { total-needed }.
    .headline =
        { $fighter } { $outcome_id ->
            [success] shakes off the stun
            [critical] shakes off the stun
           *[other] is still stunned
        }
rolled-bleeding = { $fighter }'s HT roll against bleeding { fares }: { total-needed }.
    .closed = { $fighter }'s HT roll against bleeding { fares }.
