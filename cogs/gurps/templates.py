"""The ready-made fighters, from the game's own book, and the sample fight."""

from bot.sheets.templates import ready_made_templates
from rules.gurps.fighter import Fighter

TEMPLATES = ready_made_templates(Fighter)
SAMPLE = {"kai": 1, "mia": 1, "sora": 1, "shaman": 1, "orc": 2}
