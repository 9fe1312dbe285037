"""The figures that are seen from the front, or from above."""

from cogs.runequest.figures import parts
from cogs.runequest.figures.sketch import (
    Figure,
    Piece,
    Sketch,
    blob,
    eyes,
    limb,
    lines,
    spot,
    symmetric,
)
from rules.runequest.body.anatomy import Location, Region
from rules.runequest.body.shapes import BODIES, Plan


def humanoid() -> Figure:
    pieces: dict[str, Piece] = {
        Location.RIGHT_LEG: Piece(parts.LEG, 170 + 740j),
        Location.LEFT_LEG: Piece(parts.LEG.mirrored(), 670 + 740j),
        Location.RIGHT_ARM: Piece(parts.ARM, 116 + 344j),
        Location.LEFT_ARM: Piece(parts.ARM.mirrored(), 724 + 344j),
        Location.HEAD: Piece(parts.HEAD, 670 + 90j),
        Location.ABDOMEN: Piece(parts.ABDOMEN, 690 + 600j),
        Location.CHEST: Piece(parts.CHEST, 150 + 130j),
    }
    return Figure(850, pieces)


def winged_humanoid() -> Figure:
    def placed(sketch: Sketch) -> Sketch:
        return sketch.scaled(0.86, 420 + 0j).moved(0, 130)

    wing = parts.FEATHERED_WING.turned(2).moved(352, 346)
    pieces: dict[str, Piece] = {
        Location.RIGHT_WING: Piece(wing, 150 + 76j),
        Location.LEFT_WING: Piece(wing.mirrored(), 690 + 76j),
        Location.RIGHT_LEG: Piece(placed(parts.LEG), 190 + 796j),
        Location.LEFT_LEG: Piece(placed(parts.LEG.mirrored()), 650 + 796j),
        Location.RIGHT_ARM: Piece(placed(parts.ARM), 116 + 480j),
        Location.LEFT_ARM: Piece(placed(parts.ARM.mirrored()), 724 + 480j),
        Location.HEAD: Piece(placed(parts.HEAD), 420 + 76j),
        Location.ABDOMEN: Piece(placed(parts.ABDOMEN), 690 + 650j),
        Location.CHEST: Piece(placed(parts.CHEST), 150 + 650j),
    }
    return Figure(870, pieces)


def bird() -> Figure:
    wing = parts.FEATHERED_WING.scaled(1.06).moved(366, 350)
    head = (
        blob(
            "424,166 388,172 366,192! 336,200 322,232! 346,222 374,228! 380,256 366,300! 420,320 "
            "474,300! 466,240 458,190"
        )
        + eyes("394,198")
        + lines("366,192 376,208 374,228")
        + spot(428, 232)
    )
    body = (
        symmetric("420,300 394,282! 368,288! 346,350 354,430 384,496 420,516")
        + symmetric("420,480 396,490! 372,620! 398,612! 420,636!")
        + lines("392,350 406,364 420,350! 434,364 448,350")
        + spot(420, 420)
    )
    leg = (
        limb("384,456,30 352,512,22 330,548,10 312,590,9")
        + limb("312,590,8 282,596,7 268,612,3")
        + limb("312,590,8 298,616,7 298,636,3")
        + limb("312,590,8 330,610,7 332,628,3")
        + spot(348, 516)
    )
    pieces: dict[str, Piece] = {
        Location.RIGHT_WING: Piece(wing, 150 + 76j),
        Location.LEFT_WING: Piece(wing.mirrored(), 690 + 76j),
        Location.RIGHT_LEG: Piece(leg, 130 + 550j),
        Location.LEFT_LEG: Piece(leg.mirrored(), 710 + 550j),
        Location.HEAD: Piece(head, 420 + 76j),
        Location.BODY: Piece(body, 420 + 716j),
    }
    return Figure(790, pieces)


