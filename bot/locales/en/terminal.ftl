local-welcome =
    This is the real bot on a stand-in for Discord. Type a slash command (Tab completes it), or the number of a button.
    `next` takes the default · `seat NAME` changes seats ({ $text }) · `tracker` · `quit`
local-keys = A number: that button · /: a command · next: the default · tracker · quit
local-private = only { $name } sees this
local-edited = edited
local-tracker = tracker
local-saved = Saved { $name }
local-type = { $name }: type your answer
local-no-button = There is no button { $text }.
local-button-gone = Button { $text } was on a message that has since been deleted.
local-no-answer = The bot did not answer in the time that Discord allows.
local-not-possible = Discord would not send that. { $text }
local-unknown = Type a slash command, a button's number, next, seat NAME, tracker or quit.
local-portrait = -# Portrait: { $text }
local-ago = { $text } ago
local-ahead = in { $text }
local-span =
    .second = { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
    .minute = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
    .hour = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
    .day = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
    .month = { $count ->
        [one] 1 month
       *[other] { $count } months
    }
    .year = { $count ->
        [one] 1 year
       *[other] { $count } years
    }

reference-opening =
    # Commands

    Options in bold are required. `make reference` writes this page from the bot's own commands.
reference-top = Single commands
reference-columns = | Command | What it does | Options |
