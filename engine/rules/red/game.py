"""What wins in Red Mahjong, and for how much."""

from collections.abc import Iterator, Mapping, Sequence

from ...scoring.patterns import Award, Reason, Score
from ...scoring.situation import Payments, Situation
from ...shapes.special import SEVEN_PAIRS, THIRTEEN_ORPHANS
from ...text import Text
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from .._credits.game import CreditsGame, without
from .._credits.patterns import ALL_TYPES, BIG_THREE_DRAGONS, HONOUR_PUNG, POINTS, PUBLISHED
from .._near_misses import itemised, minimum_proviso
from .patterns import PATTERNS
from .settings import JOKERS, OPTIONS


class RedMahjong(CreditsGame):
    id = "red"
    name = Text("Red Mahjong")
    summary = Text(
        "A quick game for two to four with no kongs; only the winner scores, and the first to the target wins."
    )
    own_reading = Text(
        "Red Mahjong's scoring table is our own reading and may differ from GameColony's; house rules can replace it."
    )
    players = range(2, 5)
    patterns = PATTERNS
    options = OPTIONS

    @property
    def notice(self) -> Text | None:
        if self.values != self.pattern_values() or self.tables[POINTS.id] != POINTS.rows:
            return Text("Scored with your own values; the rest is our own reading and may differ from GameColony's.")
        if self.option["table"] == "classic":
            return Text(
                "Scored by Mhing's published table, which is our own reading here and may differ from GameColony's."
            )
        return self.own_reading

    def make_deck(self) -> Deck:
        # All eight flowers and seasons score alike, so it does not matter which ones are named.
        return Deck(flowers=8, flower_copies=8, jokers=JOKERS if self.option["jokers"] else 0, kongs=False)

    def pattern_values(self) -> dict[str, float]:
        values = super().pattern_values()
        if self.option["table"] == "classic":
            return dict.fromkeys(values, 0) | {pattern.id: pattern.value for pattern in PUBLISHED}
        return values

    def counted(self, credits: Mapping[str, float]) -> Mapping[str, float]:
        # Mhing keeps the highest of these; here the pungs go even if house values make them worth more.
        if self.option["table"] == "standard" and (ALL_TYPES.id in credits or BIG_THREE_DRAGONS.id in credits):
            credits = without(credits, [HONOUR_PUNG.id])
        return super().counted(credits)

    def judge(self, hand: Hand, situation: Situation) -> Score:
        score = super().judge(hand, situation)
        for shape in (SEVEN_PAIRS, THIRTEEN_ORPHANS) if score.split is None else ():
            if shape.fits(hand):
                message = Text("The tiles make {shape}, which Red Mahjong does not play.")
                reason = Reason("shape_not_played", message.format(shape=shape.name))
                return score._replace(reasons=(*score.reasons, reason))
        return score

    def shortfall(self, awards: Sequence[Award], total: float) -> Reason | None:
        needed = self.option["min_points"]
        if not needed or (held := self.uncapped_points(total)) >= needed:
            return None
        message = Text("Too few points: this table needs {needed}, and the hand is worth {held} (credits: {patterns}).")
        return Reason("below_minimum", message.format(needed=needed, held=held, patterns=itemised(awards)))

    def provisos(self, hand: Hand, ready: bool) -> Iterator[Reason]:
        if (least := self.option["min_points"]) and not ready:
            yield minimum_proviso(Text("{count} point", plural="{count} points").format(count=least))

    def pay(self, score: Score, situation: Situation) -> Payments:
        return {situation.winner: score.points}
