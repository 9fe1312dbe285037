"""The import paths of earlier releases, which go on working."""

import sys

from rules.moved import MovedModules

MOVED = {
    "bot.acting": "bot.flows.verbs",
    "bot.cache": "bot.util.cache",
    "bot.call": "bot.messaging.replies",
    "bot.catalogue": "bot.games.discovery",
    "bot.changes": "bot.table.commands",
    "bot.channels": "bot.messaging.channels",
    "bot.checks": "bot.flows.checks",
    "bot.cog": "bot.cog.base",
    "bot.consent": "bot.flows.proposals",
    "bot.flows.proposals": "bot.flows.context",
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

sys.meta_path.insert(0, MovedModules(MOVED))
