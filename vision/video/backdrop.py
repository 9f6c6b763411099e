"""The table as it lay when last read, seen small and from straight above, and how a frame differs from it."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..pictures.pyramid import Pixels
from .bumps import SharpEdges
from .plane import Places, Plane, as_pairs, moved, radius_of

Mask = NDArray[np.bool_]
Shades = NDArray[np.float32]  # logarithms of blue, green and red, in which a change of light is a sum

CELLS = 4  # to a tile's width
BEYOND_EDGE = 4  # tile widths of the surroundings, where arms come from
_SAMPLES = 3  # across a cell
_SHADES = np.log(np.arange(256, dtype=np.float32) + 20)
_FAINT, _EDGE_SLACK = 0.085, 0.22  # the least change; more where a shake of the camera would make one
_DEEPEST_SHADOW, _SHARP = 0.5, 0.4
_DRIFT = 0.04  # how quickly what has not changed follows the frames
_LEAST_SHAKE = 0.025  # tile widths
_LIGHT_STEP = 6  # cells between those that measure the light


@cache
def _disc(radius: int) -> Pixels:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2), np.uint8)


def grown(mask: Mask, widths: float) -> Mask:
    return np.asarray(cv2.dilate(mask.view(np.uint8), _disc(round(widths * CELLS)))).view(np.bool_)


def shrunk(mask: Mask, widths: float) -> Mask:
    return ~grown(~mask, widths)


def parts_of(mask: Mask) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
    """Each cell's part, numbered from 1, and for each number its area."""
    parts = np.asarray(cv2.connectedComponents(mask.view(np.uint8))[1], np.int32)
    return parts, np.bincount(parts[mask], minlength=1)


def touching(parts: NDArray[np.int32], mask: Mask) -> Mask:
    """The whole of each part that has a cell in the mask."""
    chosen = np.zeros(parts.max() + 1, bool)
    chosen[parts[mask]] = True
    chosen[0] = False
    return chosen.take(parts)


@dataclass(frozen=True)
class Difference:
    """A `faint` one may be only a shadow. A `plain` one is a thing."""

    faint: Mask
    plain: Mask


