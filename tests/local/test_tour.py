"""The guided first fight, played through the real bot."""

import re

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from bot.local.guide import Guide
from bot.local.keyboard import Keyboard
from bot.local.table import LocalTable
from bot.local.tours import OpeningDice, first_tour
from rules import ScriptedDice, SeededDice
from tests.support.process import Forked, ended

GAME, TOUR = first_tour()
LESSONS = {
    "en": [
        "That is the tracker",
        "That is a prompt",
        "The blue button",
        "That is a result",
        "Why? shows each die",
        "unless you defend",
        "Now a spell",
        "The party wins",
        "That was a whole fight",
    ],
    "ja": [
        "これがトラッカーです",
        "これが問いかけです",
        "青いボタンは",
        "これが結果です",
        "「内訳」は",
        "このままでは攻撃が当たります",
        "次は呪文です",
        "味方の勝利",
        "これで戦闘はおしまいです",
    ],
}


async def begun(world, language="en", dice=None):
    world.dice.reset(dice or OpeningDice(TOUR.fight.faces, SeededDice(1)))
    guide = Guide(world.bot, world.stand_in, language, GAME, TOUR)
    await guide.begin()
    return guide


async def enter_to_the_end(guide, terminal):
    """What was on the screen before each press, and after the last."""
    screens = [terminal()]
    while not guide.is_over:
        assert len(screens) < 60
        await guide.type("")
        screens.append(terminal())
    return screens


def number_of(label, screen):
    return re.findall(rf"\[(\d+)\] {label}", screen)[-1]


@pytest.mark.parametrize("language", LESSONS)
async def test_enter_alone_meets_every_lesson_in_order_on_a_small_terminal(
    world, terminal, language
):
    dice = ScriptedDice(TOUR.fight.faces)
    screens = await enter_to_the_end(await begun(world, language, dice), terminal)
    assert re.search(".*".join(map(re.escape, LESSONS[language])), "".join(screens), re.DOTALL)
    assert len(screens) <= 8
    assert max(screen.count("\n") for screen in screens) <= 22
    assert not dice.remaining


async def test_another_choice_is_really_played(world, terminal):
    guide = await begun(world)
    for _ in range(4):
        await guide.type("")
    await guide.type(number_of("Block", terminal()))
    assert "rolled 9, needed 10 or less" in terminal()


async def test_why_is_still_suggested_after_a_detour(world, terminal):
    guide = await begun(world)
    for line in ("", "", "tracker", "what?", ""):
        await guide.type(line)
    screen = terminal()
    assert "Press Enter, or type" in screen
    assert "Why? shows each die" in screen


async def test_enter_leads_back_from_a_menu_and_from_another_seat(world, terminal):
    guide = await begun(world)
    await guide.type("")
    for line in (number_of("More", terminal()), "999", "seat GM", "/nonsense"):
        await guide.type(line)
    assert "The fight is over" in "".join(await enter_to_the_end(guide, terminal))


async def test_a_button_of_a_deleted_prompt_is_refused(world, terminal):
    guide = await begun(world)
    await guide.type("")
    sword = number_of("Sword", terminal())
    for line in ("/attack", sword):
        await guide.type(line)
    assert "has since been deleted" in terminal()


async def test_a_bot_that_answers_late_does_not_end_the_game(world, terminal, monkeypatch):
    guide = await begun(world)
    with monkeypatch.context() as patch:
        patch.setattr("bot.local.standin.ACKNOWLEDGE_SECONDS", 0)
        await guide.type("/roll 1d6")
    assert "did not answer" in terminal()
    assert "The fight is over" in "".join(await enter_to_the_end(guide, terminal))


async def test_what_a_short_fight_left_out_is_told_at_its_end(world, terminal):
    guide = await begun(world)
    for line in ("", "seat GM", "/gm damage fighter:Orc amount:200"):
        await guide.type(line)
    last = (await enter_to_the_end(guide, terminal))[-1]
    assert "Nobody had to defend" in last
    assert "Sora had no time for a spell" in last


async def test_escape_skips_the_tour(world, terminal, monkeypatch):
    table = LocalTable(world.bot, world.stand_in, "en", buttons=True)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keyboard = Keyboard(table, None, guided=True)
        keys.send_text("\x1b")
        assert await keyboard.read() == "skip"


async def test_the_language_can_be_changed_and_skipping_opens_the_sample(tmp_path):
    (tmp_path / "keys.txt").write_text("ｊａ\nskip\ntracker\n", encoding="utf-8")
    status, output = await ended(Forked("play", "--tour", "--script", "keys.txt", folder=tmp_path))
    assert status == 0
    assert re.search("An orc bars.*オークが道を.*案内をスキップ.*トロウルキン", output, re.DOTALL)


async def test_after_the_tour_a_number_chooses_the_next_game(tmp_path):
    (tmp_path / "keys.txt").write_text("\n" * 7 + "/roll 2d1\n1\n", encoding="utf-8")
    status, output = await ended(Forked("play", "--tour", "--script", "keys.txt", folder=tmp_path))
    assert status == 0
    assert re.search("1 RuneQuest.*2D1.*Trollkin", output, re.DOTALL)
