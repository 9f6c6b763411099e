"""Copy check photos with the faults of `training.data.faults`.

    python -m training.evaluation.degrade LIST.tsv FOLDER [FAULT...]

FOLDER gets the copies, and a list of the same form for each fault.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
from PIL import Image

from tilesight.vision.pictures.loading import load_picture

from ..data.faults import FAULTS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("list", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("faults", nargs="*", default=list(FAULTS), help=", ".join(FAULTS))
    args = parser.parse_args()
    rows = list(csv.DictReader(args.list.read_text().splitlines(), delimiter="\t"))
    for fault in args.faults:
        (args.folder / fault).mkdir(parents=True, exist_ok=True)
        rng, lines = np.random.default_rng(0), ["group\tfile\ttiles\thand"]
        for row in rows:
            name, pixels = f"{fault}/{Path(row['file']).name}", load_picture(args.list.parent / row["file"]).pixels
            Image.fromarray(FAULTS[fault](rng, pixels)).save(args.folder / name, quality=80)
            lines.append("\t".join([row["group"], name, row["tiles"], row.get("hand", "")]))
        (args.folder / f"{fault}.tsv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
