"""Which taught set is on the table. The sets themselves are the library's."""

from pathlib import Path

from ..._home import data_folder
from ..._sets import set_path, writing
from ..._whole_files import write_whole
from ...engine.errors import TilesightError
from ...engine.text import Text

_UNREADABLE = Text("Tilesight cannot tell which tiles are on the table; choose the set again.")


def _path() -> Path:
    return data_folder() / "table-set.txt"


def name_in_use() -> str | None:
    """It may be that of a set which has no lesson yet."""
    try:
        return set_path(_path().read_text("utf-8")).stem
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError):
        raise TilesightError("unreadable_set", _UNREADABLE) from None


def put_in_use(name: str | None) -> None:
    with writing(_path()) as path:
        if name is None:
            path.unlink(missing_ok=True)
        else:
            write_whole(path, set_path(name).stem.encode())
