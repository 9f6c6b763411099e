"""The CPU time of one more hand in a long game beside a short one: python -m benchmarks.game_log

The two games take turns, so that both see the same machine. Exits with 1 if the long one takes over twice as long,
or if showing it in words takes over twice as long as in JSON.
Opening a game checks and replays its whole log, once in each process, so that part alone grows with the game.
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from tilesight import Game
from tilesight.app.services.games.recording import Action, act
from tilesight.app.storage.games import GameStore

SIZES = (100, 1000)
MOST_RATIO = 2
HAND = "[456m]456p123s78s55p+9s"
WIN = {"kind": "win", "hand": HAND, "winner": "Bo", "from": "Cy"}


def played(hands: int) -> Game:
    game = Game("mhing", "Ann,Bo,Cy,Di")
    for _ in range(hands):
        game.record(WIN)
    return game


def by_command(folder: Path, arguments: str = f"win long {HAND} --winner Bo --from Cy") -> None:
    command = [sys.executable, "-m", "tilesight.app.cli", "game", *arguments.split()]
    subprocess.run(command, env=os.environ | {"TILESIGHT_HOME": str(folder)}, check=True, stdout=subprocess.DEVNULL)


def open_afresh(folder: Path) -> None:
    with GameStore(folder).reading("long"):
        pass


def cpu_seconds() -> float:
    """Of this process and the commands that it has run. Waiting for the disk is left out."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return process_time() + used.ru_utime + used.ru_stime


def compare(label: str, calls: list[Callable[[], object]], repeats: int) -> bool:
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(repeats):
        for call, taken in zip(calls, times, strict=True):
            start = cpu_seconds()
            call()
            taken.append(cpu_seconds() - start)
    short, long = map(median, times)
    print(f"{label:<28}{short * 1000:>10.2f} ms{long * 1000:>10.2f} ms{long / short:>8.2f}")
    return long <= MOST_RATIO * short


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        games = [played(size) for size in SIZES]
        folders = [Path(home, str(size)) for size in SIZES]
        stores = [GameStore(folder) for folder in folders]
        for store, game in zip(stores, games, strict=True):
            store.create("long", game._book)
        print(f"{'Recording one hand':<28}{SIZES[0]:>7} hands{SIZES[1]:>7} hands{'ratio':>8}")
        met = [
            compare("library, in memory", [partial(game.record, WIN) for game in games], 21),
            compare(
                "stored, as the server does", [partial(act, each, "long", Action(entry=WIN)) for each in stores], 21
            ),
            compare("a whole `game win` command", [partial(by_command, folder) for folder in folders], 7),
        ]
        compare("  of which, opening the game", [partial(open_afresh, folder) for folder in folders], 7)
        print(f"{'Showing the long game':<28}{'as JSON':>13}{'in words':>13}{'ratio':>8}")
        shows = [partial(by_command, folders[-1], f"show long {flag}") for flag in ("--json", "")]
        met.append(compare("a whole `game show` command", shows, 5))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
