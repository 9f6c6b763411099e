"""Measure reading on photos whose tiles are known: `python -m training.evaluation.photos LIST.tsv`.

A miss and an extra tile both cost. Backs are not counted, and all flowers count as one kind.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import tilesight
from tilesight.engine.tiles.notation import parse_tiles
from tilesight.vision.seen import BACK, is_flower

FLOWERS_UNLABELLED = {"live_play"}


def kinds(names: Iterable[str], group: str) -> Counter[str]:
    counts = Counter("flower" if is_flower(name) else name for name in names if name != BACK)
    if group in FLOWERS_UNLABELLED:
        del counts["flower"]
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, help="columns: group, file, tiles")
    parser.add_argument("--set", help="a taught set to read with")
    args = parser.parse_args()
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for row in csv.DictReader(args.list.read_text().splitlines(), delimiter="\t"):
        reading = tilesight.read(args.list.parent / row["file"], set=args.set)
        true = kinds(map(str, parse_tiles(row["tiles"])), row["group"])
        read = kinds((seen.tile for seen in reading.tiles), row["group"])
        tally = groups[row["group"]]
        tally.update(right=(true & read).total(), tiles=max(true.total(), read.total()), photos=1)
        tally["exact"] += true == read
        tally["sure and right" if true == read else "sure and wrong"] += reading.sure
        if reading.sure and true != read:
            print("sure and wrong:", row["file"])
    for group, tally in groups.items():
        print(
            f"{group:14} tiles {tally['right'] / tally['tiles']:.2%}  photos {tally['exact']}/{tally['photos']}"
            f"  sure and right {tally['sure and right']}  sure and wrong {tally['sure and wrong']}"
        )


if __name__ == "__main__":
    main()
