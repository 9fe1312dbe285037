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
plan-spell =
    { $spell } → { $targets }{ $rank ->
        [0] { "" }
       *[other] { " " }(SR { $rank })
    }
plan-some-spell = casts a spell
status-spell = { $spell } { $known } ({ $school }, { $chance }%): { $text }
status-innate = { $spell } { $points }: { $text }
event-spell-cast =
    { "" }**{ $fighter }** casts { $power } { $points } on { $targets }: { $level }. Rolled { $roll }, needed { $chance }. MP −{ $cost } → **{ $mp }**
    .closed = { "" }**{ $fighter }** casts { $power } on { $targets }: { $level }.
    .headline = { $fighter } casts { $power } on { $targets }
event-spell-continues = { $fighter }'s spell runs on into the next round.
event-spell-lost = { $fighter }'s spell is not cast.
refusal-spell-used-up = There are not enough points of { $spell } left. One comes back for each day of rest.
refusal-no-weapon-for-spell = { $target } has no weapon that { $spell } can be cast on.
refusal-past-free-int = Levels of Intensity and Duration together cannot pass Free INT, which is { $limit }.
