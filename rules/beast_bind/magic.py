"""Techniques that say what they do. How they are paid for, aimed and resisted is all ours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.beast_bind import harm
from rules.beast_bind.checks import Check, Result
from rules.beast_bind.events import HumanityLost, HumanitySpent, Outdone
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gear import VOCABULARY, Ability, Technique, bare
from rules.beast_bind.order import are_simultaneous
from rules.engine import FighterId
from rules.engine.formulas import formula
from rules.engine.powers import interpreter
from rules.engine.powers.magic import PLENTY, Casting, Magic
from rules.engine.powers.notation import Clause, Mark

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


def pay(scene: Scene, user: Fighter, technique: Technique) -> None:
    """Take a technique's cost in humanity. A sheet with no humanity pays nothing."""
    if technique.cost and user.humanity is not None:
        before = user.humanity
        user.humanity -= technique.cost
        scene.tell(HumanitySpent(user.id, before, user.humanity))
        if user.humanity == 0:
            scene.tell(HumanityLost(user.id, 0))


def take_effect(
    scene: Scene, user: Fighter, technique: Technique, reached: list[FighterId], result: Result
) -> None:
    """Let a technique work once its check has succeeded. Its achievement is what is resisted."""
    casting = Casting.of(technique, user, reached)
    casting.total = PLENTY if result.achievement is None else result.achievement
    each = (
        replace(casting, targets=[key], resist=resisted_with(user, technique, scene.encounter[key]))
        for key in reached
    )
    interpreter.cast(scene, *each)


def resisted_with(user: Fighter, technique: Technique, target: Fighter) -> str | None:
    """The ability that the sheet names. Failing that, a foe's Emotion meets one left to the GM."""
    is_resisted_anyway = not technique.working and target.side != user.side
    return technique.resist or (Ability.EMOTION.value if is_resisted_anyway else None)


class BeastBindMagic(Magic["Fight", Fighter]):
    """Powers in Beast Bind."""

    vocabulary = VOCABULARY

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        """A bare ability, opposed to the technique's achievement or a poison's potency."""
        against = Result("success", None if casting.total == PLENTY else casting.total)
        result = Check(target, "resistance", bare(Ability(str(casting.resist)))).roll(scene)
        resists = result.beats(against, wins_ties=scene.encounter.settings.tie == "defender")
        if result.succeeded and not resists:
            scene.tell(Outdone(target.id))
        return resists

    def damage(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> None:
        if target.is_down:
            return
        force = self.roll(scene, casting, clause, target, resisted)
        is_tied = are_simultaneous(scene.encounter, casting.caster or target.id, target.id)
        if Mark.PAST_ARMOUR in clause.marks:
            harm.wound(scene, target, force, simultaneous=is_tied)
        else:
            harm.strike(scene, target, force, simultaneous=is_tied)

    def can_heal(self, target: Fighter) -> bool:
        """Only a revival helps the falsely dead."""
        return not target.is_down

    def weapon_in_use(self, fighter: Fighter, casting: Casting) -> str | None:
        """The hardest-hitting weapon, of those that the present form allows if there are any."""
        return max(
            fighter.attacks,
            key=lambda one: (fighter.has_form(fighter.form_for(one)), formula(one.damage).maximum),
        ).name

    def area(self, encounter: Fight, caster: Fighter, centre: Fighter) -> list[Fighter]:
        """A fighter, and those of its side who stand in its group."""
        return [one for one in encounter if (one.side, one.spot) == (centre.side, centre.spot)]

    def after_condition(self, scene: Scene, fighter: Fighter, condition: str) -> None:
        if not fighter.is_ready:
            fighter.waiting_since = None
