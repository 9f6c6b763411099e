"""Random labelled photographs of a set."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from tilesight.vision.labels import NOT_A_TILE

from ..art.ink import Ink, pick
from ..art.oddities import LEARNT, OddSet
from ..art.sets import CardDeck, TileSet
from ..data.pack import Pack, Pixels
from . import arrangements, furniture, props
from .layouts import random_layout
from .placement import Camera, Floats, Placement, frame
from .scene import Solid, render, solid_of
from .views import uncovered

ODD_SHARE = 0.3  # of tile sets
SQUARE = np.array([[-1, 1, 1], [1, 1, 1], [1, -1, 1], [-1, -1, 1]])


@dataclass
class Shot:
    """A picture, with the name, corners and visible share of each piece. Look-alikes follow, named `none`."""

    pixels: Pixels
    names: list[str]
    corners: Floats
    visible: Floats


def develop(rng: Generator, picture: Ink) -> Pixels:
    """As a camera would store it: a little soft, perhaps sharpened, and compressed."""
    picture = cv2.GaussianBlur(picture, (5, 5), rng.uniform(0.35, 0.75))
    if rng.random() < 0.15:  # a dark cloth makes the camera burn out the tiles and their seams
        picture = picture * np.float32(rng.uniform(1.05, 1.35))
    if rng.random() < 0.45:
        picture = cv2.addWeighted(picture, 1.7, cv2.GaussianBlur(picture, (7, 7), 1.6), -0.7, 0)
    pixels = cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255)
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 96))])[1], 1)


def areas(corners: Floats) -> Floats:
    """Signed: negative for a side that looks away."""
    first, second = corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]
    return (first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]) / 2


def photograph(
    rng: Generator,
    pack: Pack,
    pieces: TileSet,
    placements: list[Placement],
    camera: Camera,
    shown: list[float] | None = None,
    extras: list[Solid] | None = None,
    captioned: float = 0.0,
) -> Shot:
    """Render `placements` on a random table. `shown` is the share of each card's width that no other card covers."""
    extras = extras or []
    solids = [solid_of(placement, pieces) for placement in placements] + extras
    faces = np.array([solid.centre + (SQUARE * solid.half) @ solid.axes for solid in solids])
    tile_pixels = float(np.median(camera.focal / np.linalg.norm(faces[: len(placements), 0] - camera.position, axis=1)))
    for face, share in zip(faces, shown or [], strict=False):
        face[[1, 2]] = face[[0, 3]] + (face[[1, 2]] - face[[0, 3]]) * share
    picture, pixels = render(
        solids, camera, props.random_table(rng, pack, pieces.design), props.random_light(rng), tile_pixels
    )
    names = [placement.tile for placement in placements] + [NOT_A_TILE] * len(extras)
    corners = camera.project(faces)
    if rng.random() < captioned:
        props.caption(rng, picture, pieces.design, corners[: len(placements)])
    visible = np.minimum(pixels / np.maximum(areas(corners), 1), 1)
    if blanks := _blank_look_alikes(rng, solids[: len(placements)], placements):
        corners = np.concatenate([corners, camera.project(np.array(blanks))])
        names, visible = names + [NOT_A_TILE] * len(blanks), np.concatenate([visible, np.ones(len(blanks))])
    return Shot(develop(rng, picture), names, corners, visible)


def _blank_look_alikes(rng: Generator, solids: list[Solid], placements: list[Placement]) -> list[Floats]:
    """What can pass for a blank white dragon: the top of a standing tile, and the empty place beside a tile."""
    standing = [solid for solid, each in zip(solids, placements, strict=True) if each.lean > 50 and not each.spin]
    found = [s.centre + (SQUARE[:, [0, 2, 1]] * [1, 1, -1] * s.half) @ s.axes for s in standing[::3]]
    centres = np.array([solid.centre for solid in solids])
    places = [(solid, solid.centre + way * solid.axes[0]) for solid in solids for way in (-1, 1)]
    empty = [(solid, at) for solid, at in places if np.linalg.norm(centres - at, axis=1).min() > 0.9]
    chosen = (empty[place] for place in rng.permutation(len(empty))[:2])
    return found + [at + (SQUARE * solid.half) @ solid.axes for solid, at in chosen]


