"""What all declarations share, and those that take no rank."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import Field, FighterId, Verb, require
from rules.engine.commands import Picks
from rules.engine.conditions import check_not_helpless
from rules.engine.refusal import Detail, Refusal
from rules.runequest.attack import closing, legal_defences
from rules.runequest.body import fatigue
from rules.runequest.body.consciousness import reconcile
from rules.runequest.chances import movement_rate
from rules.runequest.equipment import handling
from rules.runequest.events import Heroic, LoadShifted
from rules.runequest.fighter import Fighter
from rules.runequest.rounds import tasks
from rules.runequest.rounds.plans import LAST_RANK, Grip, Guard, Movement, Pace, Turn
from rules.runequest.skills import DODGE

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_LEAST_PART = 50
MOST_PARTS = 20


def check_awake(fight: Fight, fighter: Fighter) -> None:
    """Refuse a fighter who is down, or so tired that they must rest."""
    check_not_helpless(fighter)
    require(fighter.can_act, "fighter-down", fighter=fighter.id)
    require(not fatigue.must_rest(fight, fighter), "must-rest", fighter=fighter.id)


def check_actions(fighter: Fighter, cost: int) -> None:
    """Refuse a deed that takes more actions than the fighter has to spare."""
    left = legal_defences.actions_for_defence(fighter)
    if cost > left:
        raise Refusal("no-action-left", fighter=fighter.id, needed=cost, left=left)


def check_split(skill: str, percent: int, parts: int) -> None:
    """Refuse a split unless each part is over 50, exactly and before modifiers."""
    needed = _LEAST_PART * parts + 1
    require(
        percent >= needed,
        "split-too-fine",
        skill=skill,
        percent=percent,
        parts=parts,
        needed=needed,
    )


class Declaration(Verb):
    """Something that a fighter says they will do, while the round's declarations are open."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fight.agenda, "no-round")
        require(fight.may_declare(fighter), "declarations-closed")
        check_awake(fight, fighter)


class Ready(Declaration, tag="ready"):
    """The word that a declaration is complete. Any action left over is kept for defence."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(not fighter.turn.ready, "already-ready", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].turn.ready = True


class FreshStart(Declaration):
    """A declaration that clears the whole turn, and so cannot be made once the ranks have begun."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(fight.is_declaring, "declarations-closed")


class TakeRest(FreshStart, tag="take-rest"):
    """A round of neither acting nor defending, so as to be sure of its rest."""

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].turn = Turn(ready=True, resting=True)


class Withdraw(FreshStart, tag="withdraw"):
    """The taking back of all that a fighter has declared this round."""

    def check(self, fight: Fight) -> None:
        require(fight[self.fighter].turn != Turn(), "nothing-declared", fighter=self.fighter)

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].turn = Turn()


class Move(Declaration, tag="move"):
    """Movement at one pace, over a span of strike ranks."""

    pace: Pace
    first_rank: int | None = None
    last_rank: int = LAST_RANK

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("pace", list(Pace))
        yield Field("first_rank", range(1, LAST_RANK + 1), optional=True)
        yield Field("last_rank", range(1, LAST_RANK + 1), optional=True)

    def check(self, fight: Fight) -> None:
        earliest, movement = self._earliest(fight), self._movement(fight)
        require(fight[self.fighter].move, "cannot-move", fighter=self.fighter)
        require(earliest <= movement.first <= movement.last, "move-ranks", earliest=earliest)

    def perform(self, scene: Scene) -> None:
        turn = scene.encounter[self.fighter].turn
        turn.movement = self._movement(scene.encounter)
        turn.resting = False

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        rate, movement = movement_rate(fight[self.fighter]), self._movement(fight)
        return {"walk": rate, "run": 2 * rate, "first": movement.first, "last": movement.last}

    def _earliest(self, fight: Fight) -> int:
        return 1 if fight.profile.moves_from_rank_one else fight[self.fighter].dex_rank + 1

    def _movement(self, fight: Fight) -> Movement:
        return Movement(Pace(self.pace), self.first_rank or self._earliest(fight), self.last_rank)


