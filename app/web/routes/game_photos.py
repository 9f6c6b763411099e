"""The photos that are kept with a game's wins."""

from typing import Annotated

from fastapi import Query
from fastapi.responses import FileResponse

from ...services.games import photos
from ..games.access import GameName, Store, games_router
from ..inputs import PICTURE_BODY, PictureFile

router = games_router()


@router.get("/game-photos/{name}")
def list_photos(name: GameName, store: Store) -> dict[str, object]:
    """The entries that have a photo. A `version` changes when the photo does."""
    found = photos.photos_of(store, name).items()
    return {"photos": [{"entry": entry, "version": str(path.stat().st_mtime_ns)} for entry, path in found]}


@router.get(
    "/game-photos/{name}/{entry}", response_class=FileResponse, responses={200: {"content": {"image/jpeg": {}}}}
)
def photo(name: GameName, entry: int, store: Store) -> FileResponse:
    """A win's photo."""
    return FileResponse(photos.photo_of(store, name, entry), media_type="image/jpeg")


@router.post("/game-photos/{name}/{entry}", status_code=204, openapi_extra=PICTURE_BODY)
def keep_photo(
    name: GameName,
    entry: int,
    file: PictureFile,
    store: Store,
    revision: Annotated[int | None, Query(description="The change that it goes with, and is undone with.")] = None,
) -> None:
    """Keep a small copy of a photo with a win, without its place, time or camera."""
    photos.keep_photo(store, name, entry, file, revision)


@router.delete("/game-photos/{name}/{entry}", status_code=204)
def remove_photo(name: GameName, entry: int, store: Store) -> None:
    """Remove a win's photo for good."""
    photos.remove_photo(store, name, entry)
