"""Success rolls, contests and reactions: in a fight, between fights, or with no table."""

import unicodedata

from bot.flows import checks
from bot.flows.context import Visit
from bot.flows.services import Services
from bot.messaging.replies import Call
from bot.ui.cards import Card
from bot.ui.matching import match, match_with_modifier
from bot.ui.narration import is_open, narrate
from bot.ui.view import View, Voice
from rules import Dice
from rules.engine import Fighter, Refusal, Scene, Verb
from rules.gurps import rolls
from rules.gurps.checks import Check, Contest, contest_keys
from rules.gurps.encounter import Gurps
from rules.gurps.rolls import THREE_DICE
from rules.gurps.success import judge_roll

_MOST_DIGITS = 3


async def make(visit: Visit, verb: Verb, *, secret: bool = False) -> None:
    """Make a roll and show it. In mid-round it leaves the table, and so the take, as it is."""
    public = visit.public_view
    is_seen = public.sees(verb.fighter)
    if is_seen and not (visit.encounter.agenda or secret):
        await visit.play(verb)
        return
    fight = visit.encounter.copy()
    assert isinstance(fight, Gurps)
    scene = Scene(fight, visit.bot.referee.dice)
    for fighter in fight:
        fighter.feels_lucky = False  # The roll is not saved, so it could never use up Luck.
    verb.check(visit.encounter)
    verb.perform(scene)
    in_full = _story(visit.view, scene)
    if not is_seen:
        await visit.call.private(Card(in_full))
        return
    has_more = visit.view.is_gm and not all(is_open(public, event) for event in scene.events)
    text = _story(public, scene)
    for_gm = in_full if has_more else ""
    await checks.post_roll(visit.bot, visit.call, public, text, secret=secret, private_text=for_gm)


def _story(view: View, scene: Scene) -> str:
    return "\n".join(passage.text for passage in narrate(view, scene.events))


def check_of(visit: Visit, fighter: Fighter, skill: str, modifier: int) -> Check:
    """A fighter's success roll against the skill that was typed."""
    key, typed = match_with_modifier(visit.view, skill, visit.encounter.checks(fighter))
    return Check(fighter.id, key, modifier + typed)


def contest_of(
    visit: Visit,
    name: str | None,
    skill: str,
    target: str | None,
    against: str | None,
    modifier: int,
) -> Contest:
    """A contest of two fighters. The opponent rolls the same thing, unless another is named."""
    if target is None:
        raise Refusal("contest-needs-two")
    fight, fighter, foe = visit.encounter, visit.own_fighter(name), visit.fighter(target)
    assert isinstance(fight, Gurps)
    if foe is fighter:
        raise Refusal("contest-needs-two")
    ours, typed = match_with_modifier(visit.view, skill, visit.encounter.checks(fighter))
    modifier += typed
    keys = contest_keys(fight, fight[fighter.id], fight[foe.id])
    return Contest(fighter.id, ours, foe.id, match(visit.view, against or ours, keys), modifier)


def as_number(text: str | None) -> int | None:
    """The short whole number that was typed, or None if it is anything else."""
    digits = unicodedata.normalize("NFKC", text or "").strip()
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else None


async def bare_contest(bot: Services, call: Call, ours: int, theirs: int, *, secret: bool) -> None:
    """Roll and post a contest between two numbers, which needs no table."""
    voice = await _voice(bot, call)
    lines, verdicts = [], []
    for which, skill in (("first", ours), ("second", theirs)):
        total = _three_dice(bot.referee.dice)
        verdict = judge_roll(total, skill)
        verdicts.append(verdict)
        figures = {"margin": rolls.margin_of(verdict), "outcome": rolls.outcome_of(verdict)}
        lines.append(voice.say("bare-roll", which=which, roll=total, needed=skill, **figures))
    winner = {1: "first", -1: "second", 0: None}[rolls.contest(*verdicts)]
    text = "\n".join([voice.say("bare-contest", winner=winner), *lines])
    await checks.post_roll(bot, call, voice, text, secret=secret)


async def bare_reaction(bot: Services, call: Call, modifier: int, *, secret: bool) -> None:
    """Roll and post a reaction to nobody in particular, which needs no table."""
    voice = await _voice(bot, call)
    dice = _three_dice(bot.referee.dice)
    total = dice + modifier
    figures = {"roll": dice, "modifier": modifier, "total": total}
    text = voice.say("bare-reaction", reaction=rolls.reaction(total), **figures)
    await checks.post_roll(bot, call, voice, text, secret=secret)


def _three_dice(dice: Dice) -> int:
    return sum(map(dice.roll, THREE_DICE))


async def _voice(bot: Services, call: Call) -> Voice:
    return Voice(bot.games.words(Gurps.system(), await bot.public_language(call.actor)))
