## The ready-made powers

term-bladesharp = Bladesharp
term-bludgeon = Bludgeon
term-protection = Protection
term-shimmer = Shimmer
term-countermagic = Countermagic
term-heal-spell = Heal
term-disruption = Disruption
term-demoralize = Demoralize
    .aliases = Demoralise
term-befuddle = Befuddle
term-fanaticism = Fanaticism
term-fireblade = Fireblade
term-firearrow = Firearrow
term-speedart = Speedart
term-dispel-magic = Dispel Magic
term-strength-spell = Strength
term-vigor = Vigor
    .aliases = Vigour
term-coordination = Coordination
term-mobility = Mobility
term-slow = Slow
term-dullblade = Dullblade
term-ironhand = Ironhand
term-shield-spell = Shield
term-true-weapon = True Weapon
    .aliases = Truesword
term-lightning = Lightning
term-sever-spirit = Sever Spirit
term-heal-wound = Heal Wound
term-dismiss-magic = Dismiss Magic
term-damage-boosting = Damage Boosting
term-venom = Venom
term-enhance-str = Enhance STR
term-enhance-dex = Enhance DEX
term-diminish-str = Diminish STR
term-diminish-dex = Diminish DEX
term-poison = Poison

## Casting

term-known = points known
term-school = school
term-spirit = spirit magic
    .aliases = spirit
term-divine = divine magic
    .aliases = divine
term-sorcery = sorcery
term-cost = cost
term-fits = fits
term-edged = edged
term-blunt = blunt
term-spent = points used
term-points = points
term-boost = extra MP against wards
term-more = declare more after it
term-intensity = Intensity
term-duration = Duration
term-flame = flame
term-weapon-dice = weapon dice
term-death = death
term-poisoning = poisoning
term-casting = casting
term-overcoming = overcoming the resistance
term-concentration = concentration
term-failure-costs-mp = a failed spell costs MP
term-surprise-ranks = ranks lost to surprise
term-weapon-spell = weapon spell
term-missile-spell = missile spell
term-defence-spell = defence spell
term-mood-spell = mood spell
term-shaman = Shaman
verb-cast-spell = Cast a spell
    .button = { $spell } → { $target }, { $chance }%, { $cost } MP
    .closed = { $spell } → { $target }
    .figures = { $chance }%, { $cost } MP, SR { $rank }
    .confirm = { $spell } would fall on a friend. Cast it anyway?
    .hint = Cast a spell from your sheet for one action. Each MP that it costs makes it a rank later.
plan-spell =
    { $spell } → { $targets }{ $rank ->
        [0] { "" }
       *[other] { " " }(SR { $rank })
    }
    .runs-on = { $spell } → { $targets } (runs on past this round)
plan-some-spell = casts a spell
status-spell = { $spell } { $known } ({ $school }, { $chance }%): { $text }
status-innate = { $spell } { $points }: { $text }
event-spell-cast =
    The casting { level-outcome }: rolled { $roll }, needed { $chance }.
    .headline =
        { $level_id ->
            [failure] { $fighter } fails to cast { $power }
            [fumble] { $fighter } fumbles { $power }
           *[other] { $fighter } casts { $power } on { spell-targets }
        }
    .note =
        { $power } { $points } · { $cost ->
            [0] no MP spent
           *[other] { $cost } MP spent{ $stored ->
                    [0] { "" }
                   *[other] { " " }({ $stored } from store)
                }, { $mp } left
        }
spell-targets =
    { $on_self ->
        [yes] themself
       *[other] { $targets }
    }
event-spell-continues = { $fighter }'s spell runs on into the next round.
event-spell-lost =
    { $fighter }'s spell is not cast: { $reason_id ->
        [hurt] the wound broke their concentration
        [down] they are down
        [asleep] they are asleep
        [held] they cannot move
        [silenced] they cannot speak
        [pacified] they cannot bring themselves to attack
        [resting] they have to rest
        [too-late] its rank passed while they could not act
        [no-target] its target has fallen or gone
        [no-magic-points] too few MP are left
        [used-up] too few of its points are left
        [unknown] it is no longer on their sheet
       *[other] they are unable to cast it
    }.
    .closed =
        { $reason_id ->
            [no-magic-points] { $fighter }'s spell is not cast: they are unable to cast it.
            [used-up] { $fighter }'s spell is not cast: they are unable to cast it.
           *[other] { event-spell-lost }
        }
