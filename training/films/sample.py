"""Film sample_images/table.mp4 from the project's own art alone: `python -m training.films.sample`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np

from tilesight.app.camera.frames import Frame
from tilesight.engine.scoring.games import game_class
from tilesight.vision.labels import FACES
from tilesight.vision.seen import BACK

from .bots import play_hand
from .film import shoot, write_video
from .habits import Habits
from .scenery import CLOTHS, SKINS, Person, Scenery, View, felt, on_paper
from .script import Script
from .staging import stage

PATH = Path(__file__).parents[2] / "sample_images" / "table.mp4"
RATE = 10
_SHORT_HAND = 34  # the seed of one with a flower, a pung, a chow and a win
_PAPER, _BACK = (238, 234, 222), (225, 165, 55)
_SLEEVES = [(60, 70, 120), (170, 60, 60), (225, 225, 220), (50, 50, 55)]


def script() -> Script:
    hand = play_hand(Random(_SHORT_HAND), game_class("hongkong")(), luck=0.9)
    return stage(Random(1), [hand], Habits(reach_seconds=0.8, pause=0.15, losers_show=0))


def scenery() -> Scenery:
    from ..render.samples import OwnPieces  # needs the `train` extra, which the script alone does not

    pieces = OwnPieces(cards=False)
    faces = {tile: on_paper(pieces.draw(tile), _PAPER) for tile in FACES} | {BACK: on_paper(pieces.draw(BACK), _BACK)}
    people = tuple(Person("bent", skin, sleeve) for skin, sleeve in zip(SKINS, _SLEEVES, strict=True))
    floor = np.full((64, 64, 3), (95, 75, 60), np.uint8)
    view = View(tilt=12, skew=3, face=30)
    return Scenery(faces, _PAPER, _BACK, felt(CLOTHS[0], 0.01), floor, view, people, noise=0)


def _captioned(frames: Iterable[Frame]) -> Iterator[Frame]:
    for frame in frames:
        cv2.putText(frame.bgr, "Computer render", (12, 22), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (225,) * 3, 1, cv2.LINE_AA)
        yield frame


if __name__ == "__main__":
    write_video(_captioned(shoot(script(), scenery(), RATE)), PATH, RATE, quality=27, preset="medium")
