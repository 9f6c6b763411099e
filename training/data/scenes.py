"""Whole pictures with what is truly in them, on which the judgement after the networks is fitted and measured."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.random import Generator

from tilesight.vision.labels import FACES, NOT_A_TILE
from tilesight.vision.networks.votes import Found
from tilesight.vision.pictures.shapes import Shapes, offsets_within, shapes_of, sizes_of
from tilesight.vision.seen import BACK

from ..art.ink import pick
from ..art.oddities import OddSet
from ..art.sets import TileSet
from ..render.arrangements import some_tiles
from ..render.placement import Placement, frame
from ..render.shots import Shot, distractions, photograph, random_shot
from .faults import IN_PLACE
from .pack import Pack, Pixels
from .photos import box_overlaps

UNKNOWN = "?"  # an outline that cannot be held right or wrong
FULLY_LABELLED = ("japanese_parlour", "hk_home")


@dataclass(frozen=True)
class Scene:
    """A render has `shapes`, and a real photo has the `boxes` of its faces. `odd` and `red` are names of faces."""

    pixels: Pixels
    names: list[str]
    shapes: Shapes | None = None
    boxes: np.ndarray | None = None
    complete: bool = True
    poor: bool = False
    odd: dict[str, str] = field(default_factory=dict)
    red: frozenset[str] = frozenset()

    def truth(self, found: Found) -> list[str]:
        """What each outline really is: a tile, a back, `none`, or unknown."""
        if self.shapes is not None:
            offsets = np.abs(offsets_within(self.shapes, found.shapes[:, 0])).max(axis=2)
            fit = 1 - offsets - np.abs(np.log(sizes_of(self.shapes)[:, None] / sizes_of(found.shapes)))
            on_a_tile, elsewhere = fit > 0.2, NOT_A_TILE
        else:
            fit = np.array([box_overlaps(box, found.shapes) for box in self.boxes]).reshape(-1, len(found.shapes))
            on_a_tile, elsewhere = fit > 0.4, NOT_A_TILE if self.complete else UNKNOWN
        names = [UNKNOWN if near else elsewhere for near in on_a_tile.any(axis=0)]
        for name, fits in zip(self.names, fit * (1 + 0.3 * found.belief), strict=True):
            if len(fits) and fits.max() > 0.55:
                names[fits.argmax()] = name
        if self.shapes is None:  # backs and far blanks have no labels
            names = [
                UNKNOWN if name == NOT_A_TILE and back > 0.1 else name
                for name, back in zip(names, found.back, strict=True)
            ]
        return names


def of_shot(shot: Shot, pieces: TileSet) -> Scene:
    shown = [at for at, name in enumerate(shot.names) if name != NOT_A_TILE and shot.visible[at] > 0.5]
    names = [shot.names[at] if shot.visible[at] > 0.6 else UNKNOWN for at in shown]
    odd = {face: oddity.__name__ for face, oddity in pieces.odd.items()} if isinstance(pieces, OddSet) else {}
    red = frozenset(filter(pieces.is_red, FACES))
    return Scene(shot.pixels, names, shapes_of(shot.corners[shown]), odd=odd, red=red)


def of_photo(pixels: Pixels, record: dict[str, Any]) -> Scene:
    names = [UNKNOWN if box.get("glyph_only") else box["label"] for box in record["boxes"]]
    complete = record["group"] in FULLY_LABELLED and UNKNOWN not in names
    return Scene(pixels, names, boxes=np.array([box["xyxy"] for box in record["boxes"]]), complete=complete)


def laid_out(rng: Generator, pack: Pack, pieces: TileSet, tiles: list[str], across: int, side: int) -> Scene:
    """These tiles in rows, lying or (in one row) standing, as someone would photograph them from their seat."""
    lean = 90 * (len(tiles) <= across and rng.random() < 0.4)
    flipped = pick(rng, [0, 0, 0.3])
    placements = [
        Placement(
            tile,
            at % across * 1.02 - across / 2,
            at // across * (pieces.body.height + 0.1),
            rng.normal(0, 0.7),
            lean,
            spin=180 * (rng.random() < flipped),
        )
        for at, tile in enumerate(tiles)
    ]
    points = np.array([each.face(pieces.body) for each in placements])
    tilt = rng.uniform(42, 70) if lean else rng.uniform(0, 42)
    size = side, side * (2 if len(tiles) <= across else 3) // 4
    camera = frame(points, size, tilt, rng.normal(0, 7), rng.normal(0, 3), rng.uniform(0.72, 0.95))
    return of_shot(
        photograph(rng, pack, pieces, placements, camera, None, distractions(rng, pieces, placements)), pieces
    )


def hand_of(rng: Generator, pack: Pack, pieces: TileSet, side: int, holding: list[str]) -> Scene:
    tiles = [*holding, *some_tiles(rng, 14 - len(holding), 0)]
    return laid_out(rng, pack, pieces, list(rng.permutation(tiles)), 14, side)


def every_face(rng: Generator, pack: Pack, pieces: TileSet, side: int) -> Scene:
    return laid_out(rng, pack, pieces, list(rng.permutation([*FACES[:34], "1f", BACK])), 9, side)


def scenes_of(rng: Generator, pack: Pack, pieces: TileSet) -> Iterator[Scene]:
    """A few pictures of one set, some of them poor."""
    if isinstance(pieces, OddSet):
        scenes = [hand_of(rng, pack, pieces, 960, list(pieces.odd)), every_face(rng, pack, pieces, 720)]
    else:
        scenes = [of_shot(random_shot(rng, pack, pieces, size), pieces) for size in ((832, 624), (640, 640))]
    for scene in scenes:
        yield spoilt(rng, scene)


def spoilt(rng: Generator, scene: Scene) -> Scene:
    if rng.random() < 0.35:
        scene = replace(scene, pixels=pick(rng, IN_PLACE)(rng, scene.pixels), poor=True)
    return scene
