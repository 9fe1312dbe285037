"""The ready-made fighters, from the game's own book, and the sample fight."""

from bot.sheets.templates import ready_made_templates
from rules.two_action.fighter import Fighter

TEMPLATES = ready_made_templates(Fighter)
SAMPLE = {
    "aya": 1,
    "goro": 1,
    "ren": 1,
    "mio": 1,
    "orc": 1,
    "wolf": 1,
    "goblin": 2,
    "crossbowman": 1,
    "hedge-wizard": 1,
}
