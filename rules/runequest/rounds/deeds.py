"""Declaring the deeds that are not attacks. Between fights they are done without declaring."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Refusal, require
from rules.engine.commands import Picks
from rules.engine.refusal import Detail
from rules.runequest import checks
from rules.runequest.attack.declare import main_weapon
from rules.runequest.body import healing, stuck_weapons
from rules.runequest.body.anatomy import GENERAL as GENERAL
from rules.runequest.body.locations import LocationName
from rules.runequest.chances import movement_rate, skill_chance
from rules.runequest.equipment import ammunition, handling
from rules.runequest.equipment.weapons import Place, Style
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.rounds import tasks
from rules.runequest.rounds.declarations import Declaration, check_actions, check_awake
from rules.runequest.rounds.plans import AFTER_THE_RANKS, LAST_RANK, RANKS_APART, Chore, Task
from rules.runequest.skills import FIRST_AID

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_TOO_FAST_TO_CLOSE = 2


class Deed(Declaration):
    """A declaration of something other than an attack. Between fights most are done at once."""

    needs_a_round: ClassVar[bool] = False

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        if fight.is_at_leisure and not cls.needs_a_round:
            check_awake(fight, fighter)
        else:
            super().admit(fight, fighter)

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        """The deed as it would be declared. Raises a `Refusal` if it is not legal."""
        raise NotImplementedError

    def check(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        task = self.task(fight, fighter)
        require(task.chore is Chore.CAST or task not in fighter.turn.deeds, "already-declared")
        check_actions(fighter, task.cost)

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        fighter = fight[self.fighter]
        task, turn = self.task(fight, fighter), fighter.turn
        if not fight.agenda:
            tasks.carry_out_at_leisure(scene, fighter, task)
            return
        turn.deeds.append(task)
        turn.actions_used += task.cost
        turn.ready |= task.cost == fighter.actions
        turn.resting = False


class Stand(Deed, tag="stand"):
    """Getting to one's feet, for one action."""

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        require(fighter.posture is not Posture.STANDING, "already-standing", fighter=fighter.id)
        require(tasks.can_stand(fighter), "cannot-stand", fighter=fighter.id)
        return Task(fighter.dex_rank, 1, Chore.STAND)


class PickUp(Deed, tag="pick-up"):
    """Picking up a dropped weapon or shield, for one action."""

    weapon: str

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("weapon", [item.name for item in fighter.weapons if item.place is Place.GROUND])

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        weapon = handling.named(fighter, self.weapon)
        from_round = weapon.usable_from_round
        within_reach = fight.is_at_leisure or from_round <= fight.round
        require(within_reach, "not-within-reach", weapon=weapon.name, round=from_round)
        require(not weapon.is_broken, "weapon-broken", weapon=weapon.name)
        handling.check_can_hold(fighter, weapon)
        return Task(fighter.dex_rank, 1, Chore.PICK_UP, weapon=weapon.name)


class Draw(Deed, tag="draw"):
    """Readying a weapon or shield without attacking, which takes three ranks and no action."""

    weapon: str

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("weapon", [item.name for item in fighter.weapons if item.place is Place.STOWED])

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        weapon = handling.named(fighter, self.weapon)
        handling.check_usable(fighter, weapon)
        if weapon.style is Style.THROWN:
            ammunition.check_has_a_shot(fighter, weapon)
        return Task(RANKS_APART, 0, Chore.DRAW, weapon=self.weapon)


class Cast(Deed, tag="cast"):
    """A spell or any other deed, in words, for the GM to settle."""

    text: str
    rank: int = 0
    magic_points: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("rank", range(1, LAST_RANK + 1), optional=True)
        yield Field("magic_points", range(1, 1000), optional=True)
        yield Field("text", None)

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        rank = self.rank or fighter.dex_rank
        require(rank >= fighter.dex_rank, "rank-too-early", rank=fighter.dex_rank)
        promised = sum(spell.magic_points for spell in fighter.turn.tasks(Chore.CAST))
        left = fighter.mp_for_spells - promised
        require(self.magic_points <= left, "no-magic-points", fighter=fighter.id, left=left)
        return Task(rank, 1, Chore.CAST, text=self.text, magic_points=self.magic_points)


class AtLocation(Deed):
    """A deed that is done to one location of someone's body."""

    target: FighterId
    location: str

    @classmethod
    def places(cls, fight: Fight, target: Fighter) -> list[str]:
        """The locations of `target` that this deed can be done to."""
        raise NotImplementedError

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", cls.targets(fight, fighter), unlisted=list(fight.fighters))
        if target := fight.fighters.get(FighterId(str(picks.get("target")))):
            yield Field("location", cls.places(fight, target))

    @classmethod
    def targets(cls, fight: Fight, fighter: Fighter) -> list[FighterId]:
        """The fighters who are offered as targets: those on the same side who need it."""
        return [ally.id for ally in fight if ally.side == fighter.side and cls.places(fight, ally)]

    def whole_round(self, fighter: Fighter, chore: Chore) -> Task:
        """The deed as a task that takes every action, and is done after the last rank."""
        location = None if self.location == GENERAL else self.location
        return Task(AFTER_THE_RANKS, fighter.actions, chore, self.target, location=location)


