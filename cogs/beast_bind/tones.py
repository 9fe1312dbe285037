"""The events that give a result its colour."""

from bot.ui.tones import Cue

CUES: tuple[Cue, ...] = ()
