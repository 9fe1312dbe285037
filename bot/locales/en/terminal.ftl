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

guide-you = Player
guide-welcome =
    {""}**A first fight, in about two minutes.** Press **Esc** to skip it.
    This is the real bot, on a stand-in for Discord. Its first dice are fixed.
guide-in-this-language = For English, type `en`.
guide-keys = Enter: go on · a number: press that button · Esc: skip the tour
guide-go-on = **Enter** goes on.
guide-press = **Enter** presses **[{ $number }] { $text }**
guide-default = **Enter** lets the GM move things along.
guide-result = That is a **result**. On Discord it takes the prompt's place, so the channel stays short. Its colour tells you what happened:
guide-tone =
    .harm = harm
    .relief = healing or a good defence
    .miss = a miss
    .magic = magic
    .critical = a critical
    .death = a death
    .plain = anything else
guide-ask-why = Wonder where a number came from? Ask **Why?**
guide-aside = Only you see that. Type a button's number to use it.
guide-unknown = Press Enter, or type a button's number or a slash command. Esc or `skip` leaves the tour.
guide-over = **That was a whole fight.** You made the choices, and Gyoji did the sums.
guide-cut-short = **The table is closed,** which ends this fight.
guide-next =
    {""}**What to try next**
    · `/help` says what you can do just now, and `/roll 2d6+3` rolls any dice.
    · In a fight, `/act` lists every action, and `/odds` compares your attacks.
    · To play on Discord, follow docs/setup.md.
guide-which =
    A bigger fight, with you as the GM? Type a game's number, or `quit`.
    { $games }
    {""}**Enter** opens { $game }.
guide-skipped = Tour skipped. `gyoji play --tour` brings it back.

picture-title = A defence prompt, its result, a spell and the tracker, as Gyoji posts them
picture-prompt = It asks only you, and the best answer is blue
picture-result = One press, and the prompt becomes its result
picture-spell = Spells are refereed too
picture-tracker = The pinned tracker keeps count

reference-opening =
    # Commands

    Options in bold are required. `make reference` writes this page from the bot's own commands.
reference-top = Single commands
reference-columns = | Command | What it does | Options |
