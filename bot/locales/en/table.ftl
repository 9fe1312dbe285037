## Buttons and forms

button-why = Why?
button-more = More…
button-other = Other…
button-never-mind = Never mind
button-options = Other options
button-npcs = GM: NPC defaults
button-act = Act
button-mine = My wounds
button-status = Details
button-join = Join
button-begin = Begin the fight
button-dismiss = Dismiss the party
button-rest = Rest anyway
button-agree = Agree
button-look = Look
button-reveal = Reveal

form-verbs = What does **{ $fighter }** do?
form-fighter = Which fighter?
form-field = Which { $field }?
form-title = { $fighter }: { $name }
form-more = More options
form-holds = { $form } Play is held while you choose.
form-pick = { $name }: { $text }
form-back = Back
with-figures = { $text } ({ $name })
nothing-spent = Nothing was spent or rolled.
numbered = { $name } { $number }
and-others = { $who } and { $count } more
join-which =
    Whom will you play?
    -# For your own character: `/encounter join character:Name stats:…`
confirm-dismiss = This sends the party home, wounds and all, and cannot be undone. `/gm export` keeps a copy.
confirm-rest = **Before time passes**
exported = The table as it stands. `/gm import` restores it.
setting = **{ $key }**: { $value }
server-settings =
    Default game: **{ $game }**
    Language of new tables: **{ $language }**
    GM role: { $role }
    Rolls typed as chat: **{ $chat }**

## The tracker

tracker-before =
    { "" }**{ $game }** · { $count ->
        [0] nobody is here yet: `/encounter join`, `/gm add`
       *[other] `/initiative` begins the fight
    }
tracker-round = **Round { $round }** · { $waiting }
tracker-paused = **Round { $round }** is over · `/initiative` begins the next
tracker-over = **The fight is over** after round { $round } · `/encounter end`
see-status = … `/encounter status` has the rest.
effect-left =
    { $effect }{ $rounds ->
        [0] { "" }
       *[other] { " " }({ $rounds } rd)
    }

## Why

why-roll = **{ $fighter }** · { $what }
why-target = { " " }against { $target }
why-base = base { $base }
why-hidden = (the numbers are the GM's)
why-rulings = { $mark } **Gyoji's own rulings**, where the rules are silent:

## Changes to the table

change-start = **{ $game }** · { $user } is the GM.
change-start-duel = **A duel in { $game }:** { $fighters }
change-import = { $user } restored a { $game } table from a file.
change-claim = { $user } plays **{ $fighter }**.
change-undo = ↩ Undone: { $what }
    .verb = ↩ Undone: { $what } ({ $fighter })
    .unnamed = ↩ Undone: the last action
change-redo = ↪ Restored: { $what }
    .verb = ↪ Restored: { $what } ({ $fighter })
    .unnamed = ↪ Restored: the last action
change-appoint = { $user } is now a GM here.
change-take-over = { $user } has taken over as GM.
change-speak = { $user } set this table to English.
change-dismiss = { $user } dismissed the party. The channel is free.
answered-for = The GM answered for { $fighter }.
rolled-again = ↺ These dice were rolled after an undo.

## Events that every game has

event-turned-to = { "" }
event-round-began = { "" }
event-finished =
    { $winner_id ->
        [none] **The fight is over.** Nobody wins.
        [party] **The fight is over.** The party wins.
        [foes] **The fight is over.** The foes win.
       *[other] **The fight is over.** Winner: { $winner }.
    }
event-joined =
    { "" }**{ $fighter }** { $fighter_count ->
        [one] joins
       *[other] join
    } { $side_id ->
        [party] the party
        [foes] the foes
       *[other] the side of { $side }
    }.
event-left =
    { "" }**{ $fighter }** { $how_id ->
        [flees] flees
        [surrenders] surrenders
       *[none] leaves
    }.
event-ended = **The encounter has ended.** The party stays seated, with its wounds.
event-minutes-passed = **{ $minutes ->
        [one] A minute passes.
       *[other] { $minutes } minutes pass.
    }**
event-defaulted = -# The GM took the default for { $fighters }.
event-value-changed =
    { $switches_on ->
        [yes] **{ $fighter }**, { $switch }.
       *[no] **{ $fighter }**, { $key }: { $secret_before } → **{ $secret_after }**
    }
    .closed = The GM edits **{ $fighter }**'s sheet.
event-setting-changed =
    ⚙ { CAPITAL($key) } { $key_id ->
        [npcs] are
        [odds] are
        [own-rolls] are
       *[other] is
    } now **{ $value }**.
event-effect-began =
    { "" }**{ $fighter }**: { $effect }{ $until_id ->
        [none] { $rounds ->
                [0] { "" }
                [one] { " " }for 1 round
               *[other] { " " }for { $rounds } rounds
            }
       *[other] { " " }until the { $until } of { $whose }'s { $rounds ->
                [one] turn
               *[other] turn, { $rounds } turns from now
            }
    }.
    .closed = **{ $fighter }**: { $effect }.
event-effect-ended =
    .note = { $effect } ends for { $fighter }.

## Duels

proposal = { $opponent } { $user } asks to { $what }.
proposal-undo = undo the last action
proposal-redo = restore what was undone
proposal-configure = set { $key } to { $value }
proposal-speak = set the language to { $language }
proposal-next = take the default for whoever is awaited
proposal-end = end the fight
proposal-dismiss = close the table
proposal-appoint = make { $user } the GM
proposal-remove = remove { $fighter }
proposal-edit = change { $fighter }'s { $key } to { $value }
proposal-damage =
    deal { $amount } damage to { $fighter }{ $location_id ->
        [none] { "" }
       *[other] { " " }({ $location })
    }{ $type_id ->
        [none] { "" }
       *[other] , { $type }
    }
