"""Saying no, by name."""

from collections.abc import Sequence

Detail = int | str | Sequence[str] | None


class Refusal(Exception):
    """A command that is not allowed now. `reason` is an id, put into words with `details`."""

    def __init__(self, reason: str, /, **details: Detail) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return Refusal, (self.reason,), self.__dict__


def require(condition: object, reason: str, /, **details: Detail) -> None:
    """Raise a `Refusal` unless the condition holds."""
    if not condition:
        raise Refusal(reason, **details)


class OnLine(Refusal):
    """A refusal of what stands on one line of a file."""

    def __init__(self, line: int, cause: Refusal) -> None:
        super().__init__(cause.reason, **cause.details)
        self.line = line

    def __reduce__(self) -> tuple[object, ...]:
        return OnLine, (self.line, Refusal(self.reason, **self.details))
