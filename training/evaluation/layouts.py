"""Measure how often the exact hand is read: its tiles, melds and winning tile.

    python -m training.evaluation.layouts rendered   rendered layouts, from pixels (needs the training pack)
    python -m training.evaluation.layouts corners    the same layouts from their jittered corners, with no models
    python -m training.evaluation.layouts no_hand    their tables without the hand: right is to be sure of none
    python -m training.evaluation.layouts real       the photos in real_hands.tsv

Flowers count by how many there are, since sets number them differently; the figure with their numbers follows.
The layout was tuned and fitted on seeds below 200,000, and measuring starts there.

real_hands.tsv is model-labelled, starting from the data sets' own tile labels. Photos in which a person could not
tell the melds were left out. The models were trained on its train/ photos, and never on its check/ photos.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tilesight.engine.tiles.deck import Deck
from tilesight.engine.tiles.hand import Hand
from tilesight.vision.annotate import annotate
from tilesight.vision.layout import HAND_SIZE
from tilesight.vision.pictures.loading import Picture, load_picture
from tilesight.vision.reader import read_picture, read_tiles
from tilesight.vision.reading import Reading

from ..render.layouts import Layout, random_layout
from ..render.views import CARD_SHARE, random_sight, random_view, uncovered

FIRST_UNTUNED_SEED = 200_000
REAL_HANDS = Path(__file__).with_name("real_hands.tsv")
DATA = Path(__file__).parents[3] / "shared" / "data"


@dataclass(frozen=True)
class Case:
    name: str
    group: str
    truth: Hand | None
    reading: Reading
    picture: Picture | None = None

    @property
    def right(self) -> bool:
        hand = self.reading.hand
        if self.truth is None:
            return not self.reading.hand_sure
        if hand is None or len(hand.flowers) != len(self.truth.flowers):
            return False
        return str(replace(hand, flowers=self.truth.flowers)) == str(self.truth)


def deck_of(layout: Layout) -> Deck | None:
    return Deck(eggs=True) if layout.rules == "changchun" else None


def from_corners(seeds: range, size: int = HAND_SIZE, with_hand: bool = True) -> Iterator[Case]:
    for seed in seeds:
        layout, tiles, camera = random_sight(seed, size, with_hand)
        truth = Hand.parse(layout.hand) if with_hand else None
        yield Case(str(seed), layout.style, truth, read_tiles(tiles, camera.size, deck_of(layout), size))


def from_renders(seeds: range, size: int, pack_folder: Path | None) -> Iterator[Case]:
    from ..art.sets import CardDeck, TileSet  # the renderer needs the training extras, and the other measures do not
    from ..data.pack import DEFAULT_FOLDER, Pack
    from ..render.shots import photograph

    pack = Pack(pack_folder or DEFAULT_FOLDER)
    for seed in seeds:
        rng = np.random.default_rng(seed)
        pieces = (CardDeck if rng.random() < CARD_SHARE else TileSet)(rng, pack)
        layout = random_layout(rng, pieces.body, size=size)
        while min(uncovered(layout.placements, pieces.body)) < 1 and not pieces.indexed:
            layout = random_layout(rng, pieces.body, size=size)  # nobody overlaps cards that have no corner index
        camera = random_view(rng, layout, pieces.body)
        picture = load_picture(photograph(rng, pack, pieces, layout.placements, camera).pixels)
        reading = read_picture(picture, deck_of(layout), hand_size=size)
        yield Case(str(seed), layout.style, Hand.parse(layout.hand), reading, picture)


def from_photos(data: Path) -> Iterator[Case]:
    with REAL_HANDS.open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            path, picture = Path(row["file"]), load_picture(data / row["file"])
            reading = read_picture(picture, hand_size=int(row["hand_size"]))
            yield Case(f"{path.parent.name}_{path.stem}", path.parts[0], Hand.parse(row["hand"]), reading, picture)


def report(cases: Iterator[Case], errors: Path | None) -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        hand, sure = case.reading.hand, case.reading.hand_sure
        for group in (case.group, "all"):
            tallies[group].update(hands=1, right=case.right, numbered=str(hand) == str(case.truth))
            tallies[group].update(sure=sure, fooled=sure and not case.right)
        if not case.right:
            doubts = sorted({doubt.id for doubt in case.reading.hand_doubts})
            print(f"{case.name}: {case.truth} read as {hand and hand.notation(doubts=True)}", *doubts, flush=True)
            if errors and case.picture:
                errors.mkdir(parents=True, exist_ok=True)
                annotate(case.picture, case.reading).save(errors / f"{case.name}.jpg")
    for group, tally in sorted(tallies.items()):
        print(
            f"{group:15} exact {tally['right']}/{tally['hands']} ({tally['right'] / tally['hands']:.1%})"
            f"  with flower numbers {tally['numbered']}  sure {tally['sure']}  sure and wrong {tally['fooled']}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", choices=["rendered", "corners", "no_hand", "real"])
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=FIRST_UNTUNED_SEED)
    parser.add_argument("--size", type=int, default=HAND_SIZE, help="the tiles in a winning hand: 14 or 17")
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--errors", type=Path, help="a folder for annotated pictures of the hands that were misread")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.count)
    sources = {
        "rendered": from_renders(seeds, args.size, args.pack),
        "corners": from_corners(seeds, args.size),
        "no_hand": from_corners(seeds, args.size, with_hand=False),
        "real": from_photos(args.data),
    }
    report(sources[args.source], args.errors)


if __name__ == "__main__":
    main()
