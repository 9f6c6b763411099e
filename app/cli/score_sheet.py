"""The file of `score --csv`: a row for each input, written once all are answered."""

import os
from pathlib import Path

from ...engine.errors import TilesightError
from ...engine.text import Text
from ..services.many_hands import Row, Scored, spreadsheet

_NOT_OURS = Text("{path} is not a CSV file, so it is left alone; put a name like scores.csv after --csv.")
_CANNOT_WRITE = Text("{path} cannot be written ({why}); choose another place.")
_NO_PLACE = Text("{path} cannot be written; give --csv a file in a folder that exists, and that you may write to.")


class ScoreSheet:
    def __init__(self, path: Path, language: str) -> None:
        """Refuses a bad place now, before a thousand photos are read."""
        # `--csv *.jpg` would otherwise write over the first photo.
        is_other_file = os.path.isfile(path) and os.path.getsize(path) and path.suffix.lower() != ".csv"
        if is_other_file or os.path.isdir(path) or str(path) == "-":
            raise TilesightError("wrong_value", _NOT_OURS.format(path=path))
        if not os.path.isdir(path.parent) or not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
            raise TilesightError("cannot_write", _NO_PLACE.format(path=path))
        self.path, self._language = path, language
        self._rows: list[tuple[str, Row]] = []

    def add(self, source: str, scored: Scored) -> None:
        self._rows.append((source, scored.row(self._language)))

    def write(self) -> None:
        from ..services.games.files import save  # slow to import

        try:
            save(self.path, spreadsheet(self._rows, self._language), replace=True)
        except OSError as error:
            text = _CANNOT_WRITE.format(path=self.path, why=error.strerror or error)
            raise TilesightError("cannot_write", text) from None