class SplitDefence(Declaration, tag="split-defence"):
    """One action spent on several defences: one skill in parts, or two skills halved."""

    defence: str
    parts: int = 2
    second_defence: str | None = None

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        defences = [*(item.name for item in fighter.weapons if item.parry), DODGE]
        yield Field("defence", defences)
        yield Field("parts", range(2, MOST_PARTS + 1), optional=True)
        yield Field("second_defence", defences, optional=True)

    def check(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        require(self.second_defence != self.defence, "same-skill-twice")
        require(self.parts == 2 or not self.second_defence, "two-skills-in-halves")
        for skill, percent in self._skills(fight).items():
            require(skill not in fighter.turn.skills_used, "skill-used", skill=skill)
            check_split(skill, percent, self.parts)
        check_actions(fighter, 1)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        skills, turn = self._skills(scene.encounter), fighter.turn
        turn.actions_used += 1
        turn.resting = False
        for index, skill in enumerate(skills):
            unpaid = 1 if index == 0 else 0
            turn.guards[skill] = Guard(self.parts, self.parts // len(skills), unpaid)
            turn.skills_used.append(skill)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        percent = next(iter(self._skills(fight).values()))
        return {"chance": ceil_div(percent, self.parts), "parts": self.parts}

    def _skills(self, fight: Fight) -> dict[str, int]:
        fighter = fight[self.fighter]
        skills = {}
        for name in filter(None, (self.defence, self.second_defence)):
            if name == DODGE:
                skills[DODGE] = fighter.skill(DODGE)
            else:
                item = handling.named(fighter, name)
                regained = tasks.will_regain(fight, fighter, item)
                legal_defences.check_parries(fighter, item, regained=regained)
                skills[legal_defences.parry_skill(name)] = item.parry
        return skills


class TakeHold(Declaration, tag="take-hold"):
    """A grip, for this round, against the pulling out of a weapon stuck in or by the fighter."""

    grip: Grip

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        parts = ((victim, part) for victim in fight for part in victim.parts.values())
        lodged = [(victim, stuck) for victim, part in parts for stuck in part.stuck]
        if any(stuck.owner == fighter.id for _, stuck in lodged):
            yield Field("grip", list(Grip))
        else:
            is_impaled = any(victim is fighter for victim, _ in lodged)
            yield Field("grip", [Grip.HOLD] if is_impaled else [])

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].turn.grip = Grip(self.grip)


class FreeAction(Verb):
    """Something that costs nothing, and may be done at any time."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        check_not_helpless(fighter)
        require(fighter.can_act, "fighter-down", fighter=fighter.id)


class StepBack(FreeAction, tag="step-back"):
    """A step back out of a foe's guard, which ends closing in."""

    target: FighterId

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", list(fighter.closed_on))

    def perform(self, scene: Scene) -> None:
        closing.part(scene, scene.encounter[self.fighter], scene.encounter[self.target])


class DropLoad(FreeAction, tag="drop-load"):
    """Dropping what is carried, which gives back its fatigue points at once."""

    def check(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        require(fighter.load and not fighter.load_dropped, "no-load", fighter=self.fighter)

    def perform(self, scene: Scene) -> None:
        _shift_load(scene, scene.encounter[self.fighter], dropped=True)


class TakeUpLoad(FreeAction, tag="take-up-load"):
    """Taking up a dropped load again, once the fight is over."""

    def check(self, fight: Fight) -> None:
        require(fight[self.fighter].load_dropped, "no-load", fighter=self.fighter)
        require(fight.is_at_leisure, "not-in-a-fight")

    def perform(self, scene: Scene) -> None:
        _shift_load(scene, scene.encounter[self.fighter], dropped=False)


def _shift_load(scene: Scene, fighter: Fighter, *, dropped: bool) -> None:
    fighter.load_dropped = dropped
    scene.tell(LoadShifted(fighter.id, dropped, fatigue.fatigue_points(scene.encounter, fighter)))
    if not dropped:
        fatigue.check_collapse(scene.encounter, fighter)
    reconcile(scene, fighter)


class EndHeroic(FreeAction, tag="end-heroic"):
    """Giving up being heroic, and feeling all that it held off."""

    def check(self, fight: Fight) -> None:
        require(fight[self.fighter].heroic, "not-heroic", fighter=self.fighter)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        fighter.heroic = False
        scene.tell(Heroic(fighter.id, began=False))
        reconcile(scene, fighter)
