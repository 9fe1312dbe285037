"""`/book`, and a table that plays by one."""

from sqlalchemy import delete

from bot.local.records import Upload, User
from bot.storage.documents import encode
from bot.storage.schema import books
from tests.books.test_reading import BOOK
from tests.support.rooms import Room


async def offered(room, text, user=None, **options):
    return await room.slash(
        user or room.gm, "book import", file=Upload("book.txt", text.encode()), **options
    )


async def with_the_book(room, text=BOOK):
    await room.start("sword-world", sample=False, ann="Aldo")
    await room.press(room.gm, "Play by", await offered(room, text))


async def test_an_import_shows_what_will_change_and_is_one_action_that_can_be_undone(room):
    await room.start("sword-world", ann="Aldo")
    await room.as_gm("initiative")
    waiting = (await room.table()).prompt_id
    preview = await room.type(await room.slash(room.gm, "book import"), BOOK)
    assert "New, **monster** (1): Bog hag" in preview.text
    assert (await room.encounter()).settings.book is None
    await room.press(room.gm, "Play by", preview)
    settings = (await room.encounter()).settings
    assert (settings.lethal, settings.stances["heavy"].strike) == (True, 4)
    assert (await room.table()).prompt_id == waiting
    await room.as_gm("book reset")
    assert (await room.encounter()).settings == type(settings)()
    await room.as_gm("gm undo")
    assert "Coven" in (await room.slash(room.gm, "book show")).text


async def test_a_faulty_book_changes_nothing(room):
    await with_the_book(room)
    before = await room.version()
    refused = await offered(room, BOOK.replace("1-4: Mist", "1-3: Mist").replace("lethal", "fatal"))
    assert "2 faults" in refused.text
    assert "has no row for 4" in refused.text
    assert (refused.message.controls, await room.version()) == ([], before)


async def test_players_draw_on_its_powers_and_gear_and_never_see_its_monsters(room):
    await with_the_book(room)
    stats = 'sorcerer 2 Eel spear 13 armour="Reed coat" spells: Frost'
    await room.slash(room.ben, "encounter join", character="Wren", stats=stats)
    wren = await room.fighter("Wren")
    assert (wren.weapon("Eel spear").key, wren.weapon("Eel spear").critical) == (13, 9)
    assert (wren.armour_key, wren.spell("Frost").cost) == (4, 8)
    assert "Bog hag" not in await room.suggest(room.ann, "gm add", "template")
    for command in ("book show", "book export", "book reset"):
        assert "hag" not in (reply := await room.slash(room.ann, command)).text
        assert not reply.message.files
    await room.as_gm("gm add", template="Coven")
    assert [one.name for one in await room.encounter()][2:] == ["Bog hag 1", "Bog hag 2", "Bog hag 3", "Wolf 1", "Wolf 2"]  # fmt: skip
    await room.as_gm("gm effect", fighter="Wolf 1", name="Mired")
    assert (await room.fighter("Wolf 1")).effects[0].modifiers == {"evasion": -2}


async def test_anyone_rolls_on_an_open_table_and_only_the_gm_on_a_secret_one(room):
    await with_the_book(room)
    room.dice.load(2, 1, 1)
    rolled = await room.slash(room.ben, "book roll", name="weather")
    assert (rolled.is_private, rolled.text) == (False, "**Weather** · 1D6 → **2**\nMist")
    assert list(await room.suggest(room.ben, "book roll", "name")) == ["Weather"]
    assert "Hail" not in (await room.slash(room.ben, "book roll", name="Storms")).text
    secret = await room.slash(room.gm, "book roll", name="Storms")
    assert (secret.is_private, secret.text.splitlines()[1]) == (True, "Hail")


async def test_a_lone_table_joins_the_book_and_a_large_book_makes_no_snapshot_larger(room):
    await with_the_book(room)
    size = len(encode(await room.encounter()))
    rows = "".join(f"{number}:{'long ' * 100}\n" for number in range(1, 101))
    await room.press(room.gm, "Play by", await offered(room, f"Omens\n1D100\n{rows}"))
    assert list(await room.suggest(room.ben, "book roll", "name")) == ["Weather", "Omens"]
    assert len(encode(await room.encounter())) == size


async def test_it_carries_over_to_the_next_table_and_travels_in_an_export(room, world):
    await with_the_book(room)
    export = (await room.slash(room.gm, "gm export")).message.files[0]
    await room.press(room.gm, "", await room.slash(room.gm, "encounter dismiss"))
    await room.start("sword-world", sample=False)
    await room.as_gm("gm add", template="Bog hag")
    async with world.bot.database.begin() as connection:  # As on another server.
        await connection.execute(delete(books))
    world.bot.services.books.forget()
    elsewhere = Room(world)
    await elsewhere.slash(elsewhere.gm, "gm import", file=Upload(export.name, export.data))
    await elsewhere.as_gm("gm add", template="Bog hag")


async def test_a_managers_book_is_the_default_for_new_tables_and_rolls_with_no_fight(room):
    manager = User("Manager", manages_server=True)
    assert not (await offered(room, BOOK, server=True)).message.controls
    await room.press(manager, "Play by", await offered(room, BOOK, manager, server=True))
    try:
        assert not (await room.slash(room.ann, "book roll", name="Weather")).is_private
        await room.start("sword-world", sample=False)
        assert (await room.encounter()).settings.lethal
    finally:
        await room.slash(manager, "book reset", server=True)
    assert await room.world.bot.services.books.defaults(room.channel.guild_id) == {}


async def test_an_effect_and_a_spell_that_the_gm_described_are_kept_with_one_press(room):
    await room.start("sword-world", sample=False)
    await room.slash(room.ann, "encounter join", character="Lina", stats="sorcerer 3 spells: Glow")
    await room.slash(room.ann, "cast", spell="Glow", target="Lina")
    told = await room.type(await room.press(room.gm, "from now on"), "attack +1 for 3 rounds")
    assert (await room.press(room.ann, "Keep in the book", told)).is_private
    await room.press(room.gm, "Keep in the book", told)
    told = await room.as_gm("gm effect", fighter="Lina", name="Soaked", does="evasion -1", rounds=2)
    await room.press(room.gm, "Keep in the book", told)
    text = (await room.slash(room.gm, "book export")).message.files[0].data.decode()
    assert "[spell Glow]\ndoes: attack +1 for 3 rounds" in text
    assert "[effect Soaked]\nrounds: 2\ndoes: evasion -1" in text


async def test_a_blank_spell_takes_the_books_figures_and_why_says_where_they_came_from(room):
    await room.start("sword-world", sample=False)
    await room.slash(room.ann, "encounter join", character="Lina", stats="sorcerer 3 spells: Mend")
    await room.press(
        room.gm, "Play by", await offered(room, "book: Marsh\n[spell Mend]\ndoes: armour +1")
    )
    room.dice.load(3, 4)
    told = await room.slash(room.ann, "cast", spell="Mend", target="Lina")
    assert (await room.fighter("Lina")).effects[0].modifiers == {"armour": 1}
    assert "from the table's book, Marsh" in (await room.press(room.ann, "Why", told)).text
