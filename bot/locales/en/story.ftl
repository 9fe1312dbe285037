## Speech

command-say = Say a line in character
    .text = What is said, in up to 200 characters
    .fighter = Who says it, if you have more than one fighter
option-say = A line in character, said as it happens

speech =
    { $unseen ->
        [yes] **A voice**
       *[other] **{ $name }**
    } *“{ $text }”*
event-said = *“{ $text }”*
event-spoke =
    { $unseen ->
        [yes] **A voice**
       *[other] **{ $speaker }**
    } *“{ $text }”*
event-unsaid = { "" }
said-unseen = { $fighter } is hidden, so the players hear only “a voice”.
line-kept = With the line “{ $text }”
line-waits = Nobody hears “{ $text }” until it happens.
refusal-bad-speech = A line needs something to say, in at most { $limit } characters. Nothing was said or done.

## Replays

option-evening = Every fight since the last six-hour break, and all between them
replay-ready =
    { $secrets ->
        [yes] The GM's replay, **with hidden fighters and closed numbers**.
       *[other] The replay, with only what the players saw. It is safe to share.
    }
replay-title =
    { $game } replay{ $secrets ->
        [yes] { " " }(GM's copy)
       *[other] { "" }
    }
replay-fight =
    Fight { $number }{ $count ->
        [0] { "" }
       *[other] : { $foes }
    }
replay-health = Health by round
replay-axis = after round
replay-legend = A dashed line shows only how a fighter looked: unhurt, hurt, badly hurt or down.
replay-before = Before the fight
replay-round = Round { $round }
replay-after = After the fight
replay-interlude = At the table
replay-injuries = Lasting injuries
replay-cut = It was too long to tell whole, so the beginning is left out.
replay-pruned = Old records have been deleted, so it begins with what is left.
replay-footer = Refereed by Gyoji
injury-wounds = still wounded, HP { $hp }/{ $most }
injury-drained = { $key } −{ $amount }
injury-at = { $location }: { $injury }

## Forgetting

confirm-forget-me = This deletes your library, your saved effects, your secret rolls, and the lines and rolls of yours that are kept for replays. It takes your id off every table. Fights stay with their tables. It cannot be undone.
