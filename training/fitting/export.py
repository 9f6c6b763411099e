"""Write the bundled ONNX files from a run: `python -m training.fitting.export runs/latest/weights.pt`."""

import argparse
import warnings
from pathlib import Path

import onnx
import torch
from torch import nn

from tilesight.vision.labels import CROP_SIDE, INDEX_SIDE
from tilesight.vision.networks.runtime import MEANINGS

from .networks import Networks

MODELS = Path(__file__).parents[2] / "models"
# The side of an example input, the outputs' names, and the input's free axes.
SIGNATURES = {
    "finder": (64, ["cells"], {0: "count", 2: "height", 3: "width"}),
    "namer": (CROP_SIDE, ["classes", "turns", "looks"], {0: "count"}),
    "indexer": (INDEX_SIDE, ["classes", "looks"], {0: "count"}),
}


def export(network: nn.Module, path: Path, side: int, outputs: list[str], free_axes: dict[int, str]) -> None:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            network.eval(), (torch.zeros(2, 3, side, side),), path, input_names=["pixels"],
            output_names=outputs, dynamic_axes={"pixels": free_axes}, opset_version=17, dynamo=False,
        )  # fmt: skip
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"meaning": MEANINGS[path.stem]})
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--to", type=Path, default=MODELS)
    parser.add_argument("--only", nargs="+", choices=SIGNATURES, default=list(SIGNATURES))
    args = parser.parse_args()
    networks = Networks()
    networks.load_state_dict(torch.load(args.weights, map_location="cpu"))
    for name in args.only:
        export(networks.get_submodule(name), args.to / f"{name}.onnx", *SIGNATURES[name])


if __name__ == "__main__":
    main()
