## Settings

term-pace = pace
term-live = live
term-post = by post
term-reminder = reminder
term-deadline = deadline
term-clock-paused = clock paused
setting-pace = Live asks for each choice at its moment. By post, everyone plans a whole round at once.
setting-reminder = How long before those who are awaited are pinged, once: `30m`, `12h` or `off`.
setting-deadline = How long before the default is taken for them: `90s`, `1d` or `off`.
setting-clock-paused = Stops reminders and deadlines, and keeps their settings.
duration = { $count }{ $unit_id }
refusal-bad-duration = “{ $text }” cannot be read as a time from 10 seconds to 30 days. Write it like `10s`, `5m`, `1h30m`, `2d` or `off`.
set-up = GM: how shall we play?
set-up-choice =
    { $pace_id ->
        [post] By post
       *[live] Live
    }: { $npcs_id ->
        [auto] NPCs play by themselves
        [defend] NPCs defend by themselves
       *[manual] I play the NPCs
    }

## Orders

step-planning = waiting for orders from { $who }
planning = **Round { $round } is yours to plan:** { $who }
    .ready = Ready: { $who }
    .recap = `/me recap` tells what has happened since you last acted.
order-for = { $fighter }: { $text }
button-keep-attacking = Keep attacking until I am hurt
button-ask-me-then = Ask me on my turn
button-give-as-order = On my next turn: { $text }
button-order-an-action = Choose the next action
button-next-round = Next round
order-given = -# Kept as an order. Nobody sees it until it happens, and `/me orders` changes it.
orders-now = **{ $fighter }** has no orders, and will be asked.
    .action = **{ $fighter }** has an action ordered: { $text }
    .lapsed = **{ $fighter }** has an action ordered that would not fit as things stand.
plan-given =
    { "" }**{ $fighters }**: { $plan_id ->
        [ask] no orders. You will be asked.
       *[other] { $plan_id ->
                [defend] keep defending
               *[attack] keep attacking
            } { $until_id ->
                [hurt] until hurt.
                [friend-falls] until a friend falls.
                [newcomer] until someone new appears.
                [anything] until hurt, a friend falls or someone new appears.
               *[never] until the fight ends.
            }
    }
choice-plan-attack = keep attacking
choice-plan-defend = keep defending
choice-plan-ask = ask me
choice-until-hurt = when hurt
choice-until-friend-falls = when a friend falls
choice-until-newcomer = when someone new appears
choice-until-anything = when any of those happens
choice-until-never = never
term-has-orders = has orders
event-order-lapsed = -# { $fighter }'s order no longer fits.
event-plan-ended =
    -# { $fighter }'s standing plan ends: { $reason_id ->
        [hurt] they are hurt
        [friend-falls] a friend has fallen
       *[newcomer] someone new has appeared
    }.
refusal-cannot-be-ordered = That cannot be ordered ahead. Do it when its moment comes.
habits-also =
    -# { $asks ->
        [yes] Play by post stops for your defences.
       *[other] Play by post makes your defences for you.
    } { $declines ->
        [yes] You let every chance to cut in go by.
       *[other] { "" }
    }

## The clock

waiting-since = Waiting since { $when }
waiting-until = until { $when }
clock-is-paused = the clock is paused
reminder = The table is waiting for { $who }.
event-time-ran-out = -# Time ran out, so the default was taken for { $fighters }. The GM can take it back with `/gm undo`.
clock-paused-itself = Nobody has acted for three deadlines, so the clock is paused until somebody does.
refusal-nobody-awaited = The table is waiting for nobody whom the channel can see.

## Catching up

recap = **Since you last acted**
    .cut = **The latest since you last acted** (`/encounter log` has it all)
    .nothing = Nothing has happened since you last acted.
    .pruned = **What is still on record** (older actions have been deleted)
awaited-at = { $place } · round { $round } waits for { $who }
awaited-nowhere = No table is waiting for you.
