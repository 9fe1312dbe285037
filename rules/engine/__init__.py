"""What every game shares: encounters, steps, prompts, verbs, events and `play`."""

from rules.engine.commands import Command, Field, Verb
from rules.engine.encounter import Automation, Encounter, Settings, Summary
from rules.engine.events import Event, Modifier, Public, Rolled, events_in
from rules.engine.fighters import Effect, Fighter, FighterId, Health, Name
from rules.engine.play import Outcome, advance, play
from rules.engine.refusal import Refusal, require
from rules.engine.scene import Scene
from rules.engine.slots import Slot, slots_of
from rules.engine.steps import Prompt, Seat, Step
from rules.engine.takes import Change

__all__ = [
    "Automation",
    "Change",
    "Command",
    "Effect",
    "Encounter",
    "Event",
    "Field",
    "Fighter",
    "FighterId",
    "Health",
    "Modifier",
    "Name",
    "Outcome",
    "Prompt",
    "Public",
    "Refusal",
    "Rolled",
    "Scene",
    "Seat",
    "Settings",
    "Slot",
    "Step",
    "Summary",
    "Verb",
    "advance",
    "events_in",
    "play",
    "require",
    "slots_of",
]
