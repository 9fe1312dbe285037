"""The people at the local table, and which of them is at the keyboard."""

from bot.local.records import User
from bot.local.standin import NotPossible, StandIn

_LOCALES = {"en": "en-US", "ja": "ja"}


class Seats:
    """The people at the local table, and which of them is at the keyboard."""

    def __init__(self, stand_in: StandIn, language: str) -> None:
        self.stand_in = stand_in
        self.channel = stand_in.channel()
        self._locale = _LOCALES[language]
        self.gm = self.current = User("GM", self._locale, manages_server=True)
        self.users = [self.gm]

    def add(self, name: str) -> User:
        self.users.append(User(name, self._locale))
        return self.users[-1]

    @property
    def names(self) -> str:
        return ", ".join(user.name for user in self.users)

    def named(self, name: str) -> User:
        user = next((user for user in self.users if user.name.casefold() == name.casefold()), None)
        if user is None:
            raise NotPossible(f"{name}? {self.names}")
        return user
