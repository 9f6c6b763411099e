"""The prepared training material: one small folder that holds everything a training run reads."""

import json
import zipfile
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

DEFAULT_FOLDER = Path("runs/pack")


def decode(data: bytes) -> Pixels:
    """Grey, RGB or RGBA pixels, as stored."""
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    return pixels if pixels.ndim == 2 else np.ascontiguousarray(pixels[..., [2, 1, 0, 3][: pixels.shape[2]]])


class Pack:
    """Pictures by folder and name, as `prepare` wrote them."""

    def __init__(self, folder: Path = DEFAULT_FOLDER, clutter: str = "seen") -> None:
        self.folder, self._clutter = folder, clutter

    def _pictures(self, archive: str) -> dict[str, dict[str, Pixels]]:
        groups: dict[str, dict[str, Pixels]] = {}
        with zipfile.ZipFile(self.folder / f"{archive}.zip") as files:
            for path in files.namelist():
                group, name = path.split("/")
                groups.setdefault(group, {})[name] = decode(files.read(path))
        return groups

    @cached_property
    def art(self) -> dict[str, dict[str, Pixels]]:
        """RGBA faces by artist, then tile."""
        return self._pictures("art")

    @cached_property
    def singles(self) -> dict[str, list[Pixels]]:
        """Photos of single upright faces, by tile."""
        return {tile: list(photos.values()) for tile, photos in self._pictures("singles").items()}

    @cached_property
    def glyphs(self) -> dict[str, dict[str, Pixels]]:
        """Masks by font, then character."""
        fonts = self._pictures("glyphs")
        return {font: {chr(int(code)): mask for code, mask in masks.items()} for font, masks in fonts.items()}

    @cached_property
    def backgrounds(self) -> dict[str, list[Pixels]]:
        """`swatch`es that tile, and `photo` patches without tile faces."""
        return {kind: list(pictures.values()) for kind, pictures in self._pictures("backgrounds").items()}

    @cached_property
    def clutter(self) -> list[Pixels]:
        """Photos of anything but tiles: those `seen` in training, or those `unseen`."""
        return list(self._pictures("clutter")[self._clutter].values())

    def photos(self) -> list[tuple[Pixels, dict[str, Any]]]:
        """Real photos, each with its group and boxes."""
        pictures = self._pictures("photos")["photo"]
        records = json.loads((self.folder / "photos.json").read_text())
        return [(pictures[str(number)], record) for number, record in enumerate(records)]
