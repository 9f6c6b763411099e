"""Keep track of how the camera stands to the table, through bumps, darkness and whatever covers it."""

from collections import deque
from dataclasses import replace
from statistics import median

import cv2
import numpy as np

from ...engine.tiles.sights import Trouble
from ..networks.finder import Finder
from ..pictures.pyramid import Pixels
from .backdrop import Backdrop
from .bumps import Landmarks
from .extent import EDGES
from .plane import Plane, through
from .survey import fault_of_view, guessed_plane, survey

DARKEST = 40  # of 255, for the palest things in view
_SURVEY_EVERY, _LANDMARKS_EVERY, _CHECK_EVERY = 3.0, 10.0, 0.5  # seconds
_LONGEST_PATIENCE = 30.0  # seconds between surveys that keep finding the same
_SHIFTED, _UNKNOWN = 0.35, 0.6  # shares of the sharp edges, and of the whole table, that have changed
_LOST_FOR, _STILL_FOR = 1.5, 0.5  # seconds after which a view that matches nothing is taken for a new one
_LEAST_BUMP, _SAME_TABLE = 0.06, 1.5  # tile widths
_MEASURES, _WRONG_SIZE = 3, 0.22
_PROBES = 10 * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])


class Stand:
    """`trouble` is what is wrong with the latest frame. A table that is small or partly out of view is still read."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self.trouble: Trouble | None = None
        self._backdrop: Backdrop | None = None
        self._shape: tuple[int, ...] = ()
        self._fault: Trouble | None = None
        self._surveyed_at = self._marked_at = self._checked_at = -np.inf
        self._lost_at: float | None = None
        self._rescale: float | None = None
        self._patience = _SURVEY_EVERY

    def see(self, bgr: Pixels, time: float) -> Backdrop | None:
        """The table with this frame taken in, if it can be seen. It is another one whenever places have changed."""
        if np.quantile(bgr[::16, ::16].max(axis=2), 0.995) < DARKEST:
            self.trouble = "too_dark"
            return None
        backdrop = self._backdrop
        if backdrop is None or bgr.shape != self._shape:
            return self._settle_on(self._survey(bgr, time), bgr, time)
        backdrop.see(bgr, time)
        if not self._holds(backdrop, bgr):
            return self._find_again(backdrop, bgr)
        self.trouble, self._lost_at = self._fault, None
        if self._rescale and backdrop.changed.plain[backdrop.outside].mean() < 0.01:
            scaled = backdrop.plane.scaled(self._rescale)
            return self._settle_on(replace(scaled, edge=max(scaled.edge, EDGES[0])), bgr, time)
        if self._is_worth_a_survey(backdrop) and (plane := self._survey(bgr, time)):
            old, self._patience = backdrop.plane, min(1.3 * self._patience, _LONGEST_PATIENCE)
            is_better = plane.trusted + plane.centred > old.trusted + old.centred
            if is_better and _apart(plane, old) < _SAME_TABLE and abs(plane.edge - old.edge) < _SAME_TABLE:
                backdrop.plane = replace(old, trusted=plane.trusted, centred=plane.centred)
                self._mark(backdrop.plane, bgr, time)
            elif is_better or self._fault == "no_table":
                return self._settle_on(plane, bgr, time)
        if time > self._marked_at + _LANDMARKS_EVERY and backdrop.changed.faint.mean() < 0.05:
            self._mark(backdrop.plane, bgr, time)
        return backdrop

    def measure(self, sizes: deque[float]) -> None:
        """Faces that lie flat overrule the size that walls and standing tiles gave. Uses `sizes` up, if they do."""
        if len(sizes) >= _MEASURES and (np.log(np.quantile(list(sizes), (0.25, 0.75))) * (1, -1) > _WRONG_SIZE).any():
            self._rescale = 1 / median(sizes)
            sizes.clear()

    def _survey(self, bgr: Pixels, time: float) -> Plane | None:
        self._surveyed_at = time
        return survey(np.asarray(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), np.uint8), self._finder)

    def _is_worth_a_survey(self, backdrop: Backdrop) -> bool:
        """The last left a doubt, something has changed since, and no arm is in the way."""
        if (backdrop.plane.trusted and backdrop.plane.centred) or backdrop.time < self._surveyed_at + self._patience:
            return False
        has_changed = backdrop.moved_at.max() > self._surveyed_at
        is_clear = backdrop.changed.plain[backdrop.on_table].mean() < 0.01
        return bool(has_changed and is_clear)

    def _settle_on(self, plane: Plane | None, bgr: Pixels, time: float) -> Backdrop:
        height, width = bgr.shape[:2]
        self.trouble = self._fault = fault_of_view(plane, width, height) if plane else "no_table"
        self._backdrop = Backdrop(plane or guessed_plane(width, height), bgr, time)
        self._shape, self._lost_at, self._rescale = bgr.shape, None, None
        self._mark(self._backdrop.plane, bgr, time)
        return self._backdrop

    def _mark(self, plane: Plane, bgr: Pixels, time: float) -> None:
        self._marks, self._marked_plane, self._marked_at = Landmarks(bgr), plane, time

    def _holds(self, backdrop: Backdrop, bgr: Pixels) -> bool:
        """Whether this is still the table that was seen, once any bump is made up for."""
        if backdrop.share_of_edges(backdrop.changed) > _SHIFTED:
            sudden = backdrop.share_of_edges(backdrop.moving) > _SHIFTED
            if sudden or backdrop.time > self._checked_at + _CHECK_EVERY:
                self._checked_at = backdrop.time
                self._follow_bump(backdrop, bgr)
            if backdrop.is_blotted_out():
                return False
        return bool(backdrop.changed.plain[backdrop.in_view].mean() < _UNKNOWN)

    def _follow_bump(self, backdrop: Backdrop, bgr: Pixels) -> None:
        bump = Landmarks(bgr).way_back_to(self._marks)
        if bump is None:
            return
        plane = self._marked_plane.after(bump)
        if _apart(plane, backdrop.plane) > _LEAST_BUMP:
            backdrop.see_again(plane, bgr)
            self._fault = fault_of_view(plane, bgr.shape[1], bgr.shape[0])

    def _find_again(self, backdrop: Backdrop, bgr: Pixels) -> Backdrop | None:
        time = backdrop.time
        if self._lost_at is None:
            self._lost_at, self.trouble = time, "covered"
        still = backdrop.still_for(_STILL_FOR)[backdrop.in_view].mean() > 0.7
        if not still or time < max(self._lost_at + _LOST_FOR, self._surveyed_at + _SURVEY_EVERY):
            return None
        plane = self._survey(bgr, time)
        if plane is None:
            return None
        is_same = backdrop.plane.trusted and _apart(plane, backdrop.plane) < _SAME_TABLE
        return self._settle_on(backdrop.plane if is_same else plane, bgr, time)


def _apart(plane: Plane, other: Plane) -> float:
    return float(abs(through(plane.matrix, other.pixels(_PROBES)) - _PROBES).max())
