"""A whole evening through Discord, in which the GM does no arithmetic and looks nothing up."""

import pytest

from bot.local.records import Upload
from tests.support.evening import Evening
from tests.support.rooms import Room

ROLF = """game: Sword World
name: Rolf
器用度18 敏捷度14 知力12 筋力15 生命力18 精神力12
ファイター3 レンジャー1
ブロードソード15
ハードレザー10
"""
LINA = """game: Sword World
name: Lina
Dexterity 12 Agility 12 Intelligence 18 Strength 6 Life 6 Mind 18
Sorcerer 2 Sage 1
spells: Sleep Cloud, Energy Bolt
"""
LURKER = """game: Sword World
name: Lurker
level 1 agility 20 life-points 1D6+2 mental-points 6
attack-points 10 evasion-points 9 strike-points 9 defence-points 3
life-resistance 8 mental-resistance 8
"""
WORDS = {
    "en-US": {"roll": "Roll", "resist": "Roll to resist", "grow": "Buy", "ranger": "Ranger"}
    | {"sage": "Sage", "save": "Save to my library"},
    "ja": {"roll": "振る", "resist": "抵抗", "grow": "技能を伸ばす", "ranger": "レンジャー"}
    | {"sage": "セージ", "save": "ライブラリに保存"},
}


def two_dice(total):
    return [total // 2, total - total // 2]


@pytest.mark.parametrize("locale", WORDS)
async def test_an_evening(world, locale):
    room, word = Room(world, locale), WORDS[locale]
    gm, ann, ben, evening = room.gm, room.ann, room.ben, Evening(room, two_dice)
    say, press = evening.type, evening.press

    for user, text in ((gm, LURKER), (ann, ROLF), (ben, LINA)):
        await say(user, "character import", file=Upload("sheet.txt", text.encode()))
    await say(gm, "encounter start", system="sword-world", sample=False)
    await say(ann, "encounter join", character="Rolf")
    await say(ben, "encounter join", character="Lina")
    await say(gm, "gm settings", name="npcs", value="auto")

    # Checks. Rolf is no Sage and rolls plain, and his double 1s will earn 10 points.
    await say(gm, "gm ask", skill="怪物判定", against="10")
    await press(ann, word["roll"], 2)
    await press(ben, word["roll"], 6)
    swim = await say(ann, "check", 7, skill="水泳", against="12")
    assert f"{7 + 3 + 2}" in swim.text

    # The ambush, which nobody senses.
    await say(gm, "gm add", [6], [1], template="Lurker", count=2, hidden=True)
    first, second = [one for one in await room.encounter() if not one.pc]
    assert (first.hp, second.hp) == (8, 3)
    await say(gm, "gm ask", 4, 5, skill="危険感知", against="11", secret=True)
    await say(gm, "gm surprise", side="party")
    assert "Lurker" not in room.transcript

    # Rolf evades at 5 - 4, ties the first blow, and takes 9 - (1 + 3) from the second.
    initiative = 7, 8, 4, 3
    await say(gm, "initiative", *initiative, 9, 7, 4)
    assert (await room.fighter("Rolf")).hp == 18 - 5
    await press(ann, word["resist"], 8, *initiative)
    # Both foes miss. His critical does 6 + 1 + 5 - 3, and her bolt 3 + 5 - 1.
    await say(ann, "attack", target=first.name)
    await say(ben, "cast", 8, 8, 7, 10, 3, 7, 7, spell="Energy Bolt", target=second.name)
    assert (await room.encounter()).finished
    await say(gm, "encounter end")

    # A trap fells Lina through her protection of 2. First aid wakes her, and sleep restores her MP.
    await say(gm, "gm damage", 10, fighter="Lina", dice="2D6", armour=True)
    await say(ann, "sw first-aid")
    assert ((lina := await room.fighter("Lina")).hp, lina.mp) == (1, 18 - 1)
    await say(gm, "gm rest", hours=6)
    assert (await room.fighter("Lina")).mp == 18

    # The mission gives 1,000, and the two foes 10 each to share.
    card = await say(gm, "gm experience")
    for user, choice in ((ann, word["ranger"]), (ben, word["sage"])):
        await press(user, choice, on=await press(user, word["grow"], on=card))
        await press(user, word["save"], on=card)
    rolf, lina = await room.fighter("Rolf"), await room.fighter("Lina")
    assert (rolf.skills["ranger"], rolf.experience) == (2, 10 + 10)
    assert (lina.skills["sage"], lina.experience) == (2, 10)

    await say(gm, "gm add", [1], template="Lurker")
    await say(gm, "initiative", 7, 8, 3)
    await say(ann, "attack")
    await say(ben, "cast", 12, 7, 7, spell="Energy Bolt")
    assert (await room.encounter()).finished
    assert evening.inputs == {"gm": 14, "players": 19}
