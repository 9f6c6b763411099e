"""Gather the typical looks of each kind, by which a face that is like none of them is known to be strange."""

from collections.abc import Iterable

import cv2
import numpy as np

from tilesight.vision.labels import BONUS, CLASSES, LOOK_SIZE, NO_CLASS
from tilesight.vision.networks.namer import Namer, as_kinds
from tilesight.vision.networks.votes import Found
from tilesight.vision.pictures.pyramid import Pyramid
from tilesight.vision.pictures.shapes import turned

from ..data.scenes import Scene

LOOKS_A_KIND = 96


def kind_of(name: str) -> int:
    """As `as_kinds` has them; -1 for what is no piece."""
    place = CLASSES.index(name) if name in CLASSES[:NO_CLASS] else -1
    return BONUS.start if BONUS.start <= place < BONUS.stop else place


def typical_looks(namer: Namer, scenes: Iterable[tuple[Scene, Found]]) -> np.ndarray:
    """From the faces that the namer reads rightly, each at some quarter turn."""
    rng, looks, kinds = np.random.default_rng(0), [], []
    for scene, found in scenes:
        true = np.array([-1 if name in scene.odd else kind_of(name) for name in scene.truth(found)])
        if (true >= 0).any():
            shapes = found.shapes[true >= 0]
            named = namer.glance(Pyramid(scene.pixels).crops(turned(shapes, rng.choice([0, 0, 1, 2, 3], len(shapes)))))
            right = as_kinds(named.chances)[np.arange(len(shapes)), true[true >= 0]] > 0.8
            looks.append(named.looks[right])
            kinds.append(true[true >= 0][right])
    looks, kinds = np.concatenate(looks), np.concatenate(kinds)
    typical = np.zeros((NO_CLASS, LOOKS_A_KIND, LOOK_SIZE), np.float32)
    cv2.setRNGSeed(0)
    for kind in np.unique(kinds):
        own = looks[kinds == kind]
        count = min(LOOKS_A_KIND, max(1, len(own) // 4))
        centres = cv2.kmeans(own, count, None, (cv2.TERM_CRITERIA_COUNT, 15, 0), 1, cv2.KMEANS_PP_CENTERS)[2]
        typical[kind, :count] = centres / np.linalg.norm(centres, axis=1, keepdims=True)
    return typical
