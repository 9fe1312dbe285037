"""One command of the GM's on several fighters."""

from rules.engine.commands import Command
from rules.engine.encounter import AnyEncounter
from rules.engine.events import TurnedTo
from rules.engine.gm_commands import Affect, Damage, Edit, Heal, Retract
from rules.engine.order_commands import Order
from rules.engine.scene import Scene
from rules.engine.secrecy import Show
from rules.engine.table import Remove

OnOneFighter = Damage | Heal | Affect | Edit | Show | Remove | Retract | Order


class Several(Command, tag="several"):
    """Commands that are carried out as one action: all of them, or none."""

    commands: list[OnOneFighter]

    def check(self, encounter: AnyEncounter) -> None:
        for command in self.commands:
            command.check(encounter)

    def perform(self, scene: Scene) -> None:
        for command in self.commands:
            if isinstance(command, Damage | Heal) or (isinstance(command, Affect) and command.does):
                scene.tell(TurnedTo(command.fighter))
            command.perform(scene)


def as_one(commands: list[OnOneFighter]) -> Command:
    """The lone command itself, or else all of them together."""
    return commands[0] if len(commands) == 1 else Several(commands)
