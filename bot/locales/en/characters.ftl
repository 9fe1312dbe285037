character-title =
    { $name } · { $game }{ $count ->
        [0] { "" }
       *[other] { " " }· a group of { $count }
    }
character-saved = **{ $name }** is saved to your library as they are now, less their passing wounds.
character-deleted = **{ $name }** is deleted.
character-as-plain-text = **{ $name }** as text. Edit it and `/character import` it again.
character-as-ccfolia = **{ $name }** for CCFOLIA. Copy all of the file's text, and paste it onto the board.
confirm-delete = Delete **{ $name }** from your library? This cannot be undone. A copy that is seated at a table stays there.
button-delete = Delete
button-fix = Fix it
see-export = … `/character export` has the rest.
sheet-form = Character sheet
    .label = A text sheet, or CCFOLIA's JSON
on-line = Line { $line }: { $why } Nothing was saved.
event-value-removed = **{ $fighter }** no longer has: { $key }
    .closed = The GM edits **{ $fighter }**'s sheet.
proposal-revise = change { $fighter }'s sheet: { $values }
proposal-correct =
    { $total_id ->
        [none] roll again
       *[other] set the dice to { $total }
    }: { $roll }

## The account of an import

import-saved =
    { $updated ->
        [yes] Updated
       *[other] Saved
    } **{ $name }** ({ $game }).
import-read =
    { "" }**Read:** { $values }{ $palette ->
        [0] { "" }
        [one] { " " }· 1 palette line
       *[other] { " " }· { $palette } palette lines
    }
import-defaulted = **Not given, so left at the default:** { $keys }
import-dummy = ⚠ These look like the values that Udonarium gives every new piece. Check them.
import-doubt = ⚠ This does not look like a sheet for { $game }. It was taken because you named the game, so check it.
import-next = `/encounter join` takes them to a table, and `/character edit` changes them.
import-next-group = `/gm add template:` brings the whole group in.

## Refusals

refusal-library-empty = Your library is empty. Start with `/character new` or `/character import`.
refusal-library-full = A library holds at most { $limit } characters. Make room with `/character delete`. Nothing was saved.
refusal-not-in-library = Your library has no one character called “{ $text }”. `/character list` shows them all.
refusal-name-the-game = Say which game, with `system`.
refusal-name-the-character = That file has several characters: { $text }. Say which, with `name`.
refusal-field-and-value = Give both `field` and `value` to change one value, or neither to edit the whole sheet.
refusal-edit-a-group-whole = A group is handled as one text. Use `/character edit` with its name alone.
refusal-edit-the-library = { $name } comes from your library. Join without `stats`, and use `/character edit` for changes.
refusal-too-long-for-a-form = That sheet is too long for Discord's form. Change one value with `field`, or export it, edit the file and import it.
refusal-nothing-to-load = You do not play { $name } here, or the seated sheet is the same already.
refusal-sheet-of-another-game = That sheet says that it is for { $text }. Import it without `system`. Nothing was saved.
refusal-sheet-looks-foreign = That looks like a sheet for { $text }, so nothing was saved. To take it anyway, name the game with `system`.
refusal-nothing-read = I found nothing for { $game } in the sheet of “{ $text }”. `/character new` shows how one is written.
refusal-sheet-too-long = A sheet may have at most { $limit } lines or values.
refusal-not-text = I cannot read that as text. Save it as UTF-8, or attach Udonarium's zip.
refusal-bad-json = Line { $line } is not valid JSON, at character { $column }. Copy the whole of it again.
refusal-json-too-deep = That JSON is nested too deeply, or has a number too long, to be a character.
refusal-unknown-json = That JSON is neither CCFOLIA's character data nor a GCS sheet.
refusal-bad-xml = Line { $line } is not valid XML. Save it from Udonarium again.
refusal-xml-with-dtd = XML with a DTD is not read. Udonarium's own files have none.
refusal-no-character-in-file = That file has no character in it.
refusal-bad-zip = That zip is damaged or locked. Save it from Udonarium again.
refusal-zip-without-data = That zip has no `data.xml`, so it is not one of Udonarium's.
refusal-unknown-variable = { $name }'s sheet and palette have nothing called “{ $text }”. `/character show` lists what they have.
refusal-circular-variable = “{ $text }” is defined by way of itself. Mend it with `/character edit`.
refusal-variables-too-long = With its variables filled in, that roll is over { $limit } characters.
refusal-variables-need-a-sheet = A name in braces takes its value from your character, and you have none here. `/character import` brings one in.

## Commands

option-name = Which of your characters
command-character = Your own characters, in every channel
command-character-new = Make a character from a ready-made one, or from a form
    .template = A ready-made character to copy
    .name = The name
command-character-import = Read a text sheet, CCFOLIA JSON, Udonarium XML or zip, or a GCS file
    .file = Leave it out to paste instead
    .name = Which one of a saved room, or a new name
command-character-show = Show a character
command-character-edit = Change one value, or the whole sheet
    .field = Which value
    .value = What it becomes
command-character-list = List your library
command-character-export = Get a character as a file
    .format = Plain text, unless you say
command-character-delete = Delete a character from your library
command-character-save = Save your fighter's growth or lasting injury to your library
command-character-load = Bring your seated fighter into line with your library
option-hidden = Keep them from the players altogether
refusal-rename-while-seated = { $name } is seated here, and the table knows them by that name. Rename them once the party is dismissed.
