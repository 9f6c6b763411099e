"""What a way of reading the table costs: the sum of its named features, each times its weight.

0 is how people usually lay tiles out, and each 1 more is `ODDS` times less likely. No feature asks whether the hand
would win. `training/fitting/layout.py` says what each one means, and fits the weights.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from ... import models

WEIGHTS_FILE = Path(models.__file__).with_name("layout.json")
WEIGHTS: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())

ODDS = 20.0
CLOSE_CALL = 0.7  # a different hand within this margin, about 8 to 1, is asked about
MOST_COST = 6.0


@dataclass(slots=True, eq=False)
class Cost:
    total: float = 0.0
    features: tuple[tuple[str, float], ...] = ()

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.total + other.total, self.features + other.features)


FREE = Cost()


def cost(**features: float) -> Cost:
    present = [each for each in features.items() if each[1]]
    return Cost(sum([WEIGHTS[name] * amount for name, amount in present]), tuple(present)) if present else FREE


def ramp(value: float, none: float, full: float) -> float:
    """From 0 where the value is `none` to 1 where it is `full`."""
    return max(0.0, min(1.0, (value - none) / (full - none)))
