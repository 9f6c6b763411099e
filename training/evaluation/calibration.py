"""Compare stated confidence with how often it is right.

    python -m training.evaluation.calibration DATA_FOLDER [COPIES...]

COPIES are folders that `degrade` wrote. Flowers are left out, since sets number them differently.
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path

import numpy as np

from tilesight.vision.pictures.loading import load_picture
from tilesight.vision.recogniser import Recogniser

BANDS = (0, 0.5, 0.7, 0.85, 0.95, 1.001)


def outcomes(recogniser: Recogniser, photo: Path, boxes: list[dict]) -> list[tuple[float, bool, bool]]:
    """For each labelled tile that was found: the confidence, whether it was right, and whether any choice was."""
    corners = np.array([box["xyxy"] for box in boxes])
    centres, sides = (corners[:, :2] + corners[:, 2:]) / 2, corners[:, 2:] - corners[:, :2]
    results = []
    for tile in recogniser.see(load_picture(photo).pixels).tiles:
        away = (np.abs(centres - tile.centre) / sides).max(axis=1)
        label = boxes[away.argmin()]["label"]
        if away.min() < 0.4 and not label.endswith("f"):
            results.append((tile.confidence, tile.tile == label, label in (tile.tile, *dict(tile.choices))))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("copies", type=Path, nargs="*")
    args = parser.parse_args()
    recogniser, results = Recogniser(), []
    for record in map(json.loads, (args.data / "boxes.jsonl").read_text().splitlines()):
        if record["split"] == "check":
            original = args.data / record["file"]
            for photo in (original, *(folder / original.name for folder in args.copies)):
                results += outcomes(recogniser, photo, record["boxes"])
    table = np.array(results)
    for low, high in pairwise(BANDS):
        band = table[(table[:, 0] >= low) & (table[:, 0] < high)]
        if len(band):
            stated, right, offered = band.mean(axis=0)
            print(f"{low:.2f}-{high:.2f}  {len(band):5}  stated {stated:.1%}  right {right:.1%}  offered {offered:.1%}")


if __name__ == "__main__":
    main()
