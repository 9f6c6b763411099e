"""What wins in Hong Kong mahjong, and who pays."""

from collections.abc import Iterable, Iterator, Sequence

from ...options.values import tidy
from ...scoring.arrangements import arrangements
from ...scoring.facts import Fact
from ...scoring.patterns import Award, PointTable, Reason, Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Payments, Situation
from ...scoring.trials import check_facts
from ...shapes.special import SEVEN_DISTINCT_PAIRS, SEVEN_PAIRS, THIRTEEN_ORPHANS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Text
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from ...tiles.seats import seat_name
from ...tiles.tile import FLOWERS
from .._near_misses import itemised, minimum_proviso, shapes_switched_off
from .finding import bonus_patterns, patterns_in
from .patterns import BONUS, DEALER, PATTERNS, POINT_TABLES
from .readings import FLOWER_WIN_IDS, STANDING_ALONE, readings
from .settings import FACTS, OPTIONS, has_four_exposed_sets

_BONUS_IDS = frozenset(pattern.id for pattern in BONUS)
_FLOWER_WINS = {7: "seven_bonus_tiles", 8: "eight_bonus_tiles"}
_LIABLE = Text("{seat} is liable, and pays for everyone.")


class HongKong(RuleSet):
    id = "hongkong"
    name = Text("Hong Kong")
    summary = Text("Old Style: all 144 tiles, three faan to win, and a few limit hands.")
    players = range(3, 5)
    unit = "faan"
    unit_name = Text("faan")
    patterns = PATTERNS
    facts = FACTS
    options = OPTIONS
    point_tables = POINT_TABLES

    def make_deck(self) -> Deck:
        return Deck(flowers=len(FLOWERS) if self.option["bonus_tiles"] else 0)

    def make_shapes(self) -> tuple[Shape, ...]:
        return (STANDARD, THIRTEEN_ORPHANS, *[SEVEN_DISTINCT_PAIRS] * self.option["seven_pairs"])

    def instant_win(self, hand: Hand, situation: Situation) -> Score | None:
        by_flowers = self._flower_win(hand)
        # A hand that also has a winning shape may be worth more by that; `score` weighs the two.
        if not by_flowers or any(map(self.is_complete, arrangements(self, hand, self.hand_size))):
            return None
        check_facts(self, None, situation)
        return self.score_of([*map(self.award, by_flowers)], situation)

    def judge(self, hand: Hand, situation: Situation) -> Score:
        scores = [self.score(hand, split, situation) for split in self.splits(hand)]
        best = self._best(scores) if scores else Score(reasons=(self.no_shape(),))
        if not best.reasons or not SEVEN_PAIRS.fits(hand):
            return best
        return best._replace(reasons=(*best.reasons, *self._about_seven_pairs(hand, situation)))

    def score(self, hand: Hand, split: Split, situation: Situation) -> Score:
        found = patterns_in(hand, split, situation)
        if self.option["bonus_tiles"]:
            found += [*bonus_patterns(hand, situation), *self._flower_win(hand)]
        key = (situation.self_draw, *found, *filter(situation.facts.get, self.bonuses))
        if (score := self.known_scores.get(key)) is None:
            awards = [self.award(id, found.count(id)) for id in dict.fromkeys(found)]
            score = self.known_scores[key] = self._best_reading(awards, situation)
        return self._seated(score, situation, split)

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        return self._seated(self._best_reading(awards, situation), situation, split)

    def _best_reading(self, awards: Sequence[Award], situation: Situation) -> Score:
        """The best way to add up these awards, with the Self-Pick if it was one."""
        awards = [award for award in awards if award.value and award.id not in ("self_draw", DEALER.id)]
        if situation.self_draw and self.values["self_draw"]:
            awards.append(self.awards["self_draw"])
        ways = (self.with_bonuses(reading, situation) for reading in readings(awards))
        return self._best([self._score_reading(way, situation) for way in ways])

    def _seated(self, score: Score, situation: Situation, split: Split | None) -> Score:
        """The score with its split, and the dealer's double that the seats bring."""
        awards, total, points, reasons, _, notes = score
        if self.option["dealer_doubles"] and (doubled := situation.dealing_with(self._shares(score, situation))):
            awards += (self.award(DEALER.id, seats=() if situation.winner == situation.dealer else doubled),)
        if (liable := situation.facts["liable"]) is not None and not reasons:
            notes += (_LIABLE.format(seat=seat_name(liable, situation.players)),)
        return Score(awards, total, points, reasons, split, notes)

    def pays_by(self, table: PointTable) -> bool:
        return bool(table.id == self.option["point_table"])

    def points(self, total: float, situation: Situation) -> float:
        return self.look_up(self.option["point_table"], min(total, self.option["max_faan"]))

    def pay(self, score: Score, situation: Situation) -> Payments:
        shares = self._shares(score, situation)
        for seat in situation.dealing_with(shares) if self.option["dealer_doubles"] else ():
            shares[seat] *= self.values[DEALER.id]
        return situation.collect(shares)

    def provisos(self, hand: Hand, ready: bool) -> Iterator[Reason]:
        if (least := self.option["min_faan"]) and not ready:
            yield minimum_proviso(self.amount(least))

    def other_values(self, fact: Fact, hand: Hand, situation: Situation, score: Score) -> Iterable[object]:
        return situation.losers if self.option["liability"] and has_four_exposed_sets(hand) else ()

    def _flower_win(self, hand: Hand) -> list[str]:
        id = _FLOWER_WINS.get(len(hand.flowers))
        return [id] if id and self.option["flower_wins"] and self.values[id] else []

    def _score_reading(self, awards: Sequence[Award], situation: Situation) -> Score:
        faan, cap = _faan(awards), self.option["max_faan"]
        notes: tuple[Text, ...] = ()
        if faan > cap:
            notes = (Text("{faan} faan, capped at {cap}.").format(faan=faan, cap=cap),)
        elif not faan:
            notes = (Text("A chicken hand: it has no faan."),) * (not self.option["min_faan"])
        reasons = () if _is_flower_win(awards) else self._shortfall(awards, faan)
        return Score(tuple(awards), min(faan, cap), self.points(faan, situation), reasons, None, notes)

    def _shortfall(self, awards: Sequence[Award], faan: float) -> tuple[Reason, ...]:
        needed, with_bonus = self.option["min_faan"], self.option["bonus_counts_to_min"]
        counted = awards if with_bonus else [award for award in awards if award.id not in _BONUS_IDS]
        if (held := faan if with_bonus else _faan(counted)) >= needed:
            return ()
        message = Text("Too few faan: this table needs {needed}{aside}, and the hand has {held} ({patterns}).")
        aside = "" if with_bonus else Text(" without those for bonus tiles")
        text = message.format(needed=needed, aside=aside, held=held, patterns=itemised(counted))
        return (Reason("below_minimum", text),)

    def _about_seven_pairs(self, hand: Hand, situation: Situation) -> Iterator[Reason]:
        yield from shapes_switched_off(self, {"seven_pairs": SEVEN_DISTINCT_PAIRS}, hand, situation)
        if self.option["seven_pairs"] and not SEVEN_DISTINCT_PAIRS.fits(hand):
            text = Text("Four alike are not two pairs: Hong Kong's seven pairs must all differ.")
            yield Reason("repeated_pair", text)

    def _best(self, scores: Sequence[Score]) -> Score:
        return scores[0] if len(scores) == 1 else max(scores, key=self._merit)

    @staticmethod
    def _merit(score: Score) -> tuple[float, ...]:
        """A legal win, then the most faan before the cap, then a limit hand."""
        return not score.reasons, _faan(score.awards), bool(score.awards) and score.awards[0].id in STANDING_ALONE

    def _shares(self, score: Score, situation: Situation) -> dict[int, float]:
        """What each payer owes before the dealer's double."""
        shares, points = dict.fromkeys(situation.losers, 2 * score.points), score.points
        if _is_flower_win(score.awards):
            sole_payer = None
        elif situation.discarder is None:
            sole_payer = situation.facts["fourth_set_fed_by"] if self.option["liability"] else None
        else:
            shares = dict.fromkeys(shares, points) | {situation.discarder: 2 * points}
            sole_payer = situation.discarder if self.option["discarder_pays"] == "all" else None
        if situation.facts["liable"] is not None:
            sole_payer = situation.facts["liable"]
        return {sole_payer: sum(shares.values())} if sole_payer in shares else shares


def _faan(awards: Iterable[Award]) -> float:
    return tidy(sum([award.value for award in awards if award.pattern.in_total]))


def _is_flower_win(awards: Sequence[Award]) -> bool:
    return bool(awards) and awards[0].pattern.id in FLOWER_WIN_IDS
