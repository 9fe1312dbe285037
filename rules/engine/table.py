"""Commands that run the table, and are the same in every game."""

from copy import deepcopy
from itertools import count
from typing import Any, ClassVar, Literal

from rules.engine.commands import Command
from rules.engine.conditions import forget_caster
from rules.engine.departures import check_turnover, make_room_for
from rules.engine.effects import outlast_the_fight
from rules.engine.encounter import MAX_FIGHTERS, AnyEncounter
from rules.engine.events import (
    Defaulted,
    Ended,
    Joined,
    Left,
    Released,
    SettingChanged,
    ValueChanged,
)
from rules.engine.fighters import PARTY, Fighter, FighterId, Orders
from rules.engine.names import MAX_NAME_LENGTH, check_name, likeness
from rules.engine.offers import standing_answer
from rules.engine.play import begin_round
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.sheet_values import roll_recipe

Departure = Literal["flees", "surrenders"]
MOST_PENDING_STEPS = 1000
"""With this many, the table must play on before anything more is done to a fighter."""


class Add(Command, tag="add"):
    """The command that brings fighters into the encounter."""

    can_be_amended: ClassVar[bool] = False

    fighters: list[Fighter]

    def check(self, encounter: AnyEncounter) -> None:
        total = len(encounter.fighters) + len(self.fighters)
        require(total <= MAX_FIGHTERS, "too-many-fighters", limit=MAX_FIGHTERS)
        check_turnover(encounter)
        _check_backlog(encounter)
        # A player who joins must not learn of a hidden NPC by finding its name taken.
        are_pcs = all(fighter.pc for fighter in self.fighters)
        rivals = (other for other in encounter if other.is_seen or not are_pcs)
        taken = {likeness(other.name) for other in rivals}
        for fighter in self.fighters:
            check_name(fighter.name)
            check_name(fighter.side)
            require(likeness(fighter.name) not in taken, "name-taken", text=fighter.name)
            taken.add(likeness(fighter.name))

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        for newcomer in self.fighters:
            _free_the_name(scene, newcomer.name)
            fighter = left_as(encounter, newcomer) or _enrolled(encounter, newcomer)
            encounter.departed.pop(fighter.id, None)
            fighter.gone = False
            fighter.side = newcomer.side
            encounter.fighters[fighter.id] = fighter
            scene.tell(Joined(fighter.id, fighter.side))
            roll_recipe(scene, fighter)
            encounter.after_joining(scene, fighter)


def _check_backlog(encounter: AnyEncounter) -> None:
    require(
        len(encounter.agenda) < MOST_PENDING_STEPS, "too-much-pending", limit=MOST_PENDING_STEPS
    )


