"""The events that give a result its colour."""

from bot.ui.tones import Cue, Tone
from rules.gurps import events

_FAILED = {"outcome": ("failure", "fumble")}
_SUCCEEDED = {"outcome": "success"}
_CRITICAL = {"outcome": "critical"}

CUES: tuple[Cue, ...] = (
    Cue(Tone.MISS, events.Attacked, _FAILED),
    Cue(Tone.MISS, events.SpellCast, _FAILED),
    Cue(Tone.MISS, events.Tested, _FAILED),
    Cue(Tone.MISS, events.Feinted, {"worked": False}),
    Cue(Tone.MISS, events.Wounded, {"harmed": False}),
    Cue(Tone.MAGIC, events.Concentrated),
    Cue(Tone.MAGIC, events.SpellCast, _SUCCEEDED),
    Cue(Tone.MAGIC, events.Attacked, {"manner": "spell", **_SUCCEEDED}),
    Cue(Tone.MAGIC, events.EnergyRaised),
    Cue(Tone.MAGIC, events.MissileHeld),
    Cue(Tone.MAGIC, events.SpellRenewed),
    Cue(Tone.MAGIC, events.Backfired),
    Cue(Tone.RELIEF, events.Defended, _SUCCEEDED),
    Cue(Tone.RELIEF, events.Warded),
    Cue(Tone.RELIEF, events.Healed),
    Cue(Tone.RELIEF, events.Rested),
    Cue(Tone.RELIEF, events.Bleeding, {"bleeds": False}),
    Cue(Tone.RELIEF, events.Acted, {"action": "wake"}),
    Cue(Tone.HARM, events.Wounded, {"harmed": True}),
    # Not for exhaustion, where the colour would tell that a closed NPC has run out of FP.
    Cue(Tone.HARM, events.Drained, {"cause": ("bleeding", "first-aid")}),
    Cue(Tone.HARM, events.Stunned),
    Cue(Tone.HARM, events.WentDown),
    Cue(Tone.CRITICAL, events.Attacked, _CRITICAL),
    Cue(Tone.CRITICAL, events.CriticalHit),
    Cue(Tone.CRITICAL, events.Defended, _CRITICAL),
    Cue(Tone.CRITICAL, events.SpellCast, _CRITICAL),
    Cue(Tone.CRITICAL, events.Tested, _CRITICAL),
    Cue(Tone.DEATH, events.WentDown, {"state": "dead"}),
)
