"""Measure doubt and corrections on rendered sets with oddities that nothing was trained or fitted on.

    python -m training.evaluation.oddities

Each set has up to six odd faces. Doubt is measured on a row of 14 tiles that holds them all. Then one tile of that row
is corrected or confirmed, and the set is read again in another row and with every face laid out.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from tilesight.vision.judgement import BUNDLED
from tilesight.vision.pictures.loading import load_picture
from tilesight.vision.pictures.shapes import places_within
from tilesight.vision.recogniser import Recogniser
from tilesight.vision.seen import SeenTile, is_flower
from tilesight.vision.taught_set import TaughtSet
from tilesight.vision.teaching.corrections import with_corrections

from ..art.oddities import HELD_OUT, OddSet
from ..data.pack import Pack
from ..data.scenes import UNKNOWN, Scene, every_face, hand_of

Read = list[tuple[str, SeenTile | None]]


def read(recogniser: Recogniser, scene: Scene, taught: TaughtSet | None = None) -> Read:
    """Each true tile that shows, with what was read in its place."""
    tiles = recogniser.see(scene.pixels, taught).tiles
    places = places_within(scene.shapes, np.array([tile.centre for tile in tiles]).reshape(-1, 2))
    found = [tiles[row.argmin()] if row.min(initial=9) < 0.7 else None for row in places]
    return [(name, tile) for name, tile in zip(scene.names, found, strict=True) if name != UNKNOWN]


def is_right(name: str, tile: SeenTile | None) -> bool:
    return tile is not None and (tile.tile == name or (is_flower(name) and is_flower(tile.tile)))


def count_doubts(tallies: dict[str, Counter[str]], scene: Scene, tiles: Read) -> None:
    for name, tile in tiles:
        outcome = "missed" if tile is None else "right" if is_right(name, tile) else "wrong"
        for group in (scene.odd.get(name, "ordinary"), "all"):
            tallies[group].update({outcome: 1, f"{outcome} doubted": bool(tile and tile.doubtful)})


def count_lesson(tally: Counter[str], face: str, before: Read, after: Read) -> None:
    taught = [is_right(name, tile) for name, tile in after if name == face]
    pairs = [(was, now) for (name, was), (_, now) in zip(before, after, strict=True) if name != face]
    changed = sum((was and was.tile) != (now and now.tile) for was, now in pairs)
    tally.update(photos=1, good=all(taught) and not changed, faces=len(taught), right=sum(taught))
    tally.update(others=len(pairs), changed=changed, asked=sum(bool(t and t.doubtful) for n, t in after if n == face))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sets", type=int, default=200)
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--models", type=Path, default=BUNDLED)
    args = parser.parse_args()
    pack, recogniser = Pack(clutter="unseen"), Recogniser(args.models)
    doubts: dict[str, Counter[str]] = defaultdict(Counter)
    lessons = Counter[str]()
    for number in range(args.sets):
        rng = np.random.default_rng([args.seed, number])
        pieces = OddSet(rng, pack, HELD_OUT)
        first = hand_of(rng, pack, pieces, 1280, list(pieces.odd))
        tiles = read(recogniser, first)
        count_doubts(doubts, first, tiles)
        asked = [
            (name, tile) for name, tile in tiles if tile and name in first.odd and (tile.doubtful or tile.tile != name)
        ]
        if asked:
            face, tile = asked[rng.integers(len(asked))]
            taught = with_corrections(recogniser, load_picture(first.pixels), [SeenTile(face, 1, tile.corners)], None)
            for scene in (hand_of(rng, pack, pieces, 1280, list(pieces.odd)), every_face(rng, pack, pieces, 960)):
                count_lesson(lessons, face, read(recogniser, scene), read(recogniser, scene, taught))
    for group, tally in sorted(doubts.items()):
        shares = (
            f"{each} {tally[each]}, doubted {tally[f'{each} doubted'] / max(tally[each], 1):.1%}"
            for each in ("wrong", "right")
        )
        print(f"{group:18}", *shares, f"missed {tally['missed']}", sep="   ")
    print(
        f"after one correction: {lessons['good']} of {lessons['photos']} photos have that face right and no other"
        f" changed; {lessons['right']} of {lessons['faces']} such faces right, {lessons['asked']} still doubted;"
        f" {lessons['changed']} of {lessons['others']} others changed"
    )


if __name__ == "__main__":
    main()
