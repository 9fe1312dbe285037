"""The guided first fight.

The guide keeps to no script. It explains each kind of message the first time that one is shown,
and works out what to suggest from how the table stands, so the newcomer may press anything.
"""

from bot.client import Gyoji
from bot.game import Game
from bot.i18n import LANGUAGES, words_for
from bot.local.records import Control, Message
from bot.local.staging import colours, open_prompt, stage
from bot.local.standin import StandIn
from bot.local.table import LocalTable
from bot.local.tours import Lesson, Outcome, Tour
from bot.table.state import Table
from bot.ui.results import WHY_ROUTE
from bot.ui.text import small
from bot.ui.tones import Tone
from bot.ui.view import Voice

_GO_ON, _DEFAULT = "", "next"
_KEY = (Tone.HARM, Tone.RELIEF, Tone.MISS, Tone.MAGIC, Tone.CRITICAL, Tone.DEATH, Tone.PLAIN)


class Guide:
    """Someone at the newcomer's elbow, at a local table. An empty line takes their suggestion."""

    def __init__(
        self, bot: Gyoji, stand_in: StandIn, language: str, game: Game, tour: Tour
    ) -> None:
        self.table = LocalTable(bot, stand_in, language, buttons=True)
        self.voice = Voice(words_for(language, game.locales))
        self.is_over = False
        self._bot, self._game, self._tour = bot, game, tour
        self._seats, self._screen = self.table.seats, self.table.screen
        self._player = self._seats.current = self._seats.add(self.voice.label("guide-you"))
        self._untaught = list(tour.lessons)
        self._has_seen_a_result = self._has_asked_why = False
        self._why: int | None = None
        """The first result's Why button, until it is pressed or play goes on."""
        self._held: list[Message] = []
        """What the bot has posted that is not shown yet, so that one thing comes at a time."""
        self._suggestion = _GO_ON
        self._pressed: set[Control] = set()

    async def begin(self) -> None:
        """Set the fight up, and explain the tracker."""
        others = (words_for(one) for one in LANGUAGES if one != self.voice.words.language)
        self.explain("guide-welcome")
        for words in others:
            self._screen.explain(small(words.say("guide-in-this-language")))
        await stage(self._bot, self._seats, self._game, self._tour.fight, self._player)
        await self.table.news()
        table = await self._state()
        self._held = [prompt] if table and (prompt := open_prompt(self._seats, table)) else []
        self._screen.say("")
        self.explain("tour-scene")
        self.table.show_tracker()
        self.explain("tour-tracker")
        self._suggest_going_on()

    async def type(self, line: str) -> None:
        """Act on a line, show and explain what came of it, and suggest what to do next."""
        line = line.strip()
        if not line:  # Whatever the newcomer has wandered into, Enter leads back.
            self.table.close_form()
            self._seats.current = self._player
        if line := line or self._suggestion:
            await self._obey(line)
        elif self._held:
            await self._go_on()
        else:
            self._conclude(await self._state())

    async def _obey(self, line: str) -> None:
        if not self.table.understands(line):
            self.explain("guide-unknown")
            return
        control = self.table.numbered(line)
        news = await self.table.send(line)
        if control:
            self._pressed.add(control)
        asides = [message for message in news if message.viewer]
        posted = [message for message in news if not message.viewer]
        self._held = list({message.id: message for message in self._held + posted}.values())
        for message in asides:
            self._screen.show(message)
        if self.table.has_open_form:
            self.table.ask_for_text()
        elif posted:
            await self._go_on()
        elif asides and control and _is_why(control) and not self._has_asked_why:
            self._has_asked_why = True
            self._why = None
            self.explain("tour-why")
            await self._suggest()
        else:
            if asides and asides[-1].controls:
                self.explain("guide-aside")
            await self._suggest(*asides[-1:])

    async def _go_on(self) -> None:
        """Show what is held, as far as the first result of all, which has a lesson to itself."""
        table = await self._state()
        self._why = None
        while self._held:
            message = self._seats.channel.messages.get(self._held.pop(0).id)
            if message is None:
                continue
            self._screen.show(message)
            if not self._has_seen_a_result and (why := self._number_of_why(message)):
                self._explain_results(why)
                return
            due = (one for one in self._untaught if table and _is_due(one, message, table))
            if lesson := next(due, None):
                self._untaught.remove(lesson)
                self.explain(lesson.message)
        await self._suggest()

    def _explain_results(self, why: int) -> None:
        self._has_seen_a_result = True
        self.explain("guide-result")
        key = {tone.value: self.voice.label(f"guide-tone.{tone.name.lower()}") for tone in _KEY}
        self._screen.explain_colours(key)
        self.explain("guide-ask-why")
        self._why = why
        self._suggest_pressing(why)

    async def _suggest(self, aside: Message | None = None) -> None:
        """Suggest the blue button of a private message or of the prompt, or else the GM's default.

        No button is suggested twice, so Enter alone always gets to the end.
        """
        table = await self._state()
        if number := self._number_of_blue(aside) or self._why:
            self._suggest_pressing(number)
        elif self._held or table is None or _is_done(table):
            self._suggest_going_on()
        elif number := self._number_of_blue(open_prompt(self._seats, table)):
            self._suggest_pressing(number)
        else:
            self._suggestion = _DEFAULT
            self.explain("guide-default")

    def _suggest_going_on(self) -> None:
        self._suggestion = _GO_ON
        self.explain("guide-go-on")

    def _suggest_pressing(self, number: int) -> None:
        self._suggestion = str(number)
        self.explain("guide-press", number=number, text=self._screen.controls[number - 1][1].label)

    def _number_of_why(self, message: Message) -> int | None:
        whys = filter(_is_why, message.controls if colours(message) else ())
        return self._screen.number_of(next(whys, None))

    def _number_of_blue(self, message: Message | None) -> int | None:
        if message is None or message.viewer not in (None, self._player):
            return None
        blue = (one for one in message.controls if one.primary and one not in self._pressed)
        return self._screen.number_of(next(blue, None))

    def _conclude(self, table: Table | None) -> None:
        self.is_over = True
        self._screen.say("")
        self.explain("guide-over" if table else "guide-cut-short")
        for key in self.voice.words.existing(*(f"{one.message}.missed" for one in self._untaught)):
            self.explain(key)
        self.explain("guide-next")

    def explain(self, key: str, /, **details: object) -> None:
        """Say one of the guide's messages, or the game's."""
        self._screen.explain(self.voice.say(key, **details))

    async def _state(self) -> Table | None:
        return await self._bot.services.referee.table(self._seats.channel.id)


def _is_due(lesson: Lesson, message: Message, table: Table) -> bool:
    """Whether a message that has just been shown is what a lesson is about."""
    if isinstance(lesson, Outcome):
        return lesson.tone.value in colours(message)
    prompt = table.encounter.prompt
    if prompt is None or message.id != table.board.prompt_message:
        return False
    fighter = table.encounter[prompt.waiting[0].fighter]
    return fighter.pc and isinstance(prompt.step, lesson.step) and bool(lesson.when(fighter))


def _is_why(control: Control) -> bool:
    return control.custom_id.startswith(f"{WHY_ROUTE}:")


def _is_done(table: Table) -> bool:
    """Whether the fight has been won or lost, or the GM has ended it."""
    encounter = table.encounter
    return not encounter.round or (bool(encounter.finished) and not encounter.agenda)
