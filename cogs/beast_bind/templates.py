"""The ready-made fighters, from the game's own book, and the sample fight."""

from bot.sheets.templates import ready_made_templates
from rules.beast_bind.fighter import Fighter

TEMPLATES = ready_made_templates(Fighter)
SAMPLE = {"rin": 1, "ken": 1, "mio": 1, "vampire": 1, "ghoul": 2}
