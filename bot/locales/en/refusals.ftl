## The table

refusal-no-encounter = No fight is running here. `/encounter start` opens one; add `sample:True` for a ready-made fight.
refusal-no-round = No round is under way. `/initiative` begins one.
refusal-round-in-progress = A round is under way. `/encounter status` shows what it is waiting for.
refusal-fight-in-progress = A fight is under way here. Finish it, or use `/encounter end` first.
refusal-not-in-a-fight = That must wait until the fight is over. The GM ends it with `/encounter end`.
refusal-no-fight-to-end = There is no fight to end. `/encounter dismiss` sends the party home.
refusal-table-taken = This channel already has a table. Join it with `/encounter join`, or use another channel or thread. If its GM has gone, someone with Manage Server can use `/encounter take-over`.
refusal-other-game-seated = A party of another game is seated here. Use `/encounter dismiss` first, or another channel.
refusal-wrong-game = This table is playing { $game }. `/act` shows what you can do in it.
refusal-nobody-here = Nobody is here to fight. Use `/encounter join` or `/gm add` first.
refusal-too-many-fighters = An encounter holds at most { $limit } fighters.
refusal-too-many-left = { $limit } fighters have left in this round. Finish the round before any more join.
refusal-too-much-pending = { $limit } things are waiting to be settled. Play on first, or use `/gm next`.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nothing-to-redo = There is nothing to redo.
refusal-not-waiting-for-them = The table is not waiting for them. `/encounter status` shows whom it is waiting for.
refusal-too-many-repeats = Effects would repeat more than { $limit } times in this rest. End some of them with `/gm effect`, or rest for less time.
refusal-rest-length = A rest lasts at most { $limit } days.
refusal-name-the-setting = Say which setting, with `name`.

## Who may

refusal-gm-only = Only the GM can do that. `/act` shows what you can do.
refusal-managers-only = That needs the Manage Server permission.
refusal-not-your-fighter = You don't play { $fighter }. Only their player or the GM can do that.
refusal-no-fighter = You have no fighter here. Take one with `/encounter join`.
refusal-name-the-fighter = You have several fighters. Say which, with `fighter`.
refusal-fighter-taken = { $fighter } is not free. `/encounter join` lists those who are.
refusal-ask-the-gm = { $fighter } is already at the table. Join without `side` and `stats`, and ask the GM for changes.
refusal-not-a-person = A bot cannot do that. Pick a person.
refusal-duel-is-closed = This is a duel between two players. Wait for its end, or use another channel.
refusal-opponent-only = Only the opponent can answer this.
refusal-not-your-secret = Only the roller and the GM can look at this roll.
refusal-roller-only = Only the roller can reveal this roll.
refusal-slow-down = Slow down: at most { $limit } commands in { $seconds } seconds. Try again in a moment.
refusal-chat-rolls-unavailable = Whoever runs this bot must first set `GYOJI_CHAT_ROLLS` and switch on the Message Content intent.

## Out of date

refusal-stale-prompt = Play has moved on since then, so nothing was done. `/encounter status` brings up what is waiting now.
refusal-stale-table = That belongs to a table that is no longer here. `/encounter status` shows the present one.
refusal-stale-button = That button no longer works. Use the command instead.
refusal-record-gone = The record of that is old, and has been deleted. The table is as it was, and `/encounter status` shows it.
refusal-not-saved = That was **not saved**, and nothing has changed. Please try again.

## Turns and choices

refusal-nothing-to-do = There is nothing for you to do just now. `/encounter status` shows whom the table is waiting for.
refusal-not-asked = { $fighter } is not being asked that now. `/act` shows what is possible.
refusal-no-roll-waiting = No such roll is waiting for { $fighter }. `/act` shows what is possible.
refusal-fighter-down = { $fighter } is down, and cannot act.
refusal-target-dead = { $target } is dead. The GM can change that with `/gm undo` or `/gm set`.
refusal-nothing-to-heal = { $fighter } has nothing to heal.
refusal-nothing-to-pick = There is no { $field } to choose for that. `/act` shows what is possible.
refusal-not-on-offer = { $value } cannot be the { $field } here. Pick one of the suggestions.
refusal-field-does-not-apply = “{ $field }” does not apply here. Leave it out.
refusal-too-many-options = With so many options, please name the target and the fighter as well.
refusal-check-needs-a-sheet = There is no sheet here to check from. Give the skill as a number, or use `/roll`.

