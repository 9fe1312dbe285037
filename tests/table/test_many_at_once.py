"""The GM's commands on several fighters, dice in sheets, and ammunition counters."""

import pytest

RAIDERS = """game: Sword World
group: Raiders
name: Chief
level 4 life-points 30
---
name: Scout
count: 3
level 1 life-points 2D6+10
"""


async def three_goblins(room, **options):
    await room.start("sword-world", sample=False, ann="Aldo")
    await room.as_gm("gm add", template="goblin", count=3, stats="life-points 20", **options)


async def of_the_foes(room, value):
    return [getattr(one, value) for one in await room.encounter() if not one.pc]


@pytest.mark.parametrize("side", ["敵", "enemies", "goblins", "Goblin 1, goblin 2、Goblin 3"])
async def test_dice_are_rolled_for_each_fighter_in_one_message_and_one_undo(room, side):
    await three_goblins(room)
    posted = len(room.channel.public)
    room.dice.load(1, 2, 3)
    await room.as_gm("gm damage", fighter=side, dice="1d6+2")
    assert await of_the_foes(room, "hp") == [17, 16, 15]
    assert len(room.channel.public) == posted + 1
    room.dice.load(4, 1, 1)
    await room.as_gm("gm heal", fighter=side, dice="1D6")
    assert await of_the_foes(room, "hp") == [20, 17, 16]
    await room.as_gm("gm undo")
    assert await of_the_foes(room, "hp") == [17, 16, 15]


async def test_a_command_that_does_not_suit_one_of_them_changes_none(room):
    await three_goblins(room, hidden=True)
    before = await room.version()
    for command, options, told in (
        ("gm show", {"fighter": "Goblin 1, Aldo"}, "Aldo"),
        ("gm damage", {"fighter": "Goblin 1, Gobbo", "amount": 3}, "Gobbo"),
        ("gm damage", {"fighter": "foes", "dice": "lots"}, "1D8+1"),
        ("gm damage", {"fighter": "foes", "dice": "1D6", "amount": 2}, "either"),
        ("gm heal", {"fighter": "foes"}, "either"),
    ):
        assert told in (await room.slash(room.gm, command, **options)).text
    assert await room.version() == before
    await room.as_gm("gm show", fighter="foes", how="in-words")
    assert await of_the_foes(room, "is_seen") == [True] * 3


async def test_a_fighters_exact_name_wins_over_a_side_and_a_comma(room):
    await three_goblins(room)
    for name in ("Foes", "Goblin 1, Goblin 2"):
        await room.as_gm("gm add", template="goblin", name=name, stats="life-points 20")
        await room.as_gm("gm damage", fighter=name, amount=5)
    assert await of_the_foes(room, "hp") == [20, 20, 20, 15, 15]


async def test_an_effect_falls_on_a_side_and_ends_for_those_who_still_have_it(room):
    await three_goblins(room)
    await room.as_gm("gm effect", fighter="foes", condition="asleep")
    await room.as_gm("gm damage", fighter="Goblin 2", amount=1)
    assert await of_the_foes(room, "ailments") == [["asleep"], [], ["asleep"]]
    await room.as_gm("gm effect", fighter="foes", condition="asleep", rounds=0)
    assert await of_the_foes(room, "ailments") == [[]] * 3


@pytest.mark.parametrize("how", ["flees", "surrenders"])
async def test_a_side_that_gives_up_ends_the_fight_and_leaves_its_fallen(room, how):
    await three_goblins(room)
    await room.as_gm("initiative")
    await room.as_gm("gm damage", fighter="Goblin 1", amount=99)
    await room.as_gm("gm remove", fighter="foes", how=how)
    assert await of_the_foes(room, "name") == ["Goblin 1"]
    assert f"**Goblin 3** {how}." in room.transcript
    assert (await room.encounter()).finished


async def test_a_list_of_fighters_is_suggested_one_name_at_a_time(room):
    await three_goblins(room)
    first = await room.suggest(room.gm, "gm damage", "fighter", "fo")
    assert list(first) == ["foes"]
    more = await room.suggest(room.gm, "gm damage", "fighter", "Goblin 2, gob")
    assert list(more) == ["Goblin 2, Goblin 1", "Goblin 2, Goblin 3"]
    await room.as_gm("gm remove", fighter="Goblin 2, Goblin 3")
    assert await of_the_foes(room, "name") == ["Goblin 1"]


async def test_a_saved_monsters_dice_are_rolled_for_each_one_that_is_added(room):
    await room.start("sword-world", sample=False)
    await room.type(await room.slash(room.gm, "character import"), RAIDERS)
    room.dice.load(1, 1, 3, 4, 6, 6)
    await room.as_gm("gm add", template="Raiders")
    assert await of_the_foes(room, "max_hp") == [30, 12, 17, 22]
    assert "2D6" not in room.transcript
    room.dice.load(2, 3)
    await room.as_gm("gm add", template="Scout")
    assert (await of_the_foes(room, "hp"))[4:] == [15]
    export = await room.slash(room.gm, "character export", name="Raiders")
    assert "2D6+10" in export.message.files[0].data.decode()


async def test_what_follows_from_rolled_values_is_worked_out_from_the_rolls(room):
    await room.start("runequest", sample=False)
    room.dice.load(6, 6, 6, 6, 6, 1, 1, 1, 1, 1)
    await room.as_gm("gm add", name="Broo", count=2, stats="CON 3D6 SIZ 2d6+6")
    assert await of_the_foes(room, "max_hp") == [(18 + 18) / 2, (3 + 8 + 1) / 2]
    for stats, told in (("CON 1D6-1", "from 1 to"), ("broadsword 1D8+1", ".damage")):
        assert told in (await room.slash(room.gm, "gm add", name="Odd", stats=stats)).text


async def test_ammunition_on_a_sheet_is_a_counter_that_is_saved_with_it(room):
    await room.start("runequest", sample=False)
    await room.slash(room.ann, "encounter join", character="Yumi", stats="DEX 15 矢 20")
    await room.slash(room.ann, "counter", name="矢", add=-3)
    await room.slash(room.ann, "character save")
    await room.slash(room.ann, "counter", name="矢", to=0)
    await room.slash(room.ann, "character load", name="Yumi")
    assert (await room.fighter("Yumi")).counters == {"矢": 17}


async def test_each_fighters_harm_is_told_in_its_own_paragraph(room):
    await three_goblins(room)
    told = await room.as_gm("gm damage", fighter="foes", amount=1)
    paragraphs = told.text.split("\n\n")
    assert [[n for n in "123" if f"Goblin {n}" in text] for text in paragraphs] == [
        ["1"],
        ["2"],
        ["3"],
    ]


@pytest.mark.parametrize(
    ("stats", "weapons", "skills"),
    [
        ("Sorcerer 3 weapon.Staff 5", ["Staff"], {"sorcerer": 3}),
        ("Fighter 1 Thief 2", ["sword"], {"fighter": 1, "thief": 2}),
        ("weapon.sword.critical 9 weapon.Axe 12", ["sword", "Axe"], {"fighter": 1}),
    ],
)
async def test_the_plain_fighters_sword_and_level_give_way_to_typed_ones(
    room, stats, weapons, skills
):
    await room.as_gm("encounter start", system="sword-world")
    await room.as_gm("gm add", name="Bandit", stats=stats)
    bandit = await room.fighter("Bandit")
    assert [weapon.name for weapon in bandit.weapons] == weapons
    assert {skill: level for skill, level in bandit.skills.items() if level} == skills
