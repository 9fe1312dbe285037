"""The figures that are seen from the side. They face left, so their left limbs are the nearer."""

from cogs.runequest.figures import parts
from cogs.runequest.figures.sketch import Figure, Piece, Sketch, blob, eyes, limb, lines, spot
from rules.runequest.body.anatomy import Location

_FOREQUARTERS = blob(
    "292,246 352,250 440,266! 447,340 440,410! 360,426 290,410 252,350 256,290"
) + spot(392, 310)
_HINDQUARTERS = blob(
    "434,265! 520,262 600,260 660,294 668,360 620,404 530,392 434,411! 440,340"
) + spot(504, 318)
_FORELEG = (
    limb("322,362,39 324,430,28 321,500,18 320,566,15")
    + limb("318,574,16 290,578,12")
    + spot(322, 476)
)
_HIND_LEG = (
    limb("610,344,54 596,420,37 638,490,19 636,566,15")
    + limb("634,574,16 606,578,12")
    + spot(618, 458)
)


def four_legged() -> Figure:
    head = (
        blob(
            "66,256! 76,242 130,224 160,196 170,138! 204,184! 230,144! 242,206 290,244 320,270! "
            "270,376! 236,346! 234,330! 206,314! 178,296 130,296 88,284"
        )
        + eyes("158,232")
        + eyes("74,252", 9)
        + lines("88,272 122,274 152,266")
        + spot(212, 254)
    )
    tail = limb("650,296,13 708,316,22 750,376,27 772,456,3")
    pieces = _on_four_legs(_FORELEG, _HIND_LEG) | {
        Location.HEAD: Piece(head, 130 + 76j),
        Location.HINDQUARTERS: Piece(_HINDQUARTERS + tail, 640 + 150j),
        Location.FOREQUARTERS: Piece(_FOREQUARTERS, 400 + 130j),
    }
    return Figure(750, _layered(pieces))


def giant_four_legged() -> Figure:
    head = (
        limb("300,340,66 216,290,42 176,214,28 146,164,24")
        + blob("150,136 112,132 66,156 56,180 84,190 150,190 172,164")
        + eyes("116,154")
        + lines("62,176 90,176 112,172")
        + spot(198, 262)
    )
    fore = blob("300,264 370,222 446,206! 454,330 446,452! 350,452 278,420 254,340")
    hind = blob("440,206! 530,214 610,256 650,330 626,410 540,446 440,452! 446,330")
    tail = limb("610,326,62 696,374,38 764,372,22 800,318,12 794,256,3") + spot(716, 378)
    toes = lines("304,588 306,574", "326,588 326,574")
    foreleg = limb("328,390,48 326,480,35 324,556,32") + blob("292,540 356,540 360,590! 284,590!")
    foreleg += toes + spot(326, 500)
    hind_leg = foreleg.moved(258, 0) + limb("578,362,62 580,450,44")
    pieces = _on_four_legs(foreleg, hind_leg) | {
        Location.TAIL: Piece(tail, 726 + 210j),
        Location.HEAD: Piece(head, 114 + 76j),
        Location.HINDQUARTERS: Piece(hind + spot(500, 280), 570 + 76j),
        Location.FOREQUARTERS: Piece(fore + spot(386, 290), 342 + 76j),
    }
    return Figure(750, _layered(pieces))


def griffin() -> Figure:
    head = (
        blob(
            "180,150 136,158 114,178! 78,186 58,216 66,246! 88,224 126,226! 152,244 176,300 "
            "200,362! 222,344! 244,386! 300,380 330,262! 270,216 246,180 268,140! 222,156!"
        )
        + eyes("146,186", 7)
        + lines("114,178 126,200 126,226", "76,214 100,208 124,212")
        + spot(212, 250)
    )
    tail = limb("654,304,10 716,330,8 744,400,7 778,430,7") + limb("776,430,8 796,420,17 812,380,2")
    talons = limb("318,574,11 284,570,8 266,588,2") + limb("322,574,10 348,580,7 356,590,2")
    pieces = _on_four_legs(_FORELEG + talons, _HIND_LEG) | {
        Location.HEAD: Piece(head, 114 + 30j),
        Location.HINDQUARTERS: Piece(_HINDQUARTERS + tail, 726 + 170j),
        Location.FOREQUARTERS: Piece(_FOREQUARTERS, 114 + 440j),
    }
    return _winged(pieces, parts.FEATHERED_WING)


