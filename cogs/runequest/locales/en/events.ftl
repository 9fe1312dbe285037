## The round

event-ranks-began =
    .headline = Round { $round }
event-declared =
    -# { $rank ->
        [0] { "" }
       *[other] SR { $rank }:{ " " }
    }{ $fighter } → { $target }, { $weapon }{ $option_id ->
        [none] { "" }
       *[other] , { $option }
    }{ $situations_count ->
        [0] { "" }
       *[other] , { $situations }
    }
    .closed =
        -# { $fighter } → { $target }, { $weapon }{ $option_id ->
            [none] { "" }
           *[other] , { $option }
        }{ $situations_count ->
            [0] { "" }
           *[other] , { $situations }
        }
event-bookkeeping-began = { "" }
event-pushed =
    { $level_id ->
        [failure] { $fighter } is too tired to act this round.
        [fumble] { $fighter } tries to push on, and collapses.
       *[other] { $fighter } pushes on through the fatigue{ $restored ->
                [0] { "" }
               *[other] , and gets { $restored } FP back
            }.
    }
    .closed =
        { $level_id ->
            [failure] { $fighter } is too tired to act this round.
            [fumble] { $fighter } tries to push on, and collapses.
           *[other] { "" }
        }

## An exchange

event-attack-lost =
    { $fighter } loses the attack: { $reason_id ->
        [weapon-gone] the weapon cannot be used
        [not-loaded] the weapon is not loaded
        [no-ammunition] nothing is left to shoot or throw
        [too-late] that part of the split falls past SR 10
        [cannot-see] they cannot see
        [sprinting] they are moving too fast
        [target-fallen] the target has fallen
        [closed-in] the foe is too close for that weapon
        [no-opening] the foe gave no opening
        [feint] the feint failed
        [condition] their condition forbids it
        [surprised] surprise puts it past SR 10
        [knocked-back] they were knocked back
       *[other] a fumble cost it
    }.
event-feinted =
    { event-feinted.closed }{ $penalty ->
        [0] { "" }
       *[other] { " " }The defence is at −{ $penalty }%.
    }
    .closed =
        { $fighter }'s feint { $level_id ->
            [critical] works **perfectly**
            [special] works well
            [success] fools nobody, but the attack goes on
            [fumble] is **fumbled**
           *[other] fails
        }.
event-attacked =
    { attack-outcome }: rolled { $roll }, needed { $chance }{ $modifier ->
        [0] { "" }
       *[other] { " " }(with { SIGNED($modifier) })
    }.
    .closed =
        { $level_id ->
            [failure] { "" }
           *[other] { attack-outcome }.
        }
    .ruling = Flat modifiers are added first, then all factors, and the chance is rounded up once.
attack-outcome =
    { $level_id ->
        [failure] The { $weapon } attack fails
        [fumble] { $fighter } **fumbles** with the { $weapon }
        [critical] { $fighter } hits **critically** with the { $weapon }
        [special] { $fighter } lands a **special** with the { $weapon }
       *[other] { $fighter }'s { $weapon } attack succeeds
    }{ $option_id ->
        [none] { "" }
       *[other] { " " }({ $option })
    }
event-defended =
    { $moot ->
        [yes] { "" }
       *[other] { defence-outcome }: rolled { $roll }, needed { $chance }{ $modifier ->
                [0] { "" }
               *[other] { " " }(with { SIGNED($modifier) })
            }.
    }
    .closed =
        { $moot ->
            [yes] { "" }
           *[other] { defence-outcome }.
        }
defence-outcome = { $fighter }'s { $defence } { level-outcome }
level-outcome =
    { $level_id ->
        [critical] is **critical**
        [special] is a **special**
        [success] succeeds
        [fumble] is **fumbled**
       *[other] fails
    }
event-defence-lost = A fumble costs { $fighter } this { $defence }.
event-unharmed =
    .headline =
        { $how_id ->
            [dodged] { $target } dodges { $fighter }
            [parried] { $target } parries { $fighter }
            [intercepted] { $target } intercepts { $fighter }
            [grazed] { $fighter } only grazes { $target }
           *[other] { $fighter } misses { $target }
        }
event-damage-dealt = The blow does { $amount } { $kind } damage.
event-absorbed = { $damage } damage − { $stopped } on the { $weapon } = **{ $passed }**
event-weapon-worn =
    { event-weapon-worn.what }: AP { $before } → **{ $after }**
    .closed = { event-weapon-worn.what }.
    .what =
        { $fighter }'s { $weapon } is { $broken ->
            [yes] **destroyed**
           *[other] damaged
        }{ $by_parry ->
            [yes] { " " }by the parry
           *[other] { "" }
        }
