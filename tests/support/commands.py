"""The commands as Discord has them, for tests that try every one."""

from bot.cog.game_cog import GameCog
from bot.local.standin import is_subcommand


def every_command(nodes, path=()):
    """Each command's full name, with its options."""
    for node in nodes:
        options = node.get("options", [])
        if any(map(is_subcommand, options)):
            yield from every_command(options, (*path, node["name"]))
        else:
            yield " ".join((*path, node["name"])), options


def commands_of(world, system):
    """The shared commands, and one game's own."""
    cogs = (cog for cog in world.bot.cogs.values() if isinstance(cog, GameCog))
    others = {cog.group.name for cog in cogs if cog.rules.system() != system}
    found = every_command(world.stand_in.api.commands)
    return [(name, options) for name, options in found if name.split()[0] not in others]
