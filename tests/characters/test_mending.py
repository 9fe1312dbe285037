"""The account of an import, and what people type to change a value."""

import io
import os
import zipfile

import pytest

from bot.local.records import Upload
from tests.characters.samples import UDONARIUM
from tests.characters.test_library import form_text, paste

FLAWED = """game: Sword World
name: Rowan
Dexterity 14 Strength 150 Fighter 3
Luck of the road 7
Weapons: Broadsword 14, Dagger 5
Notes: Owes 40 to the guild."""


async def saved(room, user):
    return (await room.world.bot.services.library.characters(user.id))[0]


async def test_bad_lines_are_all_named_and_can_be_mended_without_the_rest(room):
    account = await paste(room, room.ann, FLAWED)
    assert "Line 3: `Strength 150` “150” must be a whole number from 1 to 99." in account.text
    assert "Line 4: `Luck of the road 7` Write a value like `Dexterity 15`" in account.text
    assert (await saved(room, room.ann)).values["fighter"] == "3"
    form = await room.press(room.ann, "Mend", account)
    assert form_text(form) == "Strength 150\nLuck of the road 7"
    account = await room.type(form, "Strength 15\nnote: Luck of the road 7")
    assert "Not read" not in account.text
    rowan = await saved(room, room.ann)
    assert rowan.values.items() >= {"strength": "15", "fighter": "3", "weapon.dagger": "5"}.items()
    assert rowan.notes == ["Notes: Owes 40 to the guild.", "Luck of the road 7"]


async def test_the_weapon_in_hand_is_asked_for_and_then_exported(room):
    account = await paste(room, room.ann, FLAWED.replace("150", "15"))
    assert "Which weapon is in hand?" in account.text
    await room.press(room.ann, "dagger", account)
    export = (await room.slash(room.ann, "character export")).message.files[0].data.decode()
    assert "in hand: dagger" in export
    assert "Which weapon" not in (await paste(room, room.ann, export)).text
    await room.start("sword-world", sample=False, ann="Rowan")
    assert (await room.fighter("Rowan")).weapon(None).name == "dagger"


async def test_a_long_sheet_is_shown_whole_and_a_long_account_comes_as_a_file(room):
    names = [f"Lore of the {first}{second} realm" for first in "ABCDEFG" for second in "abcdefghij"]
    skills = "\n".join(f"{name} {number}" for number, name in enumerate(names, 1))
    await paste(room, room.ann, f"game: RuneQuest\nname: Sage\nSTR 9\nSkills:\n{skills}")
    before = len(room.channel.messages)
    await room.slash(room.ann, "character show")
    shown = "".join(each.text for each in list(room.channel.messages.values())[before:])
    assert "Lore of the Gj realm **70**" in shown
    account = await paste(
        room,
        room.ann,
        "game: RuneQuest\nname: Odd\nSTR 9\n" + "\n".join(f"oddity {n}" for n in range(60)),
    )
    assert "oddity 59" in account.message.files[0].data.decode()
    assert "Mend" in account.message.labels


@pytest.mark.parametrize(
    ("typed", "value"), [("+4", "89"), ("－５", "80"), ("+=4", "89"), ("4", "4")]
)
async def test_a_sign_changes_a_value_that_cannot_be_negative(room, typed, value):
    await paste(room, room.ann, "game: RQ3\nname: Ann\nbastard sword 85")
    await room.slash(room.ann, "character edit", field="バスタードソード", value=typed)
    assert (await saved(room, room.ann)).values["bastard-sword"] == value


async def test_a_value_that_can_be_negative_is_changed_only_by_plus_equals(room):
    await room.start("sword-world", sample=False, ann="Aldo")
    for name, typed, attribute, value in (
        ("evasion-modifier", "-1", "evasion_modifier", -1),
        ("evasion-modifier", "+3", "evasion_modifier", 3),
        ("evasion-modifier", "-=1", "evasion_modifier", 2),
        ("筋力", "+3", "strength", 20),
        ("精神点", "-2", "mp", 10),
    ):
        await room.as_gm("gm set", fighter="Aldo", name=name, value=typed)
        assert getattr(await room.fighter("Aldo"), attribute) == value


async def test_a_word_is_not_found_in_the_middle_of_another(room):
    await room.start("runequest", sample=False, ann="Ari")
    refused = await room.slash(room.gm, "gm damage", fighter="Ari", amount=2, type="MP")
    assert "is not one of" in refused.text
    await room.as_gm("gm damage", fighter="Ar", amount=1, type="imp")
    assert "POW" in (await room.slash(room.ann, "check", skill="POW*5")).text


async def test_a_palette_names_derived_figures_and_changes_its_fighter(room):
    await room.start("sword-world", sample=False, ann="Aldo")
    room.dice.load(3, 4)
    rolled = await room.slash(room.ann, "roll", expression="命中 2d+{冒険者レベル}+{器用度B}")
    assert rolled.text.startswith("**12** 命中")
    await room.as_gm("gm add", template="goblin")
    await room.as_gm("initiative")
    await room.slash(room.ann, "roll", expression=":MP-2")
    assert (await room.fighter("Aldo")).mp == 10
    assert "Agree" in (await room.slash(room.ann, "roll", expression=":MP+2")).message.labels
    assert "1 to 10" in (await room.slash(room.ann, "roll", expression=":MP-11")).text
    assert "`:MP-2`" in (await room.slash(room.ann, "roll", expression=":MP-1d6")).text


async def test_a_groups_template_is_the_librarys_own_before_a_ready_made_one(room):
    await paste(room, room.gm, "game: Sword World\nname: Goblin\nlevel 2 life-points 33")
    await paste(room, room.gm, "game: Sword World\ngroup: Band\nname: Boss\ntemplate: Goblin")
    assert (await saved(room, room.gm)).members[0].values["life-points"] == "33"


async def test_a_zip_may_hold_a_portrait_that_is_larger_than_any_sheet(room):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("data.xml", UDONARIUM)
        archive.writestr("portrait.png", os.urandom(2_100_000))
    file = Upload("piece.zip", data.getvalue())
    assert (
        "ミラ"
        in (await room.slash(room.ann, "character import", file=file, system="runequest")).text
    )


async def test_a_roll_with_no_die_is_not_posted(room):
    reply = await room.slash(room.ann, "roll", expression="6 goblins")
    assert reply.is_private
    assert not (await room.slash(room.ann, "roll", expression="C(1+2)")).is_private


async def test_a_list_with_its_figures_first_gives_each_to_its_own_word(room):
    await paste(room, room.gm, "game: RuneQuest\nname: Mira\n13 STR, 14 CON\n30 arrows, 2 bolts")
    values = (await saved(room, room.gm)).values
    assert (values["str"], values["con"], values["counter.arrows"]) == ("13", "14", "30")