event-weapon-dropped = { $fighter } drops the { $weapon }.
event-fumbled =
    { $fighter } { $result_id ->
        [lose-attacks] loses the next { $amount ->
                [one] attack
               *[other] { $amount } attacks
            }
        [lose-parry] loses the next parry
        [lose-dodge] loses the next dodge
        [lose-attacks-and-parries] loses the next { $amount } of both attacks and parries
        [armour-falls] loses the armour on the { $location }
        [floored] falls, cannot parry this round, and can get up in { fumble-rounds }
        [twisted-ankle] twists an ankle: half MV for { fumble-rounds }
        [blurred-vision] cannot see well: −25% to attack and parry until after { fumble-rounds } out of melee
        [dimmed-vision] can hardly see: −50% to attack and parry until after { fumble-rounds } out of melee
        [blocked-vision] cannot see: no attack or parry until after { fumble-rounds } out of melee
        [distracted] is distracted: foes have +25% next round
        [item-dropped] drops the weapon, out of reach for { fumble-rounds }
        [item-flies] flings the weapon { $amount } m
        [item-breaks] shatters the weapon
        [wide-open] is wide open
        [hits-self] hits themself
        [hits-friend] hits a friend
       *[other] rolls { $amount } more fumbles
    }.
    .closed =
        { $result_id ->
            [armour-falls] { $fighter } loses the armour on the { $location }.
            [floored] { $fighter } falls.
            [twisted-ankle] { $fighter } twists an ankle.
            [item-dropped] { $fighter } drops the weapon.
            [item-flies] { $fighter } flings the weapon away.
            [item-breaks] { $fighter } shatters the weapon.
            [wide-open] { $fighter } is wide open.
            [hits-self] { $fighter } hits themself.
            [hits-friend] { $fighter } hits a friend.
            [distracted] { $fighter } is distracted.
            [blurred-vision] { $fighter } has trouble seeing.
            [dimmed-vision] { $fighter } has trouble seeing.
            [blocked-vision] { $fighter } has trouble seeing.
           *[other] { "" }
        }
fumble-rounds =
    { $amount ->
        [one] 1 round
       *[other] { $amount } rounds
    }
event-knocked-back =
    { $fighter } is knocked back { $metres } m{ $fell ->
        [yes] { " " }and goes down{ $fall_metres ->
                [0] { "" }
               *[other] , as in a fall of { $fall_metres } m
            }
       *[other] { " " }and stays up
    }.
    .closed =
        { $fighter } is knocked back{ $fell ->
            [yes] { " " }and goes down
           *[other] { "" }
        }.
    .ruling = Knockback counts damage before parry and armour, in whole metres.
event-fell = { $fighter } falls { $metres } m.
    .closed = { $fighter } falls.
event-closed =
    { $inside ->
        [yes] { $fighter } closes in on { $target }.
       *[other] { $fighter } is no longer inside { $target }'s guard.
    }

## Wounds

event-armour-held = { $damage } damage − { $armour } armour = **0**
    .headline = { $fighter }'s armour holds on the { $location }
event-wounded =
    { $armour ->
        [0] { "" }
       *[other] { $damage } damage − { $armour } armour = **{ $amount }**
            { "" }
    }{ CAPITAL($location) } { $before } → **{ $after }** · HP { $hp_before } → **{ $hp_after }**
    .headline =
        { $fighter } takes { $amount } in the { $location }
        { CAPITAL($grade) }{ $bleeding ->
            [yes] , bleeding
           *[other] { "" }
        }
    .headline-closed = { $fighter } takes a { $grade } in the { $location }
event-hurt = HP { $hp_before } → **{ $hp_after }**
    .headline = { $fighter } takes { $amount }
    .headline-closed = { $fighter } is hurt
event-hampered =
    { $useless ->
        [yes] The { $location } is useless.
       *[other] { $region_id ->
                [head] { $fighter } is dazed: all actions are halved.
                [chest] { $fighter } is knocked down: physical skills are halved.
                [abdomen] { $fighter } sinks to their knees: Dodge and movement are halved.
                [wing] The { $location } hangs weakly.
                [tail] Blows with the { $location } are halved.
                [arm] Actions with that arm are halved.
               *[other] { $fighter }'s Dodge and movement are halved.
            }
    }