def _free_the_name(scene: Scene, name: str) -> None:
    """Give a number to the hidden NPC, if any, whose name a newcomer is taking."""
    taken = {likeness(fighter.name): fighter for fighter in scene.encounter}
    if npc := taken.get(likeness(name)):
        numbered = (f"{npc.name[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))
        renamed = next(other for other in numbered if likeness(other) not in taken)
        scene.tell(ValueChanged(npc.id, "name", npc.name, renamed))
        npc.name = renamed


def _enrolled(encounter: AnyEncounter, newcomer: Fighter) -> Fighter:
    fighter = deepcopy(newcomer)
    encounter.last_fighter += 1
    fighter.id = FighterId(f"#{encounter.last_fighter}")
    return fighter


def left_as(encounter: AnyEncounter, newcomer: Fighter) -> Fighter | None:
    """The PC who left under this name. They come back as they were, so leaving heals nothing."""
    for earlier in encounter.departed.values():
        if newcomer.pc and earlier.pc and likeness(earlier.name) == likeness(newcomer.name):
            return earlier
    return None


class AboutFighter(Command):
    """A command about one fighter, who must be in the encounter."""

    fighter: FighterId

    def check(self, encounter: Any) -> None:
        require(self.fighter in encounter.fighters, "no-such-fighter", text=self.fighter)
        _check_backlog(encounter)


class Remove(AboutFighter, tag="remove"):
    """The command that takes a fighter out of the encounter."""

    how: Departure | None = None

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        is_able = not self.how or encounter[self.fighter].is_standing
        require(is_able, "cannot-leave-fallen")

    def perform(self, scene: Scene) -> None:
        scene.tell(Left(self.fighter, self.how))
        if self.how or scene.encounter[self.fighter].is_down:
            scene.encounter.growth.note_defeat(scene.encounter, scene.encounter[self.fighter])
        _see_off(scene, self.fighter)
        make_room_for(scene, [scene.encounter[self.fighter]])


def _see_off(scene: Scene, key: FighterId) -> None:
    encounter = scene.encounter
    forget_caster(scene, encounter[key])
    fighter = encounter.departed[key] = encounter.fighters.pop(key)
    fighter.gone = True
    encounter.holds = [holder for holder in encounter.holds if holder != key]
    encounter.after_leaving(scene, fighter)


class Begin(Command, tag="begin"):
    """Begin the fight, or its next round."""

    def check(self, encounter: AnyEncounter) -> None:
        require(encounter.fighters, "nobody-here")
        require(not encounter.agenda, "round-in-progress")
        require(not encounter.holds, "held", fighters=encounter.holds)

    def perform(self, scene: Scene) -> None:
        begin_round(scene)


class Next(Command, tag="next"):
    """Take the default for whatever the table is waiting on, or only for some fighters."""

    only: list[FighterId] | None = None

    def check(self, encounter: AnyEncounter) -> None:
        if encounter.holds:
            require(self.only is None, "held", fighters=encounter.holds)
        elif self.only is None and not encounter.agenda:
            Begin().check(encounter)
        else:
            require(self._waiting(encounter), "not-waiting-for-them")

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        if encounter.holds:
            scene.tell(Released(encounter.holds))
            encounter.holds = []
            return
        if not encounter.agenda:
            begin_round(scene)
            return
        step = encounter.agenda[-1]
        chosen = self._waiting(encounter)
        if self.only is None or any(encounter[fighter].pc for fighter in chosen):
            self.tell_of(scene, chosen)
        only = self.only or []
        scene.left_to_default = (type(step), only) if len(only) > 1 else None
        for fighter in chosen:
            while encounter.agenda[-1] is step and fighter in self._waiting(encounter):
                standing_answer(encounter, step, encounter[fighter]).perform(scene)

    def tell_of(self, scene: Scene, chosen: list[FighterId]) -> None:
        """Say for whom the default is taken."""
        scene.tell(Defaulted(chosen))

    def _waiting(self, encounter: AnyEncounter) -> list[FighterId]:
        seats = encounter.agenda[-1].seats(encounter) if encounter.agenda else ()
        waiting = [seat.fighter for seat in seats if seat.blocking]
        return waiting if self.only is None else [who for who in waiting if who in self.only]


class End(Command, tag="end"):
    """End the fight. The other sides' NPCs leave, and the party stays with its wounds."""

    def check(self, encounter: AnyEncounter) -> None:
        require(encounter.round or outsiders(encounter), "no-fight-to-end")

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        scene.tell(Ended())
        encounter.round = 0
        encounter.finished = False
        encounter.agenda, encounter.holds, encounter.turns_passed = [], [], []
        leavers = outsiders(encounter)
        for npc in leavers:
            if npc.is_down:
                encounter.growth.note_defeat(encounter, npc)
            _see_off(scene, npc.id)
        for fighter in (*encounter, *encounter.departed.values()):
            outlast_the_fight(fighter, encounter.fleeting_effects)
            fighter.orders = Orders()
        encounter.after_fight(scene)
        make_room_for(scene, leavers)


def outsiders(encounter: AnyEncounter) -> list[Fighter]:
    """The NPCs who are not of the party, which is whichever side has all the PCs."""
    sides = {fighter.side for fighter in encounter if fighter.pc}
    party = sides.pop() if len(sides) == 1 else PARTY
    return [fighter for fighter in encounter if not fighter.pc and fighter.side != party]


class Configure(Command, tag="configure"):
    """The command that changes one of the encounter's settings."""

    key: str
    value: str

    def check(self, encounter: AnyEncounter) -> None:
        keys = list(encounter.settings.slots())
        require(self.key in keys, "not-one-of", text=self.key, choices=keys)

    def perform(self, scene: Scene) -> None:
        slot = scene.encounter.settings.slots()[self.key]
        slot.assign(self.value)
        scene.tell(SettingChanged(self.key, slot.text))
        scene.encounter.after_setting(scene, self.key)
