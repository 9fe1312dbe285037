"""What the table is told of opposed and secret checks."""


async def test_a_typed_opposition_is_nobodys_roll_and_its_mark_has_a_footnote(room):
    await room.start("runequest", sample=False, ann="Ari")
    room.dice.load(20, 90)
    reply = await room.slash(room.ann, "check", skill="POW×3", against="13")
    lines = reply.text.splitlines()
    assert sum(line.startswith("**Ari** ·") for line in lines) == 1
    assert "**The opposing skill**†" in lines
    assert "† Ours: the better level of success wins" in lines[-1]


async def test_a_secret_success_shows_as_no_tick_until_the_experience_rolls(room):
    await room.start("runequest", sample=False, ann="Ari")
    room.dice.load(5)
    await room.slash(room.gm, "gm ask", skill="Listen", secret=True)
    assert "Ticked" not in (await room.slash(room.ann, "encounter status", fighter="Ari")).text
    await room.as_gm("gm experience")
    assert (await room.fighter("Ari")).experience_rolls == ["listen"]
