local-welcome =
    This is the real bot on a stand-in for Discord. Type a slash command (Tab completes it), or the number of a button.
    `next` takes the default · `seat NAME` changes seats ({ $text }) · `tracker` · `quit`
local-private = only { $name } sees this
local-edited = edited
local-tracker = tracker
local-saved = Saved { $name }
local-type = { $name }: type your answer
local-no-button = There is no button { $text }.
local-not-possible = Discord would not send that. { $text }
local-unknown = Type a slash command, a button's number, next, seat NAME, tracker or quit.

reference-opening =
    # Commands

    Options in bold are required. `make reference` writes this page from the bot's own commands.
reference-top = Single commands
reference-columns = | Command | What it does | Options |
