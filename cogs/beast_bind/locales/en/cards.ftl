## Verbs

verb-attack = Attack
    .button = { CAPITAL($weapon) } → { $aim } { $chance }%
    .closed = { CAPITAL($weapon) } → { $aim }
    .figures = { $weapon } { $chance }%
    .figures-weapon = { $chance }%
verb-move = Move
    .button =
        { $target_id ->
            [apart] Move apart
           *[other] Move to { $target }
        }
verb-cover = Cover
    .button = Cover { $target }
verb-wait = Wait to react
verb-pass = Pass
verb-technique = Use a technique
    .hint = The check is rolled here. If it does not say what it does, the GM applies it.
    .button = { CAPITAL($technique) } → { $aims } { $chance }%
    .closed = { CAPITAL($technique) } → { $aims }
    .figures =
        { $chance }% on the check, { $cost ->
            [0] no cost
           *[other] { $cost } humanity
        }
    .confirm = That technique would fall on your own side.
verb-revive = Revive
    .button = Revive { $target }
verb-transform = Change form
    .menu = Take { $form } form (an action)
verb-unleash = Monster form (free)
verb-call = Call out for a bond check
verb-other = Something else
    .hint = You say what it is in words, and the GM settles it.
verb-love = Give love
    .button = Give love to { $target }
verb-decline-love = No, thank you
verb-roll = Roll
verb-decline = No reaction
verb-decline-all = No, and stop asking
verb-parry = Defend
    .button =
        { CAPITAL($weapon) } { $exact ->
            [yes] { "" }
           *[other] up to{ " " }
        }{ $chance }%
    .closed = { CAPITAL($weapon) }
    .figures =
        { $exact ->
            [yes] { "" }
           *[other] up to{ " " }
        }{ $chance }%
verb-dodge = Dodge
verb-take-it = Take the hit
verb-covering = Covering
    .button = Covering { $chance }%
verb-stand-by = Stand by
verb-block = Block
verb-let-go = Let them go
verb-heed = Roll the bond check
verb-allow = Allow
verb-deny = Refuse
verb-treat = Care (this game has no bleeding by the round)
    .menu = Care
    .figures =
        { $care_id ->
            [neglected] −1 FP an hour
            [rest] +1 FP a day
            [hospital] +1D6 FP a day
           *[other] no change
        }

## A declared action

deed-attack = { $fighter } attacks { $targets } ({ $means })
deed-move =
    { $target_id ->
        [none] { $fighter } moves apart
       *[other] { $fighter } moves to { $target }
    }
deed-cover = { $fighter } covers { $target }
deed-wait = { $fighter } waits to react
deed-technique =
    { $is_aimed ->
        [yes] { $fighter } uses { $means } on { $targets }
       *[no] { $fighter } uses { $means }
    }
deed-rouse = { $fighter } wakes { $target }
deed-revive = { $fighter } revives { $target }
deed-transform = { $fighter } takes { $means } form
deed-call = { $fighter } calls out to { $target } (bond { $value })
deed-other = { $fighter }: { $text }

## Prompts

step-choosing = { $who } to act
step-window = before the dice, waiting for { $who }
step-love-offer = waiting for { $who } to answer an offer of love
step-petition = waiting for the GM's leave for { $who }
step-leaving = waiting for { $who } to block or not
step-incoming = waiting for { $who } to try Covering or not
step-defending = waiting for { $who } to defend
step-heeding = waiting for { $who } to make a bond check
ask-turn =
    { "" }**Round { $round }{ $extra ->
        [0] { "" }
       *[other] , extra action { $extra }
    }: { $who } to act**
ask-tied = Simultaneous: { $who }
ask-fallen = In false death, a character can only revive or pass.
ask-react = **{ $deed }.** Any reaction?
ask-in-answer = Cutting in on: { $deed }
ask-reaction = ⚡ First: { $deed }
ask-awaited = Waiting for: { $who }
ask-able = May cut in: { $who }
ask-roll = { $fighter } may press Roll to go ahead. After the dice it is too late to react.
with-way = { $fighter } ({ $way })
ask-love =
    { "" }**{ $giver } offers love: { $fighter }, do you cut in?**
    -# It costs you no action, and is your one interrupt this round.
