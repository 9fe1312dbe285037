"""One fighter in full."""

from collections.abc import Iterator

from bot.ui.cards import Card
from bot.ui.notation import in_words
from bot.ui.text import escape, fit, small
from bot.ui.view import Markup
from cogs.two_action.tracker import FightView, counters, in_full, weapon_label
from rules.engine.throws import total_of
from rules.two_action import totals
from rules.two_action.fighter import Fighter
from rules.two_action.gear import DamageType, Usable, Weapon
from rules.two_action.sheet import ABILITIES


def status_card(view: FightView, fighter: Fighter) -> Card:
    """The card that shows one fighter's harm, weapons, defences and abilities."""
    fight, charge = view.encounter, fighter.charge_metres
    defence = view.say(
        "status-defence",
        melee=total_of(totals.evasion(fight, fighter, ranged=False)),
        ranged=total_of(totals.evasion(fight, fighter, ranged=True)),
        armour=_armour(view, fighter),
    )
    movement = view.say(
        "status-movement", move=fighter.move_metres, full=2 * fighter.move_metres, least=charge[0]
    )
    scores = [f"{view.show(score)} {getattr(fighter, score)}" for score in (*ABILITIES, "combat")]
    feats = {"shield": fighter.shield, "weapon-guard": fighter.weapon_guard}
    lines = [
        *in_full(view, fighter),
        counters(view, fighter),
        *(_weapon(view, fighter, weapon) for weapon in fighter.weapons),
        defence,
        *_lists(view, fighter),
        small(movement),
        small(view.dot.join([*scores, *(view.show(name) for name, has in feats.items() if has)])),
    ]
    return Card(fit(lines, "…"))


def _armour(view: FightView, fighter: Fighter) -> Markup:
    """One figure, unless the three differ."""
    figures = {kind: totals.armour(view.encounter, fighter, kind) for kind in DamageType}
    if len(set(figures.values())) == 1:
        return Markup(figures[DamageType.SLASHING])
    return view.listed(f"{view.show(kind)} {figure}" for kind, figure in figures.items())


def _usable(view: FightView, thing: Usable) -> str:
    message = "status-cost" if thing.uses is None else "status-uses"
    return view.say(message, what=thing.name, cost=thing.cost, left=thing.uses)


def _weapon(view: FightView, fighter: Fighter, weapon: Weapon) -> str:
    return view.say(
        "status-weapon",
        weapon=Markup(weapon_label(view, weapon)),
        hit=total_of(totals.hit_with(view.encounter, fighter, weapon)),
        text=weapon.power,
        extra=total_of(totals.damage(view.encounter, fighter, weapon)),
        track=weapon.track.value,
        type=weapon.type,
        ranged=weapon.ranged,
        reload=weapon.reload,
    )


def _lists(view: FightView, fighter: Fighter) -> Iterator[str]:
    for kind, things in (("spell", fighter.spells), ("item", fighter.items)):
        if named := [_usable(view, thing) for thing in things]:
            yield view.say("status-list", kind=kind, things=view.listed(named))
        for thing in (thing for thing in things if thing.working):
            does = escape(in_words(view, fighter.vocabulary, thing.working))
            yield small(f"{view.show(thing.name)}{view.dot}{does}")
    saves = []
    for name in fighter.save_names:
        bonus = total_of(totals.save(view.encounter, fighter, name))
        saves.append(view.say("status-save", what=name, bonus=bonus))
    yield view.say("status-list", kind="save", things=view.listed(saves))
