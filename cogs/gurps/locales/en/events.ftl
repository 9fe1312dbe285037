## Pieces that several messages share

rolled-needed =
    rolled { $roll }, needed { $needed }{ $modifier ->
        [0] { "" }
       *[other] { " " }(with { SIGNED($modifier) })
    }
total-needed = rolled { $total }, needed { $target }

## Turns

event-order-set = -# Order of turns: { $fighters }
    .ruling = The order is fixed when the fight starts, and later changes to Move do not alter it.
event-acted =
    { "" }**{ $fighter }** { $action_id ->
        [stay] gives ground, and is free to pick a new target.
        [reload] goes on loading the { $means }.
        [loaded] readies the { $means } again.
        [draw] readies the { $means }.
        [stand-up] stands up.
        [pick-up] picks up the { $means }.
        [all-out-defence] takes All-Out Defence: { $means }.
        [elixir] uses an elixir: { $means }.
        [trigger] springs from the Wait!
        [use-luck] trusts to Luck: the next success roll is the best of three.
        [wake] comes round.
        [lost] can no longer do that, and loses the action.
       *[other] does nothing.
    }
event-waited = **{ $fighter }** waits. Trigger: { $secret_trigger } → { $response }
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
    { $fighter } → { $target }, { $means }{ $option_id ->
        [none] { "" }
       *[other] { " " }({ $option })
    }
attack-outcome =
    { $outcome_id ->
        [success] on target
        [failure] miss
       *[other] { $outcome }
    }
event-attacked = { attack-opening }: { attack-outcome }, { rolled-needed }
    .closed = { attack-opening }: { attack-outcome }
    .headline =
        { $outcome_id ->
            [failure] { $fighter } misses { $target }
            [fumble] { $fighter } fumbles!
            [critical] Critical hit by { $fighter }!
           *[other] { "" }
        }
event-feinted =
    { $worked ->
        [yes] { $target } defends at −{ $penalty } against that attack.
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
        [parry] { $how } ({ $means })
       *[other] { $how }
    }
event-defended = { $fighter }, { defence-name }: { $outcome }, { rolled-needed }
    .closed = { $fighter }, { defence-name }: { $outcome }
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
    .headline = { $fighter }'s { $means } stops it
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
event-critical-hit = Critical table { $roll }: **{ critical-effect }**
    .closed = Critical table: **{ critical-effect }**
    .ruling = A critical multiplies basic damage before DR, rounding down.
event-fumbled = { $fighter }, fumble table: { $roll }
    .ruling = “Normal damage” is the attack's own dice and type. An unarmed attack or a spell drops no weapon.
event-strayed =
    .headline = The shot hits { $target } from behind!
    .ruling = Only conscious friends in front can be hit, while the enemy front is held. An Unlucky one is picked first, but the 6 is still needed.
event-burst = The { $means } bursts through the lanes.
    .ruling = Others in the target's lane take a die less, and so on for each lane away, with DR and no defence.
event-struck = Damage: { $damage }

## Wounds

wound-sum =
    { $type_id ->
        [none] { $dr ->
                [0] { "" }
               *[other] { $damage } − DR { $dr } ·{ " " }
            }
       *[other] { $times_id ->
                [none] { $damage }{ $dr ->
                        [0] { "" }
                       *[other] { " " }− DR { $dr }
                    }
               *[other] { $dr ->
                        [0] { $damage }
                       *[other] ({ $damage } − DR { $dr })
                    } × { $times }
            } { $type }{ $flesh_wound ->
                [yes] { "" }
               *[other] { " " }= **{ $injury }**
            } ·{ " " }
    }
