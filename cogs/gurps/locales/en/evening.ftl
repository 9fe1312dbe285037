## Contests

term-opponent = the opponent's roll

## Ambush

term-freezing = seconds frozen
term-frozen = frozen
event-froze =
    { $fighter } freezes for { $seconds } { $seconds ->
        [1] second
       *[other] seconds
    }.
    .closed = { $fighter } freezes.
event-caught-unawares = { $fighter } did not see it coming, and has no defence.
    .ruling = That a hidden attacker's first blow allows no active defence is Gyoji's ruling.

## Experience

event-adventure-ended =
    { "" }**The adventure is over.**
    -# Spend CP on growth now, or keep them. The GM starts the next with `/gurps adventure`.
event-rewarded = { "" }**{ $fighter }** gains { $points } CP, and has **{ $total }**.
term-improvement = improvement
verb-improve = Spend CP on growth
    .button = { $improvement } { $level } for { $cost } CP
    .figures = to { $level }, { $cost } of { $has } CP
    .confirm = This is all that { $has } CP can buy. They can also be kept for later.
    .hint = Between fights, raise an attribute, a skill or a spell by one step, for its price in CP.
refusal-awarded-already = This adventure's CP have been given. Give more with `/gm experience` and its `points`, or start the next with `/gurps adventure`.