def lizard() -> Figure:
    """It is seen from above, so its right is on the reader's right."""
    foreleg = parts.SPRAWLED_LEG.moved(384, 256)
    hind_leg = parts.SPRAWLED_LEG.mirrored(0).turned(172).moved(388, 492)
    head = (
        symmetric("420,30 396,44 374,100 368,146 386,184 382,226! 420,236")
        + eyes("392,108 448,108", 8)
        + eyes("412,54 428,54", 3)
        + spot(420, 156)
    )
    fore = symmetric("420,212 384,214! 362,270 350,330 350,372! 420,384") + spot(420, 300)
    hind = symmetric("420,370 350,366! 356,430 370,490 386,540! 420,550") + spot(420, 450)
    tail = limb("420,520,37 424,610,30 462,690,23 452,764,17 384,796,11 316,764,3")
    pieces: dict[str, Piece] = {
        Location.LEFT_FORELEG: Piece(foreleg, 116 + 290j),
        Location.RIGHT_FORELEG: Piece(foreleg.mirrored(), 724 + 290j),
        Location.LEFT_HIND_LEG: Piece(hind_leg, 116 + 590j),
        Location.RIGHT_HIND_LEG: Piece(hind_leg.mirrored(), 724 + 590j),
        Location.TAIL: Piece(tail + spot(460, 690), 640 + 770j),
        Location.HEAD: Piece(head, 640 + 76j),
        Location.HINDQUARTERS: Piece(hind, 116 + 430j),
        Location.FOREQUARTERS: Piece(fore, 724 + 430j),
    }
    return Figure(850, pieces)


def many_arms() -> Figure:
    """A kraken, whose arms are counted down one side and then down the other."""
    arms = (
        limb("384,440,20 318,400,19 292,320,15 262,262,10 236,270,6 242,296,3") + spot(293, 324),
        limb("384,462,20 320,464,19 276,430,15 244,392,9 228,404,4") + spot(282, 436),
        limb("390,478,20 336,520,19 282,528,15 244,510,9 230,530,4") + spot(290, 529),
        limb("398,484,20 362,560,19 316,618,15 264,636,10 240,612,4") + spot(314, 619),
        limb("408,490,20 394,590,19 378,690,15 330,762,10 286,758,6 288,728,3") + spot(372, 704),
    )
    locations = BODIES[Plan.MANY_ARMS].locations_in(Region.ARM)
    pieces: dict[str, Piece] = {}
    for index, arm in enumerate(arms):
        y = 230 + 136 * index
        pieces[locations[index]] = Piece(arm, complex(116, y))
        pieces[locations[index + len(arms)]] = Piece(arm.mirrored(), complex(724, y))
    head = symmetric("420,340 370,344 352,410 366,480 420,512") + eyes("386,440 454,440", 13)
    mantle = (
        symmetric("420,50 380,110 350,220 346,300 358,362! 420,346")
        + symmetric("420,30! 370,70 326,144! 420,180")
        + spot(420, 220)
    )
    pieces[Location.HEAD] = Piece(head + spot(430, 386), 640 + 84j)
    pieces[Location.BODY] = Piece(mantle, 200 + 84j)
    return Figure(850, pieces)


def formless() -> Figure:
    body = (
        blob(
            "410,160 490,176 540,240 610,262 650,340 668,412 740,446 720,486 620,488 540,506 "
            "430,492 320,508 230,486 130,488 108,452 172,416 200,330 268,288 320,200"
        )
        + blob("770,474 792,484 776,498 752,490")
        + blob("70,478 88,490 68,502 46,492")
        + lines("340,240 366,208 404,196", "236,380 246,346 272,326", "560,440 596,436 612,410")
        + spot(430, 340)
    )
    return Figure(540, {Location.BODY: Piece(body, 660 + 90j)})


def bodiless() -> Figure:
    body = (
        symmetric("420,50 344,80 312,170 306,300 280,450! 326,424 354,460! 388,428 420,464!")
        + limb("330,250,26 270,250,20 230,216,10")
        + limb("510,250,26 570,250,20 610,216,10")
        + eyes("384,160 456,160", 15)
        + spot(420, 290)
    )
    return Figure(500, {Location.BODY: Piece(body, 700 + 380j)})
