## Verbs

verb-attack = Attack
    .hint = Roll 2D6 at or under your target. A hit deals the weapon's damage, less armour. Takes an action.
    .button = { CAPITAL($weapon) } → { $aim } { $chance }%
    .closed = { CAPITAL($weapon) } → { $aim }
    .figures = { $weapon } { $chance }%
    .figures-weapon = { $chance }%
verb-move = Move
    .hint = Join another group or stand apart. Foes at short range may block you. Takes an action.
    .button =
        { $target_id ->
            [apart] Move apart
           *[other] Move to { $target }
        }
verb-cover = Cover
    .hint = Face this attack in another's place, and defend if you have a technique. Takes a reaction.
    .button = Cover { $target }
verb-wait = Wait to react
    .hint = Spend your action now, to cut in on any one action before your next turn.
verb-pass = Pass
    .hint = Do nothing, and give up this turn.
verb-technique = Use a technique
    .hint = Roll a technique, which works or goes to the GM. Takes an action and any cost in humanity.
    .button = { CAPITAL($technique) } → { $aims } { $chance }%
    .closed = { CAPITAL($technique) } → { $aims }
    .figures =
        { $chance }% on the check, { $cost ->
            [0] no cost
           *[other] { $cost } humanity
        }
    .confirm = That technique would fall on your own side.
verb-revive = Revive
    .hint = Bring yourself or another back from false death, with the GM's leave. Takes an action.
    .button = Revive { $target }
verb-transform = Change form
    .hint = Change form, and with it your abilities, armour and techniques. Takes an action.
    .menu = Take { $form } form (an action)
verb-unleash = Monster form (free)
    .hint = Gain your monster form's abilities, armour and techniques. It takes no action.
verb-call = Call out for a bond check
    .hint = Make another roll a bond check, which can earn them 1 love. Takes an action and the GM's leave.
verb-other = Something else
    .hint = Say in words what you do in this minute, and the GM settles it. Takes an action.
verb-love = Give love
    .hint = Let an ally act at once, as their one interrupt this round. Costs love only if they do.
    .button = Give love to { $target }
verb-decline-love = No, thank you
    .hint = Do not cut in. The giver keeps the love, and you keep your interrupt.
verb-roll = Roll
    .hint = Go ahead, without waiting for those who could only cut in by sin or love.
verb-decline = No reaction
    .hint = Let this action go by. You keep your action, wait, sin and love.
verb-decline-all = No, and stop asking
    .hint = Pass up reactions, offers of love and Covering from now on, except when you wait to react.
verb-parry = Defend
    .hint = One free check. If it succeeds and beats the attack's achievement, you take no damage.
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
    .hint = Defend with a Dodge technique, for free. If you are covering, the attack goes on to its target.
verb-take-it = Take the hit
    .hint = Make no check, and take the damage less your armour.
verb-covering = Covering
    .hint = A free check. If it succeeds you take an ally's hit on your own armour, with no defence.
    .button = Covering { $chance }%
verb-stand-by = No Covering
    .hint = Do not try Covering, and leave your ally to defend.
verb-block = Block
    .hint = A free check of Body or Run. The mover gets away only by beating it.
verb-let-go = Let them go
    .hint = Make no check, and do not stand in the mover's way.
verb-heed = Roll the bond check
    .hint = Roll 2D6. At or under the bond's value you are swept along, and gain 1 love. It is free.
verb-allow = Allow
    .hint = GM: let it go ahead. The action or reaction is spent.
verb-deny = Refuse
    .hint = GM: refuse it. Nothing is spent, and the player chooses again.
verb-treat = Care (this game has no bleeding by the round)
    .hint = GM: set a human's care, which decides healing or worsening as time passes.
    .menu = Care
    .figures =
        { $care_id ->
            [neglected] −1 FP an hour
            [rest] +1 FP a day
            [hospital] +1D6 FP a day
           *[other] no change
        }

## A declared action

deed-attack = { $fighter } attacks { $targets } with the { $means }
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
step-incoming = waiting for { $who } to meet an attack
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
ask-in-answer = This cuts in before { $deed }.
ask-reaction = ⚡ First: { $deed }.
ask-awaited = Waiting for: { $who }
ask-able = May cut in: { $who }
ask-act-now = Whoever is tied may take this turn's action now, or say no and take it afterwards.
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
    { "" }**{ $fighter }: try Covering for { $target }?**
    -# If it succeeds you take the hit, and nobody defends.
ask-covering-chance = Covering succeeds { $chance }% of the time.
ask-ahead =
    { "" }**{ $fighter }** can choose a defence now{ $covers ->
        [yes] , as { $target }'s cover
       *[other] { "" }
    }. It is rolled only if the attack gets there.
ask-defend =
    { "" }**{ $fighter }: defend?**{ $covers ->
        [yes] { "" }
            You are covering { $target }. A dodge lets the attack through.
       *[other] { "" }
    }
ask-blow =
    { $attacker } attacks { $target } with the { $weapon }, at achievement **{ $achievement }**{ $outcome_id ->
        [critical] , a critical
       *[other] { "" }
    }.
    .closed =
        { $attacker } attacks { $target } with the { $weapon }{ $outcome_id ->
            [critical] , and it is a **critical**
           *[other] { "" }
        }.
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
health-now = { $fighter } · FP { $hp }/{ $max }
    .closed = { $fighter } · { $look }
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
status-technique =
    { $technique }{ $type_id ->
        [other] { "" }
       *[typed] { " " }({ $type })
    } { $text }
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
