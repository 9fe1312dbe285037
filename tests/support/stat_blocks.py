"""Importing pasted blocks, and what must hold of any."""

import random
import re
import unicodedata

from bot.blocks.grammar import parse_line
from bot.sheets.account_card import accounts_card
from bot.sheets.character import fighter_of, texts_of
from bot.sheets.files import read_text
from bot.sheets.importing import accounts_of
from rules.engine import Refusal
from tests.support.bench import GAMES, voice_of


def imported(system, text):
    """The account of one pasted character."""
    drafts = read_text(text, GAMES)
    drafts[0].name = drafts[0].name or "Nameless"
    (account,) = accounts_of(drafts, GAMES, "en", chosen=system, usual=None)
    return account


def whole_sheet(account):
    character = account.character
    return texts_of(fighter_of(GAMES[character.system], character))


def check_block(system, text, expected):
    """Every line is read, the sheet has these values, and the account can be said."""
    account = imported(system, text)
    sheet = whole_sheet(account)
    assert {key: sheet.get(key) for key in expected} == expected
    assert account.not_understood == []
    for language in ("en", "ja"):
        assert accounts_card(voice_of(system, language), [account], [False]).text


def check_no_number_is_lost(system, text, seed):
    """Change one number to one that the block lacks, and find it on the sheet or in the account."""
    chance, text = random.Random(seed), unicodedata.normalize("NFKC", text)
    numbers = list(re.finditer(r"(?<![0-9,.])[0-9]+(?![0-9,.])", text))
    for found in chance.sample(numbers, min(4, len(numbers))):
        odd = str(chance.choice([n for n in range(23, 98) if str(n) not in text]))
        changed = text[: found.start()] + odd + text[found.end() :]
        account = imported(system, changed)
        character = account.character
        derived = GAMES[system].derived(fighter_of(GAMES[system], character))
        told = [character.name, whole_sheet(account), derived, character.notes, character.palette]
        assert odd in repr([*told, account.remarks, account.not_understood]), changed


PIECES = [
    *'0123456789:=/-+()[],;.%\n\t 　、：（）x×#"',
    "1d6",
    "2d+1",
    "weapon.",
    "\n\n",
    "9" * 30,
    "٣",
    "skills:",
]


def check_only_refusals_escape(system, text, seed):
    chance = random.Random(seed)
    words = [phrase.label for line in text.splitlines() for phrase in parse_line(line).phrases]
    for _ in range(6):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(PIECES + words) + text[at + chance.choice([0, 0, 1, 5]) :]
        try:
            account = imported(system, text)
        except Refusal as refusal:
            voice_of(system).refusal(refusal)
        else:
            assert whole_sheet(account)
            assert len(accounts_card(voice_of(system), [account], [False]).text) <= 2000
