"""The live boards. A board changes as messages come and go, and so is kept apart from its table."""

from copy import copy

from msgspec.structs import replace

from bot.table.state import Board, Table
from bot.util.cache import Recent


class Boards:
    """Each live table's board. The one inside a `Table` is a copy as of some moment."""

    def __init__(self, capacity: int) -> None:
        self._boards: Recent[tuple[int, int], Board] = Recent(capacity)

    def of(self, table: Table) -> Board:
        """The board to read and to change. Its lists are replaced, since copies share them."""
        key = table.id, table.channel_id
        if key not in self._boards:
            self._boards[key] = copy(table.board)
        return self._boards[key]

    def stamped(self, table: Table) -> Table:
        """The table, with a copy of its board as that is now."""
        board = self.of(table)
        return table if board == table.board else replace(table, board=copy(board))
