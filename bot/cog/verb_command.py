"""A slash command that only hands its options to a verb."""

from collections.abc import Iterable
from inspect import Parameter, Signature
from typing import NamedTuple, cast

from discord import app_commands

from bot.cog import autocomplete
from bot.cog.base import Interaction, Modifier, NameText, SlashCommand, fixed_choices
from bot.cog.game_cog import GameCog
from rules.engine import Verb
from rules.engine.commands import Value


class Option(NamedTuple):
    """An option of such a command. It fills in the verb's field of the same name."""

    kind: object = str
    """Its annotation, as discord.py reads one."""
    required: bool = False
    default: Value | None = None
    choices: Iterable[str] = ()
    suggested: bool = False
    """Whether it suggests the field's legal values."""
    shown_as: str | None = None
    switches_to: type[Verb] | None = None
    """For a flag that is no field: the verb to use instead while it is on."""


PICK = Option(suggested=True)
FLAG = Option(bool)
MODIFIER = Option(Modifier)
TEXT = Option(NameText)
NEEDED_TEXT = Option(NameText, required=True)


def verb_command(
    group: app_commands.Group, verb: type[Verb], name: str | None = None, /, **options: Option
) -> SlashCommand:
    """Add a command to a game's group, with these options and then `fighter`.

    It is named by the verb's tag, unless `name` is given.
    """

    async def forward(cog: GameCog, interaction: Interaction, **values: Value | None) -> None:
        chosen = verb
        for key, option in options.items():
            if option.switches_to and values.pop(key, None):
                chosen = option.switches_to
        fighter = cast("str | None", values.pop("fighter", None))
        await cog.use(interaction, chosen, fighter, **values)

    declared = options | {"fighter": Option()}
    leading = [Parameter(key, Parameter.POSITIONAL_OR_KEYWORD) for key in ("self", "interaction")]
    vars(forward)["__signature__"] = Signature([*leading, *map(_parameter, declared.items())])
    forward.__qualname__ = "GameCog.forward"  # By this, discord.py knows it for a method.
    suggested = [key for key, option in options.items() if option.suggested]
    app_commands.autocomplete(**autocomplete.of_verb(verb, *suggested))(forward)
    for key, option in options.items():
        if option.choices:
            app_commands.choices(**{key: fixed_choices(*option.choices)})(forward)
        if option.shown_as:
            app_commands.rename(**{key: option.shown_as})(forward)
    return group.command(name=name or verb.tag())(forward)


def _parameter(declared: tuple[str, Option]) -> Parameter:
    key, option = declared
    default = Parameter.empty if option.required else option.default
    return Parameter(key, Parameter.KEYWORD_ONLY, default=default, annotation=option.kind)
