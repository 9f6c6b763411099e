"""Open a bundled ONNX model, and check that it means what this code thinks it means."""

import os
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from ...engine.errors import TilesightError
from ...engine.text import Text
from ..judgement import BUNDLED
from ..labels import CLASSES

# Kept in each file's metadata, since outputs in another order would be misread silently.
MEANINGS = {
    "finder": "face back x y log_size wide slant cos4 sin4",
    "namer": "poses " + " ".join(CLASSES),
    "indexer": "index " + " ".join(CLASSES),
}
MOST_THREADS = 4

_BROKEN = Text("The model file {name} is missing, damaged or from another version; install Tilesight again.")


class Network:
    def __init__(self, name: str, folder: Path = BUNDLED) -> None:
        path = folder / f"{name}.onnx"
        broken = TilesightError("broken_model", _BROKEN.format(name=path.name))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(os.cpu_count() or 1, MOST_THREADS)
        options.add_session_config_entry("session.force_spinning_stop", "1")  # idle threads must not burn a core
        options.enable_mem_pattern = False  # it keeps a plan for every size of input
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no base class
            raise broken from error
        if self._session.get_modelmeta().custom_metadata_map.get("meaning") != MEANINGS[name]:
            raise broken

    def __call__(self, pictures: NDArray[np.uint8], gain: float = 1.0) -> list[NDArray[np.float32]]:
        """Run on a stack of RGB pictures of one size."""
        planes = np.ascontiguousarray(pictures.transpose(0, 3, 1, 2)).astype(np.float32)
        planes *= gain / 255
        outputs: list[NDArray[np.float32]] = self._session.run(None, {"pixels": planes})
        return outputs
