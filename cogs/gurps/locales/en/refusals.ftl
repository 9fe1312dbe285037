## Turns

refusal-not-your-turn = It is not { $fighter }'s turn. { $first } acts now.
refusal-mid-action = An action is still being settled. `/encounter status` shows what the table is waiting for.
refusal-fighter-stunned = { $fighter } is stunned, and can only dodge, parry or block until a roll to recover succeeds.
refusal-not-the-response = { $fighter } waited in order to { awaited-response }. Do that, or `/gurps pass`.
refusal-not-waiting = { $fighter } has no Wait to trigger.
refusal-skill-too-low = That would be at skill { $skill }, and below 3 there is no roll. Try something else.

## Lanes

refusal-out-of-reach = The { $means } cannot reach { $target }, from the { $origin } lane to their { $lane }. Pick another target, or get closer with `/gurps move` or `option:Move and Attack`.
refusal-changes-target = { $fighter } is engaged with { $target }. Changing target takes a Move and Attack: use `option:Move and Attack`.
refusal-pursues = { $target } has turned away from { $fighter }. Pursuit takes a Move and Attack: use `option:Move and Attack`.
refusal-prone-cannot-move = { $fighter } is prone, and cannot change lane. `/gurps stand` takes a turn.
refusal-front-full = The front is full. Someone must withdraw first, or the GM can raise `front-limit`.
refusal-wrong-lane = { $fighter } is in the { $lane } lane, so that move makes no sense. `/act` shows what is possible.
refusal-line-holds = Their back lane cannot be reached while anyone holds their front.
refusal-nowhere-to-advance = There is nowhere to advance to. Attack from where you stand.
refusal-formed-up = The fight has begun, so changing lane takes a turn: `/gurps move`.
refusal-other-lane = { $target } is in another lane. An elixir reaches only your own.
refusal-target-out = { $target } is out of the fight. Pick another target.
refusal-not-a-foe = { $target } is on your own side. Pick a foe.

## Weapons

refusal-not-in-hand = The { $means } is not in hand. `/gurps ready` takes a turn.
refusal-weapon-dropped = The { $means } lies on the ground. `/gurps pick-up` takes a turn.
refusal-not-loaded =
    The { $means } needs { $turns } more { $turns ->
        [one] turn
       *[other] turns
    } of `/gurps ready`.
refusal-wrong-option = “{ $option }” cannot be done with the { $means }. Pick one of the suggestions.
refusal-nothing-to-ready = { $fighter } has nothing to draw or reload.
refusal-ready-already = The { $means } is ready already.
refusal-not-prone = { $fighter } is standing already.
refusal-nothing-dropped = { $fighter } has dropped nothing.
refusal-lies-elsewhere = The { $means } lies in another lane. Move there, or draw another weapon with `/gurps ready`.
refusal-no-elixirs = { $fighter } has no elixir left.

## Defences

refusal-no-hit-waiting = No hit is waiting for { $fighter } to defend. `/encounter status` shows what the table is waiting for.
refusal-same-defence = The second defence must differ from the first. Pick another button.
refusal-no-shield = { $fighter } has no shield, and cannot block.
refusal-unblockable = The { $means } cannot be blocked. Use `/dodge`.
refusal-blocked-already = { $fighter } has blocked once since their turn. Use `/dodge` or `/parry`.
refusal-cannot-parry-shot = A shot or a spell ({ $means }) cannot be parried. Use `/dodge` or `/gurps block`.
refusal-no-parry-after-moving = { $fighter } cannot parry after a Move and Attack. Use `/dodge` or `/gurps block`.
refusal-nothing-parries = { $fighter } has nothing ready that can parry. Use `/dodge`.
refusal-cannot-parry-with = The { $means } cannot parry now: it is not in hand, is not made for it, or is unbalanced and has just attacked.

## Spells

refusal-no-spells = { $fighter } has no spell to cast. The GM can add one with `/gm set`.
refusal-no-instant-spells = { $fighter } knows no instant spell. Pick another defence.
refusal-cast-already = { $fighter } has cast an instant spell since their turn. Pick another defence.
refusal-wrong-instant = { $spell } does not stop the { $means }. Pick another defence.
refusal-not-concentrating = { $fighter } is not concentrating. Start a spell with `/gurps cast`.

## Bleeding, waking and side rolls

refusal-bleeding-off = The house rules have no bleeding, and the base game's optional rule is off. The GM can switch it on: `/gm settings name:bleeding value:on`.
refusal-not-bleeding = { $fighter } is not bleeding. Name whoever is, with `fighter`.
refusal-not-out = { $fighter } is conscious already.
refusal-reaction-of-pc = { $fighter } is a PC, whose player decides how they react.
refusal-contest-needs-two = Name an opponent with `target`, or give both `skill` and `against` as numbers.

## Character points

refusal-adventure-open = An adventure is open already. Close it first, which awards its CP.
refusal-no-adventure = No adventure is open. The GM opens one with `/gurps adventure`.
refusal-no-points = That costs { $cost } CP, and { $fighter } has { $left }.
refusal-use-spent = { $fighter } has used the { $use } in this adventure. Each use is allowed once for each player.
refusal-hidden-roll = That roll is hidden, and CP work only on open dice. The GM opens an NPC's with `/gm show`.
refusal-not-own-roll = { $fighter } can reroll only their own dice in the latest action. Anyone's open roll can be shifted.
refusal-not-a-roll = That is not a roll that CP can change.
refusal-no-wound = { $fighter } took no wound of 2 or more in the latest action.
refusal-shift-too-far = The dice show { $total }. A shift must move them, and keep them from { $low } to { $high }.
refusal-cannot-grow = “{ $text }” is not something that CP can buy. Pick a suggestion, or name a new skill as `skill.NAME`.

## Sheets

refusal-bad-formula = “{ $text }” is not damage that I can read. Write it like `2d+1`, or for a weapon `sw+2` or `thr-1`.
refusal-bad-weight = “{ $text }” is not a Basic Speed. Write it like `5.75`.
refusal-gcs-no-calc = That GCS file has no worked-out values. Open it in a current GCS, save it, and import it again.
refusal-gcs-unreadable = That GCS file cannot be read ({ $text }). Save it from GCS again.
