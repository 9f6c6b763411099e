"""What wins in Taiwanese mahjong, and who pays."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from ...errors import TilesightError
from ...options.values import tidy
from ...scoring.arrangements import arrangements
from ...scoring.facts import Fact
from ...scoring.patterns import Award, Pattern, Score
from ...scoring.ruleset import RuleSet, best_of
from ...scoring.situation import Payments, Situation
from ...scoring.trials import check_facts, contradiction
from ...shapes.usual import Shape, Split
from ...text import Text
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from ...tiles.tile import FLOWERS
from .._near_misses import shapes_switched_off
from .counting import counted
from .facts import BREAK_SEAT, EARLY_READY, EIGHTH_FLOWER_FROM, FACTS, READY, REPEATS
from .finding import of_each_wait, of_the_tiles
from .options import OPTIONS, with_style
from .patterns import DEALER, DEALER_REPEATS, PATTERNS
from .shapes import EIGHT_AND_A_HALF, FIVE_SETS

NO_PAYER = Text("Seven flowers win only from the player who has the eighth; name them as the discarder.")
_FLOWER_PATTERNS = ("flower_set", "eight_flowers", "seven_rob_one")
_TRIED_REPEATS = (1, 2, 3)


class Taiwan(RuleSet):
    id = "taiwan"
    name = Text("Taiwanese")
    summary = Text("Sixteen tiles in hand: five sets and a pair, paid as a base and so much for each tai.")
    unit = "tai"
    unit_name = Text("tai")
    hand_size = FIVE_SETS.size
    patterns = PATTERNS
    facts = FACTS
    options = OPTIONS

    def make_deck(self) -> Deck:
        return Deck(flowers=0 if self._styled["flowers"] == "none" else len(FLOWERS))

    def make_shapes(self) -> tuple[Shape, ...]:
        return (FIVE_SETS, *[EIGHT_AND_A_HALF] * self.option["eight_and_a_half"])

    def plays(self, pattern: Pattern) -> bool:
        option = self._styled
        if pattern.id in _FLOWER_PATTERNS:
            return bool(self.deck.flowers)
        if pattern.id == "own_flower":
            return option["flowers"] == "own"
        if pattern.id in ("seat_wind", "round_wind"):
            return option["winds"] == "own"
        return all(option[id] == value for id, value in pattern.given.get("options", {}).items())

    @property
    def uses_round_wind(self) -> bool:
        return self._styled["winds"] == "own"

    def instant_win(self, hand: Hand, situation: Situation) -> Score | None:
        if len(hand.flowers) < len(FLOWERS) - 1:
            return None
        is_complete = any(map(self.is_complete, arrangements(self, hand, self.hand_size)))
        id = _flower_win(hand, situation)
        if not id and not is_complete and hand.size < self.hand_size and situation.discarder is not None:
            id = "seven_rob_one"
        if not id and not hand.size:
            raise TilesightError("no_payer", NO_PAYER)
        # The last flower's replacement may complete the hand too, and then `score` adds the two.
        if not id or (is_complete and situation.self_draw):
            return None
        check_facts(self, hand, situation)
        return self.score_of([self.award(id)], situation)

    def judge(self, hand: Hand, situation: Situation) -> Score:
        best = super().judge(hand, situation)
        if best.split:
            return best
        missed = shapes_switched_off(self, {EIGHT_AND_A_HALF.id: EIGHT_AND_A_HALF}, hand, situation)
        return best._replace(reasons=(*best.reasons, *missed))

    def score(self, hand: Hand, split: Split, situation: Situation) -> Score:
        shown = [*of_the_tiles(hand, split, situation), *filter(situation.facts.get, self.bonuses)]
        if by_flowers := _flower_win(hand, situation):
            shown.append(by_flowers)
        ways = of_each_wait(hand, split, situation, self.shapes)
        return self._seated(best_of([self._score_shown((*shown, *way)) for way in ways]), situation, split)

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        own = self.with_bonuses([award for award in awards if award.pattern.in_total], situation)
        return self._seated(self._added_up(own), situation, split)

    def counted(self, shown: Iterable[str]) -> dict[str, int]:
        """How often each of these patterns scores at this table, in the order of the table of tai."""
        counts = counted(shown, self._played, self.option)
        return {id: counts[id] for id in self.pattern_by_id if id in counts}

    def points(self, total: float, situation: Situation) -> float:
        return self._worth(self._capped(total))

    def pay(self, score: Score, situation: Situation) -> Payments:
        dealer_tai = self.values[DEALER.id] + self.values[DEALER_REPEATS.id] * situation.facts[REPEATS.id]
        shares = dict.fromkeys(_payers(score, situation), score.points)
        for seat in situation.dealing_with(shares):
            shares[seat] += self.option["tai_value"] * dealer_tai
        return situation.collect(shares)

    def other_values(self, fact: Fact, hand: Hand, situation: Situation, score: Score) -> Iterable[object]:
        if fact is BREAK_SEAT:
            matters = hand.flowers or hand.has_honours
            return [seat for seat in range(situation.players) if seat != situation.dealer] if matters else ()
        if fact is REPEATS:
            return _TRIED_REPEATS if situation.dealing_with(_payers(score, situation)) else ()
        if fact is EIGHTH_FLOWER_FROM:
            return situation.losers if len(hand.flowers) >= len(FLOWERS) - 1 else ()
        return (True,) if self.option["ready"] else ()

    def check(self, hand: Hand, situation: Situation) -> None:
        for fact in () if self.option["ready"] else (READY, EARLY_READY):
            if situation.facts[fact.id]:
                raise contradiction(fact, Text("this table does not declare ready"))

    @cached_property
    def _styled(self) -> dict[str, object]:
        return with_style(self.option)

    @cached_property
    def _played(self) -> frozenset[str]:
        return frozenset(id for id, pattern in self.pattern_by_id.items() if self.plays(pattern) and self.values[id])

    def _score_shown(self, shown: tuple[str, ...]) -> Score:
        if (score := self.known_scores.get(shown)) is None:
            awards = [self.award(id, times) for id, times in self.counted(shown).items()]
            score = self.known_scores[shown] = self._added_up(awards)
        return score

    def _added_up(self, awards: Sequence[Award]) -> Score:
        tai = tidy(self.total_of(awards))
        total = self._capped(tai)
        notes = []
        if total < tai:
            notes.append(Text("{tai} tai, capped at {cap}.").format(tai=tai, cap=total))
        elif not tai:
            notes.append(Text("The hand has no tai, and collects the base."))
        return Score(tuple(awards), total, self._worth(total), notes=tuple(notes))

    def _capped(self, tai: float) -> float:
        cap: float | None = self.option["max_tai"]
        return tai if cap is None else min(tai, cap)

    def _worth(self, tai: float) -> float:
        return tidy(self.option["base"] + self.option["tai_value"] * tai)

    def _seated(self, score: Score, situation: Situation, split: Split | None) -> Score:
        """The score with its split, and the dealer's tai where the dealer pays or is paid."""
        awards, total, points, reasons, _, notes = score
        if payers := situation.dealing_with(_payers(score, situation)):
            seats = () if situation.winner == situation.dealer else payers
            awards += (self.award(DEALER.id, seats=seats),)
            if repeats := situation.facts[REPEATS.id]:
                awards += (self.award(DEALER_REPEATS.id, repeats, seats),)
        return Score(awards, total, points, reasons, split, notes)


def _flower_win(hand: Hand, situation: Situation) -> str | None:
    if situation.facts[EIGHTH_FLOWER_FROM.id] is not None:
        return "seven_rob_one"
    return "eight_flowers" if len(hand.flowers) == len(FLOWERS) else None


def _payers(score: Score, situation: Situation) -> list[int]:
    if (robbed := situation.facts[EIGHTH_FLOWER_FROM.id]) is not None:
        return [robbed]
    if situation.discarder is None or any(award.pattern.id == "eight_flowers" for award in score.awards):
        return situation.losers
    return [situation.discarder]
