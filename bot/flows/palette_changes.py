"""A palette's change to its fighter, such as `:MP-2`."""

import re
import unicodedata

import rules
from bot.flows.context import Visit
from bot.ui.matching import exact_match
from rules.engine import Command, Fighter, Refusal, require
from rules.engine.player_commands import Count, Spend
from rules.engine.revising import Revise

_CHANGE = re.compile(r":\s*(?P<name>[^-+=]+?)\s*(?P<sign>[-+=])\s*(?P<amount>\S+)(?:\s+[^\s:].*)?")


def is_change(text: str) -> bool:
    return text.lstrip().startswith((":", "："))


async def change(visit: Visit, text: str) -> None:
    """Change a counter or a pool of the caller's fighter. In a fight, raising a pool needs the GM."""
    found = _CHANGE.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip())
    if found is None:
        raise Refusal("bad-change")
    try:
        result = rules.roll(found["amount"], dice=rules.SeededDice(0))
    except rules.DiceError:
        raise Refusal("bad-change") from None
    require(not result.has_dice and result.total is not None, "bad-change")
    fighter = visit.own_fighter(None)
    await visit.play(_command(visit, fighter, found["name"], found["sign"], result.total or 0))


def _command(visit: Visit, fighter: Fighter, name: str, sign: str, amount: int) -> Command:
    signed = -amount if sign == "-" else amount
    if counter := exact_match(visit.view, name, fighter.counters):
        return Count(fighter.id, counter, signed, outright=sign == "=")
    state = fighter.state()
    pools = [key for key in state if state[key].is_number and key not in fighter.secrets]
    key = exact_match(visit.view, name, dict.fromkeys(["hp", *pools]))
    if key is None:
        raise Refusal("unknown-variable", text=name[:60], name=fighter.name)
    if sign != "=" and signed < 0 and (key == "hp" or key in fighter.vocabulary.pools):
        return Spend(fighter.id, key, -signed)
    require(key in state, "bad-change")
    return Revise(fighter.id, {key: str(amount if sign == "=" else int(state[key].text) + signed)})
