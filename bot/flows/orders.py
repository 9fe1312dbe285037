"""Giving orders: the usual forms, filled in on a turn that has not come yet."""

from dataclasses import dataclass

from bot.flows.context import Visit
from bot.table.journal import Ruling
from bot.ui.cards import Card
from bot.ui.planning import foreseen_table
from rules.engine import Command, Fighter, Verb, require
from rules.engine.fighters import Plan, Until
from rules.engine.order_commands import Order, order
from rules.engine.several import as_one


@dataclass(frozen=True)
class Foreseen(Visit):
    """A visit to one fighter's next turn. A verb that is chosen on it is kept as an order."""

    real: Visit

    @staticmethod
    def by(visit: Visit, fighter: Fighter) -> "Foreseen":
        require(visit.encounter.round and not visit.encounter.finished, "no-round")
        return Foreseen(visit.bot, visit.call, foreseen_table(visit.table, fighter.id), visit)

    async def submit(
        self,
        command: Command,
        prompt: int | None = None,
        version: int | None = None,
        line: str = "",
    ) -> Ruling | None:
        assert isinstance(command, Verb), "only a verb is chosen on a turn"
        return await self.real.submit(
            order(self.real.encounter, command.fighter, command), line=line
        )


def can_look_ahead(visit: Visit) -> bool:
    """Whether there are turns to come that an order could be for."""
    encounter = visit.encounter
    is_under_way = bool(encounter.agenda) and not encounter.finished
    return is_under_way and encounter.takes_orders and not isinstance(visit, Foreseen)


def is_planning(visit: Visit) -> bool:
    """Whether a round by post is waiting for its orders."""
    return bool(visit.encounter.agenda) and visit.encounter.agenda[-1].gathers_orders


async def set_plan(visit: Visit, fighter: Fighter, plan: Plan, until: Until) -> None:
    """Give one fighter a standing plan, or have them asked."""
    await _give(visit, order(visit.encounter, fighter.id, plan, until), [fighter], plan, until)


async def set_plans(visit: Visit, fighters: list[Fighter], plan: Plan, until: Until) -> None:
    """The same for several, which is the GM's to do."""
    command = as_one([Order(fighter.id, None, plan, until) for fighter in fighters])
    await _give(visit, command, fighters, plan, until)


async def _give(
    visit: Visit, command: Command, fighters: list[Fighter], plan: Plan, until: Until
) -> None:
    if ruling := await visit.submit(command):
        ids = [fighter.id for fighter in fighters]
        text = visit.view.say("plan-given", fighters=ids, plan=plan, until=until)
        await visit.bot.show(visit.call, ruling, Card(text))
