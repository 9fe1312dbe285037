"""Drawing on a table's book: what a typed name brings onto a sheet."""

from bot.game import Game
from bot.stock import WHOLE_PIECES, Piece
from bot.ui.matching import Terms, exact_match
from bot.ui.view import Voice
from rules.engine import Fighter
from rules.engine.powers.power import ASK
from rules.engine.powers.starter_set import POWER_KINDS
from rules.engine.sheet_values import slots_around

Values = list[tuple[str, str]]
_NAMES_A_PIECE = Terms(("armour", "heading-armour", "suit", "armour-type", "book-body", "plan"))


def brought_by(game: Game, fighter: Fighter, key: str) -> Values:
    """The book's values for the thing that a key is about, and for any that comes with it."""
    values = _if_new(game, fighter, key)
    if key in game.comes_with and (more := _if_new(game, fighter, game.comes_with[key])):
        blank = game.blank("-")
        blank.make_room(key)
        # The thing itself goes on the sheet first, even if the book says nothing of it.
        return [*(values or [(key, slots_around(blank, key)[key].text)]), *more]
    return values


def _if_new(game: Game, fighter: Fighter, key: str) -> Values:
    piece = game.stock.for_key(key) if game.stock else None
    # Standard gear is asked for by its bare name. `weapon.Battleaxe` is one of the owner's own making.
    if piece and piece.name in game.addable and piece.key != piece.name:
        piece = piece if key.partition(".")[0] == piece.name else None
    if piece is None or piece.key in slots_around(fighter, piece.key):
        return []
    return values_of(fighter, piece)


def values_of(fighter: Fighter, piece: Piece) -> Values:
    """All that a piece puts on a sheet. Of a ready-made power, it need give only what it changes."""
    ready_made, values = fighter.starter_set, {}
    if piece.kind in POWER_KINDS and ready_made and piece.name in ready_made.sources:
        values = dict(ready_made.values(piece.name))
    return list((values | piece.values).items())


def whole_piece(game: Game, voice: Voice, label: str, text: str) -> Values | None:
    """The values for a line such as `armour: Rhino hide` or `body: Walktapus`, if it is one."""
    if not game.stock:
        return None
    name = exact_match(voice, text, Terms(game.suits_of_armour)) or text
    piece = game.stock.named(name, *WHOLE_PIECES)
    return (
        list(piece.values.items()) if piece and exact_match(voice, label, _NAMES_A_PIECE) else None
    )


def for_blanks(game: Game, fighter: Fighter) -> dict[str, str]:
    """The book's values for the powers of which a sheet has only the name."""
    values: dict[str, str] = {}
    for power in fighter.powers if game.stock else ():
        piece = game.stock.named(power.name, *POWER_KINDS) if power.does == ASK else None
        own = f"{piece.kind}.{power.name}" if piece else ""
        if piece and own in slots_around(fighter, own):
            parts = (pair for pair in values_of(fighter, piece) if pair[0] != piece.key)
            values |= {f"{own}.does": "none"} | {
                own + key.removeprefix(piece.key): text for key, text in parts
            }
    return values
