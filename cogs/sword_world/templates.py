"""The ready-made fighters, from the game's own book, and the sample fight."""

from bot.sheets.templates import ready_made_templates
from rules.sword_world.fighter import Fighter

TEMPLATES = ready_made_templates(Fighter)
SAMPLE = {"aldo": 1, "bree": 1, "cora": 1, "ogre": 1, "goblin": 2, "goblin-shaman": 1}
