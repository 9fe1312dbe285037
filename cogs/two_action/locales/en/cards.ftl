## Prompts

step-turn = { $who } to act
step-intercepting = waiting for { $who } to intercept
step-opening = waiting for { $who }'s opportunity attack
step-holding-front = waiting for one of { $who } to step up
step-approving = waiting for the GM to rule for { $who }
step-pricing = waiting for the GM to price what { $who } does
step-settling = waiting for the GM to settle what { $who } does
ask-turn =
    { "" }**{ $fighter }'s turn** { $pips } { $left ->
        [one] 1 action
       *[other] { $left } actions
    } left
ask-unfinished = Unfinished: **{ $task }**. Spending an action on anything else, or ending the turn, abandons it.
ask-engaged =
    engaged with { $count ->
        [one] 1 foe
       *[other] { $count } foes
    }
empty-handed = no weapon in hand
ask-intercept =
    { "" }**{ $fighter }, intercept?**
    { $attacker } { $kind_id ->
        [charge] charges
       *[other] attacks
    } you.
ask-intercept-charge = If you hit, the charge's bonus damage is yours.
ask-intercept-turn = It takes the place of your turn this round.
ask-opening =
    { "" }**{ $fighter }, opportunity attack?**
    { $target } { $cause_id ->
        [fatal] has missed badly
        [cast] is casting
        [flee] is fleeing
        [stand-up-in-haste] is scrambling up
        [pick-up-in-haste] is snatching something up
        [other] is busy
       *[named] is busy with “{ $cause }”
    }, so you may strike at no cost.
ask-front =
    { "" }**{ CAPITAL($unit) }: the front is too thin. Who steps up?**
    { $who }
    -# It costs nothing. If nobody will, the whole rear becomes front.
ask-approval =
    { "" }**GM: can { $fighter } { $how_id ->
        [ally] reach the unit of { $towards }
       *[other] go alone against the unit of { $towards }
    }?**
ask-obstacle = **GM: is there an obstacle for { $fighter } to get behind?**
ask-cost =
    { "" }**GM: how many actions for { $fighter }?** { $text }
    -# { $left } left this turn; 3 or more span rounds. `/ta gm cost` takes any cost, and can make it provoke.
ask-effect =
    { "" }**GM: settle { $fighter }'s action:** { $task }{ $on_id ->
        [none] { "" }
       *[other] { " " }→ { $on }
    }
    -# Use `/ta save`, `/gm damage`, `/gm heal`, `/gm effect` or `/gm set`, and then go on.
no-such-rule-parry = This game has no parry: evasion is rolled by itself. On your own turn, `/parry` guards, for +2 to evasion.
no-such-rule-dodge = Evasion is rolled by itself within each attack. To raise it, use `/ta guard` or `/ta cover` on your turn.
no-such-rule-bleed = This game has no bleeding. What mounts up here is wounds and fatigue: `/shock` shows them.
no-such-rule-shock = This game has no shock rule and no fainting check. By Gyoji's ruling, you faint when the three counters reach your HP.

## The questions of a form

form-which-response = When you are attacked, what will you do first?
form-which-then = And then?
form-which-last = And last?
form-which-after = Whom will you act just after?
form-which-initiative = Down to what initiative?
form-which-row = To which row?
form-which-ally = Whose unit will you join?
form-which-foe = Whose unit will you face alone?
form-which-metres = How many metres do you run?
form-which-actions = How many actions does it take?

## The tracker and the status card

order-waiting = To act: { $order }
order-done = Done: { $order }
order-all = Order: { $order }
figure = ({ $number })
row-heading = __{ CAPITAL($unit) }, { $row }__
unit-alone = { $side }
unit-numbered = { $side } { $number }
units-apart = Not in contact: { $one } and { $two }
line-to = line of fire → { $target }
in-cover = in cover
task-name =
    { $action_id ->
        [reload] reloading { $means }
       *[other] { $means }{ $text }
    }
task = { $task } { $paid }/{ $cost }
    .closed = { $task }…
response =
    Response: { $parts }{ $has_text ->
        [yes] { " " }({ $text })
       *[other] { "" }
    }
place-stowed = stowed
place-ground = on the ground
shots-left = { $count } left
weapon-with = { $weapon } ({ $notes })
figures-points = HP { $hp }/{ $max }
figures-counters = { $fighter }: wounds { $wounds } + fatigue { $fatigue } + heavy fatigue { $heavy } = **{ $total }** of { $max }
status-weapon =
    { $weapon }: { SIGNED($hit) } to hit · { $text }{ SIGNED($extra) } { $track }{ $type_id ->
        [none] { "" }
       *[other] , { $type }
    }{ $ranged ->
        [yes] { " " }· reload { $reload }
       *[other] { "" }
    }
status-defence = Evasion { SIGNED($melee) }, against shots { SIGNED($ranged) } · armour { $armour }
status-movement = move { $move } m · full move { $full } m · charge { $least }–{ $move } m
status-list = { CAPITAL($kind) }s: { $things }
status-cost = { $what } ({ $cost } actions)
status-uses = { $what } ({ $cost } actions, { $left } left)
status-save = { $what } { SIGNED($bonus) }
proposal-set-contact =
    put the units of { $fighter } and { $other } { $touching ->
        [yes] in
       *[no] out of
    } contact
