"""One character in full, and all that stands in for the base game's unconfirmed details."""

from bot.sheets.powers import in_words
from bot.ui.cards import Card
from bot.ui.text import escape, fit, small
from cogs.beast_bind.tracker import FightView, in_full
from rules.beast_bind import checks, harm
from rules.beast_bind.fighter import Fighter, Kind
from rules.beast_bind.gear import Ability, Form, Technique, Weapon
from rules.engine import Settings
from rules.engine.powers.power import Power


def status_card(view: FightView, fighter: Fighter) -> Card:
    """The card that shows one character's state, abilities, attacks and techniques."""
    armour = sum(part.amount for part in harm.protection(view.encounter, fighter))
    scores = [f"{view.show(score)} {fighter.in_form(score)}" for score in Ability]
    lines = [
        *in_full(view, fighter),
        view.say("status-being", kind=fighter.kind, form=fighter.form),
        view.dot.join([*scores, f"{view.show('armour')} {armour}"]),
        *(_weapon(view, fighter, weapon) for weapon in fighter.attacks),
        *(_technique(view, fighter, technique) for technique in fighter.techniques),
        *(_working(view, fighter, power) for power in fighter.powers if power.working),
        small(view.dot.join(_particulars(view, fighter))),
    ]
    return Card(fit(lines, "…"))


def _goal(view: FightView, check: checks.Check, form: Form | None) -> str:
    """A target number holds only in a form in which it can be rolled."""
    if check.fighter.has_form(form):
        return view.label("status-goal", goal=check.goal(view.encounter))
    return view.label("status-needs-form", form=form)


def _weapon(view: FightView, fighter: Fighter, weapon: Weapon) -> str:
    return view.say(
        "status-weapon",
        weapon=weapon.name,
        text=_goal(view, checks.to_attack(fighter, weapon), fighter.form_for(weapon)),
        damage=weapon.damage,
        reach="area" if weapon.area else weapon.range,
        attribute=weapon.attribute,
    )


def _technique(view: FightView, fighter: Fighter, technique: Technique) -> str:
    goal = _goal(view, checks.Check(fighter, "check", technique), technique.form)
    return view.say("status-technique", technique=technique.name, type=technique.type, text=goal)


def _working(view: FightView, fighter: Fighter, power: Power) -> str:
    """What a technique or an innate power does, with its targets, resistance and cost."""
    texts = filter(None, (power.working, power.targets))
    parts = [escape(in_words(view, fighter.vocabulary, text)) for text in texts]
    if power.resist:
        parts.append(view.say("status-resisted", ability=power.resist))
    if isinstance(power, Technique) and power.cost:
        parts.append(f"{view.show('humanity')} −{power.cost}")
    return small(view.dot.join([view.show(power.name), *parts]))


def _particulars(view: FightView, fighter: Fighter) -> list[str]:
    values = {
        "humanity": fighter.humanity,
        "bond-total": fighter.critical_achievement,
        "initiative": fighter.initiative,
        "extra-actions": fighter.extra_actions or None,
        "care": fighter.care if fighter.kind is Kind.HUMAN else None,
    }
    pairs = [*values.items(), *((bond.name, bond.value) for bond in fighter.bonds)]
    return [f"{view.show(key)} {view.show(value)}" for key, value in pairs if value is not None]


def defaults_lines(view: FightView) -> list[str]:
    """The settings that are ours, and the sheet fields that are, for each sheet that is open."""
    shared = Settings().slots()
    lines = [view.say("defaults-heading")]
    for key, slot in view.encounter.settings.slots().items():
        if key not in shared:
            line = view.say("setting", key=key, value=slot.text)
            lines.append(f"{line}\n{small(view.say(f'setting-{key}'))}")
    lines.append(view.say("defaults-sheets"))
    return lines + [
        view.say(
            "defaults-sheet",
            fighter=fighter.id,
            initiative=fighter.initiative,
            extra=fighter.extra_actions,
            false_death=fighter.false_death and fighter.kind is not Kind.HUMAN,
        )
        for fighter in view.fighters
        if view.knows(fighter)
    ]
