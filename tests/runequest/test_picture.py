"""The picture of the body."""

from io import BytesIO
from itertools import combinations
from statistics import median

import pytest
from PIL import Image, ImageChops

from bot.pictures.canvas import WIDTH
from bot.pictures.curves import heading
from cogs.runequest.body_layout import figure_of
from cogs.runequest.picture import draw_body
from rules.runequest.body.locations import Part, Plan, StuckWeapon
from tests.runequest.arena import Arena


def alike(count, kind, first=1):
    return "; ".join(f"{kind} {roll}x {roll} 1/5 {kind}" for roll in range(first, first + count))


OWN_BODIES = {
    "plant": "stalk 1-8 1/3 leg; trunk 9-17 2/5 chest; head 18-20 1/3",
    "hydra": f"tail 1-2 1/3; body 3-14 1/2; {alike(6, 'head', 15)}",
    "spider": f"{alike(8, 'leg')}; abdomen 9-13 1/3; chest 14-17 1/3; head 18-20 1/3",
    "demon": (
        f"{alike(4, 'arm')}; 右脚 5 1/3 脚; 左脚 6 1/3 脚; 右翼 7 1/4 翼; 左翼 8 1/4 翼; "
        "tail 9 1/3; chest 10-18 1/3; head 19-20 1/3"
    ),
    "all arms": alike(20, "arm"),
    "worm": alike(20, "chest"),
}
every_body = pytest.mark.parametrize("body", [*Plan, *OWN_BODIES])


def built_as(body):
    if body in OWN_BODIES:
        return Arena().set("own-body", OWN_BODIES[body]).ari
    return Arena(f"plan={body}").ari


def picture_of(fighter):
    image = Image.open(BytesIO(draw_body(fighter)))
    return image.resize((WIDTH, WIDTH * image.height // image.width)).convert("L")


def in_grey_on_a_phone(fighter):
    return picture_of(fighter).reduce(3)


def pixels_that_differ(one, other):
    return sum(ImageChops.difference(one, other).histogram()[64:])


@every_body
def test_each_label_points_to_its_own_location(body):
    """By halves: each picture wounds the locations whose index has one bit set."""
    ari = built_as(body)
    pieces = figure_of(ari).pieces
    assert pieces.keys() == ari.parts.keys()
    for bit in range(len(pieces).bit_length()):
        for index, part in enumerate(ari.parts.values(), 1):
            part.damage = 4 * part.hit_points if index >> bit & 1 else 0
        image = picture_of(ari)
        for location, (sketch, label) in pieces.items():
            around_the_spot = [sketch.spot + 10 * heading(angle) for angle in range(0, 360, 30)]
            for points in (around_the_spot, [label + 26j + x for x in range(-60, 20, 10)]):
                shade = median(image.getpixel((point.real, point.imag)) for point in points)
                assert (shade < 100) == bool(ari.parts[location].damage), location


@every_body
def test_labels_stay_on_the_paper_and_clear_of_each_other_and_of_the_wounds(body):
    """A label is 194 wide, and with its tabs and signs reaches 68 up and 65 down."""
    figure = figure_of(built_as(body))
    labels = [piece.label for piece in figure.pieces.values()]
    for label in labels:
        assert 97 <= label.real <= WIDTH - 97
        assert 68 <= label.imag <= figure.height - 65
        for sketch, _ in figure.pieces.values():
            assert abs((sketch.spot - label).real) > 110 or abs((sketch.spot - label).imag) > 75
    for one, other in combinations(labels, 2):
        assert abs((one - other).real) >= 194 or round(abs((one - other).imag)) >= 133


def test_a_gms_body_has_each_kind_of_location_in_its_place():
    spots = {name: piece.sketch.spot for name, piece in figure_of(built_as("demon")).pieces.items()}
    assert spots["head"].imag < spots["chest"].imag < spots["右脚"].imag
    assert spots["右翼"].imag < spots["chest"].imag < spots["tail"].imag
    assert (
        spots["右翼"].real
        < spots["右脚"].real
        < WIDTH / 2
        < spots["左脚"].real
        < spots["左翼"].real
    )


def test_a_gms_body_with_a_plans_locations_is_drawn_as_that_creature():
    serpent = Arena().set("own-body", "tail 1-2 1/3; body 3-19 1/2; head 20 1/3").ari
    assert figure_of(serpent) == figure_of(built_as(Plan.SNAKE))
    assert draw_body(serpent) != draw_body(built_as(Plan.SNAKE))


def test_every_state_of_a_limb_looks_different_without_colour():
    point = StuckWeapon(None, "spike", "1D6", 1)
    marks = [
        {"bleeding": 1},
        {"stuck": [point]},
        {"crippled": True},
        {"severed": True},
        {"armour": 8},
    ]
    states = [{"damage": each} for each in (0, 1, 4, 8, 16)] + [
        {"damage": 8, **each} for each in marks
    ]
    ari, images = Arena().ari, []
    for state in states:
        ari.parts["left-leg"] = Part(4, **state)
        images.append(in_grey_on_a_phone(ari))
    assert min(pixels_that_differ(*pair) for pair in combinations(images, 2)) > 5
