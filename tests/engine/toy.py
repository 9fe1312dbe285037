"""A whole game in one file: shouts, which anyone may answer, and answers, which can be answered."""

from collections.abc import Sequence
from typing import ClassVar

from rules.engine import (
    Encounter,
    Event,
    Field,
    Fighter,
    FighterId,
    Seat,
    Step,
    Verb,
    require,
    slots_of,
)


class Heckler(Fighter):
    nerve: int = 3
    breath: int = 2

    @property
    def hp(self):
        return self.nerve

    @property
    def max_hp(self):
        return 3

    @property
    def conditions(self):
        return []

    @property
    def is_down(self):
        return self.nerve <= 0

    def sheet(self):
        return slots_of(self, "breath")

    def state(self):
        return slots_of(self, "nerve")


class Landed(Event, tag="landed"):
    fighter: FighterId
    target: FighterId


class Window(Step, tag="window"):
    """Asks several fighters at once. When all have answered, the shout, if there is one, is rolled."""

    asked: list[FighterId]
    shouter: FighterId | None = None
    target: FighterId | None = None

    def seats(self, brawl):
        able = (each for each in self.asked if brawl[each].can_act)
        return [Seat(each, blocking=self.target in (None, each)) for each in able]

    def answers(self):
        return (Shout, Shrug)

    def default(self, brawl, fighter):
        foes = [foe for foe in brawl.foes_of(fighter) if foe.can_act]
        return Shout(fighter.id, foes[0].id) if foes and not self.shouter else Shrug(fighter.id)

    def resolve(self, scene):
        brawl = scene.encounter
        if (
            self.shouter
            and brawl[self.shouter].can_act
            and scene.roll(brawl[self.shouter], "shout", [6]).total > 3
        ):
            brawl[self.target].nerve -= 1
            scene.tell(Landed(self.shouter, self.target))


class Shrug(Verb, tag="shrug"):
    @classmethod
    def admit(cls, brawl, fighter):
        seats = brawl.prompt.seats if brawl.prompt else []
        require(any(seat.fighter == fighter.id for seat in seats), "not-asked", fighter=fighter.id)

    def perform(self, scene):
        scene.encounter.expect(Window).asked.remove(self.fighter)


class Shout(Shrug, tag="shout"):
    target: FighterId

    @classmethod
    def fields(cls, brawl, fighter, picks):
        yield Field("target", [foe.id for foe in brawl.foes_of(fighter) if foe.can_act])

    def check(self, brawl):
        require(brawl[self.fighter].breath, "out-of-breath")

    def perform(self, scene):
        super().perform(scene)
        brawl = scene.encounter
        brawl[self.fighter].breath -= 1
        brawl.push(
            Window(
                [each.id for each in brawl.foes_of(brawl[self.fighter])], self.fighter, self.target
            )
        )


class Brawl(Encounter[Heckler, Window], tag="brawl"):
    verbs: ClassVar[Sequence[type[Verb]]] = (Shout, Shrug)
    events: ClassVar[Sequence[type[Event]]] = (Landed,)

    def begin_round(self, scene):
        for fighter in self:
            fighter.breath = 2
        self.push(Window(list(self.fighters)))
