"""Measure one correction on real photos of one set: `python -m training.evaluation.corrections DATA/homes.tsv`.

The reader gets nearly all of these faces right, so a face is "corrected" to a joker, which no photo holds. In the set's
other photos every tile of that face should then be a joker, and no other tile should change. A set is the photos whose
file names differ only in their number.
"""

import argparse
import csv
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from tilesight.vision.judgement import BUNDLED
from tilesight.vision.pictures.loading import Picture, load_picture
from tilesight.vision.reader import read_picture
from tilesight.vision.recogniser import Recogniser
from tilesight.vision.seen import BACK, SeenTile, is_flower
from tilesight.vision.teaching.corrections import with_corrections

NEW_NAME = "1j"
ONE_OWNER = ("indexed", "desk", "webcam", "parlour")  # the other groups of homes.tsv mix several sets


def plain_tiles(recogniser: Recogniser, picture: Picture) -> list[SeenTile]:
    """The hand's tiles, or else all, that were read without doubt. Red fives are faces of their own, and left out."""
    reading = read_picture(picture, recogniser=recogniser)
    own = [reading.tiles[index] for group in reading.groups for index in group.tiles] or reading.tiles
    return [tile for tile in own if not (tile.doubtful or tile.red or tile.tile == BACK or is_flower(tile.tile))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("list", type=Path)
    parser.add_argument("--lessons", type=int, default=3, help="for each photo")
    parser.add_argument("--models", type=Path, default=BUNDLED)
    args = parser.parse_args()
    recogniser, rng, tally = Recogniser(args.models), np.random.default_rng(0), Counter[str]()
    sets = defaultdict(list)
    for row in csv.DictReader(args.list.read_text().splitlines(), delimiter="\t"):
        if (owner := Path(row["file"]).stem.rstrip("0123456789")) in ONE_OWNER:
            picture = load_picture(args.list.parent / row["file"])
            sets[owner].append((Path(row["file"]).stem, picture, plain_tiles(recogniser, picture)))
    for photos in sets.values():
        for source, picture, tiles in photos:
            for place in rng.permutation(len(tiles))[: args.lessons]:
                face = tiles[place].tile
                taught = with_corrections(recogniser, picture, [replace(tiles[place], tile=NEW_NAME)], None)
                others = [each for each in photos if each[0] != source and any(t.tile == face for t in each[2])]
                for name, other, before in (others[at] for at in rng.permutation(len(others))[:2]):
                    after = read_picture(other, taught=taught, recogniser=recogniser).tiles
                    now = [
                        min(after, key=lambda t: np.hypot(*np.subtract(t.centre, was.centre))).tile for was in before
                    ]
                    wanted = [NEW_NAME if was.tile == face else was.tile for was in before]
                    tally.update(photos=1, good=now == wanted)
                    if now != wanted:
                        print(
                            f"{face} of {source}, in {name}:",
                            *(f"{a} for {b}" for a, b in zip(now, wanted, strict=True) if a != b),
                        )
    print(f"that face obeyed and no other changed: {tally['good']} of {tally['photos']} photos")


if __name__ == "__main__":
    main()
