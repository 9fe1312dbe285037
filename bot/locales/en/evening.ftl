## Checks against something

term-wins = wins
term-ties = ties
term-loses = loses
contest =
    { "" }**{ $standing_id ->
        [wins] { $fighter } wins.
        [loses] { $fighter } loses.
       *[ties] It is a tie.
    }**
ask-against = { " " }(against { $number })
    .rival = { " " }(against { $fighter }'s { $skill })
ask-cannot-act = cannot act now
ask-lacks-skill = has no such skill, and it has no default
refusal-bad-against = “{ $text }” is not a number or a fighter. Write `13`, `Troll`, or `Troll STR`.
refusal-against-oneself = A check cannot be made against oneself.
refusal-against-needs-a-skill = For that, name a skill on a sheet in place of the number.

## Several fighters, surprise and ambush

term-everyone = everyone
    .aliases = all
term-random = random
term-flees = flees
term-surrenders = surrenders
term-minor = minor foe
    .aliases = minor
term-gm-dice = the GM's dice
term-sheet-dice = a value of the sheet
rolled-gm-dice = -# The dice give { $total } for { $fighter }.
rolled-sheet-dice = -# { $fighter }'s { $subject } is rolled: { $total }
event-minor-dropped = { "" }**{ $fighter }** drops.
event-unmasked = { "" }**{ $fighter }** comes out of hiding!
event-retracted =
    { $again ->
        [yes] The GM has **{ $fighter }** declare again.
       *[no] The GM cancels **{ $fighter }**'s action.
    }
proposal-surprise = have { $side } taken by surprise
proposal-retract = take back { $fighter }'s action
refusal-nobody-on-side = Nobody is standing on the side “{ $side }”.
refusal-amount-or-dice = Give either an `amount` such as 5, or `dice` such as `2D6`.
refusal-cannot-leave-fallen = The fallen can neither flee nor surrender. Leave out `how` to remove them.
refusal-nothing-declared = { $fighter } has declared nothing that is still to happen. `/gm undo` takes back what is done.
refusal-dice-for-a-weapon = “{ $text }” could be the damage of { $weapon }, or its skill. Put `.damage` after the weapon's name, or give its skill as a number.

## Ammunition

term-counter = counter
event-shot-spent =
    .note = { $fighter }'s { $counter }: { $left } left
refusal-out-of-ammunition = { $fighter } has nothing left to shoot with the { $weapon }. Use another weapon, or add some with `/counter`.

## Experience

term-experience = experience
mark-earned = earns experience: { $mark }
event-earned = -# { $fighter } earns experience: { $mark }
event-adventure-ended = { "" }**Experience**
event-awarded = { "" }**{ $fighter }** gains { $points }, and has **{ $total }**.
button-save-characters = Save to my library
proposal-award-experience = give everyone their experience
refusal-experience-needs-points = Say how many `points` each character gains.
