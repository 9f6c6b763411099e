"""Dots and bamboo, in their traditional arrangements and colours."""

from .brush import blade, paint, stroke
from .svg import BLUE, GOLD, GREEN, INK, IVORY, RED, around, disc, filled, line, petal, place, ring

G, R, B = GREEN, RED, BLUE

# Number: the radius, then each dot's centre and colour.
# fmt: off
_DOTS = {
    2: (70, [(150, 113, G), (150, 287, B)]),
    3: (53, [(78, 86, B), (150, 200, R), (222, 314, G)]),
    4: (55, [(86, 113, B), (214, 113, G), (86, 287, G), (214, 287, B)]),
    5: (50, [(79, 90, B), (221, 90, G), (150, 200, R), (79, 310, G), (221, 310, B)]),
    6: (47, [(x, y, G if y < 100 else R) for y in (78, 224, 324) for x in (96, 204)]),
    7: (40, [(66, 62, G), (150, 99, G), (234, 136, G), *((x, y, R) for y in (244, 332) for x in (101, 199))]),
    8: (41, [(x, y, B) for y in (67, 156, 244, 333) for x in (100, 200)]),
    9: (41, [(x, y, colour) for y, colour in ((84, B), (200, R), (316, G)) for x in (63, 150, 237)]),
}

# Number: a stick's length, then each stick's centre, colour and lean.
_STICKS = {
    2: (150, [(150, 113, G, 0), (150, 287, G, 0)]),
    3: (150, [(150, 113, G, 0), (85, 287, G, 0), (215, 287, G, 0)]),
    4: (150, [(x, y, G, 0) for y in (113, 287) for x in (90, 210)]),
    5: (150, [(150, 200, R, 0), *((x, y, G, 0) for y in (113, 287) for x in (66, 234))]),
    6: (150, [(x, y, G, 0) for y in (113, 287) for x in (66, 150, 234)]),
    7: (106, [(150, 81, R, 0), *((x, y, G, 0) for y in (200, 319) for x in (66, 150, 234))]),
    8: (146, [(117, 116, G, 29), (183, 116, G, -29), (117, 284, G, -29), (183, 284, G, 29),
              *((x, y, G, 0) for y in (110, 290) for x in (51, 249))]),
    9: (106, [(x, y, R if x == 150 else G, 0) for y in (81, 200, 319) for x in (66, 150, 234)]),
}
# fmt: on


def _dot(colour: str) -> str:
    """A ringed coin with a five-petalled heart, of radius 50."""
    return ring(45, 10, colour) + disc(0, 0, 34, colour) + ring(24, 4, IVORY) + around(5, disc(0, -10, 5, IVORY))


def _great_dot() -> str:
    return "".join(
        [
            around(24, disc(0, -111, 14, GREEN)),
            ring(103, 20, GREEN),
            around(24, disc(0, -109, 5, IVORY)),
            ring(84, 6, BLUE),
            around(12, place(0, -40, petal(40, 17, BLUE))),
            disc(0, 0, 47, IVORY),
            disc(0, 0, 42, RED),
            around(8, place(0, -10, petal(26, 8, IVORY, RED))),
            disc(0, 0, 6, IVORY),
        ]
    )


def dots(number: int) -> str:
    if number == 1:
        return place(150, 200, _great_dot())
    radius, spots = _DOTS[number]
    return "".join(place(x, y, _dot(colour), scale=radius / 50) for x, y, colour in spots)


def _stick(length: float, colour: str) -> str:
    """Two waisted lengths of cane between three joints."""
    end = length / 2 - 8
    cane = f"M-19 0Q-8 {end / 2} -19 {end}H19Q8 {end / 2} 19 0Z"
    half = filled(cane, colour) + line(f"M-16 {end}H16", 16, colour) + line(f"M0 15V{end - 13}", 5.5, IVORY)
    return around(2, half) + line("M-17 0H17", 15, colour) + line("M-13 0H13", 3, IVORY)


def _bird() -> str:
    """A peacock on a cane, its train falling behind it."""
    tips = [(62, 338, 0.12), (104, 366, 0.08), (156, 372, 0.03), (208, 360, -0.05), (250, 326, -0.12)]
    train = paint([blade(168, 205, x, y + 12, 30, bow) for x, y, bow in tips], GREEN)
    eye = disc(0, 0, 18, GREEN) + disc(0, 0, 13, IVORY) + disc(0, 0, 9, RED)
    eyes = "".join(place(x + (168 - x) * 0.1, y - 16, eye) for x, y, _ in tips)
    body = "M84 76C86 50 126 48 130 78C132 98 122 112 142 124C190 134 214 176 196 232C150 244 84 214 82 160"
    body += "C81 130 104 112 98 92Z"
    feathers = [blade(138, 158, x, y, 25, bow) for x, y, bow in ((268, 104, -0.12), (276, 148, -0.1), (264, 192, -0.1))]
    crest = [(94, 26), (116, 22), (137, 31)]
    return "".join(
        [
            train,
            eyes,
            place(92, 252, _stick(130, RED), scale=0.85, turn=80),
            paint([stroke(118, 208, 7, 108, 230, 5, 100, 240, 6), stroke(140, 218, 7, 130, 236, 6)], INK),
            paint(feathers, BLUE),
            line(body, 3, IVORY, fill=GREEN),
            filled("M94 132C80 176 112 208 152 220C122 196 102 172 104 128Z", RED),
            line("M126 150C160 136 198 164 212 214C172 214 132 192 126 150Z", 4, IVORY, fill=BLUE),
            line("M144 160Q176 172 194 200M144 176Q158 192 176 200", 3, IVORY),
            *(line(f"M110 58L{x} {y}", 3.5, INK) + disc(x, y, 7.5, RED) for x, y in crest),
            filled("M87 69L52 86L92 88Z", GOLD),
            disc(105, 74, 8, IVORY),
            disc(104, 74, 4.5, INK),
        ]
    )


def bamboo(number: int) -> str:
    if number == 1:
        return _bird()
    length, sticks = _STICKS[number]
    slim = 0.88 if number == 8 else 1.08
    return "".join(place(x, y, _stick(length / slim, colour), scale=slim, turn=lean) for x, y, colour, lean in sticks)
