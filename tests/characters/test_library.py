"""`/character` through Discord."""

import pytest

from bot.local.records import Upload
from bot.storage.library import Character
from bot.table.state import Actor
from tests.characters.samples import CCFOLIA, TEXT
from tests.support.rooms import Room

PATROL = "game: runequest\ngroup: Patrol\nname: Scout\ncount: 3\ntemplate: trollkin\nname: Chief\nSTR 20 SIZ 22 heavy mace 60"


async def paste(room, user, text, **options):
    return await room.type(await room.slash(user, "character import", **options), text)


async def exported(room, user, **options):
    return (await room.slash(user, "character export", **options)).message.files[0].data.decode()


def form_text(reply):
    return reply.modal["components"][0]["component"]["value"]


@pytest.fixture
async def seated(room):
    await room.start("runequest")
    await paste(room, room.ann, TEXT)
    await room.slash(room.ann, "encounter join")
    return room


async def test_from_a_file_to_the_first_attack_in_three_commands(room):
    await room.start("runequest")
    await room.as_gm("initiative")
    report = await room.slash(
        room.ann, "character import", file=Upload("mira.json", CCFOLIA.encode("cp932"))
    )
    assert report.is_private
    assert "**Read:** STR 14, CON 15" in report.text
    assert "default:** INT, POW, APP" in report.text
    await room.slash(room.ann, "encounter join")
    await room.press(room.gm, "Agree")
    await room.slash(room.ann, "attack", target="Troll")
    assert "✓ **ミラ** → Troll, broadsword" in (await room.prompt()).text


async def test_a_library_is_its_owners_alone_and_deleting_asks_first(room):
    await room.slash(room.ann, "character new", system="sword-world", template="Bree", name="Kit")
    (handle,) = (await room.suggest(room.ann, "character show", "name")).values()
    assert await room.suggest(room.ben, "character show", "name") == {}
    for command in ("show", "export", "edit", "delete"):
        assert (
            "library is empty"
            in (await room.slash(room.ben, f"character {command}", name=handle)).text
        )
    asked = await room.slash(room.ann, "character delete", name="kit")
    assert "Thief **3**" in (await room.slash(room.ann, "character show")).text
    await room.press(room.ann, "Delete", asked)
    assert "library is empty" in (await room.slash(room.ann, "character list")).text


async def test_a_refused_form_saves_nothing_and_comes_back_as_it_was_typed(room):
    form = await room.slash(room.ann, "character new", system="runequest")
    assert "name: Ann\nSTR: 10\n" in form_text(form)
    typed = "name: Ann\n\nSTR: 1000"
    refused = await room.type(form, typed)
    assert refused.text.startswith("Line 3: “1000”")
    assert "library is empty" in (await room.slash(room.ann, "character list")).text
    again = await room.press(room.ann, "Fix it", refused)
    assert form_text(again) == typed
    assert "Saved **Ann**" in (await room.type(again, typed.replace("1000", "17"))).text


async def test_editing_one_value_the_name_and_the_whole_sheet(room):
    await paste(room, room.ann, TEXT, system="runequest")
    await room.slash(room.ann, "character edit", field="str", value="１８")
    await room.slash(room.ann, "character edit", field="name", value="Mira")
    assert (
        "no value called"
        in (await room.slash(room.ann, "character edit", field="luck", value="3")).text
    )
    form = await room.slash(room.ann, "character edit")
    await room.type(form, form_text(form) + "climb 30")
    assert (await room.slash(room.ann, "character list")).text == "Mira · RuneQuest"
    assert {"STR: 18", "Climb: 30"} <= set((await exported(room, room.ann)).splitlines())


async def test_importing_again_updates_the_seated_sheet_and_keeps_wounds_and_maiming(seated):
    room = seated
    await room.as_gm("gm damage", fighter="ミラ", amount=2, location="chest")
    await room.as_gm("gm set", fighter="ミラ", name="DEX", value="15")
    await paste(room, room.ann, TEXT.replace("STR 14", "STR 16").replace("視力 55", "climb 20"))
    mira = await room.fighter("ミラ")
    assert (mira.strength, mira.dexterity, mira.hp, set(mira.skills)) == (
        16,
        15,
        11,
        {"dodge", "climb"},
    )
    assert "STR: 14 → **16**" in room.transcript


async def test_in_a_fight_a_changed_sheet_needs_the_gms_press(seated):
    room = seated
    await room.as_gm("initiative")
    await room.slash(room.ann, "character edit", field="broadsword", value="99")
    assert room.channel.public[-1].pings == (room.gm.id,)
    await room.as_gm("gm next", fighter="Troll")
    for user in (room.ann, room.ben):
        assert "Only the GM" in (await room.press(user, "Agree")).text
    assert (await room.fighter("ミラ")).weapon("broadsword").attack == 65
    await room.press(room.gm, "Agree")
    assert (await room.fighter("ミラ")).weapon("broadsword").attack == 99


