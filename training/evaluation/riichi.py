"""Referee the bots' riichi hands: `python -m training.evaluation.riichi $(seq 300 379)`."""

import argparse
from collections import Counter
from random import Random

from tilesight.vision.video.overhead import Overhead

from ..data.pack import Pack
from ..films.film import shoot
from ..films.imagined import imagine
from ..films.riichi import riichi_plot
from ..films.scenery import any_scenery
from .events import table, tally
from .films import refereed

_RATE = 5  # frames a second


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="+")
    parser.add_argument("--pixels", action="store_true", help="film each hand, in place of a faultless camera")
    parser.add_argument("--discards", choices=("rows", "loose"), default="rows")
    args = parser.parse_args()
    pack, counts, declarations = Pack(), Counter[str](), Counter[str]()
    for number in args.numbers:
        plot = riichi_plot(number, args.discards)
        if args.pixels:
            camera, frames = (
                Overhead(first_side=plot.hand.dealer),
                shoot(plot.script, any_scenery(number, pack, False), _RATE),
            )
            events = refereed(plot.hand, (camera.see(frame.bgr, frame.time) for frame in frames))
        else:
            events = refereed(plot.hand, imagine(plot.script, Random(number)))
        counted, faults = tally(plot.script.truth, events)
        counts.update(counted)
        made, said = (
            Counter(each["seat"] for each in some if each["event"] == "riichi") for some in (plot.script.truth, events)
        )
        declarations.update(made=made.total(), seen=(made & said).total(), invented=(said - made).total())
        for fault in faults:
            print(f"{number}: {fault}", flush=True)
    print(table(counts), *(f"declarations {name}: {count}" for name, count in declarations.items()), sep="\n")


if __name__ == "__main__":
    main()