refusal-spell-used-up = There are not enough points of { $spell } left. A priest regains one for each day of rest.
refusal-no-weapon-for-spell = { $target } has no weapon that { $spell } can be cast on.
refusal-past-free-int = Levels of Intensity and Duration together cannot pass Free INT, which is { $limit }.

## Barriers and paralysis

term-spirit-screen = Spirit Screen
term-spirit-block = Spirit Block
term-damage-resistance = Damage Resistance
term-spell-resistance = Spell Resistance
term-palsy = Palsy
term-neutralize-magic = Neutralize Magic
    .aliases = Neutralise Magic
term-damage-barrier = damage barrier
term-spell-barrier = spell barrier
term-spirit-defence = spirit defence
    .aliases = spirit defense
term-paralysis = paralysis
term-stored-mp = stored MP
    .aliases = crystal
term-stored-mp-spent = stored MP spent
figures-stored-mp = stored MP { $mp }/{ $max }
event-blow-turned = Magic turns the blow, and { $fighter } is unharmed.
event-paralysed =
    { $took_hold ->
        [yes] { $fighter }'s { $location } is **paralysed**.
       *[other] The spell is too weak to paralyse { $fighter }'s { $location }.
    }
    .ruling = A paralysed limb is useless, a paralysed abdomen stops the legs, and a paralysed head or chest stops everything.

## How sure the facts of casting are

why-rulings = { $mark } **Gyoji's own rulings**, and what is marked as unconfirmed:
rolled-casting =
    .ruling = The chance, and spirit magic's cost and ranks, are the base game's. Unconfirmed: the Magic modifier, ENC against sorcery, divine magic's uses and ranks, what a failure costs, fainting at 0 MP, regaining MP, and how long spirit and divine spells last.
rolled-overcoming =
    .title =
        { $against_id ->
            [none] **{ $subject }** · overcoming { $fighter }'s resistance
           *[other] **{ $fighter }** · overcoming the resistance, { $subject }
        }
    .ruling = Unconfirmed: a spell is resisted with the MP that each side had before it was paid for, or with POW by the setting, and poison with CON.
rolled-concentration =
    .ruling = Unconfirmed: a caster who is hurt, or anyone whom a spirit attacks, needs a roll on INT to go on.
rolled-damage-barrier =
    .ruling = Unconfirmed: a blow must overcome Damage Resistance, and then all of it passes. Ours: it is rolled after the parry and before armour.

## Settings

setting-failure-costs-mp = Whether a failed spirit spell costs 1 MP (unconfirmed).
setting-concentration = Whether a hurt caster must roll to keep a spell (unconfirmed).
setting-surprise-ranks = The ranks that surprise adds: 3 within 3 m, and 1 at 4 to 9 m (unconfirmed).
term-resist-with = resist with
setting-resist-with = Whether spells are resisted with MP or POW (unconfirmed).
term-spirit-minutes = spirit minutes
setting-spirit-minutes = How long a spirit spell lasts (unconfirmed).
term-divine-minutes = divine minutes
setting-divine-minutes = How long a divine spell lasts (unconfirmed).
term-concentration-roll = concentration roll
setting-concentration-roll = The multiple of INT that a hurt caster rolls (unconfirmed).
term-mp-recovery-hours = MP recovery hours
setting-mp-recovery-hours = The hours of rest that restore all of POW in MP (unconfirmed).
term-divine-recovery = divine recovery
setting-divine-recovery = Whether a day of rest returns a divine point, as for a priest (unconfirmed).
term-sorcery-enc = sorcery ENC
setting-sorcery-enc = Whether ENC comes off a sorcery spell's chance (unconfirmed).
term-wards-stop-friends = wards stop friends
setting-wards-stop-friends = Whether Countermagic and Shield stop friends' spells too (unconfirmed).
term-spirits-distract = spirits distract
setting-spirits-distract = Whether a spirit's victim needs INT×3 to do anything else (unconfirmed).
term-odd-halves = odd halves
term-round-up = round up
    .aliases = up
term-round-down = round down
    .aliases = down
setting-odd-halves = How halves are rounded in category modifiers (sources differ).