def dragon() -> Figure:
    head = (
        limb("296,326,56 226,280,38 206,210,29 176,160,28")
        + blob("190,132 146,122 110,140 52,148 46,170! 118,176! 62,196! 78,210 150,202 200,184")
        + limb("170,134,11 206,104,8 246,98,2")
        + limb("190,150,10 228,136,7 260,142,2")
        + eyes("138,150", 7)
        + eyes("64,158", 3)
        + spot(216, 252)
    )
    tail = (
        limb("630,322,46 710,366,30 744,440,20 756,500,13 790,520,8")
        + blob("776,498! 828,508! 792,550! 790,522!")
        + spot(722, 384)
    )
    claws = limb("300,578,10 268,588,2")
    pieces = _on_four_legs(_FORELEG + claws, _HIND_LEG + claws.moved(316, 0)) | {
        Location.TAIL: Piece(tail, 726 + 190j),
        Location.HEAD: Piece(head, 114 + 30j),
        Location.HINDQUARTERS: Piece(_HINDQUARTERS, 726 + 50j),
        Location.FOREQUARTERS: Piece(_FOREQUARTERS, 114 + 400j),
    }
    return _winged(pieces, parts.LEATHERY_WING)


def centaur() -> Figure:
    hoof = blob("306,562! 334,562! 338,590! 296,590!") + lines("306,566 334,566")
    foreleg = limb("322,362,38 322,430,25 320,486,16 320,560,13") + hoof + spot(321, 462)
    hind_leg = limb("610,344,54 602,420,35 642,484,17 640,560,13") + hoof.moved(320, 0)
    tail = limb("652,290,10 704,290,18 736,360,26 738,430,20 760,490,2")
    pieces = _on_four_legs(foreleg, hind_leg + spot(620, 452)) | {
        Location.HINDQUARTERS: Piece(_HINDQUARTERS + tail, 690 + 170j),
        Location.FOREQUARTERS: Piece(_FOREQUARTERS, 114 + 430j),
    }
    return Figure(890, _lowered(_layered(pieces), 140) | _rider())


def scorpion_man() -> Figure:
    def leg(points: str, x: float, y: float, label: complex) -> Piece:
        return Piece(limb(points) + spot(x, y), label)

    abdomen = (
        blob("270,330 360,326 480,330 590,346 636,390 590,440 460,456 320,448 250,400")
        + lines("390,330 402,390 392,450", "470,332 482,390 472,452", "546,340 556,390 548,446")
        + spot(436, 370)
    )
    tail = (
        limb(
            "610,386,34 690,366,30 746,304,28 762,220,25 724,156,21 676,144,27 632,172,11 622,216,2"
        )
        + lines("668,344 692,390", "712,310 756,338", "736,252 784,260", "728,194 764,168")
        + spot(758, 256)
    )
    pieces: dict[str, Piece] = {
        Location.RIGHT_FORELEG: leg("290,410,16 190,424,15 140,480,12 112,580,4", 150, 464, 114 + 670j),
        Location.RIGHT_MIDDLE_LEG: leg("400,420,16 356,486,15 346,530,12 350,590,4", 348, 514, 370 + 670j),
        Location.RIGHT_HIND_LEG: leg("540,420,16 590,480,15 608,530,12 612,590,4", 602, 510, 620 + 670j),
        Location.TAIL: Piece(tail.scaled(0.84, 610 + 386j).moved(20, 0), 726 + 112j),
        Location.ABDOMEN: Piece(abdomen, 516 + 264j),
        Location.LEFT_FORELEG: leg("330,424,19 262,470,17 238,530,13 240,610,4", 246, 502, 242 + 804j),
        Location.LEFT_MIDDLE_LEG: leg("440,428,19 478,484,17 494,540,13 496,610,4", 488, 514, 498 + 804j),
        Location.LEFT_HIND_LEG: leg("570,416,19 680,440,17 736,510,13 752,610,4", 734, 506, 726 + 804j),
    }  # fmt: skip
    return Figure(980, _lowered(pieces, 100) | _rider())


