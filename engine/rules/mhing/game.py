"""What wins in Mhing, and who pays."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from ...options.values import tidy
from ...scoring.patterns import Award, Reason, Score
from ...scoring.situation import Payments, Situation
from ...shapes.special import NOTHING_CONNECTS, SEVEN_PAIRS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Joined, Text, listed
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from ...tiles.tile import HONOURS, SUITED
from .._credits.game import CreditsGame
from .._credits.patterns import FLOWER, RIVALS
from .._near_misses import itemised, minimum_proviso, shapes_switched_off
from .patterns import PATTERNS
from .settings import CLASSIC, OPTIONS

_OPTIONAL_SHAPES = {"nothing_connects": NOTHING_CONNECTS, "seven_pairs": SEVEN_PAIRS}


class Mhing(CreditsGame):
    id = "mhing"
    name = Text("Mhing")
    summary = Text("Mahjong with cards for two to six, with jokers; credits turn into points on a doubling scale.")
    players = range(2, 7)
    patterns = PATTERNS
    options = OPTIONS
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {"classic": CLASSIC}
    preset_names: ClassVar[Mapping[str, Text]] = {"classic": Text("Classic")}
    rivals = (*RIVALS, ("nothing_connects_all_honours", "nothing_connects"))

    def make_deck(self) -> Deck:
        return Deck(flowers=8, flower_copies=8, jokers=self.option["jokers"], kongs=self.option["kongs"])

    def make_shapes(self) -> tuple[Shape, ...]:
        return (STANDARD, *(shape for option, shape in _OPTIONAL_SHAPES.items() if self.option[option]))

    def pattern_values(self) -> dict[str, float]:
        bonuses = {"kong": self.option["kong_credits"], "concealed_hand": self.option["concealed_credits"]}
        return super().pattern_values() | bonuses

    def patterns_beside_sets(self, hand: Hand, split: Split) -> dict[str, int]:
        if split.shape == STANDARD.id:
            return {"concealed_hand": int(not hand.is_open), "kong": len(hand.kongs)}
        return {split.shape: 1, "nothing_connects_all_honours": int(set(HONOURS) <= set(split.singles))}

    def judge(self, hand: Hand, situation: Situation) -> Score:
        score = super().judge(hand, situation)
        if not score.reasons:
            return score
        hints = [*shapes_switched_off(self, _OPTIONAL_SHAPES, hand, situation)]
        if self.option["nothing_connects"] and score.split is None:
            hints += _cards_that_connect(hand)
        return score._replace(reasons=(*score.reasons, *hints))

    def shortfall(self, awards: Sequence[Award], total: float) -> Reason | None:
        if not (needed := self.option["min_credits"]):
            return None
        counted = [award for award in awards if award.pattern.id != FLOWER.id]
        held = tidy(sum([award.value for award in counted]))
        if held >= needed:
            return None
        message = Text(
            "Too few credits: this table needs {needed} without flowers, and the hand has {held} ({patterns})."
        )
        return Reason("below_minimum", message.format(needed=needed, held=held, patterns=itemised(counted)))

    def provisos(self, hand: Hand, ready: bool) -> Iterator[Reason]:
        if (least := self.option["min_credits"]) and not ready:
            yield minimum_proviso(self.amount(least))

    def pay(self, score: Score, situation: Situation) -> Payments:
        if self.option["payment"] == "winner_only":
            return {situation.winner: score.points}
        shares = dict.fromkeys(situation.losers, score.points)
        if self.option["payment"] == "discarder_double" and situation.discarder is not None:
            shares[situation.discarder] *= 2
        return situation.collect(shares)


def _cards_that_connect(hand: Hand) -> Iterator[Reason]:
    """What keeps fourteen different cards from being Nothing Connects."""
    if hand.melds or max(hand.counts) > 1:
        return
    held = [face for face in SUITED if hand.counts[face]]
    close = [Joined(low, "-", high) for low, high in pairwise(held) if low.suit == high.suit and high - low < 3]
    if close:
        message = Text("Nothing Connects needs the cards of a suit at least three ranks apart, and {close} are closer.")
        yield Reason("cards_connect", message.format(close=listed(close)))
