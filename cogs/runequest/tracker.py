"""The tracker's lines."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from bot.ui.text import small
from bot.ui.tracker import effect_label, name_of, roster
from bot.ui.view import View
from rules.runequest.attack import legal_defences
from rules.runequest.attack.declare import main_weapon, usual_rank
from rules.runequest.body.fatigue import fatigue_points
from rules.runequest.body.locations import Part
from rules.runequest.encounter import RuneQuest
from rules.runequest.equipment.weapons import Place
from rules.runequest.fighter import Fighter
from rules.runequest.rounds.plans import LAST_RANK, Strike, Task
from rules.runequest.rounds.ranks import order_of_deeds
from rules.runequest.rounds.timing import delay_to_come, expected_rank

FightView: TypeAlias = View[RuneQuest]
_MOST_NEXT = 6
_SHOWN_BY_LOCATION = ("bleeding", "shock", "severed", "crippled", "impaled")


def tracker(view: FightView) -> list[str]:
    """The tracker's lines: the order of striking, and then the fighters, players first."""
    fighters = sorted(view.encounter, key=lambda fighter: not fighter.pc)
    return [_order(view), *roster(view, fighters, partial(_in_full, view), partial(_aim, view))]


def _order(view: FightView) -> str:
    """Who strikes next. Before the declarations are in, this is who would."""
    if view.encounter.is_declaring:
        return usual_order(view)
    order = order_of_deeds(view.encounter)
    coming = [(fighter, deed.rank) for fighter, deed in order if view.sees(fighter)]
    return _in_order(view, "tracker-next", coming, _MOST_NEXT)


def usual_order(view: FightView) -> str:
    """The line that says who would strike on which rank, as declared or with the usual weapon."""
    order = order_of_deeds(view.encounter)
    able = (fighter for fighter in view.fighters if fighter.can_act)
    expected = ((fighter, _expected_rank(view.encounter, fighter, order)) for fighter in able)
    coming = [(fighter, rank) for fighter, rank in expected if rank]
    coming.sort(key=lambda pair: (pair[1], -pair[0].dexterity))
    return _in_order(view, "tracker-order", coming, 2 * _MOST_NEXT)


def _in_order(view: FightView, message: str, coming: list[tuple[Fighter, int]], most: int) -> str:
    shown = [view.say("next-up", **rank_of(view, *pair)) for pair in coming[: most + 1]]
    return view.say(message, order=view.few(shown, most)) if coming else ""


def _expected_rank(
    fight: RuneQuest, fighter: Fighter, order: list[tuple[Fighter, Strike | Task]]
) -> int:
    if fighter.turn.ready or fighter.turn.deeds:
        return next((expected_rank(fight, *pair) for pair in order if pair[0] is fighter), 0)
    weapon = main_weapon(fight, fighter)
    return usual_rank(fighter, weapon) + delay_to_come(fight, fighter) if weapon else 0


def rank_of(view: FightView, fighter: Fighter, rank: int) -> dict[str, int | str]:
    """A fighter and a rank for a message. A hidden or late rank is 0, which is left unsaid."""
    return {"fighter": fighter.id, "rank": rank if view.knows(fighter) and rank <= LAST_RANK else 0}


def _aim(view: FightView, fighter: Fighter) -> str:
    strikes = fighter.turn.strikes if fighter.can_act else []
    targets = dict.fromkeys(strike.target for strike in strikes)
    return f" → {view.listed(map(view.show, targets))}" if targets else ""


def hp_and_fp(view: FightView, fighter: Fighter) -> str:
    """A fighter's hit points and fatigue points, in words. A spirit has only magic points."""
    if fighter.is_spirit:
        return view.say("figures-mp", mp=fighter.magic_points, max=fighter.power)
    fp = fatigue_points(view.encounter, fighter)
    return view.say("figures-hp-fp", hp=fighter.hp, max=fighter.max_hp, fp=fp)


def _in_full(view: FightView, fighter: Fighter) -> list[str]:
    fight = view.encounter
    figures = [hp_and_fp(view, fighter)]
    if fighter.magic_points != fighter.power and not fighter.is_spirit:
        figures.append(view.say("figures-mp", mp=fighter.magic_points, max=fighter.power))
    if fight.agenda and fighter.can_act and not (fight.is_declaring or fighter.is_spirit):
        figures.append(view.say("figures-defences", count=legal_defences.defences_left(fighter)))
    figures += [view.show(name) for name in fighter.conditions if name not in _SHOWN_BY_LOCATION]
    lines = [f"{name_of(view, fighter)} {view.dot.join(figures)}{_aim(view, fighter)}"]
    troubles = [] if fighter.dead else list(troubles_of(view, fighter))
    return [*lines, small(view.dot.join(troubles))] if troubles else lines


def marks_of(part: Part) -> list[str]:
    """The names of what ails a location, besides its damage."""
    marks = {
        "bleeding": part.bleeding,
        "shock": part.shock,
        "severed": part.severed,
        "crippled": part.crippled,
        "impaled": part.stuck,
        "no-heal": part.no_heal,
    }
    return [mark for mark, holds in marks.items() if holds]


def troubles_of(view: FightView, fighter: Fighter, *, locations: bool = True) -> Iterator[str]:
    """A phrase for each wound, effect, disease, loss, closing in and death clock."""
    for location, part in fighter.parts.items():
        if locations and (part.damage or marks_of(part)):
            points = view.say(
                "figures-location", location=location, hp=part.current, max=part.hit_points
            )
            yield view.listed([points, *map(view.show, marks_of(part))])
    yield from (effect_label(view, effect) for effect in fighter.effects)
    for disease, illness in fighter.diseases.items():
        yield view.say("figures-disease", disease=disease, degree=illness.degree)
    losses = {
        "attack": fighter.lost_attacks,
        "parry": fighter.lost_parries,
        "dodge": fighter.lost_dodges,
    }
    yield from (
        view.say("figures-lost", what=what, count=count) for what, count in losses.items() if count
    )
    for weapon in fighter.weapons:
        if weapon.is_broken or weapon.place in (Place.GROUND, Place.STUCK):
            place = "broken" if weapon.is_broken else weapon.place
            yield view.say("figures-weapon-away", weapon=weapon.name, place=place)
    for foe in filter(view.sees, fighter.closed_on):
        yield view.say("figures-closed", target=foe)
    if fighter.death_round is not None and fighter.hp <= 0:
        yield view.say("figures-death-clock", round=fighter.death_round)
