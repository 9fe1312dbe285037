## Verbs

verb-attack = Attack
    .button = Attack { $target } ({ SIGNED($bonus) })
    .closed = Attack { $target }
    .figures = { SIGNED($bonus) } to hit
    .figures-option = { stance-figures }
    .figures-pulled = { "" }
    .hint = Your action this round: two dice and your attack against the target's evasion, then damage.
verb-attack-in-stance = Attack in a stance…
    .figures-option = { stance-figures }
    .hint = Attack with one bonus and one penalty for the round. Not while in knockback or shock.
verb-cast = Cast a spell
    .button = { $spell } → { $target }, { spell-odds }, { $cost } MP
    .closed = { $spell } → { $target }
    .figures = { spell-odds }, { $cost } MP
    .figures-option = { stance-figures }
    .hint = Takes your action and some MP, even if it fails on double 1s. At 0 MP you faint.
spell-odds =
    { $known ->
        [yes] { $chance }% to take hold
       *[no] { $chance }% to cast
    }
verb-first-aid = First aid
    .button = First aid for { $target }, 10 minutes
    .hint = Between fights, a Ranger brings someone at 0 LP or less back to 1 LP. It takes 10 minutes.
verb-other = Something else
    .hint = You say what it is in words, and the GM settles it. It takes your action this round.
verb-pass = Pass
    .figures-option = { stance-figures }
    .hint = Take no action this round. You still evade, and may take a stance.
verb-resist = Roll to resist
    .hint = Knockback and shock each cost −1 on checks, and −2 on strike and protection, until you recover.
verb-recover = Roll to recover
    .hint = Roll life resistance to end knockback or shock. It takes no action, and gets easier each round.
stance-figures = hit { $by_attack }, evade { $by_evasion }, strike { $by_strike }, protect { $by_protection }
stance-row = **{ $stance }** attack { SIGNED($attack) } · evasion { SIGNED($evasion) } · strike { SIGNED($strike) } · protection { SIGNED($protection) }

## Prompts

step-declaring = waiting for { $who } to declare
step-reeling = waiting for { $who } to resist
step-recovering = waiting for { $who } to roll for recovery
ask-declare = **Round { $round }: { $fighter }, what do you do?**
ask-no-stance = No stance while in knockback or shock.
ask-resist = **{ $fighter }, roll life resistance**
ask-threat = To avoid { $trouble }, { $needs }.
ask-recover = **Roll to recover**
needs = roll **{ $dice }** or more ({ $chance }%): 2d{ SIGNED($bonus) } against { $target }
needs-hidden = reach the foe's attack total with 2d{ SIGNED($bonus) }
plan =
    ✓ **{ $fighter }**{ $action_id ->
        [other] : { $text }
       *[usual] { " " }{ declared-deed }
    }{ declared-stance }
no-such-rule-parry = Sword World has no parry: evasion is rolled by itself within each attack. To guard, take a stance with `/attack option:` or `/sw pass`.
no-such-rule-dodge = Evasion is rolled by itself within each attack, so there is nothing to declare. A stance can raise it: `/sw stances`.
no-such-rule-bleed = Sword World has no bleeding. What lingers here is knockback and shock: `/shock` shows them.
no-troubles = No knockback and no shock.

## The tracker and the status card

order-declaring = Declaring, lowest initiative first: { $order }
order-acting = Acting, fastest first: { $order }
with-initiative = { $fighter } { $total }
    .closed = { $fighter }
figures-points = LP { $hp }/{ $max } · MP { $mp }/{ $max_mp }
health-now = { $fighter } · LP { $hp }/{ $max }
    .closed = { $fighter } · { $look }
figures-penalty = checks { $checks } · strike and protection { $totals }
figures-trouble =
    To end { $trouble }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    }, { $needs }.
status-weapon = { $weapon }: attack { SIGNED($attack) } · key { $key } · extra damage { SIGNED($extra) } · critical { $critical }
status-attack = { $weapon }: attack points { $attack } · strike points { $strike }
status-too-heavy = ⚠ Too heavy for a usable Strength of { $strength }: { $items }
status-hindered = ⚠ This armour hinders: { $skills }
status-spell =
    { $spell }: { $healing ->
        [yes] heals
       *[other] harms
    } by key { $key } and magic power { $power } · { $cost } MP
status-defence =
    evasion { SIGNED($evasion) } · armour key { $key } · damage reduction { $protection }
    life resistance { SIGNED($life) } · mental resistance { SIGNED($mental) }

## Refusals

refusal-already-declared = { $fighter } has declared, and a declaration is final. The GM can use `/gm undo`.
refusal-declarations-closed = This round's declarations are over. `/encounter status` shows what the table is waiting for.
refusal-declares-later = It is not { $fighter }'s turn to declare. The loser of initiative goes first, and now it is { $first }.
refusal-no-stance-now = { $fighter } cannot take a stance while in { $troubles }, nor in the round of recovery. Declare without one.
refusal-only-cleared = Only a failed check begins { $trouble }, so it can only be set to `off`. `/gm effect` gives a penalty of your own.
refusal-target-out = { $target } is out of the fight. Pick another target.
refusal-no-spells = { $fighter } has no spells on the sheet. `/sw other` declares anything else in words.
refusal-spell-too-high = { $spell } needs { $skill } level { $level }.
refusal-no-mental-points = { $spell } costs { $cost } MP, and only { $left } are left.
refusal-armour-hinders = A { $skill } cannot cast in { $armour }.
refusal-weapon-too-heavy = The { $weapon } requires Strength { $needs }, and only { $has } can be used. A Thief or Ranger is held to half.
refusal-not-made-so = The key of { $item } is its required strength, from { $low } to { $high }. To change both, first set its type to `none`.
refusal-one-hand-only = The { $item } is for one hand only.
refusal-not-a-ranger = First aid needs the Ranger skill, which { $fighter } lacks.
refusal-needs-no-aid = First aid is for someone alive at 0 LP or less, and { $target } is not.

## Commands

command-sw = Sword World's own commands
option-stance = A stance for this round
command-sw-cast = Declare a spell, or heal between fights
    .spell = Which spell
command-sw-other = Declare any other deed, for the GM to settle
    .text = What you do
command-sw-pass = Declare no action
command-sw-first-aid = A Ranger's first aid between fights: 10 minutes, to wake someone at 1 LP
command-sw-stances = Show the six stances
help-rules =
    Each round the loser of initiative declares first, with a stance or none; then the faster act first.
    Evasion and damage roll by themselves. `/shock` makes a waiting knockback, shock or recovery roll.
    `/sw cast`, `/sw other` and `/sw pass` declare the rest.