proposal-heal = heal { $fighter } by { $amount }
proposal-affect = put { $effect } on { $fighter } ({ $modifiers })
    .bare = put { $effect } on { $fighter }
proposal-set-up = change how the table is played: { $pace }, with NPCs { $npcs }
proposal-rest = let { $minutes } minutes pass
agreed = ✓ Agreed.

## Faults

error-unexpected = Something went wrong on our side, and nothing was changed. Please try again.
error-after-saving = That was saved, but I could not show it. `/encounter status` shows how things stand.

## Amending, holding, and players' own affairs

event-amended =
    { $payer_id ->
        [none] ✎ The GM
       *[other] ✎ **{ $payer }**
    } { $kind_id ->
        [reroll] rerolls { $fighter }'s { $purpose }
        [shift] shifts { $fighter }'s { $purpose } by { SIGNED($amount) }
        [set] sets the dice of { $fighter }'s { $purpose } to { $amount }
       *[other] takes a { $kind }
    }. This replaces the last result.
    .closed =
        { $payer_id ->
            [none] ✎ The GM
           *[other] ✎ **{ $payer }**
        } amends { $fighter }'s { $purpose }. This replaces the last result.
event-held = ✋ **{ $fighter }**: Wait! Play is held.
event-released = Play goes on.
event-counted = **{ $fighter }**, { $name }: { $before } → **{ $after }**
    .closed = The GM edits **{ $fighter }**'s sheet.
event-entrusted =
    { "" }**{ $fighter }** { $away ->
        [yes] is away, and plays on automatic.
       *[other] { $defence_id ->
                [none] will be asked how to defend.
                [best] will defend automatically.
               *[other] will defend automatically, with { $defence } where that is possible.
            }{ $rolls ->
                [yes] { " " }Forced rolls are automatic.
               *[other] { "" }
            }
    }
verb-hold = Wait!
    .hint = Holds play while you think, until you go on.
verb-release = Go on
    .hint = Lets play go on after your Wait!
tracker-held = **Round { $round }** · ✋ held by { $who }
roll-name = { $fighter }: { $what } { $total }
    .closed = { $fighter }: { $what }
why-amended = { " " }(amended)
mark-undo = ↩ Undone
    .in-part = ↩ Undone in part
mark-redo = ↪ Restored
    .in-part = ↪ Restored in part
mark-amend = ✎ Replaced by a later result
    .in-part = ✎ Replaced in part by a later result

## A deed in words

verb-go-on = Go on
    .hint = The GM has settled it, and play goes on.
step-ask-gm = waiting for the GM to settle what { $who } does
ask-gm =
    { "" }**GM: settle { $fighter }'s action:** { $text }
    -# Use `/gm heal`, `/gm damage` or `/gm effect`, and then go on.
duel-challenge = { $opponent } { $user } challenges you to a duel in { $game }, as **{ $name }**.
duel-declined = { $user } called the duel off.
button-accept = Accept as { $name }
button-decline = Decline
button-rematch = Rematch

## The GM's table

event-shown =
    { $appears ->
        [yes] **{ $fighter }** appears{ $numbers ->
                [yes] , with its numbers open
               *[other] { "" }
            }.
       *[other] **{ $fighter }**'s numbers are { $numbers ->
                [yes] open
               *[other] closed
            }.
    }
change-revoke = { $user } is no longer a GM here.
change-move = { $user } brought the table here from { $origin }.
move-which = Bring which table to this channel?
button-fetch = Bring { $number } here
button-end = End the fight
button-roll = Roll
confirm-end = The fight is not over. End it? The foes leave and the party stays; `/gm undo` takes it back.
ask-everyone =
    { "" }**Everyone: { $skill }{ $modifier ->
        [0] { "" }
       *[other] { " " }{ SIGNED($modifier) }
    }**
confirm-forget-server = This deletes every table, log, secret roll and setting of this server. Players' libraries are their own, and stay. It cannot be undone.
forgotten = Deleted.

proposal-other = use the GM's command “{ $command }” ({ $values })
recovered = This was saved, but my reply did not get through. It may be a repeat.
declined = ✕ Declined.
done = ✓ Done.
answered = Answered.
tracker-under-way = **Round { $round }**
ask-in-secret = A hidden fighter waits for you in { $place }. Use `/act` or `/gm next` there. The players see no prompt.

## What Gyoji lacks in a channel

lack-bot-user = This server has my commands but not my **bot user**, so there is no pinned tracker. Play goes on, and `/encounter status` shows how things stand. To mend it, invite me again with the link that `gyoji doctor` prints.
lack-view-channel = I lack **View Channel** here, so there is no pinned tracker, and prompts older than 15 minutes stay up. Play goes on, and `/encounter status` shows how things stand. To mend it, add me to this channel or thread.
lack-send-messages = I lack **Send Messages** here, so there is no pinned tracker. Play goes on, and `/encounter status` shows how things stand.
lack-send-messages-in-threads = I lack **Send Messages in Threads** here, so there is no pinned tracker. Play goes on, and `/encounter status` shows how things stand.
lack-pin-messages = I lack **Pin Messages** here, so the tracker is not pinned.
lack-read-message-history = I lack **Read Message History** here, without which the tracker cannot be pinned.
lack-pins = This channel takes no more pins, so the tracker is not pinned. `/encounter status` shows how things stand.

## Proposals from players

proposal-join = join the fight as **{ $name }** ({ $side }): { $values }
proposal-return = bring **{ $name }** back into the fight ({ $side })
proposal-leave = take { $fighter } out of the fight, which cancels whatever is aimed at them
duel-which = Whom will you play? Only you can see these.
button-accept-own = Accept with my own…
