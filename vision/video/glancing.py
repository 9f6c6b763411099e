"""Show the finder a large picture a part at a time, since its memory grows with what it is shown and never shrinks."""

import math
from itertools import pairwise, product

import numpy as np

from ..networks.finder import Box, Finder
from ..networks.votes import Found
from ..pictures.pyramid import Pyramid

_SIDE, _OVERLAP, _SLACK = 560, 48, 7  # pixels shown


def glance(finder: Finder, picture: Pyramid, box: Box, scale: float) -> Found:
    cuts = [np.linspace(low, high, 1 + math.ceil((high - low) * scale / _SIDE)) for low, high in (box[::2], box[1::2])]
    parts, slack = list[Found](), _SLACK / scale
    for (left, right), (top, bottom) in product(*map(pairwise, cuts)):
        wider = np.add((left, top, right, bottom), np.array([-1, -1, 1, 1]) * _OVERLAP / scale)
        found = finder.glance(picture, tuple(np.clip(wider, box[:2] * 2, box[2:] * 2).tolist()), scale)
        middles = found.shapes[:, 0]
        own = ((middles > np.subtract((left, top), slack)) & (middles < np.add((right, bottom), slack))).all(axis=1)
        for earlier in parts:  # two parts do not place a tile on their border quite alike
            own &= (np.abs(middles[:, None] - earlier.shapes[:, 0]).max(axis=2) > slack).all(axis=1)
        parts.append(found[np.asarray(own)])
    return Found(*(np.concatenate([getattr(each, name) for each in parts]) for name in ("shapes", "face", "back")))
