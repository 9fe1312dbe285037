"""The games, by id, each with its way of reading dice."""

from rules import gurps, runequest, sword_world
from rules.dice import Dialect

DIALECTS: dict[str, Dialect] = {
    "runequest": runequest.DIALECT,
    "sword-world": sword_world.DIALECT,
    "gurps": gurps.DIALECT,
    "beast-bind": Dialect(),
    "two-action": Dialect(),
}
