term-runequest = RuneQuest
    .aliases = RQ|RQ3|RuneQuest 3|RuneQuest III|BRP|Basic Roleplaying
