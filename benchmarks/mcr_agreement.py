"""Chinese Official beside PyMahjongGB, hand by hand: python -m benchmarks.mcr_agreement

A hand agrees if its fans, their points, its total and whether it reaches the minimum are all the same.
Exits with 1 on any disagreement, or if some fan never came up. Needs the `oracle` extra.
"""

import argparse
import sys
from collections import Counter
from importlib.metadata import version

from rich.console import Console
from rich.progress import track

from tests.engine.rules.mcr.deals import deals, sweep
from tests.engine.rules.mcr.oracle import RULES, compare, never_shown

MOST_LISTED = 20


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000, help="random hands")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-sweep", action="store_true", help="leave out the exhaustive families of hands")
    arguments = parser.parse_args()
    groups = {"random hands": (deals(arguments.hands, arguments.seed), arguments.hands)}
    if not arguments.no_sweep:
        groups["sweep"] = (sweep(arguments.seed), None)

    print(f"PyMahjongGB {version('PyMahjongGB')}, seed {arguments.seed}")
    shown: Counter[str] = Counter()
    agreed = True
    for name, (hands, total) in groups.items():
        count, fans, disagreements = compare(track(hands, name, total, console=Console(stderr=True), transient=True))
        print(f"{name}: {count - len(disagreements):,} of {count:,} agree", *disagreements[:MOST_LISTED], sep="\n  ")
        shown += fans
        agreed = agreed and not disagreements
    if missing := never_shown(shown):
        print("never shown:", ", ".join(missing))
    else:
        rarest = min(RULES.patterns, key=lambda fan: shown[fan.name.zh])
        print(f"every fan was shown; the rarest, {rarest.name}, in {shown[rarest.name.zh]:,} hands")
    return 0 if agreed and not missing else 1


if __name__ == "__main__":
    sys.exit(main())
