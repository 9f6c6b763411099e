"""What a faultless camera would tell of a script, for trials of the referee with no pixels."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, groupby

from tilesight.engine.tiles import sights
from tilesight.engine.tiles.sights import Change, Look, Lying
from tilesight.engine.tiles.tile import tile
from tilesight.vision.seen import BACK

from ..render.placement import Placement
from .script import THINGS, Script

RATE = 10
_DELAY = 0.3  # seconds from a change until the hand is off it and it is read


def ideal_looks(script: Script) -> Iterator[Look]:
    keys, lying = count(), dict[int, Lying]()
    changes: list[Change] = []
    for edit in script.edits:
        side = next((each.seat for each in script.reaches for s in each.stops if s.arrive < edit.time < s.leave), None)
        before, piece = lying.pop(edit.piece, None), edit.placed
        now = _lying(before.key if before else next(keys), piece) if piece and _is_told(piece, script.wall) else None
        if before and now and before.tile is now.tile and abs(before.place - now.place) < 1.5:
            lying[edit.piece] = now
            changes.append(Change("moved", now, edit.time, side))
            continue
        if before:
            changes.append(Change("went", before, edit.time, side))
        if now:
            lying[edit.piece] = replace(now, key=next(keys))
            changes.append(Change("came", lying[edit.piece], edit.time, side))
    due = {step: tuple(each) for step, each in groupby(changes, lambda change: _step(change.time + _DELAY))}
    held: tuple[Change, ...] = ()
    for step in range(_step(script.seconds)):
        time, held = step / RATE, held + due.get(step, ())
        if any(start < time < end for start, end in script.stirrings):
            yield Look(time, mixing=True)
            continue
        reaches = tuple(
            sights.Reach(each.seat, each.start, each.end, tuple(complex(s.x, -s.y) for s in each.stops[1:-1]))
            for each in script.reaches
            if _step(each.end) == step
        )
        yield Look(time, held, reaches)
        held = ()


def _step(time: float) -> int:
    return math.ceil(time * RATE)


def _is_told(piece: Placement, wall: float) -> bool:
    outside_the_wall = max(abs(piece.x), abs(piece.y)) > wall + 1
    return not piece.lean and piece.tile not in THINGS and (piece.tile != BACK or outside_the_wall)


def _lying(key: int, piece: Placement) -> Lying:
    upright = -1j * cmath.exp(-1j * math.radians(piece.turn))
    return Lying(key, None if piece.tile == BACK else tile(piece.tile), complex(piece.x, -piece.y), upright)
