import pytest


@pytest.fixture
def terminal(world, monkeypatch, capsys):
    """Lends the shared stand-in to a local table, and reads what was printed since last time."""
    monkeypatch.setattr(world.stand_in, "sends_labels", world.stand_in.sends_labels)
    monkeypatch.setattr(world.stand_in.api, "on_write", world.stand_in.api.on_write)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return lambda: capsys.readouterr().out.replace("\u00a0", " ")
