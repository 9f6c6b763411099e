"""Open a bundled ONNX model, and check that it means what this code thinks it means."""

import os
import sys
from pathlib import Path
from types import ModuleType

import cv2
import numpy as np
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
_NO_RUNTIME = Text("Photos cannot be read, because onnxruntime does not load ({why}); install Tilesight again.")
_NO_VISUAL_C = Text(
    "Photos cannot be read until Microsoft's Visual C++ Redistributable is installed; get it from"
    " https://aka.ms/vs/17/release/vc_redist.x64.exe and start Tilesight again."
)


def _runtime() -> ModuleType:
    """With no telemetry, which would keep an id for this computer under the user's home and report to Microsoft."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read as it loads
    try:
        import onnxruntime
    except ImportError as error:
        text = _NO_VISUAL_C if sys.platform == "win32" else _NO_RUNTIME.format(why=str(error))
        raise TilesightError("no_runtime", text) from error
    onnxruntime.disable_telemetry_events()  # for Windows' own tracing, which ignores the variable
    runtime: ModuleType = onnxruntime
    return runtime


class Network:
    def __init__(self, name: str, folder: Path = BUNDLED) -> None:
        onnxruntime = _runtime()
        path = folder / f"{name}.onnx"
        broken = TilesightError("broken_model", _BROKEN.format(name=path.name))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(cv2.getNumberOfCPUs(), MOST_THREADS)  # those that this process may use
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
