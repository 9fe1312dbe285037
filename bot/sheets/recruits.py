"""New fighters, from a game's templates and whatever was typed over them."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import count, islice

from msgspec.structs import replace

from bot.game import PLAIN_TEMPLATE, Game
from bot.sheets.block import BlockReader
from bot.sheets.builder import SheetBuilder
from bot.sheets.character import character_of
from bot.sheets.drawing import for_blanks
from bot.sheets.line import apply_line, pairs
from bot.storage.library import Character
from bot.ui.text import plain
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal, require
from rules.engine.fighters import FOES as FOES
from rules.engine.fighters import PARTY as PARTY
from rules.engine.gm_commands import set_value
from rules.engine.names import check_name, likeness
from rules.engine.sheet_values import finish_sheet


def recruit(
    game: Game, voice: Voice, template: str, name: str | None = None, stats: str = ""
) -> Fighter:
    """A new fighter from a template.

    Unless named, the fighter is called what the template is in `voice`'s language.
    """
    stock = game.templates[template]
    character = Character(game.rules.system(), voice.word(template), dict(pairs(stock.stats)))
    if template == PLAIN_TEMPLATE and stats and game.stand_ins:
        character.values = _without(character.values, _replaced(game, voice, character, stats))
    fighter = enlist(game, voice, character, name, stats)
    if stock.pc:
        fighter.pc, fighter.side = True, PARTY
    return fighter


def _replaced(game: Game, voice: Voice, template: Character, stats: str) -> list[str]:
    """The stand-ins that a line makes needless, as an axe does the plain fighter's sword."""
    bare = replace(template, values=_without(template.values, game.stand_ins))
    try:
        typed = enlist(game, voice, bare, None, stats)
    except Refusal:  # The line may speak of a stand-in.
        return []
    given = character_of(game, typed).values
    return [key for key, rival in game.stand_ins.items() if key not in given and rival(typed)]


def _without(values: dict[str, str], things: Iterable[str]) -> dict[str, str]:
    starts = tuple(f"{thing}." for thing in things)
    return {key: text for key, text in values.items() if not f"{key}.".startswith(starts)}


def enlist(
    game: Game, voice: Voice, character: Character, name: str | None = None, stats: str = ""
) -> Fighter:
    """A character as a foe, with a line typed over them."""
    name = plain(name or character.name).strip()
    check_name(name)
    fighter = _with_values(game, name, character)
    layout = game.layout(SheetBuilder(game, voice, fighter))
    try:
        given = apply_line(game, voice, fighter, stats, layout)
    except Refusal as refusal:
        return _from_a_block(
            game, voice, _with_values(game, name, character), character, stats, refusal
        )
    finish_sheet(fighter, set(character.values) | given)
    return fighter


def _with_values(game: Game, name: str, character: Character) -> Fighter:
    fighter = game.blank(name)
    for key, text in character.values.items():
        set_value(fighter, key, text)
    for key, text in for_blanks(game, fighter).items():
        set_value(fighter, key, text)
    fighter.side = FOES
    return fighter


def _from_a_block(
    game: Game, voice: Voice, fighter: Fighter, character: Character, stats: str, refusal: Refusal
) -> Fighter:
    """Read a line that is no plain list of values as a stat block.

    With no account to show, it is refused unless all of it is read just as it stands.
    """
    sheet = SheetBuilder(game, voice, fighter)
    sheet.given = set(character.values)
    block = BlockReader(sheet)
    block.read([(0, stats)])
    sheet.finish()
    if block.unread:
        raise block.unread[0].why or refusal
    for remark in sheet.remarks:
        require(remark.reason == "adjusted", "not-read-whole", text=remark.text)
    lost = [note for note in sheet.notes if note not in sheet.asides]
    require(not lost, "not-read-whole", text=" ".join(lost)[:100])
    return fighter


def ready_made(game: Game, voice: Voice, template: str) -> Character:
    """A template as a library's character."""
    return character_of(game, recruit(game, voice, template))


def crowd(voice: Voice, fighter: Fighter, size: int, present: Iterable[Fighter]) -> list[Fighter]:
    """Copies of a fighter, numbered if there are several or the name is taken."""
    taken = {likeness(other.name) for other in present}
    if size == 1 and not {likeness(fighter.name), likeness(f"{fighter.name}1")} & taken:
        return [fighter]
    first = 2 if likeness(fighter.name) in taken else 1
    names = (voice.label("numbered", name=fighter.name, number=number) for number in count(first))
    free = (name for name in names if likeness(name) not in taken)
    return [_named(fighter, name) for name in islice(free, size)]


def _named(fighter: Fighter, name: str) -> Fighter:
    copy = deepcopy(fighter)
    copy.name = name
    return copy


def sample_fighters(game: Game, voice: Voice, present: Iterable[Fighter] = ()) -> Iterator[Fighter]:
    """The fighters of the game's ready-made fight, named apart from those present."""
    staying = list(present)
    for template, size in game.sample.items():
        yield from crowd(voice, recruit(game, voice, template), size, staying)
