event-order-set = -# Round { $round } · declaring in the order { $fighters }
    .ruling = In a group all declare from the lowest initiative up, and ties roll again.
event-actions-began = { "" }
event-declared =
    -# { $fighter } { $action_id ->
        [other] does something else
        [pass] passes
        [rouse] will wake { $targets }
       *[other] → { $targets }{ $means_id ->
                [none] { "" }
               *[other] , { $means }
            }
    }{ $stance_id ->
        [none] { "" }
       *[other] { " " }· { $stance }
    }
event-action-lost =
    { $condition_id ->
        [none] { $fighter } can no longer do as declared.
       *[other] { $fighter } is { $condition }, and cannot do as declared.
    }
event-attacked =
    { $fighter }{ $means_id ->
        [none] { "" }
       *[other] , { $means }
    }: attack **{ $total }**{ $doubles_id ->
        [none] { "" }
       *[other] { " " }({ $doubles })
    }{ $modifier ->
        [0] { "" }
       *[other] { " " }(with { SIGNED($modifier) })
    }
    .closed =
        { $hit ->
            [yes] { $fighter } hits{ $means_id ->
                    [none] { "" }
                   *[other] { " " }with the { $means }
                }.
           *[other] { "" }
        }
    .headline =
        { $hit ->
            [yes] { "" }
           *[other] { $fighter } misses { $target }
        }
event-cast =
    Casting **{ $total }**{ $doubles_id ->
        [none] { "" }
        [double-ones] { " " }(double 1s: it fails)
       *[other] { " " }({ $doubles })
    }{ $modifier ->
        [0] { "" }
       *[other] { " " }(with { SIGNED($modifier) })
    }{ $cost ->
        [0] { "" }
       *[other] { " " }· MP −{ $cost } → **{ $mp }**
    }
    .closed =
        { $doubles_id ->
            [double-ones] The spell fails.
           *[other] { "" }
        }
    .headline = { $fighter } casts { $means } on { $targets }
    .ruling = Recalled and unconfirmed, so each is a setting: what divides a spell's cost, the price of expansion, what resisting takes off the key, and whether weapon spells add.
event-opposed =
    { $fighter }: { $how } **{ $total }**{ $doubles_id ->
        [none] { "" }
       *[other] { " " }({ $doubles })
    }{ $how_id ->
        [evasion] { "" }
       *[other] { $held ->
                [yes] , resisted
               *[other] { "" }
            }
    }
    .closed =
        { $how_id ->
            [evasion] { "" }
           *[other] { $held ->
                    [yes] { $fighter } resists.
                   *[other] { "" }
                }
        }
    .ruling = Double 6s on both sides are a tie, and a tie is the defender's.
event-struck =
    { $fumbled ->
        [yes] Double 1s on the rating: no damage.
       *[other] Strike **{ $total }**{ $criticals ->
                [0] { "" }
                [1] , **critical**
               *[other] , **critical ×{ $criticals }**
            }
    }
event-wounded =
    { $stopped ->
        [0] { $armour_failed ->
                [yes] Double 1s on the armour roll.
                    { "" }
               *[other] { "" }
            }{ $amount ->
                [0] { "" }
               *[other] { $fighter }:{ " " }
            }
       *[other] { $fighter }: { $force } − { $stopped } = **{ $amount }**{ $amount ->
                [0] { "" }
               *[other] { " " }·{ " " }
            }
    }{ $amount ->
        [0] { "" }
       *[other] LP { $before } → **{ $after }**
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
event-healed = { $fighter }: LP { $before } → **{ $after }**
    .headline = { $fighter } regains { $amount }
    .headline-closed = { $fighter } is healed
event-reeled = { "" }
event-troubled =
    .headline = { $fighter } is in { $trouble }
    .note = { $fighter }'s checks are now at −{ $penalty }.
    .ruling = Both checks after a hit use the modifiers that were held before it.
event-stance-lost = { $fighter }'s stance ({ $stance }) ends.
event-recovered =
    .headline = { $fighter } recovers from { $trouble }
event-fell =
    .headline =
        { $dead ->
            [yes] { $fighter } dies
           *[other] { $fighter } is out
        }
event-woke = { $fighter } comes round, and acts from the next round.
event-slept = { $fighter } sleeps: MP { $before } → **{ $after }**
    .closed = { $fighter } is rested.
    .ruling = That six hours' sleep restores all MP is recalled and unconfirmed.
event-aided =
    .headline = { $fighter } gives { $target } first aid
    .ruling = That first aid takes 10 minutes and wakes at 1 LP is recalled and unconfirmed. That it needs no roll is our ruling.
event-untreated = { $fighter } is untreated, and makes a death check for each hour that passes.

## Checks that are told

rolled-knockback = { $fighter }'s knockback check: { $total } against { $target }, { $outcome }.
    .closed = { $fighter }'s knockback check: { $outcome }.
rolled-shock = { $fighter }'s shock check: { $total } against { $target }, { $outcome }.
    .closed = { $fighter }'s shock check: { $outcome }.
rolled-knockback-recovery = { $fighter }, out of knockback: { $total } against { $target }, { $outcome }.
    .closed = { $fighter }, out of knockback: { $outcome }.
    .ruling = Each target falls from its own round, and the highest at present is used.
rolled-shock-recovery = { $fighter }, out of shock: { $total } against { $target }, { $outcome }.
    .closed = { $fighter }, out of shock: { $outcome }.
    .ruling = Each target falls from its own round, and the highest at present is used.
rolled-death = { $fighter }'s death check: { $total } against { $target }, { $outcome }.
    .closed = { $fighter }'s death check: { $outcome }.
    .ruling = The death check's target is recalled and unconfirmed. After a pulled blow, only double 1s kill.
