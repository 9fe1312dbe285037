## The words of a book

term-book-settings = settings
    .aliases = setting
term-book-power = power
term-book-spell = spell
term-book-technique = technique
term-book-item = item
    .aliases = elixir|potion
term-book-innate = innate
    .aliases = poison
term-book-weapon = weapon
term-book-armour = armour
    .aliases = armor
term-book-body = body
term-book-effect = effect
term-book-monster = monster
    .aliases = character|npc
term-book-group = group
term-book-rules = rules
    .aliases = rule table
term-book-table = table
term-book-secret-table = secret table
    .aliases = gm table
term-book-title = book
    .aliases = title|name
term-book-figure = figure
    .aliases = points|skill
term-book-modifiers = modifiers
term-book-rounds = rounds
term-book-until = until
term-book-untitled = House rules
term-nothing = nothing

## Commands

command-book = The table's own house rules
command-book-import = Read a book, or one of BCDice's original tables, and see what would change
    .file = Leave it out to paste instead
    .add = Add it to the present book, and not in its place
    .server = For a manager: make it the default for the server's new tables
command-book-export = Get the book as a file to edit
    .everything = With all the settings, tables and ready-made things too
    .server = The server's default book
command-book-show = List what the book has
    .server = The server's default book
command-book-reset = Put the book away, and play by the ready-made rules
    .server = The server's default book
command-book-roll = Roll on one of the book's tables
    .name = Which table

## Cards

book-form = The table's book
    .label = A book, or one of BCDice's tables
book-preview =
    { "" }**{ $name }** would make these changes{ $server ->
        [yes] { " " }for the server's new tables
       *[no] { "" }
    }:
book-same = None: it says what the present book says.
book-has = { "" }**{ CAPITAL($kind) }** ({ $count }): { $names }
book-adds = New, **{ $kind }** ({ $count }): { $names }
book-changes = Changed, **{ $kind }** ({ $count }): { $names }
book-drops = Taken out, **{ $kind }** ({ $count }): { $names }
book-faults =
    { "" }**Nothing was changed.** The book has { $count ->
        [one] a fault
       *[other] { $count } faults
    }:
book-is-default = New tables of { $game } on this server start with **{ $name }**.
book-exported =
    { $whole ->
        [yes] All that this table plays by. Keep only what you change, and `/book import` it.
       *[no] The book. Edit it, and `/book import` it.
    }
book-rolled = { "" }**{ $name }** · { $text } → **{ $total }**
button-book = Play by this book
button-keep = Keep in the book
event-book-changed =
    { $name_id ->
        [none] The table puts its book away.
       *[other] The table plays by the book **{ $name }**.
    }
# Only Why tells of it.
event-from-the-book = { "" }
why-from-the-book = { $what } is from the table's book, { $name }.
    .row = This row of the { $what } table is from the table's book, { $name }.

## Refusals

refusal-no-book = There is no book here. `/book export` gives a file to start from.
refusal-no-tables = There is no table to roll on here. A GM adds some with `/book import`.
refusal-book-empty = There is nothing in it. A book has sections such as `[table Weather]`, with lines under each.
refusal-book-too-large = That is over the limit of { $limit }.
refusal-book-names-no-game = Start the book with a line such as `game: RuneQuest`.
refusal-book-of-another-game = The book is for “{ $text }”, and this is { $game }.
refusal-book-name-twice = “{ $text }” is given twice.
refusal-bad-book-line = “{ $text }” is under no heading. Only `game:` and `book:` come before the first, such as `[settings]`.
refusal-bad-book-heading = “{ $text }” is no kind of section. Write `[settings]`, `[spell Frost]`, `[weapon Flail]`, `[monster Broo]` or `[table Weather]`.
refusal-bad-book-monster = A monster's section is one stat block, with no `name:` and no palette.
refusal-bad-book-value = “{ $text }” was not read. Write it as on a sheet, or keep it with `note: …`.
refusal-no-such-setting = There is no setting “{ $text }”. `/gm settings` lists them.
refusal-no-such-monster = “{ $text }” names no monster of the book's, nor a ready-made one. Write a member like `Broo: 3`.
refusal-no-such-table = There is no table “{ $text }” to roll on.
refusal-not-in-this-game = This game has no such thing as “{ $text }”.
refusal-table-needs-dice = The first line of “{ $text }” must be its dice, such as `2D6` or `D66`.
refusal-bad-table-row = “{ $text }” is no row. Write one like `1-4: Dust`.
refusal-bad-row = “{ $text }” is nothing that a row of this table can say. `/book export everything:True` shows its rows.
refusal-row-out-of-range = { $text } is not within { $low } to { $high }.
refusal-rows-overlap = { $text } overlaps the row on line { $other }.
refusal-rows-missing = “{ $name }” has no row for { $text }.
refusal-table-endless = “{ $text }” would roll on tables for ever. Give it a row that ends.
refusal-too-many-table-rolls = That came to more than { $limit } rolls, and was stopped.
