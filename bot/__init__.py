"""The running program. It knows no game by name."""

from bot import moved as moved
