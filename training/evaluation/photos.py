"""Measure reading on photos whose tiles are known: `python -m training.evaluation.photos LIST.tsv [COPIES.tsv...]`.

A miss and an extra tile both cost. Backs are not counted, and all flowers count as one kind. For each list of copies
that `degrade` wrote, it also says how many of the hands that were wholly right in the first list still are.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import tilesight
from tilesight import Hand
from tilesight.engine.tiles.notation import parse_tiles
from tilesight.vision.seen import BACK, is_flower

FLOWERS_UNLABELLED = {"live_play"}


def kinds(names: Iterable[str], group: str) -> Counter[str]:
    counts = Counter("flower" if is_flower(name) else name for name in names if name != BACK)
    if group in FLOWERS_UNLABELLED:
        del counts["flower"]
    return counts


def _unnumbered(hand: Hand | None) -> tuple[str, int] | None:
    return hand and (str(replace(hand, flowers=())), len(hand.flowers))


def measure(listing: Path, taught: str | None) -> set[str]:
    """Prints the figures, and gives the photos whose hand is right."""
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    right_hands = set()
    for row in csv.DictReader(listing.read_text().splitlines(), delimiter="\t"):
        reading, tally, checks = tilesight.read(listing.parent / row["file"], set=taught), groups[row["group"]], {}
        if row["tiles"]:
            true = kinds(map(str, parse_tiles(row["tiles"])), row["group"])
            read = kinds((seen.tile for seen in reading.tiles), row["group"])
            tally.update(right=(true & read).total(), tiles=max(true.total(), read.total()))
            checks["photos"] = true == read, reading.sure
        if row.get("hand"):
            checks["hands"] = _unnumbered(Hand.parse(row["hand"])) == _unnumbered(reading.hand), reading.hand_sure
            right_hands |= {Path(row["file"]).name} if checks["hands"][0] else set()
        for what, (exact, sure) in checks.items():
            tally.update(
                {what: 1, f"exact {what}": exact, f"sure {what}": sure and exact, f"fooled {what}": sure and not exact}
            )
            if sure and not exact:
                print(f"sure and wrong, among {what}:", row["file"])
    for group, tally in groups.items():
        parts = [
            f"{what} {tally[f'exact {what}']}/{tally[what]}, sure and right {tally[f'sure {what}']},"
            f" sure and wrong {tally[f'fooled {what}']}"
            for what in ("photos", "hands")
            if tally[what]
        ]
        print(f"{listing.stem} {group}: tiles {tally['right'] / max(tally['tiles'], 1):.2%}", *parts, sep="  |  ")
    return right_hands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("list", type=Path, help="columns: group, file, tiles and perhaps hand")
    parser.add_argument("copies", type=Path, nargs="*")
    parser.add_argument("--set", help="a taught set to read with")
    args = parser.parse_args()
    clean = measure(args.list, args.set)
    for listing in args.copies:
        if kept := clean & measure(listing, args.set):
            print(f"{listing.stem}: {len(kept)} of the {len(clean)} hands that were right still are")


if __name__ == "__main__":
    main()
