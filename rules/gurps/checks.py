"""Success rolls, quick contests and reactions outside the order of play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from rules.engine import Field, FighterId, Modifier, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.gurps import levels, rolls, skills
from rules.gurps.events import Contested, Reacted, Tested
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Difficulty, Skill
from rules.gurps.rolls import THREE_DICE, Level, Trial

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

COMMON = ("st", "dx", "iq", "ht", "will", "perception")
"""What everyone has, and can be made to roll."""
SENSES = {
    "vision": ("Vision", "視覚"),
    "hearing": ("Hearing", "聴覚"),
    "taste-smell": ("Taste/Smell", "味覚・嗅覚"),
}
"""Rolls against Perception, with the names of the skill by which a sheet gives one its own level."""
_DEFAULTS = {Difficulty.EASY: -4, Difficulty.AVERAGE: -5, Difficulty.HARD: -6}


def _levels(fight: Fight, fighter: Fighter) -> dict[str, Callable[[], Level]]:
    found: dict[str, Callable[[], Level]] = {}
    for key in (*COMMON, "first-aid"):
        if key in ("dx", "iq", "first-aid"):
            base = getattr(fighter, key.replace("-", "_"))
            found[key] = partial(levels.skilled, fight, fighter, base, key)
        else:
            found[key] = partial(levels.attribute, fight, fighter, key)
    for key in SENSES:
        found[key] = partial(_sense, fight, fighter, key)
    found["dodge"] = partial(levels.dodge, fight, fighter)
    if fighter.shield:
        found["block"] = partial(levels.block, fight, fighter)
    for weapon in (*fighter.ready_weapons, *fighter.weapons):
        found[f"{weapon.name}.attack"] = partial(levels.attack, fight, fighter, weapon)
        if weapon.parry is not None and not weapon.is_ranged:
            found[f"{weapon.name}.parry"] = partial(levels.parry, fight, fighter, weapon)
    for skill in fighter.skills:
        level = partial(levels.skilled, fight, fighter, skill.level, skill.name)
        found.setdefault(skill.name, level)
    for spell in fighter.spells:
        found.setdefault(spell.name, partial(levels.casting, fight, fighter, spell))
    for key in skills.STANDARD:
        found.setdefault(key, partial(_standard, fight, fighter, key))
    for skill in _known_only_to_friends(fight, fighter):
        basis, default = skills.basis_of(skill) or "iq", _DEFAULTS[skills.difficulty_of(skill)]
        found.setdefault(skill.name, partial(_untrained, fight, fighter, basis, default))
    return found


def _known_only_to_friends(fight: Fight, fighter: Fighter) -> Iterator[Skill]:
    """The other PCs' skills that are not standard, and that a PC could try at a default."""
    theirs = (skill for other in fight if fighter.pc and other.pc for skill in other.skills)
    for skill in theirs:
        is_known = skills.standard_key(skill.name) or skills.named(fighter, skill.name)
        if not is_known and skills.difficulty_of(skill) in _DEFAULTS:
            yield skill


def _sense(fight: Fight, fighter: Fighter, key: str) -> Level:
    own = next(filter(None, (skills.named(fighter, name) for name in (key, *SENSES[key]))), None)
    return levels.plain(fight, fighter, own.level if own else fighter.perception, "perception")


def _standard(fight: Fight, fighter: Fighter, key: str) -> Level:
    """A standard skill as the sheet has it under any of its names, or else at its default."""
    if own := skills.learnt(fighter, key):
        return levels.skilled(fight, fighter, own.level, own.name)
    standard = skills.STANDARD[key]
    return _untrained(fight, fighter, standard.based_on, standard.default)


def _untrained(fight: Fight, fighter: Fighter, basis: str, default: int) -> Level:
    under = levels.skilled if basis in ("dx", "iq") else levels.plain
    return under(fight, fighter, getattr(fighter, basis), basis).add("skill-default", default)


def every_key(fight: Fight, fighter: Fighter) -> list[str]:
    """The fighter's `keys` with the hopeless ones too, whose absence would hint at an attribute."""
    return list(_levels(fight, fighter))


