"""The import paths of earlier releases, which go on working."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

MOVED = {
    "rules.beast_bind.rulings": "rules.beast_bind.gm_commands",
    "rules.beast_bind.sheet": "rules.engine.sheet_lists",
    "rules.engine.asking": "rules.engine.gm_requests",
    "rules.engine.fighters": "rules.engine.names",
    "rules.engine.habits": "rules.engine.player_commands",
    "rules.engine.rulings": "rules.engine.gm_commands",
    "rules.engine.table": "rules.engine.sheet_lists rules.engine.names",
    "rules.engine.values": "rules.engine.slots",
    "rules.gurps.magic": "rules.gurps.casting",
    "rules.gurps.sheet": "rules.engine.sheet_lists",
    "rules.gurps.sorcery": "rules.gurps.spell_energy",
    "rules.runequest.armour": "rules.runequest.equipment.armour",
    "rules.runequest.attacks": "rules.runequest.attack.declare",
    "rules.runequest.body": "rules.runequest.body.locations",
    "rules.runequest.bookkeeping": "rules.runequest.rounds.bookkeeping",
    "rules.runequest.build": "rules.runequest.body.build",
    "rules.runequest.clash": "rules.runequest.attack.roll",
    "rules.runequest.closing": "rules.runequest.attack.closing",
    "rules.runequest.consciousness": "rules.runequest.body.consciousness",
    "rules.runequest.declarations": "rules.runequest.rounds.declarations",
    "rules.runequest.declaring": "rules.runequest.rounds.declaring",
    "rules.runequest.deeds": "rules.runequest.rounds.deeds",
    "rules.runequest.defence": "rules.runequest.attack.defend",
    "rules.runequest.exchange": "rules.runequest.attack.exchange",
    "rules.runequest.falls": "rules.runequest.body.falls",
    "rules.runequest.fatigue": "rules.runequest.body.fatigue",
    "rules.runequest.fumbles": "rules.runequest.attack.fumbles",
    "rules.runequest.gear": "rules.runequest.equipment.handling",
    "rules.runequest.guarding": "rules.runequest.attack.legal_defences",
    "rules.runequest.healing": "rules.runequest.body.healing",
    "rules.runequest.hits": "rules.runequest.attack.hits",
    "rules.runequest.knockback": "rules.runequest.attack.knockback",
    "rules.runequest.odds": "rules.runequest.attack.modifiers",
    "rules.runequest.options": "rules.runequest.attack.options",
    "rules.runequest.outcome": "rules.runequest.attack.settle",
    "rules.runequest.plans": "rules.runequest.rounds.plans",
    "rules.runequest.ranks": "rules.runequest.rounds.ranks",
    "rules.runequest.recovery": "rules.runequest.body.recovery",
    "rules.runequest.sheet": "rules.engine.sheet_lists",
    "rules.runequest.striking": "rules.runequest.attack.launch",
    "rules.runequest.stuck": "rules.runequest.body.stuck_weapons",
    "rules.runequest.tasks": "rules.runequest.rounds.tasks",
    "rules.runequest.weapons": "rules.runequest.equipment.weapons",
    "rules.runequest.wounds": "rules.runequest.body.wounds",
    "rules.two_action.sheet": "rules.engine.sheet_lists",
}
"""Where each module has gone. If its old path is still in use, where the names it lacks have."""


class MovedModules(MetaPathFinder):
    """An import finder for a table such as `MOVED`."""

    def __init__(self, moved: dict[str, str]) -> None:
        self._moved = moved

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._moved:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Alias(), loader_state=self._moved[name])
        spec.loader = _Forwarding(name, spec.origin)
        spec.loader_state = self._moved[name]
        return spec


class _Alias(Loader):
    """Gives the very module that is at the new path."""

    def exec_module(self, module: ModuleType) -> None:
        (sys.modules[module.__name__],) = _new_homes(module)


class _Forwarding(SourceFileLoader):
    """Loads a module as usual, and has it look at the new path for the names that it lacks."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = lambda name: _forwarded(module, name)
        super().exec_module(module)


def _forwarded(module: ModuleType, name: str) -> object:
    if not name.startswith("__"):
        for home in _new_homes(module):
            if hasattr(home, name):
                return getattr(home, name)
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _new_homes(module: ModuleType) -> list[ModuleType]:
    assert module.__spec__
    return [import_module(path) for path in module.__spec__.loader_state.split()]


sys.meta_path.insert(0, MovedModules(MOVED))
