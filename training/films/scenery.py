"""All that a film's table looks like: its tiles, cloth, camera, light and people."""

import math
from dataclasses import dataclass, replace
from random import Random

import cv2
import numpy as np

from tilesight.vision.labels import FACES
from tilesight.vision.seen import BACK

from ..art.sets import TileSet
from ..data.pack import Pack, Pixels
from ..render.placement import Camera, frame
from .habits import EDGE

Rgb = tuple[float, float, float]

CLOTHS = [(35, 110, 70), (30, 80, 55), (45, 80, 140), (130, 40, 45), (95, 100, 105), (50, 130, 125)]
SKINS = [(235, 195, 165), (215, 165, 125), (170, 120, 85), (105, 70, 50)]
ARMS, HELD_BACK_ARMS = ("straight", "bent", "bare"), ("striped", "mitten")
BACKS, HELD_BACK_BACKS = [(40, 130, 80), (40, 90, 180), (220, 170, 50)], [(200, 90, 120), (30, 140, 150)]
_CLOTH_SIDE = 768


@dataclass(frozen=True)
class Person:
    arm: str = "bent"
    skin: Rgb = SKINS[0]
    sleeve: Rgb = (60, 70, 120)
    girth: float = 1.5  # half the width of the forearm, in tile widths
    leans_in: bool = False


@dataclass(frozen=True)
class View:
    """Angles are as for `render.placement.frame`. `face` is the width in pixels of the furthest tile."""

    tilt: float = 0.0
    bearing: float = 0.0
    skew: float = 0.0
    lens: float = 0.9
    aspect: float = 1.0
    face: float = 29.0
    aside: float = 0.0  # how far the table is from the middle, as a share of the room to spare
    mirrored: bool = False
    size: tuple[int, int] | None = None  # in place of `aspect` and `face`

    def camera(self, knock: tuple[float, float, float] = (0, 0, 0), edge: float = EDGE) -> Camera:
        """After a `knock` of so many degrees across, down and round."""
        corners = np.array([[x, y, 0.0] for x in (-edge, edge) for y in (-edge, edge)])

        def sized(size: tuple[int, int]) -> Camera:
            return frame(corners, size, self.tilt, self.bearing, self.skew - self.bearing, 0.95, self.lens)

        trial = sized((round(1000 * self.aspect), 1000))
        narrowest = trial.focal / ((corners * 0.9 - trial.position) @ trial.axes[2]).max()
        width, height = (8 * math.ceil(side * self.face / narrowest / 8) for side in trial.size)
        camera = sized(self.size or (width, height))
        spare = camera.size[0] / 2 - np.abs(camera.project(corners)[:, 0] - camera.size[0] / 2).max()
        across = knock[0] + math.degrees(self.aside * spare / camera.focal)
        turn = cv2.Rodrigues(np.radians([knock[1], across, knock[2]]))[0]
        return Camera(camera.position, turn @ camera.axes, camera.focal, camera.size)


@dataclass(frozen=True)
class Cutouts:
    """How a collage is made. Lengths are in tile widths."""

    standing: float  # the depth of the strip that stands for a standing tile
    top_edge: bool  # whether part of that strip is pale
    walls: bool
    rim: float  # of tile body round each photo
    shadow: float
    cloth_beyond: float  # how far the cloth runs past the table's edge
    arm_beyond: float  # and an arm
    hand: float  # its radius


@dataclass(frozen=True)
class Scenery:
    """`faces` are upright RGB pictures by tile. `lights` and `bumps` each start with a share of the film's length.

    A light is the seconds that it takes to change, the gain of each colour, and how much that slopes across.
    """

    faces: dict[str, Pixels]
    paper: Rgb
    back: Rgb
    cloth: Pixels
    floor: Pixels
    view: View = View()
    people: tuple[Person, ...] = (Person(),) * 4
    sun: tuple[float, float] = (0.25, -0.2)  # where a shadow falls, for each unit of height
    noise: float = 2.0
    blur: float = 0.6
    lights: tuple[tuple[float, float, Rgb, float], ...] = ()
    bumps: tuple[tuple[float, tuple[float, float, float]], ...] = ()
    cutouts: Cutouts | None = None
    shake: int = 0  # pixels either way, in every frame


def felt(colour: Rgb, grain: float = 0.03) -> Pixels:
    """Darker towards its edges, as under a lamp."""
    steps = np.linspace(-1, 1, _CLOTH_SIDE)
    shade = 1 - 0.1 * np.add.outer(steps**2, steps**2) + np.random.default_rng(0).normal(0, grain, (_CLOTH_SIDE,) * 2)
    return np.clip(shade[..., None] * colour, 0, 255).astype(np.uint8)


def on_paper(ink: np.ndarray, paper: Rgb) -> Pixels:
    """Ink whose colours are already multiplied by its cover."""
    return np.clip(ink[..., :3] * 255 + (1 - ink[..., 3:]) * paper, 0, 255).astype(np.uint8)


