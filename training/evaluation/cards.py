"""Measure cards and teaching on rendered decks in held-back styles: `python -m training.evaluation.cards`."""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.random import Generator

from tilesight.engine.errors import TilesightError
from tilesight.vision.judgement import BUNDLED
from tilesight.vision.labels import FACES, NOT_A_TILE
from tilesight.vision.pictures.loading import load_picture
from tilesight.vision.pictures.shapes import places_within, shapes_of
from tilesight.vision.recogniser import Recogniser, Sight
from tilesight.vision.taught_set import TaughtSet
from tilesight.vision.teaching.lesson import learn

from ..art.sets import CardDeck
from ..data.pack import Pack
from ..render.arrangements import card_rows
from ..render.placement import Placement, frame
from ..render.shots import Shot, photograph

SIZE = (1600, 1200)


def shoot(rng: Generator, pack: Pack, deck: CardDeck, placements: list[Placement], shown: list[float] | None) -> Shot:
    points = np.array([each.face(deck.body) for each in placements])
    camera = frame(points, SIZE, rng.uniform(0, 35), rng.normal(0, 6), rng.normal(0, 3), rng.uniform(0.75, 0.95))
    return photograph(rng, pack, deck, placements, camera, shown)


def tally(shot: Shot, sight: Sight, any_flower: bool) -> Counter[str]:
    """Cards named right in the right place, out of the larger of the true and the read count."""

    def kind(name: str) -> str:
        return "flower" if any_flower and name[1] == "f" else name

    read = [tile for tile in sight.tiles if tile.tile != "back"]
    true = [place for place, name in enumerate(shot.names) if name not in ("back", NOT_A_TILE)]
    inside = places_within(shapes_of(shot.corners), np.array([tile.centre for tile in read]).reshape(-1, 2)) < 1
    right = sum(
        any(kind(read[at].tile) == kind(shot.names[place]) for at in np.nonzero(inside[place])[0]) for place in true
    )
    return Counter(right=right, cards=max(len(true), len(read)))


def teach(rng: Generator, pack: Pack, deck: CardDeck, recogniser: Recogniser, events: Counter[str]) -> TaughtSet:
    """One photo of every face. Where it is refused, do as the refusal says."""
    placements = [
        Placement(face, at % 9 * 1.15, -(at // 9) * (deck.body.height + 0.2)) for at, face in enumerate(FACES)
    ]
    shot = shoot(rng, pack, deck, placements, None)
    picture = load_picture(shot.pixels)
    try:
        return learn(recogniser, picture, FACES).taught
    except TilesightError as refusal:
        events[refusal.id] += 1
    taught = None
    for start in range(0, len(FACES), 9):
        row = shot.corners[start : min(start + 9, len(FACES))]
        corners = [row[0, 0], row[-1, 1], row[-1, 2], row[0, 3]]
        taught = learn(recogniser, picture, FACES[start : start + 9], taught, corners, insist=True).taught
    return taught


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=60)
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--models", type=Path, default=BUNDLED)
    args = parser.parse_args()
    pack, recogniser, events = Pack(), Recogniser(args.models), Counter[str]()
    results: dict[str, Counter[str]] = {}
    for familiar in (True, False):
        for number in range(args.decks):
            rng = np.random.default_rng([args.seed, familiar, number])
            deck = CardDeck(rng, pack, familiar, held_back=True)
            taught = None if familiar else teach(rng, pack, deck, recogniser, events)
            for overlapping in (False, True)[: 1 + deck.indexed]:
                shot = shoot(rng, pack, deck, *card_rows(rng, deck.body, float(overlapping)))
                name = "untaught" if familiar else "unfamiliar art, taught"
                name += ", overlapping" if overlapping else ", side by side"
                results.setdefault(name, Counter()).update(tally(shot, recogniser.see(shot.pixels, taught), familiar))
    for name, result in results.items():
        print(f"{name:34} {result['right'] / result['cards']:7.2%} of {result['cards']} cards")
    print(f"lessons refused at first, of {args.decks}: {dict(events)}")


if __name__ == "__main__":
    main()
