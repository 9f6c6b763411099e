"""What a camera would tell of a script, with no pixels, and with as many mistakes as are asked for."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from tilesight.engine.tiles.sights import Change, Look, Lying, Reach
from tilesight.engine.tiles.tile import FACES, tile
from tilesight.vision.seen import BACK

from ..render.placement import Placement
from .script import THINGS, Edit, Script

_RATE = 10  # looks a second
_CLEAR_AFTER = 0.3  # seconds from a tile's being put down to its being read


@dataclass(frozen=True)
class Flaws:
    """Chances for each tile or arm. A misread tile is always a doubtful one."""

    no_arm: float = 0.0
    wrong_arm: float = 0.0
    doubtful: float = 0.0
    misread: float = 0.0
    late: float = 0.0
    unseen: float = 0.0


def imagine(script: Script, rng: Random, flaws: Flaws | None = None) -> Iterator[Look]:
    flaws = flaws or Flaws()
    told, reaches = defaultdict[int, list[Change]](list), defaultdict[int, list[Reach]](list)
    arms = {id(reach): _arm(reach.seat, rng, flaws) for reach in script.reaches}
    for reach in script.reaches:
        stops = tuple(complex(stop.x, -stop.y) for stop in reach.stops[1:-1])
        reaches[math.ceil(reach.end * _RATE)].append(Reach(arms[id(reach)], reach.start, reach.end, stops))
    lying, keys, read_at = dict[int, Lying](), count(), dict[int, float]()
    for edit in script.edits:
        doers = (each for each in script.reaches if any(s.arrive < edit.time < s.leave for s in each.stops))
        side = next((arms[id(each)] for each in doers if _is_at(each.stops, edit)), None)
        seen = edit.time + _CLEAR_AFTER + (rng.random() < flaws.late) * rng.uniform(0.3, 1.5) if edit.time else 0
        seen = read_at[edit.piece] = max(seen, read_at.get(edit.piece, 0))
        seen = next((end + 0.2 for start, end in script.stirrings if start < edit.time < end), seen)
        for kind, each in _changes(edit, script.wall, lying, keys, rng, flaws):
            told[math.ceil(seen * _RATE)].append(Change(kind, each, edit.time, side))
    for step in range(math.ceil(script.seconds * _RATE)):
        time = step / _RATE
        is_mixing = any(start + 0.5 < time < end + 0.1 for start, end in script.stirrings)
        soon = (change for later in range(step + 1, step + 20) for change in told.get(later, ()))
        unread = tuple(change.lying.place for change in soon if change.time < time + _CLEAR_AFTER)
        yield Look(time, tuple(told.get(step, ())), tuple(reaches.get(step, ())), unread, is_mixing)


def _is_at(stops, edit: Edit) -> bool:
    return any(abs((stop.arrive + stop.leave) / 2 - edit.time) < 1e-6 for stop in stops)


def _arm(seat: int, rng: Random, flaws: Flaws) -> int | None:
    if rng.random() < flaws.no_arm:
        return None
    return (seat + rng.choice([1, 3])) % 4 if rng.random() < flaws.wrong_arm else seat


def _is_flat(piece: Placement | None, wall: float) -> bool:
    if piece is None or piece.lean or piece.tile in THINGS:
        return False
    return piece.tile != BACK or max(abs(piece.x), abs(piece.y)) > wall + 1


def _changes(edit: Edit, wall: float, lying: dict[int, Lying], keys: Iterator[int], rng: Random, flaws: Flaws):
    old, piece = lying.pop(edit.piece, None), edit.placed
    if not piece or not _is_flat(piece, wall):
        yield from [("went", old)] if old else []
        return
    place, upright = complex(piece.x, -piece.y), -1j * cmath.exp(-1j * math.radians(piece.turn))
    if old and abs(old.place - place) < 2:
        lying[edit.piece] = replace(old, place=place, upright=upright)
        yield "moved", lying[edit.piece]
        return
    yield from [("went", old)] if old else []
    if rng.random() < flaws.unseen:
        return
    new = Lying(next(keys), None if piece.tile == BACK else tile(piece.tile), place, upright)
    if new.tile in FACES and rng.random() < flaws.doubtful + flaws.misread:
        names = [new.tile, FACES[(new.tile + rng.choice([-1, 1])) % len(FACES)]]
        first, second = names[::-1] if rng.random() * (flaws.doubtful + flaws.misread) < flaws.misread else names
        new = replace(new, tile=first, sure=False, others=(second,))
    lying[edit.piece] = new
    yield "came", new