def any_scenery(number: int, pack: Pack, held_back: bool = False) -> Scenery:
    """Every other one has real faces. `held_back` has other sets, photos and cloths, and more kinds of arm and view."""
    rng = Random(f"scenery {number} {held_back}")
    faces, paper, back = _any_set(rng, pack, held_back, real=rng.random() < 0.5)
    swatches = pack.backgrounds["swatch"][held_back::2]
    colour = rng.choice(CLOTHS)
    cloth = felt(colour) if rng.random() < 0.7 else _tiled(rng.choice(swatches), 0.8)
    usual: Rgb = tuple(np.median(cloth, axis=(0, 1)))
    people = tuple(
        Person(
            rng.choice(ARMS + HELD_BACK_ARMS * held_back),
            rng.choice(SKINS),
            rng.choice([usual, (240, 240, 235), (20, 20, 22), *(_any_colour(rng) for _ in range(5))]),
            rng.uniform(1.2, 1.9),
            rng.random() < 0.4,
        )
        for _ in range(4)
    )
    view = View(
        tilt=rng.choice([0, 10, 20, 30, 35] if held_back else [0, 15, 25, 33]),
        bearing=rng.choice([0, 0, 0, 90, 180, *[-90, 40] * held_back]),
        skew=rng.uniform(-12, 12),
        lens=rng.uniform(0.75, 1.3),
        aspect=rng.choice([1, 4 / 3, 4 / 3, 16 / 9]),
        face=rng.uniform(28, 31),
        aside=rng.uniform(-0.6, 0.6),
        mirrored=rng.random() < 0.15,
    )
    lights = tuple(
        (share, rng.choice([0, 0.5, 5]), (gain, gain * warmth**0.4, gain * warmth), rng.uniform(-0.25, 0.25))
        for share in sorted(rng.random() for _ in range(rng.choice([0, 1, 2])))
        for gain, warmth in [(rng.uniform(0.5, 1.1), rng.uniform(0.7, 1.05))]
    )
    knock = rng.uniform(-1, 1), rng.uniform(-0.6, 0.6), rng.uniform(-2, 2)
    bumps = ((rng.uniform(0.1, 0.8), knock),) * (rng.random() < 0.3)
    sun, floor = (rng.uniform(-0.4, 0.4), rng.uniform(-0.4, 0.4)), _tiled(rng.choice(swatches), 0.6)
    return Scenery(
        faces, paper, back, cloth, floor, view, people, sun, rng.uniform(1, 5), rng.uniform(0.4, 0.8), lights, bumps
    )


def any_collage_scenery(number: int, pack: Pack, held_back: bool = False) -> Scenery:
    """Every face is a photo of a real tile, in its own colours."""
    rng, scenery = Random(f"collage {number} {held_back}"), any_scenery(number, pack, held_back)
    faces = {tile: rng.choice(photos[held_back::2] or photos) for tile, photos in pack.singles.items()}
    back = rng.choice([*BACKS, *HELD_BACK_BACKS * held_back])
    cutouts = Cutouts(
        standing=rng.choice([0.5, 0.7, 1.33]),
        top_edge=rng.random() < 0.5,
        walls=rng.random() < 0.8,
        rim=rng.choice([0, 0, 0.05]),
        shadow=rng.choice([0, 0.1]),
        cloth_beyond=rng.choice([0, 1, 60]),
        arm_beyond=rng.choice([1.5, 8, 40]),
        hand=rng.uniform(1.2, 2.3),
    )
    view = replace(scenery.view, face=rng.uniform(28, 34), mirrored=False)
    return replace(
        scenery, faces=faces, paper=(235, 232, 220), back=back, view=view, cutouts=cutouts, shake=rng.choice([0, 0, 1])
    )


def _any_colour(rng: Random) -> Rgb:
    return rng.uniform(0, 255), rng.uniform(0, 255), rng.uniform(0, 255)


def _tiled(swatch: Pixels, shade: float) -> Pixels:
    return (np.pad(swatch, ((0, _CLOTH_SIDE - len(swatch)),) * 2 + ((0, 0),), "wrap") * shade).astype(np.uint8)


def _any_set(rng: Random, pack: Pack, held_back: bool, real: bool) -> tuple[dict[str, Pixels], Rgb, Rgb]:
    tiles = TileSet(np.random.default_rng(rng.getrandbits(32)), pack, held_back=held_back)
    tiles.red_fives = False  # it would make every five red
    paper, back = tuple(tiles.colour * 240.0), tuple(tiles.back_colour * 240.0)
    faces = {tile: on_paper(tiles.face(tile), paper) for tile in FACES}
    for tile, photos in pack.singles.items() if real and not tiles.dark else ():
        photo = rng.choice(photos[held_back::2] or photos)
        faces[tile] = np.clip(photo * (paper / np.quantile(photo, 0.75, axis=(0, 1))), 0, 255).astype(np.uint8)
    return faces | {BACK: on_paper(tiles.face(BACK), back)}, paper, back
