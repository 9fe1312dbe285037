## What each option gives and costs

hint-option = What pays for this reaction. The free way is used unless you pick another.
hint-option-waiting = Ends your wait. In a later round than the wait, it uses that round's action.
hint-option-simultaneous = You tie with the one who acts, so you can go first. It uses your action.
hint-option-sin = Costs sin and your one interrupt this round. You keep your action and any wait.
hint-option-love = Costs the giver's love and your one interrupt this round. You keep your action.
hint-option-waiver = The GM has lifted the limits, so this once it costs nothing.
hint-attack-weapon = Each works only at its own range. By default you use the best one that reaches.
hint-attack-target = An area attack needs none: it reaches every foe in sight.
hint-move-technique = What you roll if a foe blocks: Body or a Run technique. By default, the best.
hint-block-technique = What you roll to stop them: Body or a Run technique. By default, the best.
hint-technique-target = Whom it is used on. With none, the check is rolled and the GM applies it.
hint-care-none = Neither heals nor worsens.
hint-care-rest = Regains 1 FP a day.
hint-care-hospital = Regains 1D6 FP a day.
hint-care-neglected = Loses 1 FP an hour, and can die of it.
