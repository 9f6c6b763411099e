"""A camera above a table: frames in, and out the plain values of `engine.tiles.sights`. No rule is known here."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ...engine.tiles.sights import Change, Look, Trouble
from ..pictures.pyramid import Pixels
from ..reader import default_recogniser
from ..recogniser import Recogniser
from ..taught_set import TaughtSet
from .album import Album, preview
from .arms import Arms
from .attention import Attention, Zone
from .backdrop import Backdrop, grown
from .backs import Backs
from .lying import Tiles
from .mirror import Mirror
from .mixing import Mixing
from .pieces import PatchReader
from .plane import Places
from .stand import Stand
from .update import Update

SHORTEST_INTERVAL = 0.06  # seconds; frames that come sooner add nothing but their cost
_AWAY = 2.0  # seconds without a frame, after which the whole table is read


class Overhead:
    """Give it every frame, from one thread. `first_side` is the side that is to move first, if that is known.

    `taught` may be replaced at any time. `album` has the pictures of the tiles told of, by their keys.
    """

    def __init__(
        self, taught: TaughtSet | None = None, first_side: int | None = None, recogniser: Recogniser | None = None
    ) -> None:
        recogniser = recogniser or default_recogniser()
        self.taught = taught
        self._stand, self._reader = Stand(recogniser.finder), PatchReader(recogniser)
        self._tiles, self._mirror, self._mixing = Tiles(), Mirror(first_side), Mixing()
        self._backs = Backs()
        self.album = Album(self._mirror, self._reader)
        self._last = Look(-np.inf)
        self._frame: Pixels | None = None
        self._watch: tuple[Backdrop, Arms, Attention] | None = None

    def see(self, bgr: Pixels, time: float) -> Look:
        """`bgr` is in OpenCV's order of colours, and `time` in seconds."""
        if time - self._last.time < SHORTEST_INTERVAL:
            return replace(self._last, time=time, changes=(), reaches=())
        self._last, self._frame = self._mirror.righted(self._look(bgr, time)), bgr
        return self._last

    def preview(self) -> bytes | None:
        """The latest frame as a JPEG, blurred but for the tiles that surely lie face up and uncovered."""
        if self._frame is None:
            return None
        if not self._watch or self._last.mixing or self._last.trouble in ("covered", "too_dark", "no_table"):
            return preview(self._frame, None, ())
        backdrop = self._watch[0]
        pieces = (each.piece for each in self._tiles.known if each.lying.tile and each.sure)
        lying = [piece for piece in pieces if not backdrop.changed.plain[backdrop.cells(piece.spots)].any()]
        return preview(self._frame, backdrop.plane, lying)

    def _look(self, bgr: Pixels, time: float) -> Look:
        backdrop = self._stand.see(bgr, time)
        trouble: Trouble | None = self._stand.trouble
        if backdrop is None:
            return Look(time, trouble=trouble)
        changes: list[Change] = []
        if not self._watch or self._watch[0] is not backdrop:
            self._reader.sizes.clear()
            if self._watch:
                changes += self._tiles.carry_over(self._watch[0].plane, backdrop.plane, time)
            self._watch = backdrop, Arms(backdrop), Attention(backdrop)
        _, arms, attention = self._watch
        reaches = arms.see()
        if arms.hands:
            self.album.remember(backdrop)
        if backdrop.interval > _AWAY:
            attention.lose_sight()
        if self._mixing.see(backdrop):
            attention.lose_sight()
            return Look(time, tuple(changes), mixing=True, trouble=trouble)
        if self._mixing.suspected:
            return Look(time, tuple(changes), tuple(reaches), attention.unread(arms), trouble=trouble)
        for zone in attention.zones(arms, self._tiles.due(time)):
            changes += self._read(bgr, backdrop, arms, zone)
        self._stand.measure(self._reader.sizes)
        attention.take_in(arms, self._tiles.just_read(time))
        return Look(time, tuple(changes), tuple(reaches), attention.unread(arms), trouble=trouble)

    def _read(self, bgr: Pixels, backdrop: Backdrop, arms: Arms, zone: Zone) -> Iterator[Change]:
        undisturbed = np.zeros(0, complex)
        if len(row := self._tiles.stirred(zone, backdrop, arms)):
            zone = replace(zone, cells=zone.cells | grown(backdrop.mask_of(row), 0.75))

        def wanted(outlines: Places) -> np.ndarray:
            nonlocal undisturbed
            needed = self._tiles.need_naming(outlines, backdrop)
            undisturbed = outlines[~needed, 0]
            return np.asarray(needed & zone.cells[backdrop.cells(outlines[:, 0])])

        pieces = self._reader.read(bgr, backdrop.plane, backdrop.places[zone.cells], wanted, self.taught, zone.closer)
        update = Update(self._tiles, backdrop, arms, zone)
        for change, piece in update.changes(self._backs.named(pieces, backdrop), undisturbed):
            self.album.add(change, piece, backdrop)
            if change.kind == "came" and change.lying.tile and not change.lying.tile.is_flower:
                self._mirror.weigh(change, partial(self._reader.mirror_odds, piece))
            yield change