def keys(fight: Fight, fighter: Fighter) -> list[str]:
    """All that a fighter can be asked to roll against. An animal's defaults are too low to try."""
    untrained = {"first-aid": fighter.first_aid} | {
        key: getattr(fighter, standard.based_on) + standard.default
        for key, standard in skills.STANDARD.items()
        if not skills.learnt(fighter, key)
    }
    hopeless = {key for key, level in untrained.items() if level < rolls.LEAST_SKILL}
    return [key for key in _levels(fight, fighter) if key not in hopeless]


def level_of(fight: Fight, fighter: Fighter, key: str, modifier: int = 0) -> Level:
    """The effective skill for one of the fighter's `keys`."""
    return _levels(fight, fighter)[key]().add("typed", modifier)


def check_may_try(fight: Fight, fighter: Fighter, key: str, modifier: int) -> None:
    """Refuse a skill that is too low to try. Attributes, senses and defences are always rolled."""
    if key.rpartition(".")[2] not in (*COMMON, *SENSES, "dodge", "parry", "block"):
        level_of(fight, fighter, key, modifier).check_may_try()


def roll(scene: Scene, fighter: Fighter, key: str, modifier: int = 0) -> Trial:
    """Make a success roll against one of the fighter's `keys`, and tell of it."""
    level = level_of(scene.encounter, fighter, key, modifier)
    trial = rolls.attempt(scene, fighter, "check", level, key)
    figures = (trial.rolled.total, level.total, trial.margin, trial.outcome)
    scene.tell(Tested(fighter.id, key, modifier, *figures))
    return trial


class SideRoll(Verb):
    """A roll outside the order of play.

    Between rounds it is an action of its own, so that character points can be spent on it.
    """

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(not fight.agenda, "round-in-progress")


class Check(SideRoll, tag="check"):
    """A success roll against an attribute, a skill, a defence or a spell."""

    skill: str
    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("skill", keys(fight, fighter))
        yield Field("modifier", MODIFIERS, optional=True)

    def check(self, fight: Fight) -> None:
        check_may_try(fight, fight[self.fighter], self.skill, self.modifier)

    def perform(self, scene: Scene) -> None:
        roll(scene, scene.encounter[self.fighter], self.skill, self.modifier)


class Contest(SideRoll, tag="contest"):
    """A quick contest between two fighters."""

    skill: str
    target: FighterId
    against: str
    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("skill", keys(fight, fighter))
        yield Field("target", [other.id for other in fight if other is not fighter])
        foe = fight.fighters.get(FighterId(str(picks.get("target"))))
        yield Field("against", contest_keys(fight, fighter, foe) if foe else COMMON)
        yield Field("modifier", MODIFIERS, optional=True)

    def check(self, fight: Fight) -> None:
        check_may_try(fight, fight[self.fighter], self.skill, self.modifier)

    def perform(self, scene: Scene) -> None:
        ours = roll(scene, scene.encounter[self.fighter], self.skill, self.modifier)
        theirs = roll(scene, scene.encounter[self.target], self.against)
        winners = {1: self.fighter, -1: self.target, 0: None}
        winner = winners[rolls.contest(ours.verdict, theirs.verdict)]
        scene.tell(Contested(self.fighter, self.target, winner))


def contest_keys(fight: Fight, fighter: Fighter, foe: Fighter) -> list[str]:
    """What a foe can be made to roll in a contest.

    A player is not shown what skills a closed NPC has.
    """
    return keys(fight, foe) if foe.is_open or not fighter.pc else list(COMMON)


class React(SideRoll, tag="react"):
    """A reaction roll: how an NPC takes to the party."""

    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("modifier", MODIFIERS, optional=True)

    def check(self, fight: Fight) -> None:
        require(not fight[self.fighter].pc, "reaction-of-pc", fighter=self.fighter)

    def perform(self, scene: Scene) -> None:
        rolled = scene.roll(scene.encounter[self.fighter], "reaction", THREE_DICE, self.modifier)
        rolled.modifiers = [Modifier("typed", self.modifier)] if self.modifier else []
        scene.tell(Reacted(self.fighter, rolled.total, rolls.reaction(rolled.total)))
