"""The events that give a result its colour."""

from bot.ui.tones import Cue, Tone
from rules.engine import Rolled
from rules.sword_world import events

CUES = (
    Cue(Tone.MISS, events.Attacked, {"hit": False}),
    Cue(Tone.MISS, events.Cast, {"doubles": "double-ones"}),
    Cue(Tone.MISS, events.ActionLost),
    Cue(Tone.MISS, Rolled, {"outcome": "failure"}),
    Cue(Tone.MAGIC, events.Cast, {"doubles": (None, "double-sixes")}),
    # Every miss is an evasion too, so only the best of them counts as a good defence.
    Cue(Tone.RELIEF, events.Opposed, {"how": "evasion", "doubles": "double-sixes"}),
    Cue(Tone.RELIEF, events.Wounded, {"harmed": False}),
    Cue(Tone.RELIEF, Rolled, {"outcome": "success"}),
    Cue(Tone.RELIEF, events.Healed),
    Cue(Tone.RELIEF, events.Recovered),
    Cue(Tone.RELIEF, events.Slept),
    Cue(Tone.HARM, events.Wounded, {"harmed": True}),
    Cue(Tone.HARM, events.Troubled),
    Cue(Tone.HARM, events.Fell, {"dead": False}),
    Cue(Tone.CRITICAL, events.Struck, {"is_critical": True}),
    Cue(Tone.DEATH, events.Fell, {"dead": True}),
)
