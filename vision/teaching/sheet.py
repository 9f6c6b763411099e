"""A set's pictures as its owner looks them over."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from ..pictures.pyramid import Pixels
from ..taught_set import STORED_SIDE

_SIZE = (96, 120)
_MARGIN = STORED_SIDE // 10
_CELL = (112, 160)
_COLUMNS = 9


def thumbnail(picture: Pixels) -> Image.Image:
    return Image.fromarray(picture[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]).resize(_SIZE)


def sheet(lessons: Sequence[tuple[Image.Image, str]]) -> Image.Image:
    """Thumbnails in rows, each above its number and name."""
    (width, height), gap = _CELL, (_CELL[0] - _SIZE[0]) // 2
    image = Image.new(
        "RGB", (width * min(len(lessons), _COLUMNS), height * math.ceil(len(lessons) / _COLUMNS)), "white"
    )
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(20)
    for index, (picture, name) in enumerate(lessons):
        left, top = index % _COLUMNS * width, index // _COLUMNS * height
        image.paste(picture, (left + gap, top + gap))
        draw.text((left + width / 2, top + height - 2 * gap), f"{index + 1} = {name}", "black", font, anchor="mm")
    return image
