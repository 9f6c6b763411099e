"""The sample pictures, with faces painted over as another maker would have them."""

import cv2
import numpy as np
from PIL import Image

from tests.samples import SAMPLES
from tilesight import read

WIDTH, HEIGHT = 120, 160
RED, BLUE = (200, 30, 40), (30, 50, 140)
_FLAT = np.float32([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)])


def sample(name):
    return np.array(Image.open(SAMPLES / f"{name}.jpg"))


def repainted(pixels, name, paint, copies=4):
    """`paint` is given each face of this name, upright and flat, to change in place."""
    pixels = pixels.copy()
    for tile in [tile for tile in read(pixels).tiles if tile.tile == name][:copies]:
        move = cv2.getPerspectiveTransform(_FLAT, np.float32(tile.corners))
        face = cv2.warpPerspective(pixels, move, (WIDTH, HEIGHT), flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP)
        paint(face)
        inside = np.pad(np.ones((HEIGHT - 16, WIDTH - 16), np.uint8), 8)
        where = cv2.warpPerspective(inside, move, pixels.shape[1::-1]) > 0
        pixels[where] = cv2.warpPerspective(face, move, pixels.shape[1::-1])[where]
    return pixels


def blank(face):
    face[:] = np.quantile(face.reshape(-1, 3), 0.75, axis=0)


def red(face):
    paper = np.quantile(face.reshape(-1, 3), 0.75, axis=0)
    ink = np.clip((1 - face / paper).max(axis=2, keepdims=True) * 1.3, 0, 1)
    face[:] = paper * (1 - ink) + np.array(RED) * ink


def four_in_the_middle(face):
    cv2.putText(face, "4", (47, 94), cv2.FONT_HERSHEY_DUPLEX, 1.2, RED, 3, cv2.LINE_AA)


def lettered(face):
    blank(face)
    cv2.putText(face, "K", (22, 120), cv2.FONT_HERSHEY_DUPLEX, 3.6, BLUE, 9, cv2.LINE_AA)