async def test_saving_keeps_growth_and_lasting_injury_and_loading_takes_it_to_another_table(seated):
    room, other = seated, Room(seated.world)
    await other.start("runequest")
    await other.slash(room.ann, "encounter join")
    await room.as_gm("gm set", fighter="ミラ", name="dodge", value="50")
    await room.as_gm("gm set", fighter="ミラ", name="left-arm.severed", value="on")
    await room.slash(room.ann, "character save")
    await other.slash(room.ann, "character load")
    mira = await other.fighter("ミラ")
    assert (mira.skill("dodge"), mira.conditions) == (50, ["severed"])


async def test_a_gm_prepares_a_group_in_private_and_adds_it_whole(room):
    await room.start("runequest", sample=False)
    assert (await paste(room, room.gm, PATROL)).is_private
    text = await exported(room, room.gm)
    await paste(room, room.gm, text)
    assert await exported(room, room.gm) == text
    await room.as_gm("gm add", template="patrol")
    assert [(each.name, each.hp, each.pc) for each in await room.encounter()] == [
        ("Scout 1", 10, False),
        ("Scout 2", 10, False),
        ("Scout 3", 10, False),
        ("Chief", 16, False),
    ]


async def test_the_palette_is_suggested_and_its_names_come_from_the_sheet(seated):
    room, long_line = seated, "1d1+{hp} " + "x" * 120
    await paste(
        room,
        room.ann,
        f"{TEXT}[palette]\n1d100<={{STR}}*5 lift\n//a={{b}}+1\n//b＝｛a｝\n//c=2\n{long_line}",
    )
    await room.as_gm("gm damage", fighter="ミラ", amount=3)
    lift, long = (await room.suggest(room.ann, "roll", "expression")).values()
    assert list(await room.suggest(room.ann, "roll", "expression", "1d100")) == ["1d100", lift]

    async def rolled(expression):
        return (await room.slash(room.ann, "roll", expression=expression)).text

    assert "1D100<=70" in await rolled(lift)
    assert (await rolled(long)).startswith("**11**")
    assert (await rolled("1d1+｛c｝+{回避} {name}")).startswith("**48** ミラ")
    assert "“a” is defined by way of itself" in await rolled("1d6+{a}")
    assert "nothing called “luck”" in await rolled("1d6+{luck}")


async def test_a_library_holds_two_hundred_and_a_failed_import_changes_nothing(room):
    def many(start, stop):
        return Upload(
            "many.txt", "".join(f"name: N{n}\nStrength 9\n" for n in range(start, stop)).encode()
        )

    await room.world.bot.services.library.save(
        Actor(room.ann.id, 1, 1, 1, "en"), [Character("sword-world", f"N{n}") for n in range(199)]
    )
    assert (
        "at most 200"
        in (
            await room.slash(
                room.ann, "character import", file=many(198, 201), system="sword-world"
            )
        ).text
    )
    assert "Strength: 9" not in await exported(room, room.ann, name="N198")
    assert (
        "Saved **N199**"
        in (
            await room.slash(
                room.ann, "character import", file=many(198, 200), system="sword-world"
            )
        ).text
    )


async def test_with_no_table_checks_come_from_the_library(room):
    await paste(room, room.ann, TEXT, system="runequest")
    room.dice.load(45, 66)
    assert "**45** against 45: success" in (await room.slash(room.ann, "check", skill="dodge")).text
    assert "**66** against 65: failure" in (await room.slash(room.ann, "attack")).text
    assert "scan" in (await room.suggest(room.ann, "check", "skill")).values()
    assert await room.table() is None


async def test_a_sheet_pasted_over_the_form_keeps_its_name_and_may_be_loosely_written(room):
    form = await room.slash(room.ann, "character new", system="sword-world", name="リナ: 2")
    await room.type(form, "器用度：１８(+3)\n武器：ロングソード 14\n2d6+{ファイター} 命中")
    lines = (await exported(room, room.ann)).splitlines()
    assert {
        "name: リナ: 2",
        "Dexterity: 18",
        "weapon.ロングソード: 14",
        "2d6+{ファイター} 命中",
    } <= set(lines)


async def test_a_seated_character_is_not_renamed_and_a_change_can_be_declined(seated):
    room = seated
    assert (
        "is seated"
        in (await room.slash(room.ann, "character edit", field="name", value="Mira")).text
    )
    await room.as_gm("initiative")
    await room.slash(room.ann, "character edit", field="STR", value="18")
    assert (await room.press(room.ben, "Decline")).is_private
    assert (await room.press(room.gm, "Decline")).message.labels == []
    assert (await room.fighter("ミラ")).strength == 14


async def test_a_weapon_that_is_imported_no_more_goes_though_others_have_its_word(room):
    sheet = "game: GURPS\nname: Brand\nST 12\nweapon.Mace 12\n"
    await room.start("gurps")
    await paste(room, room.ann, sheet + "weapon.shield 11")
    await room.slash(room.ann, "encounter join", character="Brand")
    assert len((await room.fighter("Brand")).weapons) == 2
    await paste(room, room.ann, sheet)
    assert [weapon.name for weapon in (await room.fighter("Brand")).weapons] == ["Mace"]
