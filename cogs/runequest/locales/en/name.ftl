term-runequest = RuneQuest
