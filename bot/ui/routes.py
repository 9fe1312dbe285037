"""The kinds of button. A posted button keeps its address for good, so this is a stored format."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar, TypeVarTuple

import msgspec

from bot.ui.cards import address
from rules.engine import Refusal

Parts = TypeVarTuple("Parts")
C = TypeVar("C")
I = TypeVar("I")  # noqa: E741


class Route(str, Generic[*Parts]):
    """One kind of button: its name, and the types of the parts that follow that in its address."""

    def __call__(self, *parts: *Parts) -> str:
        """The address of one such button."""
        return address(self, *parts)

    def handler(
        self, method: Callable[[C, I, *Parts], Awaitable[None]]
    ) -> Callable[[C, I, list[str]], Awaitable[None]]:
        """Mark a cog's method as the one that takes these presses, with their parts parsed.

        The last part may hold colons. One with a default may be missing, as from an older button.
        """
        parameters = list(inspect.signature(method).parameters.values())[2:]

        def handle(self: C, interaction: I, parts: list[str]) -> Awaitable[None]:
            texts = ":".join(parts).split(":", len(parameters) - 1)
            try:
                values = [
                    msgspec.convert(text, parameter.annotation, strict=False)
                    for text, parameter in zip(texts, parameters, strict=False)
                ]
                return method(self, interaction, *values)
            except (msgspec.ValidationError, TypeError):
                raise Refusal("stale-button") from None

        vars(handle).update(route=self, parts=parameters)
        return handle
