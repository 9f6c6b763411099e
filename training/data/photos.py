"""Real photos as training pictures.

Their labels are upright boxes, and some faces and all backs have none. Once the finder has learnt outlines from
renders, it supplies the outline inside each box, and whatever else it finds is no longer counted as background.
"""

from collections import Counter
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from tilesight.vision.labels import CLASSES
from tilesight.vision.networks.votes import Found, count_votes
from tilesight.vision.pictures.shapes import Shapes, corners_of, places_within

from .pack import Pixels
from .pool import ABSENT, BACK, EITHER, EMPTY, NOT_A_TILE, PRESENT, Labelled

SIDE = 640
# The share of the namer's real crops that each group gets, by how many different sets it shows.
SHARES = {"western_hands": 0.3, "hk_home": 0.2, "hk_web": 0.22, "japanese_parlour": 0.28}

Photo = tuple[Pixels, dict[str, Any]]


def _find(finder: nn.Module, pixels: Pixels, tile_size: float) -> Found:
    side = int(np.clip(round(len(pixels) * 44 / tile_size / 128), 2, 6)) * 128
    picture = torch.from_numpy(pixels).to(next(finder.parameters()).device).permute(2, 0, 1)[None] / 255
    with torch.no_grad():
        cells = finder(functional.interpolate(picture, (side, side), mode="bilinear", antialias=True))
    found = count_votes(cells[0].float().cpu().numpy(), 0.3)
    return Found(found.shapes * len(pixels) / side, found.face, found.back)


def box_overlaps(box: np.ndarray, shapes: Shapes) -> np.ndarray:
    corners = corners_of(shapes)
    low, high = corners.min(axis=1), corners.max(axis=1)
    shared = np.maximum(np.minimum(high, box[2:]) - np.maximum(low, box[:2]), 0).prod(axis=1)
    return shared / ((high - low).prod(axis=1) + (box[2:] - box[:2]).prod() - shared)


def _empty_places(pixels: Pixels, pieces: Shapes) -> Shapes:
    rng = np.random.default_rng(int(pixels[::16, ::16].sum()))
    centres = rng.uniform(0.1, 0.9, (12, 2)) * len(pixels)
    centres = centres[(places_within(pieces, centres) > 2).all(axis=0)]
    return np.array([[centre, *np.diag(rng.uniform(10, 35, 2))] for centre in centres], np.float32).reshape(-1, 3, 2)


def _labelled(photo: Photo, finder: nn.Module | None, often: float) -> Labelled:
    pixels, record = photo
    boxes = np.array([box["xyxy"] for box in record["boxes"]], np.float32).reshape(-1, 4)
    sides = np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))
    whole = np.array([not box.get("glyph_only") for box in record["boxes"]], bool)
    found = _find(finder, pixels, np.median(sides[whole]) if whole.any() else 60) if finder else None
    unused = set(range(len(found.shapes))) if found else set()
    shapes, notes = [], []
    for box, label, is_whole in zip(boxes, (CLASSES.index(b["label"]) for b in record["boxes"]), whole, strict=True):
        centre, half = (box[:2] + box[2:]) / 2, np.maximum(box[2:] - box[:2], 2) / 2
        fits = np.zeros(0)
        if found:
            fits = (
                box_overlaps(box, found.shapes) if is_whole else 1.55 - places_within(found.shapes, centre[None])[:, 0]
            )
        if len(fits) and fits.max() > 0.55:
            unused.discard(int(fits.argmax()))
            shapes.append(found.shapes[fits.argmax()])
            notes.append(
                [label, PRESENT, often * (2 if CLASSES[label] == "1s" else 1), 0.5 * (is_whole and fits.max() > 0.7)]
            )
        else:
            shapes.append([centre, *np.diag(half if is_whole else np.full(2, half.max() * 3.5))])
            notes.append([label, PRESENT, often * (0.3 if found else 1), 0] if is_whole else [EMPTY, EITHER, 0, 0])
    labels_all = record["group"] == "japanese_parlour"
    for other in unused:
        is_back = found.back[other] > found.face[other]
        if is_back or not labels_all:
            shapes.append(found.shapes[other])
            notes.append([BACK, PRESENT, often * 0.3, 0] if found.back[other] > 0.75 else [EMPTY, EITHER, 0, 0])
    if found:
        empty = _empty_places(pixels, np.array(shapes, np.float32).reshape(-1, 3, 2))
        shapes += list(empty)
        notes += [[NOT_A_TILE, ABSENT, often * (0.1 if len(boxes) else 2), 0]] * len(empty)
    faces = (0.5 if record["group"] in ("western_hands", "hk_web") else 1.0) * (1 if found else 0.1)
    complete = faces, 0.1 if found else 0.01
    return Labelled(pixels, np.array(shapes, np.float32).reshape(-1, 3, 2), np.array(notes).reshape(-1, 4), complete)


def labelled_photos(photos: list[Photo], finder: nn.Module | None) -> list[Labelled]:
    """With no finder yet, boxes stand in for outlines and background counts for little."""
    boxes = Counter(record["group"] for _, record in photos for _ in record["boxes"])
    pictures = Counter(record["group"] for _, record in photos)
    results = []
    for photo in photos:
        group = photo[1]["group"]
        results.append(_labelled(photo, finder, SHARES[group] / boxes[group]))
        results[-1].weight = SHARES[group] / pictures[group]
    return results
