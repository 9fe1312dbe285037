"""The words of each prompt."""

from collections import Counter
from collections.abc import Iterator

from bot.ui.text import small
from bot.ui.tracker import few_names, name_of
from cogs.runequest.tracker import FightView, hp_and_fp, rank_of, usual_order
from rules.engine import Prompt
from rules.runequest.attack import legal_defences
from rules.runequest.attack.defend import Defend, Parry
from rules.runequest.attack.exchange import Exchange
from rules.runequest.attack.fumbles import StrayBlow
from rules.runequest.attack.launch import Retargeting
from rules.runequest.body.consciousness import shock_is_due
from rules.runequest.chances import stamina
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.rounds.bookkeeping import Bleed, Bookkeeping
from rules.runequest.rounds.declaring import Declaring
from rules.runequest.rounds.plans import LAST_RANK, Strike, Task
from rules.runequest.rounds.ranks import order_of_deeds
from rules.runequest.rounds.timing import expected_rank


def prompt(view: FightView, asked: Prompt) -> list[str]:
    """The lines that ask for whatever the fight is waiting on."""
    match asked.step:
        case Declaring():
            return _declarations(view, asked)
        case Defend(exchange=exchange):
            return _defence(view, exchange)
        case Bookkeeping() as step:
            owed = (_owed(view, step, view.encounter[seat.fighter]) for seat in asked.waiting)
            return [view.say("ask-rolls"), *owed]
        case Retargeting(attacker=attacker, strike=strike):
            return [view.say("ask-retarget", fighter=attacker, target=strike.target)]
        case StrayBlow(fumble=fumble):
            return [view.say("ask-friend", fighter=fumble.fighter)]
    raise NotImplementedError(asked.step)


def _declarations(view: FightView, asked: Prompt) -> list[str]:
    fight = view.encounter
    waiting = few_names(view, [seat.fighter for seat in asked.waiting])
    lines = [view.say("ask-declare", round=fight.round), view.say("ask-waiting", who=waiting)]
    for fighter in view.fighters:
        if fighter.can_act and (plans := list(_plans(view, fighter))):
            mark = "✓" if fighter.turn.ready else "…"
            lines.append(f"{mark} {name_of(view, fighter)} {view.dot.join(plans)}")
    notes = (usual_order(view), view.say("ask-declare-hint") if fight.round == 1 else "")
    return [*lines, *(small(note) for note in notes if note)]


def _plans(view: FightView, fighter: Fighter) -> Iterator[str]:
    turn = fighter.turn
    for text, count in Counter(_deed(view, fighter, deed) for deed in turn.deeds).items():
        yield f"{text} ×{count}" if count > 1 else text
    if turn.movement:
        yield view.show(turn.movement.pace)
    if turn.guards:
        yield view.say("verb-split-defence")
    if turn.grip:
        yield view.show(turn.grip)
    if turn.ready and not turn.deeds and not turn.guards:
        yield view.say("plan-rest" if turn.resting else "plan-defend")


def _deed(view: FightView, fighter: Fighter, deed: Strike | Task) -> str:
    expected = expected_rank(view.encounter, fighter, deed)
    rank = rank_of(view, fighter, expected)["rank"]
    if isinstance(deed, Task) and deed.spell:
        if not view.knows(fighter):
            return view.say("plan-some-spell")
        message = "plan-spell.runs-on" if expected > LAST_RANK else "plan-spell"
        return view.say(message, spell=deed.spell.name, targets=deed.spell.targets, rank=rank)
    if isinstance(deed, Task):
        return view.say(
            "plan-task", chore=deed.chore, target=deed.target, text=deed.text, rank=rank
        )
    return view.say(
        "plan-strike",
        weapon=deed.weapon,
        target=deed.target,
        option=deed.option,
        situations=deed.situations,
        rank=rank,
    )


def _defence(view: FightView, exchange: Exchange) -> list[str]:
    fight, strike = view.encounter, exchange.strike
    defender = fight[strike.target]
    weapon = handling.named(fight[exchange.attacker], strike.weapon)
    lines = [
        view.say("ask-defend", fighter=defender.id),
        view.say(
            "ask-defend-against",
            fighter=exchange.attacker,
            weapon=strike.weapon,
            kind=_manner(weapon, strike),
            option=strike.option,
        ),
    ]
    if exchange.countered or exchange.interception:
        reaction = "ask-defend-counter" if exchange.countered else "ask-defend-intercept"
        lines.append(view.say(reaction))
    if exchange.parry_lost or exchange.dodge_lost:
        lost = "parry" if exchange.parry_lost else "dodge"
        lines.append(view.say("event-defence-lost", fighter=defender.id, defence=lost))
    strikes = ((foe, deed) for foe, deed in order_of_deeds(fight) if isinstance(deed, Strike))
    others = [foe.id for foe, strike in strikes if strike.target == defender.id and view.sees(foe)]
    if others:
        lines.append(view.say("ask-defend-more", who=few_names(view, list(dict.fromkeys(others)))))
    if view.knows(defender):
        left = legal_defences.defences_left(defender, exchange)
        lines.append(view.say("ask-defend-left", count=left))
        lines.append(small(_defender_figures(view, defender, exchange)))
    return lines


def _manner(weapon: Weapon, strike: Strike) -> str:
    """What picks the verb for an attack. Nobody swings a bite or thrusts a bow."""
    if weapon.is_missile:
        return "missile"
    return "natural" if weapon.is_natural else strike.kind


def _defender_figures(view: FightView, defender: Fighter, exchange: Exchange) -> str:
    fight = view.encounter
    figures = hp_and_fp(view, defender)
    if not legal_defences.parrying_items(fight, exchange):
        return figures
    return view.dot.join((figures, view.say("figures-stops", **Parry(defender.id).preview(fight))))


def _owed(view: FightView, step: Bookkeeping, fighter: Fighter) -> str:
    describe = bleeding if step.due(view.encounter, fighter) is Bleed else shock
    return f"{name_of(view, fighter)} {describe(view, fighter)}"


def bleeding(view: FightView, fighter: Fighter) -> str:
    """The bleeding rolls that a fighter owes each round, or nothing."""
    rolls = [
        view.say("figures-chance", what=location, chance=stamina(fighter, part.bleeding).value)
        for location, part in fighter.parts.items()
        if part.bleeding and not fighter.dead
    ]
    return view.say("owes-bleeding", rolls=view.listed(rolls)) if rolls else ""


def shock(view: FightView, fighter: Fighter) -> str:
    """The roll to live, or to stay heroic, that a fighter owes each round, or nothing."""
    if fighter.heroic or shock_is_due(view.encounter, fighter):
        owed = "owes-upkeep" if fighter.heroic else "owes-shock"
        return view.say(owed, chance=stamina(fighter).value)
    if fighter.death_round is not None and fighter.hp <= 0:
        return view.say("figures-death-clock", round=fighter.death_round)
    return ""
