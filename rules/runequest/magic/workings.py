"""What the words of a power mean in RuneQuest: resistance, Countermagic, harm and healing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine.fighters import Effect
from rules.engine.powers.magic import Casting, Clash, Magic
from rules.engine.powers.notation import Clause, Mark
from rules.runequest.attack import hits
from rules.runequest.body import consciousness, healing, wounds
from rules.runequest.body.locations import Location
from rules.runequest.body.wounds import Blow
from rules.runequest.chances import attempt, resistance
from rules.runequest.equipment.weapons import Kind, Place, Style, Weapon
from rules.runequest.events import ArmourHeld
from rules.runequest.fighter import Fighter
from rules.runequest.magic.spells import DEATH, VOCABULARY, Fit
from rules.runequest.rounds import timing

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene  # noqa: F401 - Fight is named in a string.


def weapon_for(fighter: Fighter, fits: Fit | None) -> Weapon | None:
    """The weapon that a spell falls on: of those that it fits, the one most likely to be used."""
    declared = [strike.weapon for strike in fighter.turn.strikes]

    def merit(weapon: Weapon) -> tuple[bool, bool, bool, int]:
        drawn = weapon.place is Place.HAND and not weapon.is_natural
        return weapon.name in declared, weapon.wielded, drawn, weapon.attack

    arms = (one for one in fighter.weapons if one.attack and one.style is not Style.SHIELD)
    return max((one for one in arms if not fits or fits.takes(one)), key=merit, default=None)


def worst_wound(fighter: Fighter) -> Location | None:
    """Where healing is most needed. None stands for general damage."""

    def need(location: Location) -> tuple[bool, int, int]:
        part = fighter.parts[location]
        return bool(part.bleeding or part.shock), part.multiple, part.damage

    worst = max(fighter.parts, key=need)
    return worst if need(worst) > (False, 0, fighter.general_damage) else None


def _overcomes(scene: Scene, casting: Casting, target: Fighter, active: int, passive: int) -> bool:
    """Roll on the resistance table. The chance tells of both sides, so a closed one keeps it."""
    caster = scene.encounter[casting.caster or target.id]
    keeper = caster if target.is_open else target
    chance = resistance(active, passive)
    return attempt(scene, keeper, "overcoming", chance, casting.power).level.succeeded


class RuneQuestMagic(Magic["Fight", Fighter]):
    """RuneQuest's part in its powers."""

    vocabulary = VOCABULARY

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        by_body = casting.resist == "con"
        if target.unconscious and not by_body:
            return False
        passive = target.current_constitution if by_body else target.magic_points
        return not _overcomes(scene, casting, target, casting.total, passive)

    def damage(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> None:
        if Mark.GENERAL in clause.marks:
            if amount := self.roll(scene, casting, clause, target, resisted):
                wounds.hurt(scene, target, amount)
            return
        named = (location for location in target.parts if location == clause.location)
        location = next(named, None) or hits.roll_location(scene, target)
        amount = self.roll(scene, casting, clause, target, resisted)
        armour = 0 if Mark.PAST_ARMOUR in clause.marks else hits.armour_at(scene, target, location)
        if amount > armour:
            blow = Blow(Kind(clause.type) if clause.type else None, armour)
            wounds.injure(scene, target, location, amount - armour, blow)
        else:
            scene.tell(ArmourHeld(target.id, location, amount, armour))

    def heal(self, scene: Scene, casting: Casting, clause: Clause, target: Fighter) -> None:
        amount = self.roll(scene, casting, clause, target, False)
        if not amount or not target.is_injured:
            return
        named = (at for at in target.parts if at == (clause.location or casting.location))
        location = next(named, None)
        if location is None and casting.caster and Mark.GENERAL not in clause.marks:
            location = worst_wound(target)
        healing.heal_by_magic(scene, target, amount, location)

    def most(self, fighter: Fighter, pool: str) -> int:
        return fighter.power

    def bring_about(self, scene: Scene, casting: Casting, result: str, target: Fighter) -> None:
        if result == DEATH:
            consciousness.die(scene, target, "magic")
            return
        potency = casting.points
        takes_hold = _overcomes(scene, casting, target, potency, target.current_constitution)
        wounds.hurt(scene, target, potency if takes_hold else ceil_div(potency, 2))

    def weapon_in_use(self, fighter: Fighter, casting: Casting) -> str | None:
        weapon = weapon_for(fighter, None)
        return weapon.name if weapon else None

    def meets_ward(self, scene: Scene, casting: Casting, target: Fighter, ward: Effect) -> Clash:
        """Wards add up, and stop friends' spells too. One that is also armour does not fall."""
        margin = casting.strength + casting.boost - sum(effect.ward for effect in target.effects)
        return Clash(is_stopped=margin <= 1, ward_falls=margin >= -1 and not ward.modifiers)

    def keeps_concentration(self, scene: Scene, caster: Fighter) -> bool:
        return timing.concentrates(scene, caster)

    def after_condition(self, scene: Scene, fighter: Fighter, condition: str) -> None:
        timing.obey(scene, fighter, condition)