class Backdrop:
    """Every array is by row and column of cells."""

    def __init__(self, plane: Plane, bgr: Pixels, time: float) -> None:
        self._middle = round((plane.edge + BEYOND_EDGE) * CELLS)
        steps = np.arange(-self._middle, self._middle + 1) / CELLS
        self.places: Places = steps + 1j * steps[:, None]
        self.radii = radius_of(self.places)
        x, y = self.places.real / steps[-1], self.places.imag / steps[-1]
        self._terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=2).astype(np.float32)
        self._aim(plane, bgr)
        self.now = self._before = np.asarray(cv2.LUT(self.small, _SHADES), np.float32)
        self.moved_at, self.clear_at = (np.full(self.radii.shape, time - 1) for _ in range(2))
        self.time, self.interval, self._noise = time, 0.0, 0.0
        self.table = self.now.copy()
        self.absorb(self.in_view)
        self.changed = self.moving = Difference(np.zeros_like(self.in_view), np.zeros_like(self.in_view))

    def _aim(self, plane: Plane, bgr: Pixels) -> None:
        scale, middle = CELLS * _SAMPLES, (self._middle + 0.5) * _SAMPLES - 0.5
        self.plane, steps = plane, (np.arange(len(self.places) * _SAMPLES) - middle) / scale
        self._samples = np.floor(as_pairs(plane.pixels(steps + 1j * steps[:, None]))).clip(-1, 2**14).astype(np.int16)
        pixels, (height, width) = plane.pixels(self.places), bgr.shape[:2]
        inside = (abs(pixels.real - width / 2) < width / 2) & (abs(pixels.imag - height / 2) < height / 2)
        self.in_view, self.on_table = shrunk(inside, 0.25), inside & (self.radii < plane.edge + 0.5)
        self.outside = self.in_view & ((self.radii > plane.edge + 1) | ~shrunk(inside, 0.5))
        lit = np.zeros_like(inside)
        lit[::_LIGHT_STEP, ::_LIGHT_STEP] = True
        self._lit = np.nonzero(lit & self.on_table & self.in_view)
        self.small = self._shrunk(bgr)

    def _shrunk(self, bgr: Pixels) -> Pixels:
        large = cv2.blur(cv2.remap(bgr, self._samples, None, cv2.INTER_NEAREST), (_SAMPLES + 2,) * 2)
        return np.asarray(cv2.resize(large, self.places.shape, interpolation=cv2.INTER_NEAREST_EXACT), np.uint8)

    def see(self, bgr: Pixels, time: float) -> None:
        self.small, self.interval, self.time = self._shrunk(bgr), time - self.time, time
        self._before, self._moved_before = self.now, self.moved_at
        self._steady(bgr)
        self._compare()

    def _steady(self, bgr: Pixels) -> None:
        """Make up for a stand that shakes or sags by a few pixels."""
        for _ in range(2):
            shift = self._sharpest.shift_of(_SHADES[self.small[self._sharpest.cells]]) / CELLS
            by = np.round(np.diff(self.plane.pixels([0, shift]))[0]) if _LEAST_SHAKE < abs(shift) < 0.3 else 0
            if not by:
                return
            self._samples = np.asarray(cv2.add(self._samples, (by.real, by.imag, 0, 0)), np.int16)
            self.plane, self.small = self.plane.after(moved(-by)), self._shrunk(bgr)

    def see_again(self, plane: Plane, bgr: Pixels) -> None:
        """The camera has moved, so take in the same frame through this plane. What was seen before is kept."""
        was_in_view = self.in_view
        self._aim(plane, bgr)
        self._compare()
        self.absorb(self.in_view & ~shrunk(was_in_view, 0.5))
        self._compare()

    def _compare(self) -> None:
        self.now = self._in_usual_light(np.asarray(cv2.LUT(self.small, _SHADES), np.float32))
        self.moving = self._difference(self.now - self._before, either_way=True)
        self.moved_at = np.where(self.moving.faint, self.time, self._moved_before)
        self.changed = self._difference(self.now - self.table, either_way=False)
        same = ~self.changed.faint
        np.putmask(self.clear_at, same, self.time)
        cv2.accumulateWeighted(self.now, self.table, _DRIFT, same.view(np.uint8))

    def share_of_edges(self, difference: Difference) -> float:
        """When the camera moves, nearly all of the table's sharp edges change at once."""
        return float((difference.faint & self._edges).sum() / (self._edges.sum() + CELLS**2))

    def is_blotted_out(self) -> bool:
        """Something plain before the lens would otherwise pass for a bare cloth in another light."""
        is_plain = self.now[self.in_view].std(axis=0).sum() < 0.3 * self.table[self.in_view].std(axis=0).sum()
        return bool(is_plain and np.abs(self.light_at(0j)).max() > 0.2)

    def _in_usual_light(self, shades: Shades) -> Shades:
        """Less a smooth change of light, which is fitted to the cells that agree on it."""
        apart, terms = shades[self._lit] - self.table[self._lit], self._terms[self._lit]
        if not len(apart):
            return shades
        light = np.zeros((terms.shape[1], 3), np.float32)
        half = len(apart) // 2
        light[0] = np.partition(apart, half, axis=0)[half]
        for _ in range(3):
            misses = np.maximum.reduce(list(np.abs(apart - terms @ light).T))
            self._noise = float(np.partition(misses, half)[half])
            agree = misses <= 2 * self._noise + 0.01
            kept = terms[agree]
            light = np.linalg.solve(kept.T @ kept + 0.01 * np.eye(len(light), dtype=np.float32), kept.T @ apart[agree])
        return np.asarray(shades - (self._terms.reshape(-1, len(light)) @ light).reshape(shades.shape), np.float32)

    def _difference(self, apart: Shades, either_way: bool) -> Difference:
        blue, green, red = cv2.split(apart)
        most, least = np.maximum(np.maximum(blue, green), red), np.minimum(np.minimum(blue, green), red)
        size, slack = np.maximum(most, -least), self._slack + min(max(_FAINT, 4 * self._noise), 2 * _FAINT)
        faint = (size > slack) & self.in_view
        shadow = (most - least < 0.4 * size + 0.04) & (size < _DEEPEST_SHADOW + self._slack)
        return Difference(faint, faint & ~(shadow if either_way else shadow & (most < 0)))

    def absorb(self, mask: Mask) -> None:
        """These cells are read, and are the table from now on."""
        self.table[mask] = self.now[mask]
        contrast = cv2.morphologyEx(self.table, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        self._slack = _EDGE_SLACK * np.maximum.reduce(cv2.split(contrast))
        self._edges = self.in_view & (self._slack > _EDGE_SLACK * _SHARP)
        self._sharpest = SharpEdges(self.table, self._edges & self.on_table)
        middle = self.table[self._lit][self.radii[self._lit] < 0.8 * self.plane.edge]
        self.cloth: Shades = np.median(middle, axis=0) if len(middle) else np.zeros(3, np.float32)
        self.things = self.on_table & self.in_view & ~looks_like(self.table, self.cloth)

    def light_at(self, place: complex) -> Shades:
        """How much brighter than usual the latest frame is there."""
        cell = self.cells(place)
        return np.asarray(_SHADES[self.small[cell]] - self.now[cell])

    def still_for(self, seconds: float) -> Mask:
        """Where nothing nearby has moved."""
        return ~grown(self.moved_at > self.time - seconds, 0.75)

    def cells(self, places: ArrayLike) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """As an index into any of the arrays."""
        at = np.rint(np.asarray(places, complex) * CELLS) + self._middle * (1 + 1j)
        rows, columns = (
            np.minimum(np.maximum(part, 0), 2 * self._middle).astype(np.intp) for part in (at.imag, at.real)
        )
        return rows, columns

    def mask_of(self, places: ArrayLike) -> Mask:
        mask = np.zeros_like(self.in_view)
        mask[self.cells(places)] = True
        return mask


def looks_like(shades: Shades, colour: Shades) -> Mask:
    """Whether each is that colour, perhaps in shadow."""
    blue, green, red = np.moveaxis(shades - colour, -1, 0)
    most, least = np.maximum(np.maximum(blue, green), red), np.minimum(np.minimum(blue, green), red)
    return np.asarray((most - least < 0.14 - 0.3 * np.minimum(least, 0)) & (most < 0.25) & (least > -_DEEPEST_SHADOW))
