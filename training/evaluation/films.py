"""Referee made films, from their pixels to their payments: `python -m training.evaluation.films 0 50 --held-back`."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from tilesight.engine.referee.following.follower import Follower
from tilesight.engine.referee.following.logs import Log
from tilesight.engine.tiles.sights import Look

from ..data.pack import DEFAULT_FOLDER, Pack
from ..films.bots import PlayedHand
from ..films.library import Film
from .events import Event, table, tally
from .sights import slips


def refereed(hand: PlayedHand, looks: Iterable[Look]) -> list[Event]:
    follower = Follower(Log.for_rules(hand.rules, 4, hand.dealer, hand.round))
    events = [event for look in looks for event in follower.take(look)]
    return [event.to_json() for event in (*events, *follower.finish())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("end", type=int)
    parser.add_argument("--held-back", action="store_true", help="with sets, views, habits and arms that tuning lacks")
    parser.add_argument("--afresh", action="store_true", help="look at the pixels again, as after a change to vision")
    parser.add_argument("--faults", action="store_true", help="list those of the camera, and those of the referee")
    parser.add_argument("--pack", type=Path, default=DEFAULT_FOLDER)
    args = parser.parse_args()
    pack, seen, groups = Pack(args.pack), Counter[str](), defaultdict[str, Counter[str]](Counter)
    for number in range(args.first, args.end):
        film = Film(number, args.held_back)
        looks, hand, script = film.looks(pack, afresh=args.afresh), film.plot.hand, film.plot.script
        mistaken = list(slips(script, looks, seen))
        counts, faults = tally(script.truth, refereed(hand, looks))
        for group in (hand.rules.id, "collages" if film.is_collage else "paintings", "all"):
            groups[group].update(counts)
        if args.faults:
            print(f"{film}, {hand.rules.id}", *mistaken, *faults, sep="\n    ", flush=True)
    for group, counts in sorted(groups.items(), key=lambda each: each[0] == "all"):
        print(f"{group}: {table(counts)}".replace("\n", "\n    " if group == "all" else "; "))
    print("the camera alone:", ", ".join(f"{name} {count}" for name, count in seen.items()))


if __name__ == "__main__":
    main()
