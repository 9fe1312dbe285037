"""A whole evening through Discord, in which the GM does no arithmetic and looks nothing up."""

import pytest

from bot.local.records import Upload
from tests.gurps.field import d
from tests.support.evening import Evening
from tests.support.rooms import Room

BRAN = """game: GURPS
name: Bran
ST 13
DX 13
HT 12
DR 3
Combat Reflexes: on
weapon.Shortsword 14
skill.Heraldry 12
"""
ISA = """game: GURPS
name: Isa
ST 9
DX 11
IQ 14
HT 10
magery 2
first-aid 14
lane: back
spells: Light Arrow 15
"""
LURKER = """game: GURPS
name: Lurker
ST 1D6+6
DX 12
HT 1D6+7
DR 1
skill.Stealth 13
weapon.Claw 12
weapon.Claw.damage: sw+1
weapon.Claw.type: cutting
"""
WORDS = {
    "en-US": {
        "roll": "Roll",
        "endure": "Roll",
        "grow": "Spend CP on growth",
        "save": "Save to my library",
    }
    | {"sword": "shortsword (to 15", "spell": "Light Arrow (to 16", "parry": "Parry"},
    "ja": {"roll": "振る", "endure": "判定する", "grow": "CPで成長する", "save": "ライブラリに保存"}
    | {"sword": "ショートソード（15へ", "spell": "光の矢（16へ", "parry": "受け"},
}


@pytest.mark.parametrize("locale", WORDS)
async def test_an_evening(world, locale):
    room, word = Room(world, locale), WORDS[locale]
    gm, ann, ben, evening = room.gm, room.ann, room.ben, Evening(room, d)
    say, press = evening.type, evening.press

    for user, text in ((gm, LURKER), (ann, BRAN), (ben, ISA)):
        await say(user, "character import", file=Upload("sheet.txt", text.encode()))
    await say(gm, "encounter start", system="gurps", sample=False)
    await say(ann, "encounter join", character="Bran")
    await say(ben, "encounter join", character="Isa")
    await say(gm, "gm settings", name="npcs", value="auto")

    # Checks. Isa has no Heraldry, and rolls IQ - 5.
    await say(gm, "gm ask", skill="Heraldry")
    await press(ann, word["roll"], 11)
    await press(ben, word["roll"], 9)
    contest = await say(ann, "check", 10, 11, skill="ST", against="12")
    assert ("Bran wins" if locale == "en-US" else "Branの勝ち") in contest.text

    # The ambush. Nobody hears them, and only Bran is too quick to freeze.
    scores = [6, 5, 2, 1]
    await say(gm, "gm add", scores, template="Lurker", count=2, hidden=True, minor=True)
    first, second = [one for one in await room.encounter() if not one.pc]
    assert (first.hp, first.fp, first.swing, second.hp, second.swing) == (12, 12, "1d+2", 8, "1d-2")
    listening = {"skill": "Perception", "against": f"{first.name} Stealth", "secret": True}
    await say(gm, "gm ask", 12, 9, 13, 9, **listening)
    await say(gm, "gm surprise", [1], side="party", total=True)
    await say(gm, "initiative")
    assert "Lurker" not in room.transcript

    # Bran recovers, and takes (3 + 3 - 3) * 1.5 with no defence. The second claw misses.
    await press(ann, word["endure"], 10, 10, [3], 14)
    assert (await room.fighter("Bran")).hp == 13 - 4
    # His blow does (11 - 1) * 1.5, and a minor foe drops with no roll.
    await say(ann, "attack", 10, 15, [6, 6], 11, target=first.name)
    await press(ann, word["parry"], 9)
    await press(ben, word["endure"], 10)
    await say(ann, "attack", 16, 14, target=second.name)
    await say(ben, "cast", 10, 15, [5, 5], spell="Light Arrow", target=second.name, points=2)
    assert (await room.encounter()).finished
    await say(gm, "encounter end")

    # First aid gives 1d - 3, and a day's rest 1 more.
    await say(ben, "gurps first-aid", 10, [5])
    await say(gm, "gm rest", 10, days=1)
    assert ((await room.fighter("Bran")).hp, (await room.fighter("Isa")).fp) == (12, 10)

    card = await say(gm, "gm experience")
    for user, choice in ((ann, word["sword"]), (ben, word["spell"])):
        await press(user, choice, on=await press(user, word["grow"], on=card))
        await press(user, word["save"], on=card)
    bran, isa = await room.fighter("Bran"), await room.fighter("Isa")
    assert ([one.skill for one in bran.weapons], bran.cp) == ([15, 15], 1)
    assert (isa.spells[0].skill, isa.cp) == (16, 3)

    await say(gm, "gurps adventure", action="open")
    await say(gm, "gm add", [1, 1], template="Lurker", minor=True)
    await say(gm, "initiative")
    await say(ann, "attack", 15, 15, [4, 4])
    assert (await room.encounter()).finished
    assert evening.inputs == {"gm": 14, "players": 21}

    saved = (await room.slash(ann, "character export", name="Bran")).message.files[0].data.decode()
    assert any(line.endswith("15") for line in saved.splitlines())
