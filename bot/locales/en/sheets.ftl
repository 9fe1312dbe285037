## The headings of a stat block. They are only ever read.

term-heading-scores = characteristics
    .aliases = attributes|abilities|stats|secondary characteristics
term-heading-skills = skills
    .aliases = skill|other skills
term-heading-weapons = weapons
    .aliases = weapon|attacks|melee weapons|missile weapons|ranged weapons
term-heading-armour = armour
    .aliases = armor|hit locations
term-heading-spells = spells
    .aliases = magic|spirit magic|divine magic|sorcery
term-heading-traits = traits
    .aliases = advantages|disadvantages|perks|quirks|features|special abilities|special|chaotic features|languages
term-heading-notes = notes
    .aliases = equipment|gear|possessions|treasure|description|background|appearance notes|tactics|habitat|class|race|species|sex|gender|age|cult|occupation|player|title
term-heading-totals = total
    .aliases = totals
term-note = note
    .aliases = memo
term-in-hand = in hand
    .aliases = wielding|ready weapon

## The account of an import

import-check = { "" }**Check these:**
import-unread = { "" }**Not read:**
import-line = Line { $line }:{ " " }
import-and-more = { $values } and { $count } more
import-which-weapon = Which weapon is in hand? For now it is the { $weapon }.
import-notes =
    { $count ->
        [one] 1 line of traits and notes is
       *[other] { $count } lines of traits and notes are
    } kept on the sheet, with no effect in a fight.
import-see-file = The file has the whole account.
remark-read-as = { $quote } was read as { $value }.
remark-differs = { $key } is given as { $quote }, and Gyoji works out { $value }, which it uses.
remark-no-such-figure = { $key } is given as { $quote }, but this sheet has no such figure, so it is not used.
remark-adjusted = { $key } is given as { $quote } and works out at { $value }, so a modifier makes up the difference.
remark-twice = { $key } is given as { $quote } and as { $value }. The later is used.
remark-lost = { $quote } is lost, or differs from the file's own figure. The GM settles it.
remark-no-room = There is no room for the note { $quote }.
remark-no-such-weapon = { $quote } is said to be in hand, and is none of the weapons.
sheet-example-value = Write a value like `weapon.Name: 10`, or keep it with `note: …`.
sheet-example-weapon = Write a weapon like `weapon.Name: 10`.
sheet-example-skill = Write a skill like `skill.Name: 12`.
button-show-sheet = Show the sheet
button-mend = Mend
menu-in-hand = In hand: { $weapon }
character-in-hand = **{ $name }** has the { $weapon } in hand.
refusal-not-read-whole = I could not read all of “{ $text }”, so nothing was changed. `/character import` takes a whole stat block, and says how it read each part.
refusal-nothing-to-change = That value has no number yet for “{ $text }” to change. Give the number itself.
refusal-bad-change = Write a change like `:MP-2`, `:HP+3` or `:arrows=20`.
