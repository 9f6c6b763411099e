"""Every face, by its name in the notation."""

from . import plants
from .brush import write
from .characters import CHARACTERS
from .suits import bamboo, dots
from .svg import BLUE, GOLD, GREEN, INK, IVORY, RED, around, disc, document, filled, line, petal, place, ring

_DIGITS = ["M8 12L22 0V60", "M2 14C4 -6 38 -4 36 16C35 30 10 42 2 60H38"]
_DIGITS += ["M3 8C18 -10 52 14 17 28C56 36 26 76 1 53", "M29 60V0L0 42H40"]
_JOKER_LETTERS = [
    "M26 0V34C26 52 2 52 0 36",
    "M15 0C-6 0 -6 48 15 48C36 48 36 0 15 0Z",
    "M2 0V48M28 0L3 28M12 20L29 48",
    "M27 0H2V48H27M2 23H22",
    "M2 48V0H14C34 0 34 25 14 25H2M15 25L29 48",
]
_FLOWERS = {"梅": plants.plum, "蘭": plants.orchid, "菊": plants.chrysanthemum, "竹": plants.bamboo_grove}
_SEASONS = {"春": plants.peony, "夏": plants.lotus, "秋": plants.maple, "冬": plants.pine}


def _white_dragon() -> str:
    outer = line("M50 52H250V348H50Z", 13, BLUE)
    inner = line("M106 82H194L220 108V292L194 318H106L80 292V108Z", 7, BLUE)
    corners = line("M54 94L92 56M246 94L208 56M54 306L92 344M246 306L208 344", 7, BLUE)
    return outer + inner + corners


def _joker() -> str:
    letters = [place(42 + 46 * index, 312, line(letter, 10, BLUE)) for index, letter in enumerate(_JOKER_LETTERS)]
    hat = [
        filled("M118 226C104 150 122 92 150 60C178 92 196 150 182 226Z", GREEN),
        line("M84 230C88 180 72 152 44 156C74 96 148 130 150 230Z", 4, IVORY, fill=RED),
        line("M216 230C212 180 228 152 256 156C226 96 152 130 150 230Z", 4, IVORY, fill=BLUE),
        line("M86 246Q150 228 214 246", 28, GOLD),
        *(disc(x, y, 15, GOLD) for x, y in ((150, 48), (42, 172), (258, 172))),
        *(disc(x, y, 6, IVORY) for x, y in ((102, 242), (150, 237), (198, 242))),
    ]
    return "".join(hat + letters)


def _back() -> str:
    jade, pale = "#1c7a5a", "#46a07f"
    ground = f'<rect width="300" height="400" rx="28" fill="{jade}"/>'
    border = f'<rect x="24" y="24" width="252" height="352" rx="16" fill="none" stroke="{pale}" stroke-width="4"/>'
    return ground + border + place(150, 200, ring(66, 4, pale), around(8, petal(54, 15, pale, jade)))


def all_faces() -> dict[str, str]:
    faces = {"5z": _white_dragon(), "1j": _joker(), "back": _back()}
    for number, numeral in enumerate("一二三四伍六七八九", start=1):
        faces[f"{number}m"] = write(CHARACTERS[numeral], INK, 55, 32, 190, 130)
        faces[f"{number}m"] += write(CHARACTERS["萬"], RED, 48, 184, 204, 186)
        faces[f"{number}p"] = dots(number)
        faces[f"{number}s"] = bamboo(number)
    for number, wind in enumerate("東南西北", start=1):
        faces[f"{number}z"] = write(CHARACTERS[wind], INK, 32, 58, 236, 284)
    faces["6z"] = write(CHARACTERS["發"], GREEN, 28, 58, 242, 280)
    faces["7z"] = write(CHARACTERS["中"], RED, 42, 44, 216, 316)
    for first, group, digit_ink, name_ink in ((1, _FLOWERS, RED, BLUE), (5, _SEASONS, BLUE, RED)):
        for index, (name, picture) in enumerate(group.items()):
            digit = place(36, 38, line(_DIGITS[index], 10, digit_ink))
            faces[f"{first + index}f"] = picture() + digit + write(CHARACTERS[name], name_ink, 182, 24, 92, 94)
    return {name: document(shapes) for name, shapes in faces.items()}
