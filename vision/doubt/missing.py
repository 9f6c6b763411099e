"""Look for tiles that were not read: in the gaps and at the ends of rows, and over the picture's edge."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..layout import Table
from ..layout.geometry import Frame
from ..layout.rows import TOUCHING, WHITE
from ..pictures.loading import Pixels
from ..pictures.patches import patches
from ..seen import BACK, SeenTile
from .reasons import Flaw

_SHORTEST_ROW = 3
_LONG_RUN = 6
_NAMEABLE = 0.3
_STRIP = 0.4  # width over height of what shows of an overlapped card, which is often bare but for its index


class _Slot(NamedTuple):
    """Room for one tile, next to the tile `beside`. It is `enclosed` when the row goes on after it."""

    frame: Frame
    beside: int
    enclosed: bool


def missing_flaws(pixels: Pixels, table: Table, faint: Sequence[SeenTile]) -> list[Flaw]:
    if not table.tiles:
        return []
    height, width = pixels.shape[:2]
    slots = [slot for slot in _slots(table) if not _occupied(table, slot.frame, 0.8)]
    inside = [slot for slot in slots if _margin(slot.frame.centre, width, height) > 0]
    flaws = [Flaw("missed_tile", (slot.beside,)) for slot in _tile_like(pixels, table, inside)]
    for seen in faint:
        frame = Frame.of(seen)
        if seen.tile == BACK or _occupied(table, frame, 0.45):
            continue
        slot = next((slot for slot in slots if abs(slot.frame.measure(frame.centre - slot.frame.centre)) < 0.4), None)
        if slot or (seen.tile != WHITE and seen.confidence > _NAMEABLE):  # the top or side of a tile is blank too
            nearest = min(range(len(table.tiles)), key=lambda index: abs(table.frames[index].centre - frame.centre))
            flaws.append(Flaw("missed_tile", (slot.beside if slot else nearest,)))
    flaws = [Flaw("cut_off", flaw.tiles) if _at_edge(flaw, slots, width, height) else flaw for flaw in flaws]
    for slot in slots:
        # At -0.5 a further tile would not show at all. Short of that, a sliver of one might go unread.
        room = _margin(slot.frame.centre, width, height) / abs(slot.frame.across)
        is_long = any(len(run.tiles) >= _LONG_RUN and slot.beside in run.tiles for run in table.runs)
        if not slot.enclosed and room < (0.3 if is_long else -0.5):
            flaws.append(Flaw("cut_off", (slot.beside,), mild=room > -0.5))
    return list(dict.fromkeys(flaws))


def _slots(table: Table) -> Iterator[_Slot]:
    for row in table.rows:
        faces = [index for index in row.tiles if table.tiles[index].tile != BACK]
        if len(faces) < _SHORTEST_ROW or sum(gap < TOUCHING for gap in row.gaps) < _SHORTEST_ROW - 1:
            continue
        spacing = max(0.0, min(0.4, sorted(row.gaps)[len(row.gaps) // 2]))
        gaps = [np.inf, *row.gaps, np.inf]
        for place, index in enumerate(row.tiles):
            if index not in faces or index in table.sideways:
                continue
            frame = table.frames[index]
            for way, gap, behind in ((-1, gaps[place], gaps[place + 1]), (1, gaps[place + 1], gaps[place])):
                enclosed = abs(gap - 1 - 2 * spacing) < 0.3
                if (enclosed and way == 1) or (gap > 1.3 + 2 * spacing and behind < TOUCHING):
                    centre = frame.centre + way * frame.across * (0.5 + gap / 2 if enclosed else 1 + spacing)
                    yield _Slot(frame._replace(centre=centre), index, enclosed)


def _occupied(table: Table, frame: Frame, reach: float) -> bool:
    furthest = abs(frame.across) + abs(frame.up)
    offsets = (frame.measure(apart) for other in table.frames if abs(apart := other.centre - frame.centre) < furthest)
    return any(abs(offset.real) < reach and abs(offset.imag) < reach for offset in offsets)


def _margin(point: complex, width: int, height: int) -> float:
    return min(point.real, point.imag, width - point.real, height - point.imag)


def _at_edge(flaw: Flaw, slots: Sequence[_Slot], width: int, height: int) -> bool:
    own = [slot.frame for slot in slots if (slot.beside,) == flaw.tiles]
    return any(_margin(frame.centre, width, height) < 0.4 * abs(frame.across) for frame in own)


def _tile_like(pixels: Pixels, table: Table, slots: Sequence[_Slot]) -> Iterator[_Slot]:
    """The slots that show the same white as the tile beside them, with ink on it or a different table around it."""
    for slot in slots:
        here = slot.frame
        around = [here._replace(centre=here.centre + way * 1.5 * here.up) for way in (-1, 1)]
        views = patches(pixels, [here, table.frames[slot.beside], *around], 12, 0.66).reshape(4, -1, 3)
        own, beside = views[:2]
        white = beside[np.argsort(beside.sum(axis=1))[-len(beside) // 4 :]].mean(axis=0) + 1
        paper, _, *table_paper = (np.abs(views - white) < 0.16 * white.max()).all(axis=2).mean(axis=1)
        if paper <= 0.3:
            continue
        inked = (own.min(axis=1) < 0.6 * white.min()).reshape(12, 12)
        # A tile's side and the table beyond it make one straight edge. Ink makes many.
        strokes = min(np.mean(inked[1:] != inked[:-1]), np.mean(inked[:, 1:] != inked[:, :-1]))
        may_be_blank = slot.enclosed or abs(here.across) < _STRIP * abs(here.up)
        if strokes > 0.11 or (may_be_blank and paper > 0.6 and min(table_paper) < 0.2):
            yield slot