def two_legs_and_tail() -> Figure:
    head = (
        blob(
            "210,140 150,132 84,150 58,172 60,204! 160,210! 80,236! 92,258 180,262 220,290 "
            "250,330! 320,240! 270,190"
        )
        + eyes("164,166", 7)
        + eyes("80,172", 3)
        + spot(224, 208)
    )
    chest = blob("290,216 350,240 410,254! 412,340 390,424! 310,396 250,340 244,270")
    abdomen = blob("404,253! 490,262 570,296 592,360 550,420 470,438 384,423! 404,340")
    tail = limb("550,350,58 650,372,38 740,350,21 800,290,10 812,240,2") + spot(672, 370)
    arm = limb("300,340,20 278,396,15 232,400,11") + limb("232,400,8 208,414,6 208,430,2")
    arm += limb("232,398,8 206,392,6 192,402,2") + spot(274, 396)
    leg = (
        limb("506,364,62 474,456,40 524,530,21 508,596,17")
        + limb("508,602,17 462,608,12 432,616,2")
        + spot(490, 486)
    )
    pieces: dict[str, Piece] = {
        Location.RIGHT_ARM: Piece(arm.turned(24, 300 + 340j).moved(-36, -26), 114 + 480j),
        Location.RIGHT_LEG: Piece(leg.turned(20, 506 + 364j).moved(-50, 12), 390 + 720j),
        Location.TAIL: Piece(tail, 726 + 500j),
        Location.HEAD: Piece(head, 114 + 76j),
        Location.ABDOMEN: Piece(abdomen + spot(450, 296), 620 + 160j),
        Location.CHEST: Piece(chest + spot(346, 292), 390 + 120j),
        Location.LEFT_ARM: Piece(arm.moved(16, 20), 170 + 616j),
        Location.LEFT_LEG: Piece(leg.moved(20, 0), 620 + 720j),
    }
    return Figure(790, pieces)


def snake() -> Figure:
    head = (
        limb("214,172,31 268,176,30")
        + blob("236,138 180,128 122,148 100,176 126,200 190,212 240,202")
        + limb("104,180,3 70,186,3 48,174,2")
        + limb("70,186,3 54,204,2")
        + eyes("160,160", 7)
        + lines("108,180 146,186 184,184")
        + spot(214, 170)
    )
    body = limb(
        "272,176,30 336,210,33 330,290,37 246,370,41 240,470,44 340,514,45 440,456,44 500,372,41 "
        "580,356,37"
    )
    tail = limb("570,354,37 640,410,32 664,490,25 730,516,17 784,470,10 792,410,2")
    pieces: dict[str, Piece] = {
        Location.TAIL: Piece(tail + spot(646, 424), 726 + 100j),
        Location.BODY: Piece(body + spot(318, 306), 530 + 220j),
        Location.HEAD: Piece(head, 340 + 76j),
    }
    return Figure(590, pieces)


def _on_four_legs(foreleg: Sketch, hind_leg: Sketch) -> dict[str, Piece]:
    """The legs in mid-stride, which keeps the far ones in sight, with their labels in a row."""
    return {
        Location.RIGHT_FORELEG: Piece(foreleg.turned(20, 322 + 362j).moved(-26, 4), 114 + 680j),
        Location.RIGHT_HIND_LEG: Piece(hind_leg.turned(14, 610 + 344j).moved(-60, 0), 522 + 680j),
        Location.LEFT_FORELEG: Piece(foreleg, 318 + 680j),
        Location.LEFT_HIND_LEG: Piece(hind_leg, 726 + 680j),
    }


def _winged(pieces: dict[str, Piece], wing: Sketch) -> Figure:
    swept_back = wing.mirrored(0)
    wings: dict[str, Piece] = {
        Location.RIGHT_WING: Piece(swept_back.scaled(0.74).turned(-50).moved(344, 262), 320 - 60j),
        Location.LEFT_WING: Piece(swept_back.scaled(0.8).turned(-20).moved(404, 258), 530 - 60j),
    }
    return Figure(890, _lowered(_layered(wings | pieces), 136))


def _rider() -> dict[str, Piece]:
    """A person from the waist up, on another creature's shoulders."""

    def placed(sketch: Sketch) -> Sketch:
        return sketch.moved(-420, 0).scaled(0.72).moved(306, 120)

    raised = limb("518,236,32 586,216,27 640,186,22 662,132,21 668,78,14")
    raised += limb("669,62,18 670,30,15") + limb("660,68,8 640,48,7") + spot(644, 180)
    waist = blob("351,340! 489,340! 492,400 504,446! 420,476 340,446! 348,400")
    return {
        Location.RIGHT_ARM: Piece(placed(parts.ARM), 114 + 220j),
        Location.LEFT_ARM: Piece(placed(raised), 720 + 76j),
        Location.HEAD: Piece(placed(parts.HEAD), 200 + 76j),
        Location.CHEST: Piece(placed(spot(466, 290) + parts.CHEST + waist), 470 + 76j),
    }


def _layered(pieces: dict[str, Piece]) -> dict[str, Piece]:
    """With the far limbs first and the near ones last."""

    def nearness(location: str) -> int:
        return {"right": -1, "left": 1}.get(location.partition("-")[0], 0)

    return {location: pieces[location] for location in sorted(pieces, key=nearness)}


def _lowered(pieces: dict[str, Piece], by: float) -> dict[str, Piece]:
    return {
        location: Piece(sketch.moved(0, by), label + complex(0, by))
        for location, (sketch, label) in pieces.items()
    }
