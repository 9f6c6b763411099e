"""Tiles as the recogniser would report them, from a line of text."""

import re

import numpy as np

from tilesight.vision.seen import SeenTile

WIDTH, HEIGHT = 60, 80
SIZE = (1600, 1200)


def face(name, left, top, sideways=False, **fields):
    width, height = (HEIGHT, WIDTH) if sideways else (WIDTH, HEIGHT)
    top += HEIGHT - height
    corners = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    return SeenTile(name, fields.pop("confidence", 0.99), tuple(corners[sideways:] + corners[:sideways]), **fields)


def row(text, left=100, top=800):
    """`123m` lie side by side, `x` is a back, `>` turns the next tile, and each `_` is a gap of 0.6 of a tile."""
    tiles = []
    for token in re.findall(r"_|x|[>\d]+[mpszfj]", text):
        if token == "_":
            left += 0.6 * WIDTH
            continue
        for turn, rank in [("", "")] if token == "x" else re.findall(r"(>?)(\d)", token):
            tiles.append(face(rank + token[-1] if rank else "back", left, top, bool(turn)))
            left += (HEIGHT if turn else WIDTH) + 1
    return tiles


def warped(tiles, matrix):
    """The tiles through a 3 x 3 homography."""

    def moved(corners):
        points = np.column_stack([corners, np.ones(4)]) @ np.asarray(matrix, dtype=float).T
        return tuple(map(tuple, (points[:, :2] / points[:, 2:]).tolist()))

    return [SeenTile(t.tile, t.confidence, moved(t.corners), t.choices, t.doubtful) for t in tiles]


def painted(tiles, table=(30, 110, 60), size=SIZE):
    """A crude picture of upright tiles: white faces with a lattice of ink."""
    pixels = np.full((size[1], size[0], 3), table, np.uint8)
    for tile in tiles:
        left, top, right, bottom = (max(0, round(edge)) for edge in tile.box)
        pixels[top:bottom, left:right] = 235
        for y in range(top + 14, bottom - 16, 18):
            for x in range(left + 12, right - 14, 14):
                pixels[y : y + 11, x : x + 8] = 25
    return pixels