def distractions(rng: Generator, pieces: TileSet, placements: list[Placement]) -> list[Solid]:
    spots = np.array([(each.x, each.y) for each in placements])
    solids = []
    for _ in range(pick(rng, [0, 0, 1, 3, 6])):
        place = pick(rng, spots) + rng.normal(0, 2.5, 2)
        solid = pick(rng, [props.die, props.clutter])(rng, *place, pieces.design)
        if np.linalg.norm(spots - place, axis=1).min() > 0.75 + solid.half[:2].max():
            solids.append(solid)
    if rng.random() < (0.6 if placements[0].lean else 0.12):
        solids += props.rack(
            rng, spots[:, 1].min() - rng.uniform(0.45 if placements[0].lean else 0.8, 1.2), pieces.design
        )
    elif placements[0].lean == 90 and np.abs(spots[:, 1]).max() < 0.2:
        solids.append(furniture.backrest(rng, placements, pieces.body.height))
    if rng.random() < 0.3:
        things = pick(rng, [furniture.books, furniture.books, furniture.keys, furniture.sticks])
        solids += things(rng, spots[:, 1].max() + rng.uniform(1, 2.5), pieces.design)
    if rng.random() < 0.22:
        height = pieces.body.height * 0.7 if placements[0].lean else pieces.body.thickness
        solids += props.hand(rng, *(pick(rng, spots) + rng.normal([0, -1], 0.7)), height)
    return solids


def hand_shot(rng: Generator, pack: Pack, pieces: TileSet, size: tuple[int, int]) -> Shot:
    """A hand as a player lays it out, often from so near that only a part shows."""
    layout = random_layout(rng, pieces.body)
    own = [layout.placements[index] for index in layout.of_hand]
    shown = uncovered(layout.placements, pieces.body)
    if min(shown) < 1 and not pieces.indexed:
        return hand_shot(rng, pack, pieces, size)
    tilt = rng.uniform(40, 65) if any(each.lean for each in own) else min(abs(rng.normal(15, 22)), 60)
    middle, reach = pick(rng, own), rng.uniform(3, 10)
    points = np.array([each.face(pieces.body) for each in own if abs(each.x - middle.x) < reach])
    fill = rng.uniform(0.8, 1.1) * min(1, np.ptp(points[..., 0]) / 6)
    camera = frame(points, size, tilt, rng.normal(0, 14), rng.normal(0, 4), fill, rng.uniform(0.9, 2.5))
    return photograph(rng, pack, pieces, layout.placements, camera, shown)


def random_shot(rng: Generator, pack: Pack, pieces: TileSet, size: tuple[int, int] = (512, 512)) -> Shot:
    if rng.random() < 0.16:
        return hand_shot(rng, pack, pieces, size)
    body, kind, shown = pieces.body, rng.random(), None
    tilt, bearing = min(abs(rng.normal(0, 33)), 66), pick(rng, [rng.normal(0, 8), rng.normal(0, 35)])
    if isinstance(pieces, CardDeck):
        placements, shown = arrangements.card_rows(rng, body, 0.8 * pieces.indexed, pick(rng, [0.03, 0.03, 0.35]))
        tilt *= 0.7
    elif kind < 0.34:
        placements = (arrangements.seat_view if kind < 0.28 else arrangements.standing_apart)(rng, body)
        tilt, bearing = rng.uniform(30, 80), np.clip(rng.normal(0, 25), -56, 56)
    elif kind < 0.48:
        placements, tilt = arrangements.rivers(rng, body), rng.uniform(35, 70)
    elif kind < 0.55:
        placements = arrangements.grid(rng, body)
    elif kind < 0.66:
        placements = arrangements.heap(rng, body, int(rng.integers(6, 50)))
    elif kind < 0.77:
        placements = arrangements.melds(rng, body)
    elif kind < 0.96:
        placements = arrangements.laid_rows(rng, body)
    else:
        placements = arrangements.row(rng, body, int(rng.integers(1, 4)))
    points = np.array(
        [each.face(body) for each in placements if each.y < 4.1 or kind > 0.34] or [placements[0].face(body)]
    )
    fill = rng.uniform(0.6, 1.3) if len(placements) > 4 else rng.uniform(0.2, 0.6)
    camera = frame(points, size, tilt, bearing, rng.normal(0, 4), fill, rng.uniform(0.9, 2))
    extras = distractions(rng, pieces, placements)
    if rng.random() < 0.3:
        placements += arrangements.strays(rng, placements)
    return photograph(rng, pack, pieces, placements, camera, shown, extras, 0.25)


def random_pieces(rng: Generator, pack: Pack, card_share: float) -> TileSet:
    cards = rng.random() < card_share
    if not cards and rng.random() < ODD_SHARE:
        return OddSet(rng, pack, LEARNT)
    return (CardDeck if cards else TileSet)(rng, pack, familiar=rng.random() > (0.3 if cards else 0.04))
