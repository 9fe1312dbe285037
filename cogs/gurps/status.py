"""One fighter in full."""

from bot.ui.cards import Card
from bot.ui.notation import in_words
from bot.ui.text import bold, escape, fit, small
from cogs.gurps.prompts import waiting_for
from cogs.gurps.tracker import FightView, in_full, shock_notes
from rules.gurps import checks, levels, points, spell_energy
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Weapon
from rules.gurps.sheet import LEVELLED_TRAITS, TRAITS
from rules.gurps.spells import Kind, Spell


def status_card(view: FightView, fighter: Fighter) -> Card:
    """The card with a fighter's state, defences, weapons, spells and attributes."""
    heading, *notes = in_full(view, fighter)
    lines = [
        bold(heading),
        *notes,
        *waiting_for(view, fighter),
        _defences(view, fighter),
        *(_weapon(view, fighter, weapon) for weapon in fighter.arms),
        *(_spell(view, fighter, spell) for spell in fighter.spells),
        *(
            f"{view.show(power.name)}{view.dot}{_does(view, fighter, power.working)}"
            for power in fighter.innate
        ),
        view.dot.join(f"{view.show(elixir.name)} ×{elixir.count}" for elixir in fighter.elixirs),
        *_points(view, fighter),
        small(view.dot.join(_figures(view, fighter))),
        small(view.dot.join(f"{view.show(skill.name)} {skill.level}" for skill in fighter.skills)),
    ]
    return Card(fit(list(filter(None, lines)), "…"))


def shock_report(view: FightView, fighter: Fighter) -> str:
    """The reply to `/shock`: a fighter's shock penalties, and any stun."""
    notes = shock_notes(view, fighter)
    if fighter.stunned:
        notes.append(view.say("note-stunned"))
    lines = notes or [view.say("no-shock")]
    return "\n".join([bold(view.show(fighter.id)), *lines, small(view.say("shock-has-no-roll"))])


def _defences(view: FightView, fighter: Fighter) -> str:
    fight = view.encounter
    return view.say(
        "status-defence",
        lane=fighter.lane.value,
        move=fighter.move,
        dr=levels.armour(fight, fighter),
        dodge=levels.dodge(fight, fighter).total,
        block=levels.block(fight, fighter).total,
        has_shield=fighter.can_block,
    )


def _weapon(view: FightView, fighter: Fighter, weapon: Weapon) -> str:
    fight = view.encounter
    return view.say(
        "status-weapon",
        weapon=weapon.name,
        in_hand=fighter.item_of(weapon) is fighter.in_hand,
        kind=weapon.kind.value,
        skill=levels.attack(fight, fighter, weapon).total,
        damage=str(fighter.damage_of(weapon)),
        type=weapon.type.value,
        parries=weapon.parry is not None and not weapon.is_ranged,
        parry=levels.parry(fight, fighter, weapon).total,
    )


def _does(view: FightView, fighter: Fighter, does: str) -> str:
    return escape(in_words(view, fighter.vocabulary, does))


def _spell(view: FightView, fighter: Fighter, spell: Spell) -> str:
    parts = [_spell_figures(view, fighter, spell), _does(view, fighter, spell.rider)]
    if spell.resist:
        parts.append(view.say("status-resisted", key=spell.resist))
    if spell.lasts:
        parts.append(view.say("status-lasts", seconds=spell.lasts))
    return view.dot.join(filter(None, parts))


def _spell_figures(view: FightView, fighter: Fighter, spell: Spell) -> str:
    if spell.kind is Kind.OTHER and spell.rider:
        energies = spell_energy.allowed(view.encounter, fighter, spell)
        return view.say(
            "status-power",
            spell=spell.name,
            skill=levels.casting(view.encounter, fighter, spell).total,
            energy="–".join(map(str, sorted({energies[0], energies[-1]}))),
            turns=spell.turns_for(spell.min_energy, fighter.magery),
        )
    return view.say(
        "status-spell",
        spell=spell.name,
        skill=levels.casting(view.encounter, fighter, spell).total,
        kind=spell.kind.value,
        area=spell.area,
        low=spell.min_energy,
        high=max(spell_energy.allowed(view.encounter, fighter, spell), default=spell.min_energy),
        effect=spell.effect,
    )


def _points(view: FightView, fighter: Fighter) -> list[str]:
    left = [use for use in points.USES if use not in fighter.cp_uses]
    return [view.say("status-points", cp=fighter.cp, uses=left)] if fighter.pc else []


def _figures(view: FightView, fighter: Fighter) -> list[str]:
    sheet = fighter.sheet()
    for_casters = ("magery", "spell-shooting") if fighter.spells else ()
    keys = (*checks.COMMON, "basic-speed", *for_casters)
    levelled = [trait.replace("_", "-") for trait in LEVELLED_TRAITS if getattr(fighter, trait)]
    typed_dr = [f"dr-vs.{typed.type}" for typed in fighter.typed_dr if typed.dr is not None]
    return [
        *(f"{view.show(key)} {sheet[key].text}" for key in (*keys, *typed_dr, *levelled)),
        *(view.show(trait.replace("_", "-")) for trait in TRAITS if getattr(fighter, trait)),
    ]
