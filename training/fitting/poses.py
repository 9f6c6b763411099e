"""Fit the namer's pose layer alone: `python -m training.fitting.poses runs/latest/weights.pt`. The file is changed.

In a short run that layer lags far behind what the layers under it can tell of a mirror image. They are left as they
are, so every name and look stays the same.
"""

import argparse
from pathlib import Path

import torch
from torch.nn import functional

from ..data import renders
from ..data.pack import Pack
from ..data.pool import Pool
from ..data.spoil import spoiled
from .namer_lesson import UNKNOWN_TURN, crops, some_mirrored
from .networks import Networks, standardised

SETS, BATCHES, BATCH = 400, 150, 256
CARD_SHARE = 0.15
DECAY = 1e-4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    args = parser.parse_args()
    torch.manual_seed(0)
    networks, pack, pool = Networks().eval(), Pack(), Pool(2 * SETS, renders.SIDE, torch.device("cpu"))
    networks.load_state_dict(torch.load(args.weights))
    for number in range(SETS):
        pool.add(renders.pair(pack, (14, number), CARD_SHARE))
    batches = [some_mirrored(crops(pool, BATCH, rendered=True)) for _ in range(BATCHES)]
    with torch.no_grad():
        features = torch.cat([networks.namer.body(standardised(spoiled(each.pixels, 2.0))) for each in batches])
    poses, layer = torch.cat([each.turns for each in batches]), networks.namer.turns
    optimiser = torch.optim.LBFGS(layer.parameters(), max_iter=300, line_search_fn="strong_wolfe")

    def cost() -> torch.Tensor:
        optimiser.zero_grad()
        wrong = functional.cross_entropy(layer(features), poses, ignore_index=UNKNOWN_TURN)
        (wrong + DECAY * layer.weight.square().sum()).backward()
        return wrong + DECAY * layer.weight.square().sum()

    before = optimiser.step(cost).item()
    print(f"cost {before:.3f}, now {cost().item():.3f}")
    torch.save(networks.state_dict(), args.weights)


if __name__ == "__main__":
    main()
