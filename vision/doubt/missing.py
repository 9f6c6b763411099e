"""Look for tiles that were not read: in the gaps and at the ends of rows, and over the picture's edge."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..judgement import Features, bundled_judgement
from ..layout import Table
from ..layout.geometry import Frame
from ..layout.rows import TOUCHING
from ..pictures.loading import Pixels
from ..pictures.patches import patches
from ..seen import BACK, SeenTile, is_flower
from .reasons import Flaw

_SHORTEST_ROW = 3
_LONG_RUN = 6
_SLIVER = 0.15  # of a tile's width: with less room than this before the picture's edge, another could go unseen
_STRIP = 0.4  # width over height of what shows of an overlapped card, which is often bare but for its index
_AWAY = 2.2  # tile sizes between centres: something further off is not of the same hand
_SIDE = 12


class Slot(NamedTuple):
    """Room for one tile, next to the tile `beside`. It is `enclosed` when the row goes on after it.

    `shown` is the share of its width within the picture, and below 0 if the edge cuts the tile beside it.
    """

    frame: Frame
    beside: int
    enclosed: bool
    shown: float


def missing_flaws(pixels: Pixels, table: Table, faint: Sequence[SeenTile]) -> list[Flaw]:
    if not table.tiles:
        return []
    slots = empty_slots(table, pixels)
    filled = [slot for slot in slots if slot.shown > _SLIVER]
    if filled:
        chances = bundled_judgement().chance("slot_holds_a_tile", slot_features(pixels, table, filled))
        filled = [slot for slot, chance in zip(filled, chances, strict=True) if chance > 0.5]
    flaws = []
    for seen in faint:
        frame = Frame.of(seen)
        if slot := next(
            (slot for slot in slots if abs(slot.frame.measure(frame.centre - slot.frame.centre)) < 0.4), None
        ):
            filled.append(slot)
        elif not _occupied(table, frame, 0.45):
            nearest = min(range(len(table.tiles)), key=lambda index: abs(table.frames[index].centre - frame.centre))
            away = abs(table.frames[nearest].centre - frame.centre) > _AWAY * table.frames[nearest].area ** 0.5
            flaws.append(Flaw("missed_tile", (nearest,), mild=away and not is_flower(seen.tile)))
    flaws += [Flaw("missed_tile" if slot.shown > 0.9 else "cut_off", (slot.beside,)) for slot in filled]
    for slot in slots:
        is_long = any(len(run.tiles) >= _LONG_RUN and slot.beside in run.tiles for run in table.runs)
        if not slot.enclosed and slot.shown <= _SLIVER * is_long:
            flaws.append(Flaw("cut_off", (slot.beside,), mild=slot.shown > 0))
    return list(dict.fromkeys(flaws))


def empty_slots(table: Table, pixels: Pixels) -> list[Slot]:
    height, width = pixels.shape[:2]
    slots = []
    for frame, beside, enclosed in _slots(table):
        if not _occupied(table, frame, 0.8):
            x, y = frame.centre.real, frame.centre.imag
            shown = min(x, y, width - x, height - y) / abs(frame.across) + 0.5
            # Only where the row runs at the edge does its last place show in part.
            leaves = (
                not 0 < (onward := 2 * frame.centre - table.frames[beside].centre).real < width
                or not 0 < onward.imag < height
            )
            slots.append(Slot(frame, beside, enclosed, min(shown, 1.0) if leaves else 1.0))
    return slots


def _slots(table: Table) -> Iterator[tuple[Frame, int, bool]]:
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
                    yield frame._replace(centre=centre), index, enclosed


def _occupied(table: Table, frame: Frame, reach: float) -> bool:
    furthest = abs(frame.across) + abs(frame.up)
    offsets = (frame.measure(apart) for other in table.frames if abs(apart := other.centre - frame.centre) < furthest)
    return any(abs(offset.real) < reach and abs(offset.imag) < reach for offset in offsets)


def slot_features(pixels: Pixels, table: Table, slots: Sequence[Slot]) -> Features:
    """Whether each slot shows the white of the tile beside it, with ink on it or a different table around it."""
    frames = []
    for frame, index, _, shown in slots:
        beside = table.frames[index]
        here = Frame(frame.centre + (beside.centre - frame.centre) * (1 - shown) / 2, frame.across * shown, frame.up)
        frames += [here, beside, *(here._replace(centre=here.centre + way * 1.5 * here.up) for way in (-1, 1))]
    views = patches(pixels, frames, _SIDE, 0.66).reshape(len(slots), 4, -1, 3)
    palest = np.argsort(views[:, 1].sum(axis=2))[:, -(_SIDE**2) // 4 :, None]
    white = np.take_along_axis(views[:, 1], palest, 1).mean(axis=1)[:, None, None] + 1
    paper, _, *table_paper = (
        (np.abs(views - white) < 0.16 * white.max(axis=3, keepdims=True)).all(axis=3).mean(axis=2).T
    )
    inked = (views[:, 0].min(axis=2) < 0.6 * white[:, 0].min(axis=2)).reshape(-1, _SIDE, _SIDE)
    # A tile's side and the table beyond it make one straight edge. Ink makes many.
    strokes = np.minimum(*((np.diff(inked, axis=axis)).mean(axis=(1, 2)) for axis in (1, 2))).clip(0, 0.15) / 0.15
    stands_out = paper * (1 - np.minimum(*table_paper))
    enclosed = np.array([slot.enclosed for slot in slots])
    strip = np.array([abs(slot.frame.across) < _STRIP * abs(slot.frame.up) for slot in slots])
    return {
        "paper": np.minimum(paper / 0.3, 1),
        "strokes_on_paper": strokes * np.minimum(paper / 0.3, 1),
        "table_like_paper": np.minimum(*table_paper),
        "blank": stands_out,
        "enclosed": enclosed,
        "blank_and_enclosed": stands_out * (enclosed | strip),
        "blank_at_the_edge": stands_out * np.array([slot.shown < 0.9 for slot in slots]),
    }
