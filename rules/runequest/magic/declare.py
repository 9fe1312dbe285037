"""Declaring a spell, or the waking of a friend. Between fights both are done at once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, require
from rules.engine.commands import Picks
from rules.engine.conditions import check_may_attack, sleeping_friends
from rules.engine.powers import targets
from rules.engine.powers.notation import MAX_POINTS
from rules.engine.refusal import Detail
from rules.runequest.body.locations import LocationName
from rules.runequest.fighter import Fighter
from rules.runequest.magic import casting
from rules.runequest.magic.spells import School, Spell
from rules.runequest.magic.workings import weapon_for, worst_wound
from rules.runequest.rounds.declarations import check_actions
from rules.runequest.rounds.deeds import Deed
from rules.runequest.rounds.plans import MAX_DURATION, RANKS_APART, Chore, Incantation, Task
from rules.runequest.rounds.timing import expected_rank
from rules.runequest.skills import DURATION

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


class CastSpell(Deed, tag="cast-spell"):
    """A spell from the sheet. It completes the declaration, unless `more` is to follow."""

    is_spell: ClassVar[bool] = True

    spell: str
    target: FighterId
    points: int = 0
    location: LocationName | None = None
    duration: int = 0
    boost: int = 0
    more: bool = False

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.spells, "no-powers", fighter=fighter.id)
        super().admit(fight, fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("spell", [spell.name for spell in fighter.spells])
        spell = fighter.spell(str(picks.get("spell")))
        yield targets.target_field(fight, fighter, spell)
        most = casting.most_points(fighter, spell) if spell else MAX_POINTS
        least = most if spell and not spell.is_variable else 1
        yield Field("points", range(least, most + 1), optional=True)
        target = fight.fighters.get(FighterId(str(picks.get("target"))))
        if spell and spell.heals and target:
            yield Field("location", list(target.parts), optional=True)
        if spell and spell.school is School.SORCERY and fighter.skill(DURATION):
            yield Field("duration", range(1, MAX_DURATION + 1), optional=True)
        yield Field("boost", range(1, MAX_POINTS + 1), optional=True)
        if fight.agenda:
            yield Field("more", [True], optional=True)

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        spell = self._spell(fighter)
        aimed_at = targets.named(fight, fighter, spell, self.target)
        points = self.points or self._usual_points(fight, fighter, aimed_at)
        cost = spell.magic_points(points, self.duration) + self.boost
        earlier = [task.rank for task in fighter.turn.spells_to_come if task.spell]
        start = max(earlier) + RANKS_APART if earlier else 0
        words = Incantation(spell.name, aimed_at, points, self.location, self.duration, self.boost)
        rank = start + fighter.dex_rank + cost
        return Task(rank, 1, Chore.CAST, magic_points=cost, spell=words)

    def check(self, fight: Fight) -> None:
        caster = self._declarer(fight)
        spell, task = self._spell(caster), self.task(fight, caster)
        assert task.spell
        require(fight.agenda or not targets.is_hostile(caster, spell), "no-round")
        targets.check_may_cast(caster, spell)
        targets.check_targets(fight, caster, spell, task.spell.targets)
        for target in (fight[key] for key in task.spell.targets):
            if spell.is_on_weapon and target.side == caster.side:
                weapon = weapon_for(target, spell.fits)
                require(weapon, "no-weapon-for-spell", target=target.id, spell=spell.name)
        if spell.school is School.SORCERY:
            free = casting.free_int(caster)
            require(task.spell.points - 1 + self.duration <= free, "past-free-int", limit=free)
        casting.check_affordable(caster, spell, task)
        check_actions(caster, task.cost)

    def needs_confirming(self, fight: Fight) -> bool:
        caster = self._declarer(fight)
        task = self.task(fight, caster)
        assert task.spell
        return targets.harms_a_friend(fight, caster, self._spell(caster), task.spell.targets)

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        caster = fight[self.fighter]
        caster.turn = self._declarer(fight).turn
        is_declared = bool(fight.agenda)
        super().perform(scene)
        if is_declared:
            caster.turn.ready = not self.more

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        caster = self._declarer(fight)
        task = self.task(fight, caster)
        assert task.spell
        spell, points = self._spell(caster), task.spell.points
        chance = casting.chance_of(fight, caster, spell, points, self.duration)
        rank = expected_rank(fight, caster, task)
        return {"chance": chance.value, "cost": task.magic_points, "rank": rank}

    def _spell(self, caster: Fighter) -> Spell:
        spell = caster.spell(self.spell)
        assert spell, "the field offers only the spells on the sheet"
        return spell

    def _declarer(self, fight: Fight) -> Fighter:
        """A complete declaration is replaced by the next one."""
        fighter = fight[self.fighter]
        if fighter.turn.ready:
            fighter = copy(fighter)
            fighter.turn = fighter.turn.afresh()
        return fighter

    def _usual_points(self, fight: Fight, caster: Fighter, aimed_at: list[FighterId]) -> int:
        """No more healing than a known wound needs, and no more intensity than Free INT allows."""
        spell = self._spell(caster)
        points = casting.usual_points(caster, spell)
        if not spell.is_variable:
            return points
        if spell.school is School.SORCERY:
            points = min(points, 1 + casting.free_int(caster) - self.duration)
        if spell.heals and len(aimed_at) == 1:
            patient = fight[aimed_at[0]]
            part = patient.parts.get(self.location or worst_wound(patient) or "")
            if patient.is_open or not caster.is_open:
                points = min(points, part.damage if part else patient.general_damage)
        return max(1, points)


class Rouse(Deed, tag="rouse"):
    """Waking a sleeping friend, for one action. It completes the declaration."""

    target: FighterId

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [friend.id for friend in sleeping_friends(fight, fighter)])

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        return Task(fighter.dex_rank, 1, Chore.ROUSE, self.target)

    def perform(self, scene: Scene) -> None:
        super().perform(scene)
        if scene.encounter.agenda:
            scene.encounter[self.fighter].turn.ready = True


class SpiritAttack(Deed, tag="spirit-attack"):
    """A spirit's whole round: an attack on a foe's magic points, or first its appearing."""

    needs_a_round: ClassVar[bool] = True
    target: FighterId

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.is_spirit, "not-a-spirit", fighter=fighter.id)
        super().admit(fight, fighter)
        check_may_attack(fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [foe.id for foe in fight.foes_of(fighter) if foe.is_standing])

    def task(self, fight: Fight, fighter: Fighter) -> Task:
        return Task(1, fighter.actions, Chore.SPIRIT_COMBAT, self.target)
