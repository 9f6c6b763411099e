"""Watches a table and picks out each new hand that is laid on it."""

import math
from dataclasses import replace

import cv2

from ...engine.tiles.tile import tile
from ...vision.reader import read_tiles
from ...vision.reading import Reading
from ...vision.seen import BACK, SeenTile
from ...vision.video.settling import SETTLE_SECONDS, FlickeringTile, flickering
from .announced import Announced, hand_tiles, lies_among
from .frames import Frame
from .live import Live, LiveReader
from .scene import Scene

LOOK_EVERY = 0.25
"""Seconds between the frames that are read while anything moves."""

_GLANCE_EVERY = 3.0  # at a still table, in case a change was too slight or too slow to count as movement
_STILL_SECONDS = 0.8
_PATIENCE = 1.5
_DISSENT = 0.1  # the chance of another name from which a frame may have disagreed


class Watcher:
    """Give it every frame. Reading one is slow, so it reads few, and almost none while the table is still."""

    def __init__(self, reader: LiveReader) -> None:
        self.reader = reader
        self.live: Live | None = None
        self._scene = Scene()
        self._announced = Announced(self._scene)
        self._sampled_at = self._read_at = self._trying_since = self._contested_at = -math.inf
        self._hands: list[Reading] = []
        self._first: tuple[list[SeenTile], float] = [], 0.0  # the hand as it first settled, and when
        self._waiting: tuple[int, float] | None = None  # how many tiles, and since when

    def add(self, frame: Frame) -> Reading | None:
        """The reading of a new hand, once it has settled."""
        if frame.time - self._sampled_at < LOOK_EVERY - 0.01:
            return None
        self._sampled_at = frame.time
        self._scene.add(frame)
        live = self._read(frame) if self._should_read(frame.time) or not self.live else self.live
        if not live.settled:
            self._waiting = None
            return None
        new = next((each for each in self._hands if not self._announced.has(hand_tiles(each))), None)
        if new is None:
            self._waiting = None
            self._announced.forget_cleared(live.reading.tiles)
        elif self._is_ripe(new, frame.time):
            self._announced.add(hand_tiles(new), live.reading.tiles)
            self._waiting = None
            return new
        return None

    def _should_read(self, time: float) -> bool:
        agreed = self.live is not None and self.live.settled and self._contested_at < self._read_at
        if agreed or self._scene.still_for() < LOOK_EVERY:
            self._trying_since = time
        return (
            self._scene.still_for() < 1.1 * SETTLE_SECONDS
            or (not agreed and time - self._trying_since < 4 * SETTLE_SECONDS)
            or (self._waiting is not None and time - self._waiting[1] <= _PATIENCE)
            or time - self._read_at >= _GLANCE_EVERY
        )

    def _read(self, frame: Frame) -> Live:
        self._read_at = frame.time
        self.live = self.reader.add(cv2.cvtColor(frame.bgr, cv2.COLOR_BGR2RGB), frame.time)
        self._hands = self._laid_down(self._held_to_first(self.live.reading, frame.time)) if self.live.settled else []
        if any(map(_is_contested, self._hands)):
            self._contested_at = frame.time
        return self.live

    def _held_to_first(self, reading: Reading, time: float) -> Reading:
        """Where nothing has moved, a tile that settles on a new name is the same tile, and could be either."""
        first, since = self._first
        if not first or self._scene.still_for(first) < time - since:
            self._first = hand_tiles(reading), time
            return reading
        renamed = {
            new: flickering(new, old.tile)
            for new in hand_tiles(reading)
            for old in first
            if new.tile != old.tile and not new.doubtful and lies_among(new, [old])
        }
        tiles = [renamed.get(each, each) for each in reading.tiles]
        return read_tiles(tiles, reading.size, self.reader.deck, self.reader.hand_size) if renamed else reading

    def _laid_down(self, reading: Reading) -> list[Reading]:
        """The hand in view and, since a winner's hand may stay on the table, any hand beside those announced."""
        hands = [reading] if reading.laid_down else []
        old = self._announced.tiles
        rest = [each for each in reading.tiles if not lies_among(each, old, named_alike=True)]
        faces = sum(each.tile != BACK for each in rest)
        if hands and len(rest) < len(reading.tiles) and faces >= self.reader.hand_size - 1:
            other = read_tiles(rest, reading.size, self.reader.deck, self.reader.hand_size)
            if other.laid_down and not any(lies_among(each, hand_tiles(reading)) for each in hand_tiles(other)):
                shown = (tile(each.tile) for each in hand_tiles(reading) if each.tile != BACK)
                hands.append(replace(other, discards=tuple(sorted([*other.discards, *shown]))))
        return hands

    def _is_ripe(self, reading: Reading, time: float) -> bool:
        """A hand that is short or in doubt may be under someone's fingers, so it waits for them to leave.

        One that a frame disagreed with waits to see whether that happens again.
        """
        tiles = hand_tiles(reading)
        if self._waiting is None or self._waiting[0] != len(tiles):
            self._waiting = len(tiles), time
        if time - self._waiting[1] >= _PATIENCE:
            return True
        if self._contested_at >= self._waiting[1] and not any(each.doubtful for each in tiles):
            return False
        whole = reading.hand_sure and reading.require_hand().size == self.reader.hand_size
        return whole or self._scene.still_for(tiles) >= _STILL_SECONDS


def _is_contested(reading: Reading) -> bool:
    tiles = (each for each in hand_tiles(reading) if not isinstance(each, FlickeringTile))
    return any(chance >= _DISSENT for each in tiles for _, chance in each.choices)
