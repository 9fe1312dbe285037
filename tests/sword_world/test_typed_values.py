"""Spell costs and the clearing of shock, as they are typed on Discord in each language."""

import pytest

from tests.support.rooms import Room


@pytest.mark.parametrize(
    ("locale", "stats", "shown"),
    [
        ("en-US", "INT 18 Sorcerer 4 spell.Fire.level 4 spell.Fire.cost 20", "· 3 MP"),
        ("ja", "知力18 ソーサラー4 呪文.Fire.レベル4 呪文.Fire.基本消費精神力20", "・精神点3"),
    ],
)
async def test_a_sheet_shows_what_its_spell_costs(world, locale, stats, shown):
    room = Room(world, locale)
    await room.start("sword-world", sample=False)
    await room.as_gm("gm add", name="Lina", stats=stats)
    assert shown in (await room.slash(room.gm, "encounter status", fighter="Lina")).text


@pytest.mark.parametrize(
    ("locale", "aldo", "shock"), [("en-US", "Aldo", "shock"), ("ja", "アルド", "ショック")]
)
async def test_the_gm_turns_shock_off(world, locale, aldo, shock):
    room = Room(world, locale)
    await room.start("sword-world")
    await room.as_gm("gm settings", name="own-rolls", value="off")
    room.dice.load(1, 2)
    await room.as_gm("gm damage", fighter=aldo, amount=4)
    assert (await room.fighter(aldo)).conditions == ["shock"]
    await room.as_gm("gm set", fighter=aldo, name=shock, value="off")
    assert (await room.fighter(aldo)).conditions == []


@pytest.mark.parametrize(
    ("locale", "closed", "opened", "check"),
    [
        ("en-US", "97% to cast, 1 MP", "83% to take hold, 1 MP", "sense danger"),
        ("ja", "（発動97%・精神点1）", "（抵抗突破83%・精神点1）", "危険感知"),
    ],
)
async def test_a_spells_button_shows_its_chance_and_a_check_goes_by_name(
    world, locale, closed, opened, check
):
    room = Room(world, locale)
    await room.start("sword-world", sample=False)
    stats = "INT 18 Sorcerer 4 Ranger 1 spells: Energy Bolt"
    await room.slash(room.ann, "encounter join", character="Lina", stats=stats)
    await room.as_gm("gm add", name="Imp", stats="level 1 mental-resistance 12")
    room.dice.load(3, 4)
    assert "**11**" in (await room.slash(room.ann, "check", skill=check)).text
    room.dice.load(1, 1, 6, 6)
    await room.as_gm("initiative")
    assert (await room.slash(room.ann, "cast")).message.labels[0].endswith(closed)
    await room.as_gm("gm set", fighter="Imp", name="revealed", value="on")
    assert (await room.slash(room.ann, "cast")).message.labels[0].endswith(opened)
