"""Keeping a photo with a win in a kept game, finding it again, and removing it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...._game import album
from ....engine.errors import TilesightError
from ....engine.referee.entries.questions import Json, refusal
from ....engine.text import Text
from .keeping import GameStore


def photos_of(store: GameStore, name: str) -> dict[int, Path]:
    """The file of each win that has one, by its entry's number."""
    kept = store.album(name)
    with store.reading(name) as book:
        return {entry: kept.path(place) for entry, place in album.shown(book, kept.places()).items()}


def with_photos(store: GameStore, name: str, history: Sequence[Json]) -> list[Json]:
    """A history in which each win that has a `photo` says where it is."""
    paths = {entry: {"photo": str(path)} for entry, path in photos_of(store, name).items()}
    return [hand | {"entries": [each | paths.get(each["id"], {}) for each in hand["entries"]]} for hand in history]


def photo_of(store: GameStore, name: str, entry: int) -> Path:
    if not (path := photos_of(store, name).get(entry)):
        raise refusal("no_photo", Text("Entry {id} has no photo; the history shows those that do."), id=entry)
    return path


def keep_photo(store: GameStore, name: str, entry: int, photo: bytes | str, revision: int | None = None) -> Path:
    """With the `revision` that recorded or corrected the win, undoing that change takes the photo back too."""
    kept, jpeg = store.album(name), album.small_jpeg(photo)
    with store.reading(name) as book:
        kept.put(place := album.place_for(book, kept.places(), entry, revision), jpeg)
    return kept.path(place)


def remove_photo(store: GameStore, name: str, entry: int) -> None:
    """For good, with any earlier one that a correction replaced."""
    photo_of(store, name, entry)
    kept = store.album(name)
    for place in kept.places():
        if place.entry == entry:
            kept.remove(place)


def remove_undone(store: GameStore, name: str) -> None:
    """They are never shown again, so one that cannot be removed now does no harm until the next undo."""
    kept = store.album(name)
    places = kept.places()  # before the game is read, or one that has only just come would be taken for undone
    with store.reading(name) as book, suppress(TilesightError):
        for place in set(places).difference(album.standing(book, places)):
            kept.remove(place)