event-limb-ruined =
    { $how_id ->
        [numbed] The { $location } goes numb.
        [broken] A bone breaks in the { $location }.
       *[other] { "" }
    }
    .headline =
        { $how_id ->
            [severed] The { $location } is severed
            [crippled] The { $location } is crippled
           *[other] { "" }
        }
event-maimed = { $fighter } is maimed: { $characteristic } falls to **{ $value }** for good.
    .closed = { $fighter } is maimed.
event-fatigued =
    FP { $before } → **{ $after }**{ $penalised ->
        [yes] : { $after }% to attack and defend
       *[other] { "" }
    }
event-bleeding-began =
    .note = The { $location } bleeds, and needs a roll of { $chance }% at each round's end.
    .note-closed = The { $location } bleeds.
event-bled =
    { "" }**{ $fighter }**'s { $location } { $course_id ->
        [stops] **stops bleeding**
        [seeps] bleeds a little
        [flows] bleeds: **−{ $lost } HP**
        [flows-and-stops] bleeds, and then stops: **−{ $lost } HP**
       *[other] { $level_id ->
                [critical] **stops bleeding**
                [special] **stops bleeding**
                [success] bleeds a little
               *[other] bleeds: **−{ $lost } HP**
            }
    }{ $constitution_lost ->
        [0] { "" }
       *[other] , −{ $constitution_lost } CON
    }
    -# rolled { $roll }, needed { $chance } · HP { $hp } · FP { $fp }
    .note-closed =
        { $course_id ->
            [stops] { $fighter }'s { $location } stops bleeding.
            [seeps] { "" }
            [flows] { $fighter }'s { $location } bleeds heavily.
            [flows-and-stops] { $fighter }'s { $location } stops bleeding.
           *[other] { $level_id ->
                    [critical] { $fighter }'s { $location } stops bleeding.
                    [special] { $fighter }'s { $location } stops bleeding.
                    [success] { "" }
                   *[other] { $fighter }'s { $location } bleeds heavily.
                }
        }
event-passed-out =
    .headline = { $fighter } falls unconscious
event-woke =
    .headline = { $fighter } comes round
event-heroic =
    { $began ->
        [yes] { "" }
       *[other] { $fighter } is no longer heroic.
    }
    .headline =
        { $began ->
            [yes] { $fighter } fights on, heroic
           *[other] { "" }
        }
event-died =
    .headline =
        { $fighter } { $cause_id ->
            [blow] is killed outright
            [shock] dies of system shock
            [disease] dies of disease
           *[other] dies
        }
event-death-clock-set = { $fighter } will die at the end of round { $round } unless healed above 0.
    .closed = { $fighter } is dying.

## Stuck weapons

event-stuck = The { $weapon } sticks in { $fighter }'s { $location }.
event-pulled =
    { $fighter } { $freed ->
        [yes] gets the { $weapon } out
       *[other] cannot get the { $weapon } out
    }.

## Other deeds, and recovery

event-task-began =
    { "" }**{ $fighter }** { $chore_id ->
        [stand] gets up
        [pick-up] picks up the { $weapon }
        [draw] draws the { $weapon }
        [cast] acts: { $text }{ $magic_points ->
                [0] { "" }
               *[other] { " " }({ $magic_points } MP)
            }
        [first-aid] gives First Aid to { task-target }
        [staunch] tends { task-target }
        [close-in] steps in on { $target }
        [break-away] shakes off { $target }
       *[other] pulls at the weapon in { task-target }
    }.
    .closed =
        { "" }**{ $fighter }** { $chore_id ->
            [stand] gets up
            [pick-up] picks up the { $weapon }
            [draw] draws the { $weapon }
            [cast] acts: { $text }
            [first-aid] gives First Aid to { task-target }
            [staunch] tends { task-target }
            [close-in] steps in on { $target }
            [break-away] shakes off { $target }
           *[other] pulls at the weapon in { task-target }
        }.
task-target =
    { $on_self ->
        [yes] themself
       *[other] { $target }
    }
event-task-lost =
    { $fighter } can no longer { $chore_id ->
        [stand] get up
        [pick-up] pick the weapon up
        [draw] draw the weapon
        [first-aid] give First Aid
        [staunch] stop the bleeding
        [wrench] wrench the weapon out
        [ease-out] ease the weapon out
        [close-in] close in
        [break-away] break away
        [rouse] wake the sleeper
        [spirit-combat] attack in spirit combat
       *[other] do what they declared
    }.
event-load-shifted =
    { $fighter } { $dropped ->
        [yes] drops
       *[other] takes up
    } the load: FP **{ $fp }**.
    .closed =
        { $fighter } { $dropped ->
            [yes] drops
           *[other] takes up
        } the load.
