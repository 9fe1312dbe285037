"""The picture of the field: what each game puts in it, what it keeps back, and how it is laid out."""

import string
from copy import deepcopy
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.game import Game
from bot.i18n import LANGUAGES
from bot.pictures.canvas import WIDTH, Canvas, can_write
from bot.pictures.field import draw_field
from bot.pictures.field_arrows import draw_arrows
from bot.pictures.field_layout import FieldLayout
from bot.pictures.field_plan import Aim, Arrow, Band, Field, Gap, Token, Zone, letter
from bot.ui.field import field_card, tokens_of
from bot.ui.text import MESSAGE_LIMIT
from bot.ui.view import View
from rules import SeededDice
from rules.beast_bind.gm_commands import Place
from rules.engine.fighters import Health
from rules.engine.gm_commands import Damage, Edit
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Add, Next
from rules.gurps.lanes import engage
from rules.runequest.attack.declare import Attack
from rules.sword_world.fighter import Plan
from rules.two_action.fronts import SetContact
from tests.beast_bind.cast import Scuffle
from tests.gurps.field import foe, skirmish
from tests.runequest.arena import ARI, FOE, Arena
from tests.support.bench import GAMES, Bench
from tests.support.random_play import sample_bench
from tests.two_action.skirmish import A, B, Skirmish


def view_of(bench, language="en", *, is_gm=False):
    return View(GAMES.words(bench.system, language), bench.encounter, is_gm)


def card_of(bench, language="en", *, is_gm=False):
    return field_card(bench.game, view_of(bench, language, is_gm=is_gm))


def field_of(bench, **viewer):
    return bench.game.field(view_of(bench, **viewer))


def zones_of(bench):
    zones = field_of(bench).zones
    return [(zone.title, [bench[key].name for key in zone.fighters]) for zone in zones]


def played(bench, steps):
    dice = SeededDice(3)
    for _ in range(steps):
        bench.play(Next(), dice)
    return bench


