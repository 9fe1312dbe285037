"""What the words of a power mean in RuneQuest: resistance, Countermagic, harm and healing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine.effects import from_effects
from rules.engine.events import ConditionBegan, PowerStopped, Unaffected
from rules.engine.fighters import MAX_EFFECTS, Effect
from rules.engine.gm_commands import BY_THE_GM
from rules.engine.powers.magic import Casting, Clash, Magic
from rules.engine.powers.notation import Clause, Condition, Mark
from rules.runequest.attack import hits
from rules.runequest.body import consciousness, disease, healing, stuck_weapons, wounds
from rules.runequest.body.illness import Disease
from rules.runequest.body.locations import LocationName, Region
from rules.runequest.body.wounds import Blow
from rules.runequest.chances import attempt, resistance
from rules.runequest.equipment.weapons import Kind, Place, Style, Weapon
from rules.runequest.events import ArmourHeld
from rules.runequest.fighter import Fighter
from rules.runequest.growth import ticks
from rules.runequest.magic.events import Paralysed
from rules.runequest.magic.spells import (
    CURE,
    DEATH,
    DISEASES,
    PARALYSIS,
    POISONING,
    SPELL_BARRIER,
    VOCABULARY,
    Fit,
    School,
)
from rules.runequest.rounds import timing

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


def weapon_for(fighter: Fighter, fits: Fit | None) -> Weapon | None:
    """The weapon that a spell falls on: of those that it fits, the one most likely to be used."""
    declared = [strike.weapon for strike in fighter.turn.strikes]

    def merit(weapon: Weapon) -> tuple[bool, bool, bool, int]:
        drawn = weapon.place is Place.HAND and not weapon.is_natural
        return weapon.name in declared, weapon.wielded, drawn, weapon.attack

    arms = (one for one in fighter.weapons if one.attack and one.style is not Style.SHIELD)
    return max((one for one in arms if not fits or fits.takes(one)), key=merit, default=None)


def worst_wound(fighter: Fighter) -> LocationName | None:
    """Where healing is most needed. None stands for general damage."""

    def need(location: LocationName) -> tuple[bool, int, int]:
        part = fighter.parts[location]
        return bool(part.bleeding or part.shock), part.multiple, part.damage

    worst = max(fighter.parts, key=need)
    return worst if need(worst) > (False, 0, fighter.general_damage) else None


def _overcomes(scene: Scene, casting: Casting, target: Fighter, active: int, passive: int) -> bool:
    """Roll on the resistance table.

    The roll is the caster's. It goes under the target's name if there is no caster, or if the
    target is hidden and it would show that they are there.
    """
    caster = casting.caster if target.is_seen else None
    roller = scene.encounter[caster or target.id]
    tried = attempt(scene, roller, "overcoming", resistance(active, passive), casting.power)
    if caster:
        tried.record.against = target.id
    return tried.level.succeeded


def will_of(fight: Fight, fighter: Fighter) -> int:
    """What a fighter overcomes and resists spells with. Stored magic points never count."""
    return fighter.power if fight.settings.resist_with == "pow" else fighter.magic_points


def passes_spell_barrier(scene: Scene, casting: Casting) -> bool:
    """Set another's spell against its target's Spell Resistance, if they have any."""
    target = scene.encounter[casting.targets[0]]
    barriers = from_effects(scene.encounter, target, SPELL_BARRIER)
    barrier = max(barriers, key=lambda one: one.amount, default=None)
    if barrier is None or barrier.amount < 1 or target.id == casting.caster:
        return True
    if _overcomes(scene, casting, target, casting.strength + casting.boost, barrier.amount):
        return True
    scene.tell(PowerStopped(target.id, casting.power, barrier.name))
    return False


def _poison(scene: Scene, casting: Casting, target: Fighter) -> None:
    potency = casting.points
    takes_hold = _overcomes(scene, casting, target, potency, target.current_constitution)
    wounds.hurt(scene, target, potency if takes_hold else ceil_div(potency, 2))


def _paralyse(scene: Scene, casting: Casting, target: Fighter) -> None:
    """Paralyse a rolled location of fewer points than the spell. A head or chest holds all."""
    location = hits.roll_location(scene, target)
    is_strong_enough = target.parts[location].hit_points < casting.points or not casting.caster
    takes_hold = is_strong_enough and len(target.effects) < MAX_EFFECTS // 2
    scene.tell(Paralysed(target.id, location, takes_hold))
    if not takes_hold:
        return
    rounds = casting.rounds and casting.rounds * casting.stretch
    effect = Effect(f"{PARALYSIS}.{location}", {}, rounds, strength=casting.strength)
    effect.source = casting.caster
    target.effects = [*(one for one in target.effects if one.name != effect.name), effect]
    if target.body.regions[location] in (Region.HEAD, Region.CHEST):
        effect.conditions.append(Condition.HELD)
        scene.tell(ConditionBegan(target.id, Condition.HELD.value, rounds or 0))
        timing.obey(scene, target, Condition.HELD)
    wounds.give_way(scene, target)


def _is_a_foes(fight: Fight, effect: Effect, caster: Fighter) -> bool:
    return effect.source is not None and fight[effect.source].side != caster.side


class RuneQuestMagic(Magic["Fight", Fighter]):
    """RuneQuest's part in its powers."""

    vocabulary = VOCABULARY

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        by_body = casting.resist == "con"
        if target.unconscious and not by_body:
            return False
        passive = target.current_constitution if by_body else will_of(scene.encounter, target)
        if not _overcomes(scene, casting, target, casting.total, passive):
            return True
        caster = scene.encounter[casting.caster] if casting.caster else None
        if caster and caster.spell(casting.power) and not by_body:
            ticks.note_overcoming(scene.encounter, caster, resistance(casting.total, passive).value)
        return False

    def damage(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> None:
        is_the_gms = casting.power == BY_THE_GM
        if is_the_gms:
            wounds.check_can_be_harmed(target)
        if target.is_spirit:
            scene.tell(Unaffected(target.id, casting.power))
            return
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
            if wounds.injure(scene, target, location, amount - armour, blow).sticks and is_the_gms:
                stuck_weapons.lodge_unowned(scene, target, location, amount - armour)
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
        elif target.is_spirit or (result == CURE and not target.diseases):
            scene.tell(Unaffected(target.id, casting.power))
        elif result == CURE:
            for caught in list(target.diseases):
                disease.cure(scene, target, caught)
        elif result == PARALYSIS:
            _paralyse(scene, casting, target)
        elif result == POISONING:
            _poison(scene, casting, target)
        else:
            disease.expose(scene, target, Disease(result), is_certain=casting.caster is None)

    def dispels(self, scene: Scene, casting: Casting, effects: list[Effect]) -> list[Effect]:
        """Foes' spells go before any other. Sorcery rolls against the strongest one alone."""
        if casting.caster is None:
            return super().dispels(scene, casting, effects)
        fight = scene.encounter
        caster, spell = fight[casting.caster], fight[casting.caster].spell(casting.power)
        effects = [effect for effect in effects if _is_a_foes(fight, effect, caster)] or effects
        if not (effects and spell and spell.school is School.SORCERY):
            return super().dispels(scene, casting, effects)
        strongest = max(effects, key=lambda effect: effect.strength)
        # The chance tells of the spell's strength, which is its own caster's secret.
        owner = fight[strongest.source or casting.targets[0]]
        ends = _overcomes(scene, casting, owner, casting.strength, strongest.strength)
        return [strongest] if ends else []

    def weapon_in_use(self, fighter: Fighter, casting: Casting) -> str | None:
        weapon = weapon_for(fighter, None)
        return weapon.name if weapon else None

    def meets_ward(self, scene: Scene, casting: Casting, target: Fighter, ward: Effect) -> Clash:
        """Wards add up, and stop friends' spells too. One that is also armour does not fall."""
        fight = scene.encounter
        caster = fight[casting.caster or target.id]
        is_spared = caster.side == target.side and not fight.settings.wards_stop_friends
        is_disease = casting.does in DISEASES and not caster.spell(casting.power)
        # One that can fall has to meet the spell itself, whichever of them was cast first.
        gives_way = ward.modifiers and any(one.ward and not one.modifiers for one in target.effects)
        if is_spared or is_disease or gives_way:
            return Clash(is_stopped=False)
        margin = casting.strength + casting.boost - sum(effect.ward for effect in target.effects)
        return Clash(is_stopped=margin <= 1, ward_falls=margin >= -1 and not ward.modifiers)

    def keeps_concentration(self, scene: Scene, caster: Fighter) -> bool:
        return timing.concentrates(scene, caster)

    def after_condition(self, scene: Scene, fighter: Fighter, condition: str) -> None:
        timing.obey(scene, fighter, condition)
