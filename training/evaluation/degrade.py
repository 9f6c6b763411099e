"""Copy check photos as a poor camera in poor light would take them.

    python -m training.evaluation.degrade LIST.tsv FOLDER

FOLDER gets a list of the same form for each fault.
"""

import argparse
import csv
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

WARM_LAMP = np.array([0.36, 0.28, 0.18], np.float32)  # what is left of red, green and blue
BLUR_SIGMA = 1.5  # pixels, in a photo 640 wide
NOISE_SIGMA = {"noise": 14, "all": 5}  # of 255; a dimmed photo has less than a third of the signal
FAULTS = ("dim", "blur", "noise", "all")


def degraded(rng: Generator, pixels: np.ndarray, fault: str) -> np.ndarray:
    picture = pixels.astype(np.float32)
    if fault in ("blur", "all"):
        picture = cv2.GaussianBlur(picture, (0, 0), BLUR_SIGMA * max(picture.shape) / 640)
    if fault in ("dim", "all"):
        picture *= WARM_LAMP
    if fault in NOISE_SIGMA:
        picture += rng.normal(0, NOISE_SIGMA[fault], picture.shape)
    return picture.clip(0, 255).astype(np.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    rng, lines = np.random.default_rng(0), ["group\tfile\ttiles"]
    for row in csv.DictReader(args.list.read_text().splitlines(), delimiter="\t"):
        pixels = np.array(Image.open(args.list.parent / row["file"]).convert("RGB"))
        for fault in FAULTS:
            name = f"{fault}/{Path(row['file']).name}"
            (args.folder / fault).mkdir(exist_ok=True)
            Image.fromarray(degraded(rng, pixels, fault)).save(args.folder / name, quality=80)
            lines.append(f"{row['group']}\t{name}\t{row['tiles']}")
    for fault in FAULTS:
        own = [line for line in lines if f"\t{fault}/" in line]
        (args.folder / f"{fault}.tsv").write_text("\n".join([lines[0], *own]) + "\n")


if __name__ == "__main__":
    main()
