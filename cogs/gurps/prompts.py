"""The words of each prompt."""

from bot.ui.text import small
from cogs.gurps.tracker import FightView, in_full, shock_notes
from rules.engine import Prompt
from rules.gurps import blows
from rules.gurps.casting import Surging
from rules.gurps.defence import Defending
from rules.gurps.fighter import Fighter
from rules.gurps.rounds import Turn, Watching
from rules.gurps.strain import Straining


def prompt(view: FightView, asked: Prompt) -> list[str]:
    """The lines that put the waiting step's question."""
    fighter = view.encounter[asked.seats[0].fighter]
    match asked.step:
        case Turn(response=str(response)):
            return [view.say("ask-response", fighter=fighter.id, response=response)]
        case Turn():
            return _turn(view, fighter)
        case Defending() as step:
            return _defence(view, fighter, step)
        case Straining(strains=[strain, *_]):
            return [view.say("ask-strain", fighter=fighter.id, strain=strain.value)]
        case Surging(casting=casting):
            return [view.say("ask-surge", fighter=fighter.id, spell=casting.spell)]
        case Watching() as step:
            return _watch(view, fighter, step)
    raise NotImplementedError(asked.step)


def _turn(view: FightView, fighter: Fighter) -> list[str]:
    fight = view.encounter
    bout = fighter.bout
    question = view.say("ask-turn", fighter=fighter.id, round=fight.round)
    if not view.knows(fighter):
        return [question]
    notes = shock_notes(view, fighter)
    if bout.casting:
        notes.append(view.say("note-concentrating", spell=bout.casting.spell))
    if opening := bout.opening:
        message = "note-opening" if view.knows(opening.target) else "note-opening.closed"
        notes.append(view.say(message, target=opening.target, penalty=-opening.penalty))
    if bout.target:
        notes.append(view.say("note-engaged", target=bout.target, pursues=bout.must_pursue))
    if fighter.hp <= 0:
        notes.append(view.say("note-failing"))
    if fighter.weapon(None).is_ranged:
        friends = [friend.id for friend in blows.in_the_way(fight, fighter) if view.sees(friend)]
        notes += [view.say("note-in-the-way", fighters=friends)] if friends else []
    return [question, *map(small, notes)]


def _defence(view: FightView, fighter: Fighter, step: Defending) -> list[str]:
    blow = step.blow
    question = view.say(
        "ask-defence",
        attacker=blow.attacker,
        fighter=fighter.id,
        means=blow.weapon.name,
        manner=blow.weapon.manner,
        again=step.failed is not None,
    )
    if not view.knows(fighter):
        return [question]
    notes = [in_full(view, fighter)[0]]
    if blow.feint:
        notes.append(view.say("note-feinted", penalty=-blow.feint))
    if fighter.bout.casting:
        notes.append(view.say("note-distracted"))
    return [question, small(view.dot.join(notes))]


def _watch(view: FightView, fighter: Fighter, step: Watching) -> list[str]:
    """What a closed NPC waits for stays on the GM's status card."""
    question = view.say("ask-trigger", fighter=fighter.id, foe=step.foe, manoeuvre=step.manoeuvre)
    return [question, *(waiting_for(view, fighter) if view.knows(fighter) else ())]


def waiting_for(view: FightView, fighter: Fighter) -> list[str]:
    """A line with the trigger and response of a fighter's Wait, if they have one."""
    watch = fighter.bout.watch
    return [view.say("note-watch", text=watch.trigger, response=watch.response)] if watch else []
