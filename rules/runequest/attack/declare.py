"""Declaring an attack."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from copy import copy
from functools import lru_cache
from itertools import compress
from operator import attrgetter
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from rules.engine import Field, FighterId, Refusal, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.conditions import check_may_attack
from rules.engine.formulas import formula
from rules.engine.refusal import Detail
from rules.runequest.attack import closing, options
from rules.runequest.attack.modifiers import attack_chance, critical_bonus
from rules.runequest.body.locations import LocationName
from rules.runequest.chances import counts
from rules.runequest.equipment import ammunition, handling
from rules.runequest.equipment.weapons import Kind, Place, Rate, Style, Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.levels import critical_range
from rules.runequest.rounds import tasks, timing
from rules.runequest.rounds.declarations import Declaration, check_actions, check_split
from rules.runequest.rounds.plans import (
    DELAYED_FEINTS,
    LAST_RANK,
    RANKS_APART,
    REACTIONS,
    Option,
    Strike,
)

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_SITUATIONS = {
    name.replace("_", "-"): Field(name, [True], optional=True)
    for name in ("behind", "above", "unaware", "still", "blind", "helpless", "two_actions")
}
_flags_of = attrgetter(*(field.name for field in _SITUATIONS.values()))
_KIND = Field("kind", list(Kind), optional=True, lists_default=True)
_RANK = Field("rank", range(1, LAST_RANK + 1), optional=True)
_MODIFIER = Field("modifier", MODIFIERS, optional=True)
_MOST_BLOWS = 4
_SHIELD = Style.SHIELD  # On Python 3.11 a member takes 0.1 µs to look up, and a constant 0.01.


def main_weapon(fight: Fight, fighter: Fighter) -> Weapon | None:
    """The weapon that is meant when none is named: a usable one, in hand if possible."""
    turn, arms = fighter.turn, arms_of(fighter)
    held = [weapon for weapon in arms if weapon.is_held]
    is_plain = len(held) == 1 and not (turn.deeds or turn.skills_used)
    if is_plain and _can_strike_with(fight, fighter, held[0]):
        return held[0]  # It would come first below. This saves 1% of a simulated fight.

    def merit(weapon: Weapon) -> tuple[bool, bool, bool, int]:
        fresh = _skill_of(weapon.name) not in turn.skills_used
        return fresh, tasks.will_regain(fight, fighter, weapon), weapon.is_held, might(weapon)

    arms.sort(key=merit, reverse=True)
    for weapon in arms:
        if _can_strike_with(fight, fighter, weapon):
            return weapon
    return arms[0] if arms else None


def might(weapon: Weapon) -> int:
    """A rough measure for comparing one fighter's weapons."""
    return weapon.attack * _most_damage(weapon.damage)


@lru_cache(maxsize=1024)  # 0.07 µs, against 0.33.
def _most_damage(damage: str) -> int:
    return formula(damage).maximum


def _can_strike_with(fight: Fight, fighter: Fighter, weapon: Weapon) -> bool:
    in_time = weapon.usable_from_round <= fight.round and usual_rank(fighter, weapon) <= LAST_RANK
    if not in_time or (fighter.counters and ammunition.has_run_out(fighter, weapon)):
        return False
    return handling.is_usable(fighter, weapon) or tasks.will_regain(fight, fighter, weapon)


def usual_rank(fighter: Fighter, weapon: Weapon) -> int:
    """The strike rank of a plain attack with this weapon, counting the time to draw it."""
    rank = fighter.dex_rank if weapon.is_missile else fighter.melee_rank + weapon.srm
    return rank + RANKS_APART if weapon.place is Place.STOWED else rank


def arms_of(fighter: Fighter) -> list[Weapon]:
    """The weapons that a fighter has an attack skill with, wherever they are, but no shields."""
    return [item for item in fighter.weapons if item.attack and item.style is not _SHIELD]


def _skill_of(weapon: str) -> str:
    return f"{weapon}.attack"


class _Blow(Struct, gc=False):
    """One part of an attack that is being declared. The first bears the whole cost."""

    weapon: Weapon
    target: Fighter
    rank: int
    cost: int = 0


