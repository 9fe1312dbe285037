"""Commands that run the table, and are the same in every game."""

import unicodedata
from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from typing import Any, ClassVar

from rules.engine.commands import Command
from rules.engine.effects import outlast_the_fight
from rules.engine.encounter import MAX_FIGHTERS, AnyEncounter
from rules.engine.events import Defaulted, Ended, Joined, Left, Released, SettingChanged
from rules.engine.fighters import ID_PATTERN, MAX_NAME_LENGTH, PARTY, Fighter, FighterId
from rules.engine.offers import standing_answer
from rules.engine.play import begin_round
from rules.engine.refusal import require
from rules.engine.scene import Scene


@lru_cache(maxsize=16384)
def folded(name: str) -> str:
    """A name as it is compared: neither case, width nor spacing tells two apart."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_name(name: str) -> None:
    require(folded(name) and len(name) <= MAX_NAME_LENGTH, "bad-text", limit=MAX_NAME_LENGTH)
    require(not ID_PATTERN.fullmatch(folded(name)), "reserved-name", text=name)


Holder = tuple[list[Any], Callable[[str], Any], int]
"""A list of named things on a sheet, how to make one from its name, and how many it may hold."""


def add_named(key: str, **holders: Holder) -> None:
    """Put what a key such as `weapon.Flail.damage` names on a sheet, unless it is there."""
    kind, name, *_ = *key.split("."), ""
    if kind not in holders:
        return
    things, make, limit = holders[kind]
    if all(each.name != name for each in things):
        check_name(name)
        require(len(things) < limit, "sheet-full", limit=limit)
        things.append(make(name))


class Add(Command, tag="add"):
    can_be_amended: ClassVar[bool] = False

    fighters: list[Any]

    def check(self, encounter: AnyEncounter) -> None:
        total = len(encounter.fighters) + len(self.fighters)
        require(total <= MAX_FIGHTERS, "too-many-fighters", limit=MAX_FIGHTERS)
        taken = {folded(each.name) for each in encounter}
        for fighter in self.fighters:
            check_name(fighter.name)
            check_name(fighter.side)
            require(folded(fighter.name) not in taken, "name-taken", text=fighter.name)
            taken.add(folded(fighter.name))

    def perform(self, scene: Scene[Any]) -> None:
        encounter: AnyEncounter = scene.encounter
        for newcomer in self.fighters:
            fighter = _returning(encounter, newcomer) or _enrolled(encounter, newcomer)
            fighter.gone, fighter.side = False, newcomer.side
            encounter.fighters[fighter.id] = fighter
            scene.tell(Joined(fighter.id, fighter.side))
            encounter.after_joining(scene, fighter)


def _enrolled(encounter: AnyEncounter, newcomer: Fighter) -> Fighter:
    fighter = deepcopy(newcomer)
    encounter.last_fighter += 1
    fighter.id = FighterId(f"#{encounter.last_fighter}")
    return fighter


def _returning(encounter: AnyEncounter, newcomer: Fighter) -> Fighter | None:
    """A PC who left comes back as they were, so that leaving heals nothing."""
    for key, earlier in encounter.departed.items():
        if newcomer.pc and earlier.pc and folded(earlier.name) == folded(newcomer.name):
            returning: Fighter = encounter.departed.pop(key)
            return returning
    return None


class AboutFighter(Command):
    fighter: FighterId

    def check(self, encounter: Any) -> None:
        require(self.fighter in encounter.fighters, "no-such-fighter", text=self.fighter)


class Remove(AboutFighter, tag="remove"):
    def perform(self, scene: Scene[Any]) -> None:
        scene.tell(Left(self.fighter))
        _see_off(scene, self.fighter)


def _see_off(scene: Scene[Any], key: FighterId) -> None:
    encounter: AnyEncounter = scene.encounter
    fighter = encounter.departed[key] = encounter.fighters.pop(key)
    fighter.gone = True
    encounter.holds = [each for each in encounter.holds if each != key]
    encounter.after_leaving(scene, fighter)


class Begin(Command, tag="begin"):
    """Begin the fight, or its next round."""

    def check(self, encounter: AnyEncounter) -> None:
        require(encounter.fighters, "nobody-here")
        require(not encounter.agenda, "round-in-progress")
        require(not encounter.holds, "held", fighters=encounter.holds)

    def perform(self, scene: Scene[Any]) -> None:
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

    def perform(self, scene: Scene[Any]) -> None:
        encounter: AnyEncounter = scene.encounter
        if encounter.holds:
            scene.tell(Released(encounter.holds))
            encounter.holds = []
            return
        if not encounter.agenda:
            begin_round(scene)
            return
        step, chosen = encounter.agenda[-1], self._waiting(encounter)
        if self.only is None or any(encounter[each].pc for each in chosen):
            scene.tell(Defaulted(chosen))
        scene.left_to_default = (type(step), self.only) if self.only and self.only[1:] else None
        for fighter in chosen:
            while encounter.agenda[-1] is step and fighter in self._waiting(encounter):
                standing_answer(encounter, step, encounter[fighter]).perform(scene)

    def _waiting(self, encounter: AnyEncounter) -> list[FighterId]:
        seats = encounter.agenda[-1].seats(encounter) if encounter.agenda else ()
        waiting = [seat.fighter for seat in seats if seat.blocking]
        return waiting if self.only is None else [each for each in waiting if each in self.only]


class End(Command, tag="end"):
    """End the fight. The other sides' NPCs leave, and the party stays with its wounds."""

    def check(self, encounter: AnyEncounter) -> None:
        require(encounter.round or _outsiders(encounter), "no-fight-to-end")

    def perform(self, scene: Scene[Any]) -> None:
        encounter: AnyEncounter = scene.encounter
        scene.tell(Ended())
        encounter.agenda, encounter.round, encounter.finished = [], 0, False
        encounter.holds, encounter.turns_passed = [], []
        for npc in _outsiders(encounter):
            _see_off(scene, npc.id)
        for fighter in (*encounter, *encounter.departed.values()):
            outlast_the_fight(fighter, encounter.fleeting_effects)
        encounter.after_fight(scene)


def _outsiders(encounter: AnyEncounter) -> list[Fighter]:
    """The NPCs who are not of the party, which is whichever side has all the PCs."""
    sides = {fighter.side for fighter in encounter if fighter.pc}
    party = sides.pop() if len(sides) == 1 else PARTY
    return [fighter for fighter in encounter if not fighter.pc and fighter.side != party]


class Configure(Command, tag="configure"):
    key: str
    value: str

    def check(self, encounter: AnyEncounter) -> None:
        keys = list(encounter.settings.slots())
        require(self.key in keys, "not-one-of", text=self.key, choices=keys)

    def perform(self, scene: Scene[Any]) -> None:
        slot = scene.encounter.settings.slots()[self.key]
        slot.assign(self.value)
        scene.tell(SettingChanged(self.key, slot.text))
        scene.encounter.after_setting(scene, self.key)
