"""The ready-made fighters, from the game's own book, and the sample fight."""

from bot.sheets.templates import ready_made_templates
from rules.runequest.fighter import Fighter

TEMPLATES = ready_made_templates(Fighter)
SAMPLE = {"ari": 1, "bea": 1, "cy": 1, "troll": 1, "trollkin": 3, "shaman": 1}