event-aid-continues = First Aid goes on ({ $rounds_done } of 5 rounds).
event-healed =
    { $location_id ->
        [none] { "" }
       *[other] { CAPITAL($location) } **{ $after }** ·{ " " }
    }HP **{ $hp }**
    .headline =
        { $fighter } regains { $amount ->
            [0] nothing
           *[other] { $amount }
        }{ $location_id ->
            [none] { "" }
           *[other] { " " }in the { $location }
        }
    .headline-closed = { $fighter } is healed
event-treated = { $fighter }'s { $location } is treated: bleeding and shock stop.
    .ruling = Any successful First Aid, or any magical healing, counts as treatment.
event-untreated =
    { "" }**{ $fighter }** { $trouble_id ->
        [doomed] is at 0 HP or less, and **will die**
        [dying] is at 0 HP or less; resting skips the shock rolls
        [bleeding] has a wound that bleeds or causes shock; resting skips those rolls
        [impaled] still has a weapon stuck in them
       *[other] has wounds that First Aid could still help (`/rq aid`)
    }.
event-rested =
    .headline =
        { $days ->
            [0] The party rests a while
            [one] The party rests for a day
           *[other] The party rests for { $days } days
        }
    .ruling = Rest stops bleeding and shock unrolled, and rolls for each night of eight hours and each week, which fights do not start afresh.
event-recovered =
    { "" }**{ $fighter }** rests: HP { $hp_before } → **{ $hp_after }**/{ $max_hp }{ $constitution_regained ->
        [0] { "" }
       *[other] { " " }· CON { SIGNED($constitution_regained) }
    }{ $still_wounded_count ->
        [0] { "" }
       *[other] { " " }· still wounded: { $still_wounded }
    }{ $will_not_heal_count ->
        [0] { "" }
       *[other] { " " }· will not heal: { $will_not_heal }
    }
    .closed = { $fighter } rests.
event-build-noted =
    .note =
        { $fighter }: { $matter_id ->
            [balanced] SIZ was traded for STR, so that the body can carry itself
            [too-heavy] SIZ is 8 or more above STR, and the GM decides what follows
           *[other] SIZ is more than 4 from its original value, which is beyond training
        }.

## Rolls that are told, and the rulings behind others

rolled-shock =
    { "" }**{ $fighter }** { $outcome_id ->
        [failure] **succumbs to** system shock
        [fumble] **succumbs to** system shock
       *[other] survives system shock
    }: rolled { $total }, needed { $target }.
    .ruling = There is one shock roll a round however many causes, and shock from a wound lasts until it is treated.
rolled-upkeep =
    { "" }**{ $fighter }** { $outcome_id ->
        [failure] cannot keep going
        [fumble] cannot keep going
       *[other] stays heroic
    }: rolled { $total }, needed { $target }.
    .ruling = The heroic roll takes the place of that round's shock roll, so failing it never kills.
roll-outcome =
    { $outcome_id ->
        [critical] is **critical**
        [special] is a **special**
        [success] succeeds
        [fumble] is **fumbled**
       *[other] fails
    }
rolled-stun = { $fighter }'s roll to stay conscious { roll-outcome }: rolled { $total }, needed { $target }.
rolled-pain = { $fighter }'s roll against the pain { roll-outcome }: rolled { $total }, needed { $target }.
    .closed = { $fighter }'s roll against the pain { roll-outcome }.
rolled-first-aid = { $fighter }'s First Aid { roll-outcome }: rolled { $total }, needed { $target }.
    .closed = { $fighter }'s First Aid { roll-outcome }.
rolled-bleeding =
    .ruling = Bleeding is rolled at each round's end, and a failure costs a tenth of maximum hit points.
rolled-pierce =
    .ruling = The piercing roll is one pool, spent first on a parrying item and then on armour.
rolled-maiming =
    .ruling = A 4 costs CON in the chest or abdomen, and nothing elsewhere.
rolled-fumble =
    .ruling = One fumble table, from a related edition, serves every kind of fumble.
rolled-fall =
    .ruling = A fall is a crushing blow on one location, and armour counts.
rolled-tearing =
    .ruling = Damage from a stuck weapon is its own dice halved, past armour.
event-let-in = { $target }'s fumble lets { $fighter }'s blow in.
event-strained =
    { "" }**{ $fighter }** { $deed_id ->
        [move] moves
       *[other] attacks
    } with a weapon stuck in them.
event-flinched = The pain costs { $fighter } the action.
