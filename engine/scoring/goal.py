"""What an unfinished hand is heading for, and how far off that is."""

from ..shapes.distance import IMPOSSIBLE
from ..shapes.needs import NO_NEEDS, Needs
from ..shapes.usual import Standard
from ..tiles.hand import Hand
from ..tiles.tile import FACES, JOKER
from .ruleset import RuleSet
from .situation import Situation


class Goal:
    """A shape that the game allows. A distance is 0 for a ready hand, and -1 for one that has arrived.

    With `sets_missing`, only the standing tiles are known. They need fewer sets, and the rest may hold anything.
    """

    def __init__(self, rules: RuleSet, situation: Situation, sets_missing: int = 0) -> None:
        self.rules = rules
        self.situation = situation
        self.sets_missing = sets_missing
        self.never = rules.hand_size
        """The distance of a hand whose melds bar a win: more than any other's."""
        self._shapes = (Standard(rules.sets - sets_missing),) if sets_missing else rules.shapes

    def has_shape(self, hand: Hand) -> bool:
        return self._shapes[0].fits(hand) if self.sets_missing else self.rules.is_complete(hand)

    def by_shape(self, hand: Hand) -> int:
        """The distance if any tiles would do."""
        return self._missing(hand, self.rules.deck.limits(hand), NO_NEEDS) - 1

    def distance(self, hand: Hand, below: int | None = None) -> int:
        """The distance to legal tiles. Where only one `below` some number matters, any other is given as that."""
        deck, best = self.rules.deck, self.never if below is None else below
        laid = {tile.face for meld in hand.melds for tile in meld.tiles} - {JOKER}
        if not laid.issubset(deck.faces):
            return best
        for needs in self.rules.needs(hand, self.situation):
            limits = deck.limits(hand)
            if needs.only is not None:
                limits = bytes(limit * (face in needs.only) for face, limit in zip(FACES, limits, strict=True))
                usable = sum(map(min, hand.counts, limits)) + hand.wild + 3 * (len(hand.melds) + self.sets_missing)
                if not laid <= needs.only or self.rules.hand_size - usable - 1 >= best:
                    continue
            missing = self._missing(hand, limits, NO_NEEDS)
            # Asking for more can only add to that, and is much slower to work out.
            if missing - 1 < best and not self.sets_missing and needs.asks_for_more:
                missing = self._missing(hand, limits, needs.beside(hand.melds))
            best = min(best, missing - 1)
        return best

    def _missing(self, hand: Hand, limits: bytes, needs: Needs) -> int:
        best = IMPOSSIBLE
        for shape in self._shapes:
            best = min(
                best, shape.missing_with(hand, limits, needs) if needs.asks_for_more else shape.missing(hand, limits)
            )
        return best
