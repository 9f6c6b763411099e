"""The hand that a bot sets out to collect."""

from collections import Counter
from random import Random

from tilesight.engine.scoring.ruleset import RuleSet
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.tiles.hand import Hand, Meld
from tilesight.engine.tiles.tile import FACES, Tile

Set = tuple[Tile, ...]

KONG_SHARE = 0.2  # of the pungs aimed at; far more than in real play, so that few hands show many
_TRIES = 400


def choose_aim(rng: Random, rules: RuleSet, stock: Counter[Tile]) -> list[Set]:
    """Sets and then a pair, out of `stock`. They win even when opened, unless no such hand turns up."""
    aim: list[Set] = []
    for _ in range(_TRIES):
        tried = _any_sets(rng, rules)
        if not Counter(tile for each in tried for tile in each) - stock:
            aim = tried
            if _wins_when_open(rules, aim):
                break
    return aim


def _any_sets(rng: Random, rules: RuleSet) -> list[Set]:
    suits = rng.sample("mps", rng.choice([1, 2, 3, 3])) + ["z"] * rng.choice([0, 1, 1])
    faces = [face for face in rules.deck.faces if face.suit in suits] or list(rules.deck.faces)
    chow_share, sets = rng.choice([0, 0.5, 0.7, 0.8]), list[Set]()
    for face in rng.choices(faces, k=rules.sets):
        if face.is_suited and rng.random() < chow_share:
            low = face - max(0, face.rank - 7)
            sets.append(FACES[low : low + 3])
        else:
            sets.append((face,) * (3 + (rules.deck.kongs and rng.random() < KONG_SHARE)))
    return [*sets, (rng.choice(faces),) * 2]


def _wins_when_open(rules: RuleSet, aim: list[Set]) -> bool:
    first, *standing = sorted((each[:3] for each in aim), key=lambda each: (-len(each), len(set(each))))
    *tiles, last = (tile for each in standing for tile in each)
    return score_hand(rules, Hand(tuple(tiles), (Meld(first),), (), last), rules.situation(discarder="W")).win
