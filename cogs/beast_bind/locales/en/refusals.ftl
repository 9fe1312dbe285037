## Timing

refusal-not-your-turn = It is not { $fighter }'s turn: { $acting } to act. A reaction comes once an action is declared.
refusal-npcs-first = In a tie the GM declares first, for { $acting }. { $fighter } can react to that, or act after it.
refusal-too-late-to-react = The dice are down, so a reaction is void. Nothing was spent.
refusal-own-action = This is { $fighter }'s own action, and only others can react to it.
refusal-has-interrupted = { $fighter } has already interrupted this round. It is once a round, by sin or love, whoever pays.
refusal-cannot-react = { $fighter } cannot react. That takes a tie, a wait, { $cost } sin, or an ally's love.
refusal-not-a-reaction = That is only for one's own turn. To let this go by, use `/bb decline`.
refusal-nothing-to-roll = No action of { $fighter }'s is waiting for Roll. `/act` shows what is possible.
refusal-still-deciding = The dice fall as soon as there is an answer from { $fighters }. The GM can use `/bb close`.
refusal-no-window = No action is waiting for reactions. `/gm next` moves any other prompt on.
refusal-acts-next-round = { $fighter } joined late, and acts from the next round.
refusal-love-off-turn = { $fighter } can give love only on their own turn.
refusal-no-love = That takes { $cost } love, which { $fighter } does not have. A bond check can earn it.
refusal-love-is-for-others = Love buys another's interrupt. For your own, use sin.

## Attacks, defence and cover

refusal-target-out = { $target } is out of the fight. Pick someone else.
refusal-out-of-reach = { CAPITAL($weapon) } works only at { $reach }, and { $target } is at { $distance }. Use `/bb move`, or another attack.
refusal-wrong-form = { CAPITAL($means) } needs { $form } form. Use `/bb transform` first.
refusal-no-such-technique = { CAPITAL($weapon) } is rolled with “{ $technique }”, which is not on the sheet. The GM can add it with `/gm set`.
refusal-nobody-in-area = No foe is in sight for an area attack. The GM can add one with `/bb area`.
refusal-not-in-area = { $target } is outside the area. The GM can change that with `/bb area`.
refusal-no-attack-waiting = No attack is waiting for { $fighter } to defend. `/act` shows what is possible.
refusal-cannot-defend-so = { CAPITAL($technique) } cannot meet this attack. Use: { $choices }.
refusal-no-dodge = { $fighter } has no Dodge technique for this attack. `/parry` shows what will serve.
refusal-nothing-to-cover = No attack is waiting for its dice. A cover must be declared before they are rolled.
refusal-already-covered = Someone is already covering { $target }.
refusal-no-covering-now = { $fighter } is not being asked for Covering. It is offered when an attack succeeds against an ally at short range.

## Moving, forms, life and death

refusal-already-there = { $target } is at short range already.
refusal-already-apart = { $fighter } already stands apart from everyone.
refusal-too-far-to-move = Only the GM moves anyone into or out of over range, with `/bb place`.
refusal-nobody-leaving = Nobody is withdrawing from { $fighter } just now.
refusal-beside-or-distant = Give `beside` or `distant`, and not both.
refusal-only-human = { $text } is human, with no monster form and no false death.
refusal-in-that-form = { $fighter } is in that form already.
refusal-change-is-free = Taking monster form costs no action here. Use `/bb transform`.
refusal-change-is-an-action = Taking monster form is an action here. Use `/bb transform`.
refusal-cannot-change-now = { $fighter } can take monster form on their own turn, or while an action is waiting for reactions.
refusal-truly-dead = { $target } has met true death. Only the GM can change that, with `/gm undo` or `/gm set`.
refusal-not-dead = { $target } is not in false death.
refusal-needs-reviving = { $target } is in false death, and does not heal. Use `/bb revive` first.
refusal-needs-no-care = { $fighter } is not human, and regains 1 FP an hour with no care at all.

## What was typed

refusal-bad-humanity-row = I could not read “{ $text }”. Write rows like `0:4, 20:2, 40:0`, with each humanity once.
refusal-too-many-attributes = There are at most { $limit } attributes besides normal.
refusal-bad-defences = “{ $text }” is not a list of defences. Write types joined by +, such as `defence+dodge`, or `bare` or `unavoidable`.
