"""The local table: what each typed line does, and the messages that come of it."""

from bot.client import Gyoji
from bot.config import StartupError
from bot.i18n import words_for
from bot.local import slash
from bot.local.records import Control, Message, Reply
from bot.local.screen import Screen
from bot.local.seats import Seats
from bot.local.session import until_quiet
from bot.local.standin import NotPossible, StandIn
from bot.table.state import Table
from bot.ui.view import Voice


class LocalTable:
    """A table in the terminal, where typed lines become interactions with the real bot."""

    def __init__(self, bot: Gyoji, stand_in: StandIn, language: str, *, buttons: bool) -> None:
        self.seats = Seats(stand_in, language)
        self._bot, self._stand_in = bot, stand_in
        stand_in.sends_labels = False  # What is typed here is what is sent.
        self.voice = Voice(words_for(language))
        self.screen = Screen(self.seats, self.voice, buttons=buttons)
        self._written: dict[int, Message] = {}
        self._open_modal: Reply | None = None
        stand_in.api.on_write = lambda message: self._written.update({message.id: message})

    async def set_up(self, system: str, *, with_players: bool) -> None:
        """Start the sample fight, with a seat for each PC."""
        seats = self.seats
        send = self._stand_in.slash
        await send(seats.gm, seats.channel, "encounter start", system=system, sample=True)
        for fighter in (await self._table()).encounter if with_players else ():
            if fighter.pc:
                player = seats.add(fighter.name)
                await send(player, seats.channel, "encounter join", character=fighter.id)
        await until_quiet(self._bot)
        self._written.clear()
        if with_players:
            self.screen.say(self.voice.say("local-welcome", text=seats.names))
        self.show_tracker()
        await self.type("/initiative", echo=True)

    async def play_to_the_end(self) -> None:
        """Take the default at every prompt until the fight is over."""
        while not (encounter := (await self._table()).encounter).finished or encounter.agenda:
            await self.type("next")
        self.show_tracker()

    async def type(self, line: str, *, echo: bool = False) -> None:
        """Act on a typed line, and show what came of it."""
        if echo:
            self.screen.echo(line)
        for message in await self.send(line):
            self.screen.show(message)
        self.ask_for_text()

    async def send(self, line: str) -> list[Message]:
        """Act on a typed line, and give the messages that came of it, unshown."""
        try:
            reply = await self._obey(line.strip())
        except NotPossible as error:
            self.screen.say(self.voice.say("local-not-possible", text=str(error)))
            return []
        except TimeoutError:
            self.screen.say(self.voice.say("local-no-answer"))
            reply = None
        self._open_modal = reply if reply and reply.modal else None
        return await self.news()

    async def news(self) -> list[Message]:
        """What was written since last time, less the tracker, which changes at every step."""
        await until_quiet(self._bot)
        written, self._written = self._written, {}
        current = filter(None, (one.channel.messages.get(one.id) for one in written.values()))
        return [message for message in current if not (message.pinned and message.edited)]

    @property
    def has_open_form(self) -> bool:
        return self._open_modal is not None

    def ask_for_text(self) -> None:
        """Say what the open form wants typed, if there is one."""
        if modal := self._open_modal and self._open_modal.modal:
            self.screen.say(self.voice.say("local-type", name=modal["components"][0]["label"]))

    def close_form(self) -> None:
        self._open_modal = None

    def understands(self, line: str) -> bool:
        """Whether a line is anything that the table would act on."""
        is_a_word = line.partition(" ")[0] in ("next", "seat", "tracker")
        return is_a_word or line.startswith("/") or line.isdecimal() or self.has_open_form

    def numbered(self, line: str) -> Control | None:
        """The button that a line would press."""
        found = None if self._open_modal else self._button(line)
        return found[1] if found else None

    async def _obey(self, line: str) -> Reply | None:
        seats = self.seats
        word, _, rest = line.partition(" ")
        modal, self._open_modal = self._open_modal, None
        if line.startswith("/"):
            typed = slash.read(seats, line)
            values = slash.values_of(seats, typed)
            return await self._stand_in.slash(seats.current, seats.channel, typed.command, **values)
        if modal:
            return await self._stand_in.submit(modal, line)
        if line.isdecimal():
            return await self._press(line)
        if word == "next":
            return await self._stand_in.slash(seats.gm, seats.channel, "gm next")
        if word == "seat":
            seats.current = seats.named(rest.strip())
        elif word == "tracker":
            self.show_tracker()
        elif line:
            self.screen.say(self.voice.say("local-unknown"))
        return None

    async def _press(self, number: str) -> Reply | None:
        found = self._button(number)
        if found is None:
            self.screen.say(self.voice.say("local-no-button", text=number))
            return None
        message, control = found
        if message.id not in message.channel.messages:
            self.screen.say(self.voice.say("local-button-gone", text=number))
            return None
        return await self._stand_in.press(self.seats.current, message, control)

    def _button(self, number: str) -> tuple[Message, Control] | None:
        controls = self.screen.controls
        exists = number.isdecimal() and len(number) <= 9 and 1 <= int(number) <= len(controls)
        return controls[int(number) - 1] if exists else None

    def show_tracker(self) -> None:
        for message in self.seats.channel.public:
            if message.pinned:
                self.screen.show(message)

    async def _table(self) -> Table:
        await until_quiet(self._bot)
        table = await self._bot.services.referee.table(self.seats.channel.id)
        if table is None:
            raise StartupError("There is no fight to play to its end.")
        return table
