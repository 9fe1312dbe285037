"""The conditions, and the moments at which effects end early. Each game calls these in its place."""

from rules.engine.effects import end_effects
from rules.engine.encounter import AnyEncounter
from rules.engine.events import Dropped, Roused, Unmasked
from rules.engine.fighters import Effect, Fighter
from rules.engine.powers.notation import Condition
from rules.engine.refusal import Refusal, require
from rules.engine.scene import Scene


def check_may_attack(fighter: Fighter) -> None:
    """Refuse an attack by one who is pacified."""
    if fighter.effects and fighter.is_under(Condition.PACIFIED):
        raise Refusal("under-condition", fighter=fighter.id, condition="pacified")


def check_not_helpless(fighter: Fighter) -> None:
    """Refuse any deed by one who is asleep or held, and say which."""
    for condition in (Condition.ASLEEP, Condition.HELD) if fighter.effects else ():
        is_under = fighter.is_standing and fighter.is_under(condition)
        require(not is_under, "under-condition", fighter=fighter.id, condition=condition.value)


def after_harm(scene: Scene, fighter: Fighter) -> None:
    """Harm wakes a sleeper, ends what lasts `once` and holds them, and shakes concentration.

    It also drops a minor foe who has no hit points left.
    """
    if fighter.minor and fighter.hp <= 0 and not fighter.is_down:
        scene.tell(Dropped(fighter.id))
        scene.encounter.knock_out(scene, fighter)
    if fighter.effects:
        end_effects(scene, fighter, [one for one in fighter.effects if _yields_to_harm(one)])
    encounter = scene.encounter
    if encounter.is_concentrating(fighter) and not (
        fighter.can_act and encounter.magic.keeps_concentration(scene, fighter)
    ):
        break_concentration(scene, fighter)


def _yields_to_harm(effect: Effect) -> bool:
    return Condition.ASLEEP in effect.conditions or (effect.once and bool(effect.conditions))


def strike_from_hiding(scene: Scene, attacker: Fighter) -> bool:
    """Bring a hidden attacker into sight, with its numbers closed. False if it was seen already."""
    if attacker.is_seen:
        return False
    attacker.hidden = attacker.revealed = False
    scene.tell(Unmasked(attacker.id))
    return True


def after_attack(scene: Scene, attacker: Fighter, weapon: str | None) -> None:
    """Making an attack uses up what was for one attack, and ends the attacker's concentration."""
    if attacker.effects:
        by_weapon = (f"{weapon}.{key}" for key in attacker.vocabulary.weapon_keys)
        use_up(scene, attacker, "attack", "damage", *by_weapon)
    break_concentration(scene, attacker)


def use_up(scene: Scene, fighter: Fighter, *keys: str) -> None:
    """End the effects that last `once` and bear on any of these keys."""
    if once := [effect for effect in fighter.effects if effect.once]:
        used = [one for one in once if not {*one.modifiers, *one.factors}.isdisjoint(keys)]
        end_effects(scene, fighter, used)


def break_concentration(scene: Scene, caster: Fighter) -> None:
    if scene.encounter.is_concentrating(caster):
        for fighter in scene.encounter:
            end_effects(scene, fighter, _kept_up(fighter, caster))


def _kept_up(fighter: Fighter, caster: Fighter) -> list[Effect]:
    return [one for one in fighter.effects if one.concentrated and one.source == caster.id]


def drop_what_is_not_kept_up(scene: Scene) -> None:
    """End the concentration of everyone who can no longer act."""
    for fighter in scene.encounter:
        for effect in fighter.effects:
            if effect.concentrated and effect.source and not scene.encounter[effect.source].can_act:
                break_concentration(scene, scene.encounter[effect.source])


def forget_caster(scene: Scene, leaver: Fighter) -> None:
    """A leaver's powers last their time, with nobody behind them."""
    break_concentration(scene, leaver)
    end_effects(scene, leaver, [effect for effect in leaver.effects if effect.concentrated])
    for fighter in (*scene.encounter, *scene.encounter.departed.values()):
        for effect in fighter.effects:
            if effect.source == leaver.id:
                effect.source = None


def sleeping_friends(encounter: AnyEncounter, fighter: Fighter) -> list[Fighter]:
    """Those whom a fighter could spend an action to wake."""
    return [
        one
        for one in encounter.fighters.values()
        if one.effects and one.side == fighter.side and one is not fighter
        if one.is_under(Condition.ASLEEP) and one.is_standing
    ]


def rouse(scene: Scene, friend: Fighter, sleeper: Fighter) -> None:
    """Wake a sleeper by a friend's action."""
    scene.tell(Roused(friend.id, sleeper.id))
    sleep = [effect for effect in sleeper.effects if Condition.ASLEEP in effect.conditions]
    end_effects(scene, sleeper, sleep)
