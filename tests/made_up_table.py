"""Stands in for the models, so that a test can say exactly what was seen."""

from dataclasses import replace
from functools import cached_property

from PIL import Image

from tests.vision.made_up import painted
from tilesight.vision.recogniser import Recogniser, Sight


class ToldRecogniser:
    """Sees whatever `tiles` holds, and counts its looks."""

    def __init__(self):
        self.tiles = ()
        self.looks = 0

    @cached_property
    def namer(self):
        """Lessons are compared by the real one."""
        return Recogniser().namer

    def see(self, pixels, taught=None):
        self.looks += 1
        return Sight(tuple(self.tiles))

    def photograph(self, tiles, path):
        self.tiles = tiles
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(painted(tiles)).save(path, "JPEG")
        return path


def told_recogniser(monkeypatch):
    recogniser = ToldRecogniser()
    monkeypatch.setattr("tilesight.vision.reader._load_recogniser", lambda: recogniser)
    return recogniser


def torn(tiles, number, other, chance, doubtful=True):
    """The tiles, with the one of this number perhaps being `other`."""
    changed = replace(tiles[number - 1], confidence=1 - chance, choices=((other, chance),), doubtful=doubtful)
    return [*tiles[: number - 1], changed, *tiles[number:]]
