"""The `gyoji` command."""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from importlib import metadata
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

import rules
from bot.config import Config, StartupError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_NO_TOKEN = """\
No DISCORD_TOKEN is set, so this is the local table. To play on Discord:
make an application at https://discord.com/developers/applications, copy the token from its Bot page,
and put it in .env (see .env.example)."""


class Language(StrEnum):
    """A language that `--lang` takes."""

    EN = "en"
    JA = "ja"


System = Annotated[str | None, typer.Option(help="The game's id, such as runequest.")]
Lang = Annotated[Language, typer.Option(help="The language to play in.")]
Seed = Annotated[int | None, typer.Option(help="Make the dice repeatable.")]


@contextmanager
def _plain_failure() -> Iterator[None]:
    try:
        yield
    except StartupError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


@contextmanager
def _importing() -> Iterator[None]:
    """Each command imports what it needs. That makes little garbage, so none is looked for."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _dice(seed: int | None) -> rules.Dice:
    return rules.SecureDice() if seed is None else rules.SeededDice(seed)


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Say which version this is.")] = False,
) -> None:
    """A Discord bot that rolls dice and referees fights. With no token, it opens the local table."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal has Japanese, or arrows.
    if version:
        typer.echo(f"gyoji {metadata.version('gyoji')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    with _plain_failure():
        has_token = bool(Config.load().token)
    if has_token:
        run()
    else:
        typer.echo(_NO_TOKEN)
        is_watched = sys.stdin.isatty() and sys.stdout.isatty()
        play(auto=not is_watched, tour=is_watched)


@app.command()
def run() -> None:
    """Run the bot, with settings from the environment or .env."""
    with _importing():
        from bot.serve import run_quickly, serve

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging.getLogger("bot").setLevel(logging.INFO)
    with _plain_failure():
        run_quickly(serve(Config.load()))


@app.command()
def doctor() -> None:
    """Check the set-up, and exit with 1 if something would stop play."""
    with _importing():
        from bot.doctor import Grade, examine

    async def report() -> bool:
        is_sound = True
        async for finding in examine():
            typer.echo(finding)
            is_sound &= finding.grade is not Grade.FAIL
        return is_sound

    raise typer.Exit(0 if asyncio.run(report()) else 1)


@app.command()
def play(
    system: System = None,
    lang: Lang = Language.EN,
    auto: Annotated[bool, typer.Option("--auto", help="Play the fight to its end.")] = False,
    seed: Seed = None,
    script: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Type the lines of this file.")
    ] = None,
    tour: Annotated[bool, typer.Option("--tour", help="Begin with a guided first fight.")] = False,
) -> None:
    """Play a ready-made fight in the terminal, with the real bot and no Discord account."""
    with _importing():
        from bot.local.terminal import play_locally

    with _plain_failure():
        asyncio.run(play_locally(system, lang, _dice(seed), auto=auto, script=script, tour=tour))


@app.command(context_settings={"ignore_unknown_options": True})
def roll(
    expression: list[str], system: System = None, lang: Lang = Language.EN, seed: Seed = None
) -> None:
    """Roll dice, such as 2d6+3 or K20+5@10."""
    from bot.i18n import words_for
    from bot.ui import rolls
    from bot.ui.view import Voice

    text = " ".join(expression)
    voice = Voice(words_for(lang))
    try:
        result = rules.roll(text, system, _dice(seed))
    except rules.DiceError as error:
        message = voice.label(f"dice-{error.reason}", **error.details)
        typer.echo(f"{rolls.pointer(text, error.position)}\n{message}", err=True)
        raise typer.Exit(1) from None
    for rolled in result.repeats or (result,):
        parts = (str(rolled), rolls.verdict(voice, rolled), result.comment)
        typer.echo(" ".join(filter(None, parts)))


@app.command()
def simulate(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="From /gm export.")],
    runs: Annotated[int, typer.Option(min=1, help="How many times to play it.")] = 1000,
    lang: Lang = Language.EN,
    seed: Seed = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write JSON.")] = False,
) -> None:
    """Play an exported fight to its end many times, with the default choices."""
    from bot.workers.simulate import run

    with _plain_failure():
        typer.echo(run(file, runs, lang, _dice(seed), as_json=as_json))


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="By default, beside the database.")] = None,
) -> None:
    """Take a consistent copy of the SQLite database, while the bot runs or not."""
    from bot.storage.backups import back_up
    from bot.storage.database import database_url

    with _plain_failure():
        url = database_url(Config.load().database_url)
        if url.get_backend_name() != "sqlite":
            raise StartupError("This backs up SQLite. For PostgreSQL, use pg_dump.")
        source = Path(str(url.database))
        file = file or source.with_name(f"{source.stem}-{time.strftime('%Y%m%d-%H%M%S')}.db")
        if file.exists():
            raise StartupError(f"{file} exists already. Choose another name.")
        back_up(source, file)
    typer.echo(file)


@app.command()
def copy_database(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A SQLite database.")],
) -> None:
    """Copy a SQLite database into the empty one that DATABASE_URL names, such as PostgreSQL."""
    from bot.storage.transfer import transfer

    with _plain_failure():
        rows = asyncio.run(transfer(f"sqlite:///{file}", Config.load().database_url))
    typer.echo(f"Copied {rows} rows.")
