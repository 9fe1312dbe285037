## The cost and the warning that follow an action's name

pips = { PIPS($cost, none: "(free)") }
price = { " " }{ pips }{ warning }
warning =
    { $provokes ->
        [yes] { " " }⚠ provokes
       *[other] { "" }
    }
odds =
    ({ $known ->
        [yes] { $chance }%
       *[other] { SIGNED($bonus) }
    })
hit-figure =
    { $known ->
        [yes] { $chance }%
       *[other] { SIGNED($bonus) } to hit
    }
casting-figure =
    { $known ->
        [yes] { $chance }%
       *[other] { SIGNED($bonus) } to cast
    }
spell-odds =
    { $rolls ->
        [yes] { " " }{ odds }
       *[no] { "" }
    }
spell-figures =
    { $rolls ->
        [yes] { casting-figure }
       *[no] no roll
    }{ spell-price }
spell-price =
    { $at_once ->
        [yes] { "" }
       *[no] { price }
    }

## Actions

verb-melee-attack = Melee attack
    .menu = { verb-melee-attack }{ price }
    .button =
        { $kind_id ->
            [melee-attack] Attack
           *[other] { CAPITAL($kind) }:
        } { $target } { odds }{ price }
    .closed =
        { $kind_id ->
            [melee-attack] Attack
           *[other] { CAPITAL($kind) }:
        } { $target }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 2 actions: one blow at the enemy front, with no penalty
verb-quick-attack = Quick attack
    .menu = { verb-quick-attack }{ price }
    .button = { CAPITAL($kind) }: { $target } { odds }{ price }
    .closed = { CAPITAL($kind) }: { $target }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 1 action: a blow at −2 to hit, once a round
verb-charge = Charge
    .menu = { verb-charge }{ price }
    .button = { CAPITAL($kind) }: { $target } { odds }{ price }
    .closed = { CAPITAL($kind) }: { $target }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 2 actions: run to the front; −2 to hit, +Body to damage
verb-shoot = Shoot
    .menu = { verb-shoot }{ price }
    .button =
        { $kind_id ->
            [shoot] Shoot
           *[other] { CAPITAL($kind) }:
        } { $target } { odds }{ price }
    .closed =
        { $kind_id ->
            [shoot] Shoot
           *[other] { CAPITAL($kind) }:
        } { $target }{ price }
    .figures = { hit-figure }{ price }
    .figures-metres = { "" }
    .hint = 1 action: fire a loaded weapon, once a round
verb-reload = Reload
    .menu = { verb-reload }{ price }
    .button = Reload { $weapon }{ price }
    .hint = Ready one shot, for as many actions as the weapon needs
verb-secure-line = Line of fire
    .menu = { verb-secure-line }{ price }
    .button = Line of fire to { $target }{ price }
    .hint = 1 action: lets you shoot one foe in the enemy rear
verb-cast = Cast
    .menu = { verb-cast }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = Cast { $which }{ price }
    .figures = { spell-figures }
    .figures-which = { pips }{ warning }
    .figures-target = { casting-figure }
    .hint = 2+ actions: work a spell; foes engaged with you may strike
verb-use-item = Use an item
    .menu = { verb-use-item }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = Use { $which }{ price }
    .figures = { spell-figures }
    .figures-which = { pips }{ warning }
    .figures-target = { casting-figure }
    .hint = 2+ actions: use a potion, a wand or the like
verb-intercept = Intercept
    .menu = { verb-intercept }{ price }
    .hint = 2 actions: wait, and act first if you are attacked in melee
verb-guard = Guard
    .menu = { verb-guard }{ price }
    .hint = 2 actions: +2 to evasion until your next turn
verb-brace = Brace
    .menu = { verb-brace }{ price }
    .hint = 2 actions: +2 on every save until your next turn
verb-catch-breath = Catch breath
    .menu = { verb-catch-breath }{ price }
    .hint = 2 actions: shed some fatigue, but no wounds
