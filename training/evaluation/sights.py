"""Set what the camera told of a film against what a faultless one would have, with no rule of any game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from tilesight.engine.tiles.sights import Change, Look
from tilesight.engine.tiles.tile import Tile
from tilesight.vision.video.plane import radius_of

from ..films.imagined import imagine
from ..films.script import Script

_NEAR, _EARLY, _LATE = 0.8, 1.5, 8.0  # tile widths, and seconds


class Told(NamedTuple):
    at: float
    change: Change

    def __str__(self) -> str:
        change, lying = self.change, self.change.lying
        name = f"{lying.tile or 'back'}{'' if lying.sure else '?'}"
        return f"{change.kind} {name} at {lying.place:.1f} by {change.side}, {change.time:.1f} s, told at {self.at:.1f}"


def slips(script: Script, looks: Sequence[Look], tally: Counter[str]) -> Iterator[str]:
    """Each difference in words. Counts go into `tally`."""
    until = script.stirrings[0][0]
    true, told = (_told(each, until) for each in (list(imagine(script, Random(0))), looks))
    names = {c.lying.key: c.lying for look in looks if look.time < until for c in look.changes}
    offset = _offset(true, told)
    for due in true:
        kind, lying = due.change.kind, due.change.lying
        near = [
            each
            for each in told
            if each.change.kind == kind
            and abs(each.change.lying.place - offset[0] - offset[1] * lying.place) < _NEAR
            and -_EARLY < each.at - due.at < _LATE
        ]
        tally[kind] += 1
        if not near:
            if due.at < until - 1.5:  # later ones are under the hands that mix
                tally["missed"] += 1
                yield f"missed: {due}"
            continue
        told.remove(seen := min(near, key=lambda each: (abs(each.at - due.at) > 2, _apart(each, due, offset))))
        last = names[seen.change.lying.key]
        faults = {
            "misnamed": kind == "came" and _kind(last.tile) != _kind(lying.tile),
            "misnamed and sure": kind == "came" and _kind(last.tile) != _kind(lying.tile) and last.sure,
            "wrong arm": seen.change.side not in (None, due.change.side),
            "no arm": seen.change.side is None and radius_of(lying.place) < script.wall,
            "late": seen.at > due.at + 1.2,
        }
        tally["unsure"] += kind == "came" and not last.sure
        tally.update(found := [name for name, is_so in faults.items() if is_so])
        if found:
            yield f"{', '.join(found)}: {due}; but {seen}"
    tally["invented"] += len(told)
    yield from (f"invented: {each}" for each in told)
    mixing = [look.time for look in looks if look.mixing]
    tally["false mixing"] += any(time < until for time in mixing)
    tally["mixing missed"] += not any(time > until for time in mixing)


def _kind(tile: Tile | None) -> object:
    return "flower" if tile and tile.is_flower else tile


def _told(looks: Sequence[Look], until: float) -> list[Told]:
    changes = (Told(look.time, change) for look in looks if look.time < until for change in look.changes)
    return [each for each in changes if each.change.kind in ("came", "went")]


def _apart(seen: Told, due: Told, offset: tuple[complex, complex]) -> float:
    return abs(seen.change.lying.place - offset[0] - offset[1] * due.change.lying.place)


def _offset(true: Sequence[Told], told: Sequence[Told]) -> tuple[complex, complex]:
    """The camera's middle and scale are never quite the table's."""
    pairs = np.array(
        [
            (due.change.lying.place, each.change.lying.place)
            for due in true
            for each in told
            if due.change.lying.tile is each.change.lying.tile and abs(due.at - each.at) < 1
        ]
    ).reshape(-1, 2)
    shift, scale = 0j, 1 + 0j
    for limit in (3.0, 1.0, 0.5):
        if len(near := pairs[abs(pairs[:, 1] - shift - scale * pairs[:, 0]) < limit]) > 3:
            scale, shift = np.linalg.lstsq(np.vander(near[:, 0], 2), near[:, 1])[0]
    return shift, scale
