"""What wins in riichi mahjong, and what it is worth."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from ...options.values import tidy
from ...scoring.facts import Fact
from ...scoring.patterns import Award, Breakdown, Pattern, Reason, Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Payments, Situation
from ...scoring.trials import contradiction
from ...shapes.special import SEVEN_DISTINCT_PAIRS, THIRTEEN_ORPHANS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Text, listed
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from ...tiles.notation import LooseTiles
from ...tiles.tile import COPIES, FACES, Tile
from .._near_misses import minimum_proviso
from . import fu, payments
from .facts import DORA, FACTS, LIABLE, NORTH, NORTHS, URA_DORA, check_tiles_apart, in_riichi
from .options import OPTIONS, PRESET_NAMES, PRESETS, RENHOU
from .yaku import DORA as DORA_PATTERNS
from .yaku import LESS_WHEN_OPEN, LIMITS, ORDINARY, YAKU_IDS, YAKUMAN, YAKUMAN_HAN, YAKUMAN_IDS

if TYPE_CHECKING:
    from .calculator import Calculator

NO_YAKU = Text("The hand has no yaku, and a win needs one: dora do not count.")
NOBODY_LIABLE = Text("no other player can have fed this hand the last set of a yakuman")
_PATTERNS = (*ORDINARY, *YAKUMAN, *DORA_PATTERNS)
_ORDER = {pattern.id: place for place, pattern in enumerate(_PATTERNS)}
_FOR_THREE = tuple(face for face in FACES if face.suit != "m" or face.is_terminal)


class Riichi(RuleSet):
    id = "riichi"
    name = Text("Riichi")
    summary = Text("Japanese mahjong: a win needs a yaku, with riichi, dora and red fives. For four or three.")
    unit = "han"
    unit_name = Text("han")
    players = range(3, 5)
    patterns = _PATTERNS
    facts = FACTS
    options = OPTIONS
    presets, preset_names = PRESETS, PRESET_NAMES
    point_tables = (LIMITS,)
    winning_discard_stays = True
    _seats = 4

    def for_players(self, count: int) -> RuleSet:
        return self if count == self._seats else self._at_the_other_table

    @cached_property
    def _at_the_other_table(self) -> "Riichi":
        chosen = self.chosen_options(), self.replaced_values, self.replaced_tables, self.label, self.chosen_bonuses()
        other = Riichi(*chosen)
        other._seats = 4 if self._seats == 3 else 3
        return other

    def make_deck(self) -> Deck:
        faces = _FOR_THREE if self._seats == 3 else FACES
        return Deck(faces, chows=self._seats != 3, red_fives=self.option["has_aka_dora"], indicators=True)

    def make_shapes(self) -> tuple[Shape, ...]:
        return STANDARD, SEVEN_DISTINCT_PAIRS, THIRTEEN_ORPHANS

    def plays(self, pattern: Pattern) -> bool:
        return pattern.id != NORTHS.id or self._seats == 3

    def check(self, hand: Hand, situation: Situation) -> None:
        if not situation.given:
            return
        check_tiles_apart(hand, situation, self.deck)
        liable = situation.facts[LIABLE.id]
        if liable is not None and (liable == situation.winner or not payments.may_have_been_fed(hand, self.option)):
            raise contradiction(LIABLE, NOBODY_LIABLE)

    def judge(self, hand: Hand, situation: Situation) -> Score:
        if not self.deck.chows and (chows := [meld for meld in hand.melds if meld.kind == "chow"]):
            text = Text("{chows} was claimed: three players claim no chows.").format(chows=listed(chows))
            return Score(reasons=(Reason("claimed_chow", text),))
        counted = self._calculator.count(hand, self.splits, situation)
        if not counted and not self.is_complete(hand):
            return Score(reasons=(self.no_shape(),))
        found, split = counted or ((), self.splits(hand)[0])
        facts, is_open = situation.facts, hand.is_open
        how = situation.discarder is None, situation.winner == situation.dealer, is_open, getattr(split, "fu", 0)
        key = (found, how, facts["norths"], facts["renhou"], facts["honba"], *filter(facts.get, self.bonuses))
        if (known := self.known_scores.get(key)) is None:
            awards = self._awards(self._calculator.patterns(found, facts["norths"]), is_open)
            known = self.known_scores[key] = self._scored(awards, situation, split)
        score = Score(known.awards, known.total, known.points, known.reasons, split, known.notes)
        if score.reasons and not is_open and "riichi" not in situation.given:
            asked = Text("The hand has no yaku, and dora do not count. Had the winner declared riichi?")
            return score._replace(reasons=(Reason("no_yaku", asked, {"facts": {"riichi": True}}),))
        return score

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        picked = [(award.id, award.times) for award in awards if award.id not in self.bonuses]
        return self._scored(self._awards(picked, situation.facts["open_hand"]), situation, split)

    def points(self, total: float, situation: Situation) -> float:
        return self._worth(Score((), total), situation)

    def breakdown(self, score: Score, situation: Situation) -> Breakdown:
        counted, lines = _fu_of(score, situation), score.split.lines if isinstance(score.split, fu.ScoredSplit) else ()
        return fu.breakdown(counted, lines, self._limit(score.total, counted), self._yakuman(score))

    def pay(self, score: Score, situation: Situation) -> Payments:
        facts = situation.facts
        seats = situation.winner, situation.dealer, situation.discarder
        if not score.points or facts[LIABLE.id] is not None or facts["honba"] or facts["sticks"]:
            return self._paid(score, situation)
        if (paid := self._known_payments.get((score.points, seats))) is None:
            paid = self._known_payments[score.points, seats] = self._paid(score, situation)
        return paid.copy()

    @cached_property
    def _known_payments(self) -> dict[Hashable, Payments]:
        """A hand's points say who pays what, where nothing lies on the table and nobody is liable."""
        return {}

    def _paid(self, score: Score, situation: Situation) -> Payments:
        basic, facts = self._basic_points(score, situation), situation.facts
        if facts[LIABLE.id] is None:
            shares = payments.shares(basic, situation)
        else:
            shares = payments.with_liability(basic, self._covered(score, basic), situation)
        if facts["honba"]:
            for seat, share in payments.honba_shares(facts["honba"], situation, self.option).items():
                shares[seat] = shares.get(seat, 0) + share
        paid = situation.collect(shares)
        paid[situation.winner] += payments.STICK * facts["sticks"]
        return paid

    def provisos(self, hand: Hand, ready: bool) -> Iterable[Reason]:
        if not ready:
            yield minimum_proviso(Text("a yaku"))
        else:
            yield Reason("furiten", Text("No discard wins if the player has discarded any of these waits (furiten)."))

    def other_values(self, fact: Fact, hand: Hand, situation: Situation, score: Score) -> Iterable[object]:
        if fact is DORA or (fact is URA_DORA and in_riichi(situation)):
            return [] if score.reasons else [LooseTiles((tile,)) for tile in self.indicators_for(hand)[:2]]
        if fact is NORTHS:
            return range(1, COPIES - hand.all_counts[NORTH] + 1) if situation.players == 3 else ()
        if fact is LIABLE:
            return situation.losers if payments.may_have_been_fed(hand, self.option) else ()
        return () if hand.is_open else super().other_values(fact, hand, situation, score)

    @cached_property
    def mangan(self) -> float:
        """Its basic points."""
        return self.look_up(LIMITS.id, fu.MANGAN_HAN)

    @cached_property
    def _calculator(self) -> "Calculator":
        from .calculator import Calculator  # importing `mahjong` would slow every command that lists the games

        return Calculator(self.option, self.replaced_values, self._seats)

    def _awards(self, patterns: Iterable[tuple[str, int]], is_open: bool) -> tuple[Award, ...]:
        """At this table's values, in the order that players call them. A yakuman stands without the rest."""
        awards = []
        for id, times in sorted(patterns, key=lambda pattern: _ORDER[pattern[0]]):
            award = self.award(id, times)
            if is_open and id in LESS_WHEN_OPEN:
                award = Award(award.pattern, award.value - 1)
            if award.value > 0:
                awards.append(award)
        return tuple([*filter(_is_yakuman, awards)] or awards)

    def _scored(self, awards: Sequence[Award], situation: Situation, split: Split | None) -> Score:
        if situation.facts["renhou"]:
            return self._with_renhou(awards, situation, split)
        return self._added_up(awards, situation, split)

    def _with_renhou(self, awards: Sequence[Award], situation: Situation, split: Split | None) -> Score:
        """It is no han to add: the hand takes the better of its own value and renhou's."""
        ordinary = self._added_up([award for award in awards if award.id != RENHOU.id], situation, split)
        if not self.option[RENHOU.id]:
            return ordinary._replace(notes=(*ordinary.notes, Text("Renhou is not played at this table.")))
        renhou = self._added_up([self.awards[RENHOU.id]], situation, split)
        return renhou if renhou.points > ordinary.points else ordinary

    def _added_up(self, awards: Sequence[Award], situation: Situation, split: Split | None) -> Score:
        if YAKU_IDS.isdisjoint([award.pattern.id for award in awards]):
            return Score(reasons=(Reason("no_yaku", NO_YAKU),), split=split)
        awards = tuple(self.with_bonuses(awards, situation))
        score = Score(awards, tidy(sum([award.value for award in awards])), 0, (), split)
        notes: tuple[Text, ...] = ()
        if score.total >= 2 * YAKUMAN_HAN and _is_yakuman(awards[0]) and not self.option["yakuman_add"]:
            notes = (Text("Only one yakuman is paid at this table."),)
        if situation.facts["honba"]:
            notes += (Text("The payments include {count} honba.").format(count=situation.facts["honba"]),)
        return Score(awards, score.total, self._worth(score, situation), (), split, notes)

    def _worth(self, score: Score, situation: Situation) -> float:
        """What the hand alone collects, with no honba or stick."""
        return sum(payments.shares(self._basic_points(score, situation), situation).values())

    def _basic_points(self, score: Score, situation: Situation) -> float:
        if score.total >= YAKUMAN_HAN and (yakuman := self._yakuman(score)):
            return yakuman * self.look_up(LIMITS.id, YAKUMAN_HAN)
        counted = _fu_of(score, situation)
        limit = self._limit(score.total, counted)
        return self.look_up(LIMITS.id, limit) if limit else fu.below_limit(score.total, counted)

    def _limit(self, han: float, counted: int) -> int | None:
        return fu.limit_of(han, counted, self.mangan, self.option)

    def _yakuman(self, score: Score) -> int:
        """How many are paid. A bare total of 13 is taken for a true one, not a counted one."""
        held = [int(each.value // YAKUMAN_HAN) for each in score.awards if _is_yakuman(each)]
        held = held if score.awards else [int(score.total // YAKUMAN_HAN)]
        return sum(held) if self.option["yakuman_add"] else max(held, default=0)

    def _covered(self, score: Score, basic: float) -> float:
        """The basic points that a liable player answers for."""
        fed = [award for award in score.awards if award.id in payments.liable_yakuman(self.option)]
        if self.option["liability_covers"] == "hand" or not fed:
            return basic
        return min(basic, fed[0].value // YAKUMAN_HAN * self.look_up(LIMITS.id, YAKUMAN_HAN))

    def indicators_for(self, hand: Hand) -> list[Tile]:
        """Those that would make a dora of one of the hand's tiles, the least held first."""
        found = [indicator for indicator, dora in self._pointing_to.items() if hand.all_counts[dora]]
        return sorted(found, key=hand.all_counts.__getitem__)

    @cached_property
    def _pointing_to(self) -> dict[Tile, Tile]:
        rings = [list(ring) for _, ring in groupby(self.deck.faces, lambda face: (face.suit, face.is_wind))]
        return {ring[at - 1]: dora for ring in rings for at, dora in enumerate(ring)}


def _is_yakuman(award: Award) -> bool:
    return award.pattern.id in YAKUMAN_IDS and award.value >= YAKUMAN_HAN


def _fu_of(score: Score, situation: Situation) -> int:
    return score.split.fu if isinstance(score.split, fu.ScoredSplit) else situation.facts["fu"] or 0