verb-finish = Finishing blow
    .menu = { verb-finish }{ price }
    .button = Finish { $target }{ price }
    .hint = 2 actions: kill an unconscious foe, with no roll
verb-stand-up = Stand up
    .menu = { verb-stand-up }{ price }
    .hint = 2 actions: get up safely
verb-stand-up-in-haste = Stand in haste
    .menu = { verb-stand-up-in-haste }{ price }
    .hint = 1 action: get up, but engaged foes may strike
verb-move = Move
    .menu = { verb-move }{ price }
    .button =
        Move { $how_id ->
            [row] to the { $row }
            [ally] to join { $towards }
           *[other] against { $towards }
        }{ price }
    .hint = 1 action: change row, or unit if the GM agrees
verb-full-move = Full move
    .menu = { verb-full-move }{ price }
    .button =
        Full move { $how_id ->
            [row] to the { $row }
            [ally] to join { $towards }
           *[other] against { $towards }
        }{ price }
    .hint = 2 actions: a move of twice the distance
verb-take-cover = Take cover
    .menu = { verb-take-cover }{ price }
    .hint = 1 action: break every line of fire on you
verb-draw = Draw
    .menu = { verb-draw }{ price }
    .button = Draw { $weapon }{ price }
    .hint = 1 action, or 0 by feat: take a stowed weapon in hand
verb-stow = Stow
    .menu = { verb-stow }{ price }
    .button = Stow { $weapon }{ price }
    .hint = 1 action: put a weapon away, to draw again later
verb-drop = Drop
    .menu = { verb-drop }{ price }
    .button = Drop { $weapon }{ price }
    .hint = Let it fall for no action; picking it up costs 1 or 2
verb-pick-up = Pick up
    .menu = { verb-pick-up }{ price }
    .button = Pick up { $weapon }{ price }
    .hint = 2 actions: safely take something from the ground
verb-pick-up-in-haste = Pick up in haste
    .menu = { verb-pick-up-in-haste }{ price }
    .button = Pick up { $weapon } in haste{ price }
    .hint = 1 action: snatch it up, but engaged foes may strike
verb-delay = Delay
    .menu = { verb-delay }{ price }
    .hint = Act later, for no action; your initiative stays lower
verb-bide = Bide
    .menu = { verb-bide }{ price }
    .hint = 2 actions: do nothing now, and go early from next round
verb-flee = Flee
    .menu = { verb-flee }{ price }
    .hint = 2 actions: leave the fight; engaged foes may strike first
verb-other = Something else
    .hint = Say what you do, and the GM sets its cost
verb-continue = Continue
    .menu =
        Continue{ $action_id ->
            [reload] { " " }reloading
            [cast] { " " }casting
           *[other] { "" }
        }{ price }
    .hint = Spend your actions on what you left unfinished
verb-end-turn = End turn
    .hint = Stop here, and lose any action that is left

## Answers

verb-respond = Intercept
    .hint = Take your response before the blow; the intercept ends
verb-keep-waiting = Keep waiting
    .hint = Let this attack come, and keep the intercept for another
verb-opportunity-attack = Opportunity attack
    .button = Attack { $target } { odds }
    .closed = Attack { $target }
    .figures = { hit-figure }
    .hint = Free: one blow with no penalty; limited in each round
verb-let-pass = Let it pass
    .hint = Hold back, and keep your opportunity attack for later
verb-step-up = Step up
    .hint = Free: go to the front, where melee can reach you
verb-stay-back = Stay back
    .hint = Leave it to others; if too few go, the whole rear must
verb-nobody-will = GM: nobody will
    .hint = The GM answers for all: the whole rear becomes front
verb-allow = Allow it
    .hint = The move or the cover goes ahead, at its usual cost
verb-forbid = Don't allow it
    .hint = It does not happen, and no action is spent
verb-set-cost = Set the cost
    .button = Costs { $cost }{ warning }
    .hint = Say how many actions it takes; 3 or more span rounds
