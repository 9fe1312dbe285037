"""The events that give a result its colour.

Every field that a cue reads is public, so a closed NPC's results have the same colours as a PC's.
"""

from bot.ui.tones import Cue, Tone
from rules.engine import Rolled
from rules.runequest import events
from rules.runequest.levels import Level
from rules.runequest.magic import events as magic

_FAILED = (Level.FAILURE, Level.FUMBLE)
_WELL_MADE = (Level.SPECIAL, Level.CRITICAL)

CUES: tuple[Cue, ...] = (
    Cue(Tone.MISS, events.Unharmed, {"how": ("missed", "grazed")}),
    Cue(Tone.MISS, events.AttackLost),
    Cue(Tone.MISS, events.TaskLost),
    Cue(Tone.MISS, events.Fumbled),
    Cue(Tone.MISS, events.Pulled, {"freed": False}),
    Cue(Tone.MISS, Rolled, {"purpose": "first-aid", "outcome": _FAILED}),
    Cue(Tone.MISS, magic.SpellCast, {"level": _FAILED}),
    Cue(Tone.MISS, magic.SpellLost),
    Cue(Tone.MAGIC, magic.SpellCast, {"level": (Level.SUCCESS, *_WELL_MADE)}),
    Cue(Tone.MAGIC, magic.BlowTurned),
    Cue(Tone.MAGIC, magic.SpiritAppeared),
    Cue(Tone.MAGIC, magic.SpiritAttacked),
    Cue(Tone.RELIEF, events.Unharmed, {"how": ("dodged", "parried", "intercepted")}),
    Cue(Tone.RELIEF, events.ArmourHeld),
    Cue(Tone.RELIEF, events.Bled, {"course": "by-level", "level": _WELL_MADE}),
    Cue(Tone.RELIEF, events.Bled, {"course": "stops"}),
    Cue(Tone.RELIEF, events.Healed),
    Cue(Tone.RELIEF, events.Treated),
    Cue(Tone.RELIEF, events.Woke),
    Cue(Tone.RELIEF, events.Rested),
    Cue(Tone.RELIEF, magic.Cured),
    Cue(Tone.HARM, events.Wounded),
    Cue(Tone.HARM, events.Hurt),
    Cue(Tone.HARM, events.Bled, {"course": "by-level", "level": _FAILED}),
    Cue(Tone.HARM, events.Bled, {"course": ("flows", "flows-and-stops")}),
    Cue(Tone.HARM, events.PassedOut),
    Cue(Tone.HARM, magic.Paralysed, {"took_hold": True}),
    Cue(Tone.HARM, magic.SpiritBeaten),
    Cue(Tone.HARM, magic.Exposed, {"caught": True}),
    Cue(Tone.HARM, magic.Sickened),
    Cue(Tone.CRITICAL, events.Attacked, {"level": Level.CRITICAL}),
    Cue(Tone.CRITICAL, events.Defended, {"level": Level.CRITICAL, "moot": False}),
    Cue(Tone.CRITICAL, events.Heroic, {"began": True}),
    Cue(Tone.DEATH, events.Died),
)
