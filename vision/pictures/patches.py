"""Small straightened views of places in a picture."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from ..layout.geometry import Frame
from .loading import Pixels


def patches(pixels: Pixels, frames: Sequence[Frame], side: int, reach: float) -> NDArray[np.float32]:
    """The middle `reach` of each frame, as (count, side, side, RGB)."""
    centre, across, up = np.array(frames, dtype=np.complex64).T[..., None, None]
    steps = np.linspace(-reach / 2, reach / 2, side, dtype=np.float32)
    places = (centre + across * steps - up * steps[:, None]).reshape(len(frames), -1)
    xs, ys = np.ascontiguousarray(places.real), np.ascontiguousarray(places.imag)
    sampled = cv2.remap(pixels, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(sampled, dtype=np.float32).reshape(len(frames), side, side, 3)
