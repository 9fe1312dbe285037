"""The picture of the body."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from cogs.runequest.picture import draw_body
from rules.runequest.body.locations import Part, Plan, StuckWeapon
from tests.runequest.arena import Arena


def in_grey_on_a_phone(fighter):
    image = Image.open(BytesIO(draw_body(fighter))).convert("L")
    return image.reduce(3)


def pixels_that_differ(one, other):
    return sum(ImageChops.difference(one, other).histogram()[64:])


@pytest.mark.parametrize("plan", Plan)
def test_every_location_is_drawn(plan):
    ari = Arena(f"plan={plan}").ari
    before = in_grey_on_a_phone(ari)
    for part in ari.parts.values():
        part.damage = 2 * part.hit_points
        after = in_grey_on_a_phone(ari)
        assert pixels_that_differ(before, after) > 1000
        before = after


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
