"""Questions that are answered by weighing named features. `training.fitting.judgement` fits the weights."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .. import models

Floats = NDArray[np.float32]
Features = Mapping[str, NDArray[np.floating] | NDArray[np.bool_]]

BUNDLED = Path(models.__file__).parent
FILE = "judgement.json"
_SUREST = 0.002  # no single chance counts as nearer than this to 0 or 1


def log_odds(chances: NDArray[np.floating]) -> Floats:
    clipped = np.clip(chances, _SUREST, 1 - _SUREST)
    return np.asarray(np.log(clipped / (1 - clipped)), np.float32)


def beyond(values: NDArray[np.floating], start: float, most: float = 1.0) -> Floats:
    """How far each value is past `start`, up to `most`."""
    return np.asarray(np.clip(values - start, 0, most), np.float32)


class Judgement:
    """For each question, the log odds of a yes are its `base` and the sum of each feature times its weight."""

    def __init__(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._weights = weights

    @classmethod
    def load(cls, folder: Path) -> "Judgement":
        return cls(json.loads((folder / FILE).read_bytes()))

    def limit(self, name: str) -> float:
        return self._weights["limits"][name]

    def chance(self, question: str, features: Features) -> Floats:
        weights = self._weights[question]
        total = weights["base"] + np.array([weights[name] for name in features]) @ np.array(list(features.values()))
        return np.asarray(1 / (1 + np.exp(-total.clip(-30, 30))), np.float32)


@cache
def bundled_judgement() -> Judgement:
    return Judgement.load(BUNDLED)
