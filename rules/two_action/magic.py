"""Spells and items that say what they do. The game has no rules for them, so these are ours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.engine import FighterId, Modifier, Verb
from rules.engine.effects import from_effects
from rules.engine.events import ConditionBegan
from rules.engine.powers import interpreter, targets
from rules.engine.powers.magic import Casting, Magic
from rules.engine.powers.notation import Clause, Condition, Mark
from rules.engine.powers.power import Power
from rules.engine.refusal import Detail
from rules.engine.throws import Parts, throw, total_of
from rules.two_action import harm, totals
from rules.two_action.blows import chance_to_beat
from rules.two_action.fighter import Fighter
from rules.two_action.gear import SAVES, VOCABULARY, DamageType, Track, Usable

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


def take_effect(scene: Scene, user: Fighter, thing: Usable, aimed_at: list[FighterId]) -> None:
    """Let a spell or an item work. If it can be resisted, 2D6 and Intellect are rolled once.

    One that does not say what it does goes to the GM, even with no target.
    """
    fight = scene.encounter
    casting = Casting.of(thing, user, targets.still_there(fight, user, thing, aimed_at))
    casting.strength = max(1, user.intellect)
    abilities = {key: resisted_with(user, thing, fight[key]) for key in casting.targets}
    if any(abilities.values()):
        wits = [Modifier("intellect", user.intellect)]
        casting.total = throw(scene, user, "casting", wits, thing.name).total
    if abilities:
        each = (replace(casting, targets=[key], resist=how) for key, how in abilities.items())
        interpreter.cast(scene, *each)
    elif not aimed_at:
        interpreter.cast(scene, casting)


def resisted_with(user: Fighter, thing: Usable, target: Fighter) -> str | None:
    """The ability that the sheet names. Failing that, a foe's will meets an unknown spell."""
    is_unknown_spell = not thing.working and any(spell is thing for spell in user.spells)
    return thing.resist or ("intellect" if is_unknown_spell and target.side != user.side else None)


def figures(
    fight: Fight, user: Fighter, thing: Usable, aimed_at: list[FighterId]
) -> dict[str, Detail]:
    """What a button shows of a roll: the chance on the hardest target, if all are open."""
    others = [fight[key] for key in aimed_at if key != user.id and fight[key].is_seen]
    resisting = [(one, how) for one in others if (how := resisted_with(user, thing, one))]
    if not resisting:
        return {}
    if any(one.is_closed for one, _ in resisting):
        return {"bonus": user.intellect, "known": False, "chance": 0}
    hardest = max(total_of(_resistance(fight, one, how, thing.family)) for one, how in resisting)
    chance = round(100 * chance_to_beat(user.intellect - hardest))
    return {"bonus": user.intellect, "known": True, "chance": chance}


def _resistance(fight: Fight, target: Fighter, ability: str, family: str | None) -> Parts:
    """An ability and the save that goes with it, and any save against magic or poison."""
    against, save = "poison" if family == "poison" else "magic", SAVES[ability]
    return [
        Modifier(ability, getattr(target, ability)),
        Modifier(save, target.save_value(save)),
        *from_effects(fight, target, f"save.{save}"),
        *totals.save(fight, target, against, magic=against == "magic"),
    ]


class TwoActionMagic(Magic["Fight", Fighter]):
    """Powers in the two-action game."""

    vocabulary = VOCABULARY

    def verb_for(self, encounter: Fight, fighter: Fighter, power: Power | None) -> type[Verb]:
        tag = "use-item" if any(item is power for item in fighter.items) else "cast"
        return next(verb for verb in encounter.verbs if verb.tag() == tag)

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        """A tie is the target's."""
        parts = _resistance(scene.encounter, target, str(casting.resist), casting.family)
        return throw(scene, target, "resistance", parts, casting.power).total >= casting.total

    def damage(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> None:
        force = self.roll(scene, casting, clause, target, resisted)
        kind = next((kind for kind in DamageType if kind == clause.type), None)
        track = next((track for track in Track if track == clause.type), Track.WOUNDS)
        armour = totals.armour(scene.encounter, target, kind)
        harm.wound(scene, target, track, force, 0 if Mark.PAST_ARMOUR in clause.marks else armour)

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
