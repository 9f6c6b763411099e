"""The standings of a group's whole book: python -m benchmarks.standings [RELEASE_PYTHON]

RELEASE_PYTHON has release 1.0 installed. It writes the games, and its `game list` on them is the yardstick; without it,
today's is. Exits with 1 if 500 games take three times that, or 5,000 take ten times as long as 500, or 200 MB.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import httpx

from tilesight.app.services.games.recording import Action, act
from tilesight.app.storage.games import GameStore

SIZES = (500, 5000)
MOST_RATIO, MOST_MEGABYTES = 3, 200

# Ten different games of 16 hands among twelve people, stored again and again under new names.
WRITE_GAMES = """
import random, sys
from pathlib import Path
from tilesight import Game
from tilesight.app.storage.games import GameStore

rng, store, games = random.Random(0), GameStore(Path(sys.argv[1])), []
for _ in range(10):
    players = rng.sample("Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu".split(), 4)
    games.append(game := Game("mcr", players))
    for _ in range(16):
        winner, discarder = rng.sample(players, 2)
        game.win("[123m]456m789m23p55p+4p", winner=winner, discarder=discarder)
for number in range(int(sys.argv[2])):
    store.create(f"game {number}", games[number % len(games)]._book)
"""


def megabytes(used: resource.struct_rusage) -> float:
    return used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def server_megabytes(folder: Path, *paths: str) -> float:
    """The peak of a server that has answered these."""
    command = [sys.executable, "-m", "tilesight.app.cli", "serve", "--port", "0", "--json"]
    environment = os.environ | {"TILESIGHT_HOME": str(folder)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, cwd=folder) as server:
        try:
            assert server.stdout
            address = json.loads(server.stdout.readline())["address"]
            for path in paths:
                httpx.get(address + path, trust_env=False, timeout=600).raise_for_status()
        finally:
            server.kill()
        return megabytes(os.wait4(server.pid, 0)[2])


def measure(python: str, folder: Path, *arguments: str) -> tuple[float, float]:
    """The CPU seconds of a whole command, as the median of five, and its peak megabytes."""
    uses = []
    for _ in range(5):
        command, home = [python, "-m", "tilesight.app.cli", *arguments], {"TILESIGHT_HOME": str(folder)}
        with subprocess.Popen(command, env=os.environ | home, stdout=subprocess.DEVNULL, cwd=folder) as process:
            _, status, used = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{' '.join(command)} failed")
        uses.append(used)
    return median(used.ru_utime + used.ru_stime for used in uses), max(map(megabytes, uses))


def give_stakes(folder: Path) -> None:
    store = GameStore(folder)
    for game in store.games():
        act(store, game["name"], Action(entry={"kind": "stake", "stake": 0.25}))


def main() -> None:
    writer, figures = next(iter(sys.argv[1:]), sys.executable), []
    print(f"{'Games':>6}{'game list':>12}{'standings':>12}{'ratio':>8}{'memory':>10}{'server':>10}")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as home:
            subprocess.run([writer, "-c", WRITE_GAMES, home, str(size)], check=True, cwd=home)
            listing, _ = measure(writer, Path(home), "game", "list")
            give_stakes(Path(home))
            seconds, memory = measure(sys.executable, Path(home), "standings")
            server = server_megabytes(Path(home), "api/games", "api/standings", "api/people")
        times = f"{listing:>10.2f} s{seconds:>10.2f} s{seconds / listing:>8.2f}"
        print(f"{size:>6}{times}{memory:>7.0f} MB{server:>7.0f} MB", flush=True)
        figures.append((listing, seconds, memory))
    (listing, few, _), (_, many, memory) = figures
    met = few < MOST_RATIO * listing and many <= few * SIZES[1] / SIZES[0] and memory < MOST_MEGABYTES
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
