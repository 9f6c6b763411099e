"""Blend a fine-tuned network with the one that it began as: `python -m training.fitting.blend OLD.onnx NEW.onnx`.

A short run in small batches gains on what it was shown and slips elsewhere. Weights between the two keep most of both.
"""

import argparse
from pathlib import Path

import onnx
from onnx.numpy_helper import from_array, to_array


def _weights(model: onnx.ModelProto) -> list[onnx.TensorProto]:
    """In the order of their use, since two exports name them differently."""
    stored = {each.name: each for each in model.graph.initializer}
    return [stored[name] for node in model.graph.node for name in node.input if name in stored]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path, help="is overwritten")
    parser.add_argument("--share", type=float, default=0.75, help="of the new weights")
    args = parser.parse_args()
    model = onnx.load(args.new)
    for old, new in zip(_weights(onnx.load(args.old)), _weights(model), strict=True):
        new.CopyFrom(from_array((1 - args.share) * to_array(old) + args.share * to_array(new), new.name))
    onnx.save(model, args.new)


if __name__ == "__main__":
    main()
