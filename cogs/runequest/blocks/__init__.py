"""Reading the stat blocks of RuneQuest 3 and Basic Roleplaying."""
