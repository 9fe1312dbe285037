## The cost and the warning that follow an action's name

price =
    { " " }· { $cost }{ $provokes ->
        [yes] { " " }⚠ provokes
       *[other] { "" }
    }
odds =
    { $known ->
        [yes] { $chance }%
       *[other] 2D{ SIGNED($bonus) }
    }
spell-odds =
    { $rolls ->
        [yes] { " " }{ odds }
       *[no] { "" }
    }
spell-figures =
    { $rolls ->
        [yes] { odds }
       *[no] no roll
    }{ $at_once ->
        [yes] { "" }
       *[no] { " " }·{ " " }{ cost-in-actions }
    }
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
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = One blow, with no penalty.
verb-quick-attack = Quick attack
    .menu = { verb-quick-attack }{ price }
    .button = { CAPITAL($kind) }: { $target } { odds }{ price }
    .closed = { CAPITAL($kind) }: { $target }{ price }
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = −2 to hit, once a round.
verb-charge = Charge
    .menu = { verb-charge }{ price }
    .button = { CAPITAL($kind) }: { $target } { odds }{ price }
    .closed = { CAPITAL($kind) }: { $target }{ price }
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = −2 to hit, and Body again to damage. You end in the front row.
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
    .figures = { odds }{ price }
    .figures-metres = { "" }
    .hint = Once a round. From rear to rear it needs a line of fire.
verb-reload = Reload
    .menu = { verb-reload }{ price }
    .button = Reload { $weapon }{ price }
verb-secure-line = Secure a line
    .menu = { verb-secure-line }{ price }
    .button = Secure a line to { $target }{ price }
verb-cast = Cast
    .menu = { verb-cast }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = Cast { $which }{ price }
    .figures = { spell-figures }
    .figures-which = { cost-in-actions }
    .figures-target = { odds }
    .hint = A cost of 3 or more spans rounds.
verb-use-item = Use an item
    .menu = { verb-use-item }{ price }
    .button = { $which } → { $target }{ spell-odds }{ spell-price }
    .closed = Use { $which }{ price }
    .figures = { spell-figures }
    .figures-which = { cost-in-actions }
    .figures-target = { odds }
    .hint = It must be within easy reach.
verb-intercept = Intercept
    .menu = { verb-intercept }{ price }
    .hint = Until your next turn, you act first against a melee attack.
verb-guard = Guard
    .menu = { verb-guard }{ price }
verb-brace = Brace
    .menu = { verb-brace }{ price }
verb-catch-breath = Catch breath
    .menu = { verb-catch-breath }{ price }
verb-finish = Finishing blow
    .menu = { verb-finish }{ price }
    .button = Finish { $target }{ price }
verb-stand-up = Stand up
    .menu = { verb-stand-up }{ price }
verb-stand-up-in-haste = Stand in haste
    .menu = { verb-stand-up-in-haste }{ price }
verb-move = Move
    .menu = { verb-move }{ price }
    .button =
        Move { $how_id ->
            [row] to the { $row }
            [ally] to join { $towards }
           *[other] against { $towards }
        }{ price }
    .hint = Leaving your unit needs the GM's approval.
verb-full-move = Full move
    .menu = { verb-full-move }{ price }
    .button =
        Full move { $how_id ->
            [row] to the { $row }
            [ally] to join { $towards }
           *[other] against { $towards }
        }{ price }
    .hint = Leaving your unit needs the GM's approval.
verb-take-cover = Take cover
    .menu = { verb-take-cover }{ price }
    .hint = Breaks every line of fire on you. An obstacle, if the GM agrees, also protects.
verb-draw = Draw
    .menu = { verb-draw }{ price }
    .button = Draw { $weapon }{ price }
verb-stow = Stow
    .menu = { verb-stow }{ price }
    .button = Stow { $weapon }{ price }
verb-drop = Drop
    .menu = { verb-drop }{ price }
    .button = Drop { $weapon }{ price }
verb-pick-up = Pick up
    .menu = { verb-pick-up }{ price }
    .button = Pick up { $weapon }{ price }
verb-pick-up-in-haste = Pick up in haste
    .menu = { verb-pick-up-in-haste }{ price }
    .button = Pick up { $weapon } in haste{ price }
verb-delay = Delay
    .menu = { verb-delay }{ price }
verb-bide = Bide
    .menu = { verb-bide }{ price }
verb-flee = Flee
    .menu = { verb-flee }{ price }
verb-other = Something else
    .menu = Something else · the GM's price
    .hint = You say what it is in words, and the GM sets its cost.
verb-continue = Continue
    .menu =
        Continue{ $action_id ->
            [reload] { " " }reloading
            [cast] { " " }casting
           *[other] { "" }
        }{ price }
verb-end-turn = End turn
cost-in-actions =
    { $cost } actions{ $provokes ->
        [yes] { " " }⚠ provokes
       *[other] { "" }
    }

## Answers

verb-respond = Intercept
verb-keep-waiting = Keep waiting
verb-opportunity-attack = Opportunity attack
    .button = Attack { $target } { odds }
    .closed = Attack { $target }
    .figures = { odds }
verb-let-pass = Let it pass
verb-step-up = Step up
verb-stay-back = Stay back
verb-nobody-will = GM: nobody will
verb-allow = Allow it
verb-forbid = Don't allow it
verb-set-cost = Set the cost
    .button =
        Costs { $cost }{ $provokes ->
            [yes] { " " }⚠ provokes
           *[other] { "" }
        }