## What was typed

refusal-no-such-fighter = There is no fighter called “{ $text }” to choose here. `/encounter status` lists everyone.
refusal-no-such-character = No character called “{ $text }” is free. Use `/encounter join` alone to pick one, or add `stats` to make one.
refusal-no-such-value = A sheet has no value called “{ $text }”. `/gm set` suggests the names. A value that is a word needs `=` before it.
refusal-no-such-effect = There is no effect called “{ $text }” to end.
refusal-too-many-effects = { $fighter } has too many effects. End one with `rounds:0`.
refusal-ambiguous = “{ $text }” could be { $choices }. Type more of it.
refusal-not-one-of = “{ $text }” is not one of: { $choices }.
refusal-out-of-range = “{ $text }” must be a whole number from { $low } to { $high }.
refusal-bad-value = “{ $text }” is not a value that this can take.
refusal-bad-weight = “{ $text }” is not a weight. Give kilograms, such as `12.5`.
refusal-bad-formula = “{ $text }” is not a dice formula. Write it like `1D8+1`.
refusal-bad-line = I could not read from “{ $text }”. Write a name and then its value, such as `STR 13`, or `name=word`.
refusal-bad-text = That must be from 1 to { $limit } characters long.
refusal-reserved-name = “{ $text }” looks like a fighter's number. Choose another name.
refusal-name-taken = The name “{ $text }” is taken. Choose another.
refusal-sheet-full = A sheet holds at most { $limit } of those.

## Files

refusal-file-too-large = A file may be at most { $limit } MB.
refusal-download-failed = I could not download that file. Attach it again.
refusal-not-an-export = That is not a file from `/gm export` ({ $text }). Nothing has changed.
refusal-unreadable = That encounter cannot be read ({ $text }). Nothing has changed.
refusal-incoherent-export = That file's parts do not fit together. Was it edited? Nothing has changed.
refusal-newer-format = That was saved by a newer version of Gyoji. Update the bot to open it.
refusal-unknown-game = This bot does not have the game “{ $text }”.

## Amending, holding, and players' own affairs

refusal-too-late-to-amend = Only the dice of the latest action in the fight can be amended, and not those of `/check` or `/roll`. If play has moved on, the GM can use `/gm undo`.
refusal-held = { $fighters } called Wait! They can go on, or the GM can with `/gm next`.
refusal-already-holding = { $fighter } is already holding play.
refusal-not-holding = { $fighter } is not holding play. The GM can release it with `/gm next`.
refusal-nothing-to-hold = { $fighter } has nothing to cut in with just now.
refusal-bad-count = That would leave { $text } at { $count }. A counter runs from 0 to a trillion.
refusal-not-a-pc = { $fighter } is an NPC. The GM can make them a PC with `/gm set`.
refusal-duel-yourself = A duel takes two. Pick someone else.

## The GM's table

refusal-not-an-npc = { $fighter } is a PC, whose numbers are always open.
refusal-not-a-co-gm = Only a GM who was appointed here can be let go.
refusal-too-many-gms = A table has at most { $limit } GMs. Let one go first.
refusal-too-many-tables = A server holds at most { $limit } tables. Dismiss some that are no longer played, and try again in an hour.
refusal-book-overgrown = With that added, the book would take more than { $limit } MB. Nothing was changed. Export it, take out what you no longer use, and import it again.
refusal-nothing-to-move = You are the GM of no other table in this server. Use `/gm move` in the channel or thread that the party should go to.
refusal-destination-taken = This channel has a table already. Use `/encounter dismiss` here first, or another channel.
refusal-no-check-owed = You have no fighter who still has to make this check.
refusal-no-such-counter = There is no counter called “{ $text }”. Start one with `to`.
refusal-not-now = That cannot be done just now. You will be pinged when the table needs you.
refusal-stopping = Gyoji is restarting, so nothing was done. Please try again in a moment.
refusal-no-gm = That is for a GM, and this table no longer has one. Anyone who plays here can become the GM with `/encounter take-over`.
