"""`/encounter log`, and users' text wherever it goes."""

import re
from html.parser import HTMLParser

import pytest

from tests.support.bench import GAMES

AWKWARD = [
    "@everyone",
    "<@&123>",
    "**x**",
    "||x||",
    "[a](http://b.c)",
    "<script>x</script>",
    "a\u202eb",
    "&lt;",
]


async def replay(room, user, **options):
    page, text = (await room.slash(user, "encounter log", **options)).message.files
    return page.data.decode(), text.data.decode()


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, _ in attributes)}

    def handle_data(self, data):
        self.text += data.replace("\u200b", "")


@pytest.mark.parametrize("system", GAMES)
async def test_a_whole_fight_has_every_round_and_a_line_for_each_fighter(room, system):
    await room.start(system)
    await room.as_gm("gm settings", name="npcs", value="auto")
    await room.finish()
    encounter = await room.encounter()
    await room.as_gm("encounter end")
    page, text = await replay(room, room.ann)
    assert re.findall(r"## Round (\d+)", text)[-1] == str(encounter.round)
    lines = re.findall(r'<polyline points="([^"]+)"', page)
    assert [len(each.split()) for each in lines] == [encounter.round + 1] * len(encounter.fighters)
    assert not {"script", "src", "href"} & Page(page).tags
    assert "took the default" in room.transcript
    assert "took the default" not in text


async def test_the_players_copy_has_no_secrets_and_neither_has_what_was_undone(room):
    await room.start("runequest")
    await room.as_gm("gm add", name="Giant", stats="CON 777 SIZ 777")
    await room.as_gm("initiative")
    for fighter, amount in (("Giant", 111), ("Ari", 5)):
        await room.as_gm("gm damage", fighter=fighter, amount=amount)
    await room.as_gm("gm undo")
    assert "Only the GM" in (await room.slash(room.ann, "encounter log", secrets=True)).text
    for_players, for_gm = await replay(room, room.gm), await replay(room, room.gm, secrets=True)
    for public, full in zip(for_players, for_gm, strict=True):
        assert "Giant is hurt" in public
        assert not re.search("777|666|111", public)
        assert "666/777" in full
        assert "Ari takes" not in full


async def test_a_second_fight_has_a_replay_of_its_own(room):
    await room.start("runequest")
    await room.as_gm("initiative")
    await room.as_gm("encounter end")
    await room.as_gm("gm add", template="wolf")
    await room.as_gm("initiative")
    page, _ = await replay(room, room.ann)
    assert ("Wolf" in page, "Troll" in page) == (True, False)


@pytest.mark.parametrize("system", GAMES)
async def test_names_stay_text_and_only_those_awaited_are_pinged(room, system):
    await room.start(system, sample=False)
    for index, name in enumerate(AWKWARD):
        await room.as_gm("gm add", name=name, side=AWKWARD[index % 2])
    await room.as_gm("gm add", name=f"<@{room.ben.id}>")
    await room.as_gm("gm effect", fighter="#1", name="||spoiler||")
    for _ in range(12):
        await room.as_gm("gm next")
    page, text = await replay(room, room.gm, secrets=True)
    for written in (room.transcript, text):
        assert not re.search(
            r"@everyone|<@&|(?<!\\)(\*\*\*\*x|\|\||\[a\]\(|<script)|\u202e", written
        )
    assert {user for message in room.channel.public for user in message.pings} <= {room.gm.id}
    assert "script" not in Page(page).tags
    assert [name for name in AWKWARD if name.replace("\u202e", "") not in Page(page).text] == []
