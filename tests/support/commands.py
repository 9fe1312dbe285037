"""The commands as Discord has them, for tests that try every one."""

from bot.local.standin import is_subcommand


def every_command(nodes, path=()):
    """Each command's full name, with its options."""
    for node in nodes:
        options = node.get("options", [])
        if any(map(is_subcommand, options)):
            yield from every_command(options, (*path, node["name"]))
        else:
            yield " ".join((*path, node["name"])), options


def commands_of(stand_in, system):
    """The shared commands, and one game's own."""
    groups = {
        "runequest": "rq",
        "sword-world": "sw",
        "gurps": "gurps",
        "beast-bind": "bb",
        "two-action": "ta",
    }
    others = set(groups.values()) - {groups[system]}
    found = every_command(stand_in.api.commands)
    return [(name, options) for name, options in found if name.split()[0] not in others]
