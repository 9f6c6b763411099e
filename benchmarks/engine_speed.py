"""The engine beside the `mahjong` package, on the same hands in the same run: python -m benchmarks.engine_speed

Both sides get their input already parsed. Every round has hands that neither side has seen: the winning ones are
picked in another process, since judging them here would fill the engine's caches. Exits with 1 if a target is missed.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median
from time import process_time

from mahjong.agari import Agari
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld as TheirMeld

from tests.engine.random_hands import complete_hand, disturbed, hand_for
from tilesight.engine.rules import game, game_names
from tilesight.engine.scoring.ruleset import RuleSet
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.scoring.situation import Situation
from tilesight.engine.tiles.hand import Hand, Meld
from tilesight.engine.tiles.tile import JOKER, Tile

Call = Callable[[], object]
Scorer = Callable[[RuleSet, Hand, Situation], object]

TURN = 50  # hands that one side does before the other, so that both meet the same load
JOKER_SECONDS = 0.25
HARD_JOKER_HANDS = (
    "11123455m111111j",
    "22334455m111111j",
    "33445566p111111j",
    "34455667s111111j",
    "44455566m111111j",
    "23456788m111111j",
    "55m456p456s111111j",
    "[111j][111j]33445566m",
    "[111j]33445566m111j",
    "[5m11j][5p11j][5s11j]34555m",
)


def seconds_each(calls: Sequence[Call]) -> float:
    start = process_time()
    for call in calls:
        call()
    return (process_time() - start) / len(calls)


def in_turns(ours: Sequence[Call], theirs: Sequence[Call]) -> list[float]:
    turns = [[seconds_each(calls[at : at + TURN]) for calls in (ours, theirs)] for at in range(0, len(ours), TURN)]
    return [mean(column) for column in zip(*turns, strict=True)]


def compare(name: str, rounds: Iterable[tuple[list[Call], list[Call]]], most: float) -> bool:
    times = [in_turns(ours, theirs) for ours, theirs in rounds]
    ours, theirs = (median(column) for column in zip(*times, strict=True))
    met = ours <= most * theirs
    target = f"(at most {most:g}x)  {verdict(met)}"
    print(f"{name:32}{ours * 1e6:9.1f} us{theirs * 1e6:9.1f} us{ours / theirs:7.2f}x  {target}")
    return met


def verdict(met: bool) -> str:
    return "ok" if met else "MISSED"


def win_checks(rng: random.Random, rules: RuleSet, count: int) -> tuple[list[Call], list[Call]]:
    """Closed hands, half of them complete and half with one tile changed."""
    hands = [disturbed(rng, complete_hand(rng, meld_chance=0), index % 2) for index in range(count)]
    return [partial(rules.is_complete, hand) for hand in hands], [
        partial(Agari.is_agari, list(hand.counts)) for hand in hands
    ]


def winning_hands(name: str, count: int, seed: float) -> list[str]:
    rng, rules = random.Random(seed), game(name)
    situation = rules.situation(self_draw=True)
    hands: list[str] = []
    while len(hands) < count:
        hand = hand_for(rng, rules)
        if rules.judge(hand, situation).reasons == ():
            hands.append(str(hand))
    return hands


def unseen_wins(rng: random.Random, name: str, count: int) -> list[Hand]:
    with ProcessPoolExecutor(1) as elsewhere:
        return [Hand.parse(text) for text in elsewhere.submit(winning_hands, name, count, rng.random()).result()]


def our_scores(name: str, hands: Sequence[Hand], score: Scorer) -> list[Call]:
    rules = game(name)
    situation = rules.situation(self_draw=True)
    return [partial(score, rules, hand, situation) for hand in hands]


def full_scores(rng: random.Random, name: str, count: int, score: Scorer) -> tuple[list[Call], list[Call]]:
    """Self-drawn hands that win in this game. Our side also checks the hand against the deck and works out payments."""
    hands = unseen_wins(rng, name, count)
    return our_scores(name, hands, score), [their_score(hand) for hand in hands]


def riichi_scores(rng: random.Random, count: int) -> tuple[list[Call], list[Call]]:
    """Our side calls the package too, which remembers its last 128 hands, so the two go through them far apart."""
    ours, theirs = full_scores(rng, "riichi", count, score_hand)
    return ours, theirs[count // 2 :] + theirs[: count // 2]


def taiwan_scores(rng: random.Random, count: int) -> tuple[list[Call], list[Call]]:
    """Beside our own Hong Kong game, since `mahjong` cannot score five sets."""
    taiwan, hongkong = (our_scores(name, unseen_wins(rng, name, count), score_hand) for name in ("taiwan", "hongkong"))
    return taiwan, hongkong


def score_and_ask(rules: RuleSet, hand: Hand, situation: Situation) -> object:
    """A score, and another for each other value of each fact not given. `mahjong` has nothing like this."""
    return score_hand(rules, hand, situation).assumed


def their_score(hand: Hand) -> Call:
    used: Counter[Tile] = Counter()

    def numbered(tiles: Iterable[Tile]) -> list[int]:
        numbers = []
        for tile in tiles:
            numbers.append(4 * tile + used[tile])
            used[tile] += 1
        return numbers

    loose = numbered(hand.loose)
    kinds = {"chow": TheirMeld.CHI, "pung": TheirMeld.PON, "kong": TheirMeld.KAN}
    melds = [TheirMeld(kinds[meld.kind], numbered(meld.tiles), opened=meld.exposed) for meld in hand.melds]
    # The last tile of the wall gives every hand a yaku, so that each is valued and none is turned away early.
    config = HandConfig(is_tsumo=True, is_haitei=True, options=OptionalRules(has_open_tanyao=True))
    tiles = loose + [number for meld in melds for number in meld.tiles]
    return partial(HandCalculator.estimate_hand_value, tiles, loose[-1], melds=melds, config=config)


def six_joker_hand(rng: random.Random) -> Hand:
    hand = complete_hand(rng, meld_chance=rng.choice([0, 0, 0.5]), kongs=False)
    tiles = list(hand.tiles)
    for at in rng.sample(range(len(tiles)), 6):
        tiles[at] = JOKER
    loose = len(hand.loose)
    return Hand(tuple(tiles[:loose]), tuple(Meld(tuple(tiles[at : at + 3])) for at in range(loose, len(tiles), 3)))


def worst_jokers(rng: random.Random, count: int) -> bool:
    """With the winning tile and its source left open, as a photo leaves them."""
    rules = game("mhing", {"nothing_connects": True, "seven_pairs": True})
    hands = [*map(Hand.parse, HARD_JOKER_HANDS), *(six_joker_hand(rng) for _ in range(count))]
    seconds, hand = max((seconds_each([partial(score_hand, rules, hand)]), str(hand)) for hand in hands)
    met = seconds < JOKER_SECONDS
    print(f"six jokers, worst of {len(hands)}: {seconds:.3f} s for {hand}  (under {JOKER_SECONDS} s)  {verdict(met)}")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="hands in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    rng = random.Random(0)
    print(f"{'CPU time, median round':32}{'Tilesight':>12}{'mahjong':>12}")
    results = []
    names = [name for name in game_names() if game(name).sets == 4]  # all that `mahjong` can score
    for name in names:
        rounds = (win_checks(rng, game(name), arguments.hands) for _ in range(arguments.rounds))
        results.append(compare(f"win check, {name}", rounds, 1))
    for title, score, most in (("score", score_hand, 0.5), ("score and assumptions", score_and_ask, 1.5)):
        for name in (name for name in names if name != "riichi"):
            rounds = (full_scores(rng, name, arguments.hands, score) for _ in range(arguments.rounds))
            results.append(compare(f"{title}, {name}", rounds, most))
    for title, scores, most in (("riichi", riichi_scores, 1.5), ("taiwan beside hongkong", taiwan_scores, 2)):
        rounds = (scores(rng, arguments.hands) for _ in range(arguments.rounds))
        results.append(compare(f"score, {title}", rounds, most))
    results.append(worst_jokers(rng, arguments.hands // 5))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
