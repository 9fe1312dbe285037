## Verbs

verb-attack = Attack
    .button = Attack { $target }, 2d{ SIGNED($bonus) }
    .closed = Attack { $target }
    .figures = 2d{ SIGNED($bonus) }
    .figures-option = { stance-figures }
verb-attack-in-stance = Attack in a stance…
    .figures-option = { stance-figures }
verb-cast = Cast a spell
    .button = { $spell } → { $target }, { spell-odds }, { $cost } MP
    .closed = { $spell } → { $target }
    .figures = { spell-odds }, { $cost } MP
    .figures-option = { stance-figures }
spell-odds =
    { $known ->
        [yes] { $chance }% to take hold
       *[no] { $chance }% to cast
    }
verb-first-aid = First aid
    .button = First aid for { $target }, 10 minutes
verb-other = Something else
    .hint = You say what it is in words, and the GM settles it.
verb-pass = Pass
    .figures-option = { stance-figures }
verb-resist = Roll to resist
verb-recover = Roll to recover
stance-figures = hit { $by_attack }, evade { $by_evasion }, strike { $by_strike }, protect { $by_protection }
stance-row = **{ $stance }** attack { SIGNED($attack) } · evasion { SIGNED($evasion) } · strike { SIGNED($strike) } · protection { SIGNED($protection) }

## Prompts

step-declaring = waiting for { $who } to declare
step-reeling = waiting for { $who } to resist
step-recovering = waiting for { $who } to roll for recovery
ask-declare = **Round { $round }: { $fighter }, what do you do?**
ask-no-stance = No stance while in knockback or shock.
ask-resist = **{ $fighter }, roll life resistance**
ask-threat = Against { $trouble }: { $needs }
ask-recover = **Recovery rolls**
needs = 2d{ SIGNED($bonus) } against { $target }, so **{ $dice }** or more ({ $chance }%)
needs-hidden = 2d{ SIGNED($bonus) } against the foe's attack total
plan =
    ✓ **{ $fighter }** { $action_id ->
        [other] { $text }
        [pass] passes
        [rouse] will wake { $targets }
       *[other] → { $targets }{ $means_id ->
                [none] { "" }
               *[other] , { $means }
            }
    }{ $stance_id ->
        [none] { "" }
       *[other] { " " }· { $stance }
    }
no-such-rule-parry = Sword World has no parry: evasion is rolled by itself within each attack. To guard, take a stance with `/attack option:` or `/sw pass`.
no-such-rule-dodge = Evasion is rolled by itself within each attack, so there is nothing to declare. A stance can raise it: `/sw stances`.
no-such-rule-bleed = Sword World has no bleeding. What lingers here is knockback and shock: `/shock` shows them.
no-troubles = No knockback and no shock.

## The tracker and the status card

order-declaring = Declaring: { $order }
order-acting = Acting: { $order }
with-initiative = { $fighter } { $total }
    .closed = { $fighter }
figures-points = LP { $hp }/{ $max } · MP { $mp }/{ $max_mp }
figures-penalty = checks { $checks } · strike and protection { $totals }
figures-trouble =
    { $trouble }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    }: { $needs }
status-weapon = { $weapon }: attack 2d{ SIGNED($attack) } · K{ $key }{ SIGNED($extra) }, critical { $critical }
status-attack = { $weapon }: attack points { $attack } · strike points { $strike }
status-too-heavy = ⚠ Too heavy for a usable Strength of { $strength }: { $items }
status-hindered = ⚠ This armour hinders: { $skills }
status-spell =
    { $spell }: { $healing ->
        [yes] heals{ " " }
       *[other] { "" }
    }K{ $key }{ SIGNED($power) } · { $cost } MP
status-defence =
    evasion 2d{ SIGNED($evasion) } · armour K{ $key }{ SIGNED($protection) }
    life resistance 2d{ SIGNED($life) } · mental 2d{ SIGNED($mental) }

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
refusal-too-heavy = The { $weapon } requires Strength { $needs }, and only { $has } can be used. A Thief or Ranger is held to half.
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
