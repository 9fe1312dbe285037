"""Powers through Discord: `/cast`, its card, the GM's card, and `/gm effect`."""

import pytest

SHEET = {
    "en-US": "INT 18 Mind 18 Agility 30 Sorcerer 4 spells: Sleep Cloud, Energy Bolt, Frost",
    "ja": "知力18 精神力18 敏捷度30 ソーサラー4 呪文：スリープ・クラウド、エネルギー・ボルト、Frost",
}


async def lina_and_three_goblins(room, locale="en-US"):
    room.gm.locale = room.ann.locale = locale
    await room.as_gm("encounter start", system="sword-world")
    await room.slash(room.ann, "encounter join", character="Lina", stats=SHEET[locale])
    await room.as_gm("gm add", template="goblin", count=3)
    await room.as_gm("gm settings", name="npcs", value="auto")
    room.dice.load(1, 1, 4, 5, 5, 5, 6, 6)
    await room.as_gm("initiative")


async def goblins(room):
    return [fighter for fighter in await room.encounter() if not fighter.pc]


@pytest.mark.parametrize(
    ("locale", "cast", "spell", "told"),
    [
        ("en-US", "Cast a spell", "Sleep Cloud", "**Goblin 1, Goblin 2 and Goblin 3 fall asleep**"),
        ("ja", "呪文", "スリープ・クラウド", "**ゴブリン1、ゴブリン2、ゴブリン3は眠った**"),
    ],
)
async def test_sleep_cloud_on_three_goblins_is_two_presses(room, locale, cast, spell, told):
    await lina_and_three_goblins(room, locale)
    card = await room.press(room.ann, cast)
    assert (await room.fighter("Lina")).plan is None
    room.dice.load(3, 4)
    await room.press(room.ann, spell, card)
    assert [(one.ailments, one.lp_lost) for one in await goblins(room)] == [(["asleep"], 0)] * 3
    assert (await room.fighter("Lina")).lp_lost == 0
    assert room.transcript.count(told) == 1
    assert (await room.prompt()).text.startswith(f"<@{room.ann.id}>")


async def test_several_targets_are_named_with_commas(room):
    await lina_and_three_goblins(room)
    room.dice.load(3, 4, 3, 4, 3, 4, 3, 4)
    await room.slash(room.ann, "cast", spell="energy bolt", target="Goblin 1、goblin 3")
    assert [one.lp_lost for one in await goblins(room)] == [3 + 7 - 2, 0, 3 + 7 - 2]
    assert (await room.fighter("Lina")).mp == 18 - 2


async def test_the_gm_says_on_one_card_what_an_unknown_spell_does(room):
    await lina_and_three_goblins(room)
    room.dice.load(3, 4)
    await room.slash(room.ann, "cast", spell="Frost", target="Goblin 2")
    assert "what does Lina's Frost do?" in (await room.prompt()).text
    assert "Only the GM" in (await room.press(room.ann, "Go on")).text
    form = await room.press(room.gm, "Say it from now on")
    await room.type(form, "束縛 3ラウンド")
    assert [one.ailments for one in await goblins(room)] == [[], ["held"], []]
    assert (await room.fighter("Lina")).spell("Frost").does == "held for 3 rounds"
    assert (await room.fighter("Lina")).spell("Frost").resist == "mental-resistance"


async def test_the_gm_gives_a_condition_and_takes_it_off(room):
    await lina_and_three_goblins(room)
    await room.as_gm("gm effect", fighter="Lina", condition="silenced", rounds=2)
    assert "silenced" in room.tracker.text
    refused = await room.slash(room.ann, "cast", spell="Energy Bolt", target="Goblin 1")
    assert "Lina is silenced" in refused.text
    await room.as_gm("gm effect", fighter="Lina", condition="silenced", rounds=0)
    assert (await room.fighter("Lina")).effects == []


async def test_the_gm_adds_spells_and_a_bad_power_is_refused_with_an_example(room):
    await lina_and_three_goblins(room)
    await room.as_gm("gm set", fighter="Lina", name="spells", value="Lightning, Fire Weapon")
    assert (await room.fighter("Lina")).spell("fire-weapon").cost == 10
    refused = await room.slash(
        room.gm, "gm set", fighter="Lina", name="spell.Frost.does", value="freeze 3"
    )
    assert "“freeze 3” cannot be read" in refused.text
    assert "`damage 1D6" in refused.text


async def test_a_closed_npcs_prompt_tells_nothing_of_its_spells(room):
    await room.as_gm("encounter start", system="sword-world")
    await room.slash(room.ann, "encounter join", character="Lina", stats=SHEET["en-US"])
    await room.as_gm("gm add", template="goblin-shaman")
    room.dice.load(6, 6, 1, 1)
    await room.as_gm("initiative")
    assert not any("spell" in label or "Bolt" in label for label in (await room.prompt()).labels)
    await room.press(room.gm, "Fire Bolt → Lina", await room.slash(room.gm, "cast"))
    assert (await goblins(room))[0].plan.means == "fire-bolt"


async def test_two_effects_with_no_name_stand_together(room):
    await lina_and_three_goblins(room)
    await room.as_gm("gm effect", fighter="Lina", does="attack -2 for 3R")
    await room.as_gm("gm effect", fighter="Lina", does="回避ー1、沈黙 2ラウンド")
    lina = await room.fighter("Lina")
    assert [(one.modifiers, one.rounds) for one in lina.effects] == [
        ({"attack": -2}, 3),
        ({"evasion": -1}, 2),
    ]
    assert lina.ailments == ["silenced"]
    refused = await room.slash(room.gm, "gm effect", fighter="Lina", does="ダメージ たくさん")
    assert "“ダメージ たくさん”" in refused.text


async def test_joining_names_a_spell_that_is_not_known(room):
    await lina_and_three_goblins(room)
    assert "Gyoji does not know Frost," in room.transcript


async def test_a_power_is_named_with_its_points(room):
    await room.as_gm("encounter start", system="runequest")
    await room.slash(
        room.ann, "encounter join", character="Mira", stats="POW 15 spells: Protection 3"
    )
    await room.as_gm("gm effect", fighter="Mira", name="Bladesharp 2")
    (effect,) = (await room.fighter("Mira")).effects
    assert effect.modifiers == {"shortsword.attack": 2 * 5, "shortsword.damage": 2}
    room.dice.load(30)
    await room.slash(room.ann, "cast", spell="Protection 2", target="Mira")
    assert (await room.fighter("Mira")).effects[-1].strength == 2
