"""Deal hands for rendered scenes from one full set, so that no picture shows a fifth copy."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np

T = TypeVar("T")

SUITED = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)]
FACES = SUITED + [f"{rank}z" for rank in range(1, 8)]
FLOWERS = [f"{rank}f" for rank in range(1, 9)]
EGGS = [["5z", "6z", "7z"], ["1z", "2z", "3z", "4z"], ["1m", "1p", "1s"], ["9m", "9p", "9s"]]
BRACKETS = {"chow": "[]", "pung": "[]", "kong": "[]", "concealed_kong": "()", "egg": "{}"}


def pick(rng: np.random.Generator, weights: dict[T, float]) -> T:
    odds = np.array(list(weights.values()), dtype=float)
    return list(weights)[rng.choice(len(odds), p=odds / odds.sum())]


def shuffled(rng: np.random.Generator, items: Sequence[T]) -> list[T]:
    return [items[index] for index in rng.permutation(len(items))]


def in_order(tiles: Sequence[str]) -> list[str]:
    return sorted(tiles, key=lambda tile: ("mpszjf".index(tile[1]), tile[0]))


@dataclass
class Set:
    kind: str
    tiles: list[str]


@dataclass
class Deal:
    """A hand. `groups` are its concealed tiles, set by set, without the winning tile."""

    melds: list[Set] = field(default_factory=list)
    groups: list[list[str]] = field(default_factory=list)
    winning: str | None = None
    flowers: list[str] = field(default_factory=list)

    @property
    def notation(self) -> str:
        melds = "".join("".join(in_order(meld.tiles)).join(BRACKETS[meld.kind]) for meld in self.melds)
        loose = "".join(in_order([tile for group in self.groups for tile in group] + self.flowers))
        return melds + loose + (f"+{self.winning}" if self.winning else "")


class Stock:
    """The tiles not yet on the table."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.left = Counter(dict.fromkeys(FACES, 4))

    def take(self, tiles: list[str]) -> bool:
        if Counter(tiles) - self.left:
            return False
        self.left -= Counter(tiles)
        return True

    def single(self) -> str:
        tile = list(self.left.elements())[self.rng.integers(self.left.total())]
        self.left[tile] -= 1
        return tile

    def set(self, kind: str) -> Set:
        while not self.take(tiles := self._wish(kind)):
            pass
        return Set(kind, tiles)

    def _wish(self, kind: str) -> list[str]:
        if kind == "chow":
            first = 9 * int(self.rng.integers(3)) + int(self.rng.integers(7))
            return SUITED[first : first + 3]
        if kind == "egg":
            family = shuffled(self.rng, EGGS[self.rng.integers(len(EGGS))])
            return family[:3] + family[-1:] * int(self.rng.random() < 0.3)
        return [FACES[self.rng.integers(len(FACES))]] * {"pair": 2, "pung": 3}.get(kind, 4)


def deal(stock: Stock, sets: int, melds: int, eggs: bool = False, jokers: bool = False) -> Deal:
    """So many sets and a pair. About one hand in six does not win."""
    rng = stock.rng
    kinds = [pick(rng, {"chow": 4, "pung": 4, "kong": 1.3, "concealed_kong": 0.9}) for _ in range(melds)]
    if eggs and kinds:
        kinds[0] = "egg"
    hand = Deal(melds=shuffled(rng, [stock.set(kind) for kind in kinds]))
    if (sets, melds) == (4, 0) and rng.random() < 0.1:
        shapes = ["pair"] * 7
    else:
        shapes = [pick(rng, {"chow": 2, "pung": 1}) for _ in range(sets - melds)] + ["pair"]
    hand.groups = [stock.set(shape).tiles for shape in shuffled(rng, shapes)]
    if rng.random() < 0.17:
        hand.groups[0][-1] = stock.single()
    if jokers:
        hand.groups[-1][0] = "1j"
    if not eggs and rng.random() < 0.35:
        hand.flowers = shuffled(rng, FLOWERS)[: pick(rng, {1: 4, 2: 3, 3: 2, 4: 1})]
    return hand