class Nursing(AtLocation):
    """A whole round's use of the First Aid skill on a patient."""

    chore: ClassVar[Chore]

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        require(fighter.skill(FIRST_AID), "lacks-skill", skill=FIRST_AID)
        checks.check_limbs(fighter, FIRST_AID)
        return self.whole_round(fighter, self.chore)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return {"chance": skill_chance(fight, fight[self.fighter], FIRST_AID).value}


class FirstAid(Nursing, tag="first-aid"):
    """One of the five rounds of work that heal a wound, or general damage."""

    chore: ClassVar[Chore] = Chore.FIRST_AID

    @classmethod
    def places(cls, fight: Fight, target: Fighter) -> list[str]:
        everywhere = (*target.parts, None)
        return [at or GENERAL for at in everywhere if healing.can_be_aided(fight, target, at)]


class Staunch(Nursing, tag="staunch"):
    """A round's work to stop a location's bleeding and shock."""

    chore: ClassVar[Chore] = Chore.STAUNCH

    @classmethod
    def places(cls, fight: Fight, target: Fighter) -> list[str]:
        return [at for at in target.parts if healing.can_be_staunched(target, at)]


class Pulling(AtLocation):
    """A try at getting a stuck weapon out of someone."""

    def check(self, fight: Fight) -> None:
        require(not fight[self.fighter].has_lost_both_arms, "arms-useless", fighter=self.fighter)
        super().check(fight)

    @classmethod
    def places(cls, fight: Fight, target: Fighter) -> list[str]:
        return [location for location, part in target.parts.items() if part.stuck]

    @classmethod
    def targets(cls, fight: Fight, fighter: Fighter) -> list[FighterId]:
        holding = [foe.id for foe in fight.foes_of(fighter) if holds_weapon_of(foe, fighter)]
        return holding + super().targets(fight, fighter)


def holds_weapon_of(victim: Fighter, owner: Fighter) -> LocationName | None:
    """The first location of `victim` that a weapon of `owner`'s is stuck in, if any."""
    lodged = ((at, stuck) for at, part in victim.parts.items() for stuck in part.stuck)
    return next((at for at, stuck in lodged if stuck.owner == owner.id), None)


class Wrench(Pulling, tag="wrench"):
    """Pulling a stuck weapon out by strength, in one action."""

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        return Task(fighter.dex_rank, 1, Chore.WRENCH, self.target, location=self.location)


class EaseOut(Pulling, tag="ease-out"):
    """Working a stuck weapon out over a whole round."""

    roughly: bool = False

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield from super().fields(fight, fighter, picks)
        if picks.get("target") != fighter.id:
            yield Field("roughly", [True], optional=True)

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        task, victim = self.whole_round(fighter, Chore.EASE_OUT), fight[self.target]
        lodged = stuck_weapons.find(victim, task.location, fighter)
        is_free = lodged and not stuck_weapons.opposing_grip(fight, fighter, victim, lodged)
        require(is_free, "weapon-gripped")
        task.roughly = self.roughly
        return task


class CloseIn(Deed, tag="close-in"):
    """A try at getting inside a foe's guard, by dodging their attack or by spending an action."""

    needs_a_round: ClassVar[bool] = True
    target: FighterId
    method: str

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        fight.settings.check_allows(cls.tag())
        super().admit(fight, fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        foes = [foe.id for foe in fight.foes_of(fighter) if foe.can_act and not foe.is_spirit]
        yield Field("target", [foe for foe in foes if foe not in fighter.closed_on])
        yield Field("method", ["by-dodging", "by-an-action"])

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        foe = fight[self.target]
        outpaced = movement_rate(foe) >= movement_rate(fighter) + _TOO_FAST_TO_CLOSE
        require(
            not outpaced and (fighter.can_fly or not foe.can_fly), "cannot-close", target=foe.id
        )
        closing_on = [task.target for task in fighter.turn.tasks(Chore.CLOSE_IN)]
        require(foe.id not in closing_on, "already-declared")
        weapon = _closing_weapon(fight, fighter, foe)
        cost = 1 if self.method == "by-an-action" else 0
        return Task(AFTER_THE_RANKS, cost, Chore.CLOSE_IN, foe.id, weapon)


def _closing_weapon(fight: Fight, fighter: Fighter, foe: Fighter) -> str:
    """The weapon already declared against this foe, or else the usual one."""
    declared = (strike.weapon for strike in fighter.turn.strikes if strike.target == foe.id)
    weapon = fighter.weapon(next(declared, None)) or main_weapon(fight, fighter)
    if weapon is None or weapon.is_missile:
        raise Refusal("no-weapon", fighter=fighter.id)
    return weapon.name


class BreakAway(Deed, tag="break-away"):
    """Shaking off a foe who has closed in, for one action."""

    needs_a_round: ClassVar[bool] = True
    target: FighterId

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [foe.id for foe in fight if fighter.id in foe.closed_on])

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        return Task(fighter.dex_rank, 1, Chore.BREAK_AWAY, self.target)