def crowd(system, names, sides=("party", "foes")):
    bench = Bench(system)
    plain = bench[bench.add(names[0], template="fighter", side=sides[0])]
    others = [deepcopy(plain) for _ in names[1:]]
    for index, fighter in enumerate(others, 1):
        fighter.name, fighter.side = names[index], sides[index * len(sides) // len(names)]
    return bench.do(Add(others))


# What each game supplies


def test_gurps_has_four_lanes_with_the_fronts_in_the_middle():
    bench, kai, orc, *_ = skirmish()
    engage(bench.encounter, bench[kai], bench[orc])
    assert zones_of(bench) == [
        ("Their back", []),
        ("Their front", ["Orc"]),
        ("Our front", ["Kai"]),
        ("Our back", ["Mia"]),
    ]
    assert card_of(bench).text.splitlines()[1:8] == [
        "-# A Their back",
        "**B Their front**",
        "`2` Orc · unhurt",
        "**C Our front**",
        "`1` Kai · unhurt → `2`",
        "**D Our back**",
        "`3` Mia · unhurt",
    ]


def test_two_action_has_each_units_rows_and_bridges_only_those_in_contact():
    bench = Skirmish()
    archer, runaway = bench.foe("row=rear"), bench.foe()
    bench.do(Edit(archer, "unit", "2"))
    bench[runaway].fled, bench[archer].line = True, A
    assert zones_of(bench) == [
        ("Foes 1, rear", []),
        ("Foes 1, front", ["Orc"]),
        ("Foes 2, rear", ["Extra 3"]),
        ("Foes 2, front", []),
        ("Party, front", ["Aya"]),
        ("Party, rear", []),
        ("Fled", ["Extra 4"]),
    ]
    assert field_of(bench).arrows == [Arrow(archer, A, Aim.RANGED)]
    assert field_of(bench).contacts is None
    before = card_of(bench)
    bench.do(SetContact(A, archer, touching=False))
    ((ours, theirs),) = field_of(bench).contacts
    assert (ours.fighters, theirs.fighters) == ((A,), (B,))
    assert "Not in contact: party and foes 2" in card_of(bench).text
    assert card_of(bench).attachment.data != before.attachment.data


def test_beast_bind_has_a_box_for_each_group_and_the_distant_beyond_a_line():
    bench = Scuffle()
    bench.pc("Rin", 9)
    bench.npc("Ghoul", 8)
    bench.pc("Ken", 7, apart=True)
    bench.npc("Bat", 6, apart=True)
    bench.do(Place(bench.npc("Sniper", 5), distant=True))
    assert zones_of(bench) == [
        ("Group 3", ["Bat"]),
        ("Group 1", ["Rin", "Ghoul"]),
        ("Group 2", ["Ken"]),
        ("Group 4, out of sight", ["Sniper"]),
    ]
    gaps = [band.gap for band in field_of(bench).bands[1:]]
    assert gaps == [Gap.DISTANCE, Gap.DISTANCE, Gap.OUT_OF_SIGHT]


def test_runequest_shows_declared_blows_closing_in_and_the_last_foe():
    arena = Arena().begin().do(Attack(FOE, ARI))
    assert field_of(arena).arrows == [Arrow(FOE, ARI, Aim.MELEE)]
    arena.ari.last_target = FOE
    arena.foe.closed_on[ARI] = 3
    assert "`1` Ari · unhurt ▷ `2`" in card_of(arena).text
    assert "`2` Foe · unhurt ↠ `1`\n" in card_of(arena).text


def test_a_closed_npcs_shot_is_a_plain_attack_until_its_weapon_is_told():
    arena = Arena(foe="sling 50").begin().do(Attack(FOE, ARI, weapon="sling"))
    assert field_of(arena, is_gm=True).arrows == [Arrow(FOE, ARI, Aim.RANGED)]
    assert field_of(arena).arrows == [Arrow(FOE, ARI, Aim.MELEE)]


def test_sword_world_shows_each_target_of_a_blow_or_a_spell():
    bench = crowd("sword-world", ["Aldo", "Cora", "Ogre", "Imp"])
    bench["#1"].plan = Plan("attack", "#3")
    bench["#2"].plan = Plan("cast", "#3", targets=["#3", "#4"])
    bench["#3"].plan = Plan("rouse", "#4")
    assert field_of(bench).arrows == [
        Arrow("#1", "#3", Aim.MELEE),
        Arrow("#2", "#3", Aim.RANGED),
        Arrow("#2", "#4", Aim.RANGED),
    ]


def test_a_game_that_supplies_nothing_gets_its_sides_with_the_party_at_the_bottom():
    bench = crowd("gurps", list("ABCDEFG"), ["foes", "party", *"vwxyz"])
    zones = Game.field(bench.game, view_of(bench)).zones
    assert [(zone.title, len(zone.fighters)) for zone in zones] == [
        ("Foes", 1),
        ("V", 1),
        ("W", 1),
        ("Other sides", 3),
        ("Party", 1),
    ]


# Secrets


@pytest.mark.parametrize("side", ["foes", "lurkers"])
@pytest.mark.parametrize("system", GAMES)
def test_a_hidden_npc_leaves_no_trace(system, side):
    def table(*, has_lurker):
        bench = Bench(system)
        if has_lurker:
            bench.do(Show(bench.add("Lurker", template="fighter", side=side), Visibility.HIDDEN))
        bench.add("アリ", template="fighter", pc=True)
        bench.add("オーク", template="fighter")
        return bench

    haunted, plain = table(has_lurker=True), table(has_lurker=False)
    assert card_of(haunted) == card_of(plain)
    for_gm = card_of(haunted, is_gm=True)
    assert for_gm.attachment.data != card_of(plain, is_gm=True).attachment.data
    assert "`1` アリ" in for_gm.text
    assert "`3` Lurker · unhurt, hidden" in for_gm.text


def test_no_arrow_leads_to_or_from_a_hidden_npc():
    bench, kai, _, _, lurker = skirmish(foe("Lurker"))
    bench.do(Show(lurker, Visibility.HIDDEN))
    before = card_of(bench)
    bench[kai].bout.target, bench[lurker].bout.target = lurker, kai
    assert card_of(bench) == before


def test_a_hidden_unit_leaves_no_trace_in_the_picture():
    haunted, plain = Skirmish(), Skirmish()
    lurker = haunted.foe()
    haunted.do(Edit(lurker, "unit", "2")).do(Show(lurker, Visibility.HIDDEN))
    haunted.do(SetContact(A, lurker, touching=False))
    assert card_of(haunted) == card_of(plain)
    haunted.do(Edit(haunted.add("Late", "hp 9"), "unit", "3"))
    plain.do(Edit(plain.add("Late", "hp 9"), "unit", "2"))
    assert card_of(haunted).attachment.data == card_of(plain).attachment.data


@pytest.mark.parametrize("system", GAMES)
def test_a_closed_npc_shows_no_more_than_its_health_word(system):
    def hurt(amount):
        bench = crowd(system, ["Ari", "Orc"])
        bench.play(Damage("#2", amount), SeededDice(1))
        assert bench["#2"].health is Health.HURT
        return bench

    grazed, cut = hurt(1), hurt(2)
    assert card_of(grazed) == card_of(cut)
    for bench in (grazed, cut):
        bench.do(Show("#2", Visibility.NUMBERS))
    assert card_of(grazed).attachment.data != card_of(cut).attachment.data


# The legend


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", GAMES)
def test_in_mid_fight_everyone_is_in_the_legend_and_the_alt_text_once(system, language):
    bench = played(sample_bench(system), 9)
    card = card_of(bench, language)
    for number, fighter in enumerate(bench.encounter, 1):
        assert card.text.count(f"`{number}` {fighter.name}") == 1
        assert f" {fighter.name}" in card.attachment.description
    assert "field-" not in card.text + card.attachment.description


def test_a_crowd_of_numbered_npcs_is_told_in_runs():
    names = ["Ari", "Ari 2", *(f"Orc {number}" for number in (*range(1, 49), *range(51, 101)))]
    card = card_of(crowd("sword-world", names, ["foes"]))
    assert "`1` Ari `2` Ari 2 `3–50` Orc 1–48 `51–100` Orc 51–100" in card.text
    assert card.attachment.description.endswith("A Foes: 100 unhurt.")


def test_names_that_no_message_could_hold_go_in_a_file():
    names = [f"{'ながいなまえ' * 8}{letter(index)}" for index in range(100)]
    card = card_of(crowd("gurps", names), "ja")
    assert len(card.text) <= MESSAGE_LIMIT
    assert card.text.endswith("添付ファイルにあります。")
    listed = card.more_attachments[0].data.decode()
    assert all(f"{number}番 {name}、" in listed for number, name in enumerate(names, 1))


def test_users_text_is_inert():
    text = card_of(crowd("runequest", ["**A** @everyone", "[b](c)"], ["_x_", "<@1>"])).text
    assert not [live for live in ("**A** ", "@everyone", "[b](", "_x_", "<@1>") if live in text]


# The drawing


def in_grey_on_a_phone(png):
    image = Image.open(BytesIO(png)).convert("L")
    return image.resize((360, 360 * image.height // image.width), Image.Resampling.BOX)


def differ_at_a_glance(pngs):
    pairs = combinations(map(in_grey_on_a_phone, pngs), 2)
    return all(sum(ImageChops.difference(*pair).histogram()[64:]) > 10 for pair in pairs)


def test_every_state_and_side_of_a_token_looks_different_without_colour():
    field, token = Field([Band([[Zone("", ("#1",))]])]), Token(1, "", 1, Health.UNHURT)
    tokens = [
        *(token._replace(health=health) for health in Health),
        *(token._replace(side=side) for side in (0, 2, 3)),
        token._replace(is_hidden=True),
    ]
    assert differ_at_a_glance(draw_field(field, {"#1": one}) for one in tokens)


def test_every_kind_of_arrow_and_of_gap_looks_different_without_colour():
    tokens = {f"#{n}": Token(n, "", n - 1, Health.UNHURT) for n in (1, 2)}

    def picture(aim=Aim.MELEE, gap=Gap.CONTACT):
        bands = [Band([[Zone(key, (key,))]], gap) for key in ("#2", "#1")]
        return draw_field(Field(bands, [Arrow("#1", "#2", aim)]), tokens)

    assert differ_at_a_glance(picture(aim=aim) for aim in Aim)
    assert differ_at_a_glance(picture(gap=gap) for gap in Gap)


@pytest.mark.parametrize(("count", "sides"), [(2, 2), (9, 3), (24, 5), (24, 24), (50, 2), (100, 2), (100, 100)])  # fmt: skip
@pytest.mark.parametrize("system", ["gurps", "two-action"])
def test_tokens_keep_to_their_zones_and_clear_of_each_other(system, count, sides):
    view = view_of(crowd(system, [f"N {n}" for n in range(count)], [*map(str, range(sides))]))
    layout = FieldLayout(GAMES[system].field(view), tokens_of(view))
    radius, panels = layout.size.radius, {panel.zone: panel for panel in layout.panels}
    assert len(layout.places) == count
    for key, place in layout.places.items():
        zone, centre, size = panels[place.zone]
        assert key in zone.fighters
        assert abs((place.centre - centre).real) + radius <= size.real / 2
        assert abs((place.centre - centre).imag) + radius <= size.imag / 2
        assert 0 < place.centre.real < WIDTH
    pairs = combinations(layout.places.values(), 2)
    assert min(abs(one.centre - other.centre) for one, other in pairs) > 2.4 * radius
    assert sides > 5 or layout.height < 2 * WIDTH


def test_an_arrow_goes_round_a_token_that_is_in_its_way():
    tokens = {f"#{n}": Token(n, "", 0, Health.UNHURT) for n in (1, 2, 3)}
    field = Field([Band([[Zone(key, (key,)) for key in tokens]])], [Arrow("#3", "#1")])
    layout = FieldLayout(field, tokens)
    canvas = Canvas(layout.height)
    assert draw_arrows(canvas, layout, field.arrows) == []
    image = Image.open(BytesIO(canvas.png())).convert("L").resize((WIDTH, round(layout.height)))
    between, radius = layout.places["#2"].centre, layout.size.radius
    row = [image.getpixel((x, round(between.imag))) for x in range(WIDTH)]
    inked = [x for x, shade in enumerate(row) if shade < 128]
    assert inked
    assert all(abs(x - between.real) > radius for x in inked)


def test_in_a_crowd_a_tag_names_the_target():
    bench = crowd("gurps", [f"N {n}" for n in range(30)])
    pictures = set()
    for target in ("#29", "#30"):
        bench["#1"].bout.target = target
        pictures.add(card_of(bench).attachment.data)
    assert len(pictures) == 2


def test_only_what_the_font_has_is_written():
    def written(text):
        canvas = Canvas(40)
        canvas.write(20 + 20j, text, 27)
        return canvas.png()

    missing = written("あ")
    assert not can_write("あ")
    assert missing not in map(written, string.punctuation)
    one, other = (crowd("gurps", names) for names in (["アリ", "ベア"], ["カイ", "Zoë"]))
    assert card_of(one).attachment.data == card_of(other).attachment.data


# At the table


async def test_the_field_is_private_until_shown_and_then_is_the_players_view(room):
    await room.start("gurps", ann="Kai")
    await room.as_gm("gm show", fighter="Shaman", how="hidden")
    for_gm, for_ann = await room.slash(room.gm, "field"), await room.slash(room.ann, "field")
    assert for_gm.is_private
    assert for_ann.is_private
    assert "Shaman" in for_gm.text
    assert "Shaman" not in for_ann.text
    (picture,) = for_ann.message.files
    assert "Kai" in picture.description

    await room.press(room.gm, "players’ view", for_gm)
    pressed = room.channel.public[-1]
    typed = (await room.slash(room.gm, "field", public=True)).message
    assert pressed is not typed
    for message in (pressed, typed):
        assert (message.viewer, message.text) == (None, for_ann.text)
        assert [file.data for file in message.files] == [picture.data]

    await room.as_gm("gm show", fighter="Shaman", how="in-words")
    redrawn = await room.press(room.ann, "Redraw", for_ann)
    assert redrawn.is_private
    assert "Shaman" in redrawn.text
    assert redrawn.message.files[-1].data != picture.data


async def test_a_field_with_only_the_hidden_on_it_is_as_empty_as_any(room):
    await room.start("runequest", sample=False)
    empty = await room.slash(room.ann, "field", public=True)
    assert empty.is_private
    assert "nobody on the field" in empty.text
    await room.as_gm("gm add", template="troll")
    await room.as_gm("gm show", fighter="Troll", how="hidden")
    assert (await room.slash(room.ann, "field")).text == empty.text
