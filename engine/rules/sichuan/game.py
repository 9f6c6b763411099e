"""What wins in Sichuan, and for how much."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import log2
from typing import Literal

from ...options.values import tidy
from ...scoring.facts import FIRST_TURN_FACTS, Fact, kongs_with_feeders
from ...scoring.patterns import Award, Pattern, Reason, Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Payments, Situation
from ...shapes.needs import Needs
from ...shapes.special import SEVEN_PAIRS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Text, listed
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, SUIT_NAMES, SUITED
from .patterns import EXTRAS, HANDS, SHORT_LISTS
from .settings import FACTS, OPTIONS, VOID_SUITS

KongKind = Literal["claimed", "added", "concealed"]

_FACT_EXTRAS = ("kong_bloom", "kong_discard", "robbing_kong", "last_tile")
FLUSH_FORMS = {
    "plain": "full_flush",
    "all_pungs": "flush_pungs",
    "terminal_in_each_set": "flush_terminals",
    "seven_pairs": "flush_seven_pairs",
    "dragon_seven_pairs": "flush_dragon_seven_pairs",
}
_WITHOUT = {void: Needs(frozenset(face for face in SUITED if face.suit != void)) for void in SUIT_NAMES}
_MOST_FAN = 60  # keeps 2 ** fan a number that JSON readers can hold, whatever house values are used


class Sichuan(RuleSet):
    id = "sichuan"
    name = Text("Sichuan")
    summary = Text("Three suits, no chows, and a winning hand lacks one suit; play goes on after a win.")
    players = range(3, 5)
    unit = "fan"
    unit_name = Text("fan")
    patterns = HANDS + EXTRAS
    facts = FACTS
    options = OPTIONS

    def make_deck(self) -> Deck:
        return Deck(SUITED, chows=False)

    def make_shapes(self) -> tuple[Shape, ...]:
        return (STANDARD, SEVEN_PAIRS) if "seven_pairs" in self._in_play else (STANDARD,)

    @cached_property
    def _in_play(self) -> frozenset[str]:
        return frozenset((*SHORT_LISTS.get(self.option["patterns"], self.pattern_by_id), *self.bonuses))

    def plays(self, pattern: Pattern) -> bool:
        return self.option["self_draw"] == "plus_fan" if pattern.id == "self_draw" else pattern.id in self._in_play

    def objections(self, hand: Hand, situation: Situation) -> Iterator[Reason]:
        suits = hand.suits
        if len(suits) == len(SUIT_NAMES):
            yield Reason("three_suits", Text("The hand has all three suits: Sichuan needs one suit missing."))
        if (void := situation.facts["void_suit"]) and VOID_SUITS[void] in suits:
            text = Text("The hand still holds {suit}, the suit that was declared void.")
            yield Reason("void_suit", text.format(suit=SUIT_NAMES[VOID_SUITS[void]]))
        if chows := [meld for meld in hand.melds if meld.kind == "chow"]:
            text = Text("{chows} was claimed: Sichuan allows no claimed chow.")
            yield Reason("claimed_chow", text.format(chows=listed(chows)))

    def score(self, hand: Hand, split: Split, situation: Situation) -> Score:
        roots = hand.all_counts.count(COPIES)
        extras = [self.awards[id] for id in filter(situation.facts.get, _FACT_EXTRAS)]
        if len(hand.melds) == STANDARD.sets:
            extras.insert(0, self.awards["golden_hook"])
        readings = []
        for id in _hand_patterns(hand, split, situation, roots):
            if id in self._in_play:
                spare_roots = roots - ("dragon" in id)
                more = [self.award("root", spare_roots), *extras] if spare_roots else extras
                readings.append([self.awards[id], *more] if "root" in self._in_play else [self.awards[id]])
        best = readings[0] if len(readings) == 1 else max(reversed(readings), key=self.total_of)
        score = self.score_of(best, situation, split)
        passed = against_passed_win(score, situation)
        return score._replace(reasons=(passed,)) if passed else score

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        if self.option["self_draw"] == "plus_fan" and self._discarder(situation) is None:
            awards = [*(award for award in awards if award.id != "self_draw"), self.award("self_draw")]
        score = super().score_of(awards, situation, split)
        if self.option["cap"] is not None and score.total > self.option["cap"]:
            note = Text("Paid at the cap of {cap} fan.").format(cap=self.option["cap"])
            score = score._replace(notes=(note,))
        if self.option["display"] == "multiplier":
            return score._replace(awards=tuple(map(_as_multiplier, score.awards)))
        return score

    def total_of(self, awards: Sequence[Award]) -> float:
        return sum([value if pattern.op == "add" else log2(value) for pattern, value, _, _ in awards])

    def points(self, total: float, situation: Situation) -> float:
        cap = _MOST_FAN if self.option["cap"] is None else self.option["cap"]
        value: float = self.option["base"] * 2 ** min(total, cap)
        return value

    def pay(self, score: Score, situation: Situation) -> Payments:
        if (discarder := self._discarder(situation)) is not None:
            return situation.collect({discarder: score.points})
        bonus = self.option["base"] if self.option["self_draw"] == "plus_base" else 0
        return situation.collect(dict.fromkeys(_active_losers(situation), score.points + bonus))

    def _discarder(self, situation: Situation) -> int | None:
        """Who pays alone: the discarder, or under one option whoever fed the kong that bloomed."""
        if not self.bloom_may_be_discard(situation.facts):
            return situation.discarder
        feeder: int | None = situation.facts["bloom_fed_by"]
        if feeder is None:
            feeder = next(reversed(situation.facts["kong_fed_by"]), None)
        return None if feeder == situation.winner or feeder in situation.facts["already_won"] else feeder

    def bloom_may_be_discard(self, facts: Mapping[str, object]) -> bool:
        return bool(facts.get("kong_bloom")) and self.option["claimed_kong_bloom"] == "discard"

    def kong_shares(self, kind: KongKind, feeder: int | None, others: Iterable[int]) -> dict[int, float]:
        """What each seat pays for one kong. `others` are the active players but its maker."""
        if not self.option["wind_and_rain"]:
            return {}
        payers = others if feeder is None else [feeder]
        return dict.fromkeys(payers, (1 if kind == "added" else 2) * self.option["base"])

    def side_payments(self, hand: Hand, situation: Situation) -> Payments:
        if not hand.kongs:
            return {}
        shares: dict[int, float] = {}
        feeders = situation.facts["kong_fed_by"]
        if (of_bloom := situation.facts["bloom_fed_by"]) not in (None, situation.winner, *feeders):
            feeders = (*feeders, of_bloom)
        for kong, feeder in kongs_with_feeders(hand, feeders, situation.winner):
            kind: KongKind = "concealed" if kong.concealed else "added" if feeder is None else "claimed"
            for seat, share in self.kong_shares(kind, feeder, _active_losers(situation)).items():
                shares[seat] = shares.get(seat, 0) + share
        return situation.collect(shares)

    def needs(self, hand: Hand, situation: Situation) -> Sequence[Needs]:
        if any(meld.kind == "chow" for meld in hand.melds):
            return ()
        declared = situation.facts["void_suit"]
        return [_WITHOUT[VOID_SUITS[declared]]] if declared else [*_WITHOUT.values()]

    def other_values(self, fact: Fact, hand: Hand, situation: Situation, score: Score) -> Iterable[object]:
        if fact.id == "void_suit" and not self.option["declared_void"]:
            return ()
        if fact.id == "kong_fed_by" and not any(kong.exposed for kong in hand.kongs):
            return ()
        if fact.id == "bloom_fed_by":
            return (
                range(situation.players) if len(hand.kongs) > 1 and self.bloom_may_be_discard(situation.facts) else ()
            )
        return super().other_values(fact, hand, situation, score)


def against_passed_win(score: Score, situation: Situation) -> Reason | None:
    passed = situation.facts["passed_win"]
    if passed is None or situation.self_draw or score.total > passed:
        return None
    text = Text("The player passed up a win of {fan} fan, so until their next draw a discard must win for more.")
    return Reason("passed_win", text.format(fan=passed))


def _active_losers(situation: Situation) -> list[int]:
    return [seat for seat in situation.losers if seat not in situation.facts["already_won"]]


def _hand_patterns(hand: Hand, split: Split, situation: Situation, roots: int) -> list[str]:
    """Every main pattern that this split shows, plainest first."""
    found = ["plain"]
    if split.shape == SEVEN_PAIRS.id:
        found += ["seven_pairs", "dragon_seven_pairs"] if roots else ["seven_pairs"]
    else:
        if not split.chows:
            found.append("all_pungs")
            if all(group.tile.rank in (2, 5, 8) for group in split.groups):
                found.append("pungs_258")
        pair_is_terminal = split.pair and split.pair.tile.is_terminal
        if pair_is_terminal and all(group.tile.is_terminal or group.tiles[-1].is_terminal for group in split.sets):
            found.append("terminal_in_each_set")
    if len(hand.suits) == 1:
        found += [FLUSH_FORMS[id] for id in found if id in FLUSH_FORMS]
    return [*found, *filter(situation.facts.get, FIRST_TURN_FACTS)]


def _as_multiplier(award: Award) -> Award:
    if award.op == "multiply":
        return award
    return award._replace(pattern=replace(award.pattern, op="multiply"), value=tidy(2 ** min(award.value, _MOST_FAN)))