ask-leave =
    { "" }**GM: do you allow this?**
    { $deed }{ $action_id ->
        [revive] { "" }
            -# Take any price with `/gm set`.
        [cover] { "" }
            -# You may refuse a waiting character for distance or the like.
       *[other] { "" }
    }
ask-block =
    { "" }**{ $fighter } is withdrawing.** { $who }: block?
    -# It is free: Body or Run, opposed.
ask-covering =
    { "" }**{ $fighter }: Covering for { $target }?**
    If it succeeds you take the hit, and nobody defends.
ask-defend =
    { "" }**{ $fighter }: defend?**{ $covers ->
        [yes] { "" }
            You are covering { $target }. A dodge lets the attack through.
       *[other] { "" }
    }
ask-blow =
    { $attacker } attacks { $target } ({ $weapon }): { $outcome_id ->
        [critical] critical,{ " " }
       *[other] { "" }
    }achievement **{ $achievement }**
    .closed =
        { $attacker } attacks { $target } ({ $weapon }){ $outcome_id ->
            [critical] : **critical**
           *[other] .
        }
ask-heed =
    { "" }**{ $fighter }: make a bond check**
    On { $value } or less you are swept along, and gain 1 love.
no-such-rule-bleed = Beast Bind has no bleeding by the round. A badly wounded human who goes untreated loses 1 FP an hour.
bleed-worsening = **{ $fighter }** is untreated, and is losing it now.
bleed-steady = **{ $fighter }** is losing nothing.
no-such-rule-shock = These rules have no shock, stun or fainting. At 0 FP comes false death or true death.
help-rules =
    Initiative is rolled once. Ties act simultaneously, and extra actions come after everyone's first.
    On your turn: `/attack`, `/bb move`, `/bb wait`, or `/act` for the rest. Checks are 2D6 at or under the target.
    When attacked, press a defence or use `/parry`.
    React before the dice by a tie, a wait or sin: `/bb cover`, `/attack`. **Wait!** holds the dice while you choose.
    On your own turn, `/bb love` buys an ally's interrupt. Each character may interrupt once a round.
    GM: `/bb place`, `/bb close`, `/gm rest`, and `/bb defaults` for the rulings that are Gyoji's own.

## The tracker and the status card

order-pass =
    { $extra ->
        [0] Order
       *[other] Extra { $extra }
    }: { $order }
group-heading =
    ▸ Group { $number }{ $distant ->
        [yes] { " " }· out of sight
       *[other] { "" }
    }
figures-points =
    FP { $rolled ->
        [yes] { $hp }/{ $max }
       *[other] not yet rolled
    } · love { $love } · sin { $sin }
status-being =
    { CAPITAL($kind) }{ $kind_id ->
        [human] { "" }
       *[other] , in { $form } form
    }
status-goal = { $goal } or less
status-needs-form = needs { $form } form
status-weapon =
    { "" }**{ $weapon }** { $text } · D { $damage }{ $attribute_id ->
        [normal] { "" }
       *[other] { " " }{ $attribute }
    } · { $reach }
status-resisted = resisted with { $ability }
status-technique = { $technique } ({ $type }) { $text }
defaults-heading =
    { "" }**Details of the base game that could not be confirmed**
    Each default is Gyoji's own. The GM changes these with `/gm settings`:
defaults-sheets =
    { "" }**On each sheet**, changed with `/gm set`
    -# Our defaults: initiative 2D6, no extra actions, false death for all but humans, and 1D6 damage. A technique adds its bonus to an ability.
defaults-sheet =
    { $fighter }: initiative { $initiative } · extra actions { $extra } · { $false_death ->
        [yes] false death
       *[other] no false death
    }

## What a duellist asks of the opponent

proposal-place =
    put { $fighter }{ $whole_group ->
        [yes] 's group
       *[other] { "" }
    } { $beside_id ->
        [none] in a new group
       *[other] beside { $beside }
    }{ $distant ->
        [yes] , out of sight
       *[other] { "" }
    }
proposal-grant = add { $count } to { $fighter }'s extra actions this round
proposal-waive = lift the limits on { $fighter }'s next action or defence
proposal-edit-area =
    have the next area attack { $inside ->
        [yes] reach
       *[other] spare
    } { $fighter }
proposal-close = close the window for reactions
proposal-new-scenario = begin a new scenario, and roll flesh and blood afresh
