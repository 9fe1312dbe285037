"""The events that give a result its colour."""

from bot.ui.tones import Cue, Tone
from rules.engine import Rolled
from rules.two_action import events
from rules.two_action.blows import Result

CUES: tuple[Cue, ...] = (
    # Evasion is nobody's choice, and the only ordinary way to miss, so it is not a good defence.
    Cue(Tone.MISS, events.Attacked, {"outcome": (Result.EVADED, Result.FATAL)}),
    Cue(Tone.MISS, events.ActionLost),
    Cue(Tone.MAGIC, events.Worked, {"action": "cast"}),
    Cue(Tone.MAGIC, events.TookEffect, {"action": "cast"}),
    # A save or a check. A roll's purpose is withheld for a closed NPC, but its outcome is not.
    Cue(Tone.MISS, Rolled, {"outcome": "failure"}),
    Cue(Tone.RELIEF, Rolled, {"outcome": "success"}),
    Cue(Tone.RELIEF, events.Wounded, {"harmed": False}),
    Cue(Tone.RELIEF, events.Healed),
    Cue(Tone.RELIEF, events.Breathed),
    Cue(Tone.HARM, events.Wounded, {"harmed": True}),
    Cue(Tone.CRITICAL, events.Attacked, {"outcome": Result.DRAMATIC}),
    Cue(Tone.DEATH, events.Slew),
)
