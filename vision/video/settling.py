"""Agreement across the frames of a video: follow each tile, and let its last second of readings vote."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ..seen import SeenTile

Places = NDArray[np.complex128]

SETTLE_SECONDS = 1.0
_FEWEST_FRAMES = 3
_MEMORY = 8.0  # times the settling time, for which a name that a tile had is remembered
_SAME_PLACE = 0.5  # in tile widths
_PRESENT, _SURELY_PRESENT, _SURELY_NAMED = 0.4, 0.7, 0.75  # shares of the frames


class FlickeringTile(SeenTile):
    """A tile that was read now by its name and now by its first choice."""


def flickering(tile: SeenTile, other: str) -> FlickeringTile:
    chances = {other: 0.0, **dict(tile.choices)}
    chances[other] = chances[other] or tile.confidence / 2
    confidence = min(tile.confidence, 1 - chances[other])
    changed = replace(tile, confidence=confidence, choices=tuple(chances.items())[:2], doubtful=True)
    return FlickeringTile(**vars(changed))


@dataclass(frozen=True)
class Agreement:
    """The tiles that recent frames agree on, where the newest frame has them."""

    tiles: tuple[SeenTile, ...]
    settled: bool


def _few(tiles: int) -> int:
    return max(2, tiles // 4)


def _width(tile: SeenTile) -> float:
    return min(math.dist(tile.corners[0], tile.corners[1]), math.dist(tile.corners[1], tile.corners[2]))


def _places(tiles: Sequence[SeenTile]) -> Places:
    return np.array([complex(*tile.centre) for tile in tiles], dtype=np.complex128)


@dataclass
class _Spell:
    """Sightings in a row that gave a tile one name."""

    name: str
    frames: int = 0
    until: float = 0.0


class _Track:
    """One physical tile: where it was last, and what each recent frame made of it (None: not found)."""

    def __init__(self, tile: SeenTile, earlier: Sequence[float]) -> None:
        self.last = tile
        self.history: deque[tuple[float, SeenTile | None]] = deque((time, None) for time in earlier)
        self.spells: list[_Spell] = []

    def move(self, turn: complex, shift: complex) -> None:
        a, b, c, d = ((z.real, z.imag) for z in (complex(*corner) * turn + shift for corner in self.last.corners))
        self.last = replace(self.last, corners=(a, b, c, d))

    def note(self, time: float, tile: SeenTile | None, forget_before: float) -> None:
        self.last = tile or self.last
        self.history.append((time, tile))
        while self.history[0][0] < forget_before:
            self.history.popleft()
        if tile:
            if not self.spells or self.spells[-1].name != tile.tile:
                self.spells.append(_Spell(tile.tile))
            self.spells[-1].frames += 1
            self.spells[-1].until = time

    def rival(self, name: str) -> str | None:
        """The name that it flickers with: one that came back, or that lasted before this one came back."""
        others = [spell for spell in self.spells if spell.name != name]
        lasted = (spell for spell in self.spells[1:-1] if spell.name != name and spell.frames > 1)
        spells = Counter(spell.name for spell in (*others, *lasted))
        return next((other for other, count in spells.most_common(1) if count > 1), None)

    def since(self, start: float) -> list[SeenTile | None]:
        return [tile for time, tile in self.history if time >= start]

    def is_changing(self, start: float, window: float) -> bool:
        """Whether the tile has just come, gone or been swapped. Going back to a recent reading is only flicker."""
        names = [(time, tile and tile.tile) for time, tile in self.history]
        newest = names[-1][1]
        run = []
        while names and names[-1][1] == newest:
            run.append(names.pop()[0])
        if (newest and self.rival(newest)) or len(run) < 2 or not names or names[-1][0] < start:
            return False
        return all(name != newest for time, name in names if time >= run[-1] - window)

    def vote(self, start: float) -> SeenTile | None:
        frames = self.since(start)
        found = [tile for tile in frames if tile]
        if len(found) < _PRESENT * len(frames):
            return None
        odds: defaultdict[str, float] = defaultdict(float)
        for tile in found:
            for name, chance in ((tile.tile, tile.confidence), *tile.choices):
                odds[name] += chance / len(found)
        firsts = Counter(tile.tile for tile in found)
        best = max(firsts, key=lambda name: odds[name])
        others = sorted((item for item in odds.items() if item[0] != best), key=lambda item: -item[1])
        doubtful = (
            len(found) < _SURELY_PRESENT * len(frames)
            or firsts[best] < _SURELY_NAMED * len(found)
            or 2 * sum(tile.doubtful for tile in found if tile.tile == best) >= firsts[best]
        )
        red = 2 * sum(tile.red for tile in found if tile.tile == best) > firsts[best]
        voted = replace(
            self.last, tile=best, confidence=odds[best], choices=tuple(others[:2]), doubtful=doubtful, red=red
        )
        rival = self.rival(best)
        return flickering(voted, rival) if rival else voted


class Settler:
    """Feed it each frame's tiles. It wraps any recogniser, and copes with a camera held in the hand.

    A tile that flickers between two names does not hold the reading up: it settles as doubtful, with both names.
    """

    def __init__(self, seconds: float = SETTLE_SECONDS) -> None:
        self._seconds = seconds
        self._tracks: list[_Track] = []
        self._times: deque[float] = deque()
        self._last_time: float | None = None
        self._clock = 0.0

    def add(self, tiles: Sequence[SeenTile], time: float) -> Agreement:
        """Take one frame's tiles, seen at `time` seconds on any clock."""
        self._tick(time)
        matched = self._match(tiles)
        taken = set(matched.values())
        sightings = [tiles[matched[index]] if index in matched else None for index in range(len(self._tracks))]
        for index, tile in enumerate(tiles):
            if index not in taken:
                self._tracks.append(_Track(tile, list(self._times)[:-1]))
                sightings.append(tile)
        pairs = list(zip(self._tracks, sightings, strict=True))
        # When many tiles change their names at once, they are other tiles.
        renamed = sum(new is not None and new.tile != track.last.tile for track, new in pairs)
        remember_from = self._clock - _MEMORY * self._seconds * (renamed <= _few(len(tiles)))
        for track, sighting in pairs:
            track.spells = [spell for spell in track.spells if spell.until >= remember_from]
            track.note(self._clock, sighting, self._times[0])

        start = self._clock - 0.9 * self._seconds
        self._tracks = [track for track in self._tracks if any(track.since(start))]
        votes = [(track.vote(start), track.history[-1][1]) for track in self._tracks]
        agreed = tuple(vote for vote, _ in votes if vote)
        upsets = sum((vote and vote.tile) != (newest and newest.tile) for vote, newest in votes)
        settled = (
            self._clock >= 0.8 * self._seconds
            and upsets <= _few(len(agreed))
            and not any(track.is_changing(start, self._seconds) for track in self._tracks)
        )
        return Agreement(agreed, settled)

    def _tick(self, time: float) -> None:
        # A pause counts as one slow frame, so that however slowly frames come, a few of them must agree.
        if self._last_time is not None:
            longest = self._seconds / _FEWEST_FRAMES * 1.3
            self._clock += min(max(time - self._last_time, self._seconds / 100), longest)
        self._last_time = time
        self._times.append(self._clock)
        while self._times[0] < self._clock - 2 * self._seconds:
            self._times.popleft()

    def _match(self, tiles: Sequence[SeenTile]) -> dict[int, int]:
        """Pair tracks with this frame's tiles, and carry every track along with the camera's movement."""
        if not self._tracks or not tiles:
            return {}
        known = [track.last for track in self._tracks]
        before, now = _places(known), _places(tiles)
        reach = _SAME_PLACE * float(np.median([_width(tile) for tile in tiles]))
        alike = np.array([tile.tile for tile in known])[:, None] == np.array([tile.tile for tile in tiles])
        turn, shift = complex(1), _commonest((now - before[:, None])[alike], reach)
        pairs = _nearest_pairs(before + shift, now, reach)
        witnesses = [pair for pair in pairs.items() if alike[pair]]
        if len(witnesses) >= 3:
            old, new = before[[i for i, _ in witnesses]], now[[j for _, j in witnesses]]
            fit = np.linalg.lstsq(np.stack([old, np.ones_like(old)], axis=1), new, rcond=None)[0]
            turn, shift = complex(fit[0]), complex(fit[1])
            pairs = _nearest_pairs(before * turn + shift, now, reach)
        for index, track in enumerate(self._tracks):
            if index not in pairs:
                track.move(turn, shift)
        return pairs


def _commonest(moves: Places, reach: float) -> complex:
    """The movement that most tiles share; none, unless several do."""
    moves = np.append(0j, moves[np.argsort(np.abs(moves))][:600])
    near = np.abs(moves[:, None] - moves) < reach
    best = int(near.sum(axis=1).argmax())
    return complex(moves[near[best]].mean()) if near[best].sum() >= 3 else 0j


def _nearest_pairs(before: Places, now: Places, reach: float) -> dict[int, int]:
    distances = np.abs(before[:, None] - now)
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for old, new in sorted(np.argwhere(distances < reach).tolist(), key=lambda pair: distances[pair[0], pair[1]]):
        if old not in pairs and new not in taken:
            pairs[old] = new
            taken.add(new)
    return pairs
