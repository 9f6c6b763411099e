"""Draw a reading on its picture."""

import math
from statistics import median

from PIL import Image, ImageDraw, ImageFont

from .layout.geometry import Frame
from .pictures.loading import Picture, PictureSource, load_picture
from .reading import Reading
from .seen import BACK, SeenTile

Colour = tuple[int, int, int]

DOUBTFUL, OTHER = (255, 196, 0), (90, 98, 110)
COLOURS = {"standing": (0, 122, 61), "winning": (190, 20, 110), "flowers": (120, 60, 190)}
MELD = (0, 96, 200)
_READABLE_SIDE = 60  # pixels to a face, below which the picture is enlarged
_LARGEST = 2560
_NAMES = {
    "1z": "East", "2z": "South", "3z": "West", "4z": "North", "5z": "White", "6z": "Green", "7z": "Red",
    "1j": "Joker", BACK: "back",
}  # fmt: skip


def annotate(source: PictureSource | Picture, reading: Reading) -> Image.Image:
    """The picture with each tile outlined, numbered and named, in its group's colour or in amber if in doubt."""
    image = Image.fromarray(load_picture(source).pixels)
    if not reading.tiles:
        return image
    side = median(math.sqrt(Frame.of(seen).area) for seen in reading.tiles) * image.width / reading.size[0]
    zoom = min(math.ceil(_READABLE_SIDE / side), _LARGEST // max(image.size))
    if zoom > 1:
        image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.BICUBIC)
    scale = image.width / reading.size[0]
    colours = {index: COLOURS.get(group.kind, MELD) for group in reading.groups for index in group.tiles}
    colours |= {index: DOUBTFUL for doubt in reading.doubts for index in doubt.tiles}
    plain = OTHER if reading.groups else COLOURS["standing"]
    drawn = sorted(enumerate(reading.tiles), key=lambda each: (colours.get(each[0]) == DOUBTFUL, each[0] in colours))
    draw = ImageDraw.Draw(image)
    for index, seen in drawn:
        _outline(draw, seen, colours.get(index, plain), scale)
    frames = [Frame.of(seen) for seen in reading.tiles]
    for index, seen in drawn:
        colour = colours.get(index, plain)
        _label(
            draw,
            (str(index + 1), _NAMES.get(seen.tile, seen.tile) + "?" * (colour == DOUBTFUL)),
            frames[index],
            frames,
            colour,
            scale,
        )
    return image


def _outline(draw: ImageDraw.ImageDraw, seen: SeenTile, colour: Colour, scale: float) -> None:
    corners = [(x * scale, y * scale) for x, y in seen.corners]
    width = max(2, round(math.sqrt(Frame.of(seen).area) * scale / (13 if colour == DOUBTFUL else 32)))
    draw.line([*corners, *corners[:2]], colour, width, joint="curve")


def _label(
    draw: ImageDraw.ImageDraw, texts: tuple[str, str], frame: Frame, others: list[Frame], colour: Colour, scale: float
) -> None:
    """One text at each end of a face: outside it where no other tile lies, so that its picture stays clear."""
    font = ImageFont.load_default(round(max(11, min(56, math.sqrt(frame.area) * scale * 0.23))))
    up = frame.up if frame.up.imag + frame.up.real / 2 < 0 else -frame.up
    for text, way in zip(texts, (up, -up), strict=True):
        beyond = (other.measure(frame.centre + 0.85 * way - other.centre) for other in others)
        crowded = any(max(abs(offset.real), abs(offset.imag)) < 0.6 for offset in beyond)
        place = (frame.centre + (0.37 if crowded else 0.6) * way) * scale
        point = (place.real, place.imag)
        left, top, right, bottom = draw.textbbox(point, text, font, anchor="mm")
        pad = (bottom - top) / 5 + 1
        draw.rounded_rectangle((left - pad, top - pad, right + pad, bottom + pad), pad, colour)
        draw.text(point, text, "black" if colour == DOUBTFUL else "white", font, anchor="mm")