class AddAttack(Declaration, tag="add-attack"):
    """One attack of a longer declaration, which `Ready` completes."""

    completes: ClassVar[bool] = False
    refusals_for_any_target: ClassVar[Collection[str]] = (
        *("cannot-see", "no-weapon", "no-action-left", "skill-used", "limb-useless"),
        *("weapon-broken", "weapon-dropped", "weapon-stuck", "weapon-stowed"),
        *("not-loaded", "out-of-ammunition", "rank-too-late", "smash-too-late"),
        *("lacks-skill", "wrong-kind", "melee-only", "one-handed-only", "other-hand-busy"),
    )
    target: FighterId
    option: Option | None = None
    location: LocationName | None = None
    steps: int = 0
    delay: int = 0
    weapon: str | None = None
    kind: Kind | None = None
    split: int = 1
    second_weapon: str | None = None
    second_target: FighterId | None = None
    third_target: FighterId | None = None
    rank: int = 0
    metres: int = 0
    modifier: int = 0
    behind: bool = False
    above: bool = False
    unaware: bool = False
    still: bool = False
    blind: bool = False
    helpless: bool = False
    two_actions: bool = False

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        check_may_attack(fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        living = [foe for foe in fight.foes_of(fighter) if not foe.dead and not foe.is_spirit]
        foes = [foe.id for foe in living if foe.is_standing] or [foe.id for foe in living]
        anyone = [other.id for other in fight if other is not fighter]
        weapons = [weapon.name for weapon in arms_of(fighter)]
        yield Field("target", foes, unlisted=anyone)
        in_use = [option for option in Option if fight.settings.allows(option)]
        yield Field("option", in_use, optional=True, unlisted=tuple(Option))
        if "option" in picks:
            yield from cls._fields_of_option(fight, picks)
        yield Field("weapon", weapons, optional=True, lists_default=True)
        yield _KIND
        yield Field("split", range(2, _MOST_BLOWS + 1), optional=True)
        yield Field("second_weapon", weapons, optional=True)
        if "split" in picks or "second_weapon" in picks:
            yield Field("second_target", foes, optional=True, unlisted=anyone)
        if picks.get("split", 0) not in (0, 2):
            yield Field("third_target", foes, optional=True, unlisted=anyone)
        yield _RANK
        if any(weapon.is_missile for weapon in fighter.weapons):
            yield Field("metres", range(1, 1000), optional=True)
        yield _MODIFIER
        yield from [field for situation, field in _SITUATIONS.items() if counts(fight, situation)]

    @staticmethod
    def _fields_of_option(fight: Fight, picks: Picks) -> Iterator[Field]:
        option = picks.get("option")
        target = fight.fighters.get(FighterId(str(picks.get("target"))))
        if option == Option.CHOSEN_LOCATION and target:
            yield Field("location", list(target.parts))
        elif option == Option.AIM_CRITICAL:
            yield Field("steps", range(1, 26))
        elif option in DELAYED_FEINTS:
            yield Field("delay", range(1, LAST_RANK))

    def check(self, fight: Fight) -> None:
        if self.option:
            fight.settings.check_allows(self.option)
        fighter = self._declarer(fight)
        if fighter.effects and fighter.has_effect("blocked-vision"):
            raise Refusal("cannot-see", fighter=fighter.id)
        weapons = self._weapons(fight, fighter)
        for weapon in weapons:
            self._check_weapon(fight, fighter, weapon)
        if (self.still or self.metres) and not any(weapon.is_missile for weapon in weapons):
            raise Refusal("field-does-not-apply", field="still" if self.still else "metres")
        if self.kind is not None:
            require(self.kind in weapons[0].kinds, "no-such-kind", kinds=weapons[0].kinds)
        if self.two_actions:
            require(self._parts == 1, "two-actions-on-one-roll")
        blows = self._blows(fight, fighter, weapons)
        for blow in blows:
            if self.option:
                options.check(fight, fighter, self._strike(blow))
            # A later part that falls past the round is not refused, but lost.
            if blow is blows[0] or blow.rank <= LAST_RANK:
                self._check_blow(fight, fighter, blow)
        kept_for_defence = 1 if self.option == Option.COUNTER else 0
        check_actions(fighter, blows[0].cost + kept_for_defence)

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        declarer = self._declarer(fight)
        strikes, turn = self._strikes(fight, declarer), declarer.turn
        turn.deeds.extend(strikes)
        turn.actions_used += strikes[0].cost
        skills = [_skill_of(strikes[0].weapon)]
        if self.second_weapon:
            skills = sorted([*skills, _skill_of(self.second_weapon)])
        turn.skills_used.extend(skills)
        turn.ready |= self.completes
        turn.resting = False
        fight[self.fighter].turn = turn

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        fighter = self._declarer(fight)
        strikes = self._strikes(fight, fighter)
        first = strikes[0]
        chance = attack_chance(fight, fighter, first)
        return {
            "option": first.option,
            "rank": timing.expected_rank(fight, fighter, first),
            "chance": chance.value,
            "critical": critical_range(chance.value) + critical_bonus(chance),
            "parts": 1 + sum(not strike.is_too_late for strike in strikes[1 : self._parts]),
        }

    def _declarer(self, fight: Fight) -> Fighter:
        """A complete declaration is replaced by the next complete one."""
        fighter = fight[self.fighter]
        if fighter.turn.ready and self.completes:
            fighter = copy(fighter)
            fighter.turn = fighter.turn.afresh()
        return fighter

    @property
    def _parts(self) -> int:
        return 2 if self.second_weapon else self.split

    def _weapons(self, fight: Fight, fighter: Fighter) -> list[Weapon]:
        first = fighter.weapon(self.weapon) or main_weapon(fight, fighter)
        if first is None:
            raise Refusal("no-weapon", fighter=fighter.id)
        if not self.second_weapon:
            return [first] * self.split
        second = handling.named(fighter, self.second_weapon)
        require(second is not first, "same-skill-twice")
        require(self.split <= 2, "two-skills-in-halves")
        return [first, second]

    def _check_weapon(self, fight: Fight, fighter: Fighter, weapon: Weapon) -> None:
        handling.check_usable(fighter, weapon, regained=tasks.will_regain(fight, fighter, weapon))
        if fighter.counters:
            ammunition.check_has_a_shot(fighter, weapon)
        skill = _skill_of(weapon.name)
        if skill in fighter.turn.skills_used:
            raise Refusal("skill-used", skill=skill)
        if weapon.usable_from_round > fight.round:
            raise Refusal("not-loaded", weapon=weapon.name)
        if self.metres > weapon.maximum_range and weapon.is_missile:
            raise Refusal("out-of-reach", weapon=weapon.name, limit=weapon.maximum_range)
        if self.second_weapon or self.split > 1:
            check_split(skill, weapon.attack, self._parts)

    def _check_blow(self, fight: Fight, fighter: Fighter, blow: _Blow) -> None:
        target, weapon = blow.target, blow.weapon
        if target.dead or target.is_spirit:
            raise Refusal("target-dead" if target.dead else "target-bodiless", target=target.id)
        if target.closed_on and closing.is_too_long(weapon, fighter, target):
            require(tasks.will_break_away(fighter, target), "closed-in", weapon=weapon.name)
        if fighter.turn.sprints_at(blow.rank):
            raise Refusal("sprinting")
        if blow.rank > LAST_RANK:
            smashes = self.option == Option.SMASH
            raise Refusal(
                "smash-too-late" if smashes else "rank-too-late",
                fighter=fighter.id,
                weapon=weapon.name,
                usual=blow.rank - RANKS_APART,
                rank=blow.rank,
            )
        if self.option == Option.AIM_CRITICAL:
            bonus = critical_bonus(attack_chance(fight, fighter, self._strike(blow)))
            require(bonus == self.steps, "aim-too-fine", most=bonus)

    def _strikes(self, fight: Fight, fighter: Fighter) -> list[Strike]:
        return list(map(self._strike, self._blows(fight, fighter, self._weapons(fight, fighter))))

    def _blows(self, fight: Fight, fighter: Fighter, weapons: list[Weapon]) -> list[_Blow]:
        rank = -RANKS_APART
        for deed in fighter.turn.deeds:
            if isinstance(deed, Strike) and deed.option not in REACTIONS:
                rank = max(rank, deed.rank)
        first, target = weapons[0], fight[self.target]
        rank = self._rank(fighter, first, after=rank, first=True)
        blows = [_Blow(first, target, rank, 2 if self.two_actions else 1)]
        if len(weapons) > 1:
            second = self.second_target or self.target
            others = (second, *[self.third_target or second] * _MOST_BLOWS)
            for weapon, other in zip(weapons[1:], others, strict=False):
                rank = self._rank(fighter, weapon, after=rank, first=False)
                blows.append(_Blow(weapon, fight[other], rank))
        elif first.is_missile and first.rate is Rate.BY_RANK and not self.two_actions:
            interval = RANKS_APART + fighter.dex_rank
            for later in range(rank + interval, LAST_RANK + 1, interval):
                blows.append(_Blow(first, target, later))
        return blows

    def _rank(self, fighter: Fighter, weapon: Weapon, *, after: int, first: bool) -> int:
        rank = usual_rank(fighter, weapon) + self.delay
        match self.option:
            case None:
                pass
            case Option.COUNTER | Option.INTERCEPT:
                require(not self.rank, "field-does-not-apply", field="rank")
                return fighter.dex_rank
            case Option.SMASH:
                rank += RANKS_APART
            case Option.CHOSEN_LOCATION:
                rank = max(rank, LAST_RANK)
        if rank < after + RANKS_APART:
            rank = after + RANKS_APART
        if first and self.rank:
            require(self.rank >= rank, "rank-too-early", rank=rank)
            return self.rank
        return rank

    def _strike(self, blow: _Blow) -> Strike:
        weapon, target = blow.weapon, blow.target
        option = Option(self.option) if self.option else None
        is_chosen = self.kind and self.kind in weapon.kinds
        kind = Kind(str(self.kind)) if is_chosen else options.usual_kind(weapon, option)
        return Strike(
            blow.rank,
            blow.cost,
            target.id,
            weapon.name,
            kind,
            option,
            self._parts,
            self.modifier,
            situations=list(compress(_SITUATIONS, _flags_of(self))),
            location=self.location,
            steps=self.steps or self.delay,
            metres=self.metres,
            at_the_fallen=target.unconscious,
        )


class Attack(AddAttack, tag="attack"):
    """An attack that completes the declaration."""

    completes: ClassVar[bool] = True
