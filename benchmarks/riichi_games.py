"""Replays logged riichi games through `Game`: python -m benchmarks.riichi_games FILE

FILE has a JSON object on each line: `players`, `options`, `hands` (each with its `entries` and the `totals` after it),
and the `final` points and `results`. Exits with 1 if any game differs.
"""

import argparse
import json
import sys
from pathlib import Path
from time import process_time
from typing import Any

from tilesight import Game, TilesightError


def difference(logged: dict[str, Any]) -> str | None:
    """The first way in which Tilesight departs from the log."""
    game = Game("riichi", logged["players"], options=logged["options"])
    for number, hand in enumerate(logged["hands"], 1):
        is_last = number == len(logged["hands"])
        try:
            over = game.record({"kind": "hand", "entries": hand["entries"]})["over"]
        except TilesightError as error:
            return f"hand {number} is refused: {error}"
        if game.totals not in (hand["totals"], *[logged["final"]] * is_last):
            return f"after hand {number} the totals are {game.totals}, not {hand['totals']}"
        if over != is_last:
            return f"after hand {number} the game is {'over' if over else 'not over'}"
    shown = game.show()
    final = {row["player"]: row["total"] for row in shown["standings"]}
    if (final, shown["results"]) != (logged["final"], logged["results"]):
        return f"it ends with {final} and {shown['results']}, not {logged['final']} and {logged['results']}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    games = list(map(json.loads, parser.parse_args().file.read_text(encoding="utf-8").splitlines()))
    start, wrong = process_time(), 0
    for line, logged in enumerate(games, 1):
        if why := difference(logged):
            wrong += 1
            print(f"line {line}: {why}")
    hands = sum(len(logged["hands"]) for logged in games)
    print(f"{len(games) - wrong} of {len(games)} games replay exactly ({hands} hands, {process_time() - start:.1f} s)")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
