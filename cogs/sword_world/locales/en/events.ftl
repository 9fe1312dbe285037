event-order-set = -# Round { $round }. Declarations go in this order: { $fighters }.
    .ruling = In a group all declare from the lowest initiative up, and ties roll again.
event-actions-began = { "" }
event-declared =
    -# { $fighter } { $action_id ->
        [other] will do something else
       *[usual] { declared-deed }
    }{ declared-stance }.
declared-deed =
    { $action_id ->
        [attack] will attack { $targets }{ with-means }
        [cast] will cast { $means } on { $targets }
        [rouse] will wake { $targets }
       *[pass] passes
    }
declared-stance =
    { $stance_id ->
        [none] { "" }
       *[other] { " " }({ $stance } stance)
    }
with-means =
    { $means_id ->
        [none] { "" }
        [fists] { " " }bare-handed
       *[other] { " " }with the { $means }
    }
with-doubles =
    { $doubles_id ->
        [none] { "" }
       *[other] { " " }on { $doubles }
    }
with-modifier =
    { $modifier ->
        [0] { "" }
       *[other] { " " }(including { SIGNED($modifier) })
    }
event-action-lost =
    { $condition_id ->
        [none] { $fighter } can no longer do as declared.
       *[other] { $fighter } is { $condition }, and cannot do as declared.
    }
event-action-cancelled =
    .note = { event-action-lost }
event-attacked = { $fighter } attacks { $target }{ with-means }: total **{ $total }**{ with-doubles }{ with-modifier }.
    .closed =
        { $hit ->
            [yes] { $fighter } attacks { $target }{ with-means }.
           *[other] { "" }
        }
    .headline =
        { $hit ->
            [yes] { "" }
           *[other] { $fighter } misses { $target }
        }
event-cast =
    { $doubles_id ->
        [double-ones] The spell fails on double 1s.
       *[other] The casting total is **{ $total }**{ with-doubles }{ with-modifier }.
    }
    .closed =
        { $doubles_id ->
            [double-ones] The spell fails.
           *[other] { "" }
        }
    .headline = { $fighter } casts { $means } on { $targets }
    .note =
        { $cost ->
            [0] { "" }
           *[other] { $fighter } spends { $cost } MP, and has { $mp } left.
        }
    .ruling = Recalled and unconfirmed, so each is a setting: what divides a spell's cost, the price of expansion, what resisting takes off the key, and whether weapon spells add.
# Whether a power was resisted is told by the engine, straight after this.
event-opposed =
    { $how_id ->
        [evasion] { evasion-outcome }: total **{ $total }**{ with-doubles }.
       *[other] { $fighter }'s { $how } is **{ $total }**{ with-doubles }.
    }
    .closed =
        { $doubles_id ->
            [none] { "" }
           *[other] { $fighter } rolls { $doubles } for { $how }.
        }
    .ruling = Double 6s on both sides are a tie, and a tie is the defender's.
evasion-outcome =
    { $held ->
        [yes] { $fighter } evades
       *[no] { $fighter } fails to evade
    }
event-struck =
    { $fumbled ->
        [yes] The damage roll is double 1s, and does nothing.
       *[other] It strikes for **{ $total }**{ $criticals ->
                [0] .
                [1] , a **critical**!
               *[other] , with **{ $criticals } criticals**!
            }
    }
    .closed =
        { $fumbled ->
            [yes] The damage roll is double 1s, and does nothing.
           *[other] { $is_critical ->
                    [yes] It is a **critical**!
                   *[no] { "" }
                }
        }
event-wounded =
    { $force ->
        [0] { "" }
       *[other] { $amount ->
                [0] { $fighter } stops it all: { $stopped } against { $force }.
               *[other] { $fighter }{ $stopped ->
                        [0] { $armour_failed ->
                                [yes] 's armour fails on double 1s
                               *[no] { " " }takes it all
                            }
                       *[other] { " " }stops { $stopped } of { $force }
                    }: LP { $before } → **{ $after }**.
            }
    }
    .headline =
        { $harmed ->
            [yes] { $fighter } takes { $amount }
           *[other] { $fighter } is hit, but unharmed
        }
    .headline-closed =
        { $harmed ->
            [yes] { $fighter } is hurt
           *[other] { $fighter } is hit, but unharmed
        }
event-healed =
    { $amount ->
        [0] LP **{ $after }**
       *[other] { $fighter }'s LP go from { $before } to **{ $after }**.
    }
    .headline =
        { $amount ->
            [0] { $fighter } regains no LP
           *[other] { $fighter } regains { $amount } LP
        }
    .headline-closed = { $fighter } is healed
event-doubles-rolled =
    { $doubles_id ->
        [double-ones] Double 1s always fail.
       *[double-sixes] Double 6s always succeed.
    }
event-reeled = { "" }
event-troubled =
    .headline =
        { $trouble_id ->
            [knockback] { $fighter } is knocked back
           *[shock] { $fighter } is in shock
        }
    .note = With this { $trouble }, { $fighter }'s checks are at −{ $penalty }.
    .ruling = Both checks after a hit use the modifiers that were held before it.
event-stance-lost = { $fighter } loses the { $stance } stance.
event-recovered =
    .headline = { $fighter } recovers from { $trouble }
event-fell =
    .headline =
        { $dead ->
            [yes] { $fighter } dies
           *[other] { $fighter } falls unconscious
        }
event-woke = { $fighter } comes round, and can act from the next round of a fight.
event-slept = { $fighter } sleeps, and recovers from { $before } MP to **{ $after }**.
    .closed = { $fighter } is rested.
    .ruling = That six hours' sleep restores all MP is recalled and unconfirmed.
event-aided =
    .headline = { $fighter } gives { $target } first aid
    .ruling = That first aid takes 10 minutes and wakes at 1 LP is recalled and unconfirmed. That it needs no roll is our ruling.
event-untreated = { $fighter } is untreated, and makes a death check for each hour that passes.

## Checks that are told

rolled-knockback = { $fighter } { check-outcome } the knockback check: { check-figures }.
    .closed = { $fighter } { check-outcome } the knockback check.
    .title = **{ $fighter }** · knockback check
rolled-shock = { $fighter } { check-outcome } the shock check: { check-figures }.
    .closed = { $fighter } { check-outcome } the shock check.
    .title = **{ $fighter }** · shock check
rolled-knockback-recovery = { $fighter } { check-outcome } the roll to recover from knockback: { check-figures }.
    .closed = { $fighter } { check-outcome } the roll to recover from knockback.
    .ruling = Each target falls from its own round, and the highest at present is used.
rolled-shock-recovery = { $fighter } { check-outcome } the roll to recover from shock: { check-figures }.
    .closed = { $fighter } { check-outcome } the roll to recover from shock.
    .ruling = Each target falls from its own round, and the highest at present is used.
rolled-death = { $fighter } { check-outcome } the death check: { check-figures }.
    .closed = { $fighter } { check-outcome } the death check.
    .ruling = The death check's target is recalled and unconfirmed. After a pulled blow, only double 1s kill.
check-outcome =
    { $outcome_id ->
        [success] passes
       *[failure] fails
    }
check-figures = total { $total }, needed { $target } or more

## Rolls that only Why shows

rolled-strike =
    .title = **{ $fighter }** · rating roll for the strike
rolled-protection =
    .title = **{ $fighter }** · rating roll for the armour
rolled-spell =
    .title = **{ $fighter }** · rating roll for the spell
rolled-healing =
    .title = **{ $fighter }** · rating roll for healing
