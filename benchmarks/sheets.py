"""How long a typed sheet takes to read, as it grows.

.venv/bin/python benchmarks/sheets.py
"""

import time
from itertools import product
from string import ascii_lowercase

from bot.games.discovery import installed_games
from bot.sheets.files import read_text
from bot.sheets.importing import accounts_of

GAMES = installed_games()
ROUNDS = 5
SCORES = {"runequest": "STR 13 CON 14 SIZ 12 DEX 15", "gurps": "ST 13; DX 12; IQ 11; HT 12"}


def sheet(system: str, skills: int, tag: str, form: str) -> str:
    """Each sheet has names of its own, so that no cache has seen them."""
    names = (f"Lore {tag}{a}{b}" for a, b in product(ascii_lowercase, repeat=2))
    lines = [
        f"{name}: {10 + number % 9}" for number, name in zip(range(skills), names, strict=False)
    ]
    lines = ["Skills:", *lines] if form == "block" else [f"skill.{line}" for line in lines]
    return "\n".join([f"name: Sage {tag}", SCORES[system], *lines])


def milliseconds(system: str, skills: int, characters: int, form: str) -> float:
    times = []
    for turn in ascii_lowercase[:ROUNDS]:
        tags = (
            f"{form[0]}{turn}{letter}{ascii_lowercase[skills % 26]}"
            for letter in ascii_lowercase[:characters]
        )
        text = "\n".join(sheet(system, skills, tag, form) for tag in tags)
        start = time.process_time()
        accounts = accounts_of(read_text(text, GAMES), GAMES, "en", chosen=system, usual=None)
        times.append(time.process_time() - start)
        assert not any(account.unread for account in accounts)
    return min(times) * 1000


if __name__ == "__main__":
    for system, form in product(SCORES, ("keys", "block")):
        for skills, characters in ((100, 1), (100, 10)):
            took = milliseconds(system, skills, characters, form)
            print(f"{system:10} {form:6} {characters:2} × {skills:3} skills {took:7.1f} ms")
