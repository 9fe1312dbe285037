"""What can be wrong with a roll, and the limits that keep one quick."""

MAX_LENGTH = 1_000
MAX_DEPTH = 32
MAX_DICE = 10_000
MAX_SIDES = 1_000_000
MAX_DIGITS = 15
MAX_REPEATS = 100
MAX_CHOICES = 100


class DiceError(ValueError):
    """A roll that cannot be made.

    `reason` is an id that the caller can put into words, with `details`. `position` is the
    index in the typed text where the trouble starts.
    """

    def __init__(self, reason: str, position: int = 0, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.position = position
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return DiceError, (self.reason, self.position), self.__dict__

    def __str__(self) -> str:
        details = "".join(f", {name}={value}" for name, value in self.details.items())
        return f"{self.reason} at {self.position}{details}"
