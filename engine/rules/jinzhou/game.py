"""What wins in Jinzhou, and for how much."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...options.values import mention
from ...scoring.facts import Fact, kongs_with_feeders
from ...scoring.patterns import Award, Pattern, Reason, Score
from ...scoring.ruleset import RuleSet, best_of
from ...scoring.situation import Payments, Situation
from ...scoring.trials import contradiction
from ...shapes.needs import Needs
from ...shapes.special import SEVEN_PAIRS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Text
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from ...tiles.tile import FACES, RED, SUIT_NAMES, SUITED
from .. import _northeast as northeast
from .._near_misses import shapes_switched_off
from .classes import NOT_PLAYED, TABLES, hand_patterns
from .facts import FACTS, RED_KONG, has_only_red_kong
from .options import OPTIONS
from .patterns import CLASSES, DOUBLES, HANDS, HEAVENLY
from .side_payments import kong_shares

_RARE_WINS = {"kong_bloom": "red_bloom", "kong_discard": "red_tears", "robbing_kong": None, "last_tile": None}
"""Each with its further double after a kong of red dragons."""

_NO_TERMINAL = {
    "112": Text("No 1, 9 or red dragon: Jinzhou needs at least one."),
    "136": Text("No 1, 9, wind or dragon: Jinzhou needs at least one."),
}
_NO_PUNG = Text("No pung: Jinzhou needs a pung or a kong.")
_NO_PUNG_OR_RED_PAIR = Text("No pung: Jinzhou needs a pung, a kong or a pair of red dragons.")
_CAPPED = Text("No share is more than the cap of {cap}.")


class _Reading(NamedTuple):
    split: Split | None
    found: list[str]
    best_class: Award
    reasons: tuple[Reason, ...]


class Jinzhou(RuleSet):
    id = "jinzhou"
    name = Text("Jinzhou")
    summary = Text(
        "Three suits and red dragons; a win needs every suit, a terminal and a pung, and is in one of five classes."
    )
    players = range(3, 5)
    unit = "points"
    unit_name = Text("point", plural="points")
    own_reading = Text(
        "Which hand is in which class is our own reading: replace the table with the option {option}, "
        "or set one hand's with the fact {fact}."
    ).format(
        option=mention("option", "classes", Text("Classes")), fact=mention("fact", "class", Text("Class of this hand"))
    )
    patterns = (*HANDS, *CLASSES.values(), HEAVENLY, *DOUBLES)
    facts = FACTS
    options = OPTIONS

    def make_deck(self) -> Deck:
        return Deck((*SUITED, RED) if self.option["tiles"] == "112" else FACES)

    def make_shapes(self) -> tuple[Shape, ...]:
        return (STANDARD, SEVEN_PAIRS) if self.option["seven_pairs"] else (STANDARD,)

    @cached_property
    def class_of(self) -> Mapping[str, int]:
        """The class of each hand pattern at this table."""
        chosen = self.option["classes"]
        return TABLES[chosen] if isinstance(chosen, str) else dict(chosen)

    @property
    def notice(self) -> Text | None:
        return self.own_reading if isinstance(self.option["classes"], str) else None

    def pattern_values(self) -> dict[str, float]:
        values = super().pattern_values() | self.replaced_values
        return values | {id: 0 if n == NOT_PLAYED else values[CLASSES[n].id] for id, n in self.class_of.items()}

    @cached_property
    def _class_awards(self) -> dict[str, Award]:
        """Each hand pattern, with its class in its name unless house rules price it otherwise."""
        awards = {id: self.award(id) for id in self.class_of}
        for id, number in self.class_of.items():
            if number != NOT_PLAYED and self.values[id] == self.values[CLASSES[number].id]:
                name = Text("{rank}: {hand}").format(rank=CLASSES[number].name, hand=awards[id].name)
                awards[id] = awards[id]._replace(pattern=replace(awards[id].pattern, name=name))
        return awards

    def as_bonus(self, pattern: Pattern) -> Pattern:
        """A hand has only one class, so a bonus is one more double."""
        return replace(pattern, op="multiply", in_total=False)

    def plays(self, pattern: Pattern) -> bool:
        return bool(self.values[pattern.id]) or pattern.id == "one_in_hand"  # which is at least all pungs

    def check(self, hand: Hand, situation: Situation) -> None:
        denied = RED_KONG.id in situation.given and not situation.facts[RED_KONG.id]
        if denied and situation.facts["kong_bloom"] and has_only_red_kong(hand):
            raise contradiction(RED_KONG, Text("it was given as off, and the hand's only kong is red"))

    def _objections(self, hand: Hand) -> Iterator[Reason]:
        suits = hand.suits
        if self.option["three_suits"] and len(suits) < len(SUIT_NAMES) and not self._is_full_flush(hand):
            yield northeast.missing_suit(self.name, suits)
        if self.option["needs_terminal"] and not northeast.has_terminal_or_honour(hand):
            yield Reason("no_terminal", _NO_TERMINAL[self.option["tiles"]])
        if northeast.has_chow_with_one_in_hand(hand):
            yield northeast.CHOW_WITH_ONE_IN_HAND

    def _is_full_flush(self, hand: Hand) -> bool:
        return bool(self.option["full_flush"]) and len(hand.suits) == 1 and not any(hand.all_counts[len(SUITED) : RED])

    @lru_cache(maxsize=64)  # noqa: B019 (one hand is judged again for each fact that nobody gave)
    def _readings(self, hand: Hand) -> list[_Reading]:
        """All that the situation cannot change."""
        whole = ["full_flush"] * self._is_full_flush(hand) + ["concealed_hand"] * (not hand.is_open)
        objections = tuple(self._objections(hand))
        readings = []
        for split in self.splits(hand):
            found = [*hand_patterns(hand, split), *whole]
            readings.append(_Reading(split, found, self._best_class(found), objections + self._faults(split)))
        return readings

    def _faults(self, split: Split) -> tuple[Reason, ...]:
        if split.pair is None or not self.option["needs_pung"] or split.pungs:
            return ()
        if not self.option["red_pair_is_pung"]:
            return (Reason("no_pung", _NO_PUNG),)
        return () if split.pair.tile is RED else (Reason("no_pung", _NO_PUNG_OR_RED_PAIR),)

    def judge(self, hand: Hand, situation: Situation) -> Score:
        red_bloom = ["red_bloom"] if situation.facts["kong_bloom"] and has_only_red_kong(hand) else []
        scores = [self._score_reading(reading, situation, red_bloom) for reading in self._readings(hand)]
        score = best_of(scores) if scores else Score(reasons=(self.no_shape(), *self._objections(hand)))
        if score.reasons:
            switched_off = shapes_switched_off(self, {"seven_pairs": SEVEN_PAIRS}, hand, situation)
            return score._replace(reasons=(*score.reasons, *switched_off))
        notes = self._payment_notes(score, situation)
        return score._replace(notes=notes) if notes else score

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        """Keeps the highest class among the awards, and adds what the situation earns."""
        found = [award.id for award in awards]
        return self._score_reading(_Reading(split, found, self._best_class(found), ()), situation, [])

    def _best_class(self, found: Sequence[str]) -> Award:
        best, most = "plain", 0.0
        for id in found:  # of equals, the last
            if self.pattern_by_id[id].in_total and self.values[id] and self.values[id] >= most:
                best, most = id, self.values[id]
        return self._class_awards.get(best) or self.awards[best]

    def _score_reading(self, reading: _Reading, situation: Situation, also_found: list[str]) -> Score:
        split, found, best, reasons = reading
        if situation.facts[HEAVENLY.id] or HEAVENLY.id in found:
            best, doubles = self.awards[HEAVENLY.id], []
        else:
            best = self.awards[CLASSES[agreed].id] if (agreed := situation.facts["class"]) else best
            doubles = self._doubles(found + also_found, situation)
        return Score((best, *doubles, *self.ticked(situation)), best.value, best.value, reasons, split)

    def _doubles(self, found: Collection[str], situation: Situation) -> list[Award]:
        """Every double, given the patterns that were found in the hand or picked for it."""
        facts, closed_door = situation.facts, self.option["closed_door"]
        awards = [self.awards["full_flush"]] if "full_flush" in found else []
        all_closed = "four_closed" in found
        closed = situation.losers if all_closed else [*facts["closed"]]
        is_closed = all_closed or "concealed_hand" in found or "seven_pairs" in found
        if situation.winner in closed:
            closed.remove(situation.winner)
            is_closed = True
        if is_closed and closed_door != "losers":
            awards.append(self.awards["concealed_hand"])
        if closed and closed_door != "winner":
            awards.append(self.award("closed_loser", seats=tuple(closed)))
        if is_closed and len(closed) == situation.players - 1:
            awards.append(self.award("four_closed"))
        for id, red_form in _RARE_WINS.items():
            if facts[id] or id in found or red_form in found:
                awards.append(self.award(id))
                if red_form and (facts[RED_KONG.id] or red_form in found):
                    awards.append(self.award(red_form))
                break  # they exclude one another
        return awards + northeast.seat_doubles(self, situation, self.option["discard_double"] == "all")

    def shares(self, score: Score, situation: Situation) -> dict[int, float]:
        """Each loser's share of a win, whoever pays it."""
        awards = score.awards or self.score_of((), situation).awards
        shares = northeast.shares_of(score.points, awards, situation)
        cap = self.option["cap"]
        return shares if cap is None else {seat: min(share, cap) for seat, share in shares.items()}

    def pay(self, score: Score, situation: Situation) -> Payments:
        return northeast.collect_shares(self.shares(score, situation), situation.discarder, situation)

    def _payment_notes(self, score: Score, situation: Situation) -> tuple[Text, ...]:
        notes = []
        cap = self.option["cap"]
        if cap is not None and max(northeast.shares_of(score.points, score.awards, situation).values()) > cap:
            notes.append(_CAPPED.format(cap=cap))
        if situation.discarder is not None:
            notes.append(northeast.all_shares_note(situation.discarder, tuple(self.shares(score, situation).items())))
        return tuple(notes)

    def side_payments(self, hand: Hand, situation: Situation) -> Payments:
        if not hand.kongs:
            return {}
        shares: dict[int, float] = dict.fromkeys(situation.losers, 0)
        for kong, feeder in kongs_with_feeders(hand, situation.facts["kong_fed_by"], situation.winner):
            paid = kong_shares(situation.losers, concealed=kong.concealed, red=RED in kong.tiles, feeder=feeder)
            for payer, share in paid.items():
                shares[payer] += share
        return situation.collect(shares)

    def needs(self, hand: Hand, situation: Situation) -> Sequence[Needs]:
        return () if northeast.has_chow_with_one_in_hand(hand) else self._needs

    @cached_property
    def _needs(self) -> list[Needs]:
        option = self.option
        red_pair = (RED,) if option["red_pair_is_pung"] else ()
        needs = Needs(terminal=option["needs_terminal"], pung=option["needs_pung"], pung_pairs=red_pair)
        if not option["three_suits"]:
            return [needs]
        return [northeast.in_three_suits(needs), *(northeast.in_one_suit(needs, [RED]) if option["full_flush"] else ())]

    def other_values(self, fact: Fact, hand: Hand, situation: Situation, score: Score) -> Iterable[object]:
        if fact is RED_KONG and not (situation.facts["kong_bloom"] or situation.facts["kong_discard"]):
            return ()
        if fact.id == "kong_fed_by" and not any(kong.exposed for kong in hand.kongs):
            return ()
        values = super().other_values(fact, hand, situation, score)
        return [*values, tuple(situation.losers)] if fact.id == "closed" and not hand.is_open else values