event-wounded =
    { wound-sum }{ $fighter } HP { $harmed ->
        [yes] { $before } → **{ $after }**
       *[other] { $after }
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
    .note = { $fighter }: shock { $penalty } on the next turn.
event-weakened =
    .note =
        { $fighter }: { $state_id ->
            [failing] at 0 HP, each turn's action needs an HT roll to stay conscious.
            [exhausted] at 0 FP, each action needs a Will roll, and spells cost HP too.
           *[other] { $state }, so Move and Dodge are halved.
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
event-drained = { $fighter }, { $cause }: HP { $before } → **{ $after }**
event-healed = HP { $before } → **{ $after }**
    .headline = { $fighter } regains { $amount } HP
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
event-rested = **{ $fighter }** rests: HP { $hp }, FP { $fp }
    .closed = **{ $fighter }** rests.

## Spells

event-concentrated =
    { "" }**{ $fighter }** concentrates on { $means }: { $turns_left } more { $turns_left ->
        [one] turn
       *[other] turns
    }.
    .closed = **{ $fighter }** concentrates on a spell.
event-spell-cast = Energy { $energy }: { $outcome }, { rolled-needed }
    .closed =
        { $outcome_id ->
            [critical] Critical!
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
event-spell-lost = { $fighter } loses the spell ({ $means }).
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
event-tired = FP { $before } → **{ $after }**

## Rolls outside the order of play

event-tested = **{ $fighter }**, { $means }: **{ $outcome }** by { $margin }, { rolled-needed }
    .closed = **{ $fighter }**, { $means }: **{ $outcome }**
event-contested =
    .headline =
        { $winner_id ->
            [none] The quick contest is a tie
           *[other] { $winner } wins the quick contest
        }
event-reacted = Rolled { $total }.
    .headline = { $fighter }'s reaction: { $reaction }
bare-reaction =
    { "" }**Reaction: { $reaction }**
    Rolled { $roll }{ $modifier ->
        [0] { "" }
       *[other] { " " }{ SIGNED($modifier) } = { $total }
    }
bare-contest =
    { "" }**{ $winner_id ->
        [none] The quick contest is a tie
       *[other] { CAPITAL($winner) } wins the quick contest
    }**
bare-roll = { CAPITAL($which) }: { $outcome } by { $margin }, rolled { $roll }, needed { $needed }

## Character points

event-adventure-opened = **An adventure begins.** Each player may reroll, shift and take a flesh wound once.
event-adventure-closed =
    { "" }**The adventure is over.**{ $fighters_count ->
        [0] { "" }
       *[other] { " " }{ $award } CP each to { $fighters }.
    }
    -# `/gurps cp grow` spends them on growth.
event-grew =
    { "" }**{ $fighter } grows.** { $key }: { $is_new ->
        [yes] { "" }
       *[other] { $secret_before } →{ " " }
    }**{ $secret_after }**, for { $cost } CP ({ $left } left)
    .note =
        { $left_behind_count ->
            [0] { "" }
           *[other] Not raised, as the sheet does not say what they rest on: { $left_behind }. Set `skill.NAME.based-on`.
        }

## Rolls that are told

rolled-feint = { $fighter }: { total-needed }
rolled-read-feint = { $fighter }: { total-needed }
rolled-friendly-fire = Friendly fire on a 6: rolled { $total }
rolled-instant =
    .ruling = An instant spell takes no defence modifiers and no shock, and rolls on neither table. Its figures are Gyoji's own.
rolled-major-wound = Major wound, HT: { $outcome }, { total-needed }
    .closed = { "" }
rolled-death = Death roll: { $outcome }, { total-needed }
    .closed = { "" }
rolled-concentration = Will, to keep concentrating: { $outcome }, { total-needed }
    .closed = { "" }
rolled-consciousness = { $fighter }, HT to stay conscious: { $outcome }, { total-needed }
    .closed = { "" }
rolled-exhaustion = { $fighter }, Will to go on: { $outcome }, { total-needed }
    .closed = { "" }
rolled-stun-recovery = HT: { total-needed }
    .headline =
        { $fighter } { $outcome_id ->
            [success] shakes off the stun
            [critical] shakes off the stun
           *[other] is still stunned
        }
rolled-bleeding = { $fighter }, HT against bleeding: { $outcome }, { total-needed }
    .closed = { $fighter }, HT against bleeding: { $outcome }
