"""Fixtures for the GURPS tests."""

import pickle

import pytest

from bot.workers import jobs
from bot.workers.pool import Workers


@pytest.fixture
def quick_odds(monkeypatch):
    """`/odds` with its fewest tries and no worker to start, for a test of what the card says."""

    async def run_here(workers, user_id, job, *arguments):
        return job(*pickle.loads(pickle.dumps(arguments)))

    monkeypatch.setattr(Workers, "run", run_here)
    monkeypatch.setattr(jobs, "ATTACK_SECONDS", 0)
