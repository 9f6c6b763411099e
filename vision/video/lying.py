"""The tiles that lie on the table, with the votes on their names."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ...engine.tiles.sights import Change, Lying
from ...engine.tiles.tile import tile
from ..seen import BACK, is_flower
from .arms import Arms
from .attention import Zone
from .backdrop import Backdrop, Shades
from .kongs import Kongs
from .pieces import SPOTS, Piece, spots_on
from .plane import Places, Plane, through

_IN_A_ROW = 1.27  # tile widths
NOTICED = 0.25  # a smaller move is not told
_SURE_SHARE = 0.85


@dataclass(eq=False)
class Known:
    """One tile. `under` is the colour that its place had before it came, and `due` when it is to be read again.

    `unnamed` is the doubt that went to no rival name, as for a face of a kind that the models have never seen.
    """

    key: int
    piece: Piece
    under: Shades
    votes: Counter[str] = field(default_factory=Counter)
    unnamed: float = 0.0
    readings: int = 0
    plain_readings: int = 0
    rechecks: int = 0
    due: float = np.inf
    read_at: float = -np.inf

    @property
    def name(self) -> str:
        return max(self.votes, key=self.votes.__getitem__)

    @property
    def sure(self) -> bool:
        """Readings of one view go wrong together, so agreement alone counts only where each was fairly sure."""
        name = self.name
        agreed = self._share(lambda other: alike(other, name)) > _SURE_SHARE
        return agreed and (self.plain_readings > 0 or self.readings > 1)

    def _share(self, counts: Callable[[str], bool]) -> float:
        return sum(votes for name, votes in self.votes.items() if counts(name)) / (self.votes.total() + self.unnamed)

    @property
    def lying(self) -> Lying:
        name, *others = (name for name, _ in self.votes.most_common(3))
        long_edge = complex(max(self.piece.outline[1:], key=abs))
        return Lying(
            self.key,
            None if name == BACK else tile(name),
            self.piece.place,
            -long_edge / abs(long_edge),
            self.sure and self._share(lambda other: _same_number(other, name)) > _SURE_SHARE,
            tuple(tile(other) for other in others if other != BACK and self.votes[other] > 0.01 * self.votes.total()),
            self.piece.seen.red,
            self.piece.seen.colour_unclear,
        )

    def vote(self, piece: Piece, time: float) -> None:
        seen = piece.seen
        weight = 0.1 if piece.is_stubby else 0.3 if seen.doubtful else 1.0
        for name, chance in ((seen.tile, seen.confidence), *seen.choices):
            self.votes[name] += weight * chance  # type: ignore[assignment]
        self.unnamed += weight * (1 - seen.confidence - sum(chance for _, chance in seen.choices)) / 2
        self.readings, self.read_at = self.readings + (not piece.is_stubby), time
        self.plain_readings += not (seen.doubtful or piece.is_stubby)


def alike(name: str, other: str) -> bool:
    return name == other or (is_flower(name) and is_flower(other))


def _same_number(name: str, other: str) -> bool:
    """A flower and a season of one number belong to the same seat."""
    return name == other or (alike(name, other) and int(name[0]) % 4 == int(other[0]) % 4)


class Tiles:
    def __init__(self) -> None:
        self.known: list[Known] = []
        self._gone: list[Known] = []
        self._put_off: list[tuple[complex, float]] = []
        self.kongs, self._keys = Kongs(), count()

    def due(self, time: float) -> list[complex]:
        places = [place for place, until in self._put_off if until <= time]
        self._put_off = [each for each in self._put_off if each[1] > time]
        return places + [each.piece.place for each in self.known if each.due <= time]

    def put_off(self, place: complex, until: float) -> None:
        """Something there may be a tile, and is to be looked at again."""
        self._put_off.append((place, until))

    def footprints(self) -> Places:
        return np.array([each.piece.spots for each in self.known], complex).ravel()

    def just_read(self, time: float) -> Places:
        """Spots on the tiles that were read at that time, or were then found to have gone."""
        read = (each.piece.spots for each in (*self.known, *self._gone) if each.read_at == time)
        return np.array(list(read), complex).ravel()

    def remove(self, known: Known, time: float) -> None:
        self.known.remove(known)
        known.read_at = time
        self._gone = [*(each for each in self._gone if each.read_at == time), known]

    def add(self, piece: Piece, under: Shades) -> Known:
        self.known.append(Known(next(self._keys), piece, under))
        return self.known[-1]

    def carry_over(self, old: Plane, new: Plane, time: float) -> Iterator[Change]:
        """The table was surveyed again, so each tile has a new place."""
        for known in self.known:
            place, *edges = known.piece.outline
            ends = through(new.matrix, old.pixels([place, *(place + edge for edge in edges)]))
            known.piece = replace(known.piece, outline=ends - ends[0] * np.array([0, 1, 1]))
            if abs(ends[0] - place) > NOTICED:
                yield Change("moved", known.lying, time)

    def stirred(self, zone: Zone, backdrop: Backdrop, arms: Arms) -> Places:
        """The places of each row in which a tile has changed. A face that takes another's place may hardly show."""
        places, spots = np.array([each.piece.place for each in self.known], complex), self.footprints()
        changed = (backdrop.changed.faint & ~arms.covering)[backdrop.cells(spots)].reshape(-1, len(SPOTS))
        row = (changed.mean(axis=1) > 0.3) & zone.cells[backdrop.cells(places)]
        beside = abs(places[:, None] - places) < _IN_A_ROW
        while (longer := beside[row].any(axis=0)).sum() > row.sum():
            row = longer
        for number in np.nonzero(row)[0]:
            self.known[number].due = backdrop.time
        return np.asarray(places[row])

    def need_naming(self, outlines: Places, backdrop: Backdrop) -> NDArray[np.bool_]:
        """All but those where a well-read tile lies undisturbed."""
        settled = np.array([each.piece.place for each in self.known if each.sure and each.due > backdrop.time])
        known = (abs(outlines[:, :1] - settled) < NOTICED).any(axis=1)
        return np.asarray(~known | backdrop.changed.faint[backdrop.cells(spots_on(outlines))].any(axis=1))
