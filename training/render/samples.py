"""Render sample_images/ from the project's own art alone: `python -m training.render.samples`."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from tilesight.engine.tiles.notation import parse_tiles

from ..art.ink import Ink, from_rgba, stamp
from ..art.sets import Pieces
from ..data.prepare import OWN_ART, rasterise
from .placement import Body, Placement, frame
from .scene import Light, Table, render, solid_of

FOLDER = Path(__file__).parents[2] / "sample_images"
SIZE, OVERSAMPLING = (1280, 800), 2


@dataclass
class Sample:
    """`rows` run from the player outwards. In one, a space is a gap, `^` turns a tile and `#` is face down."""

    rows: list[str]
    rules: str
    hand: str
    answer: dict[str, object]
    cloth: tuple[float, float, float] | None  # wood when None
    flags: list[str] = field(default_factory=list)
    tilt: float = 28
    lean: float = 0
    cards: bool = False


SAMPLES = {
    "sichuan": Sample(
        ["123p,345p,678p,99p,56p 7p"], "sichuan", "1233455667899p+7p", {"total": 2}, (0.1, 0.42, 0.27)
    ),
    "hongkong": Sample(
        ["123m,456p,7z 7z", "5z,^5z,5z 66z,^6z 1f"], "hongkong", "123m456p7z[555z][666z]1f+7z", {"total": 5}, None,
        ["--from", "W"], 34,
    ),
    "mcr": Sample(
        ["123456789s,5z 5z", "#,77p,# 26f"], "mcr", "123456789s5z(7777p)26f+5z", {"total": 24}, (0.14, 0.27, 0.5),
        ["--from", "E"],
    ),
    "changchun": Sample(
        ["123m,456p,99s,46s 5s", "^7z,77z"], "changchun", "123m456p4699s[777z]+5s", {"total": 2}, (0.55, 0.17, 0.18),
        ["--from", "W"], 20,
    ),
    "mhing": Sample(
        ["456s,78s,1j,9m 9m", "^1s,23s 2z,^2z,2z"], "mhing", "9m45678s1j[123s][222z]+9m", {"total": 4}, None, tilt=16,
        cards=True,
    ),
    "waiting": Sample(
        ["123456789m,2355p"], "sichuan", "123456789m2355p", {"waits": ["1p", "4p"]}, (0.33, 0.4, 0.38), tilt=58, lean=90
    ),
}  # fmt: skip


class OwnPieces(Pieces):
    def __init__(self, cards: bool) -> None:
        super().__init__()
        if cards:
            self.body, self.rounding, self.corner, self.relief = Body(1.45, 0.01), 0.004, 0.07, 0.0

    def draw(self, tile: str) -> Ink:
        face = np.zeros((400, 300, 4), np.float32)
        if tile != "back":
            span = 0.8 if self.body.thickness < 0.1 else 0.94
            stamp(face, from_rgba(rasterise(OWN_ART / f"{tile}.svg", 400)), 0.5, 0.5, span, span)
        return face


def lay(rng: Generator, sample: Sample, body: Body) -> list[Placement]:
    placements = []
    for number, row in enumerate(sample.rows):
        x = 0.0
        for group in row.split():
            for part in group.split(","):
                for tile in ["back"] if part == "#" else parse_tiles(part.lstrip("^")):
                    turn = 90 * part.startswith("^")
                    width = (body.height if turn else 1) + (0.07 if sample.cards else 0.015)
                    y = number * (body.height + 0.8) + rng.normal(0, 0.018)
                    placements.append(Placement(str(tile), x + width / 2, y, turn + rng.normal(0, 0.9), sample.lean))
                    x += width
            x += 0.8
    return placements


def noise(rng: Generator, columns: int, rows: int) -> np.ndarray:
    return cv2.resize(rng.normal(0, 1, (rows, columns)).astype(np.float32), (2048, 2048), interpolation=cv2.INTER_CUBIC)


def table(rng: Generator, cloth: tuple[float, float, float] | None) -> Table:
    if cloth:
        shade = 1 + 0.06 * noise(rng, 1400, 1400) + 0.025 * noise(rng, 300, 300) + 0.02 * noise(rng, 16, 16)
    else:
        rings = np.sin(np.arange(2048)[:, None] / 7 + 4 * noise(rng, 3, 22))
        shade = 1 + 0.06 * rings + 0.05 * noise(rng, 30, 1100) + 0.05 * noise(rng, 2, 30)
    return Table((shade[..., None] * (cloth or (0.56, 0.37, 0.22))).astype(np.float32), 70, 4)


def picture(sample: Sample) -> Image.Image:
    rng, pieces = np.random.default_rng(7), OwnPieces(sample.cards)
    placements = lay(rng, sample, pieces.body)
    size = SIZE[0] * OVERSAMPLING, SIZE[1] * OVERSAMPLING
    points = np.array([each.face(pieces.body) for each in placements])
    camera = frame(points, size, sample.tilt, rng.uniform(4, 9), 0, 0.86, 1.1)
    if not sample.cards:
        placements += [
            Placement("back", 2 + at * 1.01, 5.4 + at * 0.03, 1.7, 0, level * pieces.body.thickness)
            for level in (0, 1)
            for at in range(9 - level)
        ]
    light = Light(np.array([-0.4, -0.3, 0.866]), 0.58, 0.5, 60, 0.16)
    pixels, _ = render([solid_of(each, pieces) for each in placements], camera, table(rng, sample.cloth), light, 200)
    pixels = cv2.resize(pixels, SIZE, interpolation=cv2.INTER_AREA)
    y, x = np.ogrid[-1 : 1 : SIZE[1] * 1j, -1 : 1 : SIZE[0] * 1j]
    pixels = pixels * (1.02 - 0.11 * ((x + 0.2) ** 2 + y**2))[..., None] + rng.normal(0, 0.006, pixels.shape)
    image = Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8))
    ImageDraw.Draw(image).text((12, SIZE[1] - 24), "Computer render", fill=(225, 225, 225), font_size=14)
    return image


def main() -> None:
    answers = {}
    for name, sample in SAMPLES.items():
        picture(sample).save(FOLDER / f"{name}.jpg", quality=86)
        answers[f"{name}.jpg"] = {"rules": sample.rules, "flags": sample.flags, "hand": sample.hand, **sample.answer}
    (FOLDER / "answers.json").write_text(json.dumps(answers, indent=2) + "\n")


if __name__ == "__main__":
    main()
