"""The events that give a result its colour."""

from bot.ui.tones import Cue, Tone
from rules.beast_bind import events

CUES = (
    Cue(Tone.MISS, events.Attacked, {"missed": True}),
    Cue(Tone.MISS, events.Checked, {"purpose": "check", "outcome": ("failure", "fumble")}),
    Cue(Tone.MISS, events.ActionLost),
    Cue(Tone.MISS, events.Stopped),
    Cue(Tone.MAGIC, events.Checked, {"purpose": "check", "outcome": "success"}),
    Cue(Tone.RELIEF, events.Defended),
    Cue(Tone.RELIEF, events.Healed),
    Cue(Tone.RELIEF, events.Revived),
    # Even a hit that armour stops is red, or the colour would give away a closed NPC's armour.
    Cue(Tone.HARM, events.Wounded),
    Cue(Tone.CRITICAL, events.Checked, {"outcome": "critical"}),
    Cue(Tone.DEATH, events.Died),
)
