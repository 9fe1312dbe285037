"""The import paths and attributes of earlier releases, which go on working."""

import sys
from collections.abc import Callable
from functools import wraps
from operator import attrgetter

from rules.moved import MovedModules

MOVED = {
    "bot.acting": "bot.flows.verbs",
    "bot.cache": "bot.util.cache",
    "bot.call": "bot.messaging.replies",
    "bot.catalogue": "bot.games.discovery",
    "bot.changes": "bot.table.commands",
    "bot.channels": "bot.messaging.channels",
    "bot.checks": "bot.flows.checks",
    "bot.client": "bot.messaging.routes",
    "bot.cog": "bot.cog.base",
    "bot.consent": "bot.flows.proposals",
    "bot.flows.proposals": "bot.flows.context bot.flows.proposal_cards",
    "bot.forecasting": "bot.workers.simulate",
    "bot.game_cog": "bot.cog.game_cog",
    "bot.games": "bot.games.registry",
    "bot.group_checks": "bot.flows.group_checks",
    "bot.jobs": "bot.workers.jobs",
    "bot.joining": "bot.flows.join",
    "bot.keeper": "bot.messaging.redraw",
    "bot.locks": "bot.util.locks",
    "bot.moving": "bot.flows.move_table",
    "bot.openings": "bot.table.start",
    "bot.permissions": "bot.table.permissions",
    "bot.rate_limit": "bot.util.rate_limit",
    "bot.recruiting": "bot.flows.add_fighters",
    "bot.ruling": "bot.table.journal",
    "bot.seats": "bot.table.seating",
    "bot.sheets.decoding": "bot.util.text_files",
    "bot.shelf": "bot.flows.library",
    "bot.spells": "bot.flows.effects",
    "bot.stage": "bot.messaging.results",
    "bot.storage.keepsakes": "bot.storage.button_state",
    "bot.storage.writing": "bot.storage.writer",
    "bot.suggestions": "bot.cog.autocomplete",
    "bot.sync": "bot.messaging.command_sync",
    "bot.table": "bot.table.state",
    "bot.ui.addresses": "bot.ui.verb_buttons",
    "bot.ui.sheets": "bot.sheets.cards",
    "bot.visit": "bot.flows.context",
    "bot.weighing": "bot.flows.attack_odds",
    "bot.whispers": "bot.messaging.secret_prompts",
    "bot.words": "bot.i18n",
    "bot.workers": "bot.workers.pool",
}


def delegate(old: type, part: str, new: type, names: str) -> None:
    """Keep on a class the methods and attributes that have gone to its `part`, which is a `new`."""
    for name in names.split():
        setattr(old, name, _passed_on(attrgetter(f"{part}.{name}"), getattr(new, name, None)))


def _passed_on(find: Callable[[object], Callable[..., object]], method: object) -> object:
    if not callable(method):
        return property(find)
    return wraps(method)(lambda self, *given, **named: find(self)(*given, **named))


sys.meta_path.insert(0, MovedModules(MOVED))
