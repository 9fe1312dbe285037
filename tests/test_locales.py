"""Neither language lacks a message or a variable, and the code asks for none that is missing."""

import ast as python_ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, serialize

from bot.i18n import LANGUAGES, SHARED
from rules.engine.player_commands import OwnAffair
from tests.support.bench import GAMES

ROOT = Path(__file__).parent.parent
FOLDERS = {"shared": SHARED} | {system: GAMES[system].locales for system in GAMES}


def messages(folder, language):
    """The variables of each message and attribute. `$x_id` and `$x_count` count as `$x`."""
    found = {}
    for file in sorted((folder / language).glob("*.ftl")):
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{file}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is given twice"
                parts = {"": entry.value} | {
                    f".{each.id.name}": each.value for each in entry.attributes
                }
                for suffix, pattern in parts.items():
                    if pattern and suffix != ".aliases":
                        text = serialize(ast.Resource([ast.Message(entry.id, pattern)]))
                        found[entry.id.name + suffix] = {
                            re.sub("_(id|count)$", "", each)
                            for each in re.findall(r"\$(\w+)", text)
                        }
    return found


@pytest.mark.parametrize("folder", FOLDERS.values(), ids=FOLDERS)
def test_both_languages_have_the_same_messages_and_variables(folder):
    english, japanese = (messages(folder, language) for language in LANGUAGES)
    assert english == japanese


@pytest.mark.parametrize("game", [name for name in FOLDERS if name != "shared"])
def test_a_games_wording_of_a_shared_refusal_needs_no_further_details(game):
    shared, own = messages(FOLDERS["shared"], "en"), messages(FOLDERS[game], "en")
    reworded = (key for key in own.keys() & shared.keys() if key.startswith("refusal-"))
    assert [key for key in reworded if not own[key] <= shared[key]] == []


def reasons_in(*folders):
    trees = (
        python_ast.parse(file.read_text(encoding="utf-8")) for folder in folders for file in folder
    )
    calls = (node for tree in trees for node in python_ast.walk(tree))
    places = {"Refusal": 0, "require": 1}
    for call in (each for each in calls if isinstance(each, python_ast.Call)):
        index = places.get(getattr(call.func, "id", None))
        if index is not None and call.args[index:]:
            reason = call.args[index]
            for each in (
                (reason.body, reason.orelse) if isinstance(reason, python_ast.IfExp) else (reason,)
            ):
                if isinstance(each, python_ast.Constant):
                    yield each.value


@pytest.mark.parametrize("system", GAMES)
def test_every_refusal_has_words(system):
    package, words = system.replace("-", "_"), GAMES.words(system, "en")
    own = (ROOT / top / package for top in ("rules", "cogs"))
    files = [
        ROOT.glob("bot/**/*.py"),
        ROOT.glob("cogs/*.py"),
        ROOT.glob("rules/engine/*.py"),
        *(each.rglob("*.py") for each in own),
    ]
    assert {reason for reason in reasons_in(*files) if not words.has(f"refusal-{reason}")} == set()


@pytest.mark.parametrize("system", GAMES)
def test_every_verb_field_and_setting_has_a_name(system):
    rules, words = GAMES[system].rules, GAMES.words(system, "ja")
    fields = {name for verb in rules.verbs for name in verb.__struct_fields__[1:]}
    assert [verb.tag() for verb in rules.verbs if not words.has(f"verb-{verb.tag()}")] == []
    assert [key for key in (*fields, *rules().settings.slots()) if words.term(key) == key] == []


def japanese_lines(folder):
    """The text of each event's line and note, which unlike a headline is polite."""
    for file in (folder / "ja").glob("*.ftl"):
        for entry in parse(file.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Message) and entry.id.name.startswith(("event-", "rolled-")):
                parts = [one for one in entry.attributes if "headline" not in one.id.name]
                yield serialize(ast.Resource([ast.Message(entry.id, entry.value, parts)]))


@pytest.mark.parametrize("folder", FOLDERS.values(), ids=FOLDERS)
def test_japanese_events_keep_to_one_politeness(folder):
    plain_ending = re.compile("(?<!まし)(?<!でし)(?<!くださ)[ただるい]。")
    assert [line for line in japanese_lines(folder) if plain_ending.search(line)] == []


def test_japanese_has_one_word_for_declaring():
    texts = (file.read_text(encoding="utf-8") for file in ROOT.glob("[bc]*/**/ja/*.ftl"))
    assert {word for text in texts for word in re.findall("宣言|行動発表", text)} == {"宣言"}


@pytest.mark.parametrize("system", GAMES)
def test_every_command_of_a_games_gm_can_be_proposed_in_words(system):
    commands = (kind for kind in GAMES[system].rules.commands if not issubclass(kind, OwnAffair))
    words = GAMES.words(system, "ja")
    assert [kind.tag() for kind in commands if not words.has(f"proposal-{kind.tag()}")] == []
