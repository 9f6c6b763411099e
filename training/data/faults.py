"""What poor light, poor cameras and chat programs do to a whole photo."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from .pack import Pixels

WARM_LAMP = np.array([0.36, 0.28, 0.18], np.float32)  # what is left of red, green and blue
WEBCAM_SIDE = 640


def _pixels(picture: np.ndarray) -> Pixels:
    return picture.clip(0, 255).astype(np.uint8)


def _shrunk(pixels: Pixels, side: int) -> Pixels:
    scale = min(1, side / max(pixels.shape))
    return cv2.resize(pixels, None, None, scale, scale, cv2.INTER_AREA)


def mirrored(_: Generator, pixels: Pixels) -> Pixels:
    return cv2.flip(pixels, 1)


def dim(_: Generator, pixels: Pixels) -> Pixels:
    return _pixels(pixels * WARM_LAMP)


def recompressed(_: Generator, pixels: Pixels) -> Pixels:
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 30])[1], cv2.IMREAD_COLOR)


def blurred(_: Generator, pixels: Pixels, sigma: float = 1.5) -> Pixels:
    """`sigma` is in pixels of a photo 640 wide."""
    return cv2.GaussianBlur(pixels, (0, 0), sigma * max(pixels.shape) / WEBCAM_SIDE)


def noisy(rng: Generator, pixels: Pixels, sigma: float = 14) -> Pixels:
    return _pixels(pixels + sigma * rng.standard_normal(pixels.shape, np.float32))


def gloomy(rng: Generator, pixels: Pixels) -> Pixels:
    """Blurred, dim and noisy. A dimmed photo has less than a third of the signal, so it takes less noise."""
    return noisy(rng, dim(rng, blurred(rng, pixels)), 5)


def harsh(rng: Generator, pixels: Pixels) -> Pixels:
    """A shadow's edge that halves the light and a patch of glare, both near the middle; then blur and noise."""
    y, x = (np.mgrid[: pixels.shape[0], : pixels.shape[1]] - np.array(pixels.shape[:2])[:, None, None] / 2) / max(
        pixels.shape
    )
    angle, (glare_x, glare_y) = rng.uniform(0, 2 * np.pi), rng.uniform([-0.3, -0.1], [0.3, 0.1])
    shadow = 1 - 0.25 * (1 + np.tanh(40 * (x * np.cos(angle) + y * np.sin(angle) + rng.uniform(-0.15, 0.15))))
    glare = 0.55 * np.exp(-((x - glare_x) ** 2 + (y - glare_y) ** 2) / 0.1**2)
    lit = pixels * shadow[..., None]
    return noisy(rng, blurred(rng, _pixels(lit + glare[..., None] * (255 - lit)), 0.9), 6)


def webcam(rng: Generator, pixels: Pixels) -> Pixels:
    return harsh(rng, _shrunk(pixels, WEBCAM_SIDE))


Fault = Callable[[Generator, Pixels], Pixels]
IN_PLACE: list[Fault] = [dim, recompressed, blurred, noisy, gloomy, harsh]  # these leave each tile where it was
FAULTS = {fault.__name__: fault for fault in (*IN_PLACE, mirrored, webcam)}
