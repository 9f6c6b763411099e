"""An endless, seeded supply of rendered training pictures."""

import multiprocessing
import queue

import cv2
import numpy as np

from tilesight.vision.labels import CLASSES
from tilesight.vision.pictures.shapes import shapes_of, sizes_of

from ..art import oddities
from ..art.sets import CardDeck, TileSet
from ..render.shots import Shot, areas, random_pieces, random_shot
from .pack import Pack
from .pool import ABSENT, BACK, EITHER, MARKED, NOT_A_TILE, PLAIN, PRESENT, UNREADABLE, Labelled

SIDE = 512


def labelled(shot: Shot, pieces: TileSet) -> Labelled:
    shapes, labels = shapes_of(shot.corners), np.array([CLASSES.index(name) for name in shot.names])
    longest = np.linalg.norm(shapes[:, 1:], axis=2).max(axis=1) * 2
    area = areas(shot.corners)
    keep = (area > 30) & (shot.visible > 0.1) & (np.abs(shapes[:, 0] - SIDE / 2) < SIDE / 2).all(axis=1)
    readable = (area / longest**2 > 0.13) & (sizes_of(shapes) > 11)
    find = np.select(
        [labels == NOT_A_TILE, (shot.visible > 0.6) & readable, shot.visible > 0.5], [ABSENT, PRESENT, EITHER]
    )
    labels[shot.visible < 0.42] = NOT_A_TILE  # too little shows to be read
    name = np.select([labels == NOT_A_TILE, shot.visible < 0.55, labels == BACK], [0.5, 0, 0.15], 1) * readable
    name[labels == NOT_A_TILE] *= min(1, 10 / max((labels == NOT_A_TILE).sum(), 1))  # a keyboard is many of one thing
    odd = pieces.odd if isinstance(pieces, oddities.OddSet) else {}
    oddness = [
        PLAIN if face not in odd else UNREADABLE if odd[face] in oddities.UNREADABLE else MARKED for face in shot.names
    ]
    oddness = np.where(labels < BACK, oddness, PLAIN)
    name *= np.where(oddness == PLAIN, 1, 1.5 * (sizes_of(shapes) > 22))  # from afar, a mark is not to be made out
    notes = np.column_stack([labels, find, name * (sizes_of(shapes) > 15), np.ones(len(labels)), oddness])
    indexed, weight = isinstance(pieces, CardDeck) and pieces.indexed, float(name[keep].sum() > 0.9)
    return Labelled(shot.pixels, shapes[keep], notes[keep], familiar=pieces.familiar, indexed=indexed, weight=weight)


def pair(pack: Pack, seed: tuple[int, ...], cards: float) -> list[Labelled]:
    """Two pictures of one set, so that a face can be compared with itself elsewhere."""
    rng = np.random.default_rng(seed)
    pieces = random_pieces(rng, pack, cards)
    return [labelled(random_shot(rng, pack, pieces, (SIDE, SIDE)), pieces) for _ in range(2)]


class Renders:
    """Worker processes that render ahead of training. `cards` is the share of sets that are decks of cards."""

    def __init__(self, pack: Pack, seed: tuple[int, ...], cards: float, workers: int) -> None:
        cv2.setNumThreads(0)
        pair(pack, seed, cards)  # compiles the tracer and loads the art once, for all workers to inherit
        context = multiprocessing.get_context("fork")
        self._ready = context.Queue(workers * 4)
        for worker in range(workers):
            context.Process(target=self._work, args=(pack, (*seed, worker), cards), daemon=True).start()

    def _work(self, pack: Pack, seed: tuple[int, ...], cards: float) -> None:
        for number in range(2**62):
            try:
                self._ready.put(pair(pack, (*seed, number), cards))
            except (ValueError, cv2.error) as error:  # one freak scene must not cost a long run its worker
                print(f"skipped scene {(*seed, number)}: {error!r}", flush=True)

    def take(self, pairs: int, wait: bool) -> list[Labelled]:
        pictures: list[Labelled] = []
        try:
            for _ in range(pairs):
                pictures += self._ready.get(wait, 120)
        except queue.Empty:
            if wait:
                raise
        return pictures
