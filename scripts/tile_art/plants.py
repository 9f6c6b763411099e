"""The pictures on the four flowers and the four seasons."""

from .brush import blade, down, paint, stroke
from .svg import BLUE, BROWN, GOLD, GREEN, IVORY, PINK, PURPLE, RED, around, disc, line, petal, place


def _blossom(x: float, y: float, size: float, colour: str) -> str:
    heart = disc(0, 0, 12, IVORY) + around(5, line("M0 0V-19", 3, IVORY)) + disc(0, 0, 7, GOLD)
    return place(x, y, around(5, disc(0, -21, 17, IVORY)), around(5, disc(0, -21, 15, colour)), heart, scale=size)


def plum() -> str:
    boughs = [
        stroke(52, 368, 24, 98, 310, 19, 104, 250, 14, 150, 200, 10, 150, 128, 4),
        stroke(98, 310, 13, 170, 296, 10, 214, 250, 7, 262, 226, 3),
        stroke(104, 250, 9, 66, 210, 6, 50, 160, 3),
    ]
    blooms = [(150, 196, 1.25), (214, 270, 1.1), (68, 226, 0.9), (150, 332, 0.85)]
    buds = [disc(x, y, 10, RED) for x, y in ((150, 124), (262, 224), (50, 158))]
    return paint(boughs, BROWN) + "".join([*buds, *(_blossom(*bloom, RED) for bloom in blooms)])


def orchid() -> str:
    tips = [(28, 200, -0.2), (276, 236, 0.25), (88, 140, -0.1), (262, 330, 0.3), (36, 318, -0.3), (226, 168, 0.1)]
    flower = "".join(place(0, 0, petal(52, 17, PURPLE), turn=turn) for turn in (-130, -62, 0, 62, 130))
    flower += disc(0, 0, 9, GOLD)
    leaves = paint([blade(140, 374, x, y, 17, bow) for x, y, bow in tips], GREEN)
    stalk = line("M140 370Q136 270 152 180M142 300Q170 286 200 270", 5, GREEN)
    return leaves + stalk + place(152, 182, flower, turn=10) + place(200, 270, flower, scale=0.75, turn=50)


def chrysanthemum() -> str:
    leaf = "".join(
        place(0, -size / 4, petal(size, 20, GREEN), turn=turn) for size, turn in ((52, -40), (52, 40), (76, 0))
    )
    head = around(18, petal(92, 15, GOLD)) + around(13, petal(62, 13, "#d8661c"), 9) + disc(0, 0, 17, RED)
    stalk = paint([stroke(150, 260, 9, 154, 320, 9, 142, 376, 11)], GREEN)
    return stalk + place(150, 344, leaf, turn=-78) + place(152, 340, leaf, turn=80) + place(150, 212, head)


def bamboo_grove() -> str:
    canes = [
        down(108 + 7 * joint, 372 - 64 * joint, 114 + 7 * joint, 326 - 64 * joint, 20 - joint) for joint in range(4)
    ]
    sprays = {
        (136, 182): [(250, 164), (246, 222), (196, 262)],
        (120, 246): [(30, 196), (24, 262), (58, 316)],
        (150, 286): [(270, 284), (246, 346), (186, 372)],
    }
    leaves = [blade(*root, *tip, 23, 0.06) for root, tips in sprays.items() for tip in tips]
    return paint(canes, "#4f8f2f") + line("M118 310L152 286", 4, GREEN) + paint(leaves, GREEN)


def peony() -> str:
    frill = disc(-13, -58, 22, PINK) + disc(13, -58, 22, PINK) + line("M-30 -44Q0 -64 30 -44", 3, IVORY)
    leaves = "".join(place(150, 356, petal(104, 28, GREEN), turn=turn) for turn in (-76, 76, -42, 42))
    head = around(7, frill) + _blossom(0, 0, 1.45, RED)
    return line("M150 280V374", 9, GREEN) + leaves + place(150, 208, head)


def lotus() -> str:
    turns = (-78, 78, -52, 52, -26, 26, 0)
    flower = "".join(place(150, 256, petal(126 - abs(turn) / 6, 34, PINK), turn=turn) for turn in turns)
    pad = line("M44 318C44 284 150 284 156 312L104 320L150 332C126 354 44 350 44 318Z", 3, GREEN, fill=GREEN)
    water = line("M176 334q14 -12 28 0t28 0t28 0M84 368q14 -12 28 0t28 0t28 0t28 0t28 0", 6, BLUE)
    return line("M150 250Q172 296 166 350", 8, GREEN) + pad + water + flower


def maple() -> str:
    def leaf(colour: str) -> str:
        lobes = [(52, -112), (52, 112), (78, -72), (78, 72), (96, -36), (96, 36), (110, 0)]
        blades = "".join(place(0, 0, petal(size, 21, colour, colour), turn=turn) for size, turn in lobes)
        veins = "".join(place(0, 0, line(f"M0 0V{-size * 0.7:.0f}", 2.5, IVORY), turn=turn) for size, turn in lobes)
        return line("M0 0Q2 40 -10 66", 6, BROWN) + blades + veins

    return place(122, 246, leaf("#d0461b"), turn=-12) + place(216, 330, leaf(GOLD), scale=0.6, turn=32)


def pine() -> str:
    needles = "".join(place(0, 0, line("M0 0V-48", 6, GREEN), turn=turn) for turn in range(-84, 85, 21))
    trunk = [
        stroke(132, 370, 28, 160, 316, 21, 134, 256, 16, 150, 192, 10),
        stroke(158, 316, 11, 196, 306, 8, 220, 286, 6),
        stroke(134, 262, 10, 104, 272, 8, 78, 262, 6),
    ]
    flake = around(3, line("M0 -15V15", 4, BLUE))
    tufts = [place(x, y, needles, scale=size) for x, y, size in ((150, 192, 1.25), (220, 286, 1.05), (78, 262, 1.05))]
    flakes = [place(x, y, flake) for x, y in ((52, 166), (250, 190), (62, 334), (234, 350))]
    return paint(trunk, BROWN) + "".join(tufts + flakes)
