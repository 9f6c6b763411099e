"""What one reading of a patch changes among the tiles that are known."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from ...engine.tiles.sights import Change
from ..seen import BACK, is_flower
from .arms import Arms
from .attention import Zone
from .backdrop import Backdrop, looks_like
from .backs import WHITE
from .lying import NOTICED, Known, Tiles, alike
from .pieces import Piece
from .plane import Places, radius_of

_SAME_PLACE, _NUDGE, _ON_TOP = 0.4, 2.5, 0.75  # tile widths
_SOON, _RECHECKS = 0.3, 4  # seconds to a second reading, and how many there may be, ever further apart


class Update:
    """One reading of the `zone`, set against what was known."""

    def __init__(self, tiles: Tiles, backdrop: Backdrop, arms: Arms, zone: Zone) -> None:
        self._tiles, self._backdrop, self._arms = tiles, backdrop, arms
        self._zone, self._afresh = zone.cells, zone.afresh
        self._clear = ~(backdrop.moving.faint & arms.reaching)

    def changes(self, pieces: Sequence[Piece], undisturbed: Places) -> Iterator[tuple[Change, Piece]]:
        """`undisturbed` are the places of outlines that were found, and needed no name."""
        cells, time = self._backdrop.cells, self._backdrop.time
        expected = [
            each
            for each in self._tiles.known
            if self._zone[cells(each.piece.place)]
            and self._clear[cells(each.piece.spots)].all()
            and not (abs(undisturbed - each.piece.place) < NOTICED).any()
        ]
        new = list(pieces)
        for hidden in filter(self._is_partly_hidden, pieces):  # it may as well have been pushed there, so wait
            self._tiles.put_off(hidden.place, time + _SOON)
            for known in [each for each in expected if abs(each.piece.place - hidden.place) < _NUDGE]:
                expected.remove(known)
                known.due = time + _SOON
            new = [piece for piece in new if abs(piece.place - hidden.place) >= _NUDGE]
        for known, piece in self._pairs(expected, new):
            yield from ((change, piece) for change in self._read_again(known, piece))
        for known in expected:
            if self._has_gone(known, new):
                self._tiles.remove(known, time)
                yield self._change("went", known), known.piece
            elif self._arms.over(known.piece.place):
                known.due = time + _SOON
            else:
                self._recheck(known, time)
        changed = (piece for piece in new if self._share_changed(piece) > 0.3)
        backs = list(self._tiles.kongs.backs(changed, [each.piece.place for each in self._tiles.known], self._backdrop))
        for piece in (*backs, *(piece for piece in new if piece not in backs)):
            if piece in backs or self._is_news(piece, new):
                under = np.median(self._backdrop.table[cells(piece.spots)], axis=0)
                known = self._tiles.add(piece, under)
                known.vote(piece, time)
                self._recheck(known, time, wanted=not known.sure or self._is_touched(piece))
                yield self._change("came", known), piece

    def _pairs(self, expected: list[Known], new: list[Piece]) -> Iterator[tuple[Known, Piece]]:
        """Takes each pair out of both lists. The same name counts for more than the same place."""
        plain = [piece for piece in new if not piece.seen.doubtful]
        displaced = {
            known
            for known in expected
            for piece in plain
            if abs(known.piece.place - piece.place) < _SAME_PLACE and not alike(known.name, piece.seen.tile)
        }
        costs = [
            (cost, first, second)
            for first, known in enumerate(expected)
            for second, piece in enumerate(new)
            if (cost := self._cost(known, piece, known in displaced)) is not None
        ]
        for known, piece in [(expected[first], new[second]) for _, first, second in sorted(costs)]:
            if known in expected and piece in new:
                expected.remove(known)
                new.remove(piece)
                yield known, piece

    def _cost(self, known: Known, piece: Piece, is_displaced: bool) -> float | None:
        distance = abs(known.piece.place - piece.place)
        if distance > _NUDGE:
            return None
        disturbed = self._share_changed(known.piece) > 0.1
        if alike(known.name, piece.seen.tile):
            has_left = is_displaced or (disturbed and self._share_bare(known) > 0.3)
            return distance if has_left or distance < _ON_TOP else None
        if disturbed and not known.sure and known.votes[piece.seen.tile] > 0.1 * known.votes.total():
            return 1 + distance
        swapped = disturbed and ((known.sure and not piece.seen.doubtful) or BACK in (known.name, piece.seen.tile))
        return _NUDGE + distance if distance < _SAME_PLACE and not swapped else None

    def _share_changed(self, piece: Piece) -> float:
        return float(self._backdrop.changed.faint[self._backdrop.cells(piece.spots)].mean())

    def _read_again(self, known: Known, piece: Piece) -> Iterator[Change]:
        before = known.lying
        known.vote(piece, self._backdrop.time)
        if abs(piece.place - before.place) > NOTICED:
            known.piece, known.under = piece, self._backdrop.cloth
            yield self._change("moved", known)
        elif alike(known.name, piece.seen.tile) and not before.sure:
            known.piece = piece
        if (known.lying.tile, known.lying.sure) != (before.tile, before.sure):
            yield Change("reread", known.lying, self._backdrop.time)
        self._recheck(known, self._backdrop.time, wanted=not known.sure)

    def _recheck(self, known: Known, time: float, wanted: bool = True) -> None:
        known.rechecks = known.rechecks + 1 if wanted else 0
        known.due = time + _SOON * known.rechecks**2 if 0 < known.rechecks <= _RECHECKS else np.inf

    def _has_gone(self, known: Known, new: Sequence[Piece]) -> bool:
        """Only if its place is bare, or has another tile. Under anything else, it is taken to be there still."""
        place = known.piece.place
        if self._afresh or any(abs(piece.place - place) < _ON_TOP for piece in new):
            return True
        others = [each for each in self._tiles.known if each is not known]
        if any(abs(each.piece.place - place) < _ON_TOP for each in others):
            return True
        bare = self._share_bare(known)
        is_bare = bare > 0.3 if known.rechecks else bare > 0.6 and self._changed(known)
        return is_bare and not self._arms.over(place)

    def _share_bare(self, known: Known) -> float:
        now = self._backdrop.now[self._backdrop.cells(known.piece.spots)]
        return float((looks_like(now, known.under) | looks_like(now, self._backdrop.cloth)).mean())

    def _changed(self, known: Known) -> bool:
        return self._share_changed(known.piece) > 0.3

    def _is_news(self, piece: Piece, new: Sequence[Piece]) -> bool:
        """Not a wall, the floor, a tile already known, or one perhaps pushed from a place that is not yet read."""
        if any(abs(known.piece.place - piece.place) < _ON_TOP for known in self._tiles.known):
            return False
        if radius_of(piece.place) > self._backdrop.plane.edge + (0 if piece.seen.doubtful else 1):
            return False
        if piece.seen.tile == BACK or (piece.seen.doubtful and self._may_be_standing(piece, new)):
            return False
        if self._may_be_pushed(piece) or ((piece.seen.doubtful or piece.is_stubby) and self._is_touched(piece)):
            self._tiles.put_off(piece.place, self._backdrop.time + _SOON)
            return False
        return True

    def _may_be_pushed(self, piece: Piece) -> bool:
        return any(
            abs(known.piece.place - piece.place) < _NUDGE
            and alike(known.name, piece.seen.tile)
            and known.read_at < self._backdrop.time
            and self._changed(known)
            and self._is_touched(known.piece)
            for known in self._tiles.known
        )

    def _may_be_standing(self, piece: Piece, new: Sequence[Piece]) -> bool:
        """Or be the side of a wall. What is really shown comes on bare cloth, or has plainer faces beside it."""
        backdrop = self._backdrop
        if radius_of(piece.place) < backdrop.plane.edge / 2:
            return False
        others = [each for each in (*new, *(known.piece for known in self._tiles.known)) if each is not piece]
        ways = {each: each.place - piece.place for each in others if each.seen.tile not in (BACK, WHITE)}
        inwards = 1 if abs(piece.place.real) > abs(piece.place.imag) else 1j
        in_line = piece.seen.tile == WHITE  # a wall may stand just in front of a set
        faces = {each: abs(way) for each, way in ways.items() if not in_line or abs((way / inwards).real) < 0.7}
        if any(distance < 1.3 and not each.seen.doubtful for each, distance in faces.items()):
            return False
        if piece.is_stubby:
            return True
        if any(distance < 3.3 and each.seen.confidence > 0.78 for each, distance in faces.items()):
            return False
        on_cloth = looks_like(backdrop.table[backdrop.cells(piece.spots)], backdrop.cloth).mean() > 0.7
        beside = piece.place + np.concatenate([piece.outline[1:], -piece.outline[1:]])
        unknown = [place for place in beside if all(abs(each.place - place) > _ON_TOP for each in others)]
        ends_a_row = backdrop.things[backdrop.cells(unknown)].any() and not is_flower(piece.seen.tile)
        return bool(ends_a_row or not on_cloth)

    def _is_partly_hidden(self, piece: Piece) -> bool:
        """Part of a known face can pass for another."""
        under = (each for each in self._tiles.known if abs(each.piece.place - piece.place) < _ON_TOP)
        is_other = any(not alike(each.name, piece.seen.tile) for each in under)
        return is_other and (self._is_touched(piece) or self._arms.over(piece.place))

    def _is_touched(self, piece: Piece) -> bool:
        """Fingers may be on it."""
        return bool(self._arms.covering[self._backdrop.cells(piece.spots)].any())

    def _change(self, kind: Literal["came", "went", "moved"], known: Known) -> Change:
        backdrop, piece = self._backdrop, known.piece
        since = float(backdrop.clear_at[backdrop.cells(piece.spots)].min())
        hand = None if self._afresh else self._arms.behind(piece.place, since - 0.15)
        return Change(kind, known.lying, hand.time if hand else backdrop.time, hand.side if hand else None)
