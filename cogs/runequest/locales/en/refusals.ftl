## Declaring

refusal-declarations-closed = The declarations for this round are in. You can declare again next round; `/encounter status` shows whom the table is waiting for.
refusal-already-ready = { $fighter } is ready already. `/attack` replaces the declaration, and `/act` adds to it.
refusal-already-declared = That is declared already.
refusal-nothing-declared = { $fighter } has declared nothing yet.
refusal-must-rest = { $fighter } is at −100 FP, and must rest.
refusal-no-action-left = That takes { $needed } of { $fighter }'s actions, with { $left } left. Take something back with `/act`.
refusal-skill-used = Each combat skill serves once a round, and { $skill } is used. Choose another.
refusal-split-too-fine = Each part of a split must be over 50%. { $skill } is { $percent }%, and { $parts } parts need { $needed }%.
refusal-same-skill-twice = Those are the same skill. Split it instead.
refusal-two-skills-in-halves = Two skills share an action in halves, and cannot be split further.
refusal-two-actions-on-one-roll = Two actions can go only on one whole roll, and not on a split or a pair.
refusal-smash-too-late =
    { "" }**{ $fighter } can't smash with the { $weapon }.**
    A smash lands 3 ranks later:
    SR { $usual } + 3 = { $rank }, and a round ends at 10.
refusal-rank-too-late = { $fighter }'s { $weapon } would fall on SR { $rank }, and a round ends at 10.
refusal-rank-too-early = That cannot be done before SR { $rank }.
refusal-move-ranks = Movement starts on SR { $earliest } at the earliest, and cannot end before it starts.
refusal-cannot-move = { $fighter } cannot move.
refusal-sprinting = Nobody can attack while sprinting. Move more slowly, or on other ranks.
refusal-cannot-see = { $fighter } cannot see, and needs time out of melee.
refusal-no-magic-points = { $fighter } has only { $left } magic points to spend.
refusal-already-standing = { $fighter } is standing already.
refusal-cannot-stand = { $fighter } cannot get up yet.
refusal-no-load = { $fighter } has no such load.
refusal-not-heroic = { $fighter } is not heroic.
refusal-lacks-skill = That needs the skill { $skill }. The GM can add it with `/gm set`.
refusal-skill-needs-a-limb = { CAPITAL($skill) } needs what { $fighter } cannot use: { $limbs }. Someone else must do it, or the harm be healed first.
refusal-arms-useless = { $fighter } cannot pull with two useless arms. Someone else must do it.

## Weapons

refusal-no-weapon = { $fighter } has no weapon for that.
refusal-weapon-broken = The { $weapon } is destroyed. Choose another weapon.
refusal-weapon-dropped = The { $weapon } is on the ground. Pick it up with `/act`, and you can attack with it in the same round.
refusal-weapon-stuck = The { $weapon } is stuck. Pull it out with `/act`. After a wrench, you can attack with it in the same round.
refusal-weapon-stowed = The { $weapon } is not in hand. Draw it with `/act`.
refusal-weapon-gripped = The other side has hold of it, so it cannot be eased out. Wrench it out instead.
refusal-limb-useless =
    The { $weapon } needs the { $location }, which is { $severed ->
        [yes] severed
       *[other] useless until it is healed
    }.
refusal-not-loaded = The { $weapon } is not ready until a later round.
refusal-not-within-reach = The { $weapon } is out of reach until round { $round }.
refusal-out-of-reach = The { $weapon } reaches no further than { $limit } m.
refusal-no-such-kind = That weapon's blows are only: { $kinds }.
refusal-other-hand-busy = That needs both hands free and sound.

## Options

refusal-melee-only = { CAPITAL($option) } is for melee only.
refusal-wrong-kind = { CAPITAL($option) } needs one of these blows: { $kinds }.
refusal-one-handed-only = { CAPITAL($option) } needs a one-handed weapon.
refusal-aim-too-fine = Aiming may take no more than half the chance: at most { $most } tens here.
refusal-reaction-split = { CAPITAL($option) } cannot be split.
refusal-one-reaction-a-foe = You are already waiting to answer { $target }.
refusal-counter-reach = A counter needs a weapon as long as the foe's, and the { $weapon } is not.
refusal-cannot-close = { $target } moves too freely to be closed in on.
refusal-closed-in = The foe is too close for the { $weapon }. Use a shorter weapon, or first break away with `/act`.

## Defending

refusal-no-attack-waiting = No attack is waiting for { $fighter }. You will be pinged when one is.
refusal-no-defence-left = { $fighter } has no action left for that defence.
refusal-two-parries = One blow can never be parried twice. A parry and a dodge can go together.
refusal-cannot-parry = The { $weapon } cannot parry.
refusal-nothing-to-parry-with = { $fighter } has nothing in hand to parry with. Dodge instead.
refusal-parry-a-shot = Arrows, bolts and sling stones cannot be parried.
refusal-parry-and-intercept = An attack that you intercept cannot also be parried. You may dodge.
refusal-parry-a-counter = The { $weapon } has just attacked, and cannot parry the counter.
refusal-parry-lost = A fumble has cost { $fighter } this parry.
refusal-dodge-lost = A fumble has cost { $fighter } this dodge.
refusal-leg-useless = { $fighter } cannot dodge with a useless leg.
refusal-dodge-a-missile = Dodging missiles takes the whole round, and an action is spent already.

## The GM

refusal-profile-fixed = The profile is chosen before the first round. Use `/encounter end` first.
refusal-heal-the-locations = Hit points can be at most { $limit }. The maximum follows from CON and SIZ, and wounds lower it until `/gm heal` mends them.
refusal-nothing-to-treat = Nobody in the party has a wound that First Aid can still help.
