"""Spells and items that say what they do. The game has no rules for them, so these are ours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import FighterId, Modifier, Verb
from rules.engine.events import ConditionBegan
from rules.engine.powers import interpreter, targets
from rules.engine.powers.magic import Casting, Magic
from rules.engine.powers.notation import Clause, Condition, Mark
from rules.engine.powers.power import Power
from rules.engine.throws import throw
from rules.two_action import harm, totals
from rules.two_action.fighter import Fighter
from rules.two_action.gear import VOCABULARY, Track, Usable

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


def take_effect(scene: Scene, user: Fighter, thing: Usable, aimed_at: list[FighterId]) -> None:
    """Let a spell or an item work. If it can be resisted, 2D6 and Intellect are rolled once."""
    casting = Casting.of(thing, user, targets.still_there(scene.encounter, user, thing, aimed_at))
    casting.strength = max(1, user.intellect)
    if thing.resist and casting.targets:
        wits = [Modifier("intellect", user.intellect)]
        casting.total = throw(scene, user, "casting", wits, thing.name).total
    if casting.targets:
        interpreter.cast(scene, casting)


class TwoActionMagic(Magic["Fight", Fighter]):
    """Powers in the two-action game."""

    vocabulary = VOCABULARY

    def verb_for(self, encounter: Fight, fighter: Fighter, power: Power | None) -> type[Verb]:
        tag = "use-item" if any(item is power for item in fighter.items) else "cast"
        return next(verb for verb in encounter.verbs if verb.tag() == tag)

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        """2D6 and an ability, with any save against magic or poison. A tie is the target's."""
        ability = str(casting.resist)
        against = "poison" if casting.family == "poison" else "magic"
        parts = [Modifier(ability, getattr(target, ability))]
        parts += totals.save(scene.encounter, target, against, magic=against == "magic")
        return throw(scene, target, "resistance", parts, casting.power).total >= casting.total

    def damage(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> None:
        force = self.roll(scene, casting, clause, target, resisted)
        armour = 0 if Mark.PAST_ARMOUR in clause.marks else totals.armour(scene.encounter, target)
        harm.wound(scene, target, Track(clause.type or Track.WOUNDS), force, armour)

    def bring_about(self, scene: Scene, casting: Casting, result: str, target: Fighter) -> None:
        scene.tell(ConditionBegan(target.id, result, 0))
        target.prone = True

    def weapon_in_use(self, fighter: Fighter, casting: Casting) -> str | None:
        return next((weapon.name for weapon in fighter.weapons if weapon.in_hand), None)

    def area(self, encounter: Fight, caster: Fighter, centre: Fighter) -> list[Fighter]:
        """One row of a unit."""
        place = centre.unit, centre.row
        return [one for one in encounter if one.is_present and (one.unit, one.row) == place]

    def after_condition(self, scene: Scene, fighter: Fighter, condition: str) -> None:
        if condition in (Condition.PACIFIED, Condition.SURPRISED):
            fighter.drop_stance()
        harm.settle(scene.encounter, fighter)
