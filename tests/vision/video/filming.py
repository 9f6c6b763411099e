"""Films of a few seconds, whose faces are cut from a sample picture."""

from dataclasses import replace
from functools import cache
from itertools import count

import numpy as np
from PIL import Image

from tests.samples import SAMPLES
from tilesight.vision.pictures.pyramid import Pyramid
from tilesight.vision.pictures.shapes import shapes_of
from tilesight.vision.reader import default_recogniser
from tilesight.vision.video.overhead import Overhead
from training.films.film import shoot
from training.films.places import at_seat, spot, wall
from training.films.scenery import Cutouts, Scenery, View, felt
from training.films.script import Edit, Reach, Script, Stop
from training.render.placement import Placement

GREEN, PAPER = (35, 110, 70), (235, 232, 220)
FLAT = Cutouts(standing=0.7, top_edge=False, walls=True, rim=0, shadow=0, cloth_beyond=60, arm_beyond=8, hand=1.6)


@cache
def _faces():
    pixels = np.array(Image.open(SAMPLES / "hongkong.jpg"))
    tiles = default_recogniser().see(pixels).faces
    crops = Pyramid(pixels).crops(shapes_of(np.array([tile.corners for tile in tiles])), 64, 0.95)
    return {tile.tile: crop for tile, crop in zip(tiles, crops, strict=True)}


def scenery(back=(225, 165, 55), faces=None, **changes):
    faces = _faces() | {"back": np.full((8, 8, 3), back, np.uint8)} | (faces or {})
    floor = np.full((8, 8, 3), (95, 75, 60), np.uint8)
    return replace(Scenery(faces, PAPER, back, felt(GREEN), floor, View(tilt=10, face=28)), **changes)


class Table:
    """A dealt table. Places are as the camera tells them, and each deed takes a second."""

    def __init__(self, edge=16.5, walls=60, players=4):
        self.script, self.now, self._numbers = Script(edge=edge), 0.0, count()
        standing = [Placement("1m", (n - 6) * 1.04, 1.5 - edge, lean=90) for n in range(13)]
        for piece in [
            *wall(self.script.body, walls, 5, 10.5),
            *(p for n in range(players) for p in at_seat(n, standing)),
        ]:
            self.script.edits.append(Edit(0, next(self._numbers), piece))

    def lay(self, tile, place, number=None, after=0.0, turn=0):
        """With no arm. A tile of None takes that number away."""
        number = next(self._numbers) if number is None else number
        piece = tile and Placement(tile, place.real, -place.imag, turn)
        self.script.edits.append(Edit(self.now + after, number, piece))
        return number

    def reach(self, side, place, stay=0.2):
        start, home = self.now + 0.2, spot(side, 4, -self.script.edge - 3.5)
        there, back = Stop(start + 0.3, start + 0.3 + stay, place.real, -place.imag), start + 0.6 + stay
        self.script.reaches.append(Reach(side, 1, (Stop(start, start, *home), there, Stop(back, back, *home))))
        self.now = back

    def put(self, side, tile, place, number=None):
        number = self.lay(tile, place, number, after=0.6)
        self.reach(side, place)
        return number

    def frames(self, look=None, rate=8):
        self.script.seconds = self.now + 0.9
        self.script.edits.sort(key=lambda edit: edit.time)
        return shoot(self.script, look or scenery(), rate)


def watch(frames, camera=None):
    camera = camera or Overhead()
    return [camera.see(frame.bgr, frame.time) for frame in frames]


def told(looks):
    """All that came and went after the first look."""
    changes = (change for look in looks[1:] for change in look.changes if change.kind in ("came", "went"))
    return [(change.kind, str(change.lying.tile or "back"), change.side) for change in changes]
