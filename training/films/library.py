"""Numbered films, and what the camera tells of each, which is kept so that the rules can be tried again cheaply."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tilesight.app.camera.frames import Frame
from tilesight.engine.tiles.sights import Look
from tilesight.vision.video.overhead import Overhead

from ..data.pack import Pack
from .film import shoot
from .plots import Plot, make_plot
from .scenery import any_collage_scenery, any_scenery

DEFAULT_FOLDER = Path("runs/films")
RATES = (5, 8, 10, 6, 15, 8, 5)  # frames a second; the camera reads no more than 15 of any film


@dataclass(frozen=True)
class Film:
    number: int
    held_back: bool = False

    def __str__(self) -> str:
        return f"{'held-back' if self.held_back else 'tuning'}-{self.number}"

    @property
    def is_collage(self) -> bool:
        return self.number % 5 in (1, 3)

    @cached_property
    def plot(self) -> Plot:
        return make_plot(self.number, self.held_back, collage=self.is_collage)

    @property
    def rate(self) -> int:
        return RATES[self.number % len(RATES)]

    def frames(self, pack: Pack, rate: float | None = None) -> Iterator[Frame]:
        scenery = (any_collage_scenery if self.is_collage else any_scenery)(self.number, pack, self.held_back)
        return shoot(self.plot.script, scenery, rate or self.rate)

    def looks(self, pack: Pack, folder: Path = DEFAULT_FOLDER, afresh: bool = False) -> list[Look]:
        path = folder / f"{self}.pickle"
        if afresh or not path.exists():
            camera = Overhead(first_side=self.plot.hand.dealer)
            looks = [camera.see(frame.bgr, frame.time) for frame in self.frames(pack)]
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(looks))
        kept: list[Look] = pickle.loads(path.read_bytes())
        return kept
