"""The photos of a game's wins: how one is made small, and which belongs to which entry."""

import io
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..engine.referee.entries.moves import Win
from ..engine.referee.entries.questions import refusal
from ..engine.referee.ledger.scorebook import Scorebook
from ..engine.text import Text

if TYPE_CHECKING:
    from ..vision.pictures.loading import Picture, PictureSource

_LONGEST_SIDE = 1024
_QUALITY = 70


class Place(NamedTuple):
    """An undo frees an entry's number and takes back a correction, so a photo also has the change that it came with."""

    revision: int
    entry: int


def small_jpeg(source: "PictureSource | Picture") -> bytes:
    """Upright, and made from the pixels alone, so that no place, time or camera goes with it."""
    from PIL import Image

    from ..vision.pictures.loading import load_picture

    image, file = Image.fromarray(load_picture(source).pixels), io.BytesIO()
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.save(file, "JPEG", quality=_QUALITY, optimize=True)
    return file.getvalue()


def _standing_revisions(book: Scorebook) -> list[int]:
    revisions: list[int] = []
    for revision, change in enumerate(book.changes, 1):
        if change.action == "undo":
            revisions.pop()
        else:
            revisions.append(revision)
    return revisions


def standing(book: Scorebook, places: Iterable[Place]) -> list[Place]:
    """Those that no undo has taken back, in order. One of a deleted entry stays, since the deletion may be undone."""
    revisions = set(_standing_revisions(book))
    return sorted(place for place in places if place.revision in revisions)


def shown(book: Scorebook, places: Iterable[Place]) -> dict[int, Place]:
    """The latest for each win in the history."""
    wins = {record.id for hand in book.hands for record in hand.records if record.kind == Win.kind}
    return {place.entry: place for place in standing(book, places) if place.entry in wins}


def place_for(book: Scorebook, places: Iterable[Place], entry: int, revision: int | None = None) -> Place:
    """Where a win's new photo goes: with the change `revision`, or else in the place of the one that is shown."""
    if book.find(entry)[1].kind != Win.kind:
        raise refusal(
            "not_a_win", Text("Entry {id} is not a win, and only a win has a photo; choose another."), id=entry
        )
    holding = [
        each
        for each in _standing_revisions(book)
        if any(record.id == entry for record in book.changes[each - 1].hand.records)
    ]
    if revision is None:
        return shown(book, places).get(entry) or Place(holding[0], entry)
    if revision not in holding:
        raise refusal("conflict", Text("That win has been undone, so its photo was not kept; look at the history."))
    return Place(revision, entry)
