"""The games, by id, each with its way of reading dice."""

from rules import beast_bind, gurps, runequest, sword_world, two_action
from rules.dice import Dialect

DIALECTS: dict[str, Dialect] = {
    "runequest": runequest.DIALECT,
    "sword-world": sword_world.DIALECT,
    "gurps": gurps.DIALECT,
    "beast-bind": beast_bind.DIALECT,
    "two-action": two_action.DIALECT,
}
