roll-margin = { $level }, margin { SIGNED($margin) }
secret-made = { $user } made a secret roll.
secret-revealed = -# { $user } revealed a secret roll.

dice-empty = Start with dice, such as `2d6+3`, `1d100<=50` or `K20+5`.
dice-unexpected = I did not expect “{ $found }” here. A comment goes after a space: `2d6+3 attack`.
dice-unfinished = The formula stops short. Add a number or dice, as in `2d6+3>=7`.
dice-unclosed-bracket = A bracket is still open. Add `)`.
dice-label = A number in `[ ]` goes only after K, R and U. A label needs a word: `2d6[fire]`.
dice-decimal = That must be a whole number.
dice-ambiguous-keep = Dice rollers disagree on what that means. Did you mean { $example }?
dice-dice-not-allowed = Only numbers can go here, not dice. Roll those first, and use the result.
dice-division-by-zero = That divides by zero. Change the divisor.
dice-no-dice = Roll at least one die, as in `1d6`.
dice-no-sides = A die needs at least one side, as in `1d6`.
dice-negative-keep = The number to keep or drop cannot be negative. Try `4d6kh3`.
dice-repeated-modifier = That is given twice. Keep one of them.
dice-two-digit-modifier = D66 takes only A, D or N, for its order. Try `D66A`.
dice-endless = Every face would roll again, for ever. Choose a threshold that some face misses.
dice-no-threshold = Say which faces roll again, as in { $example }.
dice-extra-threshold = R and U take one threshold, and B takes none. Try `4R6[6]>=5`.
dice-mixed-pool = A pool adds only dice of its own kind, as in `2B6+3B10`. Only U takes a flat modifier.
dice-choice-form = Write a choice as `choice[a,b,c]`.
dice-choice-items = A choice needs from 2 to { $limit } items, with commas between: `choice[a,b]`.
dice-choice-number = Pick from 1 to { $limit } of these items.
dice-repeat-count = Repeat from 1 to { $limit } times, as in `x3 2d6`.
dice-nested-repeat = A repeat cannot hold another. Multiply the counts: `x6 2d6`.
dice-rating-form = Write a rating roll like `K20+5@10`, with no comparison.
dice-rating-key = The key must be from 0 to { $limit }.
dice-rating-critical = The critical value must be { $limit } or more.
dice-later-edition = That belongs to Sword World 2.0 and later. Gyoji plays the first edition, so leave it out.
dice-too-long = A roll may be at most { $limit } characters long. Shorten it.
dice-too-deep = Brackets may nest at most { $limit } deep. Take some out.
dice-too-many-dice = One roll may draw at most { $limit } dice. Roll fewer.
dice-too-many-sides = A die may have at most { $limit } sides.
dice-number-too-large = Numbers and totals may have at most { $limit } digits.
dice-unknown-system = There is no such game. Try one of: { $known }.
dice-more-formula = This reads as more of the roll. Did you mean { $example }? To keep it as a comment, put `#` before it.
dice-none = No die is in this, so only you see it. `C(1+2)` posts a sum.

## Which way a roll was read

dice-note-explode-compare = The highest face explodes, and the total is compared: { $found }. To explode on those faces, write { $example }.
dice-note-percentile = `d%` is read as 1 to 100.
dice-note-two-digits = `D66` is read as two six-sided dice, for tens and units.
dice-note-count = The sum is compared. To count the dice that pass, write { $example }.
dice-note-division = Each division rounds down where it stands.
dice-note-order = Rerolls come first, then explosions, and then what is kept.
dice-note-not-added = { $found } is in the comment, and was not added.
dice-note-times = `x` after the dice multiplies. Before them, as in `x3 2d6`, it repeats.
dice-note-sides-in-brackets = The number in brackets is read as the die's sides.
